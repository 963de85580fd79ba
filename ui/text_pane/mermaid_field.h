#pragma once

#include "ui/text_pane/mermaid_highlighter.h"

#include <QPlainTextEdit>

namespace nearside {

/// A field for Mermaid: it colours and indents it, and leaves undoing to its owner.
class MermaidField : public QPlainTextEdit {
    Q_OBJECT

public:
    MermaidField();

    /// In UTF-8, with each character as it was typed.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::size_t cursorOffset() const;
    /// Changes only the stretch that differs, so that the cursor and the view stay where they are.
    void changeTextTo(const std::string& text);

signals:
    void undoAsked();
    void redoAsked();

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString exactText() const;
    void breakLine();
    void shiftLines(bool inwards);

    MermaidHighlighter highlighter_{document()};
};

} // namespace nearside
