#include "core/document/wording.h"
#include "core/files/native.h"
#include "core/graph/origin.h"
#include "core/graph/source_update.h"
#include "tests/graph/typist.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class SourceUpdateTest : public QObject {
    Q_OBJECT

    Document document_;

    Page& page() { return document_.pages.front(); }
    Element& element(const Id& id) { return elementNamed(page(), id); }
    void start(std::string_view source) { document_ = readMermaid(source).document; }

    /// True if anything changed.
    bool update(std::string_view source)
    {
        Notes notes;
        const auto retold = [&](const Graph& graph) { return graphSaying(writeMermaid(graph, notes)); };
        const std::string before = writeNative(document_);
        document_ = updatedFromSource(document_, graphsInMermaid(source, notes), {retold, mermaidNamesIn});
        return writeNative(document_) != before;
    }

private slots:
    void whatWasDoneByHandStaysUntilTheSourceChangesThatThing()
    {
        const std::string source = "flowchart TD\nsubgraph G\nA[One]\nB\nend\nA --> B";
        start(source);
        element("A").setLabel(Label::plain("Mine"));
        element("A").edit<ShapeBody>().shape = "cloud";
        drag(page(), "B", {500, 0});
        page().elements.put(makeBox("note", {-300, 0, 50, 50}));
        page().elements.put(makeConnector("pointer", "note", "A"));
        QVERIFY(!update(source));

        QVERIFY(update("flowchart TD\nsubgraph G\nA[Two]\nend"));
        QCOMPARE(element("A").text(), "Two");
        QCOMPARE(element("A").as<ShapeBody>()->shape, "cloud");
        QCOMPARE(namesOf(page(), page().backToFront()).size(), std::string("G note pointer A").size());
        QVERIFY(!page().elements.find("B"));

        QVERIFY(update("flowchart TD\nsubgraph G\nA{Two}\nend"));
        QCOMPARE(element("A").as<ShapeBody>()->shape, "diamond");
    }

    void wordsBecomeAFormulaAndBack()
    {
        for (const std::string heading : {"stateDiagram\nA : ", "sequenceDiagram\nA->>B: "}) {
            const auto hasFormula = [&] { return joinedLabelsOf(*page().elements.all().begin()).hasFormula(); };
            start(heading + "x");
            QVERIFY(update(heading + "$$x$$") && hasFormula());
            QVERIFY(!update(heading + "$$x$$"));
            QVERIFY(update(heading + "x") && !hasFormula());
        }
    }

    void aDiagramWithNoMarksLosesOnlyConnectedShapes()
    {
        document_.pages = {makePage({labelled(makeBox("a b", {0, 0, 80, 40}), "One"), makeBox("gone", {0, 100, 80, 40}),
                                     makeBox("alone", {300, 0, 80, 40}), makeConnector("edge", "a b", "gone")})};
        Notes notes;
        QVERIFY(!update(writeMermaid(graphOf(page()), notes)));
        QVERIFY(update("flowchart TD\na_b[One] --> fresh"));
        QCOMPARE(namesOf(page(), page().backToFront()), "a b alone fresh a_b-fresh");
        QCOMPARE(element("fresh").extras->fromText, "");
    }

    void whatIsHiddenIsNeitherChangedNorAddedAgain()
    {
        start("flowchart TD\nA --> B[One]");
        page().header.layers.push_back({.id = "off", .visible = false});
        element("B").extras.edit().layer = "off";
        QVERIFY(!update("flowchart TD\nA --> B[Two]"));
    }

    void aFenceFindsItsPageWhenAnotherIsPutBeforeIt()
    {
        const auto fence = [](const std::string& text) { return "```mermaid\nflowchart TD\n" + text + "\n```\n"; };
        start(fence("A[One] --> B") + fence("A[Two] --> C"));
        const Document before = document_;
        QVERIFY(update(fence("A --> X") + fence("A[One] --> B") + fence("A[Two] --> C")));
        QCOMPARE(document_.pages.size(), 3U);
        QVERIFY(document_.pages[0] == before.pages[0] && document_.pages[1] == before.pages[1]);
        QVERIFY(document_.pages[2].elements.find("A~3"));
    }

    void aNewCurveDoesNotCutThroughABox()
    {
        start("flowchart TD\nA --> B --> C");
        Graph source = graphSaying("flowchart TD\nA --> B --> C\nA --> C");
        source.edges.back().element.edit<LineBody>().routing.edit().route = Route::Curved;
        document_ = updatedFromSource(document_, std::array{source}, {std::identity{}, mermaidNamesIn});
        QCOMPARE(element("A-C").as<LineBody>()->routing->route, Route::Curved);
        const Scene scene(page());
        const Polyline points = scene.course(slotNamed(scene, "A-C")).points;
        for (std::size_t next = 1; next < points.size(); ++next)
            QVERIFY(!(Line{points[next - 1], points[next]}.spanIn(boxNamed(page(), "B"))));
    }

    void aNodeWithAnotherNameAndTheSameWordsIsTheSame()
    {
        start("flowchart TD\nA --> n1[Store]\nA --> n2[Ok]\nA --> n3[Ok]");
        drag(page(), "n1", {-400, 0});
        drag(page(), "n2", {0, 900});
        page().elements.put(glued(makeLine("pointer", {{900, 0}, {}}), End::Finish, {"n1"}));
        const Rect store = boxNamed(page(), "n1");
        const std::string source = "flowchart TD\nA --> n7[Store]\nA --> n8[Ok]\nA --> n3[Ok]";
        QVERIFY(update(source));
        QCOMPARE(flawIn(page(), graphSaying(source)), "");
        QCOMPARE(boxNamed(page(), "n7"), store);
        QCOMPARE(element("pointer").as<LineBody>()->glue(End::Finish)->element, "n7");
        QVERIFY(boxNamed(page(), "n8").top < 900);
        QVERIFY(!update(source));
    }

    void whatWasDrawnByHandIsFoundByItsWords()
    {
        document_.pages = {makePage({labelled(makeBox("k3j9x0q2mz", {0, 0, 80, 40}), "Shop"),
                                     labelled(makeBox("p68o48hdfq", {500, 300, 80, 40}), "Bank"),
                                     makeConnector("edge", "k3j9x0q2mz", "p68o48hdfq")})};
        const Rect bank = boxNamed(page(), "p68o48hdfq");
        QVERIFY(update("flowchart TD\nShop --> Bank"));
        QCOMPARE(namesOf(page(), page().backToFront()).size(), std::string("Shop Bank edge").size());
        QCOMPARE(boxNamed(page(), "Bank"), bank);
        QCOMPARE(element("edge").as<LineBody>()->glue(End::Finish)->element, "Bank");
    }

    void whatGrowsLeavesItsNeighboursWhereTheyAre_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("addition");
        const QString fan = "flowchart TD\nA --> B & M & C\nM --> D\n";
        QTest::newRow("a group") << fan << "subgraph G\nM\nend";
        QTest::newRow("a label") << fan << "M[Some more words]";
        QTest::newRow("a class") << "classDiagram\nM <|-- A\nA --> B\n" << "class M {\n+one\n+two\n+three\n}";
    }

    void whatGrowsLeavesItsNeighboursWhereTheyAre()
    {
        QFETCH(QString, source);
        QFETCH(QString, addition);
        start(source.toStdString());
        const Page before = page();
        const std::string longer = (source + addition).toStdString();
        QVERIFY(update(longer));
        QCOMPARE(flawIn(page(), graphSaying(longer)), "");
        for (const Element& old : before.elements.all())
            if (old.frame() && old.id != "M")
                QCOMPARE(boxNamed(page(), old.id), boxOf(old));
    }

    void aLaterPageGetsItsNamesBack()
    {
        start("```mermaid\nflowchart TD\nA --> B\n```\n```mermaid\nflowchart TD\nA --> C\n```\n");
        document_.pages[1].elements.put(makeBox("HEAD~2", {900, 0, 80, 40}));
        Graph graph = graphOf(document_.pages[1]);
        restoreNames(graph, [&](const Id& name) { return page().elements.find(name) != nullptr; });
        QVERIFY(document_.pages[1].elements.find("A~2"));
        QVERIFY(std::ranges::is_permutation(mermaidNamesIn(graph), std::vector<Id>{"A", "C", "HEAD_2"}));
    }

    void manyNewNodesFindPlaces()
    {
        std::string source = "flowchart TD\nhub --> first\n";
        start(source);
        const Rect hub = boxNamed(page(), "hub");
        for (int node = 0; node < 300; ++node)
            source += (node % 3 == 0 ? "hub" : 'n' + std::to_string(node - 1)) + " --> n" + std::to_string(node) + '\n';
        QVERIFY(update(source));
        QCOMPARE(flawIn(page(), graphSaying(source)), "");
        QCOMPARE(boxNamed(page(), "hub"), hub);
        QVERIFY(!update(source));
    }
};

NEARSIDE_TEST(SourceUpdateTest)
#include "source_update_test.moc"
