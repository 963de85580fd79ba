#include "tests/app/program.h"
#include "tests/support/ink.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class PaperExportTest : public QObject {
    Q_OBJECT

    Workspace here_;

    /// A black square, with its side in pixels.
    void writeSquare(int side) const
    {
        const std::string size = std::to_string(side);
        here_.write("square.json", doubleQuoted("[{'type':'shape','width':" + size + ",'height':" + size +
                                                ",'style':{'fill':'black','stroke':'none'}}]"));
    }

private slots:
    void paperIsAtTrueSize()
    {
        writeSquare(192);
        const Outcome outcome = here_.nearside({"export", "square.json", "a.pdf", "--paper", "A5", "--landscape"});
        QCOMPARE(outcome.err, "");
        const PrintedPage page(here_.path("a.pdf"));
        COMPARE_NEAR(page.size().x, 210, 0.2);
        COMPARE_NEAR(page.size().y, 148, 0.2);
        COMPARE_NEAR(page.ink().width(), 50.8, 0.21);
    }

    void overflowIsAWarningThatFitAndTileAnswer()
    {
        writeSquare(900);
        const QStringList command{"export", "square.json", "a.pdf", "--paper", "a4"};
        const Outcome outcome = here_.nearside(command);
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, doubleQuoted("page 'Page 1' overflows its paper"));
        for (const auto& [flag, sheets] : {std::pair("--fit", 1), {"--tile", 2}}) {
            QCOMPARE(here_.nearside(command + QStringList{flag}).err, "");
            QCOMPARE(outputOf("pdftotext", {here_.path("a.pdf"), "-"}).count('\f'), sheets);
        }
    }

    void aPngRecordsItsDpi()
    {
        writeSquare(76); // With its margins, an inch.
        QCOMPARE(here_.nearside({"export", "square.json", "a.png", "--dpi", "300"}).status, 0);
        const QImage image(here_.path("a.png"));
        QCOMPARE(image.width(), 300);
        QCOMPARE(image.dotsPerMeterX(), 11'811);
    }

    void flagsThatWouldDoNothingAreBadUsage()
    {
        writeSquare(10);
        for (const char* arguments :
             {"a.pdf --paper A9", "a.pdf --landscape", "a.svg --paper A4", "a.pdf --dpi 300", "a.png --dpi 0",
              "a.png --tile", "a.pdf --fit --tile", "a.pdf --paper A4 --scale 2"})
            QVERIFY2(here_.nearside(("export square.json " + QString(arguments)).split(' ')).status == 2, arguments);
    }
};
NEARSIDE_TEST(PaperExportTest)

#include "paper_export_test.moc"
