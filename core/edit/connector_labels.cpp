#include "core/edit/connector_labels.h"

#include "core/base/number.h"
#include "core/figure/line_labels.h"

namespace nearside {
namespace {

/// A click within this distance of an end is at that end, unless the line is short.
constexpr double endZone = 36;
constexpr int decimalsOfAlong = 3;

std::vector<Label> releasedLabelsOf(const Element& line)
{
    std::vector<Label> labels = line.extras->labels;
    const std::size_t main = labelAtSpot(line, LabelSpot::Usual).index;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i == main) {
            labels[i].spot = LabelSpot::Usual;
            labels[i].along = Label{}.along;
        }
        if (i == main || isAtAnEnd(labels[i]))
            labels[i].offset = {};
    }
    return labels;
}

} // namespace

NumberedLabel labelAtSpot(const Element& line, LabelSpot spot)
{
    const Label fresh{.spot = spot};
    const std::vector<Label>& labels = line.extras->labels;
    const auto found = std::ranges::find_if(
        labels, [&](const Label& label) { return isAtAnEnd(fresh) ? label.spot == spot : !isAtAnEnd(label); });
    return {static_cast<std::size_t>(found - labels.begin()), found == labels.end() ? fresh : *found};
}

NumberedLabel labelForClick(const Scene& scene, Slot line, Point point)
{
    const Element& element = scene[line];
    const Polyline points = scene.course(line).points;
    const double along = nearestStation(points, point).fraction;
    if (const double fromEnd = std::min(along, 1 - along);
        keepsTidy(element) && fromEnd < 0.25 && fromEnd * lengthOf(points) < endZone)
        return labelAtSpot(element, along < 0.5 ? LabelSpot::Start : LabelSpot::End);
    NumberedLabel added{element.labelCount()};
    if (labelAtSpot(element, LabelSpot::Usual).index < added.index) {
        added.label.along = roundToDecimals(along, decimalsOfAlong);
        keepInPlace(added.label, element);
    }
    return added;
}

Label draggedLabel(const Label& label, const Element& line, const Course& course, Vector by, double reach,
                   const std::function<Vector(Vector)>& round)
{
    Label moved = labelAsDrawn(label, line, course);
    const Point to = stationAt(course.points, moved.along).point + moved.offset + by;
    if (isAtAnEnd(label)) {
        moved = label;
        moved.offset = round(to - SeatedLabel(label, *line.style, course.points).anchorAt({}) + label.offset);
        return moved;
    }
    moved.spot = LabelSpot::Usual;
    moved.along = roundToDecimals(nearestStation(course.points, to).fraction, decimalsOfAlong);
    const Vector aside = to - stationAt(course.points, moved.along).point;
    moved.offset = aside.length() < reach ? Vector{} : round(aside);
    keepInPlace(moved, line);
    return moved;
}

void releaseLabels(Element& line)
{
    if (hasPlacedLabels(line))
        line.extras.edit().labels = releasedLabelsOf(line);
}

bool hasPlacedLabels(const Element& element)
{
    return element.kind() == Kind::Line && releasedLabelsOf(element) != element.extras->labels;
}

} // namespace nearside
