#include "core/figure/sequence_layout.h"

#include "core/base/cache.h"
#include "core/document/compound_key.h"
#include "core/figure/sequence_passes.h"

namespace nearside {

Rect spanOfTopBar(std::size_t count, double em)
{
    constexpr std::size_t mostSideBySide = 8;
    const double half = count == 0 ? 0 : std::round(0.36 * em);
    const double middle = half * (static_cast<double>(std::min(count, mostSideBySide)) - 1);
    return {middle - half, 0, middle + half, 0};
}

Rect spanOfBars(std::size_t count, double em)
{
    return spanOfTopBar(count, em).united(spanOfTopBar(std::min<std::size_t>(count, 1), em));
}

Polyline SequenceLayout::pointsOf(std::size_t message) const
{
    const Row& row = rows[message];
    if (structure.steps[message].from != structure.steps[message].to)
        return {row.start, row.end};
    return {row.start, {row.box.right, row.start.y}, {row.box.right, row.end.y}, row.end};
}

std::size_t SequenceLayout::rowAt(double y) const
{
    return std::ranges::upper_bound(rows.begin(), rows.end() - 1, y, {}, &Row::bottom) - rows.begin();
}

std::size_t SequenceLayout::stepsAbove(double y) const
{
    if (rows.empty())
        return 0;
    const std::size_t index = rowAt(y);
    const Rect& box = rows[index].box;
    const bool opensFrame = structure.steps[index].opening == index && structure.steps[index].end != index;
    return index + (y > (opensFrame ? box.top : box.centre().y) ? 1 : 0);
}

std::size_t SequenceLayout::nearestLifeline(double x) const
{
    return std::ranges::min_element(lifelines, {}, [x](const Lifeline& line) { return std::abs(line.x - x); }) -
           lifelines.begin();
}

std::shared_ptr<const SequenceLayout> layoutOfSequence(const Element& sequence)
{
    constexpr std::size_t mostParts = 50'000;
    constexpr std::size_t costOfLook = 20;
    using Key = CompoundKey<SequenceBody>;
    static Cache<Key, std::shared_ptr<const SequenceLayout>, Key::Hash> layouts(mostParts);
    const auto* body = sequence.as<SequenceBody>();
    return layouts.get(Key(sequence), [&] {
        auto layout = std::make_shared<SequenceLayout>(*body, *sequence.style);
        placeAcross(*layout, *body);
        placeDown(*layout, *body);
        return std::pair(std::shared_ptr<const SequenceLayout>(std::move(layout)), body->partCount() + costOfLook);
    });
}

std::vector<Polyline> pointsOfMessages(const Element& sequence)
{
    const SequenceBody& body = *sequence.as<SequenceBody>();
    const auto layout = layoutOfSequence(sequence);
    const Transform toPage = body.frame.toPage();
    std::vector<Polyline> all(body.steps.size());
    for (std::size_t step = 0; step < all.size(); ++step)
        if (body.steps[step].isMessage())
            std::ranges::transform(layout->pointsOf(step), std::back_inserter(all[step]),
                                   [&](Point point) { return toPage(point); });
    return all;
}

} // namespace nearside
