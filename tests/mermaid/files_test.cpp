#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/formats/other_formats.h"
#include "tests/benchmarks/layouts/corpus_facts.h"
#include "tests/mermaid/graphs.h"
#include "tests/support/paths.h"

using namespace nearside;
using namespace nearside::testing;

class MermaidFilesTest : public QObject {
    Q_OBJECT

private slots:
    void mermaidIsRecognisedEvenIfDamaged()
    {
        for (const char* text :
             {"graph TD", "graph\n A{x} --> B", "\xef\xbb\xbf\r\n%% x\r\nflowchart LR\r\na[", "graph LR;a-->b",
              "pie title Pets", "flowchart XY\na --> b", "flowchat TD\na --> b", "---\ntitle: x\nerDiagram\n",
              "%%{init: {}}%%\nmindmap", "radar-beta\n", "classDiagram class", "sequencediagram\na->>b: x",
              "%% x\n---\n---\ngraph", "Words\n\n~~~mermaid\ngraph\n~~~"})
            QVERIFY2(isMermaid(text), text);
    }

    void otherTextIsLeftAlone()
    {
        for (const char* text :
             {"", "graph paper is useful", "graph theory\nis fun", "pie is good", "v2-beta is out", "%% A cell\nx = 1",
              "graph { a -- b }", "graph LR {\na -- b }", "graph G\n{ a -- b }", "graph\n{\n}", "graph \"x\" {}",
              "---\ntitle: Notes\n---\nWords", "````md\n```mermaid\ngraph\n```\n````", "{\"graph\":1}"})
            QVERIFY2(!isMermaid(text), text);
    }

    void otherKindsAreRefusedByName()
    {
        VERIFY_CONTAINS(errorInMermaid("gantt\ntitle x"), "Gantt chart");
        VERIFY_CONTAINS(errorInMermaid("```mermaid\nxychart-beta\n```"),
                        "line 2, column 1: this is a Mermaid XY chart");
        VERIFY_CONTAINS(errorInMermaid("venn-beta"), "venn-beta");
        for (const char* text :
             {"agentflow\na --> b", "xychart-beta vertical", "cynefin-beta:", "pie \"a\": 1", "gitGraph:"}) {
            QVERIFY2(isMermaid(text), text);
            VERIFY_CONTAINS(errorInMermaid(text), "this is a Mermaid");
        }
    }

    void markdownWithNoFenceIsNamed()
    {
        QVERIFY(
            describeOtherFormat("# Plan\n\n## Steps\n").value_or("").starts_with("this is Markdown with no Mermaid"));
    }

    void aMissingFirstLineIsNamed()
    {
        for (const char* text : {"A-->B", "Start[Go] --> Stop\n", "Alice->>Bob: Hi"})
            VERIFY_CONTAINS(describeOtherFormat(text).value_or(""), "start it with a line such as `flowchart TD`");
    }

    void frontMatterGivesTheTitle()
    {
        const Parsed read("---\nconfig:\n  title: no\ntitle: \"A: \\\"b\\\"\" # why\n---\ngraph\na");
        QCOMPARE(read.graph.title.text(), "A: \"b\"");
        VERIFY_CONTAINS(read.noted(), "config");
        QCOMPARE(Parsed("---\ntitle: >\n  two\n  lines\n---\ngraph").graph.title.text(), "two lines");
    }

    void markdownHasAPageForEachFence()
    {
        const Reading reading =
            readDiagram("# Plan\n```mermaid\n---\ntitle: First\n---\ngraph\na-->b\n```\n```js\nx\n```\n"
                        "1. Step\n\n   ~~~~ mermaid\n   mindmap\n     a\n       b\n   ~~~~\n```mermaid\npie\n```\n"
                        "> ```mermaid\n> erDiagram\n> A\n> ```\n");
        QCOMPARE(reading.document.pages.size(), 3U);
        QCOMPARE(reading.document.pages[0].header.name, "First");
        QVERIFY(reading.document.pages[2].elements.find("A"));
        VERIFY_CONTAINS(Parsed::linesOf(reading.notes), "pie");
        VERIFY_CONTAINS(errorInMermaid("x\n\n> ```mermaid\n> graph\n> a -->\n> ```"), "line 5, column 8");
    }

    void anExportHoldsWhatOnePageShows()
    {
        const Document document =
            readDiagram("```mermaid\ngraph LR\nsubgraph g\na[One]\nend\na -.->|to| b((Two)) ~~~ c[secret]\n"
                        "style b fill:#fff\nstyle c opacity:0\n```\n```mermaid\nstateDiagram\n[*] --> later\n```")
                .document;
        ExportReport report;
        QCOMPARE(exportBytes(document, *exportFormatFor(".mmd"), {}, &report),
                 "flowchart LR\n    subgraph g\n        a[One]\n    end\n    a -.->|to| b((Two))\n    b ~~~ c[\" \"]\n"
                 "    style b fill:#ffffff\n    style c opacity:0\n");
        VERIFY_CONTAINS(Parsed::linesOf(report.notes), "Further pages");
        QCOMPARE(exportBytes(document, *exportFormatFor(".mmd"), {.page = 1}), "stateDiagram-v2\n    [*] --> later\n");
    }

    void classesKeepTheirDirectionThroughAPage()
    {
        for (const std::string direction : {"", "    direction LR\n", "    direction BT\n"}) {
            const std::string text = "classDiagram\n" + direction + "    class A\n    class B\n    A <|-- B\n";
            QCOMPARE(exportBytes(readDiagram(text).document, *exportFormatFor(".mmd")), text);
        }
    }

    void anErrorKnowsItsByte()
    {
        try {
            flowchart("é --> [");
            QFAIL("It was read");
        } catch (const MermaidError& error) {
            QCOMPARE(error.offset(), 20U);
        }
    }

    void bytesThatAreNotUtf8AreReplaced()
    {
        const Parsed read = flowchart("a\xff[caf\xe9]");
        QCOMPARE(read["a\ufffd"].text(), "caf\ufffd");
        VERIFY_CONTAINS(read.noted(), "UTF-8");
    }

    void realFilesHaveMermaidsCountsAndSurviveWriting()
    {
        if (!QFile::exists(corpusPath("text/facts.jsonl")))
            QSKIP("There is no corpus here");
        for (const bench::TextFacts& facts : bench::textFactsIn(corpusPath("text").toStdString())) {
            if (facts.kind == "dot" || facts.kind == "sequence")
                continue;
            const Parsed read(contentsOf(QString::fromStdString(facts.path)));
            QVERIFY2(isMermaid(read.text), facts.path.c_str());
            const auto isCounted = [](const Element& element) { return !element.extras->isAnnotation(); };
            const std::size_t groups = std::ranges::count_if(read.graph.nodes, isContainer, &GraphNode::element);
            const std::size_t nodes = std::ranges::count_if(read.graph.nodes, isCounted, &GraphNode::element) - groups;
            const std::size_t edges = std::ranges::count_if(read.graph.edges, isCounted, &GraphEdge::element);
            QVERIFY2(nodes == facts.nodes && edges == facts.edges && groups == facts.groups, facts.path.c_str());

            const std::string written = read.written();
            QCOMPARE(Parsed(written).graph.nodes.size(), read.graph.nodes.size());
            QCOMPARE(lossInWriting(Parsed(written).graph), "");
            const QString untidy = "\n" + QString::fromStdString(read.text).remove('\r').replace("\n", " \r\n");
            QCOMPARE(Parsed("\xef\xbb\xbf" + untidy.toStdString()).written(), written);
        }
    }
};

NEARSIDE_TEST(MermaidFilesTest)

#include "files_test.moc"
