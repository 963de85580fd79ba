#pragma once

#include "core/base/overloaded.h"
#include "core/plane/values.h"

#include <functional>

// The table of commands. A rule is a plain function, and the types of its parameters say which sorts it takes.
namespace nearside::plane {

/// The sorts that an argument may have.
struct Parameter {
    Sorts exactly;
    Sorts atNeed; ///< These stand in for those if no rule takes them as they are, as a segment does for its length.
};

struct Rule {
    std::string_view command;
    std::string_view usage; ///< Names its arguments. Empty for a rule that is not offered.
    std::vector<Parameter> parameters;
    bool takesMore = false;    ///< The last parameter may be repeated.
    std::optional<Sort> gives; ///< With none, it gives an image of its first argument.
    /// Every argument exists. It need not check that its result is finite.
    std::function<Value(Sort, std::span<const Value>)> apply;
};

using Rules = std::vector<Rule>;

/// Where several rules take the same arguments, the first is used.
[[nodiscard]] Rules arithmeticRules();
[[nodiscard]] Rules pointRules();
[[nodiscard]] Rules lineRules();
[[nodiscard]] Rules conicRules();
[[nodiscard]] Rules imageRules();
[[nodiscard]] Rules measureRules();
[[nodiscard]] Rules graphRules();

/// Any value that holds `Data` and has one of those sorts.
template <class Data, Sort... sorts>
struct Only : Data {};
using Straight = Only<Line, Sort::Segment, Sort::Ray, Sort::Line, Sort::Vector>;
using Stretch = Only<Line, Sort::Segment, Sort::Vector>;
using Angle = Only<Amount, Sort::Angle>;

/// Any value that a point can lie on.
struct AnyPath : Value {};

/// A function whose formula is true in the present coordinates.
struct Graph : Curve {
    [[nodiscard]] static Graph of(const Value& functionLineOrNumber);
    /// The same, with no value outside its range.
    [[nodiscard]] Formula whereDefined() const;
};

/// All the arguments from here on, of which there is one at least.
template <class Each>
struct Several : std::vector<Each> {};

/// For each type that a rule may take: its `parameter`, and how to get it `from` the arguments that are left.
template <class Type>
struct Taking;

template <class Data, Sort... sorts>
struct Taking<Only<Data, sorts...>> {
    static constexpr Parameter parameter{{sorts...}};
    static Only<Data, sorts...> from(std::span<const Value> rest) { return {*rest[0].as<Data>()}; }
};
/// A function stands in for a line, and is one as long as it is of the first degree.
template <>
struct Taking<Straight> {
    static constexpr Parameter parameter{straights, {Sort::Function}};
    static Straight from(std::span<const Value> rest)
    {
        const auto* graph = rest[0].as<Curve>();
        if (!graph)
            return {*rest[0].as<Line>()};
        return {graph->y.isLinear() ? Line{graph->at(0), graph->at(1)} : Line{{NAN, NAN}, {NAN, NAN}}};
    }
};
template <>
struct Taking<Arc> : Taking<Only<Arc, Sort::Circle, Sort::Ellipse, Sort::Arc, Sort::Sector>> {};
template <>
struct Taking<Contour> : Taking<Only<Contour, Sort::Polygon>> {};
template <>
struct Taking<Curve> : Taking<Only<Curve, Sort::Function, Sort::Curve>> {};
template <>
struct Taking<Words> : Taking<Only<Words, Sort::Text>> {};
template <>
struct Taking<Axes> : Taking<Only<Axes, Sort::Axes>> {};

template <>
struct Taking<double> {
    static constexpr Parameter parameter{numbers,
                                         {Sort::Segment, Sort::Arc, Sort::Sector, Sort::Polygon, Sort::Region}};
    static double from(std::span<const Value> rest) { return amountOf(rest[0])->value; }
};
template <>
struct Taking<Point> {
    static constexpr Parameter parameter{{Sort::Point}, {Sort::Vector}};
    static Point from(std::span<const Value> rest)
    {
        return rest[0].as<Point>() ? *rest[0].as<Point>() : Point{} + rest[0].as<Line>()->vector();
    }
};
template <>
struct Taking<Vector> {
    static constexpr Parameter parameter{{Sort::Vector}, {Sort::Point}};
    static Vector from(std::span<const Value> rest) { return Taking<Point>::from(rest) - Point{}; }
};
template <>
struct Taking<Graph> {
    static constexpr Parameter parameter{{Sort::Function},
                                         numbers | Sorts{Sort::Line} | Taking<double>::parameter.atNeed};
    static Graph from(std::span<const Value> rest) { return Graph::of(rest[0]); }
};
template <>
struct Taking<AnyPath> {
    static constexpr Parameter parameter{paths};
    static AnyPath from(std::span<const Value> rest) { return {rest[0]}; }
};
template <>
struct Taking<Value> {
    static constexpr Parameter parameter{
        numbers | paths | Sorts{Sort::Point, Sort::Region, Sort::Text, Sort::Ticks, Sort::Arrows, Sort::Brace}};
    static const Value& from(std::span<const Value> rest) { return rest[0]; }
};
template <class Each>
struct Taking<Several<Each>> : Taking<Each> {
    static constexpr bool repeats = true;
    static Several<Each> from(std::span<const Value> rest)
    {
        Several<Each> all;
        for (; !rest.empty(); rest = rest.subspan(1))
            all.push_back(Taking<Each>::from(rest));
        return all;
    }
};

/// What a rule returns, as a value of the sort that it gives.
template <class Result>
Value valueFrom(Sort sort, Result result)
{
    if constexpr (std::is_same_v<Result, Value>)
        return result;
    else if constexpr (requires { result.has_value(); })
        return result ? valueFrom(sort, std::move(*result)) : Value{sort};
    else if constexpr (std::is_same_v<Result, double>)
        return {sort, Amount{result}};
    else if constexpr (std::is_same_v<Result, Vector>)
        return {sort, Line{{}, Point{} + result}};
    else if constexpr (std::is_same_v<Result, Formula>)
        return {sort, Curve{.y = std::move(result)}};
    else
        return {sort, std::move(result)};
}

template <class Function, class Signature = decltype(std::function(std::declval<Function>()))>
struct RuleOf;

template <class Function, class Result, class... Types>
struct RuleOf<Function, std::function<Result(Types...)>> {
    static Rule make(std::string_view command, std::string_view usage, std::optional<Sort> gives, Function function)
    {
        const auto apply = [function](Sort sort, std::span<const Value> values) {
            return valueFrom(sort, call(function, values, std::index_sequence_for<Types...>{}));
        };
        constexpr bool takesMore = (requires { Taking<std::decay_t<Types>>::repeats; } || ...);
        return {command, usage, {Taking<std::decay_t<Types>>::parameter...}, takesMore, gives, apply};
    }

    template <std::size_t... indices>
    static Result call(const Function& function, [[maybe_unused]] std::span<const Value> values,
                       std::index_sequence<indices...>)
    {
        return function(Taking<std::decay_t<Types>>::from(values.subspan(indices))...);
    }
};

/// `rule("Midpoint", "A, B", Sort::Point, [](Point a, Point b) { return Line{a, b}.pointAt(0.5); })`
template <class Function>
Rule rule(std::string_view command, std::string_view usage, std::optional<Sort> gives, Function function)
{
    return RuleOf<Function>::make(command, usage, gives, std::move(function));
}

/// The one of `answers` that has the number `n`, counting from 1.
template <class Answers>
std::optional<typename Answers::value_type> answerNumbered(const Answers& answers, double n)
{
    const double index = std::round(n) - 1;
    if (index >= 0 && index < static_cast<double>(answers.size()))
        return answers[static_cast<std::size_t>(index)];
    return std::nullopt;
}

} // namespace nearside::plane
