#pragma once

#include "ui/canvas/typed_text.h"
#include "ui/canvas/viewport.h"
#include "ui/tools/typing.h"

#include <QGraphicsTextItem>

#include <deque>

namespace nearside {

class FormulaPreview;
class LabelLayout;

/// A text editor that lies exactly over the label being typed, and tells `Typing` of every change. It shows a formula
/// as its source while the caret is in it, with a preview.
class LabelEditor : public QGraphicsTextItem {
    Q_OBJECT

public:
    /// `screen` is the widget that it is seen in.
    LabelEditor(Typing& typing, const Viewport& viewport, QWidget& screen);
    ~LabelEditor() override;

    /// Follows the label after the view has moved.
    void place();
    /// For a page in black and white, where the text's own colour may be lost on what is drawn.
    void giveBackground() { hasBackground_ = true; }
    /// Lets go of the `Typing`, and deletes this.
    void finish();

    /// Whether the key is for the text, where it might also be a shortcut.
    [[nodiscard]] std::optional<bool> claims(const QKeyEvent& event) const;

    [[nodiscard]] QRectF boundingRect() const override { return bounds_; }
    [[nodiscard]] QPainterPath shape() const override;
    [[nodiscard]] bool contains(const QPointF& point) const override { return shape().contains(point); }

signals:
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// What undo goes back to. Qt's own undo would take the opening of a formula for an edit.
    struct State {
        std::vector<TypedText::Stretch> text;
        int anchor = 0;
        int caret = 0;

        bool operator==(const State&) const = default;
    };

    /// Characters that are typed in a row are one step of undo, and so are those that are erased.
    enum class Act : std::uint8_t { Moving, Typing, Erasing, TypingSign, Other };

    void perform(Act act, const std::function<void()>& edit);
    void type(const QString& text, const std::function<void()>& insert);
    void erase(QKeyEvent& event);
    void moveByCharacter(QKeyEvent& event);
    void toggleFormat(int key);
    void copySelection(bool cuts);
    void paste();
    void goBack(std::deque<State>& from, std::deque<State>& to);

    [[nodiscard]] State state() const;
    void select(int anchor, int caret);
    void publish();
    void previewSource();

    Typing* typing_;
    const Viewport& viewport_;
    CharFormats formats_;
    TypedText text_;
    LabelLayout* layout_;
    std::unique_ptr<FormulaPreview> preview_;
    std::optional<int> previewedFrom_;
    QRectF bounds_;
    bool hasBackground_ = false;

    Label label_; ///< As `text_` last gave it.
    std::deque<State> undos_;
    std::deque<State> redos_;
    Act lastAct_ = Act::Moving;
};

} // namespace nearside
