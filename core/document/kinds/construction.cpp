#include "core/document/kinds/construction.h"

#include "core/document/coordinates.h"
#include "core/plane/carrying.h"

namespace nearside {
namespace {

using plane::Sort;
using plane::Term;

/// Numbers the inputs in the order of their first use, and drops those that have none.
void renumberInputs(ConstructionBody& construction)
{
    std::vector<std::optional<Glue>> used;
    std::vector<std::optional<std::size_t>> numbers(construction.inputs.size());
    if (construction.definition)
        construction.definition->editInputs([&](Term& term) {
            std::optional<std::size_t>& number = numbers[term.input];
            if (!number) {
                number = used.size();
                used.push_back(std::move(construction.inputs[term.input]));
            }
            term.input = *number;
        });
    construction.inputs = std::move(used);
}

} // namespace

Caption ConstructionBody::usualCaption(Sort sort)
{
    if (sort == Sort::Point)
        return Caption::Name;
    return plane::numbers.has(sort) ? Caption::Value : Caption::None;
}

bool ConstructionBody::isWithinLimits() const
{
    const auto isMissing = [&](const Term& term) {
        return term.form == Term::Form::Input && term.input >= inputs.size();
    };
    return fitsInFile(at) && fitsInFile(Point{} + captionOffset.value_or(Vector{})) &&
           (!slider || (fitsInFile(slider->least) && fitsInFile(slider->most) && fitsInFile(slider->step))) &&
           (!definition || (definition->isWithinLimits() && !definition->contains(isMissing)));
}

void ConstructionBody::normalise()
{
    renumberInputs(*this);
    if (isFreePoint())
        sort = Sort::Point;
    else if (!plane::numbers.has(sort) && sort != Sort::Text)
        at = {};
    decimals = std::clamp(decimals, 0, mostDecimals);
    marks = std::clamp(marks, 1, mostMarks);
    if (slider)
        slider = {std::min(slider->least, slider->most), std::max(slider->least, slider->most), std::abs(slider->step)};
}

void ConstructionBody::transform(const Transform& by)
{
    if (isFreePoint() || plane::numbers.has(sort) || sort == Sort::Text)
        at = tidied(by(at));
    if (definition)
        definition = plane::carriedAlong(std::move(*definition), sort, plane::toPage.then(by).then(plane::fromPage));
    if (captionOffset && !by.onlyMoves())
        captionOffset = by(*captionOffset).unit() * captionOffset->length();
}

} // namespace nearside
