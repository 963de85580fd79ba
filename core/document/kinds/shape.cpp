#include "core/document/kinds/shape.h"

#include "core/document/coordinates.h"

namespace nearside {

bool ShapeBody::has(const Glue& glue)
{
    return glue.floats() || glue.at<Glue::Port>();
}

bool ShapeBody::isWithinLimits() const
{
    const auto stepFits = [](const Path::Step& step) {
        return fitsInFile(step.to) && fitsInFile(step.control1) && fitsInFile(step.control2);
    };
    const auto partFits = [&](const OutlinePart& part) { return std::ranges::all_of(part.path.steps(), stepFits); };
    return fitsInFile(frame) && fitsInFile(inset.value_or(0)) && std::ranges::all_of(outline, partFits);
}

void ShapeBody::normalise()
{
    nearside::normalise(frame);
    quarterTurns &= 3;
}

void ShapeBody::transform(const Transform& by)
{
    frame = tidied(frame.transformed(by));
}

void ShapeBody::dropUnknownKeys()
{
    for (OutlinePart& part : outline)
        part.unknown.clear();
}

} // namespace nearside
