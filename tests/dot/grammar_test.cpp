#include "core/formats/dot/parser.h"
#include "core/formats/import.h"
#include "tests/dot/graphs.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace nearside;
using namespace nearside::testing;

namespace {

std::string repeated(std::string_view text, int count)
{
    return QByteArrayView(text).toByteArray().repeated(count).toStdString();
}

std::ptrdiff_t groupCountOf(const Graph& graph)
{
    return std::ranges::count_if(graph.nodes, isContainer, &GraphNode::element);
}

} // namespace

class GrammarTest : public QObject {
    Q_OBJECT

private slots:
    void statements_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("edges");
        const auto row = [](const char* name, const char* text, const char* nodes, const char* edges) {
            QTest::newRow(name) << QString::fromStdString(doubleQuoted(text)) << nodes << edges;
        };
        row("empty", "graph{}", "", "");
        row("chain", "DiGraph G { a -> b -> c; A }", "a b c A", "a>b b>c");
        row("numbers", "digraph { -.5 -> 1.->2 3a }", "-.5 1. 2 3 a", "-.5>1. 1.>2");
        row("quoted", "digraph { 'a' -> a -> 'no' + /* so */ 'de' -> 'x\\\ny' -> <h> }", "a node xy h",
            "a>a a>node node>xy xy>h");
        row("comments", "# 1 'cpp'\n/* a\nb */ graph { // c\n d # e\n }", "d", "");
        row("sets", "digraph { b; {a b a} -> {c d} }", "b a c d", "b>c b>d a>c a>d");
        row("lists", "digraph { a, b -> c:n, d }", "a b c d", "a>c a>d b>c b>d");
        row("edges in sets", "digraph { a -> { b -> c } -> {} -> d }", "a b c d", "b>c a>b a>c");
        row("reopened", "digraph { subgraph s { a } subgraph s { b } x -> subgraph s {} }", "a b x", "x>a x>b");
        row("namesake elsewhere", "digraph { subgraph s { a } { x -> subgraph s { b } } }", "a x b", "x>b");
        row("repeats", "digraph { a -> b a -> b }", "a b", "a>b a>b");
        row("strict", "strict digraph { a -> b a -> b b -> a a -> a a -> a }", "a b", "a>b b>a a>a");
        row("strict, undirected", "strict graph { a -- b b -- a }", "a b", "a>b");
        row("keys", "digraph { a -> b [key=k] a -> b [key=k] a -> b [key=l] }", "a b", "a>b a>b");
        row("clusters", "digraph { a subgraph cluster1 { a { b } subgraph clusterX { c } c } }",
            "a@cluster1 b@cluster1 c@clusterX cluster1 clusterX@cluster1", "");
        row("cluster=true", "digraph { subgraph g { cluster=true a } subgraph cluster_none {} }", "a@g g", "");
        row("rival clusters", "digraph { subgraph cluster_p { a } subgraph cluster_q { b -> a } }",
            "a@cluster_p b@cluster_q cluster_p cluster_q", "b>a");
        row("compound",
            "digraph { compound=true subgraph cluster { a b } c -> a [lhead=cluster] a -> c [ltail=cluster] }",
            "a@cluster b@cluster c cluster", "c>cluster cluster>c");
        row("not compound", "digraph { subgraph cluster { a } c -> a [lhead=cluster] }", "a@cluster c cluster", "c>a");
    }
    void statements()
    {
        QFETCH(const QString, text);
        const DotGraph read(text.toStdString());
        QTEST(QString::fromStdString(read.nodes()), "nodes");
        QTEST(QString::fromStdString(read.edges()), "edges");

        const QJsonObject theirs = QJsonDocument::fromJson(askGraphviz(text.toStdString()).output).object();
        QCOMPARE(std::ssize(read.graph.nodes) - groupCountOf(read.graph),
                 theirs["objects"].toArray().size() - theirs["_subgraph_cnt"].toInt(-1));
        QCOMPARE(std::ssize(read.graph.edges), theirs["edges"].toArray().size());
    }

    void defaultsReachOnlyWhatIsMadeLaterInTheirScope()
    {
        const DotGraph read("digraph { a node [shape=box] a b subgraph s { node [color=red] c } d "
                            "node [shape=star] subgraph s { e } }");
        QCOMPARE(read.shape("a").shape, "ellipse");
        QCOMPARE(read.shape("c").shape, "rectangle");
        QCOMPARE(read.shape("e").shape, "star");
        QCOMPARE(read.style("e").stroke, Color::rgb(0xff0000));
        QCOMPARE(read.style("d").stroke, read.style("a").stroke);
        QCOMPARE(&read.style("b"), &read.style("d"));
    }

    void aRepeatedStrictEdgeTakesOnlyWhatItStates()
    {
        const DotGraph read("strict graph { a -- b [color=red] edge [style=dashed] b:n -- a [label=x] }");
        QCOMPARE(read.edge(0).text(), "x");
        QCOMPARE(read.edge(0).style->stroke, Color::rgb(0xff0000));
        QCOMPARE(read.edge(0).style->dash, Dash::Solid);
        QVERIFY(read.graph.edges[0].to.spot == Glue::Spot(Glue::Port{{0.5, 0}}));
    }

    void aSemicolonMayFollowAGraph() { QCOMPARE(DotGraph("digraph { a -> b };\n").edges(), "a>b"); }

    void eachGraphIsAPage()
    {
        const Reading reading = readDiagram("digraph { label=One a } graph { label=Two a -- b }");
        QCOMPARE(reading.document.pages.size(), 2);
        QCOMPARE(reading.document.pages[1].header.name, "Two");
    }

    void encodings()
    {
        QCOMPARE(DotGraph("graph { caf\xe9 charset=latin1 }").nodes(), "café");
        QCOMPARE(DotGraph("\xef\xbb\xbfgraph {\r\n\ta [label=\"x\\\r\ny\r\nz\"]\r\n}\r\n").text("a"), "xy\nz");
        const DotGraph damaged("graph { caf\xe9 }");
        QCOMPARE(damaged.nodes(), "caf\ufffd");
        VERIFY_CONTAINS(damaged.notes(), "charset=latin1");
    }

    void errors_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) {
            QTest::newRow(QByteArray(text).simplified()) << text << message;
        };
        row("digraph {\n  a -> ;\n}", "line 2, column 8: a node or a subgraph is expected here, not \";\"");
        row("graph { é -> b }", "line 1, column 11: \"--\" is expected here");
        row("digraph { a -- b }", "line 1, column 13: \"->\" is expected here");
        row("digraph { a [label] }", "line 1, column 19: \"=\" is expected here");
        row("digraph { a [label=\"x] }", "line 1, column 20: a closing quote is expected");
        row("digraph { a [label=<<b>x] }", "line 1, column 20: \">\" is expected");
        row("digraph { /* a }", "line 1, column 11: \"*/\" is expected");
        row("digraph { a\n\n", "line 1, column 12: the text ends where");
        row("digraph { node -> b }", "as a name, that word needs quotes");
        row("graph my-graph { a }", "line 1, column 9: \"{\" is expected here");
        row("graph G\n a -- b }", "line 2, column 2: \"{\" is expected here");
        row("digraph { a } }", "line 1, column 15: another graph or the end of the text is expected");
        row("digraph { \"a\" + b }", "line 1, column 17: quoted text is expected");
    }
    void errors()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorFrom([&] { (void)readDiagram(text.toStdString()); }), message.toStdString());
    }

    void limits()
    {
        const auto errorIn = [](const std::string& body) {
            return errorFrom([&] { DotGraph("graph {" + body + '}'); });
        };
        QCOMPARE(errorIn(repeated("{", 256) + repeated("}", 256)), "");
        VERIFY_CONTAINS(errorIn(repeated("{", 100'000)), "nested more than 256 deep");
        VERIFY_CONTAINS(errorIn("a [shape=record label=\"" + repeated("{", 100'000) + "\"]"), "256 levels of braces");
        VERIFY_CONTAINS(errorIn("a [label=<" + repeated("<table><tr><td>", 300) + ">]"), "256 levels of tables");
        VERIFY_CONTAINS(errorIn("a [shape=record label=\"" + repeated("|", 2000) + "\"]"),
                        "line 1, column 8: in node \"a\"");
        VERIFY_CONTAINS(errorIn(repeated("n", 20'000) + " [label=\"" + repeated("\\N", 20'000) + "\"]"), "64 MB");
        std::string set;
        for (int node = 0; node < 1000; ++node)
            set += std::to_string(node) + ' ';
        VERIFY_CONTAINS(errorIn('{' + set + "} -- {" + set + '}'), std::to_string(dot::mostEdgesOfSets) + " edges");
    }

    void isToldFromOtherText()
    {
        for (const char* text :
             {"graph{}", "/* a */\nstrict DiGraph \"a b\"\n{ a -> b }", "graph TD {\n}", "graph\nG\n{"})
            QVERIFY2(isDot(text), text);
        for (const char* text :
             {"graph TD\n a{b} --> c{d}", "graph LR; a{b}", "graph\n a{b} --> c{d}", "graph\n a --> b{c}",
              "graph paper is useful", "digraphs {", "digraph means two letters", "{\"graph\":1}"})
            QVERIFY2(!isDot(text), text);
    }

    void corpusHasGraphvizsCounts()
    {
        if (!QFile::exists(corpusPath("text/facts.jsonl")))
            QSKIP("There is no corpus here");
        int files = 0;
        for (const QByteArray& line :
             QByteArray::fromStdString(contentsOf(corpusPath("text/facts.jsonl"))).split('\n')) {
            const QJsonObject facts = QJsonDocument::fromJson(line).object();
            if (facts.isEmpty())
                continue;
            const std::string name = facts["file"].toString().toStdString();
            const std::string text = contentsOf(corpusPath("text/" + facts["file"].toString()));
            QVERIFY2(isDot(text) == (facts["kind"] == "dot"), name.c_str());
            if (!isDot(text))
                continue;
            const Graph graph = DotGraph(text).graph;
            QVERIFY2(groupCountOf(graph) == facts["groups"].toInt(), name.c_str());
            QVERIFY2(std::ssize(graph.nodes) - groupCountOf(graph) == facts["nodes"].toInt(), name.c_str());
            QVERIFY2(std::ssize(graph.edges) == facts["edges"].toInt(), name.c_str());
            ++files;
        }
        QVERIFY(files > 0);
    }
};
NEARSIDE_TEST(GrammarTest)

#include "grammar_test.moc"
