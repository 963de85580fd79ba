#include "core/scene/seating.h"

#include "core/figure/line_labels.h"
#include "core/scene/label_clashes.h"

namespace nearside {
namespace {

/// Where more elements than this may reach, no place is free, and a label does not look at them.
constexpr std::size_t mostAtSeat = 64;
/// One label stops looking after this much effort.
constexpr std::size_t mostSeatingEffort = 4000;

struct SeatOffer {
    LabelSeat seat;
    int cost = 0; ///< Of being there and not at the usual place.
};

std::vector<SeatOffer> offersAtAnEnd()
{
    std::vector<SeatOffer> offers;
    for (const double shift : {0.0, 6.0, 14.0, 26.0, mostEndShift})
        for (const double side : {0, -1})
            offers.push_back({{shift, side}, static_cast<int>(4 * shift - 10 * side)});
    return offers;
}

/// The cheapest first: on the line at even steps and at the middles of its sides, then beside it, then further off.
std::vector<SeatOffer> offersAlong(std::span<const Point> points)
{
    constexpr int stepsEachWay = 12;
    constexpr std::size_t mostSides = 8;
    const double half = lengthOf(points) / 2;
    std::vector<SeatOffer> offers;
    const auto offer = [&](double shift, int bonus) {
        const int cost = half > 0 ? static_cast<int>(100 * std::abs(shift) / half) - bonus : 0;
        offers.push_back({{shift, 0}, std::max(cost, 0)});
        for (const double side : {1, -1}) {
            offers.push_back({{shift, side * (labelClearance + 1)}, 120 + cost});
            if (cost < 30) {
                offers.push_back({{shift, side * 18}, 260 + cost});
                offers.push_back({{shift, side * mostAside}, 380 + cost});
            }
        }
    };
    offer(0, 0);
    double passed = 0;
    for (std::size_t i = 1; i < points.size() && points.size() > 2 && points.size() <= mostSides + 1; ++i) {
        const double length = points[i - 1].distanceTo(points[i]);
        offer(passed + length / 2 - half, 25); // A label looks most at home there.
        passed += length;
    }
    const double step = std::max(half / stepsEachWay, 4.0);
    for (int steps = 1; steps < stepsEachWay && steps * step < half; ++steps)
        for (const int way : {-1, 1})
            offer(way * steps * step, 0);
    std::ranges::stable_sort(offers, {}, &SeatOffer::cost);
    return offers;
}

int clashWithSeated(const Rect& box, const Seating* seating)
{
    int cost = 0;
    for (std::size_t i = 0; seating && i < seating->boxes.size(); ++i)
        cost += clashOfBoxes(box, seating->boxes[i]);
    return cost;
}

class SeatFinder {
public:
    SeatFinder(const Surroundings& around, Slot line, const SeatingOf& seatingOf)
        : around_(around), slot_(line), line_(around.page.elements[line]), points_(around.courseAt(line)->points),
          span_(Rect::bounding(points_)), seatingOf_(seatingOf)
    {}

    /// Those at the ends come first, since they have less choice.
    Seating seatAll(std::size_t& effort)
    {
        for (std::size_t index = 0; index < seating_.seats.size(); ++index) {
            const std::vector<Label>& labels = line_.extras->labels;
            const auto label = std::ranges::find(labels, index, [&](const Label& each) { return seatOf(each, line_); });
            if (label != labels.end())
                seat(*label, index);
            effort += std::exchange(effort_, 0);
        }
        return seating_;
    }

private:
    void seat(const Label& label, std::size_t index)
    {
        const SeatedLabel seated(label, *line_.style, points_);
        const bool isMiddle = index == middleSeat;
        const LabelSeat usual{isMiddle ? (around_.courseAt(slot_)->textAlong - 0.5) * lengthOf(points_) : 0};
        SeatOffer best{usual, clashAt(seated, usual, isMiddle).value_or(0)};
        // A label that someone has covered must not come out from under its cover.
        if (best.cost > 0 && !around_.hides(slot_, seated.boxAt(usual).grown(-2))) {
            for (const SeatOffer& offer : isMiddle ? offersAlong(points_) : offersAtAnEnd()) {
                if (offer.cost >= best.cost || effort_ > mostSeatingEffort)
                    break;
                if (const auto clash = clashAt(seated, offer.seat, isMiddle); clash && offer.cost + *clash < best.cost)
                    best = {offer.seat, offer.cost + *clash};
            }
        }
        seating_.seats[index] = best.seat;
        seating_.boxes[index] = seated.boxAt(best.seat).grown(labelClearance);
        seating_.cost += best.cost;
    }

    /// Gives nothing where too many elements are near to look at.
    std::optional<int> clashAt(const SeatedLabel& seated, LabelSeat seat, bool isMiddle)
    {
        const Rect box = seated.boxAt(seat).grown(labelClearance);
        const auto near = around_.drawn.meetingAtMost(box, mostAtSeat);
        effort_ += 4 + points_.size() / 4 + (near ? near->size() : mostAtSeat / 4);
        if (!near)
            return std::nullopt;
        int cost = clashWithSeated(box, &seating_) + clashWithPlacedLabels(box, line_, points_);
        if (isMiddle)
            cost += clashWithHeads(box, points_, *line_.style);
        if (isMiddle && seat.aside == 0)
            cost += isSmallLoop() || hidesABend(box, seated.stationAt(seat).direction) ? clash::bend : 0;
        else
            cost += passesThrough(points_, box) ? clash::line : 0;
        for (const Slot other : *near) {
            if (other == slot_)
                continue;
            cost += clashWith(box, span_, around_, other) + clashWithSeated(box, seatingOf_(other));
            if (const Course* course = around_.courseAt(other))
                effort_ += std::min(course->points.size(), Surroundings::mostPoints) / 16;
        }
        return cost;
    }

    /// A label on such a line would leave little of it.
    [[nodiscard]] bool isSmallLoop() const
    {
        const Routing& routing = *line_.as<LineBody>()->routing;
        const auto& [start, end] = routing.glue;
        return start && end && start->element == end->element && routing.waypoints.empty();
    }

    /// True if the line runs any other way than `direction` under the label, or just beside it.
    [[nodiscard]] bool hidesABend(const Rect& box, Vector direction) const
    {
        const Rect near = box.grown(std::clamp(line_.style->cornerRadius, 4.0, 12.0));
        const auto turnsThere = [&](Point from, Point to) {
            return from != to && (to - from).unit().dot(direction) < 0.8 && Line{from, to}.spanIn(near);
        };
        return std::ranges::adjacent_find(points_, turnsThere) != points_.end();
    }

    const Surroundings& around_;
    Slot slot_;
    const Element& line_;
    std::span<const Point> points_;
    Rect span_;
    const SeatingOf& seatingOf_;
    Seating seating_;
    std::size_t effort_ = 0;
};

} // namespace

Seating bestSeating(const Surroundings& around, Slot line, const SeatingOf& seatingOf, std::size_t& effort)
{
    return SeatFinder(around, line, seatingOf).seatAll(effort);
}

bool mustGiveWay(const Surroundings& around, Slot line, const SeatingOf& seatingOf, std::size_t& effort)
{
    // A label that has not had to move has the better claim, and then one that is nearer its usual place.
    const auto claimOf = [&](Slot slot) {
        return std::tie(seatingOf(slot)->round, seatingOf(slot)->cost, around.page.elements[slot].id);
    };
    for (const Rect& box : seatingOf(line)->boxes) {
        const std::vector<Slot> near = around.drawn.meetingAtMost(box, mostAtSeat).value_or(std::vector<Slot>{});
        effort += 1 + near.size() / 4;
        if (std::ranges::any_of(near, [&](Slot other) {
                return clashWithSeated(box, seatingOf(other)) > 0 && claimOf(other) < claimOf(line);
            }))
            return true;
    }
    return false;
}

} // namespace nearside
