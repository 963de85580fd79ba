#include "core/figure/parts.h"
#include "core/files/native.h"
#include "core/formats/drawio/table_budget.h"
#include "core/text/text_layout.h"
#include "tests/drawio/round_trip.h"
#include "tests/support/paths.h"

using namespace nearside;
using namespace nearside::testing;

class TablesTest : public QObject {
    Q_OBJECT

    static Imported sample() { return Imported(contentsOf(sourcePath("tests/fuzz/inputs/drawio/tables.drawio"))); }

    /// Its preset, its size and its cells. A ruled row starts with "-".
    static QString gridOf(const Element& element)
    {
        const auto* table = element.as<TableBody>();
        if (!table)
            return "no table";
        std::string text = std::string(nameOf(table->preset)) +
                           QString(" %1x%2 ").arg(table->frame.width).arg(table->frame.height).toStdString();
        for (const Shared<TableRow>& row : table->rows) {
            text += row->ruled ? "|-" : "|";
            for (const TableCell& cell : row->cells)
                text += cell.label.text() + (&cell == &row->cells.back() ? "" : ",");
        }
        return QString::fromStdString(text);
    }

    /// HTML does not keep the format of a line break, which nobody sees.
    static std::vector<Shared<TableRow>> rowsOf(Element table)
    {
        table.editLabels([](Label& label, std::size_t) {
            for (const Label& paragraph : paragraphsOf(std::exchange(label, {}))) {
                label.runs.insert(label.runs.end(), paragraph.runs.begin(), paragraph.runs.end());
                label.runs.push_back({"\n"});
            }
        });
        return table.as<TableBody>()->rows;
    }

    static Id rowAt(const Imported& page, const Id& line, End end)
    {
        const Glue& glue = *page[line].as<LineBody>()->glue(end);
        return glue.element + '.' + (glue.at<Glue::Row>() ? glue.at<Glue::Row>()->id : "");
    }

    static std::vector<Element> elementsOf(const Document& document, std::size_t page = 0)
    {
        std::vector<Element> elements;
        std::ranges::copy(document.pages[page].elements.all(), std::back_inserter(elements));
        return elements;
    }

private slots:
    void aTableKeepsItsSpansSizesAndStyles()
    {
        const Imported page = sample();
        QCOMPARE(gridOf(page["grid"]), "plain 180x110 |Prices|-Tea,3|,5");
        const TableBody& table = *page["grid"].as<TableBody>();
        QCOMPARE(table.cell({1, 0}).rowSpan, 2U);
        QCOMPARE(boxOfPart(page["grid"], table.partOf({2, 1})), (Rect{100, 70, 180, 110}));
        QCOMPARE(table.cell({1, 0}).style->fill, Color::rgb(0xffe6cc));
        QCOMPARE(textOfPart(page["grid"], table.partOf({2, 1})).style.textColor, Color::rgb(0xff0000));
        QCOMPARE(page.notes(), "");
    }

    void aListIsAClassWithARowForEachLine()
    {
        const Imported page = sample();
        QCOMPARE(gridOf(page["class"]), "class 160x104 |Order|+ id: int|+ paid (in cash)|-+ total(): Money");
        QCOMPARE(gridOf(page["list"]), "class 140x90 |To do|-Tea|Milk (oat)");
    }

    void bothFormsOfEntityGetOurColumns()
    {
        const Imported page = sample();
        QCOMPARE(gridOf(page["user"]), "entity 180x90 |User|id,int,PK|-First name");
        QCOMPARE(gridOf(page["post"]), "entity 160x78 |Post|id,,PK|-author,,FK1");
    }

    void edgesAreGluedToRows()
    {
        const Imported page = sample();
        QCOMPARE(rowAt(page, "wrote", End::Start), "user.id");
        QCOMPARE(rowAt(page, "wrote", End::Finish), "post.author");
        QCOMPARE(page.course("wrote"), "180,245 210,245 270,265 300,265");
        QCOMPARE(rowAt(page, "sums", End::Start), "class.total");
        QCOMPARE(rowAt(page, "sums", End::Finish), "list.");
    }

    void whatOursCannotHoldIsAGroup()
    {
        const auto list = [](const std::string& item, const std::string& more) {
            return Imported(model(vertex("l", {0, 0, 80, 50}, "swimlane;childLayout=stackLayout;startSize=20") +
                                  vertex("i", {0, 20, 80, 30}, item, "parent='l'" + more)));
        };
        QCOMPARE(gridOf(list("text", valued("a"))["l"]), "class 80x50 ||a");
        for (const Imported& page : {list("ellipse", valued("a")), list("text;horizontal=0", valued("a")),
                                     list("text;html=1;overflow=hidden", valued("a<br>b<br>c<br>d<br>e"))})
            QCOMPARE(page.scene.membersOf("l").size(), 2U);
    }

    void oursReadBackTheSame()
    {
        const auto read = [](const QString& name) { return readNative(contentsOf(sourcePath(name))).document; };
        int tables = 0;
        for (const Document& document : {sample().reading.document, read("resources/examples/classes.nearside.json"),
                                         read("resources/examples/entities.nearside.json")}) {
            const RoundTrip trip(elementsOf(document));
            for (const Element& element : trip.before.page().elements.all()) {
                const Element& back = trip.after[element.id];
                if (const auto* line = element.as<LineBody>()) {
                    for (const End end : bothEnds)
                        if (line->glue(end) && line->glue(end)->at<Glue::Row>())
                            QVERIFY2(back.as<LineBody>()->glue(end) == line->glue(end), element.id.c_str());
                    QVERIFY2(trip.drift(element.id) < 3, element.id.c_str());
                } else if (const auto* table = element.as<TableBody>()) {
                    ++tables;
                    QCOMPARE(gridOf(back), gridOf(element));
                    QVERIFY2(rowsOf(back) == rowsOf(element), element.id.c_str());
                    QCOMPARE(back.as<TableBody>()->header, table->header);
                    QCOMPARE(back.style->fill, element.style->fill);
                    QVERIFY2(trip.drift(element.id) < 0.1, element.id.c_str());
                }
            }
        }
        QCOMPARE_GT(tables, 10);
    }

    void aTurnedTableIsWrittenAsADrawing()
    {
        Element table = sample()["grid"];
        table.edit<TableBody>().frame.rotation = 30;
        VERIFY_CONTAINS(RoundTrip({table}).warnings(), "Tables that are turned");
    }

    void blankCellsPastTheBudgetOfAnExportAreDrawn()
    {
        const auto blank = [](const Id& id, std::size_t side) {
            TableBody body{.columns = std::vector<TableColumn>(side), .rows = std::vector<Shared<TableRow>>(side)};
            body.normalise();
            Element table{id, Shared(std::move(body))};
            fitToParts(table);
            return table;
        };
        const Element big = blank("big", 200);
        const Glue row{"big", Glue::Row{big.as<TableBody>()->rows[5]->id}};
        const RoundTrip trip({big, blank("small", 3), lineBetween("l", row, Glue{"small"})});
        VERIFY_CONTAINS(trip.warnings(), "Tables past the limit of 10000 blank cells, written as drawings");
        QCOMPARE_LT(trip.bytes.size(), 100'000U);
        QCOMPARE(trip.after["small"].kind(), Kind::Table);
        QCOMPARE(rowAt(trip.after, "l", End::Start), "big.");

        const Document twice = RoundTrip::documentOf({blank("t", 80)}, {});
        drawio::TableBudget budget;
        Notes notes;
        QVERIFY(budget.spendOn(twice.pages.front(), notes).contains("t"));
        QVERIFY(budget.spendOn(twice.pages.front(), notes).empty());
    }

    void aCellIsAsFaintAsItWas()
    {
        const auto list = [](const std::string& keys, const std::string& itemKeys, const std::string& text = "a") {
            return Imported(model(vertex("l", {0, 0, 80, 50}, "swimlane;childLayout=stackLayout;startSize=20;" + keys) +
                                  vertex("i", {0, 20, 80, 30}, "text;html=1;fillColor=#ff0000;" + itemKeys,
                                         "parent='l'" + valued(text))))["l"];
        };
        const auto styleIn = [](const Element& table) { return textOfPart(table, 1).style; };
        const std::string half = "opacity=50;textOpacity=50";
        const std::string unseen = "opacity=0;textOpacity=0";
        QVERIFY(!styleIn(list("", unseen)).textColor.visible());
        QVERIFY(!styleIn(list("", unseen)).fill.visible());
        QCOMPARE(styleIn(list("", half)).textColor, black.faded(0.5));
        QCOMPARE(styleIn(list("", half)).fill, Color::rgb(0xff0000).faded(0.5));
        QCOMPARE(styleIn(list(half, half)).textColor, black); // The table is faint as a whole.
        const Element coloured = list("", half, "a<font color=blue>b</font>");
        QCOMPARE(coloured.as<TableBody>()->cell({1, 0}).label.runs.back().format.color, Color::rgb(0xff).faded(0.5));
    }

    void aStraightConnectorOnARowGainsNoWaypoint()
    {
        const Imported page = sample();
        const Glue id{"user", Glue::Row{"id"}};
        const RoundTrip trip({page["user"], page["post"], boxNamed("box", {400, 500, 60, 40}),
                              lineBetween("rows", id, {"post", Glue::Row{"author"}}), lineBetween("out", id, {"box"}),
                              lineBetween("bent", id, {"box"}, Route::Straight, {{250, 450}})});
        for (const char* line : {"rows", "out", "bent"})
            QVERIFY2(trip.after[line].as<LineBody>()->routing ==
                         trip.before.page().elements.find(line)->as<LineBody>()->routing,
                     line);
    }
};
NEARSIDE_TEST(TablesTest)

#include "tables_test.moc"
