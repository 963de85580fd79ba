#include "core/document/references.h"
#include "core/document/row_index.h"
#include "core/edit/table_edits.h"
#include "core/figure/table_layout.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/render/raster.h"
#include "tests/support/images.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

#include <QImage>

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// How tables are laid out, drawn, saved and sent.
class TablesTest : public QObject {
    Q_OBJECT

    static Element parsed(const std::string& fields)
    {
        const std::string file =
            doubleQuoted("{'format':'nearside','version':2,'pages':[{'elements':[\n{'id':'t'," + fields + "}]}]}");
        return *readNative(file).document.pages.front().elements.find("t");
    }

    static Element randomTable(std::mt19937& random)
    {
        static constexpr std::array texts{
            "",
            "a",
            "Two\nlines",
            "Wide WWWWWWWW",
            "длинная подпись 漢字",
            "a remark that goes on and on, until no column could be as wide as it is long"};
        Element table = makeTable("t", "a|b|c / d|e|f", {10, 20}, TablePreset(random() % 3));
        for (int edit = 0; edit < 40; ++edit) {
            auto& body = table.edit<TableBody>();
            const auto anyCell = [&] { return body.cellOf(random() % body.partCount()); };
            const CellRange cells = CellRange::between(anyCell(), anyCell());
            const TableAxis axis = random() % 2 == 0 ? &CellIndex::row : &CellIndex::column;
            const std::size_t others = countAlong(body, axis) - (cells.last.*axis - cells.first.*axis + 1);
            const auto size = static_cast<double>(10 + random() % 30);
            switch (random() % 12) {
            case 0: others > 1 ? removeLines(body, axis, cells) : void(); break;
            case 1: moveLines(body, axis, cells, random() % (others + 1)); break;
            case 2:
                cells.rowCount() + cells.columnCount() < 6 ? mergeCells(body, cells) : splitCells(body, cells);
                break;
            case 3:
                restyleCells(table, cells,
                             [&](Style& style) { style.fontSize = size, style.fill = Color::rgb(0xfde68a); });
                break;
            case 4: body.columns[cells.first.column].width = size * 3; break;
            case 5: body.chosenSize = {size * 20, size * 5}; break;
            case 6:
            case 7: insertLine(body, axis, cells.first.*axis); break;
            default:
                body.setLabelOfPart(body.partOf(body.withMergedCells({cells.first, cells.first}).first),
                                    Label::plain(texts[random() % texts.size()]));
            }
        }
        table.style.edit().cornerRadius = static_cast<double>(random() % 3 * 8);
        fitToParts(table);
        return table;
    }

private slots:
    void anyEditedTableHoldsItsTextAndIsSavedWhole()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            const Element table = randomTable(random);
            const Figure figure = figureOf(table);
            QVERIFY2(reachOf(table).encloses(figure.bounds()), QByteArray::number(seed));
            for (const PlacedText& text : figure.texts) {
                const Rect cell = boxOfCell(table, table.as<TableBody>()->cellOf(*text.label)).grown(0.01);
                const Rect ink = text.toPage(text.box);
                const bool isTooNarrow = cell.width() < 80; // For a single large letter.
                QVERIFY2(ink.top >= cell.top && ink.bottom <= cell.bottom && (isTooNarrow || cell.encloses(ink)),
                         QByteArray::number(seed));
            }
            const Document saved{{makePage({table})}};
            QVERIFY2(readNative(writeNative(saved)).document.pages.front().elements == saved.pages.front().elements,
                     QByteArray::number(seed));
        }
    }

    void aTileOfATableLooksAsItDoesInTheWhole()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const Scene scene(makePage({randomTable(random)}));
            const Point middle = scene.box(0).centre();
            const Transform toPixels = Transform::translation({30 - std::round(middle.x), 30 - std::round(middle.y)});
            const auto painted = [&](const std::unordered_map<Slot, Figure>& figures) {
                QImage tile(60, 60, QImage::Format_ARGB32_Premultiplied);
                tile.fill(Qt::white);
                paintInFull(tile, scene, std::array{Slot{0}}, toPixels, {.figures = &figures});
                return tile;
            };
            QVERIFY2(differenceBetween(painted({}), painted({{0, scene.figure(0)}})).most <= 2,
                     QByteArray::number(seed));
        }
    }

    void onlyTheRowsThatAreWantedAreSet()
    {
        const Element table = makeTable("t", QString("a|b / ").repeated(5000) + "y|z");
        const Figure end = figureOf(table, {}, Detail::WithText, boxOfCell(table, {5000, 1}));
        QVERIFY(end.texts.size() <= 8);
        QCOMPARE(end.texts.back().label, 10'001U);
    }

    void columnsFollowTheirTextUntilASizeIsChosen()
    {
        Element table = makeTable("t", "a|some words in a cell / b|c");
        const Frame natural = *table.frame();
        QVERIFY(boxOfCell(table, {0, 1}).width() > 2 * boxOfCell(table, {0, 0}).width());
        table.setFrame({0, 0, 400, 200});
        fitToParts(table);
        COMPARE_NEAR(table.frame()->width, 400, 1e-9);
        COMPARE_NEAR(table.frame()->height, 200, 1e-9);
        table.setFrame({0, 0, natural.width - 60, 1});
        fitToParts(table);
        COMPARE_NEAR(table.frame()->width, natural.width - 60, 1e-9);
        QVERIFY(table.frame()->height > natural.height);
        fitCellsToText(table.edit<TableBody>());
        fitToParts(table);
        QVERIFY(*table.frame() == natural);
    }

    void aRowTakesOneLineOfTheFileAndNoSizeIsStored()
    {
        const std::string file = writeNative({{makePage({makeTable("t", "a|b / c|d")})}});
        VERIFY_CONTAINS(file, doubleQuoted("'rows':[\n          {'id':'r0','cells':['a','b']},\n          "
                                           "{'id':'r1','cells':['c','d']}\n        ]}"));
        QCOMPARE(file.find("height"), std::string::npos);
        QCOMPARE(file.find("width"), std::string::npos);
    }

    void aTableWrittenByHandNeedsOnlyItsCells()
    {
        const Element table = parsed(
            "'type':'table','rows':[['a',1.50,null],[],{'cells':[{'text':'m','rowSpan':9,'columnSpan':3},'','x']}]");
        QCOMPARE(textsOf(table), "a|1.50| / || / m(1x2)||x");
        const std::vector<Shared<TableRow>>& rows = table.as<TableBody>()->rows;
        QVERIFY(!rows[0]->id.empty() && rows[0]->id != rows[1]->id);
    }

    void aRowIsFoundInAShortOrALongTableThoughItMoves()
    {
        for (const std::size_t count : {3U, 300U}) {
            Element table = makeTable("t", "a" + QString(" / a").repeated(static_cast<int>(count) - 1));
            QCOMPARE(indexOfRow(table, "r0"), 0U);
            QCOMPARE(indexOfRow(table, "r" + std::to_string(count - 1)), count - 1);
            std::ranges::reverse(table.edit<TableBody>().rows);
            QCOMPARE(indexOfRow(table, "r0"), count - 1);
            table.edit<TableBody>().rows.pop_back();
            QVERIFY(!canGlue({"t", Glue::Row{"r0"}}, table) && canGlue({"t", Glue::Row{"r1"}}, table));
        }
        QVERIFY(!canGlue({"b", Glue::Row{"r0"}}, makeBox("b", {0, 0, 10, 10})));
    }

    void mistakesAreRefusedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("cause");
        const QString wideRow = "[" + QString("'a',").repeated(999) + "'a']";
        const QString sequence = "'type':'sequence','participants':['A','B'],'steps':";
        QTest::newRow("no rows") << "'type':'table'" << "needs \"rows\"";
        QTest::newRow("span") << "'type':'table','rows':[[{'rowSpan':0}]]" << "from 1 to";
        QTest::newRow("columns") << "'type':'table','rows':[['a'," + wideRow.mid(1) + "]" << "at most 1000 columns";
        QTest::newRow("cells") << "'type':'table','rows':[" + wideRow + QString(",[]").repeated(1000) + "]"
                               << "at most 1000000 cells";
        QTest::newRow("stranger") << sequence + "[{'from':'A','to':'C'}]" << "no participant with the id";
        QTest::newRow("twins") << "'type':'sequence','participants':['A','A']" << "two participants";
        QTest::newRow("open frame") << sequence + "[{'type':'alt'}]" << "has no step of the type";
        QTest::newRow("stray end") << sequence + "[{'type':'end'}]" << "is in no frame";
        QTest::newRow("text on an end") << sequence + "[{'type':'opt'},{'type':'end','text':'a'}]" << "has no text";
        QTest::newRow("text on a shade") << sequence + "[{'type':'shade','text':'a'},{'type':'end'}]" << "has no text";
        QTest::newRow("bar on two") << sequence + "[{'type':'activate','from':'A','to':'B'}]"
                                    << "names one participant";
        const QString boxed = "'type':'sequence','boxes':[{'id':'x'}],'participants':";
        QTest::newRow("empty box") << boxed + "['A']" << "no participant is in the box";
        QTest::newRow("strange box") << boxed + "[{'box':'y'}]" << "no box with the id";
        QTest::newRow("split box") << boxed + "[{'box':'x'},'B',{'box':'x'}]" << "are not neighbours";
        QTest::newRow("deep") << sequence + "[" + QString("{'type':'opt'},").repeated(257) + "{}]" << "deeper than 256";
    }

    void mistakesAreRefusedWithTheirPlace()
    {
        QFETCH(const QString, fields);
        QFETCH(const QString, cause);
        const std::string error = errorFrom([&] { parsed(fields.toStdString()); });
        VERIFY_CONTAINS(error, cause.toStdString());
        VERIFY_CONTAINS(error, "line 2");
    }

    void aCellThatCannotBeSeenIsInNoExport()
    {
        Element table = makeTable("t", "Shown|Covered / Blended|Plain");
        restyleCells(table, {{1, 0}, {1, 0}},
                     [](Style& style) { style.fill = style.textColor = Color::rgb(0x2563eb); });
        const Document document{
            {makePage({table, makeBox("cover", Frame::of(boxOfCell(table, {0, 1})), {.fill = black})})}};
        for (const char* suffix : {".svg", ".drawio", ".nearside.svg", ".nearside.png"}) {
            const ExportFormat& format = *exportFormatFor(suffix);
            std::string bytes = exportBytes(document, format);
            if (format.reopens)
                bytes += writeNative(readDiagram(bytes).document);
            VERIFY_CONTAINS(bytes, "Shown");
            QVERIFY2(bytes.find("Covered") == std::string::npos && bytes.find("Blended") == std::string::npos, suffix);
        }
    }

    void aCoveredTitleOfABoxIsWithheldWithItsId()
    {
        const Element sequence = parsed("'type':'sequence','boxes':[{'id':'secret','text':'secret'}],"
                                        "'participants':[{'text':'Shown','box':'secret'}]");
        const Frame cover = Frame::of(sequence.frame()->toPage()(boxOfPart(sequence, 1)));
        const std::string bytes = exportBytes({{makePage({sequence, makeBox("cover", cover, {.fill = black})})}},
                                              *exportFormatFor(".nearside.svg"));
        const std::string sent = bytes + writeNative(readDiagram(bytes).document);
        VERIFY_CONTAINS(sent, "Shown");
        QCOMPARE(sent.find("secret"), std::string::npos);
    }

    void whatShowsStaysInPlaceWhenTheRestIsWithheld()
    {
        const Element table = makeTable("t", "A long and hidden remark|Shown / Another|Shown");
        const Element sequence = parsed("'type':'sequence','participants':['A long and hidden name','Shown'],"
                                        "'steps':[{'from':'A long and hidden name','to':'Shown'}]");
        for (const Element& original : {table, sequence}) {
            const Frame cover = Frame::of(original.frame()->toPage()(boxOfPart(original, 0)));
            const std::string bytes = exportBytes({{makePage({original, makeBox("cover", cover, {.fill = black})})}},
                                                  *exportFormatFor(".nearside.svg"));
            const Document sent = readDiagram(bytes).document;
            QCOMPARE(writeNative(sent).find("hidden"), std::string::npos);
            QVERIFY(
                boxOfPart(*sent.pages.front().elements.find("t"), 1).centre().near(boxOfPart(original, 1).centre(), 8));
        }
    }
};
NEARSIDE_TEST(TablesTest)
#include "tables_test.moc"
