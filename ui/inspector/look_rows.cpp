#include "core/edit/connectors.h"
#include "ui/inspector/choices.h"
#include "ui/inspector/color_button.h"
#include "ui/inspector/relation_titles.h"
#include "ui/inspector/stroke_box.h"
#include "ui/inspector/style_binding.h"
#include "ui/inspector/swatches.h"
#include "ui/style/core_text.h"
#include "ui/style/icons.h"
#include "ui/widgets/icon_grid.h"
#include "ui/widgets/previews.h"

namespace nearside {
namespace {

constexpr std::array routeTitles{QT_TRANSLATE_NOOP("Choices", "Straight"), QT_TRANSLATE_NOOP("Choices", "Elbow"),
                                 QT_TRANSLATE_NOOP("Choices", "Curved")};

constexpr std::array jumpTitles{QT_TRANSLATE_NOOP("Choices", "Plain crossings"),
                                QT_TRANSLATE_NOOP("Choices", "Jump with an arc"),
                                QT_TRANSLATE_NOOP("Choices", "Jump with a gap")};

constexpr std::array arrowheadTitles{
    QT_TRANSLATE_NOOP("Choices", "None"),        QT_TRANSLATE_NOOP("Choices", "Arrow"),
    QT_TRANSLATE_NOOP("Choices", "Open arrow"),  QT_TRANSLATE_NOOP("Choices", "Hollow triangle"),
    QT_TRANSLATE_NOOP("Choices", "Diamond"),     QT_TRANSLATE_NOOP("Choices", "Hollow diamond"),
    QT_TRANSLATE_NOOP("Choices", "Circle"),      QT_TRANSLATE_NOOP("Choices", "Hollow circle"),
    QT_TRANSLATE_NOOP("Choices", "Square"),      QT_TRANSLATE_NOOP("Choices", "Hollow square"),
    QT_TRANSLATE_NOOP("Choices", "Bar"),         QT_TRANSLATE_NOOP("Choices", "Cross"),
    QT_TRANSLATE_NOOP("Choices", "One"),         QT_TRANSLATE_NOOP("Choices", "Many"),
    QT_TRANSLATE_NOOP("Choices", "Exactly one"), QT_TRANSLATE_NOOP("Choices", "Zero or one"),
    QT_TRANSLATE_NOOP("Choices", "One or many"), QT_TRANSLATE_NOOP("Choices", "Zero or many"),
    QT_TRANSLATE_NOOP("Choices", "Triangle"),    QT_TRANSLATE_NOOP("Choices", "Slim arrow"),
    QT_TRANSLATE_NOOP("Choices", "Tick"),        QT_TRANSLATE_NOOP("Choices", "Half circle"),
};

/// One click gives a stroke, and a fill to go with it.
void addColorSchemes(InspectorForm& form)
{
    const QString name = InspectorForm::tr("Colours");
    auto* grid = new IconGrid(name, swatchSize, {26, 26});
    for (const Hue& hue : hues)
        grid->add(hue.name, swatch(hue.fill(), hue.stroke()), hue.title());
    Inspected& inspected = form.inspected();
    form.addWideRow();
    form.add(grid, Trait::Stroke, [grid, &inspected] {
        const auto stroke =
            inspected.common(Trait::Stroke, [](const Element& element) { return element.style->stroke; });
        const auto fill = inspected.common(Trait::Fill, [](const Element& element) { return element.style->fill; });
        const auto* hue = std::ranges::find_if(hues, [&](const Hue& each) {
            return stroke == each.stroke() && (fill == each.fill() || !inspected.has(Trait::Fill));
        });
        grid->mark(hue == hues.end() ? "" : hue->name);
    });
    QObject::connect(grid, &IconGrid::chosen, &form, [&form, name](const QString& key) {
        const Hue& hue = *std::ranges::find_if(hues, [&](const Hue& each) { return key == each.name; });
        form.inspected().editor().settle();
        form.inspected().recolor(name, hue.stroke(), hue.fill());
        form.refresh();
    });
}

void addStroke(InspectorForm& form)
{
    form.addRow(InspectorForm::tr("Stroke"));
    bindStyle(form, new ColorButton, InspectorForm::tr("Stroke colour"), &Style::stroke);
    bindStyle(
        form,
        new NumberField({.range = rangeOf(&Style::width), .step = 0.5, .quantity = NumberField::Quantity::SizeOnPaper}),
        InspectorForm::tr("Stroke width"), &Style::width);
    addStrokeBox(form);
}

void addArrowheads(InspectorForm& form)
{
    const auto headsAt = [](End end) {
        const auto preview = [end](Arrowhead head) { return arrowheadPreview(head, end); };
        return new ChoiceBox(choicesOf<Arrowhead>(arrowheadTitles, preview), ChoiceBox::Face::IconAlone,
                             strokePreviewSize);
    };
    form.addRow(InspectorForm::tr("Arrows"));
    bindStyle(form, headsAt(End::Start), InspectorForm::tr("Start arrowhead"), &Style::startArrow);
    bindStyle(form, headsAt(End::Finish), InspectorForm::tr("End arrowhead"), &Style::endArrow);
    bindStyle(form, new NumberField({rangeOf(&Style::arrowScale), 0.25, "×"}), InspectorForm::tr("Arrowhead size"),
              &Style::arrowScale);
}

void addRoute(InspectorForm& form)
{
    const QString name = InspectorForm::tr("Route");
    Inspected& inspected = form.inspected();
    const auto routeIcon = [](Route route) { return icon("route-" + QString::fromUtf8(nameOf(route))); };
    const auto routeOf = [](const Element& element) { return element.as<LineBody>()->routing->route; };
    form.addRow(name);
    form.bind(
        new ChoiceButtons(choicesOf<Route>(routeTitles, routeIcon)), name, Trait::Route,
        [&inspected, routeOf] { return controlValue(inspected.common(Trait::Route, routeOf)); },
        [&inspected, name](const std::string& route, bool /*more*/) {
            inspected.edit(name, Trait::Route, [&](Element& line) { setRoute(line, fieldValue<Route>(route)); });
        });
    bindStyle(
        form,
        new ChoiceBox(choicesOf<LineJump>(jumpTitles, jumpPreview), ChoiceBox::Face::IconAlone, strokePreviewSize),
        InspectorForm::tr("Line jumps"), &Style::lineJump);
}

void addRelation(InspectorForm& form)
{
    std::vector<Choice> choices = choicesOf<Relation>(relationTitles, relationPreview, "Commands");
    for (const Relation first : {Relation::Association, Relation::OneToOne})
        choices[static_cast<std::size_t>(first)].startsGroup = true;
    const QString name = InspectorForm::tr("Relation");
    Inspected& inspected = form.inspected();
    const auto nameOfRelation = [](const Element& line) {
        const std::optional<Relation> relation = relationOf(*line.style);
        return relation ? std::string(nameOf(*relation)) : InspectorForm::tr("Other", "relation").toStdString();
    };
    form.addRow(name);
    form.bind(
        new ChoiceBox(choices, ChoiceBox::Face::Title, relationPreviewSize), name, Trait::Route,
        [&inspected, nameOfRelation] { return inspected.common(Trait::Route, nameOfRelation); },
        [&inspected, name](const std::string& chosen, bool more) {
            inspected.restyle(
                name, Trait::Route, [&](Style& style) { setRelation(style, fieldValue<Relation>(chosen)); }, more);
        });
}

void addOpacity(InspectorForm& form)
{
    const QString name = InspectorForm::tr("Opacity");
    Inspected& inspected = form.inspected();
    const auto percentOf = [](const Element& element) { return element.style->opacity * 100; };
    form.addRow(name);
    form.bind(
        new NumberField({{0, 100}, 10, {}, "%"}), name, Trait::Opacity,
        [&inspected, percentOf] { return inspected.common(Trait::Opacity, percentOf); },
        [&inspected, name](double percent, bool more) {
            inspected.restyle(name, Trait::Opacity, [&](Style& style) { style.opacity = percent / 100; }, more);
        });
}

/// A rounded rectangle has a radius of its own, for while its style gives none.
double ownRadiusOf(const Element& element)
{
    const auto* shape = element.as<ShapeBody>();
    return shape && shape->shape == "rounded" ? shape->inset.value_or(findShapeKind(shape->shape)->inset.usual) : 0;
}

void addCorners(InspectorForm& form)
{
    const QString name = InspectorForm::tr("Corner radius");
    Inspected& inspected = form.inspected();
    const auto radiusOf = [](const Element& element) {
        return element.style->cornerRadius > 0 ? element.style->cornerRadius : ownRadiusOf(element);
    };
    form.bind(
        new NumberField({.range = rangeOf(&Style::cornerRadius),
                         .step = 2,
                         .tag = InspectorForm::tr("Corners"),
                         .quantity = NumberField::Quantity::SizeOnPaper}),
        name, Trait::Corners, [&inspected, radiusOf] { return inspected.common(Trait::Corners, radiusOf); },
        [&inspected, name](double radius, bool more) {
            const auto round = [radius](Element& element) {
                element.style.edit().cornerRadius = radius;
                if (radius == 0 && ownRadiusOf(element) > 0)
                    element.edit<ShapeBody>().inset = 0;
            };
            inspected.edit(name, Trait::Corners, round, more);
        });
}

} // namespace

void addShapeKind(InspectorForm& form)
{
    std::vector<Choice> kinds;
    for (const ShapeKind& kind : shapeCatalogue())
        kinds.push_back({std::string(kind.name), coreText(kind.title), shapePreview(kind)});
    const QString name = InspectorForm::tr("Change shape");
    Inspected& inspected = form.inspected();
    const auto kindOf = [](const Element& element) {
        const ShapeBody& shape = *element.as<ShapeBody>();
        if (shape.outline.empty())
            return shape.shape;
        return InspectorForm::tr("Own", "an outline that is not in the catalogue").toStdString();
    };
    auto* box = new ChoiceBox(kinds, ChoiceBox::Face::IconAlone, shapePreviewSize * 0.75);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setMinimumWidth(66);
    form.bind(
        box, name, Trait::Outline, [&inspected, kindOf] { return inspected.common(Trait::Outline, kindOf); },
        [&inspected, name](const std::string& kind, bool /*more*/) {
            inspected.edit(name, Trait::Outline, [&](Element& element) {
                const ShapeBody old = *element.as<ShapeBody>();
                if (old.shape == kind && old.outline.empty())
                    return;
                element.edit<ShapeBody>() = {.frame = old.frame, .shape = kind, .container = old.container};
                fitToText(element);
            });
        });
}

void addLookRows(InspectorForm& form)
{
    addColorSchemes(form);
    form.addRow(InspectorForm::tr("Fill"));
    bindStyle(form, new ColorButton, InspectorForm::tr("Fill colour"), &Style::fill);
    addStroke(form);
    addArrowheads(form);
    addRelation(form);
    addRoute(form);
    addOpacity(form);
    addCorners(form);
}

} // namespace nearside
