#include "core/formats/solids/point_set.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class TypedPointsTest : public QObject {
    Q_OBJECT

    static std::string errorIn(std::string_view text)
    {
        return errorFrom([&] { return readPointSet(text); });
    }

    static QString namesIn(const PointSet& set)
    {
        QStringList names;
        for (const std::string& name : set.names)
            names.append(QString::fromStdString(name));
        return names.join(' ');
    }

private slots:
    void everyFormGivesTheSamePoints_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* form, const char* text, const char* names = "") {
            QTest::newRow(form) << QString(text) << QString(names);
        };
        row("spaces", "0 0 1.5\n  -2   3 4");
        row("commas", "0,0,1.5\n-2, 3, 4\n");
        row("semicolons", "0;0;1,5\n-2; 3; 4;\n");
        row("tabs", "0\t0\t1,5\n-2\t3\t4\n");
        row("decimal commas between spaces", "0 0 1,5\n-2,0 3 4");
        row("fractions and exponents", "0 0 3/2\n-2 +3 0.4e1");
        row("from a word processor", "0\u00a00\u00a01.5\n−2 3 4");
        row("square roots", "0 0 √9/2\n-√4 3 2√4");
        row("from a Chinese keyboard", "A（0，0，1.5）\nB（－2，３，4）", "A B");
        row("from Windows", "\ufeff0,0,1.5\r\n\r\n-2,3,4\r\n");
        row("from a spreadsheet", "sep=;\n\"x\";\"y\";\"z\"\n\"0\";\"0\";\"1,5\"\n;;\n-2;3;4\n");
        row("comments", "# corners\n0 0 1.5 # apex\n-2 3 4");
        row("brackets", "(0, 0, 1.5)\n[-2, 3, 4],");
        row("a header with units", "X (cm),Y (cm),Z (cm)\n0,0,1.5\n-2,3,4");
        row("a header in another order", "z\tx\ty\n1.5\t0\t0\n4\t-2\t3");
        row("a header and row numbers", "n,x,y,z\n1,0,0,1.5\n2,-2,3,4");
        row("row numbers from pandas", ",x,y,z\n0,0,0,1.5\n1,-2,3,4");
        row("row names from R", "\"\",\"z\",\"x\",\"y\"\n\"A\",1.5,0,0\n\"B\",4,-2,3", "A B");
        row("a header and names", "name,x,y,z\nA,0,0,1.5\nB,-2,3,4", "A B");
        row("a Markdown table",
            "```md\n| | x | y | z |\n|---|--:|--:|--:|\n| A | 0 | 0 | 1.5 |\n| B | -2 | 3 | 4 |\n```", "A B");
        row("names first", "A 0 0 1.5\nB1: -2, 3, 4", "A B1");
        row("names last", "0;0;1,5;A\n-2;3;4;B", "A B");
        row("a textbook's", "A(0; 0; 1,5)\nБ₁ = (−2; 3; 4)", "A Б₁");
        row("one sentence", "A(0; 0; 1,5), B(-2; 3; 4).", "A B");
    }
    void everyFormGivesTheSamePoints()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, names);
        const PointSet set = readPointSet(text.toStdString());
        QVERIFY(set.points == (std::vector<Point3>{{0, 0, 1.5}, {-2, 3, 4}}));
        QCOMPARE(namesIn(set), names);
        QVERIFY(set.notes.empty());
    }

    void whatIsLeftOutIsNoted()
    {
        const PointSet titled = readPointSet("Pyramid, problem 12\n0 0 1\n");
        QCOMPARE(titled.points.size(), 1U);
        VERIFY_CONTAINS(titled.notes.lines().at(0), doubleQuoted("title: 1 ('Pyramid, problem 12')"));

        const PointSet wide = readPointSet("x,y,z,red,green\n1,2,3,255,0\n");
        QVERIFY(wide.points == (std::vector<Point3>{{1, 2, 3}}));
        VERIFY_CONTAINS(wide.notes.lines().at(0), "left out");

        const PointSet summed = readPointSet("A,1,0,0\nB,0,2,0\nSumme,1,2,0");
        QCOMPARE(namesIn(summed), "A B");
        VERIFY_CONTAINS(summed.notes.lines().at(0), "Rows of totals");
        QCOMPARE(namesIn(readPointSet("A,1,0,0\nB,0,2,0\nC,1,2,0")), "A B C");
        QCOMPARE(namesIn(readPointSet("A,1,0,0\nB,0,2,0\napex,1,2,3")), "A B apex");
    }

    void aBadRowIsNamedWithItsLine()
    {
        for (const std::string row :
             {"1 2", "1 2 3 4", "1 2 x", "1 2 nan", "1 2 1/0", "1 2 √-1", "B(1; 2; 3", "B;1 250,5;0;0", "The end"})
            QCOMPARE(errorIn("0 0 0\r\n\r\n" + row + "\r\n1 1 1"),
                     "line 3: expected three numbers and perhaps a name, as in A(0; 0; 1,5), but found \"" + row + '"');
        VERIFY_CONTAINS(errorIn("0 0 0\n1 2 3e9"), "line 2: ");
        VERIFY_CONTAINS(errorIn("0 0 0\n1 2 3e9"), "is beyond");
    }

    void aSlipInTheFirstPointIsNoTitle()
    {
        for (const std::string row : {"0 0", "0 O 0", "A(0; 0)", "A1 0 0 o", "Apex,0,0", "Apex 0 O 3"})
            VERIFY_CONTAINS(errorIn(row + "\n1 1 1"), "line 1: expected three numbers");
    }

    void aSignThatMayMarkThousandsIsNotGuessed()
    {
        QCOMPARE(
            errorIn("x,y,z\n0,0,0\n\"1,200\",0,0\n0,0,\"2,500\""),
            doubleQuoted("line 3: '1,200' can be read in two ways; write 1200 for thousands, or 1,2000 for decimals"));
        for (const char* text : {"2.5;0;0\n1,234;0;0", "0\t0\t0\n-12,500\t0\t0", "0 0 0\n1,200 0 0", "0;0;0\n1.200;0;0",
                                 "A(0; 0; 0)\nB(−1,200; 0; 0)", "0 0 0\n1.200 0 0\n0 2,5 0"}) {
            VERIFY_CONTAINS(errorIn(text), "line 2: ");
            VERIFY_CONTAINS(errorIn(text), "two ways");
        }
        for (const char* text : {"1,234;0;0\n2,5;0;0", "1,234;0;0\n0,866;0;0", "1,2340;0;0", "1.234,0,0", "1.234 0 0",
                                 "1.234, 0, 0", "1.234;0;0\n0.5;0;0"})
            QCOMPARE(readPointSet(text).points.at(0).x, 1.234);
    }

    void aSpreadsheetsErrorIsNoComment()
    {
        for (const std::string cell : {"#REF!", "#N/A", "#DIV/0!", "#NAME?", "#ЗНАЧ!", "#NV", "#¡VALOR!", "#####"})
            for (const std::string& text :
                 {"x,y,z\n" + cell + ",1,1", "0 0 0\n" + cell + "\t1\t1", "0;0;0\n" + cell + ';' + cell + ';' + cell,
                  "n\tx\ty\tz\n7\t1\t1\t" + cell, "\nApex," + cell + ",1,1"})
                VERIFY_CONTAINS(errorIn(text + "\n1,1,1"), "line 2: expected three numbers");
        for (const std::string remark : {"#TODO", "#####", "## 3 points", "#1 1 1", "#A,1,1,1", "#X,Y,Z", "# REF 1 1"})
            QCOMPARE(readPointSet(remark + "\n0 0 1 #TOP\n0 1 0#side").points.size(), 2U);
    }

    void anEmptyCellShiftsNoColumn()
    {
        for (const char* text :
             {"n,x,y,z\n7,1,1,", "x,y,z,weight\n,1,1,5", "x\ty\tz\tweight\n\t1\t1\t5", "n x y z\n7 1 1"})
            VERIFY_CONTAINS(errorIn(text), "line 2: expected three numbers");
        for (const char* text : {"name,x,y,z\n,1,2,3", "x,y,z,name\n1,2,3", "\tx\ty\tz\n0\t1\t2\t3", "x y z\nA 1 2 3"})
            QVERIFY2(readPointSet(text).points == (std::vector<Point3>{{1, 2, 3}}), text);
    }

    void totalsAreNoVertex()
    {
        const std::string corners = "name,x,y,z\nApex,0,0,3\nA,0,0,0\nB,3,0,0\nC,0,3,0\n";
        for (const char* totals : {"Total,3,3,3", "Grand total:,3,3,3.1", "ИТОГО,3,3,3", "合计,3,3,3"}) {
            const PointSet set = readPointSet(corners + totals);
            QCOMPARE(namesIn(set), "Apex A B C");
            VERIFY_CONTAINS(set.notes.lines().at(0), "Rows of totals");
        }
        for (const char* unclear : {"Yhteensä,3,3,3", "Corner,3,3,3", ",3,3,3"})
            VERIFY_CONTAINS(errorIn(corners + unclear), "line 6: this row is the sum of the others");
    }

    void textThatIsNotUtf8IsRefused()
    {
        QCOMPARE(errorIn("0;0;0\n\xc0;3;0;0\n"), "line 2: the text is not UTF-8; save it as UTF-8");
        QCOMPARE(errorIn("0;0;0;\xe9"), "line 1: the text is not UTF-8; save it as UTF-8");
        VERIFY_CONTAINS(errorIn({"1\0 \0", 4}), "save it as UTF-8");
    }

    void textThatIsMarkedAsUtf16IsRead()
    {
        const std::u16string text = u"\ufeffБ\t1\t2\t3\r\n";
        const PointSet set = readPointSet({reinterpret_cast<const char*>(text.data()), 2 * text.size()});
        QVERIFY(set.points == (std::vector<Point3>{{1, 2, 3}}));
        QCOMPARE(set.names.at(0), "Б");
    }

    void jsonHoldsTriplesOrObjects()
    {
        for (const char* json :
             {"[[0,0,1.5],[-2,3,4]]", "\ufeff[\r\n [0, 0, '1.5'],\r\n [-2, 3, 4]\r\n]",
              "[{'x':0,'y':0,'z':1.5},{'Z':4,'Y':3,'X':-2}]", "{'name':'wedge','vertices':[[0,0,1.5],[-2,3,4]]}"})
            QVERIFY2(readPointSet(doubleQuoted(json)).points == (std::vector<Point3>{{0, 0, 1.5}, {-2, 3, 4}}), json);
    }

    void badJsonIsNamedWithItsPlace()
    {
        VERIFY_CONTAINS(errorIn("[[0,0,0],\n[1,2]]"), "line 2");
        VERIFY_CONTAINS(errorIn("[[0,0,0],\n[1,2]]"), "needs three numbers");
        VERIFY_CONTAINS(errorIn("[[0,0,0,0]]"), "needs three numbers");
        VERIFY_CONTAINS(errorIn("[[0,0,0],[1,"), "ends too soon");
        VERIFY_CONTAINS(errorIn("{}"), "expected a list of points");
    }
};

NEARSIDE_TEST(TypedPointsTest)

#include "typed_points_test.moc"
