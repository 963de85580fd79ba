#include "core/encoding/css_color.h"
#include "core/graph/looks.h"
#include "tests/dot/graphs.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A digraph with these statements, in which each ' is a ".
DotGraph digraphOf(const std::string& statements)
{
    return DotGraph(doubleQuoted("digraph G {" + statements + '}'));
}

} // namespace

class AttributesTest : public QObject {
    Q_OBJECT

private slots:
    void unstyledThingsLookAsUsual()
    {
        const DotGraph read = digraphOf("a -> b");
        Style usual = *usualNode({}).style;
        usual.wrap = false;
        QVERIFY(read.style("a") == usual);
        QCOMPARE(read.edge(0).style->endArrow, Arrowhead::Arrow);
        QCOMPARE(read.edge(0).as<LineBody>()->routing->route, Route::Curved);
        QVERIFY(read.graph.hints == LayoutHints{});
        QCOMPARE(read.notes(), "");
    }

    void escapes()
    {
        const DotGraph read = digraphOf("a [label='\\N of \\G\\n\\\\N \\'&lt;b>&alpha;\\n'] 'x\\ny' "
                                        "a -> b [label='\\E' taillabel='\\T' headlabel='\\H']");
        QCOMPARE(read.text("a"), "a of G\n\\N \"<b>α");
        QCOMPARE(read.text("x\\ny"), "x\ny");
        QCOMPARE(read.edge(0).text(), "a->b\na\nb");
        QCOMPARE(read.edge(0).label(1).spot, LabelSpot::Start);
        QCOMPARE(read.edge(0).label(2).spot, LabelSpot::End);
    }

    void anEscapeAlignsTheLineBeforeIt()
    {
        Label expected;
        expected.append("l\n", {.align = Align::Left}).append("c\n").append("r", {.align = Align::Right});
        QVERIFY(digraphOf("a [label='l\\lc\\nr\\r']").node("a").element.label(0) == expected);
        QVERIFY(digraphOf("a [label=<l<br align='left'/>\n  c<BR/>r<br ALIGN='RIGHT'/>>]").node("a").element.label(0) ==
                expected);
    }

    void htmlFormatsText()
    {
        Label expected;
        expected.append("x ")
            .append("b", {.bold = true})
            .append("2", {.script = Script::Sub, .color = Color::rgb(0x00ff00), .fontSize = 20});
        const DotGraph read =
            digraphOf("a [label=<\n x <B>b</B><font color='green' point-size='20'><sub>2</sub></font>\n>]");
        QVERIFY(read.node("a").element.label(0) == expected);
    }

    void fonts()
    {
        const DotGraph read = digraphOf("a [fontname='Times-BoldItalic' fontsize=20] b "
                                        "[fontname='Helvetica,Arial,sans-serif'] c [fontname='Fira Code']");
        QCOMPARE(read.style("a").font, "serif");
        QVERIFY(read.style("a").bold && read.style("a").italic);
        QCOMPARE(read.style("a").fontSize, 20);
        QCOMPARE(read.style("b").font, "");
        QCOMPARE(read.style("c").font, "Fira Code");
    }

    void colorsAreGraphvizs()
    {
        QStringList names{"green",       "Gray",   "gray0",      "grey37",      "gray100",     "LightBlue",
                          "navyblue",    "purple", "/svg/green", "/x11/green",  "#12ab34",     "#12ab3480",
                          "0.6 0.5 0.9", "1,1,.5", "/set19/9",   "/pastel28/3", "/paired12/12"};
        for (const char* stem : {"red", "green", "lightblue", "wheat", "seashell", "maroon", "darkolivegreen"})
            for (int shade = 1; shade <= 4; ++shade)
                names << stem + QString::number(shade);
        for (int size = 3; size <= 9; ++size)
            names << QString("/blues%1/2").arg(size) << QString("/rdylgn%1/%1").arg(size + 2);
        std::string text;
        for (const QString& name : names)
            text += QString("\"%1\" [color=\"%1\"]").arg(name).toStdString();
        const DotGraph read("graph {" + text + '}');
        const QJsonArray theirs =
            QJsonDocument::fromJson(askGraphviz("graph {" + text + '}').output)["objects"].toArray();
        QCOMPARE(theirs.size(), names.size());
        for (const QJsonValue node : theirs) {
            const Color expected = *parseColor(node["_draw_"][0]["color"].toString().toStdString());
            const Color ours = read.style(node["name"].toString().toStdString()).stroke;
            for (const auto channel : {&Color::red, &Color::green, &Color::blue, &Color::alpha})
                QVERIFY2(std::abs(ours.*channel - expected.*channel) <= 1, qPrintable(node["name"].toString()));
        }
    }

    void fills()
    {
        const DotGraph read =
            digraphOf("idle [fillcolor=red] node [style=filled] grey navy [color=navy] "
                      "list [fillcolor='red;0.3:blue'] third [colorscheme=set13 fillcolor=3] odd [fillcolor=reddish]");
        QCOMPARE(read.style("idle").fill, usualNode({}).style->fill);
        QCOMPARE(read.style("grey").fill, Color::rgb(0xd3d3d3));
        QCOMPARE(read.style("navy").fill, Color::rgb(0x000080));
        QCOMPARE(read.style("navy").textColor, white);
        QCOMPARE(read.style("list").fill, Color::rgb(0xff0000));
        QCOMPARE(read.style("third").fill, Color::rgb(0x4daf4a));
        VERIFY_CONTAINS(read.notes(), "Unknown colours, left as usual: 1 (\"reddish\")");
    }

    void shapesAndSizes()
    {
        const DotGraph read =
            digraphOf("a [shape=box style=rounded width=2] b [shape=circle height=1 fixedsize=true] "
                      "c [shape=point] d [shape=none] e [shape=box peripheries=3] f [shape=polygon sides=9] "
                      "g [shape=house] h [shape=nonesuch] i [shape=circle peripheries=2]");
        QCOMPARE(read.shape("a").shape, "rounded");
        QCOMPARE(read.shape("a").frame.width, 192);
        QCOMPARE(read.node("b").sizing, Sizing::Fixed);
        QCOMPARE(read.shape("b").frame.width, 96);
        QCOMPARE(read.text("c"), "");
        QCOMPARE(read.style("c").fill, read.style("c").stroke);
        QCOMPARE(read.shape("d").shape, "text");
        QCOMPARE(read.shape("e").outline.size(), 3);
        QCOMPARE(read.shape("f").outline.at(0).path.steps().size(), 10);
        QCOMPARE(read.shape("g").quarterTurns, 2);
        QCOMPARE(read.shape("h").original, "nonesuch");
        QCOMPARE(read.shape("i").shape, "double-circle");
        QCOMPARE(read.notes(), "Shapes drawn as plain boxes: 1 (\"nonesuch\")\n");
    }

    void arrows()
    {
        using enum Arrowhead;
        const auto headsOf = [](const std::string& attributes) {
            const Style style = *digraphOf("a -> b [" + attributes + ']').edge(0).style;
            return std::pair(style.startArrow, style.endArrow);
        };
        QCOMPARE(headsOf("arrowtail=dot"), std::pair(None, Arrow));
        QCOMPARE(headsOf("dir=back"), std::pair(Arrow, None));
        QCOMPARE(headsOf("dir=both arrowtail=odiamond arrowhead=empty"), std::pair(HollowDiamond, Triangle));
        QCOMPARE(headsOf("dir=both arrowtail=olbox arrowhead=crowodot"), std::pair(HollowSquare, ZeroOrMany));
        QCOMPARE(headsOf("arrowhead=nonenonedot"), std::pair(None, Circle));
        QCOMPARE(DotGraph("graph { a -- b }").edge(0).style->endArrow, None);
    }

    void pens()
    {
        const DotGraph read =
            digraphOf("a [style=invis] a -> b [style='bold, dotted'] a -> b [style='setlinewidth(4)'] b [penwidth=0]");
        QVERIFY(isInvisible(read.node("a").element));
        QCOMPARE(read.edge(0).style->width, thickEdge);
        QCOMPARE(read.edge(0).style->dash, Dash::Dotted);
        QCOMPARE(read.edge(1).style->width, 2 * thickEdge);
        QVERIFY(!read.style("b").stroke.visible());
    }

    void hints()
    {
        const DotGraph read = digraphOf(
            "rankdir=RL nodesep=0.25 ranksep='1 equally' splines=ortho a [ordering=out] "
            "{ rank=same b c } { rank=source a } { { rank=max d } } a -> b [minlen=3 weight=0 constraint=no]");
        const LayoutHints expected{.direction = Direction::Left,
                                   .rankGap = LayoutHints{}.rankGap + 36,
                                   .sameRank = {{1, 2}},
                                   .inFirstRank = {0},
                                   .inLastRank = {3},
                                   .keepingOrder = {0}};
        QVERIFY(read.graph.hints == expected);
        QVERIFY(read.graph.edges[0].hints == (EdgeHints{.leastRanks = 3, .weight = 0, .ranks = false}));
        QCOMPARE(read.edge(0).as<LineBody>()->routing->route, Route::Elbow);
    }

    void aClusterInheritsOnlyWhatIsSetBeforeIt()
    {
        const DotGraph read = digraphOf("color=red subgraph cluster { a } label=Title bgcolor=ivory");
        QCOMPARE(read.style("cluster").stroke, Color::rgb(0xff0000));
        QCOMPARE(read.text("cluster"), "");
        QCOMPARE(read.graph.title.text(), "Title");
        QCOMPARE(read.graph.background, Color::rgb(0xfffff0));
    }

    void placesAreKept()
    {
        const DotGraph read =
            digraphOf("bb='0,0,99,99' subgraph cluster { bb='0,60,30,90' a [pos='15,75'] } b [pos='15,0'] "
                      "a -> b [pos='e,15,9 15,60 15,45 15,30 15,18' lp='21,60']");
        QCOMPARE(read.node("a").centre, (Point{20, -100}));
        QCOMPARE(read.node("cluster").centre, (Point{20, -100}));
        QCOMPARE(read.shape("cluster").frame.width, 40);
        const RoutePlan& plan = read.edge(0).as<LineBody>()->routing->plan;
        QCOMPARE(plan.points.size(), 7);
        QCOMPARE(plan.points.front(), (Point{20, -80}));
        QCOMPARE(plan.points.back(), (Point{20, -12}));
        QCOMPARE(plan.textAlong, 0);
        QCOMPARE(digraphOf("a [pos='0,0!'] b [pos='2,1!']").node("b").centre, (Point{192, -96}));
        QCOMPARE(digraphOf("a [pos='0,0!'] b [pos='150,0!']").node("b").centre, (Point{200, 0}));
        QVERIFY(!digraphOf("a [pos='0,0'] b").node("a").centre);
    }

    void whatIsNotDrawnIsNamed()
    {
        const std::string notes =
            digraphOf("layout=circo concentrate=true a [image='logo.png' URL='page.html']").notes();
        for (const char* part : {"circo", "concentrate", "logo.png", "page.html"})
            VERIFY_CONTAINS(notes, part);
    }

    void recordsTurnWithEachBraceAndWithTheGraph()
    {
        const std::string record = "a [shape=record label='x  1|{ <p> y | z\\|\\  }']";
        QCOMPARE(cellsOf(digraphOf(record).table("a")), "x 1,y/,z| ");
        QCOMPARE(digraphOf(record).table("a").cell({0, 0}).rowSpan, 2);
        QCOMPARE(cellsOf(digraphOf("rankdir=LR " + record).table("a")), "x 1,/y,z| ");
        QCOMPARE(digraphOf("a [shape=record label='{x|']").text("a"), "{x|");
    }

    void theFieldsOfARecordMayBeHtml()
    {
        const DotGraph read = digraphOf("a [shape=record label=<{A|x<br align='left'/>y|<i>f</i>() \\| &lt;z&gt;}>] "
                                        "b [shape=record label=<<b>B</b>>] c [label=<{x|y}>] "
                                        "d [shape=record label=<<table><tr><td>x|y</td></tr></table>>]");
        QCOMPARE(cellsOf(read.table("a")), "A/x\ny/f() | <z>");
        QCOMPARE(read.table("a").cell({2, 0}).label.runs.at(0).format.italic, true);
        QCOMPARE(read.text("b"), "B");
        QCOMPARE(read.text("c"), "{x|y}");
        QCOMPARE(cellsOf(read.table("d")), "x|y");
    }

    void aTitleHasItsGraphsFontSize()
    {
        QCOMPARE(digraphOf("label=small fontsize=11").graph.title.runs.at(0).format.fontSize, 11);
        QCOMPARE(digraphOf("label=usual").graph.title, Label::plain("usual"));
    }

    void nestedTablesBecomeOne()
    {
        const DotGraph read = digraphOf(
            "a [label=<<table><tr><td colspan='99' bgcolor='black'>t</td></tr><tr><td align='right'>l</td>"
            "<td><table bgcolor='red'><tr><td>1</td></tr><tr><td><i>2</i></td></tr></table></td></tr></table>>]");
        const TableBody& table = read.table("a");
        QCOMPARE(cellsOf(table), "t,/l,1/,2");
        QCOMPARE(table.cell({0, 0}).columnSpan, 2);
        QCOMPARE(table.cell({0, 0}).style->textColor, white);
        QCOMPARE(table.cell({1, 0}).style->align, Align::Right);
        QCOMPARE(table.cell({2, 1}).style->fill, Color::rgb(0xff0000));
        QCOMPARE(table.cell({2, 1}).label.runs.at(0).format.italic, true);
    }

    void cellsNeverWrap()
    {
        const DotGraph read =
            digraphOf("node [shape=record] a [label='x|y'] b [label='x|" + std::string(200, 'y') + "']");
        QCOMPARE(read.table("b").frame.height, read.table("a").frame.height);
    }

    void ports()
    {
        const auto spotOf = [](const std::string& statements) {
            return digraphOf(statements).graph.edges.at(0).from.spot;
        };
        const auto port = [](double x, double y) { return Glue::Spot(Glue::Port{{x, y}}); };
        QVERIFY(spotOf("a [shape=box] a:ne -> b") == port(1, 0));
        QVERIFY(spotOf("a [shape=diamond] a -> b [tailport=sw]") == port(0.25, 0.75));
        QVERIFY(spotOf("a:nonesuch -> b") == Glue::Spot{});
        const std::string record = "a [shape=record label='<p>x|<q>x'] ";
        QVERIFY(spotOf(record + "a:q -> b") == port(0.75, 1));
        QVERIFY(spotOf(record + "a:p:n -> b") == port(0.25, 0));
        QVERIFY(spotOf(record + "rankdir=LR a:q -> b") == Glue::Spot(Glue::Row{"q"}));
        QVERIFY(spotOf("a [shape=record label='{<p>x|<q>y}'] a:q -> b") == Glue::Spot(Glue::Row{"q"}));
    }
};
NEARSIDE_TEST(AttributesTest)

#include "attributes_test.moc"
