#include "core/document/validity.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"

namespace nearside {
namespace {

bool labelFits(const Label& label)
{
    const auto runFits = [](const TextRun& run) { return fitsInFile(run.format.fontSize.value_or(0)); };
    return fitsInFile(label.along) && fitsInFile(Point{} + label.offset) && std::ranges::all_of(label.runs, runFits);
}

bool spotFits(const Glue::Spot& spot)
{
    // Only a port can lie outside its target. `canGlue` checks the range of the other spots.
    return std::visit(
        Overloaded{[](const Glue::Port& port) { return fitsInFile(port.fraction); },
                   [](const OneOf<Glue::Floating, Glue::Along, SolidPoint, Glue::Row> auto&) { return true; }},
        spot);
}

void clampField(double& value, double Style::* field)
{
    value = std::isnan(value) ? Style{}.*field : std::clamp(value, rangeOf(field).least, rangeOf(field).most);
}

void normaliseRuns(Label& label)
{
    label.editFormats([](TextFormat& format) {
        if (format.fontSize)
            clampField(*format.fontSize, &Style::fontSize);
    });
}

void normaliseLabels(std::vector<Label>& labels)
{
    std::erase_if(labels, [](const Label& label) { return label.empty(); });
    for (Label& label : labels) {
        label.along = std::clamp(label.along, 0.0, 1.0);
        normaliseRuns(label);
    }
}

} // namespace

bool isWithinLimits(const Element& element)
{
    bool fits = !element.extras.allocated() || std::ranges::all_of(element.extras->labels, labelFits);
    forEachReference(element, [&](const Glue& glue, std::size_t) { fits = fits && spotFits(glue.spot); });
    return fits && element.visit([](const auto& body) { return body.isWithinLimits(); });
}

void normalise(Element& element)
{
    if (element.extras.allocated() && !element.extras->labels.empty())
        normaliseLabels(element.extras.edit().labels);
    element.visitToEdit([](auto& body) { body.normalise(); });
    if (element.isCompound()) // A part's label has no place of its own.
        element.editLabels([](Label& label, std::size_t) { normaliseRuns(label = {std::move(label.runs)}); });
}

void clampToRanges(Style& style)
{
    forEachStyleField([&]<class Field>(std::string_view, Field Style::* field) {
        if constexpr (std::is_same_v<Field, double>)
            clampField(style.*field, field);
    });
    style.dashPattern.resize(std::min(style.dashPattern.size(), mostDashLengths));
    for (double& length : style.dashPattern)
        length = length > 0 ? std::min(length, longestDash) : 0;
}

} // namespace nearside
