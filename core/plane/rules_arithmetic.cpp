#include "core/base/number.h"
#include "core/plane/rule.h"

#include <utility>

namespace nearside::plane {
namespace {

Words wordsOf(const Value& value)
{
    if (const auto* words = value.as<Words>())
        return {words->pieces};
    if (value.sort == Sort::Point || value.sort == Sort::Vector) {
        const Point point = Taking<Point>::from({&value, 1});
        return {{{"(", point.x}, {", ", point.y}, {")"}}};
    }
    const std::optional<Amount> amount = amountOf(value);
    return {{{"", amount ? amount->value : NAN, value.sort == Sort::Angle}}};
}

Words joined(Words first, const Words& second)
{
    first.pieces.insert(first.pieces.end(), second.pieces.begin(), second.pieces.end());
    first.place.reset();
    return first;
}

/// As one formula, unless it has dollar signs of its own.
Words asFormula(const Words& words)
{
    const auto hasDollar = [](const Words::Piece& piece) { return piece.text.find('$') != std::string::npos; };
    const Words signs{{{"$$"}}};
    return std::ranges::any_of(words.pieces, hasDollar) ? words : joined(joined(signs, words), signs);
}

/// The TeX of the simplest fraction that is the number but for rounding, or else just the number.
Words fractionText(double number)
{
    constexpr double largest = 1e4;
    const double size = std::abs(number);
    Vector before{0, 1}; // Each is a numerator and a denominator of its continued fraction.
    Vector last{1, 0};
    for (double rest = size; last.y < largest && size < 1e9; rest = 1 / (rest - std::floor(rest))) {
        before = std::exchange(last, last * std::floor(rest) + before);
        if (std::abs(last.x / last.y - size) < 1e-12 * std::max(size, 1.0)) {
            if (last.y > 1 && last.y <= largest)
                return {{{number < 0 ? "-\\frac{" : "\\frac{", last.x}, {"}{", last.y}, {"}"}}};
            break;
        }
    }
    return {{{"", number}}};
}

Rules textRules()
{
    return {
        rule("+", "", Sort::Text, [](const Words& a, const Value& b) { return joined(a, wordsOf(b)); }),
        rule("+", "", Sort::Text, [](const Value& a, const Words& b) { return joined(wordsOf(a), b); }),
        rule("Text", "\"words\"", Sort::Text, wordsOf),
        rule("Text", "\"words\", point", Sort::Text,
             [](const Value& value, Point at) { return Words{wordsOf(value).pieces, at}; }),
        // GeoGebra's two flags say whether to put in values, and whether it is LaTeX.
        rule("Text", "", Sort::Text, [](const Value& value, double) { return wordsOf(value); }),
        rule("Text", "", Sort::Text,
             [](const Value& value, Point at, const Several<double>& flags) {
                 const bool isLatex = flags.size() > 1 && flags[1] != 0;
                 return Words{(isLatex ? asFormula(wordsOf(value)) : wordsOf(value)).pieces, at};
             }),
        rule("FractionText", "number", Sort::Text, fractionText),
    };
}

/// These come before the rules for any numbers, so that a sum of angles is an angle.
Rules angleRules()
{
    return {
        rule("°", "", Sort::Angle, toRadians),
        rule("°", "", Sort::Function,
             [](const Graph& f) { return Formula("*", f.whereDefined(), Formula(toRadians(1))); }),
        rule("+", "", Sort::Angle, [](Angle a, double b) { return a.value + b; }),
        rule("+", "", Sort::Angle, [](double a, Angle b) { return a + b.value; }),
        rule("-", "", Sort::Angle, [](Angle a, double b) { return a.value - b; }),
        rule("-", "", Sort::Angle, [](double a, Angle b) { return a - b.value; }),
        rule("-", "", Sort::Angle, [](Angle a) { return 0 - a.value; }),
        rule("*", "", Sort::Number, [](Angle a, Angle b) { return a.value * b.value; }),
        rule("*", "", Sort::Angle, [](Angle a, double b) { return a.value * b; }),
        rule("*", "", Sort::Angle, [](double a, Angle b) { return a * b.value; }),
        rule("/", "", Sort::Number, [](Angle a, Angle b) { return a.value / b.value; }),
        rule("/", "", Sort::Angle, [](Angle a, double b) { return a.value / b; }),
    };
}

/// A point that is added or scaled stands for the vector from the origin to it.
Rules vectorRules()
{
    constexpr Point origin;
    return {
        rule(",", "", Sort::Point, [](double x, double y) { return Point{x, y}; }),
        rule("PolarPoint", "distance, angle", Sort::Point,
             [](double r, double angle) { return Point{} + Vector::atDegrees(toDegrees(angle)) * r; }),
        rule("x", "point", Sort::Number, [](Point point) { return point.x; }),
        rule("y", "point", Sort::Number, [](Point point) { return point.y; }),
        rule("+", "", Sort::Point, [](Point a, Vector b) { return a + b; }),
        rule("+", "", Sort::Point, [](Vector a, Point b) { return b + a; }),
        rule("+", "", Sort::Point, [=](Point a, Point b) { return a + (b - origin); }),
        rule("+", "", Sort::Vector, [](Vector a, Vector b) { return a + b; }),
        rule("-", "", Sort::Point, [](Point a, Vector b) { return a - b; }),
        rule("-", "", Sort::Point, [=](Point a, Point b) { return origin + (a - b); }),
        rule("-", "", Sort::Vector, [](Vector a, Vector b) { return a - b; }),
        rule("-", "", Sort::Point, [=](Point a) { return origin + (origin - a); }),
        rule("-", "", Sort::Vector, [](Vector a) { return Vector{} - a; }),
        rule("*", "", Sort::Point, [=](double k, Point a) { return origin + (a - origin) * k; }),
        rule("*", "", Sort::Point, [=](Point a, double k) { return origin + (a - origin) * k; }),
        rule("*", "", Sort::Vector, [](double k, Vector a) { return a * k; }),
        rule("*", "", Sort::Vector, [](Vector a, double k) { return a * k; }),
        rule("*", "", Sort::Number, [](Vector a, Vector b) { return a.dot(b); }),
        rule("/", "", Sort::Point, [=](Point a, double k) { return origin + (a - origin) / k; }),
        rule("/", "", Sort::Vector, [](Vector a, double k) { return a / k; }),
        rule("abs", "", Sort::Number, [](Vector a) { return a.length(); }),
        rule("UnitVector", "line", Sort::Vector, [](Straight line) { return line.vector() / line.length(); }),
    };
}

/// Each operation works on numbers, and on functions to give a function.
void addOperation(Rules& rules, const Operation& operation)
{
    const std::string_view name = operation.name;
    const bool isOffered = name.size() > 1 && !name.starts_with("If");
    const auto apply = operation.apply;
    if (operation.arity == 1) {
        rules.push_back(rule(name, isOffered ? "x" : "", Sort::Number, [=](double a) { return apply(a, 0); }));
        rules.push_back(
            rule(name, "", Sort::Function, [=](const Graph& f) { return Formula(name, f.whereDefined()); }));
    } else {
        rules.push_back(rule(name, isOffered ? "a, b" : "", Sort::Number, apply));
        rules.push_back(rule(name, "", Sort::Function, [=](const Graph& f, const Graph& g) {
            return Formula(name, f.whereDefined(), g.whereDefined());
        }));
    }
}

} // namespace

Rules arithmeticRules()
{
    Rules rules{
        rule("π", "", Sort::Number, [] { return std::numbers::pi; }),
        rule("ℯ", "", Sort::Number, [] { return std::numbers::e; }),
        rule("∞", "", Sort::Number, [] { return std::numeric_limits<double>::infinity(); }),
        rule("true", "", Sort::Number, [] { return 1.0; }),
        rule("false", "", Sort::Number, [] { return 0.0; }),
    };
    std::ranges::move(angleRules(), std::back_inserter(rules));
    for (const Operation& operation : operations())
        addOperation(rules, operation);
    std::ranges::move(vectorRules(), std::back_inserter(rules));
    std::ranges::move(textRules(), std::back_inserter(rules));
    return rules;
}

} // namespace nearside::plane
