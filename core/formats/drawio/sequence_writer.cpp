#include "core/formats/drawio/sequence_writer.h"

#include "core/figure/parts.h"
#include "core/figure/sequence_layout.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/label_places.h"

namespace nearside::drawio {
namespace {

class SequenceDrafter {
public:
    SequenceDrafter(const Element& element, Color paper)
        : element_(element), sequence_(*element.as<SequenceBody>()), held_(layoutOfSequence(element)), layout_(*held_),
          look_(layout_.look), paper_(paper.visible() ? paper : white),
          hasAreas_(!sequence_.boxes.empty() ||
                    std::ranges::count(sequence_.steps, StepKind::Shade, &SequenceStep::kind) > 0),
          openBars_(sequence_.participants.size())
    {}

    /// From the back: boxes, frames, lifelines, and then the steps.
    CellDraft draft()
    {
        const Frame& frame = sequence_.frame;
        CellDraft group{.geometry = {{frame.x, frame.y}, {frame.width, frame.height}}};
        group.style.add("group;");
        for (std::size_t box = 0; box < layout_.boxes.size(); ++box) {
            group.children.push_back(draftBox(layout_.boxes[box].box, look_.areaOf(sequence_.boxes[box]), ""));
            writeText(group.children.back(), sequence_.partOfBox(box), layout_.boxes[box].box);
        }
        for (const std::size_t opening : layout_.frames)
            group.children.push_back(draftFrame(opening));

        const std::size_t firstLifeline = group.children.size();
        for (std::size_t participant = 0; participant < layout_.lifelines.size(); ++participant)
            group.children.push_back(draftLifeline(participant));
        const auto addToLifeline = [&](std::size_t participant, CellDraft cell) {
            CellDraft& lifeline = group.children[firstLifeline + participant];
            cell.geometry.position = Point{} + (cell.geometry.position - lifeline.geometry.position);
            lifeline.children.push_back(std::move(cell));
        };
        for (std::size_t bar = 0; bar < layout_.bars.size(); ++bar) {
            CellDraft cell = draftBox(layout_.bars[bar], look_.activation, "perimeter=orthogonalPerimeter;points=[];");
            cell.row = nameOfBar(bar);
            addToLifeline(layout_.structure.activations[bar].participant, std::move(cell));
        }

        for (std::size_t step = 0; step < layout_.rows.size(); ++step) {
            if (const Rect& cross = layout_.rows[step].cross; !cross.empty())
                addToLifeline(layout_.structure.steps[step].to, draftBox(cross, look_.cross, "shape=umlDestroy;"));
            if (const Rect& cross = layout_.rows[step].senderCross; !cross.empty())
                addToLifeline(layout_.structure.steps[step].from, draftBox(cross, look_.cross, "shape=umlDestroy;"));
            addStep(group.children, step);
        }
        return group;
    }

private:
    static Id nameOfLifeline(std::size_t participant) { return "lifeline-" + std::to_string(participant + 1); }
    static Id nameOfBar(std::size_t bar) { return "activation-" + std::to_string(bar + 1); }

    void writeLook(StyleText& text, Style style) const
    {
        style.opacity = element_.style->opacity;
        writeAppearance(text.add("html=1;"), style);
        writeCorners(text, style.cornerRadius);
    }

    [[nodiscard]] CellDraft draftBox(const Rect& box, const Style& style, std::string_view keys) const
    {
        CellDraft cell{.geometry = {box.topLeft(), {box.width(), box.height()}}};
        writeLook(cell.style.add(keys), style);
        writeFill(cell.style, style.fill);
        return cell;
    }

    /// Gives the cell a part's text. draw.io would set that in `room`, so an offset takes it to where we do.
    void writeText(CellDraft& cell, std::size_t part, const Rect& room, Color background = {}) const
    {
        PartText text = textOfPart(element_, part);
        text.place.toPage = {};
        Label label = sequence_.labelOfPart(part);
        if (const SequenceStep* step = sequence_.stepAt(part);
            step && !step->hasParticipants() && needsBrackets(label)) {
            label = Label::plain("[").append(label).append("]");
            const double bracket = unwrappedSizeOf(Label::plain("["), text.style).x;
            text.place.box.left -= bracket;
            text.place.box.right += bracket;
        }
        cell.html = htmlOf(label, text.style);
        cell.style.add("spacing=0;verticalAlign=middle;").set("align", nameOf(text.place.align));
        cell.style.set("labelBackgroundColor",
                       text.style.textBackground.visible() ? text.style.textBackground : background);
        if (text.place.wrap)
            writeLabelWidth(cell.style, {.textWidth = text.place.box.width()});
        const LabelPlace theirs = labelPlaceIn(CellStyle({}, cell.style.text(), {}), room, 0);
        cell.geometry.offset = shiftBetween(theirs, text.place, label, text.style);
    }

    /// Its fills are opaque, since draw.io has only one opacity for the two. So where boxes or shades may lie behind
    /// it, only its tab is filled.
    [[nodiscard]] CellDraft draftFrame(std::size_t opening) const
    {
        const SequenceLayout::Row& row = layout_.rows[opening];
        if (sequence_.steps[opening].kind == StepKind::Shade)
            return draftBox(row.box, look_.areaOf(sequence_.steps[opening]), "");
        const Color body = look_.frame.fill.over(paper_);
        Style tab = look_.tab;
        tab.fill = tab.fill.over(body);
        CellDraft cell = draftBox(row.box, tab, "shape=umlFrame;pointerEvents=0;spacing=0;");
        cell.style.set("width", row.badge.width()).set("height", row.badge.height());
        cell.style.set("swimlaneFillColor", hasAreas_ ? Color{} : body);
        cell.html = nameOf(sequence_.steps[opening].kind);
        return cell;
    }

    /// draw.io starts an actor's lifeline at its feet, so its name needs a background.
    [[nodiscard]] CellDraft draftLifeline(std::size_t participant) const
    {
        const SequenceLayout::Lifeline& line = layout_.lifelines[participant];
        const bool isActor = sequence_.participants[participant].isActor;
        Style style = look_.of(sequence_.participants[participant]);
        style.width = look_.call.width; // One stroke serves the head and the line.
        CellDraft cell =
            draftBox(line.shape.united(Point{line.x, line.bottom}), style,
                     "shape=umlLifeline;perimeter=lifelinePerimeter;container=1;collapsible=0;dropTarget=0;"
                     "recursiveResize=0;outlineConnect=0;");
        cell.style.set("size", line.shape.height()).add(isActor ? "participant=umlActor;" : "");
        cell.row = nameOfLifeline(participant);
        writeText(cell, participant, line.shape, isActor ? paper_ : Color{});
        return cell;
    }

    void addStep(std::vector<CellDraft>& cells, std::size_t index)
    {
        const SequenceStep& step = sequence_.steps[index];
        const SequenceLayout::Row& row = layout_.rows[index];
        if (step.isMessage()) {
            cells.push_back(draftMessage(index));
        } else if (step.isEndOfBar()) {
            followBars(index, step.kind == StepKind::Deactivate, step.kind == StepKind::Activate);
        } else if (step.kind == StepKind::Note) {
            cells.push_back(draftBox(row.box, look_.note, "shape=note;"));
            cells.back().style.set("size", look_.foldOfNotes());
            writeText(cells.back(), sequence_.partOfStep(index), row.box);
        }
        if (step.kind == StepKind::Else)
            cells.push_back(draftBox({row.box.left, row.box.top - 4, row.box.right, row.box.top + 4}, look_.section,
                                     "shape=line;"));
        if (!step.hasParticipants() && step.kind != StepKind::End && !step.label.empty()) {
            Style words = look_.section;
            words.stroke = {};
            cells.push_back(draftBox(row.text.box, words, "text;"));
            writeText(cells.back(), sequence_.partOfStep(index), row.text.box);
        }
    }

    void followBars(std::size_t index, bool deactivates, bool activates)
    {
        const SequenceStructure::Step& step = layout_.structure.steps[index];
        if (deactivates && !openBars_[step.from].empty())
            openBars_[step.from].pop_back();
        if (activates)
            openBars_[step.to].push_back(barsStarted_++);
    }

    /// The bar that a message meets on that side of a lifeline, or else the lifeline.
    [[nodiscard]] Id terminalOn(std::size_t participant, bool onRight) const
    {
        const std::vector<std::size_t>& bars = openBars_[participant];
        return bars.empty() ? nameOfLifeline(participant) : nameOfBar(onRight ? bars.back() : bars.front());
    }

    /// Its ends float, and a waypoint gives its height. It thus stays level when a lifeline is moved or made longer.
    CellDraft draftMessage(std::size_t index)
    {
        const SequenceStructure::Step& step = layout_.structure.steps[index];
        const SequenceLayout::Row& row = layout_.rows[index];
        const Polyline points = layout_.pointsOf(index);
        const Point middle = stationAt(points, 0.5).point;
        CellDraft cell{.role = Cell::Role::Edge,
                       .geometry = {.relative = true, .ends = {row.start, row.end}},
                       .terminals = {element_.id, element_.id}};
        cell.geometry.hints = step.from == step.to ? Polyline{points[1], points[2]} : Polyline{middle};

        cell.terminalRows[0] = terminalOn(step.from, step.from <= step.to);
        followBars(index, sequence_.steps[index].deactivates, sequence_.steps[index].activates);
        cell.terminalRows[1] = terminalOn(step.to, step.from >= step.to);
        if (layout_.structure.creates(index)) {
            const SequenceLayout::Lifeline& line = layout_.lifelines[step.to];
            cell.terminalRows[1] = nameOfLifeline(step.to);
            cell.style.set("entryX", step.from < step.to ? 0 : 1).add("entryY=0;entryPerimeter=0;");
            cell.style.set("entryDy", line.shape.height() / 2);
        }

        const Style style = look_.lineOf(sequence_.steps[index]);
        writeLook(cell.style, style);
        writeHeads(cell.style, style);
        writeText(cell, sequence_.partOfStep(index), Rect::around(middle, 0));
        if (!row.badge.empty()) {
            CellDraft& number =
                cell.children.emplace_back(draftBox(row.badge, look_.number, "rounded=1;arcSize=50;spacing=0;"));
            number.html = std::to_string(step.number);
            number.geometry = {{-1, 0}, number.geometry.size, true, row.badge.topLeft() - row.start};
        }
        return cell;
    }

    const Element& element_;
    const SequenceBody& sequence_;
    std::shared_ptr<const SequenceLayout> held_;
    const SequenceLayout& layout_;
    const SequenceLook& look_;
    Color paper_;
    bool hasAreas_;
    std::vector<std::vector<std::size_t>> openBars_; ///< Of each participant, at the step that is being written.
    std::size_t barsStarted_ = 0;
};

} // namespace

CellDraft draftSequence(const Element& sequence, Color paper)
{
    return SequenceDrafter(sequence, paper).draft();
}

} // namespace nearside::drawio
