// Finds the way that a page flows.
#include "core/placing/lay_out.h"
#include "core/placing/layout_terms.h"

namespace nearside {

Direction directionOf(const Page& page)
{
    constexpr std::array ways{Direction::Down, Direction::Right, Direction::Up, Direction::Left};
    // A connector votes for each way in which its head lies wholly past its tail.
    std::array<std::size_t, ways.size()> votes{};
    for (const Element& element : page.elements.all()) {
        const auto* line = element.as<LineBody>();
        if (!line || line->isSegment() || element.extras->isAnnotation() || !page.layerOf(element).visible)
            continue;
        const End first = leadsToParentClass(element, page) ? End::Finish : End::Start;
        const Rect from = boxGluedTo(*line, first, page);
        const Rect to = boxGluedTo(*line, opposite(first), page);
        if (from.empty() || to.empty())
            continue;
        const std::array isPast{to.top >= from.bottom, to.left >= from.right, to.bottom <= from.top,
                                to.right <= from.left};
        for (std::size_t way = 0; way < ways.size(); ++way)
            votes[way] += isPast[way] ? 1 : 0;
    }
    return ways[std::ranges::max_element(votes) - votes.begin()];
}

} // namespace nearside
