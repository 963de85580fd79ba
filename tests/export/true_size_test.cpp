#include "core/disk/disk.h"
#include "core/formats/export.h"
#include "tests/export/dialog_controls.h"
#include "tests/support/elements.h"
#include "tests/support/ink.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"
#include "ui/export/export_dialog.h"
#include "ui/export/printing.h"

#include <QLabel>
#include <QPrinter>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

/// Every length here is in millimetres, and is measured on the file as poppler paints it.
class TrueSizeTest : public QObject {
    Q_OBJECT

    static constexpr double tolerance = 0.21; // Two of poppler's pixels.
    static constexpr Paper landscapeA4{297, 210};
    QTemporaryDir folder_;

    static Element blackBox(const Id& id, const Rect& box)
    {
        const auto length = [](double amount) { return millimetres.toPage(amount); };
        return makeShape(id, "rectangle",
                         {length(box.left), length(box.top), length(box.width()), length(box.height())},
                         {.stroke = {}, .fill = Color::rgb(0)});
    }

    static Document boxOn(std::optional<Paper> paper, const Rect& box = {20, 30, 70, 80})
    {
        Page page = makePage({blackBox("box", box)});
        page.header.paper = paper;
        return {{page}};
    }

    QString asPdf(const Document& document, const ExportOptions& options = {}) const
    {
        const QString path = folder_.filePath("exported.pdf");
        exportDiagram(document, path, options);
        return path;
    }

    /// On a printer that holds A4.
    QString printed(const Document& document, const PrintOptions& options = {}, QStringList* warnings = nullptr) const
    {
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder_.filePath("printed.pdf"));
        printer.setPageSize(QPageSize(QPageSize::A4));
        printer.setPageMargins({10, 10, 10, 10}, QPageLayout::Millimeter);
        const QStringList given = printDiagram(printer, document, 0, options);
        if (warnings)
            *warnings = given;
        return printer.outputFileName();
    }

    static void verifyBox(const Rect& actual, const Rect& expected)
    {
        for (const auto side : {&Rect::left, &Rect::top, &Rect::right, &Rect::bottom})
            COMPARE_NEAR(actual.*side, expected.*side, tolerance);
    }

private slots:
    void init() { QSettings().clear(); }

    void aFiveCentimetreSquareKeepsItsSizeAndPlaceOnItsPaper()
    {
        for (const Paper paper : {landscapeA4, paperNamed(PaperName::Letter), Paper{100, 120}}) {
            for (const QString& path : {asPdf(boxOn(paper)), printed(boxOn(paper))}) {
                const PrintedPage page(path);
                COMPARE_NEAR(page.size().x, paper.width, 0.3);
                COMPARE_NEAR(page.size().y, paper.height, 0.3);
                verifyBox(page.ink(), {20, 30, 70, 80});
            }
        }
    }

    void withNoPaperItIsStillFiveCentimetres()
    {
        for (const QString& path : {asPdf(boxOn({})), printed(boxOn({}))}) {
            const Rect ink = PrintedPage(path).ink();
            COMPARE_NEAR(ink.width(), 50, tolerance);
            COMPARE_NEAR(ink.height(), 50, tolerance);
        }
    }

    void onOtherPaperItLiesInTheMiddle()
    {
        const Document document = boxOn(landscapeA4);
        for (const QString& path :
             {asPdf(document, {.paper = Paper{}}), printed(document, {.keepsPrintersPaper = true})})
            verifyBox(PrintedPage(path).ink(), {80, 123.5, 130, 173.5});
    }

    void eachPageHasItsOwnPaper()
    {
        Document document = boxOn(paperNamed(PaperName::A5));
        document.pages.push_back(boxOn(landscapeA4).pages[0]);
        for (const QString& path : {asPdf(document), printed(document)}) {
            COMPARE_NEAR(PrintedPage(path, 1).size().x, 148, 0.3);
            COMPARE_NEAR(PrintedPage(path, 2).size().x, 297, 0.3);
            verifyBox(PrintedPage(path, 2).ink(), {20, 30, 70, 80});
        }
    }

    void fittingFillsTheMargins()
    {
        const Document document = boxOn(Paper{}, {0, 0, 1000, 500});
        for (const QString& path :
             {asPdf(document, {.fit = PaperFit::OneSheet}), printed(document, {PaperFit::OneSheet})}) {
            // The box is fitted with the room that its unseen outline would take.
            const Rect ink = PrintedPage(path).ink();
            COMPARE_NEAR(ink.width(), 190, 0.4);
            COMPARE_NEAR(ink.centre().y, 148.5, tolerance);
        }
    }

    void tilesJoinUpAtTrueSize()
    {
        const Document document = boxOn(Paper{}, {0, 0, 300, 50});
        for (const QString& path : {asPdf(document, {.fit = PaperFit::Tiles}), printed(document, {PaperFit::Tiles})}) {
            QCOMPARE(outputOf("pdftotext", {path, "-"}).count('\f'), 2);
            verifyBox(PrintedPage(path, 1).ink(), {50, 123.5, 200, 173.5});
            verifyBox(PrintedPage(path, 2).ink(), {10, 123.5, 160, 173.5});
        }
    }

    void tooManyTilesAreRefused()
    {
        const Document document = boxOn(Paper{}, {0, 0, 1e8, 1e8});
        VERIFY_CONTAINS(errorFrom([&] { asPdf(document, {.fit = PaperFit::Tiles}); }), "at most 500");
        QStringList warnings;
        printed(document, {PaperFit::Tiles}, &warnings);
        QVERIFY(warnings.join("").contains("at most 500"));
    }

    void whatOverflowsIsToldAndIsNotInTheFile()
    {
        Page page = makePage({labelled(makeShape("in", "rectangle", {50, 50, 100, 50}), "Shown"),
                              labelled(makeShape("out", "rectangle", {900, 50, 100, 50}), "Aside")});
        page.header.paper = Paper{};
        const QString path = folder_.filePath("over.pdf");
        QCOMPARE(exportDiagram({{page}}, path).overflowingPages, std::vector<std::string>{"Page 1"});
        QStringList warnings;
        for (const QString& file : {path, printed({{page}}, {}, &warnings)}) {
            // Poppler passes over text that lies off the page, so the page is made ten times as wide.
            QByteArray pdf = QByteArray::fromStdString(contentsOf(file));
            const qsizetype width = pdf.indexOf("595.", pdf.indexOf("/MediaBox"));
            QVERIFY(width > 0);
            writeTo(file, pdf.replace(width, 5, "5950.").toStdString());
            QCOMPARE(outputOf("pdftotext", {file, "-"}).trimmed(), "Shown");
        }
        QVERIFY(warnings.join("").contains("overflows"));
        QVERIFY(exportDiagram(boxOn(Paper{}, {0, 0, 210, 297}), path).overflowingPages.empty());
    }

    void theCornersOfASquareEndCountAsOverflow()
    {
        for (const LineCap cap : {LineCap::Round, LineCap::Square}) {
            Style style{.width = 40};
            style.lineCap = cap;
            Page page = makePage({makeLine("slant", {{22, 100}, {122, 200}}, style)});
            page.header.paper = Paper{};
            const ExportReport report = exportDiagram({{page}}, folder_.filePath("ends.pdf"));
            QCOMPARE(report.overflowingPages.empty(), cap == LineCap::Round);
        }
    }

    void aLargeDrawingWithNoPaperIsShrunkInPrint()
    {
        QStringList warnings;
        COMPARE_NEAR(PrintedPage(printed(boxOn({}, {0, 0, 380, 100}), {}, &warnings)).ink().width(), 190, 0.5);
        QVERIFY(warnings.join("").contains("50% of true size"));
    }

    void aGridIsPrintedOnlyIfAsked()
    {
        for (const GridKind kind : valuesOf<GridKind>()) {
            Document document{{makePage({})}};
            PageHeader& header = document.pages[0].header;
            header.paper = Paper{60, 50};
            header.grid = {kind, millimetres.toPage(5)};
            QVERIFY(PrintedPage(asPdf(document)).ink(250).empty());
            header.grid.printed = true;
            for (const QString& path : {asPdf(document), printed(document)}) {
                const Rect ink = PrintedPage(path).ink(250);
                COMPARE_NEAR(ink.left, 10, 0.4);
                COMPARE_NEAR(ink.bottom, 40, 0.4);
            }
        }
    }

    void theDialogWritesAPngAtAResolutionAndThenAPdfAtTrueSize()
    {
        ExportDialog first(nullptr, boxOn({}), 0, {}, {});
        control<QSpinBox>(first, "Resolution").setValue(254);
        first.exportTo(folder_.filePath("fine.png"));
        QTRY_COMPARE(first.result(), QDialog::Accepted);
        QCOMPARE(QImage(folder_.filePath("fine.png")).dotsPerMeterX(), 10'000);

        for (const bool choosesPdf : {false, true}) {
            ExportDialog next(nullptr, boxOn({}), 0, {}, {});
            QCOMPARE(control<QSpinBox>(next, "Resolution").value(), 254);
            if (choosesPdf)
                choose(next, "Format", ".pdf");
            const QString path = folder_.filePath(choosesPdf ? "chosen.pdf" : "named.pdf");
            next.exportTo(path);
            QTRY_COMPARE(next.result(), QDialog::Accepted);
            COMPARE_NEAR(PrintedPage(path).ink().width(), 50, tolerance);
        }
    }

    void theDialogWritesTikzAtTrueSizeWhateverThePicturesScale()
    {
        for (const bool choosesTikz : {false, true}) {
            ExportDialog dialog(nullptr, boxOn({}), 0, {}, {});
            control<QSpinBox>(dialog, "Resolution").setValue(254);
            if (choosesTikz)
                choose(dialog, "Format", ".tikz");
            const QString path = folder_.filePath(choosesTikz ? "chosen.tikz" : "named.tikz");
            dialog.exportTo(path);
            QTRY_COMPARE(dialog.result(), QDialog::Accepted);
            VERIFY_CONTAINS(readFile(path), "(0,0) rectangle (5,5);");
        }
    }

    void theDialogWarnsOfOverflowUntilItIsTiled()
    {
        ExportDialog dialog(nullptr, boxOn(Paper{}, {0, 0, 300, 50}), 0, {}, {});
        choose(dialog, "Format", ".pdf");
        QTRY_VERIFY(control<QLabel>(dialog, "Warning").text().contains("overflows"));
        choose(dialog, "Layout", "Tile");
        QTRY_COMPARE(control<QLabel>(dialog, "Size").text(), "2 × 1 sheets of 210 × 297 mm, true size");
        QCOMPARE(control<QLabel>(dialog, "Warning").text(), "");
    }
};
NEARSIDE_TEST(TrueSizeTest)

#include "true_size_test.moc"
