#include "ui/export/printing.h"

#include "core/base/error.h"
#include "core/render/sheet.h"
#include "ui/export/paper_words.h"
#include "ui/style/plain_label.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QPainter>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QScreen>

namespace nearside {
namespace {

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

bool isInRange(const QPrinter& printer, std::size_t page, std::size_t current)
{
    if (printer.printRange() == QPrinter::CurrentPage)
        return page == current;
    return printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(static_cast<int>(page) + 1);
}

Paper paperIn(const QPrinter& printer)
{
    const QSizeF size = printer.pageLayout().fullRect(QPageLayout::Millimeter).size();
    return {size.width(), size.height()};
}

/// A printer that lacks it keeps the paper that it has.
void askForPaper(QPrinter& printer, Paper paper)
{
    if (paperIn(printer) == paper)
        return;
    const Paper upright = paper.turned(false);
    printer.setPageSize(QPageSize({upright.width, upright.height}, QPageSize::Millimeter));
    printer.setPageOrientation(paper.isLandscape() ? QPageLayout::Landscape : QPageLayout::Portrait);
}

/// The page on the paper that the printer has now. It adds to `warnings`.
Sheet sheetToPrint(const QPrinter& printer, const Page& page, PaperFit fit, QStringList& warnings)
{
    const PageHeader& header = page.header;
    const QMarginsF edges = printer.pageLayout().margins(QPageLayout::Millimeter);
    const Margins margins =
        header.paper ? header.margins : Margins{edges.top(), edges.right(), edges.bottom(), edges.left()};
    const Paper paper = paperIn(printer);
    Sheet sheet(page);
    sheet.putOn(paper, margins, fit);
    if (!header.paper && fit == PaperFit::TrueSize &&
        Pagination(header, sheet.drawing, paper, margins, PaperFit::Tiles).isTiled()) {
        sheet.putOn(paper, margins, PaperFit::OneSheet);
        warnings << Printing::tr("“%1” is shrunk to fit its sheet: %2.")
                        .arg(QString::fromStdString(header.name), PaperWords::summaryOf(*sheet.pagination));
    }
    if (sheet.pagination->overflows)
        warnings << PaperWords::overflowOf(header.name);
    return sheet;
}

struct PrintRun {
    QStringList warnings;
    int sheets = 0;
    int firstSheetOfCurrent = 1;
};

PrintRun printPages(QPrinter& printer, const Document& document, std::size_t current, const PrintOptions& options)
{
    printer.setFullPage(true);
    const Paper printersPaper = paperIn(printer);
    PrintRun run;
    QPainter painter;
    const auto startSheet = [&] {
        ++run.sheets;
        return painter.isActive() ? printer.newPage() : painter.begin(&printer);
    };
    for (std::size_t index = 0; index < document.pages.size(); ++index) {
        if (!isInRange(printer, index, current))
            continue;
        Page page = document.pages[index];
        page.header.blackAndWhite = page.header.blackAndWhite || options.blackAndWhite;
        if (!options.keepsPrintersPaper)
            askForPaper(printer, page.header.paper.value_or(printersPaper));
        const Sheet sheet = sheetToPrint(printer, page, options.fit, run.warnings);
        if (!startSheet())
            break;
        if (index == current)
            run.firstSheetOfCurrent = run.sheets;
        try {
            printSheet(painter, sheet, printer.resolution(), startSheet);
        } catch (const Error& error) {
            run.warnings << Printing::tr("“%1” is left blank: %2.")
                                .arg(QString::fromStdString(page.header.name), QString::fromUtf8(error.what()));
        }
    }
    if (painter.isActive())
        painter.end();
    askForPaper(printer, printersPaper);
    return run;
}

} // namespace

QStringList printDiagram(QPrinter& printer, const Document& document, std::size_t current, const PrintOptions& options)
{
    return printPages(printer, document, current, options).warnings;
}

void showPrintPreview(QWidget* parent, const Document& document, std::size_t page)
{
    QPrinter printer(QPrinter::HighResolution);
    if (const std::optional<Paper>& paper = document.pages[page].header.paper)
        askForPaper(printer, *paper);
    else if (const Rect area = Sheet(document.pages[page]).area; area.width() > area.height())
        printer.setPageOrientation(QPageLayout::Landscape);
    printer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
    const Paper firstPaper = paperIn(printer);

    QPrintPreviewDialog dialog(&printer, parent);
    dialog.setWindowTitle(Printing::tr("Print"));
    dialog.resize(QSize(960, 720).boundedTo(dialog.screen()->availableSize() * 0.9));
    QComboBox* fit = PaperWords::makeFitBox();
    QCheckBox* blackAndWhite = PaperWords::makeBlackAndWhiteTick();
    // A page that has the look keeps it.
    if (std::ranges::all_of(document.pages, [](const Page& each) { return each.header.blackAndWhite; })) {
        blackAndWhite->setChecked(true);
        blackAndWhite->setEnabled(false);
    }
    QLabel* warning = plainLabel();
    warning->setAccessibleName(Printing::tr("Warning"));
    warning->setForegroundRole(QPalette::BrightText);
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->addWidget(fit);
    row->addWidget(blackAndWhite);
    row->addWidget(warning, 1);
    dialog.layout()->addWidget(bar);

    int firstSheet = 1;
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, [&](QPrinter* target) {
        constexpr int mostWarnings = 3;
        // Paper that the user has chosen in this dialog is meant for every page.
        const PrintOptions options{static_cast<PaperFit>(fit->currentIndex()), paperIn(*target) != firstPaper,
                                   blackAndWhite->isChecked()};
        const PrintRun run = printPages(*target, document, page, options);
        warning->setText(run.warnings.mid(0, mostWarnings).join('\n') +
                         (run.warnings.size() > mostWarnings ? " …" : ""));
        firstSheet = run.firstSheetOfCurrent;
    });
    if (auto* preview = dialog.findChild<QPrintPreviewWidget*>()) {
        QObject::connect(fit, &QComboBox::currentIndexChanged, preview, &QPrintPreviewWidget::updatePreview);
        QObject::connect(blackAndWhite, &QCheckBox::toggled, preview, &QPrintPreviewWidget::updatePreview);
        QMetaObject::invokeMethod(preview, [&, preview] { preview->setCurrentPage(firstSheet); }, Qt::QueuedConnection);
    }
    dialog.exec();
}

} // namespace nearside
