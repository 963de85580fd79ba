#include "core/formats/tikz/operations.h"

#include "core/formats/tikz/recognising.h"

namespace nearside::tikz {
namespace {

class OperationSpeller {
public:
    /// A `circle` and a `rectangle` run their own way round, which may turn a hole in a fill into none.
    OperationSpeller(const Coordinates& coordinates, bool keepsDirections)
        : coordinates_(coordinates), keepsDirections_(keepsDirections)
    {}

    /// Only a figure that has the path to itself may set the radius of its corners.
    void add(const Path& figure, bool isAlone)
    {
        if (const std::optional<Corners> corners = cornersOf(figure); corners && (isAlone || corners->radius == 0))
            addCorners(*corners);
        else if (!addEllipse(figure))
            addSteps(figure.steps());
    }

    Operations operations;

private:
    void say(std::string word) { operations.words.push_back(std::move(word)); }

    [[nodiscard]] bool isRectangle(const Corners& corners) const
    {
        const Polyline& points = corners.points;
        if (keepsDirections_ || !corners.closed || points.size() != 4)
            return false;
        const auto isAt = [&](int corner, int xOf, int yOf) {
            return points[corner].near({points[xOf].x, points[yOf].y}, 1e-6);
        };
        const auto isNamed = [&](Point point) { return coordinates_.hasNameAt(point); };
        return ((isAt(1, 2, 0) && isAt(3, 0, 2)) || (isAt(1, 0, 2) && isAt(3, 2, 0))) &&
               std::ranges::count_if(points, isNamed) < 2;
    }

    void addCorners(const Corners& corners)
    {
        operations.cornerRadius = corners.radius;
        if (isRectangle(corners)) {
            const Rect box = Rect::bounding(corners.points);
            say(coordinates_.point({box.left, box.bottom}) + " rectangle " + coordinates_.point({box.right, box.top}));
            return;
        }
        constexpr std::size_t mostThatAllStay = 24;
        constexpr double unseen = 0.002; // In centimetres.
        const bool isTrace = corners.radius == 0 && corners.points.size() > mostThatAllStay;
        const Polyline points =
            isTrace ? simplified(corners.points, unseen / coordinates_.centimetres(1)) : corners.points;
        say(coordinates_.point(points.front()) + " -- " + coordinates_.point(points.at(1)));
        for (const Point point : std::span(points).subspan(2))
            say("-- " + coordinates_.point(point));
        if (corners.closed)
            say("-- cycle");
    }

    /// TeX's arithmetic is too coarse for an arc with a vast radius.
    [[nodiscard]] std::optional<FoundArc> usableArc(Point from, std::span<const Path::Step> steps) const
    {
        constexpr double largestRadius = 100; // In centimetres.
        const std::optional<FoundArc> found = arcAlong(from, steps);
        const auto fits = [&](Vector axis) { return coordinates_.centimetres(axis.length()) <= largestRadius; };
        return found && fits(found->arc.xAxis) && fits(found->arc.yAxis) ? found : std::nullopt;
    }

    [[nodiscard]] std::string radiiOf(const FoundArc& found) const
    {
        const auto length = [&](Vector axis) { return number(coordinates_.centimetres(axis.length())); };
        const Arc& arc = found.arc;
        if (found.isCircular())
            return "radius=" + length(arc.xAxis);
        return "x radius=" + length(arc.xAxis) + ", y radius=" + length(arc.yAxis) +
               (found.isLevel() ? "" : ", rotate=" + number(-arc.xAxis.degrees(), 2));
    }

    /// False if the figure is no whole ellipse.
    bool addEllipse(const Path& figure)
    {
        const std::span steps = figure.steps();
        const std::optional<FoundArc> found = usableArc(steps.front().to, steps.subspan(1));
        if (keepsDirections_ || !found || !found->arc.isWhole() || steps.back().verb != Path::Verb::Close)
            return false;
        const auto goesNowhere = [&](const Path::Step& step) {
            return step.verb != Path::Verb::Cubic && step.to.near(steps.front().to, 1e-6);
        };
        if (!std::ranges::all_of(steps.subspan(1 + found->curves), goesNowhere))
            return false;
        say(coordinates_.point(found->arc.centre) + (found->isCircular() ? " circle[" : " ellipse[") + radiiOf(*found) +
            ']');
        return true;
    }

    /// Returns how many of the curves it took.
    std::size_t addCurves(Point from, std::span<const Path::Step> steps)
    {
        if (const std::optional<FoundArc> found = usableArc(from, steps); found && found->isLevel()) {
            const Arc& arc = found->arc;
            say("arc[start angle=" + number(arc.start, 2) + ", end angle=" + number(arc.start + arc.sweep, 2) + ", " +
                radiiOf(*found) + ']');
            return found->curves;
        }
        const Path::Step& curve = steps.front();
        say(".. controls " + coordinates_.unnamed(curve.control1) + " and " + coordinates_.unnamed(curve.control2) +
            " .. " + coordinates_.point(curve.to));
        return 1;
    }

    void addSteps(std::span<const Path::Step> steps)
    {
        say(coordinates_.point(steps.front().to));
        for (std::size_t i = 1; i < steps.size(); ++i) {
            const Point from = steps[i - 1].to;
            if (steps[i].verb == Path::Verb::Cubic)
                i += addCurves(from, steps.subspan(i)) - 1;
            else if (steps[i].verb == Path::Verb::Close)
                say("-- cycle");
            else if (coordinates_.unnamed(from) != coordinates_.unnamed(steps[i].to))
                say("-- " + coordinates_.point(steps[i].to));
        }
    }

    const Coordinates& coordinates_;
    bool keepsDirections_;
};

} // namespace

Operations operationsOf(const Path& path, bool isFilled, const Coordinates& coordinates)
{
    const std::vector<Path> figures = figuresOf(path);
    OperationSpeller speller(coordinates, isFilled && figures.size() > 1);
    for (const Path& figure : figures)
        speller.add(figure, figures.size() == 1);
    return std::move(speller.operations);
}

} // namespace nearside::tikz
