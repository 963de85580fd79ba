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

QString sortOf(const Element& element)
{
    switch (element.kind()) {
    case Kind::Line: return isConnector(element) ? Description::tr("Connector") : Description::tr("Line");
    case Kind::Path: return element.as<PathBody>()->smooth ? Description::tr("Curve") : Description::tr("Polygon");
    case Kind::Image: return Description::tr("Picture");
    case Kind::Solid: return Description::tr("Solid");
    case Kind::Shape: break;
    }
    const ShapeKind* kind = findShapeKind(element.as<ShapeBody>()->shape);
    return kind ? coreText(kind->title) : Description::tr("Shape");
}

} // namespace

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
