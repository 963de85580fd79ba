#include "core/scene/resolved_values.h"

#include "core/document/coordinates.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

/// A spot that no line has counts as floating, which on a line is its middle.
double fractionOfLineAt(const Glue::Spot& spot)
{
    return std::visit(
        Overloaded{[](const Glue::Along& along) { return along.fraction; },
                   [](const OneOf<Glue::Floating, Glue::Port, SolidPoint, Glue::Row> auto&) { return 0.5; }},
        spot);
}

} // namespace

void ResolvedValues::add(Slot slot)
{
    values_.resize(std::max<std::size_t>(values_.size(), slot + 1));
    values_[slot] = std::make_unique<Value>();
}

void ResolvedValues::set(Slot slot, Resolved resolved)
{
    values_[slot]->resolved = std::move(resolved);
    values_[slot]->track.reset();
}

Attachment ResolvedValues::attachmentTo(const Page& page, Slot target, const Glue& glue) const
{
    const Element& element = page.elements[target];
    if (const auto* line = element.as<LineBody>()) {
        const Station station = stationAlong(*line, target, fractionOfLineAt(glue.spot));
        return Attachment(tidied(station.point), directionToMeet(station));
    }
    if (const auto* constructed = std::get_if<Constructed>(&(*this)[target])) {
        if (const auto* point = constructed->value.as<Point>())
            return Attachment(tidied(plane::toPage(*point)));
        if (outlineOf(element, (*this)[target]).empty())
            return Attachment(Point{});
    }
    const auto measured = outlines_.find(target);
    return {glue, element, (*this)[target], measured == outlines_.end() ? nullptr : &measured->second};
}

Station ResolvedValues::stationAlong(const LineBody& line, Slot slot, double fraction) const
{
    const auto* course = std::get_if<Course>(&(*this)[slot]);
    if (!course)
        return {line.ends.pointAt(fraction), line.ends.vector().unit(), 0, fraction};
    if (constexpr std::size_t fewPoints = 16; course->points.size() <= fewPoints)
        return stationAt(course->points, fraction);
    std::unique_ptr<Track>& track = values_[slot]->track;
    if (!track)
        track = std::make_unique<Track>(course->points);
    return track->at(fraction);
}

const Rect* ResolvedValues::measuredBox(Slot slot) const
{
    if (has(slot))
        return values_[slot]->track ? &values_[slot]->track->bounds() : nullptr;
    const auto measured = outlines_.find(slot);
    return measured == outlines_.end() ? nullptr : &measured->second.box;
}

} // namespace nearside
