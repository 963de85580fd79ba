#pragma once

#include "core/edit/replacing.h"
#include "ui/editor/editor.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace nearside {

/// Finds text on every page as the user types, selects each match in turn, and replaces one or all. It passes over
/// hidden layers, and is itself hidden until opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(Editor& editor, QWidget* parent = nullptr);

    void open();
    void openToReplace();

signals:
    /// A match lies here, on the page that is now in view.
    void found(const nearside::Rect& area);
    /// The bar has closed.
    void done();

protected:
    bool eventFilter(QObject* field, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void showReplacing(bool shown);
    /// On hidden layers too.
    [[nodiscard]] std::vector<TextMatch> allMatches();
    /// Where the last match that was shown is among these, if that is still in view.
    [[nodiscard]] std::optional<std::size_t> indexOfCurrent(const std::vector<TextMatch>& matches) const;
    /// Goes to the next match with a `step` of 1, and the one before with -1. With 0 it stays on a match if it can.
    void find(int step);
    void showMatch(const std::vector<TextMatch>& matches, std::size_t index);
    void replaceCurrent();
    void replaceAll();
    void say(const QString& text);
    void forgetText();
    void finish();

    Editor& editor_;
    QLineEdit* query_;
    QLineEdit* replacement_;
    QToolButton* matchCase_;
    QToolButton* wholeWords_;
    QWidget* replaceButtons_;
    QLabel* tally_;
    std::optional<SearchedDocument> searched_;
    std::optional<TextMatch> current_;
};

} // namespace nearside
