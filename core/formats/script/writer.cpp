#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/constructing/statements.h"
#include "core/document/references.h"
#include "core/formats/script/script.h"
#include "core/formats/script/settings.h"
#include "core/formats/script/source.h"
#include "core/plane/spelling.h"
#include "core/plane/values.h"
#include "core/scene/dependency_order.h"

namespace nearside {
namespace {

using plane::Sort;
using plane::Term;

/// A function that is called like a command would hide that.
bool canBeTyped(const std::string& name, Sort sort)
{
    return plane::asName(name) == name && !(plane::curves.has(sort) && plane::commandNamed(name)) &&
           name.find_first_of("()[],;“«") == std::string::npos &&
           std::ranges::count(name, '{') == std::ranges::count(name, '}') &&
           std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; });
}

/// Without the noise that the page's units leave in the last digits.
Term tidiedTerm(Term term)
{
    if (term.form == Term::Form::Number)
        term.number = script::withoutNoise(term.number);
    for (Term& argument : term.arguments)
        argument = tidiedTerm(std::move(argument));
    return term;
}

Term sliderTermOf(const ConstructionBody& body)
{
    Term slider = Term::call("Slider");
    for (const double number : {body.slider->least, body.slider->most, body.slider->step})
        slider.arguments.push_back(script::bareTermOf(number, body.sort));
    return slider;
}

/// In a statement, the letter case of its name decides whether coordinates or a sum are a point or a vector.
Term withSortSpelledOut(Term term, Sort sort, const std::string& name)
{
    const bool isSmall = name[0] >= 'a' && name[0] <= 'z';
    const bool isCapital = name[0] >= 'A' && name[0] <= 'Z';
    if (Term& core = term.core(); core.form == Term::Form::Call && core.word.size() == 1 &&
                                  ((sort == Sort::Point && isSmall) || (sort == Sort::Vector && isCapital)))
        core = Term::call(sort == Sort::Point ? "Point" : "Vector", {core});
    return term;
}

/// Writes each statement and carries it out, as a reader will. So it knows which axes count, and which looks are usual.
class ScriptWriter {
public:
    ScriptWriter(const Page& page, Notes& notes) : scene_(page), notes_(notes) {}

    std::string write()
    {
        const std::vector<Slot> order = inOrderOfWriting();
        for (const Slot slot : order)
            if (const auto* body = scene_[slot].as<ConstructionBody>();
                body && canBeTyped(body->name, body->sort) && taken_.insert(body->name).second) {
                bench_.reserve(body->name);
                names_[scene_[slot].id] = body->name;
            }
        forEachReporting(order, [&](Slot slot) {
            if (scene_[slot].kind() == Kind::Construction)
                writeConstruction(slot);
            else
                writeIfBuiltOn(scene_[slot]);
        });
        return definitions_ + (settings_.empty() ? "" : '\n' + settings_);
    }

private:
    /// Each comes after its inputs. What needs no axes comes before them all, and so need not say that it is not in
    /// any.
    [[nodiscard]] std::vector<Slot> inOrderOfWriting() const
    {
        const auto inputsOf = [&](Slot slot) {
            std::vector<Slot> inputs;
            if (scene_[slot].kind() == Kind::Construction)
                forEachReference(scene_[slot], [&](const Glue& glue, std::size_t) {
                    inputs.push_back(*scene_.page().elements.slotOf(glue.element));
                });
            return inputs;
        };
        std::vector<Slot> order;
        std::unordered_set<Slot> needAxes;
        const auto needsAxes = [&](Slot slot) { return needAxes.contains(slot); };
        visitInDependencyOrder(scene_.page().backToFront(), inputsOf, [&](std::span<Slot> visited) {
            for (const Slot slot : visited) {
                const auto* body = scene_[slot].as<ConstructionBody>();
                if (body && (body->sort == Sort::Axes || std::ranges::any_of(inputsOf(slot), needsAxes)))
                    needAxes.insert(slot);
                order.push_back(slot);
            }
        });
        std::ranges::stable_partition(order, std::not_fn(needsAxes));
        return order;
    }

    std::string unusedName(Sort sort)
    {
        std::string name = bench_.freshName(sort);
        while (name.empty() || !taken_.insert(name).second)
            name = std::string(nameOf(sort)) + '_' + std::to_string(++numbered_);
        bench_.reserve(name);
        return name;
    }

    /// A plain element becomes a construction that is fixed where it is.
    void writeIfBuiltOn(const Element& plain)
    {
        const auto takesItWhole = [&](Slot slot) {
            const auto* body = scene_[slot].as<ConstructionBody>();
            return body && std::ranges::count(body->inputs, Glue{plain.id}) > 0;
        };
        const bool isBuiltOn = std::ranges::any_of(scene_.dependentsOf(plain.id), takesItWhole);
        const plane::Value value = isBuiltOn ? scene_.valueAt({plain.id}) : plane::Value{};
        const std::optional<Term> literal = plane::literalOf(value);
        if (!literal) {
            notes_.add("Elements that are no part of a construction, left out", nameOf(plain.kind()));
            return;
        }
        notes_.add("Plain elements that are built on, written as fixed values", nameOf(plain.kind()));
        Element fixed = plain;
        fixed.body =
            Shared(ConstructionBody{.sort = value.sort, .definition = tidiedTerm(*literal), .caption = Caption::None});
        fixed.style = usualStyleOf(value.sort);
        writeStatements(fixed, false);
    }

    void writeConstruction(Slot slot)
    {
        const Element& element = scene_[slot];
        const auto& body = *element.as<ConstructionBody>();
        writeStatements(element, body.name.empty() && scene_.dependentsOf(element.id).empty());
    }

    /// It says `in …` where a reader would not take that for granted.
    [[nodiscard]] Term inPresentAxes(Term term, const ConstructionBody& body) const
    {
        if (bench_.axes().empty())
            return term;
        const auto own = names_.find(axesOf(body));
        return typedWithin(bench_.valueOf(bench_.axes()), std::move(term), body.sort,
                           own != names_.end() && own->second == bench_.axes());
    }

    /// All that follows the equals sign. Empty if an input is missing.
    [[nodiscard]] std::string definitionOf(const ConstructionBody& body, const std::string& name) const
    {
        std::vector<std::string> inputs;
        for (const std::optional<Glue>& glue : body.inputs) {
            const std::optional<Term> spot =
                glue && !glue->floats() ? plane::literalOf(scene_.valueAt(*glue)) : std::nullopt;
            if (!spot && (!glue || !glue->floats() || !written_.contains(glue->element)))
                return {};
            inputs.push_back(spot ? plane::spelled(tidiedTerm(*spot)) : names_.at(glue->element));
        }
        const bool isSlider = body.slider && body.slider->least < body.slider->most;
        const Term term =
            isSlider ? sliderTermOf(body) : body.definition.value_or(tidiedTerm(Term::of(plane::fromPage(body.at))));
        return plane::spelled(withSortSpelledOut(inPresentAxes(term, body), body.sort, name), inputs);
    }

    void writeStatements(Element wanted, bool mayGoUnnamed)
    {
        const ConstructionBody body = *wanted.as<ConstructionBody>();
        if (*wanted.style == Style{}) // As in a file that gives it none.
            wanted.style = usualStyleOf(body.sort);
        std::string& name = names_[wanted.id];
        if (name.empty())
            name = unusedName(body.sort);
        if (!body.name.empty() && name != body.name) {
            notes_.add("Names that repeat or cannot be typed, replaced", body.name);
            if (body.caption == Caption::Name && wanted.labelCount() == 0)
                wanted.setLabel(Label::plain(body.name));
        }
        const std::string definition = definitionOf(body, name);
        const std::string head = name + (body.sort == Sort::Function ? "(x) = " : " = ");
        try {
            if (definition.empty() ||
                head.size() + definition.size() + wanted.text().size() * 3 > script::longestLine / 2)
                throw plane::Mistake(0, "");
            const Element& made = *bench_.run(head + definition).front();
            const std::vector<std::string> settings = script::settingsToMatch(made, wanted, bench_);
            addLine(definitions_, mayGoUnnamed && settings.empty() ? definition : head + definition);
            for (const std::string& setting : settings)
                addLine(settings_, setting);
            written_.insert(wanted.id);
            noteWhatIsLost(made, wanted);
        } catch (const plane::Mistake&) {
            notes_.add("Constructions that no statement can make, left out", name);
        }
    }

    /// Nothing in a text may end the line.
    static void addLine(std::string& lines, std::string statement)
    {
        std::ranges::replace_if(statement, [](unsigned char byte) { return byte < ' ' && byte != '\t'; }, ' ');
        lines += statement + '\n';
    }

    void noteWhatIsLost(const Element& made, const Element& wanted)
    {
        const std::string& name = made.as<ConstructionBody>()->name;
        if (*made.style != *wanted.style || made.extras->labels != wanted.extras->labels)
            notes_.add("Looks that a script cannot say, simplified", name);
        if (!wanted.extras->group.empty() || !wanted.extras->layer.empty())
            notes_.add("Constructions in a group or on a layer, written without it", name);
    }

    Scene scene_;
    Notes& notes_;
    Workbench bench_;
    std::unordered_map<Id, std::string> names_;
    std::unordered_set<std::string> taken_;
    std::unordered_set<Id> written_;
    std::size_t numbered_ = 0;
    std::string definitions_;
    std::string settings_;
};

} // namespace

std::string writeScript(const Page& page, Notes& notes)
{
    return ScriptWriter(page, notes).write();
}

} // namespace nearside
