#include "core/scene/tidier.h"

#include "core/figure/line_labels.h"
#include "core/scene/passing.h"

namespace nearside {
namespace {

bool hasSeats(const Element& line)
{
    return std::ranges::any_of(line.extras->labels,
                               [&](const Label& label) { return seatOf(label, line).has_value(); });
}

bool isTidied(const Surroundings& around, Slot slot)
{
    const Course* course = around.courseAt(slot);
    return course && course->points.size() <= Surroundings::mostPoints && !around.drawn.areaOf(slot).empty();
}

} // namespace

void Tidier::follow(const Surroundings& around, std::span<const Slot> changed, std::span<const Rect> areas)
{
    for (const Slot slot : changed)
        if (slot < records_.size())
            records_[slot] = {};
    const bool hasTitles = !around.titles.bounds().empty();
    std::vector<Slot> lines;
    const auto add = [&](Slot slot) {
        if (!isTidied(around, slot))
            return;
        const Element& line = around.page.elements[slot];
        if (hasTitles || line.style->lineJump != LineJump::None || hasSeats(line) ||
            around.courseAt(slot)->tidying.allocated()) {
            lines.push_back(slot);
            records_.resize(std::max<std::size_t>(records_.size(), slot + 1));
        }
    };
    std::ranges::for_each(changed, add);
    if (hasTitles || !records_.empty())
        std::ranges::for_each(around.drawn.meetingAny(areas), add);
    waiting_.front().add(lines);
}

std::vector<Slot> Tidier::work(const Surroundings& around, ResolvedValues& values, Allowance& allowance)
{
    std::vector<Slot> different;
    for (std::size_t round = 0; round < rounds && (round == 0 || waiting_[round - 1].empty()); ++round) {
        std::vector<Slot> next =
            waiting_[round].workOff(allowance, [&](Slot slot) { return tidyLine(around, values, round, slot); });
        std::vector<Rect> disturbed;
        for (const Slot slot : next) {
            if (std::exchange(records_[slot].looksDifferent, false))
                different.push_back(slot);
            if (std::exchange(records_[slot].hasMoved, false))
                disturbed.push_back(around.drawn.areaOf(slot));
        }
        if (round + 1 == rounds)
            break;
        std::ranges::copy(around.drawn.meetingAny(disturbed), std::back_inserter(next));
        std::erase_if(next, [&](Slot slot) { return !isSeated(slot); });
        waiting_[round + 1].add(next);
    }
    return different;
}

/// One line's part in one round. Returns the effort that it took.
std::size_t Tidier::tidyLine(const Surroundings& around, ResolvedValues& values, std::size_t round, Slot slot)
{
    // The slot may have been given to something else since it began to wait.
    if (!isTidied(around, slot) || (round > 0 && !isSeated(slot)))
        return 0;
    std::size_t effort = 1;
    Record& record = records_[slot];
    const Tidying& before = *around.courseAt(slot)->tidying;
    Tidying tidying = before;
    if (round == 0) {
        tidying.jumps = jumpsOf(around, slot, effort);
        tidying.gaps = gapsOf(around, slot, effort);
    }
    if (hasSeats(around.page.elements[slot])) {
        Shared<Seating> seating = seatingIn(around, round, slot, effort);
        // With no seating before, the line itself is new, and its neighbours have been told of that.
        record.hasMoved = record.seatings[round].allocated() && seating != record.seatings[round];
        if (round + 1 == rounds)
            tidying.seats = seating->seats;
        record.seatings[round] = std::move(seating);
    }
    record.looksDifferent = tidying != before;
    if (record.looksDifferent)
        values.setTidying(slot, std::move(tidying));
    return effort;
}

Shared<Seating> Tidier::seatingIn(const Surroundings& around, std::size_t round, Slot slot, std::size_t& effort) const
{
    const SeatingOf earlier = [&](Slot other) {
        return round > 0 && isSeated(other) ? &*records_[other].seatings[round - 1] : nullptr;
    };
    if (round > 0 && !mustGiveWay(around, slot, earlier, effort))
        return records_[slot].seatings[round - 1];
    Seating seating = bestSeating(around, slot, earlier, effort);
    seating.round = round;
    return seating;
}

} // namespace nearside
