#pragma once

#include "ui/tools/tool_table.h"

namespace nearside {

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
    /// Zero for none.
    void setGrid(double spacing) { context_.grid = spacing; }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer);
    /// The pointer has left the canvas.
    void leave();

    /// Backs out by one step: of typing, a gesture, a tool, a group, or else the selection.
    void escape();
    /// Ends the gesture if it can be ended, or else starts typing on the selection.
    void enter();
    /// With `repeated`, as when the key is held, it joins the last nudge.
    void nudge(Vector direction, bool far, bool repeated);
    /// Adds a connected shape beside the selected one, ready for its label.
    void build(Vector direction);
    /// Adds a shape from the catalogue, and starts typing if it is text.
    void placeShape(std::string_view name, Point centre);

    /// Null unless a label is being edited.
    [[nodiscard]] Typing* typing() { return context_.typing ? &*context_.typing : nullptr; }
    void finishTyping();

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
    void follow(Gesture::Next next);
    void cancelGesture();
    void startAnyTyping();

    Editor& editor_;
    ToolContext context_;
    Tool tool_ = Tool::Select;
    bool keepsTool_ = false;
    GesturePtr gesture_;
    std::optional<Point> pressedAt_;
    Selection selectionBefore_;
    Id groupBefore_;
};

} // namespace nearside
