// `Workbench::run`: from what was typed to the constructions that it means.
#include "core/base/number.h"
#include "core/constructing/statements.h"
#include "core/constructing/workbench.h"
#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/plane/crossings.h"
#include "core/plane/values.h"

namespace nearside {
namespace {

using plane::Mistake;
using plane::Sort;
using plane::Term;
using plane::Value;

/// Of a statement that makes every answer.
constexpr int mostAnswers = 50;

bool isSameLine(const Line& a, const Line& b)
{
    const Locus first = Locus::line(a.startPoint, a.vector());
    return first.distanceTo(b.startPoint) <= touching && first.distanceTo(b.endPoint) <= touching;
}

/// One statement, while it is carried out.
class Running {
public:
    /// With the sort of an old construction that it defines anew, it makes just one, whatever else it might add.
    Running(Workbench& bench, Recipe recipe, std::string name, std::optional<Sort> oldSort)
        : bench_(bench), recipe_(std::move(recipe)), name_(std::move(name)), oldSort_(oldSort)
    {}

    /// The one that has the name comes first.
    std::vector<Element*> run(bool isEquation)
    {
        if (core().calls("Slider"))
            return {&slider()};
        if (core().calls("Triangle") && !oldSort_)
            return triangle();
        Value value = bench_.valueOf(recipe_);
        const bool staysAPoint = value.sort == Sort::Point && oldSort_ == Sort::Point;
        if (const std::optional<Term> meant = staysAPoint ? std::nullopt : termOfMeantSort(value, isEquation)) {
            core() = *meant;
            value = bench_.valueOf(recipe_);
        }
        if (core().calls("Point") && core().arguments.size() == 1 && core().arguments[0].asPair())
            core() = Term(core().arguments[0]); // So a point with a small letter can be free.
        tieToAxes(value.sort);
        if (value.sort == Sort::Point && (core().calls(",") || core().calls("PolarPoint")) && !hasInputs(core()))
            return {&typedPoint()};
        return madeByCommand();
    }

private:
    std::vector<Element*> madeByCommand()
    {
        if (std::vector<Term>& given = core().arguments;
            core().calls("Intersect") && given.size() == 4 && valueOf(given[0]).sort != Sort::Curve)
            given = {Term::call("Function", {given[0], given[2], given[3]}), given[1]};
        const std::size_t count = core().arguments.size();
        if (core().calls("Point") && count == 1 && plane::paths.has(valueOf(core().arguments[0]).sort))
            return {&pointOnPath()};
        if (core().calls("Intersect") && count == 2)
            return crossings();
        if (core().calls("Intersect") && count == 3 && core().arguments[2].form == Term::Form::Number &&
            valueOf(core()).exists())
            return {&crossingAt(*valueOf(core()).as<Point>())};
        if (oldSort_)
            return {&add(core())};
        if (core().calls("Segment") && plane::numbers.has(valueOf(core().arguments[1]).sort))
            return segmentOfLength();
        const bool hasSeveralAnswers =
            count == 2 ? core().calls("Tangent") || core().calls("AngleBisector") : count == 1 && core().calls("Angle");
        if (hasSeveralAnswers && name_.empty())
            return everyAnswer();
        return withNewCorners(add(core()));
    }

    [[nodiscard]] Term& core() { return recipe_.term.core(); }

    static bool hasInputs(const Term& term)
    {
        return term.contains([](const Term& each) { return each.form == Term::Form::Input; });
    }

    /// A recipe for `term`, with the inputs and in the coordinates of the statement.
    [[nodiscard]] Recipe recipeFor(Term term) const
    {
        Recipe recipe = recipe_;
        recipe.term.core() = std::move(term);
        return recipe;
    }
    [[nodiscard]] Value valueOf(Term term) const { return bench_.valueOf(recipeFor(std::move(term))); }
    /// The first that is added takes the statement's name.
    Element& add(Term term) { return bench_.add(recipeFor(std::move(term)), std::exchange(name_, {})); }

    [[nodiscard]] Term coreWith(double last)
    {
        Term term = core();
        term.arguments.push_back(Term::of(last));
        return term;
    }

    /// As in GeoGebra, coordinates and sums with a small letter are a vector, and with a capital a point. An equation
    /// of the first degree is a line.
    std::optional<Term> termOfMeantSort(const Value& value, bool isEquation)
    {
        if (const auto* graph = value.as<plane::Curve>(); graph && isEquation && value.sort == Sort::Function &&
                                                          graph->y.isLinear() && std::isinf(graph->from) &&
                                                          std::isinf(graph->to))
            return Term::call("Line", {core()});
        if (name_.empty() || core().form != Term::Form::Call || core().word.size() > 1)
            return std::nullopt;
        if (value.sort == Sort::Point && name_[0] >= 'a' && name_[0] <= 'z')
            return Term::call("Vector", {core()});
        if (value.sort == Sort::Vector && name_[0] >= 'A' && name_[0] <= 'Z')
            return Term::call("+", {Term::of(Point{}), core()});
        return std::nullopt;
    }

    void tieToAxes(Sort sort)
    {
        if (recipe_.term.calls("in")) {
            if (recipe_.term.arguments.back().asPair() == Point{})
                recipe_.term = Term(core());
            return;
        }
        if (!bench_.axes().empty() && countsInAxes(core(), sort, bench_.valueOf(bench_.axes())))
            recipe_.term = Term::call("in", {recipe_.term, recipe_.adopt(bench_.axes())});
    }

    /// It is free, or in axes it has bare coordinates, so that it can be dragged.
    Element& typedPoint()
    {
        const Value own = plane::evaluate(core(), {});
        if (!own.exists())
            return add(core());
        if (recipe_.term.calls("in"))
            return add(Term::of(*own.as<Point>()));
        return bench_.addFreePoint(plane::toPage(*own.as<Point>()), name_);
    }

    /// It gets a fraction, for a drag to change. That puts it off the points that make its path, and off a pole.
    Element& pointOnPath()
    {
        const Sort sort = valueOf(core().arguments[0]).sort;
        const double usual = sort == Sort::Line ? 0.6 : sort == Sort::Ray || sort == Sort::Polygon ? 0.4 : 0.5;
        return add(coreWith(valueOf(coreWith(usual)).exists() ? usual : 0.75));
    }

    /// It keeps to its branch, which its number might not.
    Element& crossingAt(Point point)
    {
        const Term& a = core().arguments[0];
        const Term& b = core().arguments[1];
        const std::optional<Term> kept = plane::crossingTerm(a, valueOf(a), b, valueOf(b), point);
        // Where a line or a circle touches, only the number that was typed tells its two crossings apart.
        const bool isAsTyped = kept && kept->calls("Intersect") && core().arguments.size() == 3 &&
                               kept->arguments[0] == a && kept->arguments[1] == b;
        return add(kept && !isAsTyped ? *kept : core());
    }

    /// With a name, it is only the first.
    std::vector<Element*> crossings()
    {
        const std::vector<Term> crossed = core().arguments;
        const Value a = valueOf(crossed[0]);
        const Value b = valueOf(crossed[1]);
        const std::size_t most = oldSort_ || !name_.empty() ? 1 : mostAnswers;
        std::vector<Element*> made;
        std::optional<Point> last;
        for (const std::optional<Point>& point :
             a.exists() && b.exists() ? plane::crossingsOf(a, b) : std::vector<std::optional<Point>>{})
            if (point && made.size() < most && std::exchange(last, point) != point)
                made.push_back(&crossingAt(*point));
        return made.empty() ? std::vector{&add(core())} : made;
    }

    std::vector<Element*> everyAnswer()
    {
        std::vector<Element*> made;
        std::vector<Line> lines;
        const int count = core().calls("Angle")                                               ? mostAnswers
                          : core().calls("Tangent") && valueOf(core().arguments[0]).as<Arc>() ? 4
                                                                                              : 2;
        const Sort last = valueOf(core().arguments.back()).sort;
        const bool isNumbered = core().calls("Angle") ? last == Sort::Polygon : !plane::curves.has(last);
        for (int n = 1; isNumbered && n <= count; ++n) {
            const Value answer = valueOf(coreWith(n));
            const auto* line = answer.as<Line>();
            if (!answer.exists() ||
                (line && std::ranges::any_of(lines, [&](const Line& other) { return isSameLine(other, *line); })))
                continue;
            if (line)
                lines.push_back(*line);
            made.push_back(&add(coreWith(n)));
        }
        return made.empty() ? std::vector{&add(core())} : made;
    }

    /// Its far end is a point that can be dragged round.
    std::vector<Element*> segmentOfLength()
    {
        Element& end =
            bench_.add(recipeFor(Term::call("Point", {Term::call("Circle", core().arguments), Term::of(0.5)})));
        const Term start = core().arguments[0];
        return {&add(Term::call("Segment", {start, recipe_.adopt(end.id)})), &end};
    }

    /// A regular polygon gets points at its other corners, unless their number may change.
    std::vector<Element*> withNewCorners(Element& first)
    {
        std::vector made{&first};
        if (core().calls("Polygon") && core().arguments.size() == 3 && core().arguments[2].form == Term::Form::Number)
            for (int corner = 3; corner <= std::min<double>(core().arguments[2].number, mostAnswers); ++corner)
                made.push_back(&bench_.add(Recipe::call("Vertex", {first.id, static_cast<double>(corner)})));
        return made;
    }

    Element& slider()
    {
        std::vector<double> bounds;
        bool isAngle = false;
        for (const Term& term : core().arguments) {
            const Value value = valueOf(term);
            if (!value.as<plane::Amount>() || !fitsInFile(value.as<plane::Amount>()->value))
                break;
            bounds.push_back(value.as<plane::Amount>()->value);
            isAngle = isAngle || value.sort == Sort::Angle;
        }
        if (bounds.size() < std::clamp<std::size_t>(core().arguments.size(), 2, 3) || bounds[0] >= bounds[1])
            throw Mistake(core().offset, "Slider takes (from, to) or (from, to, step), with from less than to");
        const SliderRange range{bounds[0], bounds[1],
                                bounds.size() > 2 ? std::abs(bounds[2])
                                : isAngle         ? toRadians(1)
                                                  : 0.1};
        const double start = std::clamp(isAngle ? toRadians(45) : 1, range.least, range.most);
        Element& element =
            bench_.add(isAngle ? Term::call("°", {Term::of(tidied(toDegrees(start)))}) : Term::of(start), name_);
        auto& body = element.edit<ConstructionBody>();
        body.slider = range;
        body.hidden = false;
        body.caption = Caption::NameAndValue;
        return element;
    }

    /// Its first corner is free, and its second turns round that.
    std::vector<Element*> triangle()
    {
        const std::vector<Term> given = core().arguments;
        std::string pattern;
        for (const Term& term : given) {
            const Value value = valueOf(term);
            pattern += value.sort == Sort::Angle                                   ? 'a'
                       : value.sort == Sort::Number || value.sort == Sort::Segment ? 's'
                                                                                   : '?';
        }
        if (pattern != "sss" && pattern != "sas" && pattern != "asa")
            throw Mistake(core().offset,
                          "Triangle takes (side, side, side) or (side, angle, side) or (angle, side, angle)");
        const Term& base = given[pattern == "asa" ? 1 : 0];
        const auto thirdCorner = [&](const Term& a, const Term& b) {
            return pattern == "sss"   ? Term::call("CornerBySides", {a, b, given[2], given[1]})
                   : pattern == "sas" ? Term::call("CornerBySideAndAngle", {a, b, given[1], given[2]})
                                      : Term::call("CornerByAngles", {a, b, given[0], given[2]});
        };
        if (!valueOf(thirdCorner(Term::of(Point{}), Term::call(",", {base, Term::of(0)}))).exists())
            throw Mistake(core().offset, "no triangle has these sides and angles");

        const Value origin = valueOf(Term::of(Point{}));
        Element& a = bench_.addFreePoint(plane::toPage(*origin.as<Point>()));
        const Term first = recipe_.adopt(a.id);
        Element& b = bench_.add(recipeFor(Term::call("Point", {Term::call("Circle", {first, base}), Term::of(0.5)})));
        const Term second = recipe_.adopt(b.id);
        Element& c = bench_.add(recipeFor(thirdCorner(first, second)));
        return {&bench_.add(Recipe::call("Polygon", {a.id, b.id, c.id}), name_), &a, &b, &c};
    }

    Workbench& bench_;
    Recipe recipe_;
    std::string name_;
    std::optional<Sort> oldSort_;
};

} // namespace

std::vector<Element*> Workbench::run(std::string_view statement, const Id& redefined)
{
    const Element* old = redefined.empty() ? nullptr : find(redefined);
    // What it is built on keeps its meaning, even if that has no name, or shares one after a merge.
    std::unordered_map<std::string, Glue> oldInputs;
    if (old)
        forEachReference(*old, [&](const Glue& glue, std::size_t index) {
            oldInputs.emplace('$' + std::to_string(index + 1), glue);
            if (const auto* input = find(glue.element)->as<ConstructionBody>())
                oldInputs.emplace(input->name, glue);
        });
    const plane::Scope names = scope();
    const auto sortOf = [&](const std::string& name) {
        return oldInputs.contains(name) ? valueOf(oldInputs.at(name)).sort : names.sortOf(name);
    };
    plane::Statement parsed = plane::parseStatement(statement, {sortOf});
    Recipe recipe(std::move(parsed.term));
    for (const std::string& name : parsed.inputs)
        recipe.inputs.push_back(oldInputs.contains(name) ? oldInputs.at(name) : Glue{named(name)->id});

    const Element* namesake = parsed.name.empty() ? nullptr : named(parsed.name);
    if (old && namesake && namesake->id != old->id && parsed.name != old->as<ConstructionBody>()->name)
        throw Mistake(0, "the name " + inQuotes(parsed.name) + " is taken");
    old = old ? old : namesake;
    if (old && scene_ && scene_->page().isLocked(*old))
        throw Mistake(0, inQuotes(old->as<ConstructionBody>()->name) + " is locked");
    if (old && parsed.name.empty())
        parsed.name = old->as<ConstructionBody>()->name;

    const std::size_t countBefore = made_.size();
    try {
        std::vector<Element*> made = Running(*this, std::move(recipe), parsed.name,
                                             old ? std::optional(old->as<ConstructionBody>()->sort) : std::nullopt)
                                         .run(parsed.isEquation);
        if (old)
            redefine(*made.front(), Element(*old));
        else
            settleIn(*made.front());
        return made;
    } catch (const Mistake&) {
        forgetFrom(countBefore);
        if (namesake)
            ids_[parsed.name] = namesake->id;
        throw;
    }
}

/// New axes take over, and what has no place of its own goes into a column above the figure.
void Workbench::settleIn(Element& made)
{
    const Value& value = entries_.at(made.id).value;
    if (const auto* axes = value.as<plane::Axes>(); axes && axes->range.height() > 0)
        axes_ = made.id;
    if (made.as<ConstructionBody>()->slider || (value.as<plane::Words>() && !value.as<plane::Words>()->place)) {
        constexpr Point first{0, -260};
        made.edit<ConstructionBody>().at = first - Vector{0, 36} * std::min(static_cast<double>(placeless_++), 1e6);
    }
}

void Workbench::forgetFrom(std::size_t count)
{
    for (; made_.size() > count; made_.pop_back()) {
        entries_.erase(made_.back().id);
        ids_.erase(made_.back().as<ConstructionBody>()->name);
    }
    namesTried_.clear();
}

} // namespace nearside
