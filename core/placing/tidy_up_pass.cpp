#include "core/placing/tidy_up_pass.h"

#include "core/edit/making_room.h"
#include "core/placing/tidy_up_columns.h"

#include <map>
#include <numeric>

// All is worked out across. A pass down swaps x and y first.
namespace nearside::tidy {
namespace {

constexpr double clearance = 20;
/// A gap that is wider than this, and than three of its shapes, sets things apart on purpose.
constexpr double widestEvened = 400;
/// Containers whose sides are this close are swimlanes.
constexpr double flush = 0.5;

void transpose(Arrangement& arrangement)
{
    for (Piece& piece : arrangement.pieces)
        for (Rect* rect : {&piece.frame, &piece.box, &piece.room})
            *rect = {rect->top, rect->left, rect->bottom, rect->right};
    for (Link& link : arrangement.links)
        std::swap(link.room.x, link.room.y);
}

/// The last piece at each height, of those that a sweep to the right has passed.
class Skyline {
public:
    void forEachAt(const Rect& box, const auto& use) const
    {
        for (auto step = std::prev(steps_.upper_bound(box.top + hair));
             step != steps_.end() && step->first < box.bottom - hair; ++step)
            if (step->second)
                use(*step->second);
    }

    void cover(const Rect& box, std::size_t piece)
    {
        const std::optional<std::size_t> below = std::prev(steps_.upper_bound(box.bottom))->second;
        steps_.erase(steps_.lower_bound(box.top), steps_.upper_bound(box.bottom));
        steps_[box.top] = piece;
        steps_[box.bottom] = below;
    }

private:
    std::map<double, std::optional<std::size_t>> steps_{{-std::numeric_limits<double>::infinity(), std::nullopt}};
};

class RuleMaker {
public:
    RuleMaker(const Arrangement& arrangement, const Columns& columns, Way way)
        : pieces_(arrangement.pieces), columns_(columns), way_(way)
    {
        keepOrder();
        forEachFacingPair(Freedom::Obstacle, [&](std::size_t a, std::size_t b) { keepNeighboursApart(a, b); });
        if (!std::ranges::all_of(pieces_, &Piece::isInOrder))
            forEachFacingPair(Freedom::Scenery, [&](std::size_t a, std::size_t b) { rules.push_back(apart(a, b)); });
        for (std::size_t index = 0; index < pieces_.size(); ++index)
            keepWithinContainer(index);
        for (const Link& link : arrangement.links) {
            keepRoomForLabel(link.from, link.to, link.room.x);
            keepRoomForLabel(link.to, link.from, link.room.x);
        }
    }

    std::vector<Rule> rules;

private:
    [[nodiscard]] const Hold& left(std::size_t piece) const { return columns_.holds[piece].front(); }
    [[nodiscard]] const Hold& right(std::size_t piece) const { return columns_.holds[piece].back(); }

    [[nodiscard]] double touchingDistance(std::size_t a, std::size_t b) const
    {
        return pieces_[a].box.right - right(a).was + left(b).was - pieces_[b].box.left;
    }

    /// That `b` does not come to overlap `a`, or to do so more.
    [[nodiscard]] Rule apart(std::size_t a, std::size_t b) const
    {
        const double least = std::min(touchingDistance(a, b), left(b).was - right(a).was);
        return {right(a).stop, left(b).stop, least, least};
    }

    /// Each piece keeps to the left of its fence, and to the right of those that it lay beyond.
    void keepOrder()
    {
        const auto& fences = columns_.fences;
        for (std::size_t i = 0; i < fences.size(); ++i) {
            const auto [stop, piece] = fences[i];
            const double reach = pieces_[piece].box.right - right(piece).was;
            rules.push_back({right(piece).stop, stop, reach, reach});
            if (i > 0)
                rules.push_back({fences[i - 1].stop, stop});
        }
        for (std::size_t piece = 0; piece < pieces_.size(); ++piece) {
            const auto beyond = std::ranges::partition_point(fences, [&](const Fence& fence) {
                return fence.stop < left(piece).stop &&
                       pieces_[fence.piece].box.right <= pieces_[piece].box.left + hair;
            });
            if (pieces_[piece].isInOrder() && beyond != fences.begin()) {
                const Fence& fence = *std::prev(beyond);
                const double reach =
                    left(piece).was - std::max(pieces_[piece].box.left, pieces_[fence.piece].box.right);
                rules.push_back({fence.stop, left(piece).stop, reach, reach});
            }
        }
    }

    /// The pairs in one container that see each other across, but for pieces that are less free than `last`.
    void forEachFacingPair(Freedom last, const auto& use) const
    {
        std::vector<std::size_t> order(pieces_.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [&](std::size_t piece) { return pieces_[piece].freedom > last; });
        std::ranges::stable_sort(order, {}, [&](std::size_t piece) {
            return std::pair(left(piece).stop, pieces_[piece].box.right - left(piece).was);
        });
        std::map<std::optional<std::size_t>, Skyline> skylines;
        for (auto first = order.begin(); first != order.end();) {
            const auto end = std::find_if(first, order.end(),
                                          [&](std::size_t piece) { return left(piece).stop != left(*first).stop; });
            for (const std::size_t piece : std::span(first, end))
                skylines[pieces_[piece].parent].forEachAt(pieces_[piece].box,
                                                          [&](std::size_t seen) { use(seen, piece); });
            for (const std::size_t piece : std::span(first, end))
                skylines[pieces_[piece].parent].cover(pieces_[piece].box, piece);
            first = end;
        }
    }

    [[nodiscard]] bool partAlong(const Piece& a, const Piece& b) const
    {
        return way_ == Way::Down || a.box.right <= b.box.left + hair || liesMoreBesideThanBelow(a, b);
    }

    void keepNeighboursApart(std::size_t a, std::size_t b)
    {
        const Piece& first = pieces_[a];
        const Piece& second = pieces_[b];
        if (!partAlong(first, second))
            return;
        const double gap = second.box.left - first.box.right;
        Rule rule = apart(a, b);
        if (!first.isContainer || !second.isContainer || std::abs(gap) > flush) {
            rule.needed = touchingDistance(a, b) + clearance;
            if (first.isInOrder() && second.isInOrder() &&
                gap <= std::max(widestEvened, 3 * std::min(first.box.width(), second.box.width())))
                rule.touching = touchingDistance(a, b);
        }
        rules.push_back(rule);
    }

    void keepRoomForLabel(std::size_t a, std::size_t b, double room)
    {
        if (!areLevel(pieces_[a], pieces_[b]) || pieces_[a].box.right > pieces_[b].box.left + hair)
            return;
        Rule rule = apart(a, b);
        rule.needed = touchingDistance(a, b) + room;
        rules.push_back(rule);
    }

    void keepWithinContainer(std::size_t index)
    {
        const Piece& piece = pieces_[index];
        const auto keep = [&](const Hold& from, const Hold& to, double reach, double margin) {
            const double least = std::min(reach + margin, to.was - from.was);
            rules.push_back({from.stop, to.stop, least, piece.isInOrder() ? reach + margin : least});
        };
        if (piece.isOpen) // It gets no narrower than its title.
            keep(left(index), right(index), std::min(piece.room.width(), piece.box.width()), 0);
        if (!piece.parent)
            return;
        // To the right, the container's room also holds the width of its title, which is no margin.
        const Rect& room = pieces_[*piece.parent].room;
        keep(left(*piece.parent), left(index), left(index).was - piece.box.left, -room.left);
        keep(right(index), right(*piece.parent), piece.box.right - right(index).was,
             way_ == Way::Across ? std::min(room.right, containerMargin) : room.right);
    }

    const std::vector<Piece>& pieces_;
    const Columns& columns_;
    Way way_;
};

void moveTo(Piece& piece, const std::array<Hold, 2>& holds, const std::vector<double>& places)
{
    const auto shiftOf = [&](const Hold& hold) {
        const double shift = places[hold.stop] - hold.was;
        return piece.stays() || std::abs(shift) < hair ? 0 : shift;
    };
    for (Rect* rect : {&piece.frame, &piece.box}) {
        rect->left += shiftOf(holds.front());
        rect->right += shiftOf(holds.back());
    }
}

} // namespace

std::vector<Piece> tidiedAlong(Arrangement arrangement, Pass& pass)
{
    if (pass.way == Way::Down)
        transpose(arrangement);
    // Things that stay may leave no room to get into line.
    for (const bool aligns : {!pass.onlySeparates, false}) {
        const Columns columns = columnsOf(arrangement.pieces, pass.way, aligns);
        const Spacing spacing(columns.stops, RuleMaker(arrangement, columns, pass.way).rules);
        if (!spacing.isPossible())
            continue;
        if (pass.gap == 0 && !pass.onlySeparates)
            pass.gap = spacing.usualGap();
        const std::vector<double> places = spacing.places(pass.gap);
        for (std::size_t index = 0; index < arrangement.pieces.size(); ++index)
            moveTo(arrangement.pieces[index], columns.holds[index], places);
        break;
    }
    if (pass.way == Way::Down)
        transpose(arrangement);
    return std::move(arrangement.pieces);
}

} // namespace nearside::tidy
