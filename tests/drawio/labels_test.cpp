#include "core/figure/parts.h"
#include "tests/drawio/samples.h"

using namespace nearside;
using namespace nearside::testing;

class LabelsTest : public QObject {
    Q_OBJECT

    static Imported labelled(const std::string& text, const std::string& style = "html=1")
    {
        return Imported(model(vertex("a", {0, 0, 200, 100}, style, valued(text))));
    }

private slots:
    void htmlBreaksLinesAsABrowserDoes()
    {
        for (const auto& [html, text] : {std::pair("a<br>b<br>", "a\nb"),
                                         {"a<div>b</div>c", "a\nb\nc"},
                                         {"<div>a</div><div><br></div><div><div>b</div></div>", "a\n\nb"},
                                         {"<p>a<p>b", "a\n\nb"},
                                         {"<p style=\"margin:0\">a</p><p style=\"margin:0\">b</p>", "a\nb"},
                                         {"  a   <b> b</b> ", "a b"},
                                         {"a&nbsp; &lt;b&gt; &eacute;&#x416;&#32;& x < y", "a\u00a0 <b> éЖ & x < y"},
                                         {"<<use>>", "<<use>>"},
                                         {"<ol><li>a<li>b</ol>", "    1. a\n    2. b"},
                                         {"a<ul><li>b<ul><li>c</ul></ul>d", "a\n\n    • b\n        ◦ c\n\nd"},
                                         {"<table><tr><td>a<td>b</td>\n</tr><tr><td>c</table>", "a   b\nc"},
                                         {"<style>p{}</style><!-- <b> -->a<script>b</script>", "a"},
                                         {"<span title=\"a>b\">c</i>", "c"}})
            QCOMPARE(labelled(html)["a"].text(), text);
        QCOMPARE(labelled("a<br>&amp;", "")["a"].text(), "a<br>&amp;");
    }

    void htmlBecomesRuns()
    {
        const Imported page = labelled("<B>a<span style=\"font-weight: normal; font-size: 1.5em\">b</span></B>"
                                       "<font color=\"red\" face=\"Helvetica\">c</font><sub><u>d</u></sub>"
                                       "<div style=\"text-align: right\">e</div>");
        const Label expected = Label()
                                   .append("a", {.bold = true})
                                   .append("b", {.fontSize = 18})
                                   .append("c", {.color = Color::rgb(0xff0000)})
                                   .append("d\n", {.underline = true, .script = Script::Sub})
                                   .append("e", {.align = Align::Right});
        QVERIFY(page["a"].extras->labels.front() == expected);
    }

    void aPictureInALabelIsNoted()
    {
        const Imported page = labelled("a<img src=\"logo.png\">");
        QCOMPARE(page["a"].text(), "a");
        VERIFY_CONTAINS(page.notes(), "Pictures within labels, left out: 1");
    }

    void rulesMakeAClassBox()
    {
        const Imported page = labelled("<p style=\"margin:0\">Name</p><hr/><p>field</p>", "html=1;verticalAlign=top");
        QCOMPARE(page.shape("a").shape, "class");
        QCOMPARE(page["a"].text(), "Name\n--\nfield");
    }

    void aTableThatFillsItsShapeBecomesATable()
    {
        const Imported page = labelled(
            "<div>Title</div><table border=1 style=\"height: 100%\">\n<tr bgcolor=red><th width=25% rowspan=2>a</th>\n"
            "<td>b</td></tr><tr style=\"color: blue\"><td><i>c</i></td></tr><tr><td colspan=2></table>",
            "html=1;overflow=fill");
        const Element& table = page["a"];
        QStringList cells;
        table.forEachLabel([&](const Label& label, std::size_t part) {
            const Frame box = Frame::of(boxOfPart(table, part));
            cells << QString("%1 %2,%3 %4x%5 %6")
                         .arg(label.text().c_str())
                         .arg(box.x)
                         .arg(box.y)
                         .arg(box.width)
                         .arg(box.height)
                         .arg(textOfPart(table, part).style.fill.hex().c_str());
        });
        QCOMPARE(cells, QStringList({"Title 0,0 200x25 #ffffff", "a 0,25 50x50 #ff0000", "b 50,25 150x25 #ff0000",
                                     "c 50,50 150x25 #ffffff"}));
        QVERIFY(table.label(5) == Label().append("c", {.italic = true, .color = Color::rgb(0x0000ff)}));
        QCOMPARE(page.scene.page().elements.size(), 1U);
        QCOMPARE(page.notes(), "");
    }

    void aHeadingKeepsItsDistanceFromTheTop()
    {
        const auto topOf = [](const std::string& html) { return labelled(html, "text;html=1").textBox("a").top; };
        COMPARE_NEAR(topOf("<h1>a</h1>") - topOf("<h1 style=\"margin-top: 0px\">a</h1>"), 16, 1.6);
    }

    void placeholdersAreFilledIn()
    {
        const Imported page(
            model("<object id='p' owner='Ann'><mxCell vertex='1' parent='1'/></object>"
                  "<UserObject id='a' label='5% %name%, %owner%, %pagenumber% %what%' name='Db' placeholders='1'>"
                  "<mxCell vertex='1' parent='p'/></UserObject>"));
        QCOMPARE(page["a"].text(), "5% Db, Ann, 1 %what%");
    }

    void labelsLieWhereDrawioPutsThem()
    {
        const auto box = [](const char* style) { return labelled("Text", style).textBox("a"); };
        QVERIFY(box("triangle").centre().near({100, 50}, 2));
        QVERIFY(box("ellipse;align=left;verticalAlign=top;spacingLeft=30").topLeft().near({32, 7}, 2));
        QVERIFY(box("verticalLabelPosition=bottom;verticalAlign=top").at({0.5, 0}).near({100, 107}, 2));
        QVERIFY(box("labelPosition=right").centre().near({300, 50}, 2));
        QVERIFY(box("shape=umlActor").centre().near({100, 50}, 2));
        QVERIFY(box("swimlane;startSize=30;horizontal=0").centre().near({15, 50}, 2));
        QVERIFY(box("swimlane;horizontal=0").height() > box("swimlane;horizontal=0").width());
    }

    void linesBreakAtTheWholeWidthOfADiamond()
    {
        const Imported page = labelled("These words just fit on the one line", "rhombus;whiteSpace=wrap");
        QVERIFY(page.textBox("a").width() > 170);
        QVERIFY(page.textBox("a").height() < 20);
    }

    void anEdgeHoldsItsLabels()
    {
        const Imported page(model(vertex("a", {-20, -10, 20, 20}) + vertex("b", {200, -10, 20, 20}) +
                                  edge("e", "a", "b", "", {}, valued("own")) +
                                  cellOf("l", "edgeLabel;align=right;verticalAlign=middle;fontColor=red",
                                         "vertex='1' parent='e'" + valued("child"),
                                         "x='0.5' y='20' relative='1'><mxPoint x='5' as='offset'/>")));
        QCOMPARE(page["e"].text(), "own\nchild");
        QVERIFY(page.textBox("e").centre().near({100, 0}, 2));
        QVERIFY(page.textBox("e", 1).at({1, 0.5}).near({153, -20}, 2));
        QCOMPARE(page["e"].extras->labels[1].runs.front().format.color->hex(), "#ff0000");
    }
};
NEARSIDE_TEST(LabelsTest)

#include "labels_test.moc"
