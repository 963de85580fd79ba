#include "ui/canvas/description.h"

#include "core/document/dollars.h"
#include "core/document/wording.h"
#include "core/edit/connectors.h"
#include "core/figure/catalogue.h"
#include "ui/style/core_text.h"

#include <QCoreApplication>

namespace nearside {
namespace {

struct Description {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

constexpr std::array sortTitles{
    QT_TRANSLATE_NOOP("Sorts", "Number"),
    QT_TRANSLATE_NOOP("Sorts", "Angle"),
    QT_TRANSLATE_NOOP("Sorts", "Point"),
    QT_TRANSLATE_NOOP("Sorts", "Vector"),
    QT_TRANSLATE_NOOP("Sorts", "Segment"),
    QT_TRANSLATE_NOOP("Sorts", "Ray"),
    QT_TRANSLATE_NOOP("Sorts", "Line"),
    QT_TRANSLATE_NOOP("Sorts", "Circle"),
    QT_TRANSLATE_NOOP("Sorts", "Ellipse"),
    QT_TRANSLATE_NOOP("Sorts", "Arc"),
    QT_TRANSLATE_NOOP("Sorts", "Sector"),
    QT_TRANSLATE_NOOP("Sorts", "Polygon"),
    QT_TRANSLATE_NOOP("Sorts", "Region"),
    QT_TRANSLATE_NOOP("Sorts", "Function"),
    QT_TRANSLATE_NOOP("Sorts", "Curve"),
    QT_TRANSLATE_NOOP("Sorts", "Text"),
    QT_TRANSLATE_NOOP("Sorts", "Marks of equal length"),
    QT_TRANSLATE_NOOP("Sorts", "Marks of parallels"),
    QT_TRANSLATE_NOOP("Sorts", "Brace"),
    QT_TRANSLATE_NOOP("Sorts", "Axes"),
    QT_TRANSLATE_NOOP("Sorts", "Interval"),
};
static_assert(sortTitles.size() == valuesOf<plane::Sort>().size());

} // namespace

QString sortOf(const Element& element)
{
    return element.visit(
        [&](const LineBody&) { return isConnector(element) ? Description::tr("Connector") : Description::tr("Line"); },
        [](const ShapeBody& shape) {
            const ShapeKind* kind = findShapeKind(shape.shape);
            return kind && shape.outline.empty() ? coreText(kind->title) : Description::tr("Shape");
        },
        [](const PathBody& path) {
            return path.smooth    ? Description::tr("Curve")
                   : path.isArc() ? Description::tr("Arc")
                   : path.closed  ? Description::tr("Polygon")
                                  : Description::tr("Polyline");
        },
        [](const ImageBody&) { return Description::tr("Picture"); },
        [](const SolidBody&) { return Description::tr("Solid"); },
        [](const TableBody& table) {
            return table.preset == TablePreset::Class    ? Description::tr("Class")
                   : table.preset == TablePreset::Entity ? Description::tr("Entity")
                                                         : Description::tr("Table");
        },
        [](const SequenceBody&) { return Description::tr("Sequence"); },
        [](const ConstructionBody& construction) {
            return construction.slider
                       ? Description::tr("Slider")
                       : QCoreApplication::translate("Sorts", sortTitles[static_cast<std::size_t>(construction.sort)]);
        },
        [](const DimensionBody&) { return Description::tr("Dimension"); });
}

QString descriptionOf(const Element& element)
{
    constexpr int mostLetters = 32;
    QString text = QString::fromStdString(textWithDollars(joinedLabelsOf(element))).simplified();
    if (text.size() > mostLetters)
        text = text.left(mostLetters) + "…";
    QString title = sortOf(element);
    if (const auto* construction = element.as<ConstructionBody>(); construction && !construction->name.empty())
        title += ' ' + QString::fromStdString(construction->name);
    return text.isEmpty() ? title : Description::tr("%1 “%2”").arg(title, text);
}

QString selectionDescription(const Editor& editor)
{
    if (editor.selected())
        return descriptionOf(*editor.selected());
    return editor.selection().empty() ? QString() : Description::tr("Selected: %1").arg(editor.selection().size());
}

} // namespace nearside
