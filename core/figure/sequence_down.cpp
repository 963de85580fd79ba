#include "core/figure/sequence_passes.h"

namespace nearside {
namespace {

void moveTopTo(Rect& box, double top)
{
    if (!box.empty())
        box = box.moved({0, top - box.top});
}

/// Stacks the heads, and then each step under the last. Lengths are in ems.
class RowStacker {
public:
    RowStacker(SequenceLayout& layout, const SequenceBody& sequence)
        : layout_(layout), sequence_(sequence), structure_(layout.structure)
    {}

    /// Leaves `spare` more room above each step, and below the last. Returns the height of it all.
    double stack(double spare)
    {
        y_ = placeHeads(placeTitles()) + ems(0.5);
        layout_.frames.clear();
        for (std::size_t index = 0; index < layout_.rows.size(); ++index) {
            layout_.rows[index].top = y_;
            y_ += spare;
            placeStep(index);
            layout_.rows[index].bottom = y_;
        }
        // There is always room to draw one more message.
        return y_ + spare + ems(layout_.rows.empty() ? 7 : 2.6);
    }

    void endLifelines()
    {
        for (std::size_t index = 0; index < layout_.lifelines.size(); ++index) {
            const SequenceStructure::Life& life = structure_.lives[index];
            layout_.lifelines[index].bottom = life.isDestroyed ? crossesOf(life).centre().y : layout_.size.y;
        }
        for (SequenceLayout::Box& box : layout_.boxes)
            box.box.bottom = layout_.size.y;
        for (const SequenceStructure::Activation& activation : structure_.activations)
            layout_.bars.push_back(barOf(activation));
    }

private:
    using Row = SequenceLayout::Row;

    [[nodiscard]] double ems(double count) const { return std::ceil(count * layout_.look.em); }

    /// Of the step that destroys a participant. Both are at one height.
    [[nodiscard]] Rect crossesOf(const SequenceStructure::Life& life) const
    {
        const Row& row = layout_.rows[life.lastStep.value_or(0)];
        return row.cross.united(row.senderCross);
    }

    /// Those of the boxes. Returns where the heads start.
    double placeTitles()
    {
        double bottom = 0;
        for (SequenceLayout::Box& box : layout_.boxes) {
            moveTopTo(box.text.box, ems(0.5));
            bottom = std::max(bottom, box.text.box.bottom + ems(0.5));
        }
        return bottom;
    }

    void moveHeadTo(std::size_t participant, double top)
    {
        SequenceLayout::Lifeline& line = layout_.lifelines[participant];
        moveTopTo(line.shape, top);
        moveTopTo(line.text.box, sequence_.participants[participant].isActor
                                     ? line.shape.bottom + ems(0.2)
                                     : line.shape.centre().y - line.text.box.height() / 2);
    }

    /// Those at the top end level, and their boxes are of one height. Returns where they end.
    double placeHeads(double top)
    {
        double tallest = 0;
        double tallestBox = 0;
        std::vector<std::size_t> atTop;
        for (std::size_t index = 0; index < layout_.lifelines.size(); ++index) {
            if (structure_.lives[index].isCreated)
                continue;
            atTop.push_back(index);
            moveHeadTo(index, 0);
            const double height = layout_.lifelines[index].head().height();
            tallest = std::max(tallest, height);
            tallestBox = std::max(tallestBox, sequence_.participants[index].isActor ? 0 : height);
        }
        for (const std::size_t index : atTop) {
            if (!sequence_.participants[index].isActor)
                layout_.lifelines[index].shape.bottom = tallestBox;
            moveHeadTo(index, top + tallest - layout_.lifelines[index].head().height());
        }
        return top + tallest;
    }

    void placeStep(std::size_t index)
    {
        const SequenceStep& step = sequence_.steps[index];
        Row& row = layout_.rows[index];
        if (step.isMessage())
            return placeMessage(index);
        if (step.isEndOfBar()) {
            row.box.top = y_;
            row.box.bottom = y_ += ems(0.3);
            row.text.box = row.box;
            return;
        }
        y_ += ems(step.kind == StepKind::End ? 0.4 : 0.6);
        moveTopTo(row.box, y_);
        if (step.kind == StepKind::Note) {
            moveTopTo(row.text.box, row.box.centre().y - row.text.box.height() / 2);
            y_ = row.box.bottom + ems(0.3);
        } else if (step.kind == StepKind::End) {
            layout_.rows[structure_.steps[index].opening].box.bottom = y_;
            moveTopTo(row.text.box, y_ - row.text.box.height());
            y_ += ems(0.3);
        } else if (step.kind == StepKind::Shade) {
            row.text.box.top = y_;
            row.text.box.bottom = y_ += ems(0.2);
        } else {
            moveTopTo(row.badge, y_);
            moveTopTo(row.text.box, y_ + ems(0.2));
            y_ = row.text.box.united(row.badge).bottom;
        }
        if (step.opensFrame())
            layout_.frames.push_back(index);
    }

    void placeMessage(std::size_t index)
    {
        const SequenceStructure::Step& step = structure_.steps[index];
        Row& row = layout_.rows[index];
        const double textHeight = row.text.box.height();
        if (step.from == step.to) {
            row.start.y = y_ + ems(1);
            row.end.y = row.start.y + std::max(ems(1.5), textHeight);
            moveTopTo(row.text.box, (row.start.y + row.end.y - textHeight) / 2);
        } else {
            const double halfHead = structure_.creates(index) ? layout_.lifelines[step.to].shape.height() / 2 : 0;
            row.start.y = row.end.y = y_ + ems(0.45) + std::max(textHeight + ems(0.25), halfHead);
            moveTopTo(row.text.box, row.start.y - ems(0.25) - textHeight);
        }
        row.box.top = row.start.y;
        row.box.bottom = y_ = row.end.y;
        moveTopTo(row.badge, row.start.y - row.badge.height() / 2);
        if (structure_.creates(index)) {
            moveHeadTo(step.to, y_ - layout_.lifelines[step.to].shape.height() / 2);
            y_ = layout_.lifelines[step.to].head().bottom;
        }
        if (!row.cross.empty() || !row.senderCross.empty()) {
            moveTopTo(row.cross, y_ + ems(0.6));
            moveTopTo(row.senderCross, y_ + ems(0.6));
            y_ = row.cross.united(row.senderCross).bottom - ems(0.4);
        }
        y_ += ems(0.7);
    }

    /// One that nothing deactivates lasts to its participant's last step.
    [[nodiscard]] Rect barOf(const SequenceStructure::Activation& activation) const
    {
        const SequenceLayout::Lifeline& line = layout_.lifelines[activation.participant];
        const SequenceStructure::Life& life = structure_.lives[activation.participant];
        const auto meets = [&](std::size_t step) {
            const Row& row = layout_.rows[step];
            return sequence_.steps[step].isEndOfBar() ? row.box.centre().y
                   : step == activation.end           ? row.start.y
                                                      : row.end.y;
        };
        Rect bar = spanOfTopBar(activation.depth + 1, layout_.look.em).moved({line.x, 0});
        bar.top = std::max(line.head().bottom, meets(activation.start) - ems(0.3));
        bar.bottom =
            activation.end ? meets(*activation.end) + ems(0.3) : layout_.rows[life.lastStep.value_or(0)].bottom;
        if (life.isDestroyed)
            bar.bottom = std::min(bar.bottom, crossesOf(life).top);
        bar.bottom = std::max(bar.bottom, bar.top + ems(0.3));
        return bar;
    }

    SequenceLayout& layout_;
    const SequenceBody& sequence_;
    const SequenceStructure& structure_;
    double y_ = 0;
};

} // namespace

void placeDown(SequenceLayout& layout, const SequenceBody& sequence)
{
    RowStacker stacker(layout, sequence);
    const double needed = stacker.stack(0);
    layout.size.y = std::max(needed, sequence.chosenSize.y);
    if (layout.size.y > needed)
        stacker.stack((layout.size.y - needed) / static_cast<double>(layout.rows.size() + 1));
    stacker.endLifelines();
}

} // namespace nearside
