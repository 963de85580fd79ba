#include "ui/tools/copies.h"

#include "core/edit/manipulation.h"
#include "core/edit/repeat.h"
#include "core/scene/contours.h"

namespace nearside {
namespace {

constexpr std::size_t mostSketched = 4000;

} // namespace

Copies::Copies(ToolContext& context) : context_(context), elementCount_(context.editor.selection().size())
{
    const auto sidesOf = [](const Rect& box) { return Contour::through(box.corners(), true).segments; };
    box_ = sidesOf(context.editor.selectionFrame().bounds());
    if (elementCount_ > mostSketched)
        return;
    const Selection copied = withContents(context.scene(), context.editor.selection());
    elementCount_ = copied.size();
    for (const Slot slot : copied) {
        const std::vector<Segment> own = segmentsOf(context.scene(), slot);
        std::ranges::copy(own.empty() ? sidesOf(context.scene().box(slot)) : own, std::back_inserter(outlines_));
        if (outlines_.size() > mostSketched) {
            outlines_.clear();
            break;
        }
    }
}

void Copies::show(std::span<const Transform> transforms) const
{
    const bool inFull = !outlines_.empty() && outlines_.size() * transforms.size() <= mostSketched;
    for (const Transform& transform : transforms)
        for (const Segment& side : inFull ? outlines_ : box_)
            context_.overlay.sketch.push_back({{transform(side.start()), transform(side.end())},
                                               transform.determinant() < 0 ? -side.sweep : side.sweep});
}

bool Copies::add(const QString& name, std::span<const Transform> transforms) const
{
    Editor& editor = context_.editor;
    // A single copy is no more than Duplicate makes.
    if (transforms.size() > 1 && elementCount_ * transforms.size() > mostRepeatedElements) {
        emit editor.refused(ToolContext::tr("That would add %L1 elements. The most at one time is %L2.")
                                .arg(elementCount_ * transforms.size())
                                .arg(mostRepeatedElements));
        return false;
    }
    Change change = addCopies(editor.scene(), editor.selection(), transforms, editor.destination());
    std::vector<Id> all = idsOf(editor.page(), editor.selection());
    std::ranges::copy(addedBy(change), std::back_inserter(all));
    editor.commit(name, std::move(change), all);
    return true;
}

} // namespace nearside
