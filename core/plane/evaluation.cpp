#include "core/plane/evaluation.h"

#include "core/base/utf8.h"
#include "core/plane/rule.h"

#include <unordered_map>
#include <utility>

namespace nearside::plane {
namespace {

/// Other names for commands: those in GeoGebra's files, and those of other countries' textbooks.
constexpr auto aliases = std::to_array<std::array<std::string_view, 2>>({
    {"OrthogonalLine", "PerpendicularLine"},
    {"LineBisector", "PerpendicularBisector"},
    {"AngularBisector", "AngleBisector"},
    {"Mirror", "Reflect"},
    {"CircleArc", "CircularArc"},
    {"CircleSector", "CircularSector"},
    {"CircumcircleArc", "CircumcircularArc"},
    {"CircumcircleSector", "CircumcircularSector"},
    {"CurveCartesian", "Curve"},
    {"Circumference", "Perimeter"},
    {"Centre", "Center"},
    {"TriangleCentre", "TriangleCenter"},
    {"ValueAt", "()"},
    {"arcsin", "asin"},
    {"arccos", "acos"},
    {"arctan", "atan"},
    {"arctg", "atan"},
    {"tg", "tan"},
    {"ctg", "cot"},
    {"sign", "sgn"},
    {"log10", "lg"},
    {"log2", "ld"},
    // These are statements of their own, which make more than one thing or a thing with a range.
    {"Slider", "Slider"},
    {"Triangle", "Triangle"},
});

std::string inLowerCase(std::string_view word)
{
    std::string lower(word);
    std::ranges::transform(lower, lower.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
    return lower;
}

struct Table {
    std::unordered_map<std::string_view, Rules> rules;       ///< By command.
    std::unordered_map<std::string, std::string_view> names; ///< The commands, by their names in lower case.
    std::vector<Usage> usages{{"Slider", "from, to, step"},
                              {"Triangle", "side, side, side"},
                              {"Triangle", "side, angle, side"},
                              {"Triangle", "angle, side, angle"}};

    Table()
    {
        for (const auto part :
             {arithmeticRules, pointRules, lineRules, conicRules, imageRules, measureRules, graphRules}) {
            for (Rule& rule : part()) {
                names.emplace(inLowerCase(rule.command), rule.command);
                if (!rule.usage.empty())
                    usages.push_back({rule.command, rule.usage});
                rules[rule.command].push_back(std::move(rule));
            }
        }
        for (const auto& [alias, command] : aliases)
            names.emplace(inLowerCase(alias), command);
    }
};

const Table& table()
{
    static const Table only;
    return only;
}

bool takes(const Rule& rule, std::span<const Value> arguments, bool withStandIns)
{
    if (rule.takesMore ? arguments.size() < rule.parameters.size() : arguments.size() != rule.parameters.size())
        return false;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const Parameter& parameter = rule.parameters[std::min(i, rule.parameters.size() - 1)];
        if (!parameter.exactly.has(arguments[i].sort) && !(withStandIns && parameter.atNeed.has(arguments[i].sort)))
            return false;
    }
    return true;
}

Mistake misuseOf(const Term& call, std::span<const Value> arguments)
{
    constexpr std::size_t mostListed = 8;
    std::string given;
    for (const Value& argument : arguments.first(std::min(arguments.size(), mostListed)))
        given.append(given.empty() ? "" : ", ").append(nameOf(argument.sort));
    given = '(' + given + (arguments.size() > mostListed ? ", …)" : ")");
    if (call.word == "Slider" || call.word == "Triangle")
        return {call.offset, call.word + " must be a statement of its own"};
    if (call.word == ",")
        return {call.offset, "coordinates are two numbers, and these are " + given};
    std::string ways;
    for (const Usage& usage : table().usages)
        if (usage.command == call.word)
            ways.append(ways.empty() ? "(" : " or (").append(usage.arguments).append(")");
    if (ways.empty())
        return {call.offset, inQuotes(call.word == "()" ? "f(…)" : call.word) + " does not work on " + given};
    return {call.offset, call.word + " takes " + ways + ", and not " + given};
}

const Rule& ruleFor(const Term& call, std::span<const Value> arguments)
{
    if (const auto found = table().rules.find(call.word); found != table().rules.end())
        for (const bool withStandIns : {false, true})
            for (const Rule& rule : found->second)
                if (takes(rule, arguments, withStandIns))
                    return rule;
    throw misuseOf(call, arguments);
}

/// An infinite number may be an argument, as the end of an interval is.
bool isSound(const Value& value)
{
    if (const auto* amount = value.as<Amount>(); amount && std::isinf(amount->value))
        return value.sort == Sort::Number && !amount->place;
    const bool needsDirection = value.sort == Sort::Line || value.sort == Sort::Ray;
    return fitsOnPage(value) && !(needsDirection && value.as<Line>()->length() < 1e-11);
}

/// The same value in other coordinates of the paper, in which its lengths and areas come out otherwise too.
Value remeasured(const Value& value, const Transform& map)
{
    Value result = transformed(value, map);
    const double area = std::abs(map.determinant());
    const auto grow = [&](double& amount, Amount::Unit unit) {
        amount *= unit == Amount::Unit::Area ? area : unit == Amount::Unit::Length ? std::sqrt(area) : 1;
    };
    if (auto* amount = std::get_if<Amount>(&result.data))
        grow(amount->value, amount->unit);
    else if (auto* region = std::get_if<Region>(&result.data))
        grow(region->area, region->unit);
    return result;
}

std::vector<Value> seenFrom(const Value& system, std::span<const Value> inputs)
{
    const Transform inwards = placementOf(system).inverse();
    std::vector<Value> seen;
    seen.reserve(inputs.size());
    for (const Value& input : inputs) {
        seen.push_back(system.sort == Sort::Axes ? transformed(input, inwards) : remeasured(input, inwards));
        // A circle has no turn of its own, so in turned coordinates it is upright again.
        if (auto* arc = std::get_if<Arc>(&seen.back().data);
            arc && input.sort == Sort::Circle && system.sort == Sort::Polygon && isCircular(*arc))
            *arc = Arc::circle(arc->centre, arc->xAxis.length());
    }
    return seen;
}

Value valueOfTerm(const Term& term, std::span<const Value> inputs);

/// What is measured in axes is not in centimetres. The area between graphs is shown only as far as they are.
Value placedInAxes(Value value, const Axes& axes)
{
    if (auto* amount = std::get_if<Amount>(&value.data))
        amount->unit = Amount::Unit::None;
    if (auto* region = std::get_if<Region>(&value.data);
        region && std::exchange(region->unit, Amount::Unit::None) == Amount::Unit::None && axes.range.height() > 0) {
        const auto& [left, bottom, right, top] = axes.range;
        Polyline outline; // It has no curves.
        for (const Path::Step& step : region->outline.steps())
            outline.push_back({std::clamp(step.to.x, left, right), std::clamp(step.to.y, bottom, top)});
        region->outline = Path::through(outline, true);
    }
    return transformed(std::move(value), axes.placed);
}

Value valueInSystem(const Term& call, std::span<const Value> inputs)
{
    const Value system = valueOfTerm(call.arguments.back(), inputs);
    if (system.sort != Sort::Axes && system.sort != Sort::Point && system.sort != Sort::Polygon)
        throw Mistake(call.offset, "after \"in\" come axes, or the point that is the origin");
    const Transform placed = placementOf(system);
    Value value = valueOfTerm(call.arguments.front(), seenFrom(system, inputs));
    value = system.as<Axes>() ? placedInAxes(std::move(value), *system.as<Axes>()) : remeasured(value, placed);
    const bool isUpright = placed.xAxis.x > 0 && placed.yAxis.y > 0 && placed.xAxis.y == 0 && placed.yAxis.x == 0;
    return system.exists() && isSound(value) && (isUpright || value.sort != Sort::Axes) ? value : Value{value.sort};
}

Value valueOfCall(const Term& call, std::span<const Value> inputs)
{
    std::vector<Value> arguments;
    arguments.reserve(call.arguments.size());
    for (const Term& argument : call.arguments)
        arguments.push_back(valueOfTerm(argument, inputs));
    const Rule& rule = ruleFor(call, arguments);
    const Sort sort = rule.gives ? *rule.gives : arguments[0].sort;
    const bool takesInfinity =
        call.calls("-") || call.calls("Interval") || call.calls("Function") || call.calls("Curve");
    const auto isUsable = [&](const Value& argument) {
        return argument.exists() &&
               (takesInfinity || !argument.as<Amount>() || std::isfinite(argument.as<Amount>()->value));
    };
    if (!std::ranges::all_of(arguments, isUsable))
        return {sort};
    Value value = rule.apply(sort, arguments);
    return isSound(value) ? value : Value{sort};
}

Value valueOfTerm(const Term& term, std::span<const Value> inputs)
{
    switch (term.form) {
    case Term::Form::Number: return {Sort::Number, Amount{term.number}};
    case Term::Form::Text: return {Sort::Text, Words{{{term.word}}}};
    case Term::Form::Input: return inputs[term.input];
    case Term::Form::Variable: return {Sort::Function, Curve{}};
    case Term::Form::Call: break;
    }
    return term.calls("in") ? valueInSystem(term, inputs) : valueOfCall(term, inputs);
}

} // namespace

Value evaluate(const Term& term, std::span<const Value> inputs)
{
    Value value = valueOfTerm(term, inputs);
    return fitsOnPage(value) ? value : Value{value.sort};
}

Transform placementOf(const Value& system)
{
    if (const auto* origin = system.as<Point>())
        return Transform::translation(*origin - Point{});
    if (const auto* triangle = system.as<Contour>())
        return {triangle->segments.front().chord.vector(), -triangle->segments.back().chord.vector(),
                triangle->start() - Point{}};
    return system.as<Axes>() ? system.as<Axes>()->placed : Transform{};
}

Term withLiterals(Term term, std::span<const Value> inputs, const std::function<bool(std::size_t)>& isFixed)
{
    if (term.form == Term::Form::Input && isFixed(term.input))
        return literalOf(inputs[term.input]).value_or(term);
    const std::vector<Value> own =
        term.calls("in") ? seenFrom(evaluate(term.arguments.back(), inputs), inputs) : std::vector<Value>{};
    for (Term& argument : term.arguments) {
        const std::span<const Value> seen = &argument == &term.core() ? std::span(own) : inputs;
        argument = withLiterals(std::move(argument), seen, isFixed);
    }
    return term;
}

bool needsOrigin(const Term& term, Sort sort)
{
    constexpr std::array fromOrigin{",",    "PolarPoint", "x",    "y",          "xAxis",    "yAxis",
                                    "()",   "Function",   "Axes", "NumberLine", "Integral", "IntegralBetween",
                                    "Slope"};
    const auto usesOrigin = [&](const Term& each) {
        const std::size_t count = each.arguments.size();
        return each.form == Term::Form::Variable ||
               (each.form == Term::Form::Call && std::ranges::count(fromOrigin, each.word) > 0) ||
               (count == 1 && each.calls("Vector")) || (count == 2 && (each.calls("Rotate") || each.calls("Dilate")));
    };
    const bool isArithmetic = term.form == Term::Form::Call && term.word.size() == 1;
    return term.contains(usesOrigin) || sort == Sort::Function || (sort == Sort::Region && term.calls("Area")) ||
           (isArithmetic && (sort == Sort::Point || sort == Sort::Vector));
}

std::span<const Usage> usages()
{
    return table().usages;
}

std::optional<std::string_view> commandNamed(std::string_view typed)
{
    const auto found = table().names.find(inLowerCase(typed));
    return found == table().names.end() ? std::nullopt : std::optional(found->second);
}

} // namespace nearside::plane
