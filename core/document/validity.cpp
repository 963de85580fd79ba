#include "core/document/validity.h"

#include "core/base/limits.h"

namespace nearside {
namespace {

bool fits(double number)
{
    return std::abs(number) <= limits::coordinate;
}

bool fits(Point point)
{
    return fits(point.x) && fits(point.y);
}

bool fits(const Frame& frame)
{
    return fits(frame.x) && fits(frame.y) && fits(frame.width / 2) && fits(frame.height / 2) && fits(frame.rotation);
}

bool fits(const Path::Step& step)
{
    return fits(step.to) && fits(step.control1) && fits(step.control2);
}

bool fits(const TextRun& run)
{
    return fits(run.format.fontSize.value_or(0));
}

bool fits(const std::optional<Glue>& glue)
{
    const auto* port = glue ? std::get_if<Glue::Port>(&glue->place) : nullptr;
    return !port || fits(port->fraction);
}

bool fits(const Label& label);
bool fits(const OutlinePart& part);

bool allFit(const auto& items)
{
    return std::ranges::all_of(items, [](const auto& item) { return fits(item); });
}

bool fits(const Label& label)
{
    return fits(label.along) && fits(Point{} + label.offset) && allFit(label.runs);
}

bool fits(const OutlinePart& part)
{
    return allFit(part.path.steps());
}

void clampField(double& value, double Style::* field)
{
    value = std::isnan(value) ? Style{}.*field : std::clamp(value, rangeOf(field).least, rangeOf(field).most);
}

void normaliseLabels(std::vector<Label>& labels)
{
    std::erase_if(labels, [](const Label& label) { return label.empty(); });
    for (Label& label : labels) {
        label.along = std::clamp(label.along, 0.0, 1.0);
        for (TextRun& run : std::exchange(label.runs, {})) {
            if (run.format.fontSize)
                clampField(*run.format.fontSize, &Style::fontSize);
            label.append(run.text, run.format);
        }
    }
}

} // namespace

bool isWithinLimits(const Element& element)
{
    if (element.extras.allocated() && !allFit(element.extras->labels))
        return false;
    if (const auto* line = element.as<LineBody>())
        return allFit(line->ends.points()) &&
               (!line->routing.allocated() || (allFit(line->routing->waypoints) && allFit(line->routing->glue)));
    if (const auto* path = element.as<PathBody>())
        return allFit(path->points);
    const auto* shape = element.as<ShapeBody>();
    return fits(*element.frame()) && (!shape || (fits(shape->inset.value_or(0)) && allFit(shape->outline)));
}

void normalise(Element& element)
{
    if (element.extras.allocated() && !element.extras->labels.empty())
        normaliseLabels(element.extras.edit().labels);
    if (const Frame* old = element.frame()) {
        Frame frame = *old;
        frame.x += std::min(frame.width, 0.0);
        frame.y += std::min(frame.height, 0.0);
        frame.width = std::abs(frame.width);
        frame.height = std::abs(frame.height);
        frame.rotation = normalDegrees(frame.rotation);
        if (frame != *old)
            element.setFrame(frame);
    }
    if (const auto* shape = element.as<ShapeBody>(); shape && (shape->quarterTurns & ~3) != 0)
        element.edit<ShapeBody>().quarterTurns &= 3;
    if (const auto* path = element.as<PathBody>(); path && path->points.size() < 2)
        element.edit<PathBody>().points.assign(2, path->points.empty() ? Point{} : Point(path->points.front()));
}

void clampToRanges(Style& style)
{
    forEachStyleField([&]<class Field>(std::string_view, Field Style::* field) {
        if constexpr (std::is_same_v<Field, double>)
            clampField(style.*field, field);
    });
}

bool canGlue(const Glue& glue, const Element& target)
{
    if (const auto* along = std::get_if<Glue::Along>(&glue.place))
        return !target.frame() && along->fraction >= 0 && along->fraction <= 1;
    if (const auto* point = std::get_if<SolidPoint>(&glue.place))
        return target.kind() == Kind::Solid && target.as<SolidBody>()->polyhedron->has(*point);
    return std::holds_alternative<Glue::Floating>(glue.place) || target.kind() != Kind::Line;
}

} // namespace nearside
