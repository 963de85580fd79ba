#pragma once

#include "tests/benchmarks/view.h"
#include "ui/canvas/canvas.h"

namespace nearside::bench {

class OurView final : public View {
public:
    explicit OurView(std::span<const Element> drawing);

    void open() override;
    void paint() override;
    void lookAt(Point centre, double zoom) override;
    void scrollBy(Vector pixels) override { canvas_.scrollBy(pixels); }
    bool picks(Point point) override { return !pick(editor_.scene(), point, pickRadius).empty(); }
    void select(const std::vector<Slot>& elements) override { editor_.select(elements); }
    void selectAll() override { editor_.selectAll(); }
    void moveSelection(Vector offset) override;

    /// Paints one frame, and says whether it was sharp.
    bool paintOnce();
    /// Sends an event of the left button, at that place on the page.
    void point(QEvent::Type type, Point at);
    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Toolbox& toolbox() { return toolbox_; }

private:
    std::span<const Element> drawing_;
    Editor editor_;
    Toolbox toolbox_{editor_};
    Canvas canvas_{editor_, toolbox_};
};

} // namespace nearside::bench
