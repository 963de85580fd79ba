#include "core/document/document_builder.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class BuilderTest : public QObject {
    Q_OBJECT

    static Page built(const std::vector<Element>& elements, const std::vector<Group>& groups = {})
    {
        DocumentBuilder builder;
        for (const Element& element : elements)
            builder.add(element);
        for (const Group& group : groups)
            builder.add(group);
        return builder.finish().document.pages.front();
    }

private slots:
    void missingAndRepeatedIdsAreReplacedInTheSameWayEachTime()
    {
        const std::vector elements{makeLine("a", {{0, 0}, {1, 0}}), makeLine("a", {{0, 0}, {2, 0}}), makeLine("", {})};
        const Page page = built(elements);
        QCOMPARE(page.elements.size(), 3U);
        QCOMPARE(page.elements.find("a")->as<LineBody>()->ends.length(), 1);
        QVERIFY(page.elements == built(elements).elements);
    }

    void glueMayRunForwardsButNotToNothing()
    {
        Element line = makeLine("line", {});
        line.edit<LineBody>().setEnd(End::Start, {}, Glue{"later"});
        line.edit<LineBody>().setEnd(End::Finish, {5, 6}, Glue{"missing"});
        const LineBody body = *built({line, makeShape("later", "ellipse", {})}).elements.find("line")->as<LineBody>();
        QVERIFY(body.glue(End::Start) == Glue{"later"});
        QVERIFY(!body.glue(End::Finish) && body.point(End::Finish) == (Point{5, 6}));
    }

    void aRingOfGroupsIsRefused()
    {
        Element member = makeLine("member", {});
        member.extras.edit().group = "a";
        VERIFY_CONTAINS(errorFrom([&] { built({member}, {{"a", "b"}, {"b", "a"}}); }), "lies within itself");
    }

    void aNumberPastTheLimitIsRefused()
    {
        QVERIFY(!errorFrom([] { built({makeLine("far", {{0, 0}, {2e9, 0}})}); }).empty());
    }
};

NEARSIDE_TEST(BuilderTest)
#include "builder_test.moc"
