#include "core/render/clipping.h"

#include <numeric>

namespace nearside {
namespace {

/// One pass of Sutherland and Hodgman's method. It keeps the side of `edge` that the sign of `inward` points to.
Polyline cutAt(const Polyline& polygon, double Point::* axis, double edge, double inward)
{
    Polyline result;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Line side{polygon[i], polygon[(i + 1) % polygon.size()]};
        const double from = (side.startPoint.*axis - edge) * inward;
        const double to = (side.endPoint.*axis - edge) * inward;
        if (from >= 0)
            result.push_back(side.startPoint);
        if ((from < 0) != (to < 0))
            result.push_back(side.pointAt(from / (from - to)));
    }
    return result;
}

void addStretch(Path& path, const Line& segment, double from, double to)
{
    const Point start = segment.pointAt(from);
    if (path.empty() || path.currentPoint() != start)
        path.moveTo(start);
    path.lineTo(segment.pointAt(to));
}

/// Adds the dashes within `span` of a segment that starts `passed` along its figure.
void addDashes(Path& path, const Line& segment, std::array<double, 2> span, double passed,
               std::span<const double> dashes)
{
    const double period = std::reduce(dashes.begin(), dashes.end());
    const double length = segment.length();
    const double first = span[0] * length;
    // Counted from the first visible point, where a dash is not lost in the rounding of a long line.
    const double visible = (span[1] - span[0]) * length;
    double at = -std::fmod(passed + first, period);
    for (std::size_t i = 0; at < visible; i = (i + 2) % dashes.size()) {
        if (const double end = at + dashes[i]; end > 0)
            addStretch(path, segment, at > 0 ? span[0] + at / length : span[0],
                       end < visible ? span[0] + end / length : span[1]);
        at += dashes[i] + dashes[i + 1];
    }
}

Rect hullOfSteps(Point start, std::span<const Path::Step> steps)
{
    Rect hull = Rect::around(start, 0);
    for (const Path::Step& step : steps) {
        hull = hull.united(step.to);
        if (step.verb == Path::Verb::Cubic)
            hull = hull.united(step.control1).united(step.control2);
    }
    return hull;
}

/// For each closed figure, a piece that goes round the corner where it closes.
void addClosingCorners(std::vector<Path>& pieces, std::span<const Path::Step> steps, const Rect& view)
{
    std::size_t start = 0;
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (steps[i].verb == Path::Verb::Move)
            start = i;
        if (steps[i].verb != Path::Verb::Close || !view.contains(steps[i].to) || steps[i - 1].to == steps[i].to)
            continue;
        Path& piece = pieces.emplace_back();
        piece.moveTo(steps[i - 1].to).lineTo(steps[i].to);
        if (const Path::Step& next = steps[start + 1]; next.verb == Path::Verb::Cubic)
            piece.cubicTo(next.control1, next.control2, next.to);
        else
            piece.lineTo(next.to);
    }
}

} // namespace

Path fillWithin(const Path& path, const Rect& view)
{
    Path result;
    for (Polyline polygon : path.flattened()) {
        polygon = cutAt(cutAt(polygon, &Point::x, view.left, 1), &Point::x, view.right, -1);
        polygon = cutAt(cutAt(polygon, &Point::y, view.top, 1), &Point::y, view.bottom, -1);
        result.append(Path::through(polygon, true));
    }
    return result;
}

Path strokeWithin(const Path& path, const Rect& view, std::span<const double> dashes)
{
    const bool isClosed = !path.empty() && path.steps().back().verb == Path::Verb::Close;
    Path result;
    for (Polyline figure : path.flattened()) {
        if (dashes.empty() && isClosed && figure.size() > 2 && figure.front() == figure.back()) {
            // It is opened in the middle of a side, so that it keeps the join where it closes.
            figure.front() = Line{figure[0], figure[1]}.pointAt(0.5);
            figure.push_back(figure.front());
        }
        double passed = 0;
        for (std::size_t i = 1; i < figure.size(); ++i) {
            const Line segment{figure[i - 1], figure[i]};
            const auto span = segment.spanIn(view);
            if (span && dashes.empty())
                addStretch(result, segment, (*span)[0], (*span)[1]);
            else if (span && segment.length() > 0)
                addDashes(result, segment, *span, passed, dashes);
            passed += segment.length();
        }
    }
    return result;
}

std::vector<Path> piecesWithin(const Path& path, const Rect& view, const Stroking& stroking)
{
    constexpr std::size_t stepsInPiece = 32;
    const std::size_t overlap = stroking.isRound() ? 0 : 1;
    const std::span<const Path::Step> steps = path.steps();
    std::vector<Path> pieces;
    if (!stroking.isRound())
        addClosingCorners(pieces, steps, view);
    for (std::size_t first = 1; first < steps.size(); first += stepsInPiece) {
        const auto stretch = steps.subspan(first, std::min(stepsInPiece + overlap, steps.size() - first));
        if (!hullOfSteps(steps[first - 1].to, stretch).intersects(view))
            continue;
        Path& piece = pieces.emplace_back();
        piece.moveTo(steps[first - 1].to);
        for (const Path::Step& step : stretch) {
            if (step.verb == Path::Verb::Move)
                piece.moveTo(step.to);
            else if (step.verb == Path::Verb::Cubic)
                piece.cubicTo(step.control1, step.control2, step.to);
            else
                piece.lineTo(step.to);
        }
    }
    return pieces;
}

} // namespace nearside
