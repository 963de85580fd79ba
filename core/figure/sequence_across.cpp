#include "core/figure/sequence_passes.h"

#include <numeric>

namespace nearside {
namespace {

/// The lifelines that something spans, and how far it reaches to the left of the first and to the right of the last.
struct LifelineSpan {
    std::size_t first = std::numeric_limits<std::size_t>::max();
    std::size_t last = 0;
    double left = 0;
    double right = 0;

    [[nodiscard]] bool empty() const { return first > last; }

    void include(const LifelineSpan& other)
    {
        if (other.first <= first)
            left = other.first < first ? other.left : std::max(left, other.left);
        if (other.last >= last)
            right = other.last > last ? other.right : std::max(right, other.right);
        first = std::min(first, other.first);
        last = std::max(last, other.last);
    }
};

void moveLeftTo(Rect& box, double left)
{
    box = box.moved({left - box.left, 0});
}

void moveMiddleTo(Rect& box, double x)
{
    moveLeftTo(box, x - box.width() / 2);
}

/// Finds how wide each gap between two lifelines must be, and then puts everything in its gap. Lengths are in ems.
class ColumnFitter {
public:
    ColumnFitter(SequenceLayout& layout, const SequenceBody& sequence)
        : layout_(layout), sequence_(sequence), structure_(layout.structure), look_(layout.look),
          gaps_(measureHeads(layout, sequence)), spans_(sequence.steps.size())
    {
        layout.rows.resize(sequence.steps.size());
    }

    void fit()
    {
        for (std::size_t index = 0; index < layout_.lifelines.size(); ++index)
            makeRoomFor({index, index, halfHeadOf(index), std::max(halfHeadOf(index), barsOf(index).right)});
        measureSteps();
        // What spans several gaps comes last, and adds only what those still lack.
        for (std::size_t step = 0; step < spans_.size(); ++step)
            if (spans_[step].last > spans_[step].first + 1)
                widenWithin(step);
        placeLifelines();
        placeBoxesAcross(layout_);
        for (std::size_t step = 0; step < spans_.size(); ++step)
            place(step);
    }

private:
    using Row = SequenceLayout::Row;

    static constexpr double clearance = 0.6;
    static constexpr double besideText = 1;
    static constexpr double loopWidth = 2;

    [[nodiscard]] double ems(double count) const { return std::ceil(count * look_.em); }
    [[nodiscard]] Rect barsOf(std::size_t participant) const
    {
        return spanOfBars(structure_.lives[participant].mostActivations, look_.em);
    }
    [[nodiscard]] double halfHeadOf(std::size_t participant) const
    {
        return layout_.lifelines[participant].head().width() / 2;
    }
    /// It lies clear of a head at the sender's end.
    [[nodiscard]] double roomForNumber(std::size_t message) const
    {
        const Rect& badge = layout_.rows[message].badge;
        return badge.empty() ? 0 : badge.width() + ems(sequence_.steps[message].head == MessageHead::Both ? 1.3 : 0.3);
    }

    void widen(std::size_t gap, double width) { gaps_[gap] = std::max(gaps_[gap], std::ceil(width)); }

    /// Keeps the lifelines on either side, and their bars, clear of it.
    void makeRoomFor(const LifelineSpan& span)
    {
        const bool isLast = span.last + 1 == layout_.lifelines.size();
        widen(span.first, span.left + (span.first == 0 ? 0 : barsOf(span.first - 1).right + ems(clearance)));
        widen(span.last + 1, span.right + (isLast ? 0 : ems(clearance) - barsOf(span.last + 1).left));
    }

    /// The least that a note over several lifelines will span.
    [[nodiscard]] double roomOfNote(std::size_t index) const
    {
        const SequenceStep& step = sequence_.steps[index];
        if (step.kind != StepKind::Note || step.side != NoteSide::Over)
            return 0;
        const LifelineSpan span = lifelinesOf(index);
        return static_cast<double>(span.last - span.first) * ems(leastGapInEms);
    }

    void measureSteps()
    {
        std::vector<LifelineSpan> contents(1); // Of the whole, and of each frame that is open.
        for (std::size_t index = 0; index < spans_.size(); ++index) {
            const SequenceStep& step = sequence_.steps[index];
            layout_.rows[index].text = measuredText(layout_, step.canHaveText() ? step.label : Label{},
                                                    look_.of(step.kind), roomOfNote(index));
            if (step.isEndOfBar())
                continue;
            if (step.opensFrame()) {
                contents.emplace_back();
            } else if (step.hasParticipants()) {
                spans_[index] = step.isMessage() ? measureMessage(index) : measureNote(index);
                makeRoomFor(spans_[index]);
                contents.back().include(spans_[index]);
                if (spans_[index].last == spans_[index].first + 1)
                    widenWithin(index);
            } else if (step.kind == StepKind::Else) {
                conditions_.push_back(index);
            } else if (contents.size() > 1) {
                const LifelineSpan frame = measureFrame(structure_.steps[index].opening, contents.back());
                contents.pop_back();
                contents.back().include(frame);
            }
        }
    }

    [[nodiscard]] LifelineSpan lifelinesOf(std::size_t step) const
    {
        const auto [first, last] = std::minmax(structure_.steps[step].from, structure_.steps[step].to);
        return {first, last, -barsOf(first).left, barsOf(last).right};
    }

    LifelineSpan measureMessage(std::size_t index)
    {
        const SequenceStructure::Step& step = structure_.steps[index];
        Row& row = layout_.rows[index];
        if (sequence_.numbered) {
            const auto digits = static_cast<double>(std::to_string(step.number).size());
            row.badge = {0, 0, ems(std::max(1.25, 0.44 * digits + 0.35)), ems(1.25)};
        }
        LifelineSpan span = lifelinesOf(index);
        if (step.from == step.to)
            span.right += roomForNumber(index) + ems(loopWidth) + ems(clearance) + row.text.box.width();
        if (structure_.creates(index))
            span.include({step.to, step.to, halfHeadOf(step.to), halfHeadOf(step.to)});
        const auto crossOn = [&](std::size_t participant) {
            span.include({participant, participant, ems(0.5), ems(0.5)});
            return Rect{0, 0, 2 * ems(0.5), 2 * ems(0.5)};
        };
        if (sequence_.steps[index].destroys)
            row.cross = crossOn(step.to);
        if (sequence_.steps[index].destroysSender)
            row.senderCross = crossOn(step.from);
        return span;
    }

    LifelineSpan measureNote(std::size_t index)
    {
        Row& row = layout_.rows[index];
        row.box = {0, 0, std::max(ems(4), row.text.box.width() + 2 * ems(0.9)), row.text.box.height() + 2 * ems(0.45)};
        LifelineSpan span = lifelinesOf(index);
        switch (sequence_.steps[index].side) {
        case NoteSide::Left: return {span.first, span.first, span.left + ems(clearance) + row.box.width(), 0};
        case NoteSide::Right: return {span.last, span.last, 0, span.right + ems(clearance) + row.box.width()};
        case NoteSide::Over: break;
        }
        span.left = std::max(span.right + ems(1.2), span.first == span.last ? row.box.width() / 2 : 0);
        span.right = span.left;
        return span;
    }

    /// Its tab lies to the left of its first lifeline, and its conditions to the right of that.
    LifelineSpan measureFrame(std::size_t opening, LifelineSpan span)
    {
        if (span.empty())
            span = {0, layout_.lifelines.size() - 1};
        double tab = 0;
        if (const StepKind kind = sequence_.steps[opening].kind; kind != StepKind::Shade) {
            const Rect word = measuredText(layout_, Label::plain(nameOf(kind)), look_.tab).box;
            tab = word.width() + ems(1.3);
            layout_.rows[opening].badge = {0, 0, tab, word.height() + ems(0.35)};
        }
        double widest = layout_.rows[opening].text.box.width();
        for (; !conditions_.empty() && conditions_.back() > opening; conditions_.pop_back())
            widest = std::max(widest, layout_.rows[conditions_.back()].text.box.width());
        const Rect bars = barsOf(span.first);
        const LifelineSpan conditions{span.first, span.first, 0, bars.right + ems(besideText) + widest + ems(0.5)};
        makeRoomFor(conditions);
        span.include(conditions);
        span.left = std::max(span.left + ems(0.7), tab + ems(0.5) - bars.left);
        span.right = std::max(span.right + ems(0.7), barsOf(span.last).right + ems(1.5));
        makeRoomFor(span);
        return spans_[opening] = span;
    }

    /// How far a message's text keeps from the lifelines to the left and to the right of a gap.
    [[nodiscard]] std::pair<double, double> marginsIn(std::size_t gap, std::size_t message) const
    {
        const SequenceStructure::Step& step = structure_.steps[message];
        const auto margin = [&](std::size_t participant, double bars) {
            const bool isCreated = participant == step.to && structure_.creates(message);
            const double number = participant == step.from ? roomForNumber(message) : 0;
            return (isCreated ? halfHeadOf(participant) : bars) +
                   (number > 0 ? number + ems(clearance) : ems(besideText));
        };
        return {margin(gap - 1, barsOf(gap - 1).right), margin(gap, -barsOf(gap).left)};
    }

    [[nodiscard]] double widthNeededIn(std::size_t gap, std::size_t message) const
    {
        const auto [left, right] = marginsIn(gap, message);
        return left + layout_.rows[message].text.box.width() + right;
    }

    /// The gap nearest its sender that has room for a message's text, or else the one that lacks least.
    [[nodiscard]] std::size_t gapFor(std::size_t message) const
    {
        constexpr std::size_t farthest = 3;
        const LifelineSpan& span = spans_[message];
        const bool goesRight = structure_.steps[message].from == span.first;
        std::size_t best = 0;
        double leastLack = std::numeric_limits<double>::infinity();
        for (std::size_t passed = 0; passed < std::min(span.last - span.first, farthest) && leastLack > 0; ++passed) {
            const std::size_t gap = goesRight ? span.first + 1 + passed : span.last - passed;
            if (const double lack = widthNeededIn(gap, message) - gaps_[gap]; lack < leastLack) {
                best = gap;
                leastLack = lack;
            }
        }
        return best;
    }

    /// Makes room for a step's text between the lifelines that it spans.
    void widenWithin(std::size_t index)
    {
        const LifelineSpan& span = spans_[index];
        if (sequence_.steps[index].isMessage()) {
            const std::size_t gap = gapFor(index);
            widen(gap, widthNeededIn(gap, index));
        } else if (sequence_.steps[index].kind == StepKind::Note) {
            double lack = layout_.rows[index].box.width() - span.left - span.right;
            for (std::size_t gap = span.first + 1; gap <= span.last && lack > 0; ++gap)
                lack -= gaps_[gap];
            for (std::size_t gap = span.first + 1; gap <= span.last && lack > 0; ++gap)
                widen(gap, gaps_[gap] + lack / static_cast<double>(span.last - span.first));
        }
    }

    void placeLifelines()
    {
        const double needed = std::accumulate(gaps_.begin(), gaps_.end(), 0.0);
        layout_.size.x = std::max(needed, sequence_.chosenSize.x);
        const std::span growing = gaps_.size() > 2 ? std::span(gaps_).subspan(1, gaps_.size() - 2) : std::span(gaps_);
        for (double& gap : growing)
            gap += (layout_.size.x - needed) / static_cast<double>(growing.size());
        double x = 0;
        for (std::size_t index = 0; index < layout_.lifelines.size(); ++index) {
            SequenceLayout::Lifeline& line = layout_.lifelines[index];
            line.x = x += gaps_[index];
            moveMiddleTo(line.shape, x);
            moveMiddleTo(line.text.box, x);
        }
    }

    [[nodiscard]] double xOf(std::size_t participant) const { return layout_.lifelines[participant].x; }

    void place(std::size_t index)
    {
        const SequenceStep& step = sequence_.steps[index];
        const LifelineSpan& span = spans_[structure_.steps[index].opening];
        Row& row = layout_.rows[index];
        if (step.isMessage())
            return placeMessage(index);
        if (step.isEndOfBar())
            return placeEndOfBar(index);
        if (span.empty())
            return;
        const Rect whole{xOf(span.first) - span.left, 0, xOf(span.last) + span.right, 0};
        if (step.kind != StepKind::Note) {
            row.box = whole;
            moveLeftTo(row.text.box, xOf(span.first) + barsOf(span.first).right + ems(besideText));
            if (!row.badge.empty())
                moveLeftTo(row.badge, whole.left);
            return;
        }
        if (step.side == NoteSide::Over)
            row.box = {whole.left, 0, whole.right, row.box.bottom};
        else
            moveLeftTo(row.box, step.side == NoteSide::Left ? whole.left : whole.right - row.box.width());
        moveMiddleTo(row.text.box, row.box.centre().x);
    }

    void placeEndOfBar(std::size_t index)
    {
        const SequenceStructure::Step& step = structure_.steps[index];
        const std::size_t count = std::max({step.senderActivations, step.receiverActivations, std::size_t{1}});
        Row& row = layout_.rows[index];
        row.text.box = row.box = spanOfTopBar(count, look_.em).moved({xOf(step.to), 0});
    }

    void placeMessage(std::size_t index)
    {
        const SequenceStructure::Step& step = structure_.steps[index];
        Row& row = layout_.rows[index];
        const Rect sender = spanOfBars(step.senderActivations, look_.em).moved({xOf(step.from), 0});
        const Rect receiver = structure_.creates(index)
                                  ? layout_.lifelines[step.to].shape
                                  : spanOfBars(step.receiverActivations, look_.em).moved({xOf(step.to), 0});
        row.start.x = step.from <= step.to ? sender.right : sender.left;
        row.end.x = step.from < step.to ? receiver.left : receiver.right;
        row.box = Rect::between(row.start, row.end);
        if (step.from == step.to) {
            row.box.right = xOf(step.to) + barsOf(step.to).right + roomForNumber(index) + ems(loopWidth);
            moveLeftTo(row.text.box, row.box.right + ems(clearance));
        } else {
            const std::size_t gap = gapFor(index);
            const auto [left, right] = marginsIn(gap, index);
            // In the middle of the gap, if its margins allow that.
            const double middle = (xOf(gap - 1) + xOf(gap) - row.text.box.width()) / 2;
            moveLeftTo(row.text.box,
                       std::max(xOf(gap - 1) + left, std::min(middle, xOf(gap) - right - row.text.box.width())));
        }
        if (!row.badge.empty())
            moveLeftTo(row.badge, row.start.x + (step.from <= step.to ? roomForNumber(index) - row.badge.width()
                                                                      : -roomForNumber(index)));
        if (!row.cross.empty())
            moveMiddleTo(row.cross, xOf(step.to));
        if (!row.senderCross.empty())
            moveMiddleTo(row.senderCross, xOf(step.from));
    }

    SequenceLayout& layout_;
    const SequenceBody& sequence_;
    const SequenceStructure& structure_;
    const SequenceLook& look_;
    std::vector<double> gaps_;            ///< To the left of each lifeline, and then to the right of the last.
    std::vector<LifelineSpan> spans_;     ///< For each message, note and opening of a frame.
    std::vector<std::size_t> conditions_; ///< The later sections of the frames that are open.
};

} // namespace

void placeAcross(SequenceLayout& layout, const SequenceBody& sequence)
{
    ColumnFitter(layout, sequence).fit();
}

} // namespace nearside
