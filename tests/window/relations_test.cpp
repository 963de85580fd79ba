#include "core/edit/relations.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QComboBox>

using namespace nearside;
using namespace nearside::testing;

/// The relations and the labels of connectors, in a real window.
class RelationsTest : public QObject {
    Q_OBJECT

    /// Adds two boxes side by side, and selects a connector between them. Returns where that runs.
    static Line addPair(User& user)
    {
        const Point at = user.canvas().view().area().topLeft() + Vector{100, 200};
        user.editor().add("Add", {makeBox("a", {at.x, at.y, 80, 40}), makeBox("b", {at.x + 400, at.y, 80, 40})});
        user.editor().add("Add", {makeConnector("line", user.elements()[0].id, user.elements()[1].id)});
        return endsOf(user.editor().scene(), connector(user).id);
    }

    static Element connector(User& user) { return user.elements()[2]; }

    static Point centreOfLabel(User& user, std::size_t index)
    {
        const Scene& scene = user.editor().scene();
        const PlacedText text = scene.figure(slotNamed(scene, connector(user).id)).texts.at(index);
        return text.toPage(text.box).centre();
    }

    static Point centreOfEditor(User& user)
    {
        const LabelPlace place = user.parts().toolbox.typing()->place();
        return place.toPage(place.box.centre());
    }

private slots:
    void eachRelationIsOneCommandAndIsKeptForTheNextConnector()
    {
        User user;
        addPair(user);
        for (const Relation relation : valuesOf<Relation>()) {
            user.choose(QString::fromUtf8(nameOf(relation)));
            QVERIFY(relationOf(*connector(user).style) == relation);
            QVERIFY(relationOf(*user.editor().pens().newConnector().style) == relation);
        }
        const Style style = *connector(user.choose("realisation")).style;
        QVERIFY(style.dash == Dash::Dashed && style.startArrow == Arrowhead::None &&
                style.endArrow == Arrowhead::Triangle);
    }

    void aRelationBetweenClassesReachesOnlyOtherClasses()
    {
        User user;
        const Point at = user.canvas().view().area().topLeft() + Vector{60, 80};
        std::vector<Element> nodes;
        for (const double x : {0, 220, 440})
            for (const Element& node : {makeTable({}, "Class / x", at + Vector{x, 0}, TablePreset::Class),
                                        makeTable({}, "Entity / id", at + Vector{x, 160}, TablePreset::Entity),
                                        makeBox({}, {at.x + x, at.y + 320, 120, 50})})
                nodes.push_back(node);
        user.editor().add("Add", nodes);
        const auto connect = [&](std::size_t from) {
            user.press("Escape").press("A").drag(nodes[from].frame()->at({0.5, 0.25}),
                                                 nodes[from + 3].frame()->at({0.5, 0.25}));
            return relationOf(*user.elements().back().style);
        };
        QVERIFY(connect(0) == Relation::PlainArrow);
        user.choose("inheritance");
        QVERIFY(connect(1) == Relation::ManyToOne);
        user.choose("one-to-one");
        QVERIFY(connect(2) == Relation::PlainArrow);
        QVERIFY(connect(3) == Relation::Inheritance);
        QVERIFY(connect(4) == Relation::OneToOne);
    }

    void theStylePaneOffersRelationsAndJumps()
    {
        User user;
        addPair(user);
        for (QComboBox* box : user.parts().inspector.findChildren<QComboBox*>())
            if (box->accessibleName() == "Relation" || box->accessibleName() == "Line jumps")
                emit box->activated(std::max(box->findData("composition"), box->findData("arc")));
        QVERIFY(connector(user).style->startArrow == Arrowhead::Diamond);
        QVERIFY(connector(user).style->lineJump == LineJump::Arc);
    }

    void aDoubleClickNearAnEndOrACommandLabelsThatEnd()
    {
        User user;
        const Line ends = addPair(user);
        user.doubleClick(ends.startPoint + Vector{24, 0}).type("1");
        const Point typedAt = centreOfEditor(user);
        user.press("Escape").choose("label-end").type("0..*").press("Escape").press("F2").type("owns").press("Escape");
        QCOMPARE(connector(user).text(), "1\n0..*\nowns");
        QVERIFY(centreOfLabel(user, 0).near(typedAt, 1e-6) && typedAt.near(ends.startPoint, 25));
        QVERIFY(centreOfLabel(user, 1).near(ends.endPoint, 35));

        const Point from = centreOfLabel(user, 1);
        user.drag(from, from + Vector{-10, 30});
        QVERIFY(connector(user).label(1).spot == LabelSpot::End);
        QVERIFY(centreOfLabel(user, 1).near(from + Vector{-10, 30}, 2));
    }

    void aLabelIsTypedWhereItWentAndStaysWhereItIsDragged()
    {
        User user;
        const Point middle = addPair(user).pointAt(0.5);
        user.press("F2").type("label").press("Escape");
        user.editor().add("Add", {makeLine("across", {middle - Vector{8, 90}, middle + Vector{-8, 90}})});
        const Point seated = centreOfLabel(user, 0);
        QVERIFY(!seated.near(middle, 10));

        user.doubleClick(seated);
        QVERIFY(centreOfEditor(user).near(seated, 1e-6));
        user.type("a much longer one");
        QVERIFY(centreOfEditor(user).near(seated, 1e-6));
        user.press("Escape").choose("undo");

        user.drag(seated, middle);
        QVERIFY(centreOfLabel(user, 0).near(middle, 2));
        user.choose("release-labels");
        QVERIFY(centreOfLabel(user, 0).near(seated, 1e-6));
    }
};

NEARSIDE_TEST(RelationsTest)
#include "relations_test.moc"
