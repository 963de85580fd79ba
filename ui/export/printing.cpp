#include "ui/export/printing.h"

#include "core/render/sheet.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QScreen>

namespace nearside {
namespace {

bool isInRange(const QPrinter& printer, std::size_t page, std::size_t current)
{
    if (printer.printRange() == QPrinter::CurrentPage)
        return page == current;
    return printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(static_cast<int>(page) + 1);
}

} // namespace

void printDiagram(QPrinter& printer, const Document& document, std::size_t current)
{
    QPainter painter;
    for (std::size_t page = 0; page < document.pages.size(); ++page) {
        if (!isInRange(printer, page, current))
            continue;
        if (!(painter.isActive() ? printer.newPage() : painter.begin(&printer)))
            return;
        const QSizeF room = printer.pageLayout().paintRectPixels(printer.resolution()).size();
        drawSheet(painter, Sheet(document.pages[page]), {0, 0, room.width(), room.height()});
    }
}

void showPrintPreview(QWidget* parent, const Document& document, std::size_t page)
{
    QPrinter printer(QPrinter::HighResolution);
    const Rect area = Sheet(document.pages[page]).area;
    printer.setPageOrientation(area.width() > area.height() ? QPageLayout::Landscape : QPageLayout::Portrait);
    printer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);

    QPrintPreviewDialog dialog(&printer, parent);
    dialog.setWindowTitle(QCoreApplication::translate("Printing", "Print"));
    dialog.resize(QSize(960, 720).boundedTo(dialog.screen()->availableSize() * 0.9));
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested,
                     [&](QPrinter* target) { printDiagram(*target, document, page); });
    if (auto* preview = dialog.findChild<QPrintPreviewWidget*>())
        QMetaObject::invokeMethod(
            preview, [=] { preview->setCurrentPage(static_cast<int>(page) + 1); }, Qt::QueuedConnection);
    dialog.exec();
}

} // namespace nearside
