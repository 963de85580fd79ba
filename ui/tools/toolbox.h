#pragma once

#include "ui/tools/tool_table.h"

namespace nearside {

struct CompoundSort;

/// Turns plain pointer and key values into edits, through the tool in hand. It needs no window.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(Editor& editor, QObject* parent = nullptr);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);
    /// Whether a drawing tool stays in hand once it has drawn.
    [[nodiscard]] bool keepsTool() const { return keepsTool_; }
    void setKeepsTool(bool keeps) { keepsTool_ = keeps; }
    void setView(const Rect& area, double pixel);
    /// Whether points snap to the page's grid.
    void setGrid(bool on) { context_.grid = on; }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// The pointer has left the canvas.
    void leave();

    /// Backs out by one step: of an amount, typing, a gesture, a tool, a group, or else the selection.
    void escape();
    /// Uses a typed amount, or ends the gesture if it can be ended, or else starts typing on the selection.
    void enter();
    /// Takes back the last click of the gesture, or with none the last edit.
    void undo();
    /// True if `characters` would go into the field at the pointer: any once it is open, and before that, the start of
    /// an amount that the tool can use.
    [[nodiscard]] bool takesAsAmount(const QString& characters);
    void setAmount(const QString& text);
    /// With `repeated`, as when the key is held, it joins the last nudge.
    void nudge(Vector direction, bool far, bool repeated);
    /// Adds a connected shape beside the selected one, or the first shape of a page, ready for its label. It is the
    /// shape whose tool is in hand, if one is. If another stands there already, it connects that instead.
    void build(Vector direction);
    /// Adds a shape from the catalogue, and starts typing if it is text.
    void placeShape(std::string_view name, Point centre);
    /// For one that is dragged from the palette: shows the connector that it would go into, and puts it there.
    void dragShapeOver(std::string_view name, const Pointer& pointer);
    void dropShape(std::string_view name, const Pointer& pointer);
    /// Adds a table or a sequence with its first part at that point, ready for its text.
    void placeCompound(const CompoundSort& sort, Point firstPart);
    /// Moves from the selected part to the one beside it, or with `extends` takes that in too.
    void selectPartBeside(Vector direction, bool extends);

    /// Null unless a label is being edited.
    [[nodiscard]] Typing* typing() { return context_.typing ? &*context_.typing : nullptr; }
    void finishTyping();
    /// Starts on the label at that spot of the one selected line.
    void typeLabelAt(LabelSpot spot);
    /// Ends the typing of a part, and goes on to the next, if there is one.
    void stepTyping(TypingStep step);

    [[nodiscard]] bool inGesture() const { return gesture_ != nullptr; }
    /// Empty while they would be in the way.
    [[nodiscard]] std::vector<Handle> handles() const;
    [[nodiscard]] const ToolContext& context() const { return context_; }
    [[nodiscard]] QString hint() const;

signals:
    /// The tool, or what it is doing.
    void toolChanged();
    void overlayChanged();
    void typingStarted();
    /// The last chance to change the text.
    void typingEnding();

private:
    void hover(const Pointer& pointer);
    [[nodiscard]] bool refusesAmount();
    void follow(Gesture::Next next);
    /// Each step of a geometry tool has a hint of its own.
    void announceStep();
    void cancelGesture();
    void startAnyTyping();

    Editor& editor_;
    ToolContext context_;
    Tool tool_ = Tool::Select;
    bool keepsTool_ = false;
    GesturePtr gesture_;
    std::optional<Pointer> pointer_; ///< Where it last was on the canvas.
    std::optional<Point> pressedAt_;
    bool typedInMidDrag_ = false;              ///< The gesture then waits for Enter, even if the button is let go.
    std::optional<Selection> selectionBefore_; ///< There is none to go back to once the gesture has committed.
    Id groupBefore_;
};

} // namespace nearside
