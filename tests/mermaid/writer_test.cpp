#include "core/figure/catalogue.h"
#include "tests/mermaid/graphs.h"
#include "tests/mermaid/random_graphs.h"

using namespace nearside;
using namespace nearside::testing;

class MermaidWriterTest : public QObject {
    Q_OBJECT

private slots:
    void tidyTextIsWrittenAsItWasTyped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("flowchart") << "---\ntitle: A plan\n---\nflowchart LR\n"
                                      "    subgraph g [Back end]\n        direction TB\n        db[(Store)]\n    end\n"
                                      "    a[Start here] -->|yes| b{\"f(x)?\"}\n    b e1@-..-> db\n"
                                      "    b <==> c@{ shape: doc, label: \"<b>Report</b>\" }\n    c ~~~ g\n"
                                      "    classDef look1 fill:#ffeecc\n    class a,b look1\n"
                                      "    style c stroke:#ff0000\n    linkStyle 1 stroke:#00ff00\n";
        QTest::newRow("class") << "classDiagram\n    class Box~T~ {\n        <<interface>>\n        +List~T~ items\n"
                                  "        +size() int$\n    }\n    class Bag\n    Box <|-- Bag\n"
                                  "    Bag \"1\" o-- \"*\" Box : holds\n";
        QTest::newRow("ER") << "erDiagram\n    ORDER {\n        int id PK \"never reused\"\n    }\n"
                               "    ORDER ||--|{ LINE-ITEM : contains\n";
        QTest::newRow("state") << "stateDiagram-v2\n    state On {\n        idle : Doing nothing\n"
                                  "        [*] --> idle\n    }\n    [*] --> On : switch\n    On --> [*]\n";
        QTest::newRow("mind map") << "mindmap\n  root((Plan))\n    First thing\n      a[Detail]\n    Second\n";
    }

    void tidyTextIsWrittenAsItWasTyped()
    {
        QFETCH(QString, text);
        QCOMPARE(Parsed(text.toStdString()).written(), text.toStdString());
    }

    void anyIdsAndLabelsComeBack()
    {
        RandomGraphs graphs(1);
        for (int trial = 0; trial < 250; ++trial) {
            for (const GraphKind kind : {GraphKind::Flowchart, GraphKind::Class, GraphKind::Entity, GraphKind::State}) {
                const std::string loss = lossInWriting(graphs.next(kind));
                QVERIFY2(loss.empty(), loss.c_str());
            }
            Graph map = Parsed("mindmap\n r((x))\n  a\n   b[x]\n  c").graph;
            for (GraphNode& node : map.nodes) {
                node.element.id = graphs.words();
                node.element.setLabel(Label::plain(graphs.words()));
            }
            const std::string loss = lossInWriting(map);
            QVERIFY2(loss.empty(), loss.c_str());
        }
    }

    void everyShapeOfMermaidsComesBack()
    {
        for (const char* name :
             {"bang",    "bolt",     "bow-rect",   "brace",      "brace-r",   "braces",  "browser",   "bucket",
              "cloud",   "console",  "cross-circ", "curv-trap",  "datastore", "delay",   "div-rect",  "docs",
              "f-circ",  "flag",     "folder",     "fork",       "fr-circ",   "h-cyl",   "hourglass", "lin-cyl",
              "lin-doc", "lin-rect", "notch-pent", "notch-rect", "person",    "sl-rect", "sm-circ",   "st-rect",
              "tag-doc", "tag-rect", "text",       "tri",        "win-pane"}) {
            const Parsed read = flowchart("    a@{ shape: " + std::string(name) + " }\n");
            QVERIFY2(findShapeKind(read.shape("a").shape), name);
            QCOMPARE(read.written(), read.text);
        }
    }

    void idsThatAreSpelledAlikeStayApart()
    {
        const Graph graph{
            .nodes = {{usualNode("a b")}, {usualNode("a_b")}, {usualNode("end")}, {usualNode(":core:ui")}}};
        QCOMPARE(mermaidNamesIn(graph), (std::vector<Id>{"a_b_2", "a_b", "end_", ":core:ui"}));
    }

    void whatMermaidLacksIsApproximatedAndNoted()
    {
        Graph graph{.nodes = {{usualNode("a", "octagon")}, Parsed("erDiagram\nT { int id }").graph.nodes[0]},
                    .edges = {{usualEdge(), {0}, {1, Glue::Row{"r2"}}}}};
        graph.edges[0].element.style.edit().startArrow = Arrowhead::Diamond;
        graph.edges[0].element.style.edit().endArrow = Arrowhead::None;
        Notes notes;
        QCOMPARE(writeMermaid(graph, notes), "flowchart TD\n    T[\"T<br>id | int\"] --> a{{\" \"}}\n");
        for (const char* part : {"octagon", "Tables", "row", "diamond"})
            VERIFY_CONTAINS(Parsed::linesOf(notes), part);
    }

    void whatWasNeverStyledHasNoStyle()
    {
        Element box{"a", ShapeBody{}};
        box.setLabel(Label::plain("a"));
        Notes notes;
        QCOMPARE(writeMermaid({.nodes = {{.element = box, .centre = Point{}}}}, notes), "flowchart TD\n    a\n");
    }

    void whatIsInvisibleHasNoWords()
    {
        const Parsed read = flowchart("a[secret] -->|secret| b\nstyle a opacity:0\nlinkStyle 0 display:none");
        QCOMPARE(read.written(), "flowchart TD\n    a[\" \"] ~~~ b\n    style a opacity:0\n");
    }

    void aClassDiagramHasOnlyWhatMermaidsGrammarTakes()
    {
        const Parsed read("classDiagram\nnamespace empty {\n}\nclass 2d\nstyle 2d stroke-width:2.5px");
        VERIFY_CONTAINS(read.written(), "class empty:::look1\n    class _2d[\"2d\"]:::look2\n");
        VERIFY_CONTAINS(read.written(), "classDef look2 fill:#ffffff,stroke-width:3px\n");
    }

    void aMindMapThatIsNoTreeIsAFlowchart()
    {
        Parsed read("mindmap\n a\n  b");
        read.graph.edges.push_back({usualEdge(), {1}, {0}});
        QCOMPARE(Parsed(read.written()).edges(), "a>b b>a");
    }
};

NEARSIDE_TEST(MermaidWriterTest)

#include "writer_test.moc"
