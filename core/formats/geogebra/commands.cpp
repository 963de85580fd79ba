#include "core/formats/geogebra/commands.h"

#include "core/formats/foreign/lookup.h"
#include "core/formats/geogebra/saved.h"
#include "core/formats/script/calls.h"
#include "core/plane/crossings.h"
#include "core/plane/paths.h"

namespace nearside::geogebra {
namespace {

using plane::Sort;
using plane::Term;
using plane::Value;

constexpr int mostBranches = 4;

/// What a command comes to, where we have none of that name or ours takes other arguments.
constexpr auto equivalents = std::to_array<Meaning<std::string_view>>({
    {"Angle", "Angle($2, $1)"},
    {"Angle", "Angle($3, $2, $1)"},
    {"Direction", "Vector($1)"},
    {"OrthogonalVector", "Rotate(Vector($1), 90°)"},
    {"UnitOrthogonalVector", "Rotate(UnitVector($1), 90°)"},
});

void offer(Candidates& candidates, std::optional<Recipe> recipe)
{
    if (recipe)
        candidates.push_back(std::move(*recipe));
}

Recipe withNumber(std::string_view command, std::vector<Recipe> arguments, std::size_t number)
{
    arguments.emplace_back(static_cast<double>(number));
    return Recipe::call(command, std::move(arguments));
}

/// The first call within `term` that ends in the number of a branch.
Term* numberedCallIn(Term& term)
{
    for (Term& argument : term.arguments) {
        if (argument.calls("Intersect") && argument.arguments.size() == 3 &&
            argument.arguments.back().form == Term::Form::Number)
            return &argument;
        if (Term* deeper = numberedCallIn(argument))
            return deeper;
    }
    return nullptr;
}

/// A crossing within another command has no saved point of its own, and GeoGebra may count it differently.
void offerOtherBranches(Candidates& candidates)
{
    if (candidates.empty())
        return;
    Recipe varied = candidates.front();
    if (Term* crossing = numberedCallIn(varied.term)) {
        for (int branch = 1; branch <= mostBranches; ++branch) {
            crossing->arguments.back().number = branch;
            candidates.push_back(varied);
        }
    }
}

} // namespace

Command::Command(std::string_view name, const std::vector<std::string_view>& inputs, Objects& objects)
    : objects_(objects), name_(plane::commandNamed(name).value_or(name)), inputs_(inputs)
{
    // Once its 3D view has been open, GeoGebra also says in which plane to work.
    if (!inputs_.empty() && (inputs_.back() == "xOyPlane" || inputs_.back() == "space") &&
        !objects.savedAs(inputs_.back()))
        inputs_.pop_back();
    if (name_ == "Root" || name_ == "Roots") {
        name_ = "Intersect";
        inputs_.resize(1);
        inputs_.emplace_back("xAxis");
    }
    for (const std::string_view input : inputs_) {
        std::optional<Recipe> argument = objects.recipeOf(input);
        if (!argument) {
            arguments_.clear();
            break;
        }
        arguments_.push_back(std::move(*argument));
    }
}

Candidates Command::candidatesFor(Tag output)
{
    ++outputs_;
    Candidates candidates;
    if (name_ == "Curve") { // One input says what the variable in the others is.
        std::string text = name_;
        for (const std::string_view input : inputs_)
            text.append(text == name_ ? "(" : ", ").append(input);
        offer(candidates, objects_.recipeOf(text + ')'));
        return candidates;
    }
    if (arguments_.empty())
        return {};
    if (name_ == "Intersect" && arguments_.size() >= 2)
        return crossingsFor(output);
    if (name_ == "Point")
        candidates = pointsOnPathFor(output);
    else if (arguments_.size() == 1)
        candidates = cornersOrTheirAngles();
    if (name_ == "Angle" && angleRangeOf(output) == AngleRange::NeverReflex)
        candidates.push_back(Recipe::call("InteriorAngle", arguments_));
    if (arguments_.size() == 2 && (name_ == "Tangent" || name_ == "AngleBisector"))
        for (int branch = 1; branch <= mostBranches; ++branch)
            candidates.push_back(withNumber(name_, arguments_, branch));
    if (plane::commandNamed(name_))
        candidates.push_back(Recipe::call(name_, arguments_));
    for (const auto& [command, pattern] : equivalents)
        if (command == name_)
            offer(candidates, filledIn(pattern, arguments_));
    offerOtherBranches(candidates);
    return candidates;
}

Candidates Command::partsOf(const Id& polygon, Tag output)
{
    if (output.text("type") == "point")
        return {withNumber("Vertex", {polygon}, ++corners_)};
    // A side that is built on the corners themselves takes them along when it is dragged.
    const std::size_t side = ++sides_;
    Candidates candidates;
    if (name_ == "Polygon" && side <= arguments_.size() && arguments_.back().term.form == Term::Form::Input &&
        objects_.valueOf(arguments_.back()).value_or(Value{}).sort == Sort::Point)
        candidates.push_back(Recipe::call("Segment", {arguments_[side - 1], arguments_[side % arguments_.size()]}));
    candidates.push_back(withNumber("Side", {polygon}, side));
    return candidates;
}

/// A segment, a ray or an arc may be set to cross as its whole line or circle, as all did before that could be set.
Recipe Command::crossedAs(std::size_t input) const
{
    const Tag saved = objects_.savedAs(inputs_[input]);
    const std::string_view type = saved.text("type");
    if (!saved["outlyingIntersections"].flag("val", objects_.view.crossesAsWholeLines))
        return arguments_[input];
    const std::string_view whole = type == "segment" || type == "ray" ? "Line($1)"
                                   : type == "conicpart"              ? "Circle(Center($1), Radius($1))"
                                                                      : "$1";
    return *filledIn(whole, {&arguments_[input], 1});
}

Candidates Command::crossingsFor(Tag output)
{
    const std::vector<Recipe> pair{crossedAs(0), crossedAs(1)};
    const std::optional<Value> a = objects_.valueOf(pair[0]);
    const std::optional<Value> b = objects_.valueOf(pair[1]);
    const std::optional<Point> saved = output["coords"].point();
    if (!a || !b || !plane::paths.has(a->sort) || !plane::paths.has(b->sort))
        return {};
    Candidates candidates;
    if (saved && a->exists() && b->exists()) {
        Recipe nearest{Term{}};
        Term first = nearest.adopt(pair[0]);
        Term second = nearest.adopt(pair[1]);
        if (std::optional<Term> term = plane::crossingTerm(std::move(first), *a, std::move(second), *b, *saved))
            candidates.emplace_back(std::move(*term), std::move(nearest.inputs));
    }
    if (arguments_.size() == 3)
        candidates.push_back(Recipe::call(name_, {pair[0], pair[1], arguments_[2]}));
    candidates.push_back(withNumber(name_, pair, outputs_));
    for (int branch = 1; branch <= mostBranches; ++branch)
        candidates.push_back(withNumber(name_, pair, branch));
    return candidates;
}

Candidates Command::pointsOnPathFor(Tag output) const
{
    const std::optional<Value> path = objects_.valueOf(arguments_.front());
    const std::optional<Point> saved = output["coords"].point();
    if (arguments_.size() != 1 || !path || !plane::paths.has(path->sort))
        return {};
    const double fraction = saved && path->exists() ? plane::fractionNearest(*path, *saved) : 0.5;
    return {Recipe::call(name_, {arguments_.front(), fraction})};
}

/// `Vertex`, `Angle` and `InteriorAngles` of a polygon have an output for each corner.
Candidates Command::cornersOrTheirAngles() const
{
    if (name_ != "Vertex" && name_ != "Angle" && name_ != "InteriorAngles")
        return {};
    return {withNumber(name_ == "Vertex" ? name_ : "Angle", arguments_, outputs_)};
}

Candidates candidatesForExpression(std::string_view text, Objects& objects)
{
    Candidates candidates;
    const std::vector<std::string_view> sides = script::piecesOf(text, "=");
    if (sides.size() == 1) {
        offer(candidates, objects.recipeOf(text));
        // We may take coordinates for a point where GeoGebra has a vector, and a number where it has an angle.
        for (const std::string_view sort : {"Vector", "Point", "Angle"})
            if (!candidates.empty())
                candidates.push_back(Recipe::call(sort, {candidates.front()}));
        if (!candidates.empty())
            offer(candidates, filledIn("$1 / (1°) * π / 180", {candidates.data(), 1}));
    } else if (sides.size() == 2 && sides.front() == "x") {
        if (const std::optional<Recipe> x = objects.recipeOf(sides.back()))
            offer(candidates, filledIn("Line(($1, 0), ($1, 1))", {&*x, 1}));
    } else if (sides.size() == 2 && sides.front() == "y") {
        offer(candidates, objects.recipeOfStatement("f(x) = " + std::string(sides.back())));
        if (!candidates.empty())
            candidates.push_back(Recipe::call("Line", {candidates.front()}));
    }
    offerOtherBranches(candidates);
    return candidates;
}

} // namespace nearside::geogebra
