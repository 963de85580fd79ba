#include "ui/export/sheet_preview.h"

#include "core/formats/pictures.h"
#include "core/render/qt_values.h"
#include "core/render/sheet_image.h"
#include "ui/export/worker_pool.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace nearside {
namespace {

QBrush chequerboard()
{
    constexpr int square = 8;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(Qt::white);
    QPainter painter(&tile);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, QColor(0xe2e8f0));
    painter.end();
    return tile;
}

/// Where the tiles meet.
void paintSeams(QPainter& painter, const QRectF& target, const Pagination& pagination)
{
    painter.setPen(QPen(QColor(0x94a3b8), 0, Qt::DashLine));
    const auto forEachSeam = [](std::size_t count, const auto& paint) {
        for (std::size_t i = 1; i < count && count <= Pagination::mostSheets; ++i)
            paint(static_cast<double>(i) / static_cast<double>(count));
    };
    forEachSeam(pagination.columns, [&](double fraction) {
        painter.drawLine(QLineF(target.topLeft(), target.bottomLeft()).translated(target.width() * fraction, 0));
    });
    forEachSeam(pagination.rows, [&](double fraction) {
        painter.drawLine(QLineF(target.topLeft(), target.topRight()).translated(0, target.height() * fraction));
    });
}

} // namespace

SheetPreview::SheetPreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(320, 240);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        shown_ = watcher_.result();
        update();
        emit areaChanged();
    });
}

void SheetPreview::showPage(const Page& page, const ExportOptions& options, bool asPdf)
{
    shown_ = {};
    update();
    watcher_.setFuture(QtConcurrent::run(exportPool(), [page, options, asPdf] {
        constexpr double longestSide = 1400;
        Sheet sheet(page, options.only);
        if (asPdf)
            putOnPdfPaper(sheet, options);
        sheet.background = {};
        sheet.scale = longestSide / std::max(sheet.area.width(), sheet.area.height());
        return Rendering{draftImageOf(sheet), sheet.area, sheet.pagination};
    }));
}

void SheetPreview::setBackground(Color background)
{
    background_ = background;
    update();
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Window).darker(112));
    if (shown_.image.isNull()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Drawing the preview…"));
        return;
    }
    constexpr int margin = 16;
    constexpr double largestZoom = 2;
    const QSizeF room =
        QSizeF(size() - QSize(2 * margin, 2 * margin)).boundedTo(toQt(shown_.area).size() * largestZoom);
    QRect target({}, shown_.image.size().scaled(room.toSize(), Qt::KeepAspectRatio).expandedTo({1, 1}));
    target.moveCenter(rect().center());
    painter.fillRect(target, chequerboard());
    painter.fillRect(target, toQt(background_));
    painter.drawImage(target, shown_.image.scaled(target.size() * devicePixelRatio(), Qt::IgnoreAspectRatio,
                                                  Qt::SmoothTransformation));
    if (shown_.pagination)
        paintSeams(painter, target, *shown_.pagination);
}

} // namespace nearside
