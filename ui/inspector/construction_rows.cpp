#include "core/base/number.h"
#include "core/document/coordinates.h"
#include "ui/inspector/choices.h"
#include "ui/inspector/style_binding.h"
#include "ui/style/icons.h"

#include <QPainter>

#include <numbers>

namespace nearside {
namespace {

using plane::Term;

constexpr std::array captionTitles{QT_TRANSLATE_NOOP("Choices", "No caption"), QT_TRANSLATE_NOOP("Choices", "Name"),
                                   QT_TRANSLATE_NOOP("Choices", "Value"),
                                   QT_TRANSLATE_NOOP("Choices", "Name and value")};
constexpr Range planeRange{-1e6, 1e6};
constexpr Range unitRange{0.001, 1000};

/// Adds a control for one field of the constructions that have the trait.
template <class Control, class Value>
void bindConstruction(InspectorForm& form, Control* control, const QString& name, Trait trait,
                      Value ConstructionBody::* field)
{
    Inspected& inspected = form.inspected();
    const auto read = [field](const Element& element) { return element.as<ConstructionBody>()->*field; };
    form.bind(
        control, name, trait, [&inspected, trait, read] { return controlValue(inspected.common(trait, read)); },
        [=, &inspected](const Control::Value& shown, bool more) {
            const auto write = [&](Element& element) {
                if constexpr (std::is_same_v<Value, int>)
                    element.edit<ConstructionBody>().*field = qRound(shown);
                else
                    element.edit<ConstructionBody>().*field = fieldValue<Value>(shown);
            };
            inspected.edit(name, trait, write, more);
        });
}

/// A few numbers that only some constructions have, and that are read and written together.
struct NumberSet {
    using Numbers = std::vector<double>;

    Trait trait; ///< All that have the numbers have this.
    /// Empty for a construction that lacks them.
    Numbers (*read)(const ConstructionBody& construction, const Scene& scene, const Id& id);
    /// Returns what is wrong with them, if anything is.
    QString (*write)(ConstructionBody& construction, const Numbers& numbers);
};

/// Those of a free point, in the page's centimetres, or of one that is placed in axes.
constexpr NumberSet pointNumbers{Trait::Caption,
                                 [](const ConstructionBody& point, const Scene&, const Id&) {
                                     const std::optional<Point> at = point.isFreePoint()
                                                                         ? plane::fromPage(point.at)
                                                                         : point.definition->core().asPair();
                                     return at && point.sort == plane::Sort::Point ? NumberSet::Numbers{at->x, at->y}
                                                                                   : NumberSet::Numbers{};
                                 },
                                 [](ConstructionBody& point, const NumberSet::Numbers& numbers) {
                                     const Point at{numbers[0], numbers[1]};
                                     if (point.isFreePoint())
                                         point.at = plane::toPage(at);
                                     else
                                         point.definition->core() = Term::of(at);
                                     return QString();
                                 }};

/// From, to and unit across, and then the same upwards unless it is a number line.
constexpr NumberSet axesNumbers{
    Trait::Axes,
    [](const ConstructionBody& construction, const Scene& scene, const Id& id) -> NumberSet::Numbers {
        const Term& call = construction.definition->core();
        const plane::Value value = scene.valueAt({id});
        const auto* axes = value.as<plane::Axes>();
        const auto isBare = [](const Term& term) { return term.form == Term::Form::Number; };
        if (!axes || !std::ranges::all_of(call.arguments, isBare))
            return {};
        const auto& [placed, range] = *axes;
        if (call.calls("Axes"))
            return {range.left, range.right, placed.xAxis.x, range.top, range.bottom, placed.yAxis.y};
        return call.calls("NumberLine") ? NumberSet::Numbers{range.left, range.right, placed.xAxis.x}
                                        : NumberSet::Numbers{};
    },
    [](ConstructionBody& construction, const NumberSet::Numbers& numbers) {
        const bool isLine = numbers.size() == 3;
        if (numbers[0] >= numbers[1] || (!isLine && numbers[3] >= numbers[4]))
            return InspectorForm::tr("A range must end above its start.");
        std::vector<Term>& arguments = construction.definition->core().arguments;
        arguments.clear();
        for (const std::size_t index : {0, 1, 3, 4, 2, 5})
            if (index < numbers.size() && (index != 5 || numbers[5] != numbers[2]))
                arguments.push_back(Term::of(tidied(numbers[index])));
        return QString();
    }};

/// An angle is typed in degrees, and kept in radians.
double keptPerTyped(const ConstructionBody& number)
{
    return number.sort == plane::Sort::Angle ? std::numbers::pi / 180 : 1;
}

/// From, to and step.
constexpr NumberSet sliderNumbers{Trait::Slider,
                                  [](const ConstructionBody& number, const Scene&, const Id&) -> NumberSet::Numbers {
                                      if (!number.slider)
                                          return {};
                                      const double unit = keptPerTyped(number);
                                      return {number.slider->least / unit, number.slider->most / unit,
                                              number.slider->step / unit};
                                  },
                                  [](ConstructionBody& number, const NumberSet::Numbers& numbers) {
                                      if (numbers[0] >= numbers[1])
                                          return InspectorForm::tr("A range must end above its start.");
                                      const double unit = keptPerTyped(number);
                                      number.slider = {numbers[0] * unit, numbers[1] * unit, numbers[2] * unit};
                                      Term& term = number.definition->core();
                                      Term& bare = term.calls("°") ? term.arguments.front() : term;
                                      bare.number = std::clamp(bare.number, tidied(numbers[0]), tidied(numbers[1]));
                                      return QString();
                                  }};

NumberSet::Numbers numbersOf(const NumberSet& set, const Element& element, const Scene& scene)
{
    const auto* construction = element.as<ConstructionBody>();
    return construction && traitsOf(element).testFlag(set.trait) ? set.read(*construction, scene, element.id)
                                                                 : NumberSet::Numbers{};
}

/// That number of each selected element that has it.
std::vector<double> selectedNumbers(const Inspected& inspected, const NumberSet& set, std::size_t index)
{
    const Scene& scene = inspected.editor().scene();
    std::vector<double> all;
    if (inspected.has(set.trait))
        for (const Slot slot : inspected.editor().selection())
            if (const NumberSet::Numbers numbers = numbersOf(set, scene[slot], scene); index < numbers.size())
                all.push_back(tidied(numbers[index]));
    return all;
}

/// Starts a row that shows only while something selected has that number.
void addNumbersRow(InspectorForm& form, const QString& label, const NumberSet& set, std::size_t index)
{
    form.addRow(label);
    form.showRowOnlyIf([&form, &set, index] { return !selectedNumbers(form.inspected(), set, index).empty(); });
}

void addNumber(InspectorForm& form, const QString& name, const NumberField::Options& options, const NumberSet& set,
               std::size_t index)
{
    Inspected& inspected = form.inspected();
    const auto read = [&inspected, &set, index] {
        const std::vector<double> all = selectedNumbers(inspected, set, index);
        const bool agree = !all.empty() && std::ranges::count(all, all.front()) == std::ssize(all);
        return agree ? std::optional(all.front()) : std::nullopt;
    };
    const auto write = [&inspected, &set, index, name](double value, bool more) {
        Editor& editor = inspected.editor();
        QString objection;
        Change change = editElements(editor.scene(), editor.selection(), [&](Element& element) {
            NumberSet::Numbers numbers = numbersOf(set, element, editor.scene());
            if (index < numbers.size() && objection.isEmpty()) {
                numbers[index] = value;
                objection = set.write(element.edit<ConstructionBody>(), numbers);
            }
        });
        if (objection.isEmpty())
            inspected.commit(name, std::move(change), more);
        else
            emit editor.refused(objection);
    };
    form.bind(new NumberField(options), name, set.trait, read, write);
}

void addCaptionRow(InspectorForm& form)
{
    form.addRow(InspectorForm::tr("Caption"));
    const auto noIcon = [](Caption) { return QIcon(); };
    bindConstruction(form, new ChoiceBox(choicesOf<Caption>(captionTitles, noIcon), ChoiceBox::Face::Title, {}),
                     InspectorForm::tr("Caption"), Trait::Caption, &ConstructionBody::caption);
    auto* decimals = new NumberField({{0, ConstructionBody::mostDecimals}, 1, ".00"});
    decimals->setMaximumWidth(64);
    bindConstruction(form, decimals, InspectorForm::tr("Decimals"), Trait::Decimals, &ConstructionBody::decimals);
}

QIcon iconOfMarks(int count)
{
    return drawnIcon({20, 20}, [count](QPainter& painter, const QColor& ink) {
        painter.setPen(QPen(ink, 1.2, Qt::SolidLine, Qt::RoundCap));
        for (int mark = 0; mark < count; ++mark) {
            const double x = 10.5 + 4 * mark - 2 * (count - 1);
            painter.drawLine(QPointF(x, 5), QPointF(x, 15));
        }
    });
}

void addMarksRow(InspectorForm& form)
{
    const QString name = InspectorForm::tr("Marks");
    std::vector<Choice> counts;
    for (int count = 1; count <= ConstructionBody::mostMarks; ++count)
        counts.push_back({std::to_string(count), InspectorForm::tr("Marks: %1").arg(count), iconOfMarks(count)});
    Inspected& inspected = form.inspected();
    const auto countOf = [](const Element& element) { return std::to_string(element.as<ConstructionBody>()->marks); };
    form.addRow(name);
    form.bind(
        new ChoiceButtons(counts), name, Trait::Marks,
        [&inspected, countOf] { return inspected.common(Trait::Marks, countOf); },
        [&inspected, name](const std::string& count, bool /*more*/) {
            inspected.edit(name, Trait::Marks,
                           [&](Element& element) { element.edit<ConstructionBody>().marks = std::stoi(count); });
        });
}

void addAxesRows(InspectorForm& form)
{
    const auto addAxis = [&](const QString& axis, std::size_t first) {
        addNumbersRow(form, InspectorForm::tr("%1 axis").arg(axis), axesNumbers, first);
        addNumber(form, InspectorForm::tr("Least %1").arg(axis), {planeRange}, axesNumbers, first);
        addNumber(form, InspectorForm::tr("Greatest %1").arg(axis), {planeRange}, axesNumbers, first + 1);
        addNumber(form, InspectorForm::tr("Unit of %1").arg(axis), {unitRange, 0.25, {}, InspectorForm::tr(" cm")},
                  axesNumbers, first + 2);
    };
    addAxis("x", 0);
    addAxis("y", 3);
    form.addRow(InspectorForm::tr("Grid"));
    bindConstruction(form, new Toggle("grid"), InspectorForm::tr("Grid of the axes"), Trait::Axes,
                     &ConstructionBody::grid);
}

} // namespace

void addConstructionRows(InspectorForm& form)
{
    addCaptionRow(form);
    addMarksRow(form);
    form.addRow(InspectorForm::tr("Hatching"));
    bindConstruction(form, new Toggle("hatching"), InspectorForm::tr("Hatching"), Trait::Hatching,
                     &ConstructionBody::hatched);
    addAxesRows(form);

    addNumbersRow(form, InspectorForm::tr("Slider"), sliderNumbers, 0);
    addNumber(form, InspectorForm::tr("Slider from"), {planeRange}, sliderNumbers, 0);
    addNumber(form, InspectorForm::tr("Slider to"), {planeRange}, sliderNumbers, 1);
    addNumber(form, InspectorForm::tr("Slider step"), {{0, planeRange.most}, 0.1, "±"}, sliderNumbers, 2);

    addNumbersRow(form, InspectorForm::tr("Point"), pointNumbers, 0);
    addNumber(form, InspectorForm::tr("Point x"), {planeRange, 0.5, "x"}, pointNumbers, 0);
    addNumber(form, InspectorForm::tr("Point y"), {planeRange, 0.5, "y"}, pointNumbers, 1);
    form.addGap(Trait::Caption | Trait::Marks | Trait::Axes);
}

} // namespace nearside
