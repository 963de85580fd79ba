#pragma once

#include <QWidget>

#include <array>
#include <functional>

namespace nearside {

/// What a notice is about. A new notice replaces the last on its topic, and the rows stand in this order.
enum class Topic { Progress, Failure, Journal, Disk, Recovery, Notes };

struct Notice {
    struct Choice {
        QString label;
        std::function<void()> take;
    };

    QString text;
    std::vector<Choice> choices;
    QStringList details; ///< Lines below the text. A button unfolds them if they are many.
};

/// A slim row for each thing that the user should know and needn't answer at once. Hidden while it has none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void post(Topic topic, const Notice& notice);
    void withdraw(Topic topic);
    /// Fills the meter of the `Progress` notice. At 0 it only shows that work goes on.
    void setProgress(double fraction);

    /// The notice's text and then its details, a line each, or nothing.
    [[nodiscard]] QString text(Topic topic) const;

private:
    class Row;

    std::array<Row*, static_cast<int>(Topic::Notes) + 1> rows_{};
};

} // namespace nearside
