#include "ui/tools/transforming.h"

namespace nearside {
namespace {

/// More than this would not keep up with the pointer, so their ghost is dragged instead.
constexpr std::size_t mostPreviewed = 1500;

} // namespace

Transforming::Transforming(Workbench& bench, QString name, const Selection& elements)
    : bench_(bench), name_(std::move(name)), manipulation_(bench.scene(), elements),
      movers_(bench.scene(), manipulation_.moving())
{}

void Transforming::move(const Pointer& pointer)
{
    const Transform transform = transformTo(pointer);
    if (moving().size() > mostPreviewed)
        bench_.overlay.ghost = transform;
    else
        bench_.editor.preview(changeBy(transform));
}

Gesture::Next Transforming::release(const Pointer& pointer)
{
    Change change = changeBy(transformTo(pointer));
    const std::vector<Id> copies = addedBy(change);
    bench_.editor.commit(name_, std::move(change), copies.empty() ? std::nullopt : std::optional(copies));
    return Next::Done;
}

} // namespace nearside
