#include "ui/tools/transforming.h"

namespace nearside {
namespace {

/// More than this would not keep up with the pointer, so their ghost is dragged instead.
constexpr std::size_t mostPreviewed = 1500;

} // namespace

Transforming::Transforming(ToolContext& context, QString name, const Selection& elements)
    : context_(context), name_(std::move(name)), manipulation_(context.scene(), elements),
      movers_(context.scene(), manipulation_.moving())
{}

void Transforming::move(const Pointer& pointer)
{
    joining_ = joiningFor(pointer);
    const Transform transform = transformTo(pointer);
    if (moving().size() > mostPreviewed)
        context_.overlay.ghost = transform;
    else
        context_.editor.preview(changeBy(transform));
}

Gesture::Next Transforming::release(const Pointer& pointer)
{
    commit(transformTo(pointer));
    return Next::Done;
}

void Transforming::commit(const Transform& transform)
{
    Change change = changeBy(transform);
    const std::vector<Id> copies = addedBy(change);
    context_.editor.commit(name_, std::move(change), copies.empty() ? std::nullopt : std::optional(copies));
}

} // namespace nearside
