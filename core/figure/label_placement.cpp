#include "core/figure/label_placement.h"

#include "core/figure/kinds/all.h"
#include "core/figure/line_labels.h"
#include "core/text/set_formula.h"
#include "core/text/text_cutting.h"
#include "core/text/text_estimate.h"

namespace nearside {
namespace {

/// `box` less `padding` on every side, but never inside out.
Rect padded(const Rect& box, double padding)
{
    const Vector by{std::min(padding, box.width() / 2), std::min(padding, box.height() / 2)};
    return Rect::between(box.topLeft() + by, box.bottomRight() - by);
}

/// Moves the place out against one side of `frame`.
void placeBeside(LabelPlace& place, const Rect& frame, TextPlace side, double gap)
{
    constexpr double narrowest = 120; // A caption must not wrap at the width of an icon.
    const double width = std::max(frame.width(), narrowest);
    if (side == TextPlace::Above || side == TextPlace::Below) {
        const double left = frame.left + (frame.width() - width) * fractionOf(place.align);
        const double y = side == TextPlace::Above ? frame.top - gap : frame.bottom + gap;
        place.box = {left, y, left + width, y};
        place.verticalAlign = side == TextPlace::Above ? VerticalAlign::Bottom : VerticalAlign::Top;
        // The box has no height, so vertical text has nothing to wrap at.
        place.wrap = place.wrap && place.flow == TextFlow::Across;
    } else {
        const double left = side == TextPlace::Left ? frame.left - gap - width : frame.right + gap;
        place.box = {left, frame.top, left + width, frame.bottom};
        place.align = side == TextPlace::Left ? Align::Right : Align::Left;
    }
}

/// What clipped text may cover: the frame, or as much again on the side where its caption is.
Rect clipFor(const Rect& frame, TextPlace side)
{
    constexpr std::array<Vector, 5> steps{{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}}; // By `TextPlace`.
    const Vector step = steps[static_cast<std::size_t>(side)];
    return frame.moved({step.x * frame.width(), step.y * frame.height()});
}

/// Makes lines wrap at that length, if it is more than 0. The point that the text is aligned to stays.
void wrapAt(LabelPlace& place, double length)
{
    if (length <= 0)
        return;
    Rect& box = place.box;
    const auto resize = [length](double& start, double& end, double fixed) {
        start += (end - start - length) * fixed;
        end = start + length;
    };
    if (place.flow == TextFlow::Across)
        resize(box.left, box.right, fractionOf(place.align));
    else
        resize(box.top, box.bottom, fractionOf(place.verticalAlign));
    place.wrap = true;
}

/// Turns the text about the middle of its box. Text that is nearer upright than level runs along the box's height.
void turnText(LabelPlace& place, double degrees)
{
    if (degrees == 0)
        return;
    const Point centre = place.box.centre();
    if (const Vector along = Vector::atDegrees(degrees); std::abs(along.y) > std::abs(along.x))
        place.box = Transform::rotation(90, centre)(place.box);
    place.toPage = Transform::rotation(degrees, centre).then(place.toPage);
}

/// `place` is one that `placeOfLines` gave.
TextRoom roomIn(const LabelPlace& place)
{
    return {place.box.width(), place.wrap, place.align, place.flow == TextFlow::ColumnsToRight};
}

/// The top left of a block of that size.
Point alignedIn(const LabelPlace& place, Vector size)
{
    const Point fraction{fractionOf(place.align), fractionOf(place.verticalAlign)};
    return place.box.at(fraction) - Vector{size.x * fraction.x, size.y * fraction.y};
}

/// How far accents, italics and scripts may stick out of their lines.
double overhangOf(double fontSize, double lineHeight)
{
    return fontSize * 0.25 + std::max(0.0, fontSize * 1.2 - lineHeight) / 2;
}

} // namespace

LabelPlace placeOf(const Label& label, const Element& element, const Resolved& resolved)
{
    return kinds::visitDrawn(element, resolved, [&](const auto& drawn) { return kinds::placeOf(label, drawn); });
}

LabelPlace placeInFrame(const Label& label, const Style& style, const Frame& frame)
{
    return placeInFrame(label, style, frame, {style, frame.local()});
}

LabelPlace placeInFrame(const Label& label, const Style& style, const Frame& frame, const TextSetting& setting)
{
    const Frame unflipped{frame.x, frame.y, frame.width, frame.height, frame.rotation};
    LabelPlace place{setting.box, Transform::translation(label.offset).then(unflipped.toPage()),
                     style.align, setting.verticalAlign,
                     style.wrap,  setting.flow};
    if (setting.side == TextPlace::Inside) {
        place.box = padded(place.box, style.padding);
        turnText(place, setting.rotation);
    } else {
        placeBeside(place, frame.local(), setting.side, style.padding);
        const Point anchor = place.box.at({fractionOf(place.align), fractionOf(place.verticalAlign)});
        place.toPage = Transform::rotation(setting.rotation, anchor).then(place.toPage);
    }
    wrapAt(place, setting.width);
    if (style.clipText) {
        place.clip = clipFor(frame.local(), setting.side);
        place.toClip = place.toPage.then(unflipped.toPage().inverse());
    }
    return place;
}

LabelPlace placeAlong(const Label& label, const Style& style, std::span<const Point> points)
{
    if (isAtAnEnd(label) && !points.empty())
        return placeAround(SeatedLabel(label, style, points).anchorAt({}), style);
    return placeAround((points.empty() ? Point{} : stationAt(points, label.along).point) + label.offset, style);
}

LabelPlace placeAround(Point anchor, const Style& style)
{
    LabelPlace place{Rect::around(anchor, 0), Transform::rotation(style.textRotation, anchor), style.align,
                     style.verticalAlign};
    place.flow = style.textFlow;
    wrapAt(place, style.textWidth);
    return place;
}

LabelPlace placeOfLines(LabelPlace place)
{
    if (place.flow == TextFlow::Across)
        return place;
    const Transform turn = Transform::rotation(90);
    place.box = turn.inverse()(place.box);
    place.toPage = turn.then(place.toPage);
    place.toClip = turn.then(place.toClip);
    // A line's left end comes to the top, and the top of the block to the right.
    const Align across = std::exchange(place.align, static_cast<Align>(place.verticalAlign));
    place.verticalAlign = static_cast<VerticalAlign>(static_cast<int>(Align::Right) - static_cast<int>(across));
    return place;
}

PlacedText placedTextOf(const Label& label, const Style& style, const LabelPlace& place)
{
    const LabelPlace lines = placeOfLines(place);
    const auto layout = layOutText(label, style, roomIn(lines));
    return {layout, Transform::translation(alignedIn(lines, layout->size) - Point{}).then(lines.toPage), layout->box,
            style.textBackground};
}

std::vector<PlacedText> shownTextsOf(PlacedText block, const LabelPlace& place)
{
    if (!place.clip.empty()) {
        block.layout =
            clippedTo(block.layout, place.clip, block.toPage.then(place.toPage.inverse()).then(place.toClip));
        block.box = block.layout->box;
        if (block.box.empty())
            return {};
    }
    if (place.flow == TextFlow::Across)
        return {block};
    const Columns columns = columnsOf(block.layout);
    block.layout = columns.turned;
    if (columns.upright->lines.empty())
        return {block};
    PlacedText upright = block;
    upright.layout = columns.upright;
    upright.toPage = Transform::rotation(-90).then(block.toPage);
    upright.box = columns.upright->box;
    upright.background = {};
    return {block, upright};
}

Rect PlacedText::bounds() const
{
    Rect painted = plate();
    for (const TextLine& line : layout->lines) {
        for (const TextSpan& span : line.spans) {
            const Point start = line.origin + Vector{span.left, -span.rise};
            const Rect glyphs{start.x, start.y - span.size * 0.95, line.origin.x + span.right, start.y + span.size / 4};
            painted = painted.united(glyphs.grown(span.size / 10));
            if (span.formula)
                painted = painted.united(span.formula->ink.moved(formulaOffsetOf(span, line)));
        }
    }
    for (const TextBand& band : layout->highlights)
        painted = painted.united(band.box);
    return toPage(painted);
}

Rect likelyBoxOf(const Label& label, const Style& style, const LabelPlace& place)
{
    const LabelPlace lines = placeOfLines(place);
    const double room = lines.wrap ? lines.box.width() : std::numeric_limits<double>::infinity();
    const Vector size{std::min(likelyWidth(label, style), room), likelyHeight(label, style, room)};
    const Point corner = alignedIn(lines, size);
    return lines.toPage(Rect::between(corner, corner + size));
}

Rect textReachOf(const Label& label, const Style& style, const LabelPlace& place)
{
    const LabelPlace lines = placeOfLines(place);
    const Vector size = textSizeAtMost(label, style, roomIn(lines));
    const Point corner = alignedIn(lines, size);
    Rect block = Rect::between(corner, corner + size);
    // A long word spills out on whichever side its own paragraph's alignment says.
    if (lines.wrap && std::ranges::any_of(label.runs, [](const TextRun& run) { return run.format.align.has_value(); }))
        block = {lines.box.right - size.x, block.top, lines.box.left + size.x, block.bottom};
    const double fontSize = largestFontSize(label, style);
    // In vertical text, punctuation is shifted and may leave its line's box.
    const double punctuation = place.flow == TextFlow::Across ? 0 : fontSize * 0.6;
    return lines.toPage(block.grown(2 + punctuation + overhangOf(fontSize, fontSize * style.lineSpacing)));
}

} // namespace nearside
