#include "tests/mermaid/graphs.h"

using namespace nearside;
using namespace nearside::testing;

class FlowchartTest : public QObject {
    Q_OBJECT

private slots:
    void statementsMakeEdges_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("edges");
        QTest::newRow("chain") << "a-->b --> c;c-->a" << "a>b b>c c>a";
        QTest::newRow("every pair") << "a & b --> c & d --> e" << "a>c a>d b>c b>d c>e d>e";
        QTest::newRow("labels") << "a-->|x|b-- y z -->c-.u.->d== \"(v)\" ==>e --> |w| f"
                                << "a>b:x b>c:y z c>d:u d>e:(v) e>f:w";
        QTest::newRow("over lines") << "a\n  --> b -->\n c\nx --> o\no--oa" << "a>b b>c x>o o>a";
        QTest::newRow("odd names") << ":core:ui --> .1 --> grep-cli.rlib --> 403 --> 图"
                                   << ":core:ui>.1 .1>grep-cli.rlib grep-cli.rlib>403 403>图";
        QTest::newRow("a head, not a letter") << "a---ok" << "a>k";
        QTest::newRow("keywords as starts")
            << "ending --> classes\nstyle.x --> direction" << "ending>classes style.x>direction";
        QTest::newRow("comments") << "%% a --> z\na --> b %% why\n%%{init: {\n}}%%\nb-->b" << "a>b b>b";
        QTest::newRow("wide spaces") << "\u3000a\u00a0-->|\"x\u00a0y\"|\u00a0b\u00a0" << "a>b:x\u00a0y";
        QTest::newRow("ids") << "a e1@--> b\ne1@{ animate: true }\nb e2@-- x -->c" << "a>b b>c:x";
    }

    void statementsMakeEdges()
    {
        QFETCH(QString, text);
        QFETCH(QString, edges);
        QCOMPARE(flowchart(text.toStdString()).edges(), edges.toStdString());
    }

    void linksHaveHeadsStrokesAndLengths()
    {
        const Parsed read = flowchart("a --- b <--> c o-..-o d ====x e ~~~~ f -- t ----> g");
        const auto is = [&](std::size_t index, Arrowhead start, Arrowhead end, int ranks) {
            const Style& style = *read.edge(index).style;
            return style.startArrow == start && style.endArrow == end &&
                   read.graph.edges[index].hints.leastRanks == ranks;
        };
        QVERIFY(is(0, Arrowhead::None, Arrowhead::None, 1));
        QVERIFY(is(1, Arrowhead::Arrow, Arrowhead::Arrow, 1));
        QVERIFY(is(2, Arrowhead::Circle, Arrowhead::Circle, 2) && read.edge(2).style->dash == Dash::Dashed);
        QVERIFY(is(3, Arrowhead::None, Arrowhead::Cross, 3) && read.edge(3).style->width == thickEdge);
        QVERIFY(is(4, Arrowhead::None, Arrowhead::None, 2) && isInvisible(read.edge(4)));
        QVERIFY(is(5, Arrowhead::None, Arrowhead::Arrow, 3));
    }

    void bracketsAndPropertiesGiveShapes()
    {
        const Parsed read =
            flowchart("a(x);b([x]);c[[x]];d[(x)];e((x));f(((x)));g{x};h{{x}};i[/x/];j[\\x\\];k[/x\\];"
                      "l[\\x/];m>x];n@{ shape: documents, label: \"x\" };o@{\n shape: das\n label: x\n}");
        std::string shapes;
        for (const GraphNode& node : read.graph.nodes) {
            QCOMPARE(node.element.text(), "x");
            const ShapeBody& body = *node.element.as<ShapeBody>();
            shapes += (body.original.empty() ? body.shape : body.original) + (body.frame.flipX ? "* " : " ");
        }
        QCOMPARE(shapes, "rounded terminator predefined-process cylinder ellipse double-circle diamond hexagon "
                         "parallelogram parallelogram* trapezoid manual-operation odd multi-document queue ");
        QCOMPARE(read.node("e").sizing, Sizing::Regular);
        QCOMPARE(flowchart("a[one] --> a(two)\na")["a"].text(), "two");
    }

    void labelsAreReadAsMermaidShowsThem_data()
    {
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("shown");
        QTest::newRow("breaks") << "a<br>b <BR/> c\\nd" << "a\nb\nc\nd";
        QTest::newRow("entities") << "\"#quot;#35;#9829; &lt;b&gt; &nbsp#ast; #nothing;\""
                                  << "\"#♥ <b> \u00a0* #nothing;";
        QTest::newRow("codes with no end") << "&#40Valkey&#41" << "(Valkey)";
        QTest::newRow("blank lines") << "\"a\n\n \nb\"" << "a\nb";
        QTest::newRow("brackets") << "\"f(x) [y]\"" << "f(x) [y]";
        QTest::newRow("no such tag") << "\"List<String> a < b\"" << "List<String> a < b";
        QTest::newRow("attribute") << "\"<a href=\"x\">link</a>\"" << "link";
        QTest::newRow("script") << "\"<script>alert(1)</script>ok\"" << "ok";
        QTest::newRow("icon") << "fa:fa-car Car" << "Car";
        QTest::newRow("Markdown") << "\"`**a**\n\n   snake_case_name 2 * 3 \\*`\"" << "a\nsnake_case_name 2 * 3 *";
        QTest::newRow("no Markdown") << "**a**" << "**a**";
    }

    void labelsAreReadAsMermaidShowsThem()
    {
        QFETCH(QString, label);
        QFETCH(QString, shown);
        QCOMPARE(flowchart("a[" + label.toStdString() + "]")["a"].text(), shown.toStdString());
    }

    void labelsKeepTheirFormatting()
    {
        const Label expected =
            Label::plain("a ").append("b ", {.bold = true}).append("c", {.bold = true, .italic = true});
        QCOMPARE(flowchart("a[\"`a **b _c_**`\"]")["a"].label(0), expected);
        QCOMPARE(flowchart("a[a <b>b <i>c</i></b>]")["a"].label(0), expected);
    }

    void aNodeBelongsToTheFirstSubgraphToClose()
    {
        const Parsed read =
            flowchart("a\nsubgraph g [Outer]\ndirection LR\na --> b\nsubgraph Two words\nb\nend\nh\nend\n"
                      "subgraph h\na; c\nend\nd --> g");
        QCOMPARE(read.nodes(), "g/a g subGraph0/b g/subGraph0 g/h h/c d");
        QCOMPARE(read["g"].text(), "Outer");
        QCOMPARE(read["subGraph0"].text(), "Two words");
        QCOMPARE(read.node("g").direction, Direction::Right);
        QVERIFY(isContainer(read["h"]));
    }

    void noGroupLiesWithinItself()
    {
        const Parsed read = flowchart("subgraph a\nb\nend\nsubgraph b\na\nb\nend");
        QCOMPARE(read.nodes(), "b/a b");
        VERIFY_CONTAINS(read.noted(), "within themselves");
    }

    void stylesApplyInOrderOfPrecedence()
    {
        const Parsed read = flowchart("style a stroke:rgb(1, 2, 3),stroke-dasharray: 5, 5;\nclass a,nobody dark\n"
                                      "a --> b:::dark --> c\nclassDef default stroke-width:4px\n"
                                      "classDef dark fill:#123,stroke:red,stroke-width:px,filter:blur\n"
                                      "linkStyle default stroke:blue\nlinkStyle 1 stroke:#0f0,color:red");
        QCOMPARE(read.nodes(), "a b c");
        QCOMPARE(read["a"].style->stroke, Color::rgb(0x010203));
        QCOMPARE(read["a"].style->dash, Dash::Dashed);
        QCOMPARE(read["b"].style->fill, Color::rgb(0x112233));
        QCOMPARE(read["b"].style->textColor, white);
        QCOMPARE(read["b"].style->width, 4);
        QCOMPARE(read["c"].style->fill, usualNode({}).style->fill);
        QCOMPARE(read.edge(0).style->stroke, Color::rgb(0x0000ff));
        QCOMPARE(read.edge(1).style->stroke, Color::rgb(0x00ff00));
        VERIFY_CONTAINS(read.noted(), "filter");
        QVERIFY(isInvisible(flowchart("a[ ]; style a height:0px")["a"]));
    }

    void whatIsNotDrawnIsNoted()
    {
        const Parsed read = flowchart("accTitle: Hello\naccDescr {\n more\n}\na[fa:fa-car] --> b@{ img: \"a.png\" }\n"
                                      "click a \"page;1\" _blank; click b call run()");
        QCOMPARE(read.nodes(), "a b");
        for (const char* part : {"Hello", "fa:fa-car", "a.png", "click, left out: 2"})
            VERIFY_CONTAINS(read.noted(), part);
    }

    void mentionsAreBytesOfTheTextAsGiven()
    {
        const Parsed read("\xef\xbb\xbfgraph LR\r\n%% é\r\n a[é] -->|x| b\r\n b --- a\r\n");
        QCOMPARE(read.node("a").mentions.size(), 2U);
        QCOMPARE(read.at(read.node("a").mentions[0]), "a[é]");
        QCOMPARE(read.at(read.node("a").mentions[1]), "a");
        QCOMPARE(read.at(read.graph.edges[0].mention), "-->|x|");
    }

    void errorsSayWhereAndWhat_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("no target") << "a -->" << "line 2, column 6: a node's name is expected";
        QTest::newRow("half a link") << "a --\nb --> c" << "line 2, column 5: the rest of a link";
        QTest::newRow("short link") << "a -> b" << "line 2, column 3: a link such as";
        QTest::newRow("open bracket") << "a[one\nb[two]" << "line 2, column 6: a closing \"]\"";
        QTest::newRow("inner bracket") << "a[f(x)]" << "line 2, column 4: a closing \"]\"";
        QTest::newRow("open quote") << "a[\"x]" << "line 2, column 3: a closing quotation mark";
        QTest::newRow("open subgraph") << "subgraph g\na" << "line 2, column 1: \"end\" is expected";
        QTest::newRow("end") << "a --> end" << "\"end\" cannot be one";
        QTest::newRow("shape") << "a@{ shape: blob }" << "line 2, column 12: the name of a shape";
        QTest::newRow("linkStyle") << "a-->b\nlinkStyle 1 stroke:red" << "line 3, column 11";
    }

    void errorsSayWhereAndWhat()
    {
        QFETCH(QString, text);
        QFETCH(QString, error);
        VERIFY_CONTAINS(errorInMermaid("graph TD\n" + text.toStdString()), error.toStdString());
    }

    void theLabelOfAnInvisibleLinkIsNoted() { VERIFY_CONTAINS(flowchart("a ~~~|unseen| b").noted(), "unseen"); }

    void blowUpsAreRefused()
    {
        const std::string many = repeated("a & ", 1100) + "a";
        VERIFY_CONTAINS(errorInMermaid("graph TD\n" + many + " --> " + many), "more than 1000000 links");
        VERIFY_CONTAINS(errorInMermaid("graph TD\na -->|" + repeated("x", 70'000) + "| " + many), "64 MB of labels");
        VERIFY_CONTAINS(errorInMermaid("graph TD\n" + repeated("subgraph a\n", 300)), "more than 256 deep");
        std::string chain = "graph TD\n";
        for (int level = 0; level < 300; ++level)
            chain += "subgraph g" + std::to_string(level) + "\ng" + std::to_string(level + 1) + "\nend\n";
        VERIFY_CONTAINS(errorInMermaid(chain), "more than 256 deep");
    }
};

NEARSIDE_TEST(FlowchartTest)

#include "flowchart_test.moc"
