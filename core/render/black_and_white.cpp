#include "core/render/black_and_white.h"

#include "core/pictures/grey_picture.h"
#include "core/render/hatch_patterns.h"
#include "core/render/qt_values.h"

#include <QPainterPathStroker>

#include <numeric>

namespace nearside {
namespace {

constexpr double outlineWidth = 0.7;
/// How far beyond an element the gap that its words make in hatching may reach.
constexpr double gapMargin = 8;

/// What ink of that colour becomes on that ground.
Coat inkOn(const Ground& ground, Color color)
{
    if (!ground.color.visible())
        return isLightInk(color) ? Coat::White : Coat::Black;
    // It was there to erase, and must go on looking like what it lies on.
    if (blendsInto(ground.color, color))
        return hidesWhatIsBehind(color) ? ground.coat : Coat::None;
    const bool erases = blendsInto(white, color) && ground.color.luma() > 200;
    return erases || ground.coat == Coat::Black ? Coat::White : Coat::Black;
}

/// A pale line, as of a grid, becomes a thin one. One that is lost on the paper was drawn on something dark.
double widthInBlack(double width, Color color, const Ground& paper)
{
    const double contrast = blendsInto(paper.color, color) ? 1 : contrastOn(paper.color, color);
    constexpr double thinnest = 0.3;
    return std::max(std::min(width, thinnest), width * std::min(1.0, 2 * contrast));
}

/// What is painted for that coat, beneath any hatching.
Color flatColorOf(Coat coat, Color color)
{
    if (coat == Coat::Black)
        return black;
    return coat != Coat::None && hidesWhatIsBehind(color) ? white : Color{};
}

std::vector<Polyline> areaOfStroke(const PaintedPath& painted)
{
    const QPainterPathStroker stroker(solidPen(Qt::black, painted.width, painted.stroking));
    std::vector<Polyline> area;
    for (const QPolygonF& polygon : stroker.createStroke(toQt(painted.path)).toSubpathPolygons()) {
        Polyline& figure = area.emplace_back();
        for (const QPointF& point : polygon)
            figure.push_back({point.x(), point.y()});
    }
    return area;
}

} // namespace

BlackAndWhite::BlackAndWhite(const Scene& scene, const DrawOptions& options)
    : scene_(scene), options_(options), grounds_(scene, options)
{}

Figure BlackAndWhite::figureOf(Slot slot)
{
    grounds_.forgetIfFull();
    if (constexpr std::size_t most = 10'000; texts_.size() > most)
        texts_.clear();
    const CoatedFigure& coated = grounds_.figureOf(slot);
    Figure figure;
    if (const auto& placed = coated.figure.picture) {
        figure.picture = {inGrey(placed->picture), placed->frame};
        figure.opacity = coated.figure.opacity;
    }
    for (std::size_t index = 0; index < coated.paths.size(); ++index)
        addPath(figure, coated.paths[index], {slot, index});
    if (!coated.figure.texts.empty()) {
        const InkedTexts& inked = textsOf(slot);
        figure.paths.insert(figure.paths.end(), inked.plates.begin(), inked.plates.end());
        figure.texts = inked.texts;
    }
    return figure;
}

std::optional<Pen> BlackAndWhite::penOfSegment(Slot slot)
{
    grounds_.forgetIfFull();
    const Style& style = *scene_[slot].style;
    const Color color = style.stroke.faded(style.opacity);
    const Ground paper = grounds_.paper();
    if (style.width >= broadStrokeWidth || inkOn(paper, color) != Coat::Black ||
        inkOn(grounds_.at(scene_[slot].as<LineBody>()->ends.startPoint, {slot}), color) != Coat::Black)
        return std::nullopt;
    return Pen{black, widthInBlack(style.width, color, paper), {style.dash, style.dashPattern}};
}

void BlackAndWhite::addPath(Figure& figure, const CoatedPath& coated, Grounds::Depth depth)
{
    const PaintedPath& own = coated.painted;
    const Coat fill = coated.fill == Coat::Ink ? inkAlong(own.path, 0, own.fill, depth) : coated.fill;
    const Coat stroke =
        coated.stroke == Coat::Ink ? inkAlong(own.path, own.width / 2 + 0.5, own.stroke, depth) : coated.stroke;

    PaintedPath flat{own.path, flatColorOf(fill, own.fill), flatColorOf(stroke, own.stroke), own.width, own.stroking};
    const bool getsOutline =
        coated.needsOutline && stroke != Coat::Black && inkAlong(own.path, 0, own.fill, depth) == Coat::Black;
    if (stroke == Coat::Black && own.width < broadStrokeWidth)
        flat.width = widthInBlack(own.width, own.stroke, grounds_.paper());
    else if (getsOutline && own.width < broadStrokeWidth) // White between sectors would erase a neighbour's outline.
        flat.stroke = {};
    if (flat.fill.visible() || flat.stroke.visible())
        figure.paths.push_back(std::move(flat));
    const auto hatch = [&](const std::vector<Polyline>& area, Color color) {
        if (PaintedPath marks = hatching(area, color, depth.slot); !marks.path.empty())
            figure.paths.push_back(std::move(marks));
    };
    if (fill == Coat::Hatched)
        hatch(own.path.flattened(), own.fill);
    if (stroke == Coat::Hatched)
        hatch(areaOfStroke(own), own.stroke);
    if (getsOutline)
        figure.paths.push_back({.path = own.path, .stroke = black, .width = outlineWidth});
}

PaintedPath BlackAndWhite::hatching(std::span<const Polyline> area, Color color, Slot slot)
{
    const HatchPattern pattern = HatchPattern::of(color).scaled(options_.hatchScale);
    if (pattern.spacing < options_.finestHatching) {
        PaintedPath blur{.fill = black.faded(pattern.density())};
        for (const Polyline& figure : area)
            blur.path.append(Path::through(figure, true));
        return blur;
    }
    Rect bounds;
    for (const Polyline& figure : area)
        bounds = bounds.united(Rect::bounding(figure));
    bounds = (options_.wanted.empty() ? bounds : bounds.intersected(options_.wanted)).grown(gapMargin);
    return pattern.over(area, gapsIn(bounds, color, slot), options_.wanted);
}

/// Where the element's hatching for that colour gives way to words. In a crowd, or under a heap of words that nobody
/// could read anyway, only its own count: a pile of shapes would otherwise take time by the square of their number.
std::vector<Polyline> BlackAndWhite::gapsIn(const Rect& bounds, Color color, Slot slot)
{
    constexpr std::size_t crowd = 2000;
    constexpr std::size_t fewGaps = 32;
    constexpr double deepestHeap = 2;
    std::vector<Polyline> gaps;
    double depth = 0; // How many times over they cover `bounds`.
    const auto addGapsOf = [&](Slot other) {
        if (scene_[other].labelCount() == 0 && !hasOwnText(scene_[other]))
            return;
        for (const TextGap& gap : textsOf(other).gaps) {
            if (!gap.bounds.intersects(bounds))
                continue;
            gaps.push_back(gap.outline);
            const Rect part = gap.bounds.intersected(bounds);
            depth += part.width() / bounds.width() * part.height() / bounds.height();
        }
    };
    addGapsOf(slot);
    const std::size_t own = gaps.size();
    for (const Slot other : scene_.unsortedIfFew(bounds, crowd)) {
        if (other != slot && (!hidesWhatIsBehind(color) || scene_.page().isBehind(slot, other)))
            addGapsOf(other);
        if (gaps.size() > own + fewGaps && depth > deepestHeap) {
            gaps.resize(own);
            break;
        }
    }
    return gaps;
}

/// Ink is other than it would be on bare paper only if all of the path, and `aside` from it either way, agrees.
Coat BlackAndWhite::inkAlong(const Path& path, double aside, Color color, Grounds::Depth depth)
{
    const Coat usual = inkOn(grounds_.paper(), color);
    const Coat first = inkOn(grounds_.at(path.steps().front().to, depth), color);
    if (first == usual)
        return usual;
    const std::vector<Polyline> figures = path.flattened();
    for (const Polyline& figure : figures | std::views::take(4)) {
        for (const double fraction : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            const Station station = stationAt(figure, fraction);
            for (const double side : {-aside, aside})
                if (inkOn(grounds_.at(station.point + station.direction.perpendicular() * side, depth), color) != first)
                    return usual;
        }
    }
    return first;
}

const InkedTexts& BlackAndWhite::textsOf(Slot slot)
{
    if (const auto known = texts_.find(slot); known != texts_.end())
        return known->second;
    return texts_[slot] = inkedTextsOf(slot, grounds_);
}

std::vector<Rect> areasRestyledBy(const Scene& scene, std::span<const Rect> changed)
{
    constexpr std::size_t few = 256;
    if (changed.size() > few)
        return {scene.reach()};
    std::vector<Rect> areas;
    for (const Rect& area : changed) {
        Rect all = area.grown(gapMargin);
        for (const Slot slot : scene.unsortedIfFew(area, few))
            all = all.united(scene.reach(slot));
        areas.push_back(all);
    }
    return areas;
}

double hatchScaleFor(const Scene& scene, std::span<const Slot> elements)
{
    constexpr double mostLines = 300'000;
    constexpr double mostLinesOfOne = 2000;
    constexpr double usualSpacing = 5;
    constexpr double largestScale = 1024;
    std::vector<double> counts;
    for (const Slot slot : elements) {
        const Element& element = scene[slot];
        const Rect reach = scene.reach(slot);
        if (!reach.empty() && !isOpenStroke(element) && !blendsInto(white, element.style->fill))
            counts.push_back((reach.width() + reach.height()) / usualSpacing);
    }
    // However many shapes there are, each keeps enough lines to show its pattern.
    constexpr double fewLines = 40;
    const auto linesAt = [&](double scale) {
        return std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus{}, [&](double count) {
            return std::clamp(count / scale - fewLines, 0.0, mostLinesOfOne);
        });
    };
    double scale = 1;
    while (scale < largestScale && linesAt(scale) > mostLines)
        scale *= 2;
    return scale;
}

} // namespace nearside
