#include "core/plane/carrying.h"

#include "core/base/number.h"
#include "core/plane/evaluation.h"
#include "core/plane/values.h"

namespace nearside::plane {
namespace {

constexpr double sameFactor = 1e-9;

bool isBare(const Term& term)
{
    return term.form == Term::Form::Number;
}

/// A point on a circle is placed by its angle with the x axis.
bool knowsWhichWayIsUp(const Term& term)
{
    return term.calls("Point") || (term.calls("Angle") && term.arguments.size() == 1) ||
           (term.calls("Segment") && std::ranges::any_of(term.arguments, isBare));
}

bool mayTellLeftFromRight(const Term& term)
{
    constexpr std::array neverDo{"Segment",      "Ray",           "Line",     "Vector", "Polyline",       "Vertex",
                                 "Side",         "Circle",        "Incircle", "Center", "Midpoint",       "Divide",
                                 "ClosestPoint", "Centroid",      "Reflect",  "Dilate", "TriangleCenter", "Translate",
                                 "Region",       "InteriorAngle", "Distance", "Length", "Radius",         "Perimeter",
                                 "Area",         "Ticks",         "Arrows",   "Text",   "IntersectOther"};
    const bool isArithmetic =
        term.calls("°") || term.arguments.empty() || std::ranges::count(operations(), term.word, &Operation::name) > 0;
    if (term.form != Term::Form::Call || isArithmetic)
        return false;
    if (term.calls("Intersect"))
        return term.arguments.size() > 2;
    if (term.calls("Polygon")) // It may be regular.
        return term.arguments.size() == 3 && isBare(term.arguments.back());
    return std::ranges::count(neverDo, term.word) == 0;
}

/// Those that are written out: a radius, or the sides of a triangle.
void scaleLengths(Term& term, double factor)
{
    const bool takesLengths = term.calls("Circle") || term.calls("Ellipse") || term.calls("Segment") ||
                              term.calls("CornerBySides") || term.calls("CornerBySideAndAngle");
    for (Term& argument : term.arguments) {
        const bool isAngle = term.calls("CornerBySideAndAngle") && &argument != &term.arguments.back();
        if (takesLengths && isBare(argument) && !isAngle)
            argument.number = roundToDecimals(argument.number * factor, 12);
        scaleLengths(argument, factor);
    }
}

/// An origin, or with it the two points that lie one unit along the axes.
Term systemOf(const Transform& placed)
{
    const auto termAt = [&](Point own) {
        const Point point = placed(own);
        return Term::of(Point{0 + roundToDecimals(point.x, 12), 0 + roundToDecimals(point.y, 12)});
    };
    if ((placed.xAxis - Vector{1, 0}).length() + (placed.yAxis - Vector{0, 1}).length() < sameFactor)
        return termAt({});
    return Term::call("Polygon", {termAt({}), termAt({1, 0}), termAt({0, 1})});
}

/// Nothing for axes, or for any other system that is not written out.
std::optional<Transform> ownPlacementOf(const Term& definition)
{
    if (!definition.calls("in"))
        return Transform{};
    const Term& system = definition.arguments.back();
    const auto isPair = [](const Term& term) { return term.asPair().has_value(); };
    const bool isTriangle =
        system.calls("Polygon") && system.arguments.size() == 3 && std::ranges::all_of(system.arguments, isPair);
    return isPair(system) || isTriangle ? std::optional(placementOf(evaluate(system, {}))) : std::nullopt;
}

} // namespace

Term carriedAlong(Term definition, Sort sort, const Transform& by)
{
    const std::optional<Transform> before = ownPlacementOf(definition);
    if (!before) { // It moves when its axes do, and those may be written out.
        if (Term& system = definition.arguments.back(); system.core().calls("Axes"))
            system = carriedAlong(system, Sort::Axes, by);
        return definition;
    }
    const double factor = by.xAxis.length();
    const bool turns = (by.xAxis / factor - Vector{1, 0}).length() > sameFactor;
    const bool mirrors = by.determinant() < 0;
    const bool follows =
        isCircular({{}, by.xAxis, by.yAxis}) && factor > 0 && !(sort == Sort::Axes && (turns || mirrors));
    Transform after = follows ? before->then(by) : *before;
    after.offset = by(Point{} + before->offset) - Point{};

    Term system = systemOf(after);
    Term core = std::move(definition.core());
    const bool isSensitive = (turns && core.contains(knowsWhichWayIsUp)) ||
                             (mirrors && (core.contains(knowsWhichWayIsUp) || core.contains(mayTellLeftFromRight)));
    const bool needsSystem =
        needsOrigin(core, sort) || (!system.asPair() && (!before->onlyMoves() || (follows && isSensitive)));
    if (!needsSystem && follows && before->onlyMoves() && std::abs(factor - 1) > sameFactor)
        scaleLengths(core, factor);
    return needsSystem && system.asPair() != Point{} ? Term::call("in", {std::move(core), std::move(system)}) : core;
}

} // namespace nearside::plane
