#include "core/render/coats.h"

#include "core/figure/solid_figure.h"
#include "core/figure/table_layout.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// Why a path is filled.
enum class FillUse : std::uint8_t {
    Area,  ///< Its colour tells it from others.
    Face,  ///< The same, but what bounds it is drawn already, and may be dashed.
    Panel, ///< It is what words are written on, as in a sequence.
    Plate, ///< The same, but it needs no edge, and may be black.
    Mark,  ///< It is a dot or an arrowhead.
};

FillUse useOfFill(const Element& element, Color fill)
{
    const Style& style = *element.style;
    if (const auto* construction = element.as<ConstructionBody>()) {
        // A line or two across the wedge of an angle would read as a mark of equal angles.
        if (construction->sort == plane::Sort::Angle && !construction->slider)
            return FillUse::Plate;
        if (!plane::areas.has(construction->sort))
            return FillUse::Mark;
        if (construction->hatched)
            return FillUse::Plate;
        return construction->sort == plane::Sort::Region ? FillUse::Face : FillUse::Area;
    }
    if (const auto* table = element.as<TableBody>()) {
        if (fill != style.fill && fill != usualStyleOfCell(*table, style, {}).fill)
            return FillUse::Area;
        return style.stroke.visible() ? FillUse::Plate : FillUse::Panel;
    }
    if (element.kind() == Kind::Sequence)
        return fill == (style.stroke.visible() ? style.stroke : Style{}.stroke) ? FillUse::Mark : FillUse::Panel;
    if (element.kind() == Kind::Solid)
        return FillUse::Face;
    return element.kind() == Kind::Dimension || isOpenStroke(element) ? FillUse::Mark : FillUse::Area;
}

bool isNearlyBlack(Color color)
{
    const auto [least, most] = std::minmax({color.red, color.green, color.blue});
    return hidesWhatIsBehind(color) && most < 96 && most - least < 40;
}

bool isPaleOn(Color paper, Color color)
{
    return contrastOn(paper, color) < 0.5;
}

bool isBlankOn(Color paper, Color color)
{
    return blendsInto(paper, color) || blendsInto(white, color);
}

/// True for a dot or a thin bar, which has no room for hatching.
bool isTooSmallToHatch(const Path& area)
{
    constexpr double smallestSwatch = 10;
    constexpr double thickestBar = 4;
    if (const Rect hull = area.hull(); std::max(hull.width(), hull.height()) < smallestSwatch - 0.01)
        return true;
    // A bar is thinnest across its longest side.
    Vector longest;
    for (std::size_t i = 1; i < area.steps().size(); ++i)
        if (const Vector side = area.steps()[i].to - area.steps()[i - 1].to; side.length() > longest.length())
            longest = side;
    return area.transformed(Transform::rotation(-longest.degrees())).hull().height() <= thickestBar + 0.01;
}

Coat coatOfFill(const PaintedPath& painted, FillUse use, Color paper)
{
    const Color fill = painted.fill;
    const Coat blank = hidesWhatIsBehind(fill) ? Coat::White : Coat::None;
    const bool isHollow = painted.stroke.visible() && painted.width > 0 && fill != painted.stroke &&
                          (isPaleOn(paper, fill) || isBlankOn(paper, fill));
    if (!fill.visible() || painted.path.empty())
        return Coat::None;
    if (use == FillUse::Mark)
        return isHollow ? blank : Coat::Ink;
    if (isBlankOn(paper, fill) || use == FillUse::Panel)
        return blank;
    if (isNearlyBlack(fill))
        return Coat::Black;
    if (use == FillUse::Plate)
        return blank;
    return use == FillUse::Area && !isHollow && isTooSmallToHatch(painted.path) ? Coat::Ink : Coat::Hatched;
}

Coat coatOfStroke(const PaintedPath& painted, Color paper)
{
    const Color stroke = painted.stroke;
    if (!stroke.visible() || painted.width <= 0 || painted.path.empty())
        return Coat::None;
    // In black, a highlighter pen would blot out what it marks.
    const bool highlights = painted.width >= broadStrokeWidth && !painted.stroking.isDashed() &&
                            !isBlankOn(paper, stroke) && (!hidesWhatIsBehind(stroke) || isPaleOn(paper, stroke));
    return highlights ? Coat::Hatched : Coat::Ink;
}

std::vector<PaintedPath> textbookPathsOf(SolidBody solid, Style style)
{
    if (solid.look == SolidLook::Colored) {
        // Hidden edges would be lost in the hatching of a full colour.
        std::vector<PaintedPath> paths = paintedPathsOf(solid, style);
        for (PaintedPath& painted : paths)
            if (hidesWhatIsBehind(painted.fill))
                painted.fill = painted.fill.mixed(white, 0.8);
        return paths;
    }
    // Shades only tell how the light falls.
    solid.look = SolidLook::Lines;
    if (!style.fill.visible())
        style.fill = white;
    return paintedPathsOf(solid, style);
}

} // namespace

double contrastOn(Color ground, Color color)
{
    const Color seen = color.over(ground);
    return std::max({std::abs(seen.red - ground.red), std::abs(seen.green - ground.green),
                     std::abs(seen.blue - ground.blue)}) /
           255.0;
}

std::vector<CoatedPath> coatedPathsOf(const Element& element, const Figure& figure, Color paper)
{
    std::vector<CoatedPath> coated;
    const auto add = [&](PaintedPath painted, FillUse use) {
        painted.fill = painted.fill.faded(figure.opacity);
        painted.stroke = painted.stroke.faded(figure.opacity);
        const Coat fill = coatOfFill(painted, use, paper);
        const Coat stroke = coatOfStroke(painted, paper);
        const bool needsOutline = (use == FillUse::Area || use == FillUse::Panel) && fill != Coat::Black &&
                                  fill != Coat::Ink && !painted.path.empty() && !isBlankOn(paper, painted.fill);
        coated.push_back({std::move(painted), fill, stroke, needsOutline});
    };
    const auto* solid = element.as<SolidBody>();
    const bool hasFaces = solid && solid->look != SolidLook::Lines && !figure.paths.empty();
    for (PaintedPath& painted : hasFaces ? textbookPathsOf(*solid, *element.style) : std::vector(figure.paths)) {
        const FillUse use = painted.fill.visible() ? useOfFill(element, painted.fill) : FillUse::Plate;
        add(std::move(painted), use);
    }
    for (const PlacedText& text : figure.texts) {
        if (text.background.visible())
            add({Path::rectangle(text.plate()).transformed(text.toPage), text.background}, FillUse::Plate);
        for (const TextBand& highlight : text.layout->highlights)
            add({Path::rectangle(highlight.box).transformed(text.toPage), highlight.color},
                isNearlyBlack(highlight.color) ? FillUse::Plate : FillUse::Panel);
    }
    return coated;
}

} // namespace nearside
