#include "core/edit/clipboard.h"
#include "core/edit/grouping.h"
#include "core/edit/pages.h"
#include "tests/edit/edited.h"

using namespace nearside;
using namespace nearside::testing;

/// Copies of elements, and pages and layers.
class CopyingTest : public QObject {
    Q_OBJECT

    static Edited groupedPair()
    {
        Edited scene({makeBox("a", {0, 0, 100, 60}), makeBox("b", {300, 0, 100, 60}), makeConnector("ab", "a", "b")});
        scene.apply(group(scene, scene.all(), {}));
        return scene;
    }

    static std::string pageNames(const Document& document)
    {
        std::string names;
        for (const Page& page : document.pages)
            names += page.header.name;
        return names;
    }

private slots:
    void aPastedGroupIsAnotherGroupWithItsOwnGlue()
    {
        Edited scene = groupedPair();
        const Change change = paste(scene, copyOf(scene, scene.all()), {0, 200});
        const std::vector<Id> copies = addedBy(change);
        scene.apply(change);
        QCOMPARE(scene.stack(), "a b ab " + copies[0] + ' ' + copies[1] + ' ' + copies[2]);
        QCOMPARE(withGroups(scene, scene.some({copies[0]}), {}), scene.some(copies));
        QCOMPARE(scene.dependentsOf(copies[1]), scene.some({copies[2]}));
        QCOMPARE(endsOf(scene, copies[2]), (Line{{100, 230}, {300, 230}}));
    }

    void partOfAGroupIsCopiedLooseAndFreeOfOutsideGlue()
    {
        const Edited scene = groupedPair();
        const Page copy = copyOf(scene, scene.some({"a", "ab"}));
        QVERIFY(copy.groups.empty() && copy.elements.find("a")->extras->group.empty());
        const LineBody& line = *copy.elements.find("ab")->as<LineBody>();
        QVERIFY(line.glue(End::Start) && !line.glue(End::Finish));
        QCOMPARE(line.point(End::Finish), (Point{300, 30}));
    }

    void aDuplicatedPageSharesNoId()
    {
        Document document{{groupedPair().page()}};
        document.apply(duplicatePage(document, 0, "Copy"));
        const Scene copy(document.pages[1]);
        QCOMPARE(copy.page().elements.size(), 3U);
        for (const Element& element : copy.page().elements.all())
            QVERIFY(!document.pages[0].elements.find(element.id) &&
                    !document.pages[0].groups.find(element.extras->group));
        QCOMPARE(endsOf(copy, copy[2].id), (Line{{100, 30}, {300, 30}}));
    }

    void pagesAreAddedMovedAndRemovedButOneStays()
    {
        Document document{{Page{.id = "first", .header = {.name = "A"}}}};
        QVERIFY(removePage(document, 0).empty());
        document.apply(addPage(document, 0, "C"));
        document.apply(addPage(document, 0, "B"));
        QCOMPARE(pageNames(document), "ABC");
        document.apply(movePage(document, 0, 2));
        QCOMPARE(pageNames(document), "BCA");
        document.apply(removePage(document, 1));
        QCOMPARE(pageNames(document), "BA");
    }

    void layersStackBeforeOrderAndARemovedOneKeepsItsElements()
    {
        Edited scene = groupedPair();
        scene.apply(editHeader(scene.page(), [](PageHeader& header) { header.layers.push_back({"top"}); }));
        scene.apply(moveToLayer(scene, scene.some({"a"}), "top"));
        QCOMPARE(scene.stack(), "b ab a");
        scene.apply(removeLayer(scene.page(), "top"));
        QCOMPARE(scene.stack(), "a b ab");
        QVERIFY(scene.at("a").extras->layer.empty() && removeLayer(scene.page(), {}).empty());
    }
};

NEARSIDE_TEST(CopyingTest)
#include "copying_test.moc"
