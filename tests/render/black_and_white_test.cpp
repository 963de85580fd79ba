#include "core/render/black_and_white.h"
#include "core/render/hatch_patterns.h"
#include "core/render/sheet.h"
#include "core/text/text_layout.h"
#include "tests/support/images.h"
#include "tests/support/painting.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <QBuffer>

using namespace nearside;
using namespace nearside::testing;

namespace {

constexpr Color examBlue = Color::rgb(0x3b82f6);
constexpr Color examRed = Color::rgb(0xef4444);
constexpr Color examNavy = Color::rgb(0x1e3a8a);

Page examPage(std::vector<Element> elements, Color background = {})
{
    Page page = makePage(std::move(elements));
    page.header.blackAndWhite = true;
    page.header.background = background;
    return page;
}

Element patchOf(Id id, Color fill, const Frame& frame = {0, 0, 200, 100})
{
    return makeBox(std::move(id), frame, {.stroke = {}, .fill = fill});
}

Element wordsIn(Color color, const char* text = "Answer")
{
    return labelled(makeShape("words", "text", {20, 30, 160, 40}, {.stroke = {}, .fill = {}, .textColor = color}),
                    text);
}

/// The part from (0, 0) to (200, 100) as the canvas paints it, at two pixels to a unit.
QImage onScreen(const Page& page)
{
    QImage image(400, 200, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    paintScene(image, Scene(page), Transform::scaling(2, 2));
    return image;
}

/// The same as an export has it.
QImage asExported(const Page& page, std::span<const Id> only = {})
{
    Sheet sheet(page, only);
    sheet.area = {0, 0, 200, 100};
    sheet.scale = 2;
    return imageOf(sheet);
}

bool lookAlike(const Page& page, const Page& other)
{
    return differenceBetween(onScreen(page), onScreen(other)).mean < 0.5 &&
           differenceBetween(asExported(page), asExported(other)).mean < 0.5;
}

Figure examFigureOf(const Page& page, const Id& id)
{
    const Scene scene(page);
    return BlackAndWhite(scene, {}).figureOf(slotNamed(scene, id));
}

Color inkOfWords(const Page& page)
{
    return examFigureOf(page, "words").texts.at(0).layout->lines.at(0).spans.at(0).color;
}

} // namespace

class BlackAndWhiteTest : public QObject {
    Q_OBJECT

private slots:
    void eachHueAndShadeHasItsOwnPattern()
    {
        std::vector<HatchPattern> patterns;
        for (const std::uint32_t rgb : {0xdbeafe, 0x93c5fd, 0x3b82f6, 0x1e3a8a, 0x14b8a6, 0x22c55e, 0xeab308, 0xf97316,
                                        0xef4444, 0x8b5cf6, 0xec4899, 0x5b9bd5, 0xa1a1aa, 0xd4d4d8}) {
            const HatchPattern pattern = HatchPattern::of(Color::rgb(rgb));
            QCOMPARE(std::ranges::count(patterns, pattern), 0);
            patterns.push_back(pattern);
        }
    }

    void aColourIsHatchedAlikeOnAnyShape()
    {
        for (const Color color : {examBlue, Color::rgb(0xa1a1aa), Color::rgb(0xeab308), Color::rgb(0x14b8a6)}) {
            const QImage large = onScreen(examPage({patchOf("a", color)}));
            const QImage small = onScreen(examPage({patchOf("a", color, {33, 21, 80, 60})}));
            const QRect inside(90, 66, 110, 70);
            QCOMPARE_LT(differenceBetween(large.copy(inside), small.copy(inside)).most, 100);
            COMPARE_NEAR(inkIn(large) / (400 * 200), HatchPattern::of(color).density(), 0.04);
        }
    }

    void tilesMeetWithNoSeam()
    {
        const Page page = examPage({patchOf("a", Color::rgb(0xeab308)), wordsIn(examRed)});
        QImage tiled(400, 200, QImage::Format_ARGB32_Premultiplied);
        tiled.fill(Qt::white);
        for (int x = 0; x < 400; x += 50) {
            QImage tile = viewOf(tiled, {x, 0, 50, 200});
            paintScene(tile, Scene(page), Transform::scaling(2, 2).then(Transform::translation({-1.0 * x, 0})));
        }
        QCOMPARE_LT(differenceBetween(tiled, onScreen(page)).most, 100);
    }

    void onlyAnOpaqueFillHidesWhatIsBehindIt()
    {
        const Element line = makeLine("line", {{20, 50}, {180, 50}}, {.width = 4});
        QVERIFY(lookAlike(examPage({line, patchOf("a", examBlue)}), examPage({patchOf("a", examBlue)})));
        QVERIFY(lookAlike(examPage({line, patchOf("a", white)}), examPage({})));
        const Element veil = patchOf("a", examBlue.faded(0.5));
        QVERIFY(lookAlike(examPage({line, veil}), examPage({veil, line})));
        QVERIFY(!lookAlike(examPage({line, veil}), examPage({veil})));
    }

    void inkStaysSolid()
    {
        for (const Element& ink : {patchOf("a", black), patchOf("a", examRed, {0, 0, 150, 3, 30}),
                                   makeShape("a", "ellipse", {0, 0, 7, 7}, {.stroke = examRed, .fill = examRed}),
                                   makeLine("a", {{0, 0}, {90, 0}}, {.stroke = examRed, .endArrow = Arrowhead::Arrow})})
            QCOMPARE(examFigureOf(examPage({ink}), "a").paths.back().fill, black);
    }

    void textStandsClearOfHatchingAndOfBlack()
    {
        const Page onNavy = examPage({patchOf("a", examNavy), wordsIn(white)});
        QCOMPARE(inkOfWords(onNavy), black);
        const QRect letters(160, 92, 80, 18);
        QCOMPARE(onScreen(onNavy).copy(letters), onScreen(examPage({wordsIn(black)})).copy(letters));
        QCOMPARE(inkOfWords(examPage({patchOf("a", black), wordsIn(examRed)})), white);
        QCOMPARE(inkOfWords(examPage({wordsIn(white)}, examNavy)), black);
    }

    void unseenTextLeavesNoTrace()
    {
        const std::vector<std::pair<Element, Color>> hidings{{patchOf("a", white), white},
                                                             {patchOf("a", examBlue), examBlue},
                                                             {patchOf("a", black), black},
                                                             {patchOf("a", examBlue), Color{}}};
        for (const auto& [behind, color] : hidings) {
            const Page page = examPage({behind, wordsIn(color)});
            QCOMPARE(onScreen(page), onScreen(examPage({behind})));
            QCOMPARE(asExported(page), asExported(examPage({behind})));
            QVERIFY(svgOf(Sheet(page)).find("Answer") == std::string::npos);
        }
        const Page covered = examPage({wordsIn(black), patchOf("a", examBlue)});
        QCOMPARE(onScreen(covered), onScreen(examPage({patchOf("a", examBlue)})));
        QVERIFY(svgOf(Sheet(covered)).find("Answer") == std::string::npos);
    }

    void whatIsNotExportedMakesNoGap()
    {
        QCOMPARE(asExported(examPage({patchOf("a", examBlue), wordsIn(black)}), std::array{Id("a")}),
                 asExported(examPage({patchOf("a", examBlue)})));
    }

    void hatchingGivesWayToManyWordsButNotToAHeap()
    {
        const auto hatchingUnder = [](int count, double step) {
            std::vector elements{patchOf("a", examBlue, {0, 0, 200, 40 + 200 * step})};
            for (int i = 0; i < count; ++i)
                elements.push_back(labelled(makeBox("w" + std::to_string(i), {20, i * step, 160, 40}), "Answer"));
            return examFigureOf(examPage(elements), "a").paths.at(1).path.steps().size();
        };
        QCOMPARE_GT(hatchingUnder(200, 40), hatchingUnder(0, 40));
        QCOMPARE_GT(hatchingUnder(5, 0), hatchingUnder(0, 0));
        QCOMPARE(hatchingUnder(200, 0), hatchingUnder(0, 0));
    }

    void anEraserStillErases()
    {
        const Line across{{30, 50}, {170, 50}};
        const Element line = makeLine("line", across);
        const auto eraser = [&](Color color) { return makeLine("eraser", across, {.stroke = color, .width = 5}); };
        constexpr Color cream = Color::rgb(0xfff3c4);
        QVERIFY(lookAlike(examPage({line, eraser(white)}), examPage({})));
        QVERIFY(lookAlike(examPage({line, eraser(cream)}, cream), examPage({})));
        QVERIFY(
            lookAlike(examPage({patchOf("a", examBlue), line, eraser(examBlue)}), examPage({patchOf("a", examBlue)})));
        QVERIFY(lookAlike(examPage({eraser(white)}, examNavy), examPage({eraser(black)})));
    }

    void aLightLineOnADarkFillShows()
    {
        const auto lineOn = [](Color fill) {
            const Element line = makeLine("line", {{30, 50}, {170, 50}}, {.stroke = white});
            return examFigureOf(examPage({patchOf("a", fill), line}), "line").paths.at(0);
        };
        QCOMPARE(lineOn(examNavy).stroke, black);
        QCOMPARE(lineOn(examNavy).width, 2);
        QCOMPARE(lineOn(black).stroke, white);
    }

    void aHighlighterDoesNotBlotOutWords()
    {
        const Element pen =
            makeLine("pen", {{20, 50}, {180, 50}}, {.stroke = Color::rgb(0xfde047).faded(0.5), .width = 30});
        const QRect letters(160, 92, 80, 18);
        const QImage marked = onScreen(examPage({wordsIn(black), pen}));
        const QImage plain = onScreen(examPage({wordsIn(black)}));
        QCOMPARE(marked.copy(letters), plain.copy(letters));
        QCOMPARE_GT(inkIn(marked), inkIn(plain) + 100);
    }

    void onlyACellsOwnFillIsHatched()
    {
        Element table = makeTable("t", "a|b / c|d");
        const double plain = inkIn(onScreen(examPage({table})));
        table.style.edit().fill = Color::rgb(0xdbeafe);
        COMPARE_NEAR(inkIn(onScreen(examPage({table}))), plain, 200);
        table.edit<TableBody>().rows[1].edit().cells[0].style.edit().fill = examRed;
        QCOMPARE_GT(inkIn(onScreen(examPage({table}))), plain + 600);
    }

    void aPictureIsGrey()
    {
        QImage pixels(4, 4, QImage::Format_RGB32);
        pixels.fill(Qt::red);
        QBuffer file;
        pixels.save(&file, "png");
        const Element picture{"p",
                              Shared(ImageBody{{0, 0, 200, 100}, Picture{"image/png", file.data().toStdString()}})};
        const int grey = qGray(255, 0, 0);
        QCOMPARE(asExported(examPage({picture})).pixel(200, 100), qRgb(grey, grey, grey));
    }

    void vastAndManyAreasMakeNoVastFile()
    {
        QCOMPARE_LT(svgOf(Sheet(examPage({patchOf("a", Color::rgb(0x14b8a6), {0, 0, 1e7, 1e7})}))).size(), 200'000U);
        std::vector<Element> many;
        many.reserve(1000);
        for (int i = 0; i < 1000; ++i)
            many.push_back(patchOf("a" + std::to_string(i), examBlue, {4000.0 * i, 0, 3900, 3900}));
        QCOMPARE_GE(Sheet(examPage(many)).hatchScale, 4);
        many.resize(20);
        QCOMPARE(Sheet(examPage(many)).hatchScale, 1);
    }
};

NEARSIDE_TEST(BlackAndWhiteTest)

#include "black_and_white_test.moc"
