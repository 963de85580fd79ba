#include "core/document/entity_fields.h"
#include "core/edit/table_edits.h"
#include "core/edit/table_presets.h"
#include "core/figure/compartments.h"
#include "core/figure/sequence_look.h"
#include "core/figure/table_layout.h"
#include "core/formats/markdown_table.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class TableEditsTest : public QObject {
    Q_OBJECT

    static constexpr TableAxis rows = &CellIndex::row;
    static constexpr TableAxis columns = &CellIndex::column;

    static TableBody bodyOf(const QString& texts, TablePreset preset = TablePreset::Plain)
    {
        return *makeTable("t", texts, {}, preset).as<TableBody>();
    }

    static CellRange one(std::size_t row, std::size_t column) { return {{row, column}, {row, column}}; }

private slots:
    void rowsAndColumnsComeGoAndMove()
    {
        TableBody table = bodyOf("a|b / c|d / e|f");
        insertLine(table, rows, 1);
        insertLine(table, columns, 0);
        QCOMPARE(textsOf(table), "|a|b / || / |c|d / |e|f");
        moveLines(table, rows, {{2, 0}, {3, 0}}, 0);
        moveLines(table, columns, one(0, 2), 0);
        QCOMPARE(textsOf(table), "d||c / f||e / b||a / ||");
        QCOMPARE(table.rows[2]->id, "r0");
        removeLines(table, rows, {{2, 0}, {3, 0}});
        removeLines(table, columns, one(0, 1));
        QCOMPARE(textsOf(table), "d|c / f|e");
    }

    void aMergedCellKeepsItsTextsAndOutlivesItsCorner()
    {
        TableBody table = bodyOf("a|b|x / c|d|y / e|f|z");
        mergeCells(table, {{0, 0}, {1, 1}});
        QCOMPARE(textsOf(table), "a b\nc d(2x2)||x / ||y / e|f|z");
        table.setLabelOfPart(0, Label::plain("m"));
        insertLine(table, rows, 1);
        QCOMPARE(textsOf(table), "m(3x2)||x / || / ||y / e|f|z");
        removeLines(table, rows, one(0, 0));
        QCOMPARE(textsOf(table), "m(2x2)|| / ||y / e|f|z");
        moveLines(table, columns, one(0, 2), 1);
        QCOMPARE(textsOf(table), "m(2x1)|| / |y| / e|z|f");
        splitCells(table, one(1, 0));
        QCOMPARE(textsOf(table), "m|| / |y| / e|z|f");
    }

    void columnsMoveUnderATitleThatSpansThem()
    {
        TableBody table = bodyOf("title / a|b|c");
        mergeCells(table, {{0, 0}, {0, 2}});
        moveLines(table, columns, one(1, 0), 2);
        QCOMPARE(textsOf(table), "title(1x3)|| / b|c|a");
    }

    void pastedCellsGrowTheTableAndAreNeverCovered()
    {
        TableBody table = bodyOf("a|b / c|");
        mergeCells(table, {{1, 0}, {1, 1}});
        putCells(table, {1, 1}, bodyOf("1|2 / 3|4"));
        QCOMPARE(textsOf(table), "a|b| / c|1|2 / |3|4");
    }

    void aCellKeepsOnlyWhatDiffersAndANewRowTakesItsNeighboursStyle()
    {
        Element table = makeTable("t", "a|b / c|d");
        table.edit<TableBody>().header = true;
        restyleCells(table, {{0, 1}, {1, 1}}, [](Style& style) {
            style.bold = true;
            style.align = Align::Right;
            style.width = 5;
        });
        auto& body = table.edit<TableBody>();
        QVERIFY(*body.cell({0, 1}).style == CellStyle{.align = Align::Right});
        QVERIFY((*body.cell({1, 1}).style == CellStyle{.bold = true, .align = Align::Right}));
        QVERIFY(*table.style == Style{.width = 5});
        insertLine(body, rows, 2);
        QCOMPARE(styleOfCell(body, *table.style, {2, 1}).align, Align::Right);
        QCOMPARE(styleOfCell(body, *table.style, {2, 0}).align, Align::Center);
    }

    void fieldsAreReadAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cells");
        for (const auto& [typed, cells] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"id int PK", "id|int|PK"},
                 {"  id\tint  pk ", "id|int|PK"},
                 {"PK id: int", "id|int|PK"},
                 {"id:int", "id|int|"},
                 {"order_id int PK, FK", "order_id|int|PK, FK"},
                 {"id PK", "id||PK"},
                 {"email varchar(255) not null UNIQUE", "email|varchar(255) not null|UK"},
                 {"user_id integer foreign key", "user_id|integer|FK"},
                 {"price decimal(10, 2)", "price|decimal(10, 2)|"},
                 {"first name: text", "first name|text|"},
                 {"\"first name\" text", "first name|text|"},
                 {"note text default 'a: b'", "note|text default 'a: b'|"},
                 {"pk int", "pk|int|"},
                 {"unique", "unique||"},
                 {"PK", "PK||"},
                 {"topk", "topk||"},
                 {"имя строка", "имя|строка|"},
                 {"\"", "\"||"}})
            QTest::newRow(typed) << typed << cells;
    }

    void fieldsAreReadAsPeopleTypeThem()
    {
        QFETCH(const QString, typed);
        const EntityField field = parseEntityField(typed.toStdString());
        QTEST(QString::fromStdString(field.name + '|' + field.type + '|' + field.keys), "cells");
    }

    void typedLinesBecomeRowsOfAClass()
    {
        TableBody table = bodyOf("<<interface>> Priced / - a: int\n\n--\n+ b()\n- c / z", TablePreset::Class);
        QCOMPARE(takeTypedCell(table, {0, 0}), 0U);
        QCOMPARE(takeTypedCell(table, {1, 0}), 3U);
        QCOMPARE(textsOf(table), "«interface»\nPriced / - a: int / + b() / - c / z");
        QCOMPARE(compartmentStartsOf(table), std::vector<std::size_t>{2});
    }

    void operationsAreSetOffFromAttributesByThemselves()
    {
        QCOMPARE(compartmentStartsOf(bodyOf("A / a / b / c() / d()", TablePreset::Class)), std::vector<std::size_t>{3});
        QVERIFY(compartmentStartsOf(bodyOf("A / c() / d()", TablePreset::Class)).empty());
    }

    void aLineStaysBetweenItsCompartments()
    {
        TableBody table = bodyOf("A / a / b / x / y / z", TablePreset::Class);
        table.rows[3].edit().ruled = true;
        moveLines(table, rows, one(3, 0), 4);
        moveLines(table, rows, one(5, 0), 3);
        removeLines(table, rows, one(3, 0));
        QCOMPARE(textsOf(table), "A / a / b / y / x");
        QCOMPARE(compartmentStartsOf(table), std::vector<std::size_t>{3});
        moveLines(table, rows, one(3, 0), 1);
        QCOMPARE(compartmentStartsOf(table), std::vector<std::size_t>{4});
    }

    void aRetypedNameIsDividedOnlyIfItIsPlainlyAField()
    {
        TableBody table = bodyOf("User / first name|text", TablePreset::Entity);
        takeTypedCell(table, {1, 0});
        QCOMPARE(textsOf(table), "User(1x3)|| / first name|text|");
        table = bodyOf("User / id uuid PK|int / state text", TablePreset::Entity);
        takeTypedCell(table, {1, 0});
        takeTypedCell(table, {2, 0});
        QCOMPARE(textsOf(table), "User(1x3)|| / id|uuid|PK / state|text|");
    }

    void aFormulaIsNoOperationDividerOrCondition()
    {
        TableBody table = bodyOf("A / a / b", TablePreset::Class);
        table.rows[2].edit().cells[0].label = Label().appendFormula("(a+b)^2");
        QVERIFY(compartmentStartsOf(table).empty());
        const LabelPlace place{Rect{0, 0, 100, 100}};
        QVERIFY(compartmentsOf(Label::plain("A\n").appendFormula("--"), {}, place).dividers.empty());
        QVERIFY(needsBrackets(Label().appendFormula("[a,b]")));
    }

    void aMarkdownCellMayBeADisplay()
    {
        const TableBody table = markdownTable("| a |\n|---|\n| $$\\frac12$$ |").value();
        QVERIFY(table.cell({1, 0}).label == Label().appendFormula("\\frac12"));
    }
};
NEARSIDE_TEST(TableEditsTest)

#include "table_edits_test.moc"
