#pragma once

#include "ui/editor/editor.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace nearside {

/// Finds text on every page as the user types, and selects each match in turn. It passes over hidden layers, and is
/// itself hidden until opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(Editor& editor, QWidget* parent = nullptr);

    void open();

signals:
    /// A match lies here, on the page that is now in view.
    void found(const nearside::Rect& area);
    /// The bar has closed.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The text of one element. They sort by page, and then as the file has them.
    struct Passage {
        std::size_t page = 0;
        Id element;
        QString text;
        bool isHidden = false;
    };

    [[nodiscard]] std::vector<Passage> readPassages() const;
    /// Goes to the next match with a `step` of 1, and the one before with -1. With 0 it stays on a match if it can.
    void find(int step);
    void forgetPassages();
    void finish();

    Editor& editor_;
    QLineEdit* query_;
    QLabel* tally_;
    std::optional<std::vector<Passage>> passages_;
    Id lastFound_;
};

} // namespace nearside
