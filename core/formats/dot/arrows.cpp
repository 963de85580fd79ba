#include "core/formats/dot/arrows.h"

#include "core/formats/foreign/lookup.h"

namespace nearside::dot {
namespace {

/// Where several fit one of ours, the first is written. Where one fits several of ours, the first is read.
constexpr auto dotArrows = [] {
    using enum Arrowhead;
    return std::to_array<Meaning<Arrowhead>>({
        {"none", None},
        {"normal", Arrow},
        {"vee", Open},
        {"empty", Triangle},
        {"diamond", Diamond},
        {"odiamond", HollowDiamond},
        {"dot", Circle},
        {"odot", HollowCircle},
        {"box", Square},
        {"obox", HollowSquare},
        {"tee", Bar},
        {"nonetee", One},
        {"crow", Many},
        {"teetee", ExactlyOne},
        {"teeodot", ZeroOrOne},
        {"crowtee", OneOrMany},
        {"crowodot", ZeroOrMany},
        {"icurve", HalfCircle},
        {"curve", HalfCircle},
        {"onormal", Triangle},
        {"open", Open},
        {"halfopen", Open},
        {"ediamond", HollowDiamond},
        {"inv", Many},
        {"invempty", Many},
        {"normal", Block},
        {"normal", Slim},
        {"tee", Cross},
        {"tee", Tick},
    });
}();

/// Takes one shape off the front of a name, with its modifiers. The result keeps "o", for hollow, if we have that.
std::string takeArrowShape(std::string_view& name)
{
    const bool isHollow = name.starts_with('o') || name.starts_with('e');
    std::string_view rest = name.substr(isHollow ? 1 : 0);
    rest.remove_prefix(rest.starts_with('l') || rest.starts_with('r') ? 1 : 0); // Only one half of it.
    for (const std::string shape :
         {"normal", "vee", "diamond", "dot", "box", "tee", "crow", "icurve", "curve", "inv", "none"}) {
        if (rest.starts_with(shape)) {
            name = rest.substr(shape.size());
            return isHollow && meaningOf('o' + shape, dotArrows) ? 'o' + shape : shape;
        }
    }
    return {};
}

} // namespace

Arrowhead arrowheadNamed(std::string_view name, Notes& notes)
{
    if (const auto head = meaningOf(name.empty() ? "normal" : name, dotArrows))
        return *head;
    // A name strings together up to four shapes, from the node outwards, and "none" leaves a gap.
    std::string_view rest = name;
    std::string first = takeArrowShape(rest);
    while (first == "none" && !rest.empty())
        first = takeArrowShape(rest);
    const auto pair = meaningOf(first + takeArrowShape(rest), dotArrows);
    notes.add("Arrowheads drawn as the nearest of ours", name);
    return pair.value_or(meaningOf(first, dotArrows).value_or(Arrowhead::Arrow));
}

std::string_view arrowNameFor(Arrowhead head)
{
    const auto* row = std::ranges::find(dotArrows, head, &Meaning<Arrowhead>::value);
    return row == dotArrows.end() ? "normal" : row->name;
}

} // namespace nearside::dot
