#include "core/base/limits.h"
#include "core/disk/disk.h"
#include "core/formats/table_text.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "ui/canvas/cell_transfer.h"
#include "ui/canvas/transfer.h"
#include "ui/tools/kinds/table.h"

#include <QMimeData>
#include <QTemporaryDir>

using namespace nearside;
using namespace nearside::testing;

class PastingCellsTest : public QObject {
    Q_OBJECT

    static constexpr Rect view{0, 0, 800, 600};

    /// Such as "a|b / 1|2".
    static std::string cellsIn(const TableBody& table)
    {
        std::string all;
        for (std::size_t part = 0; part < table.partCount(); ++part)
            all += (part == 0 ? "" : table.cellOf(part).column == 0 ? " / " : "|") + table.labelOfPart(part).text();
        return all;
    }

    static std::string selectedCells(const Editor& editor)
    {
        const auto* table = editor.selected() ? editor.selected()->as<TableBody>() : nullptr;
        return table ? cellsIn(*table) : "no table";
    }

    static void pasteText(Editor& editor, const std::string& text)
    {
        QMimeData data;
        data.setText(QString::fromStdString(text));
        insert(editor, data, view);
    }

    static std::string pasted(const std::string& text)
    {
        Editor editor;
        pasteText(editor, text);
        return selectedCells(editor);
    }

private slots:
    void aSpreadsheetRangeBecomesATable()
    {
        QCOMPARE(pasted("Name\tQty\r\nBolt\t12\r\n"), "Name|Qty / Bolt|12");
        QCOMPARE(pasted("one\trow"), "one|row");
        QCOMPARE(pasted("\tQ1\tQ2\nNorth\t1,5\t\n\t\t\nSouth\t3\t4\n"), "|Q1|Q2 / North|1,5| / || / South|3|4");
        QCOMPARE(pasted("\"two\r\nlines\"\t\"a \"\"b\"\"\"\n5\" disk\t\"Hi\" there\n\"kept\"\tx"),
                 "two\nlines|a \"b\" / 5\" disk|\"Hi\" there / \"kept\"|x");
    }

    void csvBecomesATable()
    {
        QCOMPARE(pasted("\xef\xbb\xbfname,city\r\n\r\n\"Lee, Ann\",Oslo\r\n"), "name|city / Lee, Ann|Oslo");
        QCOMPARE(pasted("item;price\nnut;1,5\nbolt;2,25"), "item|price / nut|1,5 / bolt|2,25");
        QCOMPARE(pasted("a,b,c\n1,2\n3,4,5,6\n"), "a|b|c| / 1|2|| / 3|4|5|6");
        QCOMPARE(pasted("```csv\r\na,b\r\n1,2\r\n```\r\n"), "a|b / 1|2");
        QCOMPARE(pasted("\"a\"\t\"b\"\n\"c\"\t2"), "a|b / c|2");
        QCOMPARE(pasted("sep=;\na;b"), "a|b");
        QCOMPARE(pasted("name, age, city\nAnn, 31, Oslo\nBo, 4, Rome"), "name|age|city / Ann|31|Oslo / Bo|4|Rome");
    }

    void aMarkdownTableKeepsItsEmphasisAndAlignment()
    {
        const TableBody table =
            tableFromText("| Key | # of *uses* |\r\n|:--|--:|\r\n| **a** \\| b | - 5 | more |\r\n| List<String> |\r\n")
                .value();
        QCOMPARE(cellsIn(table), "Key|# of uses| / a | b|- 5|more / List<String>||");
        QVERIFY(table.header);
        QVERIFY(table.cell({1, 0}).label.runs.front().format.bold == true);
        QVERIFY(table.cell({1, 1}).style->align == Align::Right);
        QCOMPARE(pasted("a | b\n--- | ---\n1 | 2"), "a|b / 1|2");
    }

    void wordsOnTopAreAHeaderAndNumbersAlignRight()
    {
        const TableBody table = tableFromText("Item\tCost\nNut\t$1,200.50\nBolt\t-3").value();
        QVERIFY(table.header && table.cell({1, 1}).style->align == Align::Right && !table.cell({1, 0}).style->align);
        QVERIFY(!tableFromText("Nut\t1\nBolt\t2").value().header);
        const TableBody titled = tableFromText("Stock\n\nItem,Count\nNut,1\nBolt,2").value();
        QVERIFY(titled.header && titled.cell({}).columnSpan == 2 && titled.cell({1, 0}).style->bold == true);
        QVERIFY(titled.cell({2, 1}).style->align == Align::Right);
    }

    void proseListsAndCodeStayText()
    {
        for (const char* text :
             {"Hello, world", "a,b,c", "Dear Ann,\nThanks, and see you soon.\nBest, Bo", "Roses, red\nViolets, blue",
              "First, we mix, then we bake.\nNext, we cool, then we ice.\nLast, we cut, then we eat.",
              "One; two\nThree; four", "1,200\n3,400", "1,5\n2,25", "It costs 1,200 now\nand 3,400 later",
              "add(a,b);\nsub(c,d);", "int a;\nint b;", "if (a) {\n\tb();\n\t\tc();\n}", "\tIndented words",
              "•\tOne\n•\tTwo", "1.\tOne\n2.\tTwo", "a | b\nc | d", "Title\n---\nText", "a | b\n-|-\n1 | 2\n\nProse"})
            QVERIFY2(pasted(text) == "no table", text);
    }

    void aSpreadsheetsCellsComeBeforeItsPictureOfThem()
    {
        for (const auto& [text, cells] : {std::pair("a\nb\n", "a / b"), {"lone\n", "no table"}}) {
            QMimeData data;
            data.setText(text);
            data.setData(pngMimeType, "a picture");
            data.setData("application/x-openoffice-sylk;windows_formatname=\"Sylk\"", "ID");
            Editor editor;
            insert(editor, data, view);
            QCOMPARE(selectedCells(editor), cells);
            QCOMPARE(editor.selected()->text(), QString(text).trimmed().toStdString());
        }
    }

    void aCellFromCalcKeepsItsLineBreak()
    {
        QMimeData data;
        data.setText("API\ttwo lines\n");
        data.setData("application/x-libreoffice-tsvc", "API\t\"two\nlines\"\n");
        data.setData("application/x-openoffice-sylk;windows_formatname=\"Sylk\"", "ID");
        Editor editor;
        insert(editor, data, view);
        QCOMPARE(selectedCells(editor), "API|two\nlines");
    }

    void aDroppedFileIsATableOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        const auto dropped = [&](const QString& name, const std::string& bytes) {
            writeFile(folder.filePath(name), bytes);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(folder.filePath(name))});
            Editor editor;
            const std::string error = errorFrom([&] { insert(editor, data, view); });
            return !diagramFilesIn(data).empty() ? "opened" : error.empty() ? selectedCells(editor) : error;
        };
        QCOMPARE(dropped("a.CSV", "Well, then\nSo, now\n,\n"), "Well|then / So|now");
        QCOMPARE(dropped("a.csv", "one\ncolumn"), "one / column");
        QCOMPARE(dropped("a.tsv", std::string("\xff\xfe\xe9\0\t\0b\0", 8)), "é|b");
        VERIFY_CONTAINS(dropped("a.csv", "caf\xe9,b"), "a.csv: this is not UTF-8");
        VERIFY_CONTAINS(dropped("a.csv", "\r\n"), "no cells");
    }

    void tooManyCellsAreRefused()
    {
        const std::string widest = QString("a\t").repeated(limits::tableColumns).toStdString();
        QCOMPARE(tableFromText(widest + "\t\t").value().columns.size(), limits::tableColumns);
        VERIFY_CONTAINS(errorFrom([&] { pasted(widest + "b"); }), "row 1: a table can have at most 1000 columns");
        VERIFY_CONTAINS(errorFrom([&] { pasted(widest + QString("\nx\ty").repeated(1000).toStdString()); }),
                        "row 1001: a table can have at most 1000000 cells");
    }

    void linesPastedOnAnEntityAreFields()
    {
        Editor editor;
        editor.add("Add", {makeTable("t", "User / last|date", {}, TablePreset::Entity)});
        editor.selectParts(PartSelection{});
        pasteText(editor, "id int PK\r\nname text\r\n");
        QCOMPARE(textsOf(*editor.selected()), "User(1x3)|| / id|int|PK / name|text| / last|date|");
    }

    void copiedCellsKeepFormulasApartFromText()
    {
        Editor editor;
        pasteText(editor, "| $a_1$ | \\$b$ |\n|---|---|\n| c | d |");
        editor.selectParts(PartSelection{0, 1});
        const auto row = mimeDataOf(editor);
        QCOMPARE(row->text(), "$a_1$\t$b$");
        editor.selectParts(PartSelection{2, 2});
        insert(editor, *row, view);
        QVERIFY(editor.selected()->label(2) == Label().appendFormula("a_1"));
        QVERIFY(editor.selected()->label(3) == Label::plain("$b$"));
    }

    void selectedCellsAreCopiedAndFilled()
    {
        Editor editor;
        pasteText(editor, "a\t\"b\nB\"\nc\td");
        QCOMPARE(mimeDataOf(editor)->text(), "a\t\"b\nB\"\nc\td\n");
        QVERIFY(mimeDataOf(editor)->hasFormat(diagramMimeType));

        editor.selectParts(PartSelection{1, 3});
        const auto column = mimeDataOf(editor);
        QCOMPARE(column->text(), "\"b\nB\"\nd");
        clearSelectedCells(editor, "Cut");
        editor.selectParts(PartSelection{2, 2});
        insert(editor, *column, view);
        QCOMPARE(selectedCells(editor), "a| / b\nB| / d|");
        QVERIFY(selectedCellsIn(editor) == (CellRange{{1, 0}, {2, 0}}));
        pasteText(editor, "Well, then");
        QCOMPARE(selectedCells(editor), "a| / Well, then| / Well, then|");
        QCOMPARE(editor.page().elements.size(), 1U);
        editor.undo();
        QCOMPARE(selectedCells(editor), "a| / b\nB| / d|");
    }
};

NEARSIDE_TEST(PastingCellsTest)
#include "pasting_cells_test.moc"
