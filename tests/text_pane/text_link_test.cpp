#include "core/edit/manipulation.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "ui/text_pane/text_link.h"

using namespace nearside;
using namespace nearside::testing;

namespace {

/// An editor with text that was typed, on which things are then drawn.
struct Linked {
    explicit Linked(const std::string& text)
    {
        link.setActive(true);
        link.type(text, 0, false);
    }

    [[nodiscard]] Selection named(const Id& id) const { return {slotNamed(editor.scene(), id)}; }
    void edit(const Id& id, const std::function<void(Element&)>& change)
    {
        editor.commit("Edit", editElements(editor.scene(), named(id), change));
    }
    void relabel(const Id& id, std::string_view text, std::size_t index = 0)
    {
        edit(id, [&](Element& element) { element.setLabel(Label::plain(text), index); });
    }
    void remove(const Id& id) { editor.commit("Delete", removeElements(editor.scene(), named(id))); }
    void move(const Id& id, Vector offset) { editor.commit("Move", moveBy(editor.scene(), named(id), offset)); }

    Editor editor;
    TextLink link{editor};
};

const std::string ownChart = "graph LR\n  %% Mine\n  A[Start]-->B{Ok?}\n\n  B-- yes -->C & D\n";

} // namespace

class TextLinkTest : public QObject {
    Q_OBJECT

private slots:
    void draggingChangesNoText()
    {
        Linked linked(ownChart);
        linked.move("A", {900, -900});
        linked.move("B", {500, -500});
        QCOMPARE(linked.link.text(), ownChart);
    }

    void aLabelChangesWhereItStands()
    {
        Linked linked(ownChart);
        linked.relabel("B", "Fine");
        QCOMPARE(linked.link.text(), "graph LR\n  %% Mine\n  A[Start]-->B{Fine}\n\n  B-- yes -->C & D\n");
        linked.relabel("A-B", "go");
        QCOMPARE(linked.link.text(), "graph LR\n  %% Mine\n  A[Start]-->|go|B{Fine}\n\n  B-- yes -->C & D\n");
        linked.editor.undo();
        linked.editor.undo();
        QCOMPARE(linked.link.text(), ownChart);
    }

    void whatIsDrawnGetsANameFromItsWords()
    {
        Linked linked(ownChart);
        linked.editor.add("Draw", {makeBox("k3j9x0q2mz", {900, 900, 80, 40})});
        linked.relabel("k3j9x0q2mz", "Order service");
        linked.editor.add("Draw", {makeConnector("line", "D", "k3j9x0q2mz")});
        QVERIFY2(linked.link.text().starts_with(ownChart + "  OrderService[Order service]\n"),
                 linked.link.text().c_str());
        VERIFY_CONTAINS(linked.link.text(), "  D --- OrderService\n");
        linked.link.type(linked.link.text() + "OrderService --> E", 0, false);
        QCOMPARE(linked.editor.scene().dependentsOf("k3j9x0q2mz").size(), 2U);
    }

    void aDeletedEdgeLeavesItsNodes()
    {
        Linked linked(ownChart);
        linked.remove("A-B");
        VERIFY_CONTAINS(linked.link.text(), "  %% Mine\n  A[Start]\n  B{");
        VERIFY_CONTAINS(linked.link.text(), "\n\n  B-- yes -->C & D\n");
    }

    void stylesOfLinksFollowTheirEdges()
    {
        Linked linked("graph TD\n  A-->B\n  B-->C\n  linkStyle 1 stroke:#ff0000\n");
        linked.remove("A-B");
        VERIFY_CONTAINS(linked.link.text(), "  B-->C\n  linkStyle 0 stroke:#f");
    }

    void aBoxThatIsDraggedAcrossABorderChangesGroup()
    {
        Linked linked("graph TD\n  subgraph G\n    A-->B\n  end\n  %% Last\n  B-->C\n");
        linked.move("A", {600, 0});
        QVERIFY(!linked.link.graph().nodes[0].parent);
        QCOMPARE(
            std::ranges::count(linked.link.graph().nodes, true, [](auto& node) { return node.parent.has_value(); }), 1);
        VERIFY_CONTAINS(linked.link.text(), "  %% Last\n  B-->C\n");
    }

    void otherKindsKeepTheirComments_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("label");
        QTest::addColumn<QString>("kept");
        QTest::newRow("class") << "classDiagram\n  class A {\n    +x\n  }\n  %% Mine\n  A<|--B\n" << 1 << "A<|--B";
        QTest::newRow("state") << "stateDiagram-v2\n  A\n  %% Mine\n  [*]-->B\n" << 0 << "[*]-->B";
        QTest::newRow("mindmap") << "mindmap\n  A[Root]\n    %% Mine\n    x((Leaf))\n" << 0 << "x((Leaf))";
        QTest::newRow("sequence") << "sequenceDiagram\n  A->>B:one\n  %% Mine\n  B-->>A:two\n" << 2 << "B-->>A:two";
    }

    void otherKindsKeepTheirComments()
    {
        QFETCH(QString, text);
        QFETCH(int, label);
        QFETCH(QString, kept);
        Linked linked(text.toStdString());
        linked.relabel(linked.link.graph().nodes.front().element.id, "Changed", label);
        for (const std::string& part : {kept.toStdString(), std::string("%% Mine"), std::string("Changed")})
            VERIFY_CONTAINS(linked.link.text(), part);
    }

    void halfTypedTextOutlivesADrawing()
    {
        Linked linked(ownChart);
        linked.link.type(ownChart + "  D --> E[Unfini", 0, false);
        QVERIFY(linked.link.fault());
        linked.relabel("A", "Go");
        VERIFY_CONTAINS(linked.link.text(), "A[Go]");
        VERIFY_CONTAINS(linked.link.text(), "\n  D --> E[Unfini");
        QVERIFY(linked.link.fault());
    }

    void catchesUpOnceItIsActive()
    {
        Linked linked(ownChart);
        linked.link.setActive(false);
        linked.relabel("A", "Go");
        QCOMPARE(linked.link.text(), ownChart);
        linked.link.setActive(true);
        VERIFY_CONTAINS(linked.link.text(), "A[Go]-->B");
    }

    void aHugePageHasNoText()
    {
        Linked linked(ownChart);
        std::vector<Element> boxes;
        boxes.reserve(TextLink::mostNodesAndEdges);
        for (std::size_t box = 0; box < TextLink::mostNodesAndEdges; ++box)
            boxes.push_back(makeBox({}, {static_cast<double>(box) * 20, 900, 10, 10}));
        linked.editor.add("Paste", boxes);
        QVERIFY(linked.link.isTooLarge() && linked.link.text().empty());
        linked.editor.undo();
        QCOMPARE(linked.link.text(), ownChart);
    }
};

NEARSIDE_TEST(TextLinkTest)
#include "text_link_test.moc"
