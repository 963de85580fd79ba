#include "ui/editor/selection_order.h"

namespace nearside {

SelectionOrder::SelectionOrder(const Editor& editor)
{
    connect(&editor, &Editor::updated, this, [this, &editor] { follow(editor); });
}

void SelectionOrder::follow(const Editor& editor)
{
    constexpr std::size_t mostFollowed = 200;
    if (editor.selection().size() > mostFollowed)
        return shapes_.clear();
    const Scene& scene = editor.scene();
    const auto areaOf = [&](Slot slot) {
        const Frame* frame = scene[slot].frame();
        return frame ? frame->width * frame->height : -1;
    };
    std::vector<Slot> selected;
    for (const Unit& unit : unitsOf(editor.page(), editor.selection(), editor.enteredGroup()))
        if (const Slot largest = std::ranges::max(unit.members, {}, areaOf); scene[largest].frame())
            selected.push_back(largest);

    Rect spread;
    for (const Slot slot : selected)
        spread = spread.united(scene.box(slot).centre());
    std::ranges::sort(selected, {}, [&](Slot slot) {
        const Point centre = scene.box(slot).centre();
        return std::pair(std::ranges::find(shapes_, scene[slot].id) - shapes_.begin(),
                         spread.width() >= spread.height() ? centre : Point{centre.y, centre.x});
    });
    shapes_.clear();
    for (const Slot slot : selected)
        shapes_.push_back(scene[slot].id);
}

} // namespace nearside
