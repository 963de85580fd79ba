#include "core/files/native.h"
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
        QVERIFY(update("---\nconfig:\n  flowchart:\n    curve: linear\n---\nflowchart TD\nA --> B --> C\nA --> C"));
        const Scene scene(page());
        const Polyline points = scene.course(slotNamed(scene, "A-C")).points;
        for (std::size_t next = 1; next < points.size(); ++next)
            QVERIFY(!(Line{points[next - 1], points[next]}.spanIn(boxNamed(page(), "B"))));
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
