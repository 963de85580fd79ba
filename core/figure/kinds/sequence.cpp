#include "core/figure/kinds/sequence.h"

#include "core/figure/arrowheads.h"
#include "core/figure/sequence_layout.h"
#include "core/text/text_layout.h"

namespace nearside::kinds {
namespace {

PartText textOfPart(const SequenceBody& sequence, const SequenceLayout& layout, std::size_t part)
{
    if (sequence.boxAt(part)) {
        const SequenceLayout::Text& title = layout.boxes[part - sequence.partOfBox(0)].text;
        return {{title.box, sequence.frame.toPage(), Align::Center, VerticalAlign::Middle, title.wraps},
                layout.look.box};
    }
    const std::size_t count = sequence.participants.size();
    const SequenceLayout::Text& text = part < count ? layout.lifelines[part].text : layout.rows[part - count].text;
    const Style& style =
        part < count ? layout.look.of(sequence.participants[part]) : layout.look.of(sequence.steps[part - count].kind);
    const bool isBesideLoop = part >= count && sequence.steps[part - count].isMessage() &&
                              sequence.steps[part - count].from == sequence.steps[part - count].to;
    return {{text.box, sequence.frame.toPage(), isBesideLoop ? Align::Left : style.align, VerticalAlign::Middle,
             text.wraps},
            style};
}

/// Draws what is wanted of a sequence, from the back: boxes, frames, lifelines, bars, heads, and then the steps.
class SequencePainter {
public:
    SequencePainter(const Drawn<SequenceBody>& sequence, Detail detail)
        : body_(sequence.body), held_(layoutOfSequence(sequence.element)), layout_(*held_), look_(layout_.look),
          toPage_(body_.frame.toPage()), withText_(detail == Detail::WithText)
    {
        const Rect wanted =
            sequence.wanted.empty() ? Rect::between({}, Point{} + layout_.size) : toPage_.inverse()(sequence.wanted);
        shown_ = wanted.grown(layout_.overhang + look_.em);
    }

    Figure figure()
    {
        for (std::size_t box = 0; box < layout_.boxes.size(); ++box)
            if (layout_.boxes[box].box.intersects(shown_))
                addBox(box);
        for (const std::size_t opening : layout_.frames)
            if (layout_.rows[opening].box.intersects(shown_))
                addFrame(opening);
        for (const SequenceLayout::Lifeline& line : layout_.lifelines)
            if (const Line whole{{line.x, line.head().bottom}, {line.x, line.bottom}};
                Rect::bounding(whole.points()).intersects(shown_))
                add(Path::through(whole.points()), look_.lifeline);
        for (const Rect& bar : layout_.bars)
            if (bar.intersects(shown_))
                add(Path::rectangle(bar), look_.activation);
        for (std::size_t participant = 0; participant < layout_.lifelines.size(); ++participant)
            if (layout_.lifelines[participant].head().intersects(shown_))
                addHead(participant);
        if (!layout_.rows.empty())
            for (std::size_t step = layout_.rowAt(shown_.top), last = layout_.rowAt(shown_.bottom); step <= last;
                 ++step)
                addStep(step);
        return std::move(figure_);
    }

private:
    using Row = SequenceLayout::Row;

    void add(const Path& path, const Style& style)
    {
        figure_.paths.push_back(strokedAs(style, path.transformed(toPage_), style.fill));
    }

    void addLabel(std::size_t part)
    {
        if (const Label& label = body_.labelOfPart(part); withText_ && !label.empty()) {
            const PartText text = textOfPart(body_, layout_, part);
            figure_.texts.emplace_back(placedTextOf(label, text.style, text.place)).label = part;
        }
    }

    /// Text that is no label.
    void addWord(std::string_view word, const Style& style, const Rect& box, Align align = Align::Center)
    {
        if (withText_)
            figure_.texts.push_back(placedTextOf(Label::plain(word), style, {box, toPage_, align}));
    }

    void addArea(const Rect& box, const Style& style)
    {
        add(Path::rectangle(box, std::min({style.cornerRadius, box.width() / 2, box.height() / 2})), style);
    }

    void addBox(std::size_t box)
    {
        addArea(layout_.boxes[box].box, look_.areaOf(body_.boxes[box]));
        addLabel(body_.partOfBox(box));
    }

    void addFrame(std::size_t opening)
    {
        const SequenceStep& step = body_.steps[opening];
        if (step.kind == StepKind::Shade)
            addArea(layout_.rows[opening].box, look_.areaOf(step));
        else
            add(Path::rectangle(layout_.rows[opening].box), look_.frame);
    }

    void addHead(std::size_t participant)
    {
        const Rect& box = layout_.lifelines[participant].shape;
        if (body_.participants[participant].isActor) {
            const double radius = box.height() / 7;
            const Point neck{box.centre().x, box.top + 2 * radius};
            const Point hips = box.at({0.5, 0.68});
            Path limbs;
            limbs.moveTo(neck).lineTo(hips).moveTo(box.at({0, 0.42})).lineTo(box.at({1, 0.42}));
            limbs.moveTo(box.at({0.08, 1})).lineTo(hips).lineTo(box.at({0.92, 1}));
            figure_.paths.push_back(strokedAs(look_.actor, limbs.transformed(toPage_)));
            add(Path::ellipse(Rect::around(neck - Vector{0, radius}, radius)), look_.actor);
        } else {
            addArea(box, look_.head);
        }
        addLabel(participant);
    }

    void addStep(std::size_t index)
    {
        const SequenceStep& step = body_.steps[index];
        const Row& row = layout_.rows[index];
        if (!step.canHaveText() || row.box.empty())
            return;
        if (step.isMessage())
            addMessage(index);
        else if (step.kind == StepKind::Note)
            addNote(row.box);
        else if (step.opensFrame())
            addTab(row.badge, nameOf(step.kind));
        else
            add(Path::through(std::array{row.box.topLeft(), row.box.bottomRight()}), look_.section);
        addLabel(body_.partOfStep(index));
        if (withText_ && !step.hasParticipants() && needsBrackets(step.label))
            addBrackets(PlacedText(figure_.texts.back()));
    }

    void addMessage(std::size_t index)
    {
        const Row& row = layout_.rows[index];
        const Style style = look_.lineOf(body_.steps[index]);
        const Path line = Path::rounded(layout_.pointsOf(index), style.cornerRadius).transformed(toPage_);
        std::ranges::move(strokeWithHeads(line, style), std::back_inserter(figure_.paths));
        if (!row.badge.empty()) {
            add(Path::rectangle(row.badge, row.badge.height() / 2), look_.number);
            addWord(std::to_string(layout_.structure.steps[index].number), look_.number, row.badge);
        }
        for (const Rect& cross : {row.cross, row.senderCross}) {
            if (cross.empty())
                continue;
            const std::array corners = cross.corners();
            add(Path().moveTo(corners[0]).lineTo(corners[2]).moveTo(corners[1]).lineTo(corners[3]), look_.cross);
        }
    }

    void addNote(const Rect& box)
    {
        const double fold = look_.foldOfNotes();
        const std::array<Point, 3> crease{
            {{box.right - fold, box.top}, {box.right - fold, box.top + fold}, {box.right, box.top + fold}}};
        add(Path::through(std::array{box.topLeft(), crease[0], crease[2], box.bottomRight(), box.at({0, 1})}, true),
            look_.note);
        figure_.paths.push_back(strokedAs(look_.note, Path::through(crease).transformed(toPage_)));
    }

    void addTab(const Rect& box, std::string_view word)
    {
        const double cut = 0.5 * look_.em;
        add(Path::through(std::array{box.topLeft(), box.at({1, 0}), Point{box.right, box.bottom - cut},
                                     Point{box.right - cut, box.bottom}, box.at({0, 1})},
                          true),
            look_.tab);
        addWord(word, look_.tab, {box.left, box.top, box.right - cut / 3, box.bottom});
    }

    /// Before its first line, and after its last.
    void addBrackets(const PlacedText& condition)
    {
        const std::vector<TextLine>& lines = condition.layout->lines;
        if (lines.empty())
            return;
        const Transform toFrame = condition.toPage.then(toPage_.inverse());
        const auto beside = [&](const TextLine& line, double along) {
            return Rect::around(toFrame(line.origin + Vector{along, -middleAboveBaseline * look_.section.fontSize}), 0);
        };
        addWord("[", look_.section, beside(lines.front(), 0), Align::Right);
        addWord("]", look_.section, beside(lines.back(), lines.back().width), Align::Left);
    }

    const SequenceBody& body_;
    std::shared_ptr<const SequenceLayout> held_;
    const SequenceLayout& layout_;
    const SequenceLook& look_;
    Transform toPage_;
    bool withText_;
    Rect shown_;
    Figure figure_;
};

/// What stands for a step. For a frame that is its top alone, since the rest belongs to the steps within it.
Rect boxOfStep(const SequenceBody& sequence, const SequenceLayout& layout, std::size_t step)
{
    const SequenceLayout::Row& row = layout.rows[step];
    if (sequence.steps[step].kind == StepKind::End)
        return row.box;
    Rect box = row.box;
    if (sequence.steps[step].opensFrame())
        box.bottom = box.top;
    else if (sequence.steps[step].isMessage())
        box.bottom += 0.45 * layout.look.em; // For its head.
    return box.united(row.text.box).united(row.badge);
}

/// What stands for a box.
Rect titleBandOf(const SequenceLayout::Box& box)
{
    return {box.box.left, box.box.top, box.box.right, box.text.box.bottom + box.text.box.top - box.box.top};
}

} // namespace

Figure figureOf(const Drawn<SequenceBody>& sequence, Detail detail)
{
    return SequencePainter(sequence, detail).figure();
}

Rect reachOf(const Drawn<SequenceBody>& sequence)
{
    const auto layout = layoutOfSequence(sequence.element);
    return sequence.body.frame.toPage()(Rect::between({}, Point{} + layout->size))
        .grown(layout->overhang + layout->look.em);
}

Path outlineOf(const Drawn<SequenceBody>& sequence)
{
    return Path::rectangle(sequence.body.frame.box());
}

std::vector<Point> portsOf(const Drawn<SequenceBody>& /*sequence*/)
{
    return middlesOfSides();
}

Traits traitsOf(const Drawn<SequenceBody>& /*sequence*/)
{
    return Trait::Stroke | Trait::Fill | Trait::Font | Trait::Steps;
}

Vector sizeOf(const Drawn<SequenceBody>& sequence)
{
    return layoutOfSequence(sequence.element)->size;
}

PartText textOfPart(const Drawn<SequenceBody>& sequence, std::size_t part)
{
    return textOfPart(sequence.body, *layoutOfSequence(sequence.element), part);
}

Rect boxOfPart(const Drawn<SequenceBody>& sequence, std::size_t part)
{
    const auto layout = layoutOfSequence(sequence.element);
    if (sequence.body.boxAt(part))
        return titleBandOf(layout->boxes[part - sequence.body.partOfBox(0)]);
    const std::size_t count = layout->lifelines.size();
    return part < count ? layout->lifelines[part].head() : boxOfStep(sequence.body, *layout, part - count);
}

std::optional<std::size_t> partAt(const Drawn<SequenceBody>& sequence, Point point, double reach)
{
    const auto layout = layoutOfSequence(sequence.element);
    for (std::size_t participant = 0; participant < layout->lifelines.size(); ++participant)
        if (layout->lifelines[participant].head().contains(point))
            return participant;
    for (std::size_t box = 0; box < layout->boxes.size(); ++box)
        if (titleBandOf(layout->boxes[box]).contains(point))
            return sequence.body.partOfBox(box);
    if (layout->rows.empty())
        return std::nullopt;
    for (const double y : {point.y, point.y - reach, point.y + reach})
        if (const std::size_t step = layout->rowAt(y);
            boxOfStep(sequence.body, *layout, step).grown(reach).contains(point))
            return sequence.body.partOfStep(step);
    for (const std::size_t opening : layout->frames)
        if (const Rect& box = layout->rows[opening].box;
            box.grown(reach).contains(point) && !box.grown(-reach).contains(point))
            return sequence.body.partOfStep(opening);
    return std::nullopt;
}

} // namespace nearside::kinds
