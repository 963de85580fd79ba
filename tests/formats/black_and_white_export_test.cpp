#include "core/formats/export.h"
#include "core/formats/import.h"
#include "tests/support/paths.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>

using namespace nearside;
using namespace nearside::testing;

class BlackAndWhiteExportTest : public QObject {
    Q_OBJECT

    static Document redBoxOnCream()
    {
        Document document{{makePage({labelled(makeBox("a", {0, 0, 120, 60}, {.fill = Color::rgb(0xef4444)}), "Box")})}};
        document.pages[0].header.background = Color::rgb(0xfff3c4);
        return document;
    }

    static std::string asExamPaper(const Document& document, const char* name, ExportReport* report = nullptr)
    {
        return exportBytes(document, *exportFormatFor(name), {.blackAndWhite = true}, report);
    }

private slots:
    void noExampleKeepsAColourOrAGrey()
    {
        const QFileInfoList examples = QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files);
        QCOMPARE_GE(examples.size(), 8);
        for (const QFileInfo& example : examples) {
            Document document = readDiagram(contentsOf(example.filePath())).document;
            document.pages[0].header.grid.printed = true;
            const QString svg = QString::fromStdString(asExamPaper(document, "a.svg"));
            QCOMPARE(QRegularExpression("opacity|(?<!href)=\"#(?!000000|ffffff)").match(svg).captured(), "");
            QVERIFY(QImage::fromData(QByteArray::fromStdString(asExamPaper(document, "a.png"))).allGray());
        }
    }

    void aFormulaLosesItsColoursAndWhatTheyHid()
    {
        const auto written = [](const char* source, const char* name) {
            Element box = makeBox("a", {0, 0, 200, 60});
            box.setLabel(Label{}.appendFormula(source));
            return asExamPaper({{makePage({box})}}, name);
        };
        const char* coloured = "x + \\textcolor{#ff0000}{y} + \\color{blue} z";
        QCOMPARE(written(coloured, "a.svg"), written("x + {y} + z", "a.svg"));
        VERIFY_CONTAINS(written(coloured, "a.tikz"), "{y}");
        QVERIFY(!QString::fromStdString(written(coloured, "a.tikz")).contains(QRegularExpression("(?i)ff0000|blue")));
        const char* hidden = "x = \\textcolor{#fafafa}{777}";
        QCOMPARE(written(hidden, "a.png"), written("x = \\textcolor{white}{777}", "a.png"));
        QVERIFY(written(hidden, "a.tikz").find("{777}") == std::string::npos);
    }

    void whatReopensKeepsTheLookAndTheColours()
    {
        for (const char* name : {"a.nearside.json", "a.nearside.svg", "a.nearside.png"}) {
            const Reading reading = readDiagram(asExamPaper(redBoxOnCream(), name));
            const Page& page = reading.document.pages[0];
            QVERIFY(page.header.blackAndWhite);
            QCOMPARE(page.elements.find("a")->style->fill, Color::rgb(0xef4444));
            QVERIFY(!reading.carrier || !reading.carrier->background);
        }
    }

    void otherDataIsWrittenInColourWithANote()
    {
        for (const char* name : {"a.drawio", "a.mmd", "a.dot"}) {
            ExportReport report;
            VERIFY_CONTAINS(asExamPaper(redBoxOnCream(), name, &report), "#ef4444");
            VERIFY_CONTAINS(report.notes.lines().at(0), "Black-and-white pages");
        }
    }

    void thePaperIsWhiteOrTransparent()
    {
        const auto cornerOn = [](std::optional<Color> background) {
            const std::string png = exportBytes(redBoxOnCream(), *exportFormatFor("a.png"),
                                                {.background = background, .blackAndWhite = true});
            return QImage::fromData(QByteArray::fromStdString(png)).pixel(0, 0);
        };
        QCOMPARE(cornerOn({}), qRgb(255, 255, 255));
        QCOMPARE(cornerOn(black), qRgb(255, 255, 255));
        QCOMPARE(qAlpha(cornerOn(Color{})), 0);
    }
};

NEARSIDE_TEST(BlackAndWhiteExportTest)

#include "black_and_white_export_test.moc"
