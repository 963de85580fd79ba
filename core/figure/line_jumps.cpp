#include "core/figure/line_jumps.h"

#include "core/figure/line_labels.h"

namespace nearside {
namespace {

/// Draws a figure step by step, and leaps over whatever lies within a radius of a crossing.
class Jumper {
public:
    Jumper(std::span<const Point> crossings, const Style& style)
        : crossings_(crossings), radius_(jumpRadius(style)), drawsArcs_(style.lineJump == LineJump::Arc)
    {}

    Path follow(const Path& figure)
    {
        Point from;
        for (const Path::Step& step : figure.steps()) {
            if (step.verb == Path::Verb::Move)
                path_.moveTo(step.to);
            else if (step.verb == Path::Verb::Cubic)
                addCurve(from, step);
            else
                addSegment({from, step.to});
            from = step.to;
        }
        landAt(from);
        return std::move(path_);
    }

private:
    void addCurve(Point from, const Path::Step& step)
    {
        const Path curve = Path().moveTo(from).cubicTo(step.control1, step.control2, step.to);
        const Rect near = curve.hull().grown(radius_);
        if (std::ranges::none_of(crossings_, [&](Point crossing) { return near.contains(crossing); })) {
            landAt(from);
            path_.cubicTo(step.control1, step.control2, step.to);
            return;
        }
        const Polyline points = curve.flattened().front();
        for (std::size_t i = 1; i < points.size(); ++i)
            addSegment({points[i - 1], points[i]});
    }

    /// The stretches of `segment` that are leapt over, as distances from its start, in order.
    [[nodiscard]] std::vector<std::pair<double, double>> leapsOn(const Line& segment) const
    {
        const Vector direction = segment.vector().unit();
        std::vector<std::pair<double, double>> leaps;
        for (const Point crossing : crossings_) {
            const double along = (crossing - segment.startPoint).dot(direction);
            const double aside = (crossing - segment.startPoint).cross(direction);
            const double half = std::sqrt(std::max(radius_ * radius_ - aside * aside, 0.0));
            if (half > 0 && along + half > 0 && along - half < segment.length())
                leaps.emplace_back(std::max(along - half, 0.0), along + half);
        }
        std::ranges::sort(leaps);
        return leaps;
    }

    void addSegment(const Line& segment)
    {
        const auto at = [&](double distance) { return segment.startPoint + segment.vector().unit() * distance; };
        double done = 0;
        for (const auto& [from, to] : leapsOn(segment)) {
            if (from > done) {
                landAt(at(done));
                path_.lineTo(at(from));
            }
            inTheAir_ = true;
            done = std::max(done, to);
        }
        if (done < segment.length()) {
            landAt(at(done));
            path_.lineTo(segment.endPoint);
        }
    }

    /// Ends the jump that is under way, if one is.
    void landAt(Point point)
    {
        if (!std::exchange(inTheAir_, false))
            return;
        if (!drawsArcs_) {
            path_.moveTo(point);
            return;
        }
        const Point start = path_.currentPoint();
        const Vector ahead = (point - start).unit() * std::min(radius_, start.distanceTo(point) / 2);
        const Vector up = usualSideOf(ahead);
        path_.cubicTo(start + up * quarterCircle, start + up + ahead * (1 - quarterCircle), start + up + ahead);
        if (!path_.currentPoint().near(point + up - ahead, 1e-6))
            path_.lineTo(point + up - ahead);
        path_.cubicTo(point + up - ahead * (1 - quarterCircle), point + up * quarterCircle, point);
    }

    std::span<const Point> crossings_;
    double radius_;
    bool drawsArcs_;
    bool inTheAir_ = false;
    Path path_;
};

} // namespace

Path withJumps(const Path& figure, std::span<const Point> crossings, const Style& style)
{
    return Jumper(crossings, style).follow(figure);
}

} // namespace nearside
