#include "core/render/surface.h"

#include "core/base/progress.h"
#include "core/render/black_and_white.h"
#include "core/text/set_formula.h"

namespace nearside {
namespace {

Detail detailFor(const Element& element, double smallestText)
{
    const auto legible = [&](const Label& label) { return largestFontSize(label, *element.style) >= smallestText; };
    const bool withText =
        element.style->fontSize >= smallestText || std::ranges::any_of(element.extras->labels, legible);
    return withText ? Detail::WithText : Detail::WithoutText;
}

void drawLabel(Surface& surface, const PlacedText& text, const Tint& tint);

void drawFormula(Surface& surface, const SetFormula& formula, const Transform& toPage, const Tint& tint)
{
    for (const tex::Mark& mark : formula.marks)
        if (const Color color = tint(mark.color.value_or(black)); color.visible())
            surface.drawMark(*mark.outline, mark.place.then(toPage), color);
    if (formula.words)
        drawLabel(surface, {formula.words, toPage, formula.box}, tint);
}

void drawLabel(Surface& surface, const PlacedText& text, const Tint& tint)
{
    const auto fill = [&](const Rect& rect, Color color) {
        surface.drawPath(Path::rectangle(rect).transformed(text.toPage), tint(color), {});
    };
    if (text.background.visible())
        fill(text.plate(), text.background);
    for (const TextBand& highlight : text.layout->highlights)
        fill(highlight.box, highlight.color);
    surface.drawText(text, tint);
    for (const TextLine& line : text.layout->lines)
        for (const TextSpan& span : line.spans)
            if (span.formula)
                drawFormula(surface, *span.formula,
                            Transform::translation(formulaOffsetOf(span, line)).then(text.toPage), tint);
    for (const TextBand& rule : text.layout->rules)
        fill(rule.box, rule.color);
}

/// Quicker than the paths' exact bounds.
Rect hullOf(std::span<const PaintedPath> paths)
{
    Rect hull;
    for (const PaintedPath& painted : paths)
        hull = hull.united(painted.path.hull().grown(painted.stroking.reach(painted.width)));
    return hull;
}

Rect hullOf(const Figure& figure)
{
    Rect hull = hullOf(figure.paths).united(figure.picture ? figure.picture->frame.bounds() : Rect{});
    for (const PlacedText& text : figure.texts) {
        double overhang = 0; // Some scripts have glyphs far taller than their lines.
        for (const TextLine& line : text.layout->lines)
            for (const TextSpan& span : line.spans)
                overhang = std::max(overhang, span.size);
        hull = hull.united(text.bounds().grown(overhang));
    }
    return hull;
}

/// How many times paint is laid on, each of which could cover another.
std::size_t coatsOf(std::span<const PaintedPath> paths)
{
    return std::ranges::count_if(paths, &Color::visible, &PaintedPath::fill) +
           std::ranges::count_if(paths, &Color::visible, &PaintedPath::stroke);
}

std::size_t coatsOf(const Figure& figure)
{
    std::size_t coats = coatsOf(figure.paths) + (figure.picture ? 1 : 0);
    for (const PlacedText& text : figure.texts)
        coats += 1 + (text.background.visible() ? 1 : 0) + text.layout->highlights.size() + text.layout->rules.size();
    return coats;
}

/// Draws the first path, whose stroke is translucent, together with those after it that paint in that colour alone, as
/// its arrowheads do. The colour is then even where they meet. Returns how many it drew.
std::size_t drawInOneTone(Surface& surface, std::span<const PaintedPath> paths, const Tint& tint)
{
    const PaintedPath& first = paths.front();
    const Color tone = first.stroke;
    const auto fits = [tone](Color color) { return !color.visible() || color == tone; };
    const auto differs = [&](const PaintedPath& painted) { return !fits(painted.fill) || !fits(painted.stroke); };
    paths = {paths.begin(), std::find_if(paths.begin() + 1, paths.end(), differs)};
    if (paths.size() == 1 && first.fill != tone) {
        surface.drawPath(first.path, tint(first.fill), {tint(tone), first.width, first.stroking});
        return 1;
    }
    if (!fits(first.fill))
        surface.drawPath(first.path, tint(first.fill), {});
    const auto opaque = [&](Color color) { return color == tone ? opaqueOf(tint(tone)) : Color{}; };
    surface.drawGroup(hullOf(paths), tint(tone).alpha / 255.0, [&](Surface& group) {
        for (const PaintedPath& painted : paths)
            group.drawPath(painted.path, opaque(painted.fill),
                           {opaque(painted.stroke), painted.width, painted.stroking});
    });
    return paths.size();
}

void drawParts(Surface& surface, const Figure& figure, const Tint& tint)
{
    if (figure.picture)
        surface.drawPicture(*figure.picture, tint.opacity);
    for (std::span<const PaintedPath> rest = figure.paths; !rest.empty();) {
        const PaintedPath& painted = rest.front();
        std::size_t drawn = 1;
        if (isTranslucent(painted.stroke))
            drawn = drawInOneTone(surface, rest, tint);
        else
            surface.drawPath(painted.path, tint(painted.fill), {tint(painted.stroke), painted.width, painted.stroking});
        rest = rest.subspan(drawn);
    }
    for (const PlacedText& text : figure.texts)
        drawLabel(surface, text, tint);
}

bool isMadeAlready(Slot slot, const DrawOptions& options)
{
    return options.figures && options.figures->contains(slot);
}

bool needsNoFigure(const Element& element, const DrawOptions& options)
{
    const Style& style = *element.style;
    return isBareSegment(element) && (!shapesItsCorners(style) || style.width <= options.widestWithoutCaps);
}

void drawInColor(Surface& surface, const Scene& scene, Slot slot, const DrawOptions& options)
{
    const Element& element = scene[slot];
    const Style& style = *element.style;
    const Tint tint{style.opacity, options.dark};
    if (isMadeAlready(slot, options)) {
        drawFigure(surface, options.figures->at(slot), options.dark);
    } else if (needsNoFigure(element, options)) {
        surface.drawSegment(element.as<LineBody>()->ends,
                            {tint(style.stroke), style.width, {style.dash, style.dashPattern}});
    } else if (const Detail detail = detailFor(element, options.smallestText);
               detail == Detail::WithText || !surface.drawQuickly(scene, slot, tint)) {
        drawFigure(surface, scene.figure(slot, detail, options.wanted), options.dark);
    }
}

void drawInBlackAndWhite(Surface& surface, const Scene& scene, Slot slot, const DrawOptions& options,
                         BlackAndWhite& look)
{
    const Element& element = scene[slot];
    const bool isBare = !isMadeAlready(slot, options) && needsNoFigure(element, options);
    if (std::optional<Pen> pen = isBare ? look.penOfSegment(slot) : std::nullopt) {
        pen->color = Tint{.dark = options.dark}(pen->color);
        surface.drawSegment(element.as<LineBody>()->ends, *pen);
        return;
    }
    // Colours that were chosen for other paper would not make the right greys.
    const bool mayBeSpeck = detailFor(element, options.smallestText) == Detail::WithoutText &&
                            blendsInto(white, scene.page().header.background);
    if (!mayBeSpeck || !surface.drawQuickly(scene, slot, {element.style->opacity, options.dark, true}))
        drawFigure(surface, look.figureOf(slot), options.dark);
}

} // namespace

Color Tint::operator()(Color color) const
{
    if (grey) {
        const auto level = static_cast<std::uint8_t>(std::lround(color.luma()));
        color = {level, level, level, color.alpha};
    }
    if (dark)
        color = onDark(color);
    return opacity < 1 ? color.faded(opacity) : color;
}

Color onDark(Color color)
{
    if (!color.visible())
        return color;
    // Shifting all three channels alike keeps the hue. White then becomes a dark grey, and black a light one.
    constexpr int darkest = 28;
    constexpr int lightest = 240;
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    const int shift = 255 - least - most;
    const auto turn = [&](int channel) {
        return static_cast<std::uint8_t>(darkest + (channel + shift) * (lightest - darkest) / 255);
    };
    return {turn(color.red), turn(color.green), turn(color.blue), color.alpha};
}

void drawFigure(Surface& surface, const Figure& figure, bool dark)
{
    if (figure.opacity == 0)
        return;
    if (figure.opacity < 1 && coatsOf(figure) > 1)
        surface.drawGroup(hullOf(figure), figure.opacity, [&](Surface& group) { drawParts(group, figure, {1, dark}); });
    else
        drawParts(surface, figure, {figure.opacity, dark});
}

Figure figureInColor(const Scene& scene, Slot slot, const DrawOptions& options)
{
    if (options.figures && options.figures->contains(slot))
        return options.figures->at(slot);
    return scene.figure(slot, detailFor(scene[slot], options.smallestText), options.wanted);
}

void drawElements(Surface& surface, const Scene& scene, std::span<const Slot> elements, const DrawOptions& options)
{
    std::optional<BlackAndWhite> look;
    drawBatch(surface, scene, elements, options, look);
}

void drawBatch(Surface& surface, const Scene& scene, std::span<const Slot> elements, const DrawOptions& options,
               std::optional<BlackAndWhite>& look)
{
    if (!look && scene.page().header.blackAndWhite)
        look.emplace(scene, options);
    const auto total = static_cast<double>(elements.size());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        reportProgress(static_cast<double>(i) / total);
        // Neighbours on the page lie far apart in memory.
        if (constexpr std::size_t ahead = 4; i + ahead < elements.size()) {
            __builtin_prefetch(&scene[elements[i + ahead]].body);
            __builtin_prefetch(&scene[elements[i + ahead]].style);
        }
        if (look)
            drawInBlackAndWhite(surface, scene, elements[i], options, *look);
        else
            drawInColor(surface, scene, elements[i], options);
    }
}

} // namespace nearside
