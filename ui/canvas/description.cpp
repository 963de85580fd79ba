#include "ui/canvas/description.h"

#include "core/edit/connectors.h"
#include "core/figure/catalogue.h"
#include "ui/style/core_text.h"

#include <QCoreApplication>

namespace nearside {
namespace {

struct Description {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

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
        [](const ConstructionBody& construction) { return QString::fromStdString(construction.name); },
        [](const DimensionBody&) { return Description::tr("Dimension"); });
}

QString descriptionOf(const Element& element)
{
    constexpr int mostLetters = 32;
    QString text = QString::fromStdString(element.text()).simplified();
    if (text.size() > mostLetters)
        text = text.left(mostLetters) + "…";
    return text.isEmpty() ? sortOf(element) : Description::tr("%1 “%2”").arg(sortOf(element), text);
}

QString selectionDescription(const Editor& editor)
{
    if (editor.selected())
        return descriptionOf(*editor.selected());
    return editor.selection().empty() ? QString() : Description::tr("Selected: %1").arg(editor.selection().size());
}

} // namespace nearside
