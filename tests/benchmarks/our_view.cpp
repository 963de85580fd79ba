#include "tests/benchmarks/our_view.h"

#include "core/edit/manipulation.h"
#include "core/render/qt_values.h"
#include "tests/benchmarks/drawings/drawings.h"
#include "tests/support/sharpness.h"

#include <QCoreApplication>
#include <QMouseEvent>

namespace nearside::bench {

OurView::OurView(std::span<const Element> drawing) : drawing_(drawing)
{
    canvas_.resize(viewSize);
    canvas_.show();
    paint();
}

void OurView::open()
{
    editor_.open(documentOf(drawing_));
}

void OurView::paint()
{
    while (!paintOnce()) {
    }
}

bool OurView::paintOnce()
{
    canvas_.viewport()->update();
    QCoreApplication::processEvents();
    return testing::isSharp(canvas_, editor_);
}

void OurView::lookAt(Point centre, double zoom)
{
    canvas_.zoomTo(zoom);
    canvas_.scrollBy(canvas_.view().toScreen()(centre) - canvas_.view().screen().centre());
}

void OurView::moveSelection(Vector offset)
{
    editor_.commit("Move", moveBy(editor_.scene(), editor_.selection(), offset));
}

void OurView::point(QEvent::Type type, Point at)
{
    const QPointF position = toQt(canvas_.view().toScreen()(at));
    QMouseEvent event(type, position, canvas_.mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QCoreApplication::sendEvent(canvas_.viewport(), &event);
}

std::unique_ptr<View> ourView(std::span<const Element> drawing)
{
    return std::make_unique<OurView>(drawing);
}

} // namespace nearside::bench
