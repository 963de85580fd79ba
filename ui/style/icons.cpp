#include "ui/style/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace nearside {
namespace {

QColor inkFor(QIcon::Mode mode, QIcon::State state)
{
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Disabled)
        return palette.color(QPalette::Disabled, QPalette::ButtonText);
    return palette.color(QPalette::Active, state == QIcon::On ? QPalette::Link : QPalette::ButtonText);
}

class DrawnIconEngine : public QIconEngine {
public:
    DrawnIconEngine(QSize size, IconDrawing draw) : size_(size), draw_(std::move(draw)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new DrawnIconEngine(size_, draw_); }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return size_.scaled(size, Qt::KeepAspectRatio);
    }

    /// Window managers ask for these.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {size_ / 4, size_ / 2, size_, size_ * 2};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor ink = inkFor(mode, state);
        const QString key =
            QString("nearside-icon %1 %2 %3 %4").arg(serial_).arg(size.width()).arg(size.height()).arg(ink.rgba());
        QPixmap pixels;
        if (size.isEmpty() || QPixmapCache::find(key, &pixels))
            return pixels;
        pixels = QPixmap(actualSize(size, mode, state).expandedTo({1, 1}));
        pixels.fill(Qt::transparent);
        QPainter painter(&pixels);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setWindow({{}, size_});
        draw_(painter, ink);
        painter.end();
        QPixmapCache::insert(key, pixels);
        return pixels;
    }

private:
    static inline quint64 lastSerial = 0;

    quint64 serial_ = ++lastSerial;
    QSize size_;
    IconDrawing draw_;
};

} // namespace

QIcon drawnIcon(QSize size, IconDrawing draw)
{
    return QIcon(new DrawnIconEngine(size, std::move(draw)));
}

QIcon icon(const QString& name)
{
    const QString file = ":/icons/" + name + ".svg";
    if (!QFile::exists(file))
        return {};
    return drawnIcon({20, 20}, [file](QPainter& painter, const QColor& ink) {
        QSvgRenderer(file).render(&painter, painter.window());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(painter.window(), ink);
    });
}

QIcon applicationIcon()
{
    return drawnIcon({128, 128}, [](QPainter& painter, const QColor& /*ink*/) {
        QSvgRenderer(QString(":/icons/nearside.svg")).render(&painter, painter.window());
    });
}

} // namespace nearside
