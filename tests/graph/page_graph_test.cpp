#include "core/graph/looks.h"
#include "core/graph/page_graph.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class PageGraphTest : public QObject {
    Q_OBJECT

    static std::string namesIn(const Graph& graph)
    {
        std::string names;
        for (const GraphNode& node : graph.nodes)
            names += node.element.id + (node.parent ? '<' + graph.nodes[*node.parent].element.id : "") + ' ';
        return names;
    }

private slots:
    void holdsOnlyWhatTextCanSay()
    {
        Element hidden = makeBox("hidden", {400, 50, 50, 50});
        hidden.extras.edit().layer = "off";
        Page page = makePage({makeShape("lane", "container", {0, 0, 200, 200}), makeBox("a", {50, 50, 50, 50}),
                              makeShape("b", "text", {300, 50, 50, 50}), makeShape("aside", "text", {300, 300, 50, 50}),
                              makePolygon("path", {{0, 0}, {9, 0}, {0, 9}}), makeLine("loose", {{0, 0}, {9, 9}}),
                              hidden, makeConnector("ab", "a", "b"), makeConnector("unseen", "a", "hidden"),
                              usualTitle(Label::plain("Plan"))});
        page.header.layers.push_back({.id = "off", .visible = false});
        const Graph graph = graphOf(page);
        QCOMPARE(namesIn(graph), "lane a<lane b ");
        QCOMPARE(graph.edges.size(), 1U);
        QCOMPARE(graph.edges[0].to.node, 2U);
        QCOMPARE(graph.title.text(), "Plan");
        QCOMPARE(graph.hints.direction, Direction::Right);
    }

    void topicsAreAMindMapOnlyWhileTheyFormATree()
    {
        const auto topic = [](const Id& id, double x) {
            Element element = makeBox(id, {x, 0, 50, 50});
            element.extras.edit().textRole = TextRole::Topic;
            return element;
        };
        Page page = makePage({topic("leaf", 0), topic("root", 100), makeConnector("edge", "root", "leaf")});
        const Graph tree = graphOf(page);
        QCOMPARE(tree.kind, GraphKind::MindMap);
        QCOMPARE(namesIn(tree), "root leaf ");
        QCOMPARE(tree.edges[0].from.node, 0U);
        page.elements.put(makeConnector("back", "leaf", "root"));
        QCOMPARE(graphOf(page).kind, GraphKind::Flowchart);
    }
};

NEARSIDE_TEST(PageGraphTest)
#include "page_graph_test.moc"
