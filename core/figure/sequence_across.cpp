#include "core/figure/parts.h"
#include "core/figure/sequence_passes.h"
#include "core/text/text_layout.h"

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
          gaps_(sequence.participants.size() + 1), spans_(sequence.steps.size())
    {
        layout.lifelines.resize(sequence.participants.size());
        layout.rows.resize(sequence.steps.size());
    }

    void fit()
    {
        measureHeads();
        measureSteps();
        // What spans several gaps comes last, and adds only what those still lack.
        for (std::size_t step = 0; step < spans_.size(); ++step)
            if (spans_[step].last > spans_[step].first + 1)
                widenWithin(step);
        placeLifelines();
        for (std::size_t step = 0; step < spans_.size(); ++step)
            place(step);
    }

private:
    using Row = SequenceLayout::Row;

    static constexpr double widestText = 22; ///< Longer text wraps.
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
    [[nodiscard]] double roomForNumber(const Row& row) const
    {
        return row.badge.empty() ? 0 : row.badge.width() + ems(0.3);
    }

    SequenceLayout::Text measure(const Label& label, const Style& style)
    {
        layout_.overhang = std::max(layout_.overhang, largestFontSize(label, style) + 2);
        Vector size = unwrappedSizeOf(label, style);
        const bool wraps = size.x > ems(widestText);
        if (wraps) {
            const auto lines = layOutText(label, style, {ems(widestText), true, style.align});
            size = {lines->box.width() + style.fontSize / 10,
                    lines->size.y}; // So that it breaks at the same words again.
        }
        return {{0, 0, std::ceil(size.x), std::ceil(size.y)}, wraps};
    }

    void widen(std::size_t gap, double width) { gaps_[gap] = std::max(gaps_[gap], std::ceil(width)); }

    /// Keeps the lifelines on either side, and their bars, clear of it.
    void makeRoomFor(const LifelineSpan& span)
    {
        const bool isLast = span.last + 1 == layout_.lifelines.size();
        widen(span.first, span.left + (span.first == 0 ? 0 : barsOf(span.first - 1).right + ems(clearance)));
        widen(span.last + 1, span.right + (isLast ? 0 : ems(clearance) - barsOf(span.last + 1).left));
    }

    void measureHeads()
    {
        for (std::size_t index = 0; index < layout_.lifelines.size(); ++index) {
            const Participant& participant = sequence_.participants[index];
            SequenceLayout::Lifeline& line = layout_.lifelines[index];
            line.text = measure(participant.label, look_.of(participant));
            const Rect& text = line.text.box;
            line.shape = participant.isActor ? Rect{0, 0, 2 * ems(0.75), ems(2.7)}
                                             : Rect{0, 0, 2 * std::max(ems(3.4), std::ceil(text.width() / 2) + ems(1)),
                                                    text.height() + 2 * ems(0.7)};
            makeRoomFor({index, index, halfHeadOf(index), std::max(halfHeadOf(index), barsOf(index).right)});
            if (index > 0)
                widen(index, std::max(ems(9.5), halfHeadOf(index - 1) + ems(2) + halfHeadOf(index)));
        }
    }

    void measureSteps()
    {
        std::vector<LifelineSpan> contents(1); // Of the whole, and of each frame that is open.
        for (std::size_t index = 0; index < spans_.size(); ++index) {
            const SequenceStep& step = sequence_.steps[index];
            layout_.rows[index].text = measure(step.kind == StepKind::End ? Label{} : step.label, look_.of(step.kind));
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
            span.right += roomForNumber(row) + ems(loopWidth) + ems(clearance) + row.text.box.width();
        if (structure_.creates(index))
            span.include({step.to, step.to, halfHeadOf(step.to), halfHeadOf(step.to)});
        if (sequence_.steps[index].destroys) {
            row.cross = Rect{0, 0, 2 * ems(0.5), 2 * ems(0.5)};
            span.include({step.to, step.to, ems(0.5), ems(0.5)});
        }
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
        const Rect word = measure(Label::plain(nameOf(sequence_.steps[opening].kind)), look_.tab).box;
        Rect& tab = layout_.rows[opening].badge = {0, 0, word.width() + ems(1.3), word.height() + ems(0.35)};
        double widest = layout_.rows[opening].text.box.width();
        for (; !conditions_.empty() && conditions_.back() > opening; conditions_.pop_back())
            widest = std::max(widest, layout_.rows[conditions_.back()].text.box.width());
        const Rect bars = barsOf(span.first);
        const LifelineSpan conditions{span.first, span.first, 0, bars.right + ems(besideText) + widest + ems(0.5)};
        makeRoomFor(conditions);
        span.include(conditions);
        span.left = std::max(span.left + ems(0.7), tab.width() + ems(0.5) - bars.left);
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
            const double number = participant == step.from ? roomForNumber(layout_.rows[message]) : 0;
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
        if (span.empty())
            return;
        const Rect whole{xOf(span.first) - span.left, 0, xOf(span.last) + span.right, 0};
        if (step.kind != StepKind::Note) {
            row.box = whole;
            moveLeftTo(row.text.box, xOf(span.first) + barsOf(span.first).right + ems(besideText));
            if (step.opensFrame())
                moveLeftTo(row.badge, whole.left);
            return;
        }
        if (step.side == NoteSide::Over)
            row.box = {whole.left, 0, whole.right, row.box.bottom};
        else
            moveLeftTo(row.box, step.side == NoteSide::Left ? whole.left : whole.right - row.box.width());
        moveMiddleTo(row.text.box, row.box.centre().x);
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
            row.box.right = xOf(step.to) + barsOf(step.to).right + roomForNumber(row) + ems(loopWidth);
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
            moveLeftTo(row.badge, row.start.x + (step.from <= step.to ? ems(0.3) : -roomForNumber(row)));
        if (!row.cross.empty())
            moveMiddleTo(row.cross, xOf(step.to));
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
