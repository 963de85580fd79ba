#include "core/formats/text_stamp.h"
#include "tests/construction_looks/built.h"
#include "tests/kinds/samples.h"
#include "tests/support/test.h"
#include "tests/tikz/compiling.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

/// What a person reads in an export.
class WrittenTest : public QObject {
    Q_OBJECT

    static constexpr double cm = plane::unitsPerCentimetre;

    static Page pageSaying(const Label& label)
    {
        Element box = makeBox("box", {0, 0, 300, 80});
        box.setLabel(label);
        return makePage({box});
    }

    static bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

private slots:
    void aConstructionKeepsItsNamesAndCoordinates()
    {
        const std::string tikz = tikzOf(pageBuiltBy({"A = (0, 0)", "B' = (6, 0)", "C_1 = (2, 4)", "Polygon(A, B', C_1)",
                                                     "Circle(A, 1.5)", "CircularArc(B', (7, 0), (6, 1))"}));
        for (const char* part :
             {"\\coordinate (C_1) at (2,4);", "(A) -- (B') -- (C_1) -- cycle;", "(A) circle[radius=1.5];",
              "(7,0) arc[start angle=0, end angle=90, radius=1];", "\\path (C_1) +(", "{$C_1$};", "{$B'$};"})
            VERIFY_CONTAINS(tikz, part);
    }

    void shapesAreWhatTheyAreCalled()
    {
        const std::string tikz = tikzOf(
            makePage({makeBox("a", {0, 0, 5 * cm, 5 * cm}), makeBox("b", {6 * cm, 0, cm, cm}, {.cornerRadius = 8}),
                      makeShape("c", "ellipse", {8 * cm, 0, 4 * cm, 2 * cm, 30})}));
        for (const char* part :
             {"\\draw[white shape] (0,0) rectangle (5,5);", "rounded corners=6bp] (6,4) rectangle (7,5);",
              "(10,4) ellipse[x radius=2, y radius=1, rotate=-30];"})
            VERIFY_CONTAINS(tikz, part);
        QCOMPARE(QByteArrayView(tikz).count("/.style"), 1);
        QCOMPARE(QByteArrayView(tikz).count("334155"), 1);
    }

    void anArrowIsALineWithATip()
    {
        const std::string tikz =
            tikzOf(makePage({makeLine("a", {{0, 0}, {3 * cm, 0}}, {.endArrow = Arrowhead::Arrow})}));
        VERIFY_CONTAINS(tikz, "arrow/.tip={Stealth[");
        VERIFY_CONTAINS(tikz, ", -arrow] (0,0) -- (3,0);");
        QVERIFY(!has(tikz, "\\fill"));
    }

    void aLabelOfSeveralLinesIsOneNode()
    {
        const std::string tikz =
            tikzOf(pageSaying(Label::plain("One\n").append("two", {.bold = true}).append(" or three")));
        VERIFY_CONTAINS(tikz, "{One\\\\\n    \\textbf{two} or three};");
    }

    void formulasAreTheirSource()
    {
        VERIFY_CONTAINS(tikzOf(pageSaying(Label().appendFormula("\\frac{a}{b}"))), "{$\\displaystyle \\frac{a}{b}$};");
        VERIFY_CONTAINS(tikzOf(pageSaying(Label::plain("If ").appendFormula("x^2"))), "{If $x^2$};");
        ExportReport report;
        VERIFY_CONTAINS(tikzOf(pageSaying(Label().appendFormula("\\input x")), {}, &report),
                        "\\textbackslash{}input x");
        VERIFY_CONTAINS(notesOf(report), "Formulas with a mistake");
    }

    void everyPlainPictureTellsOfAMistakeOnce()
    {
        const auto notesFor = [](const char* source, const char* suffix) {
            ExportReport report;
            (void)exportBytes({{pageSaying(Label().appendFormula(source))}}, *exportFormatFor(suffix), {}, &report);
            return notesOf(report);
        };
        for (const char* suffix : {".png", ".svg", ".pdf", ".tikz"}) {
            VERIFY_CONTAINS(notesFor("\\foo", suffix), "Formulas with a mistake, shown as their source: 1 ");
            QCOMPARE(notesFor("x^2", suffix), "");
        }
        QCOMPARE(notesFor("\\foo", ".nearside.png") + notesFor("\\foo", ".nearside.svg"), "");
    }

    void aFormulaLosesItsColoursInBlackAndWhite()
    {
        const Page page = pageSaying(Label().appendFormula("\\in\\color{red}put \\textcolor{#0000ff}{b}"));
        VERIFY_CONTAINS(tikzOf(page), "\\color{red}");
        VERIFY_CONTAINS(tikzOf(page, {.blackAndWhite = true}), "\\in\\relax put {b}$");
        const Page bare = pageSaying(Label().appendFormula("\\in\\textcolor{red}put\\text{a\\textcolor{red}{b}}"));
        QVERIFY(!has(tikzOf(bare, {.blackAndWhite = true}), "\\input"));
        QVERIFY(!has(tikzOf(bare, {.blackAndWhite = true}), "red"));
        VERIFY_CONTAINS(tikzOf(bare, {.blackAndWhite = true}), "\\text{a{b}}");
    }

    void theEngineThatTextNeedsIsNamed()
    {
        for (const Label& label : {Label::plain("Угол"), Label::plain("角"), Label().appendFormula("x \\text{ см}")}) {
            ExportReport report;
            const std::string tex = exportBytes({{pageSaying(label)}}, *exportFormatFor(".tex"), {}, &report);
            VERIFY_CONTAINS(notesOf(report), "Compile it with lualatex");
            QVERIFY(tex.starts_with("% !TeX program = lualatex"));
            VERIFY_CONTAINS(tex, "\\usepackage{fontspec}");
            QCOMPARE(has(tex, "CJK"), label.text() == "角");
        }
        ExportReport report;
        (void)tikzOf(pageSaying(Label::plain("Café, kąt 90° − α²")), {}, &report);
        QCOMPARE(notesOf(report), "");
    }

    void aLineTooLongForTexIsRefused()
    {
        VERIFY_CONTAINS(errorFrom([] { (void)tikzOf(pageSaying(Label::plain(std::string(5000, 'm')))); }),
                        "too long for TeX");
    }

    void aDrawingTooDetailedForPdfLatexIsToldOf()
    {
        std::vector<Element> lines(35'000);
        for (int i = 0; i < std::ssize(lines); ++i)
            lines[i] = makeLine(std::to_string(i), {{i / 5.0, 0}, {i / 5.0, 9}});
        ExportReport report;
        (void)tikzOf(makePage(lines), {}, &report);
        VERIFY_CONTAINS(notesOf(report), "memory of pdflatex");
    }

    void whatDoesNotShowStaysOut()
    {
        Page page = pageBuiltBy({"Secret = (1, -1)"});
        Element hidden = labelled(makeBox("hidden", {400, 0, 99, 99}), "Concealed");
        hidden.extras.edit().layer = "notes";
        page = makePage({elementIn(page, "Secret"), labelled(makeBox("under", {0, 0, 300, 80}), "Covered"),
                         makeBox("cover", {-50, -20, 290, 140}), hidden});
        page.header.layers.push_back({.id = "notes", .visible = false});
        ExportReport report;
        const std::string tikz = tikzOf(page, {}, &report);
        for (const char* secret : {"Secret", "Covered", "Concealed"})
            QVERIFY2(!has(tikz, secret), secret);
        QCOMPARE(report.leftOut.hiddenLayers, 1U);
        VERIFY_CONTAINS(tikzOf(page, {.whole = true}), "Concealed");
    }

    void aFormulaThatIsPartlyCoveredLosesItsSource()
    {
        Page page = pageSaying(Label().appendFormula("x + y + z = 12345"));
        putInFront(page, makeBox("cover", {160, 10, 130, 60}));
        const std::string tikz = tikzOf(page);
        QVERIFY(!has(tikz, "\\node"));
        VERIFY_CONTAINS(tikz, "\\fill");
    }

    void picturesAreWrittenBesideItAndReplaceNothing()
    {
        const QTemporaryDir folder;
        const Document document{{samplePageOf(Kind::Image)}};
        const QString path = folder.filePath("a {b}.tikz");
        exportDiagram(document, path);
        const QStringList names = QDir(folder.path()).entryList({"*.png"});
        QCOMPARE(names.size(), 1);
        VERIFY_CONTAINS(contentsOf(path), '{' + names.front().toStdString() + '}');
        QVERIFY(hasIntactTextStamp(contentsOf(path)));
        QCOMPARE(QImage(folder.filePath(names.front())).pixelColor(0, 0), QColor(Qt::red));

        writeTo(folder.filePath(names.front()), "retouched");
        VERIFY_CONTAINS(notesOf(exportDiagram(document, path)), "edited");
        QCOMPARE(contentsOf(folder.filePath(names.front())), "retouched");
    }

    void aCopyHasFramesInPlaceOfPictures()
    {
        ExportReport report;
        QVERIFY(!has(tikzOf(samplePageOf(Kind::Image), {.alone = true}, &report), "includegraphics"));
        VERIFY_CONTAINS(notesOf(report), "empty frames");
    }
};
NEARSIDE_TEST(WrittenTest)

#include "written_test.moc"
