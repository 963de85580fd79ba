#include "core/disk/disk.h"
#include "core/edit/neighbours.h"
#include "core/graph/looks.h"
#include "core/graph/page_graph.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"
#include "ui/text_pane/text_link.h"

#include <QDir>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// Relabels, deletes, restyles or connects something.
Change someEdit(const Editor& editor, int sort, std::mt19937& random)
{
    const std::vector<Slot> all = editor.page().backToFront();
    const auto any = [&] { return all[random() % all.size()]; };
    const Slot slot = any();
    const Element& other = editor.scene()[any()];
    switch (sort % 4) {
    case 0: return editElements(editor.scene(), {slot}, [](Element& one) { one.setLabel(Label::plain("Changed")); });
    case 1: return all.size() > 1 ? removeElements(editor.scene(), {slot}) : Change{};
    case 2: return restyle(editor.scene(), {slot}, [](Style& style) { style.stroke = Color::rgb(0xff8800); });
    default:
        if (!other.frame() || !editor.scene()[slot].frame() || other.kind() == Kind::Sequence)
            return {};
        return addElements(editor.scene(), {connecting(usualEdge(), editor.scene()[slot].id, other.id)});
    }
}

} // namespace

class RealTextsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("path");
        const QDir folder(corpusPath("text"));
        for (const QString& name : folder.entryList({"*.mmd"}))
            QTest::newRow(qPrintable(name)) << folder.filePath(name);
        if (!folder.exists())
            QSKIP("the corpus is missing");
    }

    void typedLineByLineItGivesTheWholeGraph()
    {
        QFETCH_GLOBAL(QString, path);
        const std::string text = readFile(path);
        Editor editor;
        TextLink link(editor);
        link.setActive(true);
        for (std::size_t end = 0; end < text.size();) {
            end = std::min(text.find('\n', end), text.size() - 1) + 1;
            link.type(text.substr(0, end), end, false);
        }
        QVERIFY(!link.fault());
        const Graph shown = graphOf(editor.page());
        QCOMPARE(shown.edges.size(), link.graph().edges.size());
        const auto inGroups = [](const Graph& graph) {
            return std::ranges::count_if(graph.nodes, [](const GraphNode& node) { return node.parent.has_value(); });
        };
        QCOMPARE(inGroups(shown), inGroups(link.graph()));
        editor.undo();
        QVERIFY(editor.page().elements.empty());
    }

    void theTextFollowsEachEditAndThenDrawsNothingNew()
    {
        QFETCH_GLOBAL(QString, path);
        const std::string text = readFile(path);
        Editor editor;
        TextLink link(editor);
        link.setActive(true);
        link.type(text, 0, false);
        std::mt19937 random(1);
        for (int step = 0; step < 8; ++step) {
            editor.commit("Edit", someEdit(editor, step, random));
            QVERIFY2(!link.fault(), link.text().c_str());
            const Page page = editor.page();
            link.type(link.text() + '\n', 0, false);
            QVERIFY2(editor.page() == page, link.text().c_str());
        }
        while (editor.history().state() > 1)
            editor.undo();
        QVERIFY2(link.text().starts_with(text), link.text().c_str());
    }
};

NEARSIDE_TEST(RealTextsTest)
#include "real_texts_test.moc"
