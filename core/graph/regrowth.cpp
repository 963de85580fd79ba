#include "core/graph/regrowth.h"

#include "core/edit/elements.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

/// The node itself, and then narrower ones about the same centre that still hold its words.
std::vector<Element> formsOf(const Element& node, double formerWidth)
{
    std::vector<Element> forms{node};
    const Frame whole = *node.frame();
    if (node.isCompound() || whole.rotation != 0 || whole.width <= formerWidth || whole.width == whole.height)
        return forms;
    for (const double share : {0.75, 0.5, 0.25}) {
        Frame frame = whole;
        frame.width = 2 * std::round(std::lerp(formerWidth, whole.width, share) / 2);
        frame.x += (whole.width - frame.width) / 2;
        Element form = node;
        form.setFrame(frame);
        fitToText(form);
        if (form.frame()->height < form.frame()->width)
            forms.push_back(std::move(form));
    }
    return forms;
}

std::optional<Element> formThatFits(const Board& board, const Element& node, const Rect& from)
{
    const std::vector<Id> holders = board.holdersOf(from);
    const auto fits = [&](const Rect& place) {
        return board.hasRoomToGrow(from, place) &&
               (holders.empty() || board.costOfHolding(holders.front(), place) < Board::Cost::Pushing);
    };
    if (fits(boxOf(node)))
        return node;
    const std::vector<Element> forms = formsOf(node, from.width());
    // The side that stays where it is, if any does.
    for (double Rect::*side : std::array<double Rect::*, 3>{nullptr, &Rect::left, &Rect::right}) {
        for (const Element& form : forms) {
            const Rect to = boxOf(form);
            const double x = side ? from.*side - to.*side : 0;
            for (const double y : {0.0, from.top - to.top, from.bottom - to.bottom})
                if (fits(to.moved({x, y})))
                    return transformed(form, Transform::translation({x, y}));
        }
    }
    return std::nullopt;
}

} // namespace

void regrow(Board& board, Element node, const Frame& old, bool tablesPush)
{
    const Rect from = board.boxOf(node.id);
    node = transformed(std::move(node), Transform::translation(from.centre() - old.centre()));
    const bool pushes = node.isCompound() && tablesPush;
    if (!pushes && !isContainer(node))
        node = formThatFits(board, node, from).value_or(node);
    board.grow(std::move(node), from, pushes);
}

} // namespace nearside
