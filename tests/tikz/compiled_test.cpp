#include "core/figure/catalogue.h"
#include "core/formats/import.h"
#include "core/formats/tikz/escaping.h"
#include "core/tex/characters.h"
#include "tests/construction_looks/built.h"
#include "tests/kinds/samples.h"
#include "tests/support/ink.h"
#include "tests/support/test.h"
#include "tests/tikz/compiling.h"

#include <QDir>
#include <QPainter>

using namespace nearside;
using namespace nearside::testing;

/// What pdflatex makes of an export.
class CompiledTest : public QObject {
    Q_OBJECT

    static constexpr Mismatch allowed{.drawing = 0.02, .text = 0.04};
    QTemporaryDir folder_;

    void verifyLikeOurPdf(const Page& page)
    {
        const QString pdf = compiledPdf(page, folder_);
        const Mismatch mismatch = PdfComparison(page, folder_).with(pixelsOfPdf(pdf));
        QVERIFY2(mismatch.drawing < allowed.drawing, qPrintable(QString::number(mismatch.drawing)));
        QVERIFY2(mismatch.text < allowed.text, qPrintable(QString::number(mismatch.text)));
        VERIFY_CONTAINS(QString(outputOf("pdfinfo", {pdf})).simplified().toStdString(), "Pages: 1 ");
        QVERIFY2(!outputOf("pdffonts", {pdf}).contains("Type 3"), "it has a bitmap font");
    }

    static Element words(const Id& id, double y, const Label& label, const Style& style = {})
    {
        Element text = makeShape(id, "text", {0, y, 900, 30}, style);
        text.setLabel(label);
        return text;
    }

    static Page blackSquare(double centimetres)
    {
        const double side = centimetres * plane::unitsPerCentimetre;
        return makePage({makeBox("square", {40, 70, side, side}, {.stroke = {}, .fill = black})});
    }

    QString textOfCompiled(const Page& page)
    {
        return outputOf("pdftotext", {"-raw", compiledPdf(page, folder_), "-"});
    }

private slots:
    void eachExampleMatchesOurPdf_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void eachExampleMatchesOurPdf()
    {
        QFETCH(const QString, path);
        for (const Page& page : loadDiagram(path).document.pages)
            verifyLikeOurPdf(page);
    }

    void everyKindMatchesOurPdf()
    {
        for (const Kind kind : valuesOf<Kind>())
            verifyLikeOurPdf(samplePageOf(kind));
    }

    void everySortOfConstructionMatchesOurPdf() { verifyLikeOurPdf(pageOfEverySort()); }

    void aBlackAndWhitePageMatchesOurPdf()
    {
        Page page = loadDiagram(sourcePath("resources/examples/flowchart.nearside.json")).document.pages.front();
        VERIFY_CONTAINS(tikzOf(page), "definecolor");
        QVERIFY(tikzOf(page, {.blackAndWhite = true}).find("definecolor") == std::string::npos);
        page.header.blackAndWhite = true;
        verifyLikeOurPdf(page);
    }

    void everyArrowheadMatchesOurPdf()
    {
        std::vector<Element> lines;
        for (const Arrowhead head : valuesOf<Arrowhead>()) {
            const double y = 40.0 * static_cast<int>(head);
            lines.push_back(makeLine(std::string(nameOf(head)), {{0, y}, {120, y + 20}},
                                     {.width = 4, .startArrow = head, .endArrow = head}));
        }
        verifyLikeOurPdf(makePage(lines));
    }

    void everyShapeMatchesOurPdf()
    {
        std::vector<Element> shapes;
        for (const ShapeKind& kind : shapeCatalogue()) {
            const int row = static_cast<int>(shapes.size()) / 10;
            const int column = static_cast<int>(shapes.size()) % 10;
            const Frame frame{column * 100.0, row * 90.0, 80, 56, column % 3 == 0 ? 20.0 : 0.0};
            shapes.push_back(makeShape(
                std::string(kind.name), std::string(kind.name), frame,
                {.fill = Color::rgb(0xf0a040), .opacity = row == 1 ? 0.5 : 1, .cornerRadius = row % 2 * 8.0}));
        }
        verifyLikeOurPdf(makePage(shapes));
    }

    void aTurnedAndMirroredPictureMatchesOurPdf()
    {
        QImage pixels(40, 40, QImage::Format_RGB32);
        pixels.fill(Qt::darkGreen);
        QPainter(&pixels).fillRect(0, 0, 20, 10, Qt::red);
        QBuffer file;
        pixels.save(&file, "PNG");
        const Picture png{"image/png", file.data().toStdString()};
        const Picture svg = pictureFromBytes(
            doubleQuoted("<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><path d='M0 0H8L0 4Z'/></svg>"));
        verifyLikeOurPdf(makePage({{"a", Shared(ImageBody{{0, 0, 120, 80, 30, true}, png})},
                                   {"b", Shared(ImageBody{{200, 0, 120, 80, 0, false, true}, svg})}}));
    }

    void formulasMatchOurPdf()
    {
        const Label within = Label::plain("So ").appendFormula("\\frac{a}{b} ≤ α\\text{ at 20°, 5%}").append(" holds");
        const Label matrix = Label().appendFormula("\\sum_{i=1}^n \\begin{pmatrix} 1 & i \\\\ 0 & 1 \\end{pmatrix}");
        verifyLikeOurPdf(makePage({words("a", 0, within), words("b", 80, matrix, {.fontSize = 24})}));
    }

    void theSpacingOfADocumentLeavesAFigureAlone()
    {
        const Label matrix = Label().appendFormula("\\begin{pmatrix} 1 \\\\ 0 \\end{pmatrix}");
        const Page page = makePage({words("a", 0, Label::plain("one\ntwo\nthree")), words("b", 80, matrix)});
        const QImage usual = pixelsOfPdf(compiledPdf(page, folder_));
        QFile spaced(folder_.filePath("spaced.tex"));
        QVERIFY(spaced.open(QIODevice::WriteOnly));
        spaced.write("\\AtBeginDocument{\\linespread{1.5}\\selectfont\\def\\arraystretch{2}}\\input{theirs}");
        spaced.close();
        QCOMPARE(pixelsOfPdf(runPdfLatex(folder_, "spaced")), usual);
    }

    void aLabelWithEverySpecialCharacterMatchesOurPdf()
    {
        const std::string special =
            "\\ {a} $b$ & #1 c^d_e 5% ~f\n<g> |h| \"i\" 'j' `k` @l;\n[1] a -- b --- c '' !` ?`\n"
            "* ^^41 two  gaps\n\n 90° x′ −2×√2 π α² a₁ ≤ é ß\x01\x7f";
        const Page page = makePage({words("a", 0, Label::plain(special))});
        verifyLikeOurPdf(page);
        const std::string text = textOfCompiled(page).remove(' ').toStdString();
        for (const char* part : {"\\{a}$b$&#1", "5%", "<g>|h|\"i\"", "[1]a--b---c", "*", "41twogaps", "π"})
            VERIFY_CONTAINS(text, part);
    }

    void italicAndTypewriterTextKeepTheirSigns()
    {
        const Label label = Label::plain("$5–“a”");
        const QString text = textOfCompiled(makePage(
            {words("a", 0, label, {.font = "serif", .italic = true}), words("b", 40, label, {.font = "monospace"})}));
        QCOMPARE(QString(text).remove(' ').count("$5–“a”"), 2);
    }

    void everyCharacterThatIsLeftToPdfLatexCompiles()
    {
        constexpr std::u32string_view inBitmapFonts = U"€¢©‰№";
        std::string text;
        int count = 0;
        for (char32_t code = 1; code < 0x3000; ++code) {
            tikz::Escaper escaper(tikz::Engine::PdfLatex);
            (void)escaper.text(tex::utf8Of(code));
            if (escaper.foreignCharacters().empty() && inBitmapFonts.find(code) == std::u32string_view::npos)
                text += tex::utf8Of(code) + (++count % 40 == 0 ? "\n" : "");
        }
        QVERIFY(count > 500);
        const QString pdf = compiledPdf(makePage({words("a", 0, Label::plain(text))}), folder_);
        QVERIFY(!outputOf("pdffonts", {pdf}).contains("Type 3"));
        QVERIFY(contentsOf(folder_.filePath("theirs.log")).find("Missing character") == std::string::npos);
    }

    void theComparisonNoticesSmallChanges()
    {
        const auto pageWith = [](double x, Color fill, const char* label) {
            return makePage({makeBox("frame", {0, 0, 300, 120}),
                             labelled(makeBox("box", {x, 20, 200, 80}, {.fill = fill}), label)});
        };
        const PdfComparison comparison(pageWith(20, white, "Some words here"), folder_);
        const auto mismatchOf = [&](const Page& page) {
            return comparison.with(pixelsOfPdf(compiledPdf(page, folder_)));
        };
        QVERIFY(mismatchOf(pageWith(24, white, "Some words here")).drawing > allowed.drawing);
        QVERIFY(mismatchOf(pageWith(20, Color::rgb(0xffff80), "Some words here")).drawing > allowed.drawing);
        QVERIFY(mismatchOf(pageWith(20, white, "Some words")).text > allowed.text);
    }

    void aFiveCentimetreSquareMeasuresFiveCentimetres()
    {
        const Rect ink = PrintedPage(compiledPdf(blackSquare(5), folder_)).ink();
        COMPARE_NEAR(ink.width(), 50, 0.11);
        COMPARE_NEAR(ink.height(), 50, 0.11);
    }

    void picturesGoIntoADocumentOfAnyFontSizeAtTrueSize()
    {
        exportDiagram({{blackSquare(5)}}, folder_.filePath("square.tikz"));
        exportDiagram({{makePage({makeLine("a", {{0, 0}, {90, 0}}, {.endArrow = Arrowhead::Arrow})})}},
                      folder_.filePath("arrow.tikz"));
        writeTo(folder_.filePath("paper.tex"),
                "\\documentclass[12pt]{article}\\usepackage{tikz}\\pagestyle{empty}"
                "\\begin{document}\\input{square.tikz}\\newpage\\input{arrow.tikz}\\end{document}");
        COMPARE_NEAR(PrintedPage(runPdfLatex(folder_, "paper")).ink().width(), 50, 0.11);
    }

    void whatIsTooLargeOrTooFarForTexStillCompiles()
    {
        ExportReport report;
        Page large = blackSquare(2000);
        (void)tikzOf(large, {}, &report);
        VERIFY_CONTAINS(notesOf(report), "too large for TeX");
        QVERIFY(QFile::exists(compiledPdf(large, folder_)));
        verifyLikeOurPdf(pageBuiltBy({"A = (9000, 9000)", "Circle(A, 2)"}));
    }

    void aDrawingCompilesAtAnyScale()
    {
        const Page page = loadDiagram(sourcePath("resources/examples/classes.nearside.json")).document.pages.front();
        for (const double scale : {1e-4, 1e4})
            QVERIFY(QFile::exists(compiledPdf(page, folder_, {.scale = scale})));
    }

    void commandsInADiagramStayText()
    {
        const std::string attack = "}\\def\\x{RAN}\\x{";
        Page page = pageBuiltBy({"A = (0, 0)"});
        bodyIn(page, "A").name = "A);\\def\\x{RAN}\\x(";
        page = makePage({elementIn(page, "A"), words(attack, 40, Label::plain(attack + " ^^5cdef"), {.font = attack}),
                         words("b", 80, Label().appendFormula("\\def\\x{RAN}\\x")),
                         words("c", 140, Label().appendFormula("x$\\def\\x{RAN}\\x$")),
                         words("d", 200, Label().appendFormula("\\text{^^5cdef^^5cx{RAN}^^5cx}"))});
        page.header.name = "\n" + attack;
        const std::string tikz = tikzOf(page);
        for (const char* command : {"\\def\\x", "\\x{", "^^"})
            QVERIFY2(tikz.find(command) == std::string::npos, tikz.c_str());
        VERIFY_CONTAINS(textOfCompiled(page).remove(' ').toStdString(), attack);
    }
};
NEARSIDE_TEST(CompiledTest)

#include "compiled_test.moc"
