#include "core/edit/chains.h"

#include "core/edit/recut.h"

#include <functional>
#include <unordered_set>

namespace nearside {
namespace {

struct ChainLink {
    Slot slot = 0;
    Contour contour; ///< The way that the chain runs.
    bool reversed = false;

    void reverse()
    {
        contour = contour.reversed();
        reversed = !reversed;
    }
};

class ChainFinder {
public:
    ChainFinder(const Scene& scene, std::function<bool(Slot)> mayJoin) : scene_(scene), mayJoin_(std::move(mayJoin)) {}

    [[nodiscard]] bool hasUsed(Slot slot) const { return used_.contains(slot); }

    Chain through(Slot slot, Contour contour, std::size_t most = limits::elements)
    {
        used_.insert(slot);
        if (contour.closed)
            return {{slot}, std::move(contour)};
        links_ = {{slot, std::move(contour)}};
        growAtEnd(most);
        reverse();
        growAtEnd(most);
        reverse();
        // Pieces of one line share a place in the stack, and the first of them has its id.
        const auto leader = [&] {
            return std::ranges::min_element(links_, {}, [&](const ChainLink& link) { return scene_[link.slot].order; });
        };
        if (leader()->reversed)
            reverse();
        Chain chain{{leader()->slot}, {.closed = isRing()}};
        std::vector<Segment>& sides = chain.contour.segments;
        for (ChainLink& link : links_) {
            if (link.slot != chain.members.front())
                chain.members.push_back(link.slot);
            if (!sides.empty())
                link.contour.segments.front().chord.startPoint = sides.back().end();
            sides.insert(sides.end(), link.contour.segments.begin(), link.contour.segments.end());
        }
        if (chain.contour.closed)
            sides.back().chord.endPoint = sides.front().start();
        return chain;
    }

private:
    [[nodiscard]] bool isRing() const { return links_.back().contour.end().near(links_[0].contour.start(), touching); }

    void reverse()
    {
        std::ranges::reverse(links_);
        for (ChainLink& link : links_)
            link.reverse();
    }

    void growAtEnd(std::size_t most)
    {
        while (!isRing() && links_.size() <= most) {
            std::optional<ChainLink> next = successorOf(links_.back());
            if (!next || !used_.insert(next->slot).second)
                return;
            links_.push_back(std::move(*next));
        }
    }

    [[nodiscard]] std::optional<ChainLink> successorOf(const ChainLink& last) const
    {
        const Point joint = last.contour.end();
        std::vector<ChainLink> found;
        for (const Slot slot : scene_.unsortedIn(Rect::around(joint, touching))) {
            auto contour = slot != last.slot && mayJoin_(slot) ? plainContourOf(scene_, slot) : std::nullopt;
            if (!contour || contour->closed)
                continue;
            if (contour->start().near(joint, touching))
                found.push_back({slot, std::move(*contour)});
            else if (contour->end().near(joint, touching))
                found.push_back({slot, contour->reversed(), true});
        }
        const Vector heading = last.contour.segments.back().directionAt(1);
        if (found.size() > 1)
            std::erase_if(found, [&](const ChainLink& link) {
                return std::abs(turnBetween(heading, link.contour.segments.front().directionAt(0))) > 1e-4;
            });
        return found.size() == 1 ? std::optional(std::move(found.front())) : std::nullopt;
    }

    const Scene& scene_;
    std::function<bool(Slot)> mayJoin_;
    std::unordered_set<Slot> used_;
    std::vector<ChainLink> links_;
};

} // namespace

Chain chainThrough(const Scene& scene, Slot slot, std::size_t most)
{
    const auto placeOf = [&](Slot each) {
        const Extras& extras = *scene[each].extras;
        return std::tie(extras.group, extras.layer, extras.locked);
    };
    return ChainFinder(scene, [&](Slot other) { return placeOf(other) == placeOf(slot); })
        .through(slot, *plainContourOf(scene, slot), most);
}

std::vector<Chain> chainsAmong(const Scene& scene, const Selection& selection)
{
    ChainFinder finder(scene, [&](Slot slot) { return includes(selection, slot); });
    std::vector<Chain> chains;
    for (const Slot slot : selection)
        if (auto contour = finder.hasUsed(slot) ? std::nullopt : plainContourOf(scene, slot))
            chains.push_back(finder.through(slot, std::move(*contour)));
    return chains;
}

} // namespace nearside
