#include "core/figure/sequence_look.h"

#include "core/figure/arrowheads.h"

namespace nearside {
namespace {

constexpr Color notePaper = Color::rgb(0xfef9c3);
constexpr Color noteEdge = Color::rgb(0xca8a04);

bool isLightColor(Color color)
{
    return color.luma() > 150;
}

Style withSmallerFont(Style style, double factor)
{
    style.fontSize = std::max(style.fontSize * factor, rangeOf(&Style::fontSize).least);
    return style;
}

/// Only what a sequence offers to edit, so that a pasted style cannot turn its text or put heads on its lifelines.
Style plainStyleFrom(const Style& style)
{
    return {.stroke = style.stroke,
            .width = style.width,
            .fill = {},
            .font = style.font,
            .fontSize = style.fontSize,
            .lineSpacing = style.lineSpacing,
            .textColor = style.textColor,
            .textBackground = style.textBackground,
            .bold = style.bold,
            .italic = style.italic,
            .breakWords = true};
}

/// A colour so dark that the text on it could not be read is drawn as a tint.
Style filledBehindText(Style area, Color fill, Color text)
{
    if (fill.visible())
        area.fill = fill.over(white).luma() < 128 && !isLightColor(text) ? fill.faded(0.18) : fill;
    return area;
}

} // namespace

SequenceLook::SequenceLook(const Style& style)
{
    head = plainStyleFrom(style);
    Style line = head;
    // Boxes can do without an outline, but messages cannot.
    line.stroke = style.stroke.visible() ? style.stroke : Style{}.stroke;
    line.width = style.width > 0 ? style.width * 0.75 : 1;
    // Light text was chosen for dark boxes, and would be lost on the page.
    if (isLightColor(style.textColor) && !isLightColor(line.stroke))
        line.textColor = line.stroke;
    em = std::max(style.fontSize, headSize(line));

    head.fill = style.fill;
    head.dash = style.dash;
    head.dashPattern = style.dashPattern;
    head.bold = true;
    head.cornerRadius = style.cornerRadius > 0 ? style.cornerRadius : 0.4 * em;
    actor = line;
    actor.fill = style.fill;
    actor.width = std::max(style.width, line.width);
    actor.bold = true;
    cross = actor;

    call = line;
    call.cornerRadius = 0.35 * em;
    reply = async = call;
    call.endArrow = Arrowhead::Block;
    reply.endArrow = async.endArrow = Arrowhead::Open;
    reply.dash = Dash::Dashed;
    number = withSmallerFont(line, 0.72);
    number.fill = line.stroke;
    number.textColor = isLightColor(line.stroke) ? Style{}.textColor : white;
    number.stroke = number.textBackground = {};
    number.bold = true;

    Style thin = line;
    thin.width = line.width * 2 / 3;
    activation = thin;
    activation.fill = style.fill.visible() ? style.fill : white;
    lifeline = thin;
    lifeline.stroke = line.stroke.mixed(white, 0.45);
    lifeline.dashPattern = {5, 4};
    lifeline.lineCap = LineCap::Flat;

    note = withSmallerFont(thin, 0.93);
    note.fill = notePaper;
    note.stroke = noteEdge;
    note.textColor = isLightColor(style.textColor) ? Style{}.textColor : style.textColor;

    frame = thin;
    frame.stroke = line.stroke.mixed(white, 0.3);
    frame.fill = line.stroke.faded(0.035);
    tab = withSmallerFont(frame, 0.86);
    tab.fill = line.stroke.faded(0.13);
    tab.textBackground = {};
    tab.bold = true;
    section = withSmallerFont(frame, 0.93);
    section.fill = {};
    section.dashPattern = {7, 4};
    section.lineCap = LineCap::Flat;
    section.align = Align::Left;
    section.italic = true;

    // It has no outline, which would run through the words of messages that leave it.
    box = line;
    box.stroke = {};
    box.fill = line.stroke.faded(0.07);
    box.cornerRadius = 0.5 * em;
    box.bold = true;
}

const Style& SequenceLook::of(StepKind kind) const
{
    const std::array styles{&call, &reply, &async, &note}; // By `StepKind`.
    const auto index = static_cast<std::size_t>(kind);
    return index < styles.size() ? *styles[index] : section;
}

Style SequenceLook::lineOf(const SequenceStep& message) const
{
    Style style = of(message.kind);
    switch (message.head) {
    case MessageHead::Usual: break;
    case MessageHead::None: style.endArrow = Arrowhead::None; break;
    case MessageHead::Open: style.endArrow = Arrowhead::Open; break;
    case MessageHead::Cross: style.endArrow = Arrowhead::Cross; break;
    case MessageHead::Both: style.startArrow = style.endArrow; break;
    }
    return style;
}

Style SequenceLook::areaOf(const SequenceStep& shade) const
{
    return filledBehindText(box, shade.fill, call.textColor);
}

Style SequenceLook::areaOf(const ParticipantBox& own) const
{
    return filledBehindText(box, own.fill, call.textColor);
}

bool needsBrackets(const Label& condition)
{
    return !condition.empty() && (condition.runs.front().format.math || !condition.runs.front().text.starts_with('['));
}

} // namespace nearside
