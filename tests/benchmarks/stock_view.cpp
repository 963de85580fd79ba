#include "core/render/qt_values.h"
#include "core/scene/scene.h"
#include "tests/benchmarks/drawings/drawings.h"
#include "tests/benchmarks/view.h"

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QScrollBar>

#include <map>

namespace nearside::bench {
namespace {

/// Like Nearside, it leaves out text that is too small to read.
template <class Outline>
class LabelledItem final : public Outline {
public:
    LabelledItem(const QRectF& box, QString label) : Outline(box), label_(std::move(label)) {}

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override
    {
        constexpr double leastLegibleZoom = 0.18;
        Outline::paint(painter, option, widget);
        if (painter->worldTransform().m11() >= leastLegibleZoom)
            painter->drawText(this->rect(), Qt::AlignCenter | Qt::TextWordWrap, label_);
    }

private:
    QString label_;
};

class StockView final : public View {
public:
    explicit StockView(std::span<const Element> drawing) : drawing_(drawing), routes_(drawing.size())
    {
        const Scene routed(documentOf(drawing).pages.front());
        bounds_ = toQt(routed.reach());
        for (Slot slot = 0; slot < drawing.size(); ++slot)
            if (drawing[slot].kind() == Kind::Line && !isBareSegment(drawing[slot]))
                routes_[slot] = routed.course(slot).points;
        items_.reserve(drawing.size());

        view_.setFrameShape(QFrame::NoFrame);
        view_.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view_.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view_.setRenderHint(QPainter::Antialiasing);
        view_.setOptimizationFlag(QGraphicsView::DontSavePainterState);
        view_.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
        view_.resize(viewSize);
        view_.show();
        paint();
    }

    void open() override
    {
        scene_.setSceneRect(bounds_); // Or its index would be rebuilt as it grows.
        for (Slot slot = 0; slot < drawing_.size(); ++slot) {
            items_.push_back(itemFor(drawing_[slot], routes_[slot]));
            items_.back()->setFlags(QGraphicsItem::ItemIsSelectable | QGraphicsItem::ItemIsMovable);
            scene_.addItem(items_.back());
        }
    }

    void paint() override
    {
        view_.viewport()->update();
        QCoreApplication::processEvents();
    }

    void lookAt(Point centre, double zoom) override
    {
        view_.setTransform(QTransform::fromScale(zoom, zoom));
        view_.centerOn(toQt(centre));
    }

    void scrollBy(Vector pixels) override
    {
        view_.horizontalScrollBar()->setValue(view_.horizontalScrollBar()->value() + qRound(pixels.x));
        view_.verticalScrollBar()->setValue(view_.verticalScrollBar()->value() + qRound(pixels.y));
    }

    /// By distance, which is much quicker than by the items' shapes.
    bool picks(Point point) override
    {
        const auto candidates = scene_.items(toQt(Rect::around(point, pickRadius)), Qt::IntersectsItemBoundingRect);
        return std::ranges::any_of(candidates, [&](QGraphicsItem* item) {
            const auto* stroke = qgraphicsitem_cast<QGraphicsLineItem*>(item);
            const QLineF line = stroke ? stroke->line().translated(item->pos()) : QLineF();
            return stroke && Line{{line.x1(), line.y1()}, {line.x2(), line.y2()}}.near(point, pickRadius);
        });
    }

    void select(const std::vector<Slot>& elements) override
    {
        scene_.clearSelection();
        for (const Slot slot : elements)
            items_[slot]->setSelected(true);
    }

    void selectAll() override
    {
        for (QGraphicsItem* item : items_)
            item->setSelected(true);
    }

    void moveSelection(Vector offset) override
    {
        for (QGraphicsItem* item : scene_.selectedItems())
            item->moveBy(offset.x, offset.y);
    }

private:
    struct Paints {
        QPen pen;
        QBrush brush;
    };

    /// Items of one style share their pen and their brush.
    const Paints& paintsOf(const Style& style)
    {
        const auto [entry, isNew] = paints_.try_emplace(&style);
        if (isNew)
            entry->second = {QPen(toQt(style.stroke), style.width), toQt(style.fill)};
        return entry->second;
    }

    static QPainterPath arrowAlong(const Polyline& route)
    {
        QPainterPath path(toQt(route.front()));
        for (const Point point : route)
            path.lineTo(toQt(point));
        const Vector back = (route.end()[-2] - route.back()).unit() * 10;
        path.moveTo(toQt(route.back() + back + back.perpendicular() / 2));
        path.lineTo(toQt(route.back()));
        path.lineTo(toQt(route.back() + back - back.perpendicular() / 2));
        return path;
    }

    QGraphicsItem* itemFor(const Element& element, const Polyline& route)
    {
        const Paints& paints = paintsOf(*element.style);
        const auto stroked = [&](auto* item) {
            item->setPen(paints.pen);
            return item;
        };
        if (!route.empty())
            return stroked(new QGraphicsPathItem(arrowAlong(route)));
        if (const auto* line = element.as<LineBody>())
            return stroked(new QGraphicsLineItem({toQt(line->ends.startPoint), toQt(line->ends.endPoint)}));
        const ShapeBody& shape = *element.as<ShapeBody>();
        const QRectF box = toQt(shape.frame.box());
        const QString label = QString::fromStdString(element.text());
        QAbstractGraphicsShapeItem* item = nullptr;
        if (shape.shape == "ellipse")
            item = new LabelledItem<QGraphicsEllipseItem>(box, label);
        else
            item = new LabelledItem<QGraphicsRectItem>(box, label);
        item->setBrush(paints.brush);
        return stroked(item);
    }

    std::span<const Element> drawing_;
    std::vector<Polyline> routes_;
    QRectF bounds_;
    std::map<const Style*, Paints> paints_;
    std::vector<QGraphicsItem*> items_;
    QGraphicsScene scene_;
    QGraphicsView view_{&scene_};
};

} // namespace

std::unique_ptr<View> stockView(std::span<const Element> drawing)
{
    return std::make_unique<StockView>(drawing);
}

} // namespace nearside::bench
