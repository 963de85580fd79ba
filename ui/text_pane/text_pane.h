#pragma once

#include "ui/text_pane/mermaid_field.h"
#include "ui/text_pane/text_link.h"

class QLabel;
class QPushButton;

namespace nearside {

/// Shows the page's graph or sequence as Mermaid. Typing there changes the drawing, and drawing changes the text.
class TextPane : public QWidget {
    Q_OBJECT

public:
    explicit TextPane(Editor& editor);

    [[nodiscard]] QSize sizeHint() const override { return {340, 400}; }

signals:
    /// This part of the page had better be in view.
    void pointedAt(const nearside::Rect& area);
    /// The whole drawing had better be.
    void pointedAtAll();
    /// The Lay Out button was pressed.
    void layOutAsked(nearside::Direction direction);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void takeTyping();
    void takeCursor();
    void endRun();
    void showText();
    void showSelection();
    void showState();
    void undo();
    void redo();

    Editor& editor_;
    TextLink link_{editor_};
    MermaidField field_;
    QLabel* message_;
    QPushButton* layOut_;
    bool isBusy_ = false; ///< What happens to the field or to the selection now is the pane's own doing.
    /// The line that the last edit stayed within, if it did.
    std::optional<int> editedLine_;
    int typedUpTo_ = -1; ///< Where the last edit left the cursor.
    std::vector<TextRange> shownPlaces_;
};

} // namespace nearside
