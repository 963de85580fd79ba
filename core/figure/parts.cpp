#include "core/figure/parts.h"

#include "core/document/row_index.h"
#include "core/figure/kinds/all.h"
#include "core/figure/table_layout.h"
#include "core/text/text_estimate.h"

namespace nearside {
namespace {

/// Calls `ask` with the element as a `Drawn` of its kind, if that has parts.
template <class Answer>
Answer askCompound(const Element& element, const auto& ask)
{
    return kinds::visitDrawn(element, {}, [&]<class Body>(const kinds::Drawn<Body>& drawn) -> Answer {
        if constexpr (Compound<Body>)
            return ask(drawn);
        return {};
    });
}

/// For such text the estimate is within a unit or two of the layout, and a hundred times quicker.
bool isInKnownLetters(const Label& label, const Style& style)
{
    const auto isPrintableAscii = [](char byte) { return byte >= ' ' && byte <= '~'; };
    return style.font.empty() && std::ranges::all_of(label.runs, [&](const TextRun& run) {
               const TextFormat& format = run.format;
               return !format.bold.value_or(style.bold) && !format.font && !format.fontSize && !format.math &&
                      format.script == Script::Normal && std::ranges::all_of(run.text, isPrintableAscii);
           });
}

} // namespace

PartText textOfPart(const Element& compound, std::size_t part)
{
    return askCompound<PartText>(compound, [&](const auto& drawn) { return kinds::textOfPart(drawn, part); });
}

Rect boxOfPart(const Element& compound, std::size_t part)
{
    return askCompound<Rect>(compound, [&](const auto& drawn) { return kinds::boxOfPart(drawn, part); });
}

std::optional<std::size_t> partAt(const Element& compound, Point point, double reach)
{
    return askCompound<std::optional<std::size_t>>(compound, [&](const auto& drawn) {
        return kinds::partAt(drawn, drawn.body.frame.toPage().inverse()(point), reach);
    });
}

std::optional<Line> middleOfRow(const Element& element, const Id& row)
{
    const std::optional<std::size_t> index = indexOfRow(element, row);
    if (!index)
        return std::nullopt;
    const Rect box = layoutOfTable(element)->boxOfRow(*index);
    const Transform toPage = element.frame()->toPage();
    return Line{toPage(box.at({0, 0.5})), toPage(box.at({1, 0.5}))};
}

void fitToParts(Element& element)
{
    if (!element.isCompound())
        return;
    const auto size = askCompound<Vector>(element, [](const auto& drawn) { return kinds::sizeOf(drawn); });
    if (size == Vector{element.frame()->width, element.frame()->height})
        return;
    element.visitToEdit([&]<class Body>(Body& body) {
        if constexpr (Compound<Body>) {
            body.frame.width = size.x;
            body.frame.height = size.y;
        }
    });
}

Vector unwrappedSizeOf(const Label& label, const Style& style)
{
    if (label.empty() || isInKnownLetters(label, style))
        return {likelyWidth(label, style), style.fontSize * style.lineSpacing};
    return sizeOfText(label, style);
}

} // namespace nearside
