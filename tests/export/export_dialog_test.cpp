#include "core/formats/import.h"
#include "tests/export/dialog_controls.h"
#include "tests/support/elements.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/test.h"
#include "ui/export/export_dialog.h"
#include "ui/export/printing.h"
#include "ui/export/sheet_preview.h"
#include "ui/export/worker_pool.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMessageBox>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QSemaphore>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

using namespace nearside;
using namespace nearside::testing;

namespace {

Document twoPages()
{
    Document document{
        {makePage({labelled(makeShape("a", "rounded", {0, 0, 120, 60}), "First"),
                   makeShape("b", "rectangle", {200, 100, 78, 78})}),
         makePage({labelled(makeShape("c", "rectangle", {0, 0, 9000, 3000}, {.fontSize = 400}), "Second")})}};
    document.pages[1].id = "second";
    return document;
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void init() { QSettings().clear(); }

    void exportsTheSelectionAsPreviewed()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {"b"}, {});
        choose(dialog, "What", "Selection");
        choose(dialog, "Background", "Transparent");
        control<QDoubleSpinBox>(dialog, "Scale").setValue(2);
        QTRY_COMPARE(control<QLabel>(dialog, "Size").text(), "200 × 200 pixels");
        dialog.exportTo(folder_.filePath("selection"));
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        const QImage image(folder_.filePath("selection.png"));
        QCOMPARE(image.size(), QSize(200, 200));
        QCOMPARE(qAlpha(image.pixel(0, 0)), 0);
    }

    void blackAndWhiteIsOfferedWhereItCanShow()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {}, {});
        auto& tick = control<QCheckBox>(dialog, "Black and white");
        tick.click();
        choose(dialog, "Format", "draw.io");
        QVERIFY(!tick.isEnabled() && !tick.isChecked());
        choose(dialog, "Format", "PNG picture");
        QVERIFY(tick.isEnabled() && tick.isChecked());
        dialog.exportTo(folder_.filePath("exam"));
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QVERIFY(QImage(folder_.filePath("exam.png")).allGray());
    }

    void thePreviewFollowsTheScope()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {"b"}, {});
        QTRY_COMPARE(dialog.findChild<SheetPreview*>()->area().width(), 300);
        choose(dialog, "What", "Selection");
        QTRY_COMPARE(dialog.findChild<SheetPreview*>()->area().width(), 100);
    }

    void eachPageGetsAFileOfItsOwn()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {}, {});
        choose(dialog, "What", "All 2 pages");
        choose(dialog, "Format", "(.svg)");
        dialog.exportTo(folder_.filePath("page.svg"));
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(QDir(folder_.path()).entryList({"page*"}), QStringList({"page-1.svg", "page-2.svg"}));
    }

    void aShortEndingDoesNotLoseTheDiagram()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {}, {});
        choose(dialog, "What", "All 2 pages");
        choose(dialog, "Format", ".nearside.svg");
        control<QCheckBox>(dialog, "Include what doesn't show").click();
        dialog.exportTo(folder_.filePath("both.svg"));
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(loadDiagram(folder_.filePath("both.nearside.svg")).document.pages.size(), 2U);
    }

    void whatDoesNotShowIsLeftOutUntilItIsTicked()
    {
        Document document = twoPages();
        document.pages[0].header.layers.push_back({"notes", "Private", false});
        for (const bool whole : {false, true}) {
            ExportDialog dialog(nullptr, document, 0, {}, {});
            choose(dialog, "Format", ".nearside.svg");
            QCOMPARE(control<QLabel>(dialog, "Left out").text(),
                     "Hidden layers are left out.\nThe other pages are left out.");
            control<QCheckBox>(dialog, "Include what doesn't show").setChecked(whole);
            const QString path = folder_.filePath(whole ? "whole.nearside.svg" : "shown.nearside.svg");
            dialog.exportTo(path);
            QTRY_COMPARE(dialog.result(), QDialog::Accepted);
            const QByteArray svg = QByteArray::fromStdString(contentsOf(path));
            QCOMPARE(svg.contains("Private"), whole);
            QCOMPARE(svg.contains("Second"), whole);
        }
    }

    void aLossThatShowsOnlyInWritingIsToldAfterwards()
    {
        const Page page = makePage({labelled(makeShape("a", "rectangle", {0, 0, 120, 60}, {.opacity = 0}), "Secret")});
        ExportDialog dialog(nullptr, {{page}}, 0, {}, {});
        choose(dialog, "Format", ".drawio");
        dialog.show();
        dialog.exportTo(folder_.filePath("told"));
        QTRY_VERIFY(control<QLabel>(dialog, "Problem").text().contains("cannot be seen were left out"));
        QVERIFY(dialog.isVisible());
    }

    void aFailedWriteIsShownAndTheDialogStays()
    {
        ExportDialog dialog(nullptr, twoPages(), 0, {}, {});
        dialog.show();
        dialog.exportTo(folder_.filePath("missing/a.png"));
        QTRY_VERIFY(control<QLabel>(dialog, "Problem").text().contains("missing/a.png"));
        QVERIFY(dialog.isVisible());
        QVERIFY(dialog.findChild<QDialogButtonBox*>()->buttons().front()->property("default").toBool());
    }

    void theDiagramsOwnFileIsNeverWritten()
    {
        const QString path = folder_.filePath("theirs.drawio");
        writeTo(path, "old");
        ExportDialog dialog(nullptr, twoPages(), 0, {}, {}, path);
        dialog.exportTo(path);
        QVERIFY(control<QLabel>(dialog, "Problem").text().contains("own file"));
        QCOMPARE(QFileInfo(path).size(), 3);
    }

    void cancelStopsTheWorkAndLeavesTheOldFile()
    {
        const QString path = folder_.filePath("old.png");
        writeTo(path, "old");
        ExportDialog dialog(nullptr, twoPages(), 1, {}, {});
        QTimer::singleShot(0, [] {
            qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(QMessageBox::Yes)->click();
        });
        // With every thread taken, the export cannot end before it is cancelled.
        const int threads = exportPool()->maxThreadCount();
        QSemaphore gate;
        for (int i = 0; i < threads; ++i)
            exportPool()->start([&] { gate.acquire(); });
        dialog.exportTo(path);
        dialog.reject();
        gate.release(threads);
        exportPool()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(dialog.result(), QDialog::Rejected);
        QCOMPARE(contentsOf(path), "old");
    }

    void printingGivesEachPageInRangeOneSheet()
    {
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(folder_.filePath("printed.pdf"));
        const auto printed = [&] {
            printDiagram(printer, twoPages(), 1);
            return outputOf("pdftotext", {printer.outputFileName(), "-"}).replace('\n', "");
        };
        QCOMPARE(printed(), "First\fSecond\f");
        printer.setPrintRange(QPrinter::CurrentPage);
        QCOMPARE(printed(), "Second\f");
    }

    void thePrintPreviewOpensOnTheCurrentPage()
    {
        int current = 0;
        QTimer closer;
        closer.callOnTimeout([&] {
            QWidget* dialog = QApplication::activeModalWidget();
            current = dialog->findChild<QPrintPreviewWidget*>()->currentPage();
            dialog->close();
        });
        closer.setSingleShot(true);
        closer.start(0);
        showPrintPreview(nullptr, twoPages(), 1);
        QCOMPARE(current, 2);
    }
};

NEARSIDE_TEST(ExportDialogTest)

#include "export_dialog_test.moc"
