#include "core/figure/line_labels.h"
#include "core/figure/path_cutting.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Labels that nobody has placed find room.
class TidyLabelsTest : public QObject {
    Q_OBJECT

    /// By the real layout.
    static Rect drawnBoxOf(const Scene& scene, Slot slot, std::size_t label = 0)
    {
        const PlacedText text = scene.figure(slot).texts.at(label);
        return text.toPage(text.plate());
    }

    /// Its label would be at (250, 20).
    static std::vector<Element> twoBoxesWith(Label label)
    {
        Element line = makeConnector("line", "a", "b", Route::Straight);
        line.setLabel(std::move(label));
        return {line, makeBox("a", {0, 0, 60, 40}), makeBox("b", {440, 0, 60, 40})};
    }

    /// Twelve boxes that are at least 30 apart, then ten labelled connectors between different pairs of them.
    static Page randomLayout(unsigned seed, Route route, LabelSpot spot)
    {
        constexpr std::array texts{"yes",       "HTTPS",        "reads",          "publishes",
                                   "gRPC call", "order events", "validates token"};
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
        std::vector<Element> elements;
        while (elements.size() < 12) {
            const Frame frame{below(880), below(640), 120, 60};
            const auto isNear = [&](const Element& box) {
                return box.frame()->box().grown(30).intersects(frame.box());
            };
            if (std::ranges::none_of(elements, isNear))
                elements.push_back(makeBox(std::to_string(elements.size()), frame));
        }
        Page page = makePage(elements);
        while (page.elements.size() < 22) {
            const Id from = std::to_string(random() % 12);
            const Id to = std::to_string(random() % 12);
            Element line = makeConnector(std::min(from, to) + '-' + std::max(from, to), from, to, route);
            line.style = Style{.cornerRadius = 8, .endArrow = Arrowhead::Arrow};
            line.setLabel(Label{.spot = spot}.append(texts[random() % texts.size()]));
            if (from != to && !page.elements.find(line.id))
                page.elements.put(line);
        }
        return page;
    }

    /// Of the 1,000 labels in 100 layouts.
    static int labelsThatTouch(Route route, LabelSpot spot)
    {
        int touching = 0;
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Scene scene(randomLayout(seed, route, spot));
            std::vector<Rect> boxes;
            for (const Slot slot : scene.page().elements.usedSlots())
                boxes.push_back(scene[slot].frame() ? scene.box(slot).grown(1) : drawnBoxOf(scene, slot));
            for (const Rect& label : boxes | std::views::drop(12))
                touching += std::ranges::count_if(boxes, [&](const Rect& box) { return box.intersects(label); }) > 1;
        }
        return touching;
    }

private slots:
    void atMostTwoInAHundredTouchAShapeOrAnotherLabel()
    {
        for (const Route route : valuesOf<Route>()) {
            const int touching = labelsThatTouch(route, LabelSpot::Usual);
            qInfo("%s: %d of 1000 touch, and %d if all are fixed at the middle", std::string(nameOf(route)).c_str(),
                  touching, labelsThatTouch(route, LabelSpot::Fixed));
            QCOMPARE_LE(touching, 20);
        }
    }

    void aLabelLeavesTheMiddleOnlyWhileSomethingIsThere()
    {
        Element placed = labelled(makeLine("other", {{200, 0}, {300, 0}}), "in the way");
        placed.extras.edit().labels.front().offset = {0, 14};
        for (const Element& obstacle : {makeBox("box", {230, 25, 60, 40}), makeLine("across", {{250, -80}, {250, 80}}),
                                        makeShape("lane", "container", {250, -100, 400, 300}), placed}) {
            Scene scene(makePage(twoBoxesWith(Label::plain("label"))));
            const Rect middle = drawnBoxOf(scene, 0);
            QVERIFY(middle.centre().near({250, 20}, 1e-6));
            Change change{scene.page().id};
            change.add(obstacle);
            scene.apply(change);
            const Rect moved = drawnBoxOf(scene, 0);
            QVERIFY(!crosses(scene.outline(3), moved, {}) && !moved.contains({250, 20}));
            COMPARE_NEAR(moved.centre().y, 20, 1e-6);
            change.invert();
            scene.apply(change);
            QCOMPARE(drawnBoxOf(scene, 0), middle);
        }
    }

    void aLabelThatWasCoveredStaysUnderItsCover()
    {
        for (Element cover : {makeBox("box", {200, 0, 100, 40}), makeBox("ink", {255, 10, 30, 20}, {.fill = black}),
                              makeLine("marker", {{220, 20}, {280, 20}}, {.width = 20})}) {
            std::vector<Element> elements = twoBoxesWith(Label::plain("secret"));
            elements.push_back(cover);
            QVERIFY(drawnBoxOf(Scene(makePage(elements)), 0).centre().near({250, 20}, 1e-6));
            elements.pop_back();
            elements.insert(elements.begin(), std::move(cover));
            QVERIFY(!drawnBoxOf(Scene(makePage(elements)), 1).centre().near({250, 20}, 10));
        }
    }

    void aShapeWithAConnectorIsNoCover()
    {
        std::vector<Element> elements = twoBoxesWith(Label::plain("label"));
        elements.push_back(makeBox("box", {200, 0, 100, 400}));
        Scene scene(makePage(elements));
        Change change{scene.page().id};
        change.add(glued(makeLine("tie", {{250, 600}, {}}), End::Finish, {"box"}));
        scene.apply(change);
        QVERIFY(!drawnBoxOf(scene, 0).intersects(scene.box(3)));
        change.invert();
        scene.apply(change);
        QVERIFY(drawnBoxOf(scene, 0).centre().near({250, 20}, 1e-6));
    }

    void aFixedLabelAndThatOfAPlainLineStay()
    {
        std::vector<Element> elements = twoBoxesWith(Label{.spot = LabelSpot::Fixed}.append("label"));
        elements.push_back(labelled(makeLine("plain", {{250, -80}, {250, 120}}), "a"));
        const Scene scene(makePage(elements));
        for (const Slot slot : {0, 3})
            QVERIFY(drawnBoxOf(scene, slot).centre().near({250, 20}, 1e-6));
    }

    void aLabelKeepsOffABend()
    {
        const Scene scene(makePage({labelled(makeConnector("line", "a", "b"), "label"), makeBox("a", {0, 0, 60, 40}),
                                    makeBox("b", {180, 170, 60, 40})}));
        const Polyline points = scene.course(0).points;
        QVERIFY(stationAt(points, 0.5).point.near(points[1], 1));
        QVERIFY(!drawnBoxOf(scene, 0).grown(4).contains(points[1]));
        COMPARE_NEAR(distanceTo(points, drawnBoxOf(scene, 0).centre()), 0, 1e-6);
    }

    void labelsAtTheEndsAreBesideThemWhereverTheLineGoes()
    {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            for (const Route route : valuesOf<Route>()) {
                Element line = makeConnector("line", "a", "b", route);
                line.style = Style{.startArrow = Arrowhead::Diamond, .endArrow = Arrowhead::Open};
                line.setLabel(Label{.spot = LabelSpot::Start}.append("1"), 0);
                line.setLabel(Label{.spot = LabelSpot::End}.append("0..*"), 1);
                const Vector away = Vector::atDegrees(degrees) * 300;
                const Scene scene(
                    makePage({line, makeBox("a", {0, 0, 120, 60}), makeBox("b", {away.x, away.y, 120, 60})}));
                for (const Slot end : {0, 1}) {
                    const Rect box = drawnBoxOf(scene, 0, end);
                    QVERIFY(box.centre().near(endsOf(scene, "line").points()[end], 45));
                    QVERIFY(!box.intersects(scene.box(end + 1)));
                    for (const PaintedPath& painted : scene.figure(0, Detail::WithoutText).paths)
                        QVERIFY(!crosses(painted.path, box, {}));
                }
            }
        }
    }

    void aLabelAsDrawnStaysWhereItWasSeated()
    {
        const Scene scene(randomLayout(1, Route::Elbow, LabelSpot::Usual));
        for (Slot slot = 12; slot < 22; ++slot) {
            Element line = scene[slot];
            line.setLabel(labelAsDrawn(line.label(0), line, scene.course(slot)));
            QVERIFY(!seatOf(line.label(0), line));
            const PlacedText text = figureOf(line, Course{scene.course(slot).points}).texts.front();
            QVERIFY(text.toPage(text.box).centre().near(drawnBoxOf(scene, slot).centre(), 1e-6));
        }
    }
};

NEARSIDE_TEST(TidyLabelsTest)
#include "tidy_labels_test.moc"
