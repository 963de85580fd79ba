#include "core/figure/kinds/sequence.h"

namespace nearside::kinds {

Figure figureOf(const Drawn<SequenceBody>& sequence, Detail /*detail*/)
{
    Figure figure{.paths = {strokedAs(sequence.style, outlineOf(sequence), sequence.style.fill)}};
    sequence.body.forEachPart([&](const Label& label, std::size_t part) {
        figure.texts.emplace_back(placedTextOf(label, sequence.style, textOfPart(sequence, part).place)).label = part;
    });
    return figure;
}

Rect reachOf(const Drawn<SequenceBody>& sequence)
{
    return outlineReach(sequence.body.frame, sequence.body.frame.local(), sequence.style);
}

Path outlineOf(const Drawn<SequenceBody>& sequence)
{
    return Path::rectangle(sequence.body.frame.box());
}

std::vector<Point> portsOf(const Drawn<SequenceBody>& /*sequence*/)
{
    return middlesOfSides();
}

Traits traitsOf(const Drawn<SequenceBody>& /*sequence*/)
{
    return Trait::Stroke | Trait::Fill | Trait::Font;
}

Vector sizeOf(const Drawn<SequenceBody>& sequence)
{
    return Vector{200, 30 * static_cast<double>(sequence.body.partCount())};
}

PartText textOfPart(const Drawn<SequenceBody>& sequence, std::size_t part)
{
    return {{boxOfPart(sequence, part), sequence.body.frame.toPage()}, sequence.style};
}

Rect boxOfPart(const Drawn<SequenceBody>& /*sequence*/, std::size_t part)
{
    return Rect{0, 0, 200, 30}.moved({0, 30 * static_cast<double>(part)});
}

std::optional<std::size_t> partAt(const Drawn<SequenceBody>& sequence, Point point, double /*reach*/)
{
    for (std::size_t part = 0; part < sequence.body.partCount(); ++part)
        if (boxOfPart(sequence, part).contains(point))
            return part;
    return std::nullopt;
}

} // namespace nearside::kinds
