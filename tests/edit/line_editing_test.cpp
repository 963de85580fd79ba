#include "core/document/references.h"
#include "core/document/validity.h"
#include "core/edit/dimensions.h"
#include "core/edit/fillet.h"
#include "core/edit/manipulation.h"
#include "core/edit/offset.h"
#include "core/edit/repeat.h"
#include "core/edit/split_join.h"
#include "core/edit/trim.h"
#include "core/edit/upkeep.h"
#include "core/figure/outline.h"
#include "tests/edit/edited.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Takes each change as the editor does, with its upkeep.
struct Drafted : Edited {
    using Edited::Edited;

    Change make(Change change)
    {
        addUpkeep(change, page(), *this);
        apply(change);
        return change;
    }
    [[nodiscard]] Slot slot(const Id& id) const { return slotNamed(*this, id); }
    [[nodiscard]] Contour contour(const Id& id) const { return plainContourOf(*this, slot(id)).value(); }
    [[nodiscard]] TrimmedPart part(const Id& id, Point at) const
    {
        return partToTrim(*this, slot(id), contour(id), at);
    }
    /// These return the ids of what they add.
    std::vector<Id> trimAt(const Id& id, Point at) { return addedBy(make(trim(*this, std::array{part(id, at)}))); }
    std::vector<Id> cut(const std::optional<CornerArms>& arms, CornerCut how, double size)
    {
        return addedBy(
            make(cutCorner(*this, arms.value(), cutAcross((*arms)[0].shape, (*arms)[1].shape, how, size).value())));
    }
    std::vector<Id> offset(const Selection& selection, Point towards, double distance)
    {
        const Offsetting offsetting(chainsAmong(*this, selection));
        return addedBy(make(addOffsets(*this, offsetting.elements(*this, towards, distance).value(), {})));
    }
    bool extendAt(const Id& id, Point at)
    {
        const auto extension = extensionAt(*this, slot(id), contour(id), at);
        return extension && !make(extend(*this, std::array{*extension})).empty();
    }
};

static Element makeContour(Id id, const Contour& contour)
{
    return {std::move(id), Shared(PathBody::of(contour))};
}

static Element upright(Id id, double x)
{
    return makeLine(std::move(id), {{x, -500}, {x, 500}});
}

/// Trimming, splitting, joining, corners, offsets and copies.
class LineEditingTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{12};

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }
    Point anyPoint() { return {between(0, 300), between(0, 300)}; }
    Point anyGridPoint() { return {std::floor(between(0, 7)) * 50, std::floor(between(0, 7)) * 50}; }
    Point anyPointOn(const Contour& contour)
    {
        return contour.segments[random_() % contour.segments.size()].pointAt(between(0.05, 0.95));
    }

    Element anyElement(const Id& id)
    {
        const Point at = anyGridPoint();
        switch (random_() % 6) {
        case 0:
            return labelled(makeBox(id, {at.x, at.y, 100, 50}, {.cornerRadius = std::floor(between(0, 2)) * 10}), id);
        case 1: return makeShape(id, "ellipse", {at.x, at.y, 100, 100});
        case 2: return makeContour(id, {{{{at, anyPoint()}, between(-300, 300)}}});
        case 3: return makeContour(id, Contour::through(std::array{at, anyGridPoint(), anyPoint(), anyGridPoint()}));
        default: return labelled(makeLine(id, {at, anyGridPoint()}, {.endArrow = Arrowhead::Arrow}), id);
        }
    }

    Change anyEdit(const Drafted& scene, Slot slot, const Contour& contour)
    {
        const Point at = anyPointOn(contour);
        const auto cutAny = [&](const std::optional<CornerArms>& arms) {
            const auto how = static_cast<CornerCut>(random_() % 2);
            const auto across = arms
                                    ? cutAcross((*arms)[0].shape, (*arms)[1].shape, how, std::floor(between(0, 3)) * 10)
                                    : std::nullopt;
            return across ? cutCorner(scene, *arms, *across) : Change{};
        };
        switch (random_() % 9) {
        case 0: return trim(scene, std::array{partToTrim(scene, slot, contour, at)});
        case 1: {
            const auto extension = extensionAt(scene, slot, contour, at);
            return extension ? extend(scene, std::array{*extension}) : Change{};
        }
        case 2: return split(scene, slot, at);
        case 3: return join(scene, {slot}).change;
        case 4: return breakApart(scene, {slot});
        case 5: return cutAny(cornerNear(scene, contour.segments.back().start(), 5));
        case 6: {
            const Slot other = scene.all()[random_() % scene.all().size()];
            const auto its = editableContourOf(scene, other);
            return cutAny(its ? cornerBetween(scene, {slot, at}, {other, anyPointOn(*its)}) : std::nullopt);
        }
        case 7:
            return addOffsets(scene, Offsetting({chainThrough(scene, slot)}).elements(scene, anyPoint(), 15).value(),
                              {});
        default: return addCopies(scene, {slot}, std::array{reflectionIn({anyPoint(), anyPoint()})});
        }
    }

    static std::size_t labelsOn(const Page& page)
    {
        std::size_t count = 0;
        for (const Element& element : page.elements.all())
            count += element.extras->labels.size();
        return count;
    }

private slots:
    void trimTakesThePieceBetweenTheNearestCrossings()
    {
        Element locked = upright("locked", 445);
        locked.extras.edit().locked = true;
        Drafted scene({makeLine("wall", {{0, 0.1 + 0.2}, {1000, 0.1 + 0.2}}), upright("far", 50),
                       makeLine("stem", {{130, 0.1 + 0.2}, {170, 90}}), locked, upright("beyond", 700)});
        const Id rest = scene.trimAt("wall", {300, 2}).at(0);
        QVERIFY(endsOf(scene, "wall") == (Line{{0, 0.1 + 0.2}, {130, 0.1 + 0.2}}));
        QVERIFY(endsOf(scene, rest) == (Line{{445, 0.1 + 0.2}, {1000, 0.1 + 0.2}}));
        QVERIFY(scene.page().isBehind(scene.slot(rest), scene.slot("far")));
        QVERIFY(!editableContourOf(scene, scene.slot("locked")));
    }

    void trimOpensOutlinesAndKeepsTheirText()
    {
        Drafted scene({labelled(makeBox("box", {0, 0, 100, 60}), "Hall"),
                       makeShape("ring", "ellipse", {0, 100, 100, 100}), upright("knife", 80)});
        const Id text = scene.trimAt("box", {100, 30}).at(0);
        QVERIFY(scene.at("box").as<PathBody>()->points == (Polyline{{80, 60}, {0, 60}, {0, 0}, {80, 0}}));
        QVERIFY(isFreeText(scene.at(text)) && scene.at(text).text() == "Hall");
        QCOMPARE(scene.frame(text), (Frame{0, 0, 100, 60}));

        scene.trimAt("ring", {100, 150});
        QVERIFY(scene.at("ring").as<PathBody>()->isArc());
        QVERIFY(scene.contour("ring").segments[0].chord == (Line{{80, 190}, {80, 110}}));
        COMPARE_NEAR(scene.contour("ring").segments[0].radius(), 50, 1e-9);
    }

    void whatNothingCrossesGoesWholeButForItsText()
    {
        Drafted scene({labelled(makeLine("line", {{0, 0}, {100, 0}}), "3 m"), makeBox("box", {0, 50, 10, 10})});
        const Id text = scene.trimAt("line", {20, 0}).at(0);
        scene.trimAt("box", {0, 55});
        QCOMPARE(scene.stack(), text);
        COMPARE_POINTS(scene.frame(text).centre(), {50, 0});
    }

    void aPolylineCutsItself()
    {
        Drafted scene(
            {makeContour("loop", Contour::through(Polyline{{0, 0}, {100, 0}, {100, 50}, {60, 50}, {60, -40}}))});
        QCOMPARE(scene.part("loop", {100, 20}).shape.length(), 180.0);
        QCOMPARE(scene.part("loop", {10, 0}).shape.length(), 60.0);
    }

    void headsLabelsAndGlueGoToTheirPieces()
    {
        Element line = makeLine("line", {{}, {400, 0}}, {.startArrow = Arrowhead::Bar, .endArrow = Arrowhead::Arrow});
        line.setLabel(Label::plain("end"));
        line.extras.edit().labels[0].along = 0.75;
        const auto hanger = [](const Id& id, double along) {
            return glued(makeLine(id, {{}, {0, 300}}), End::Start, {"line", Glue::Along{along}});
        };
        Drafted scene({makeBox("box", {-50, -20, 50, 40}), glued(line, End::Start, {"box", Glue::Port{{1, 0.5}}}),
                       upright("a", 100), upright("b", 200), hanger("lost", 0.5), hanger("kept", 0.875)});
        const Id rest = scene.trimAt("line", {150, 0}).at(0);
        QVERIFY(scene.at("line").style->startArrow == Arrowhead::Bar &&
                scene.at("line").style->endArrow == Arrowhead::None);
        QVERIFY(scene.at(rest).style->startArrow == Arrowhead::None &&
                scene.at(rest).style->endArrow == Arrowhead::Arrow);
        QCOMPARE(scene.at(rest).extras->labels.at(0).along, 0.5);
        QVERIFY(refersTo(scene.at("line"), "box") && refersTo(scene.at("kept"), rest));
        QCOMPARE(endsOf(scene, "kept").startPoint, (Point{350, 0}));

        scene.trimAt(rest, {210, 0});
        QVERIFY(!hasReferences(scene.at("lost")));
        QCOMPARE(endsOf(scene, "lost").startPoint, (Point{200, 0}));
    }

    void glueStaysInPlaceOnAPathThatIsCut()
    {
        Drafted scene({makeContour("path", Contour::through(Polyline{{0, 0}, {100, 0}, {100, 100}})),
                       glued(makeLine("hanger", {{}, {300, 20}}), End::Start, {"path", Glue::Along{0.75}})});
        scene.make(split(scene, scene.slot("path"), {100, 80}));
        COMPARE_POINTS(endsOf(scene, "hanger").startPoint, {100, 50});
        scene.cut(cornerNear(scene, {100, 0}, 5), CornerCut::Chamfer, 20);
        COMPARE_POINTS(endsOf(scene, "hanger").startPoint, {100, 50});
        QVERIFY(refersTo(scene.at("hanger"), "path"));
    }

    void aDimensionDoesNotCutAndKeepsItsMeasure()
    {
        Drafted scene({makeBox("room", {0, 0, 300, 200}),
                       makeContour("bay", {{Segment::around({500, 0}, {600, 0}, 170)}}), upright("a", 100),
                       upright("b", 180), upright("c", 560)});
        const auto measure = [&](Point side, Point place) {
            const DimensionDraft draft = dimensionOf(scene, sideToMeasure(scene, side, 5).value(), place);
            return addedBy(scene.make(addElements(scene, {{.body = Shared(draft.body)}}))).at(0);
        };
        const std::vector<Id> dimensions{measure({240, 0}, {240, -40}), measure({500, 100}, {500, 140})};
        const auto pointsOf = [&](const Id& id) { return draftOfDimension(scene, scene.slot(id)).points; };
        const std::array before{pointsOf(dimensions[0]), pointsOf(dimensions[1])};
        QCOMPARE(scene.part("a", {100, -10}).shape.length(), 500.0);

        scene.trimAt("room", {140, 0});
        scene.trimAt("bay", {598, 20});
        for (std::size_t i = 0; i < dimensions.size(); ++i) {
            for (const std::size_t point : {0, 1}) {
                QVERIFY(pointsOf(dimensions[i])[point].near(before[i][point], 1e-9));
                QVERIFY(referenceAt(scene.at(dimensions[i]), point));
            }
        }
    }

    void aDimensionFollowsAnEndThatIsExtendedOrTrimmed()
    {
        Drafted scene({makeLine("wall", {{0, 0}, {100, 0}}), upright("a", 30), upright("b", 400)});
        const DimensionDraft draft = dimensionOf(scene, sideToMeasure(scene, {60, 0}, 5).value(), {60, -40});
        const Id dimension = addedBy(scene.make(addElements(scene, {{.body = Shared(draft.body)}}))).at(0);
        QVERIFY(scene.extendAt("wall", {90, 0}));
        scene.trimAt("wall", {10, 0});
        QCOMPARE(std::get<Measurement>(scene.resolved(scene.slot(dimension))).text, "370");
    }

    void aDimensionKeepsToACornerThatIsRoundedOff()
    {
        Drafted scene({makeBox("plate", {0, 0, 300, 200})});
        const DimensionDraft draft = dimensionOf(scene, sideToMeasure(scene, {150, 0}, 5).value(), {150, -40});
        const Id dimension = addedBy(scene.make(addElements(scene, {{.body = Shared(draft.body)}}))).at(0);
        scene.cut(cornerNear(scene, {300, 0}, 5), CornerCut::Fillet, 30);
        scene.make(moveBy(scene, {scene.slot("plate")}, {0, 100}));
        QCOMPARE(std::get<Measurement>(scene.resolved(scene.slot(dimension))).text, "300");
    }

    void glueOnARoundedPolylineStaysWhereItIsDrawn()
    {
        Drafted scene({{"path", Shared(PathBody{{{0, 200}, {0, 0}, {300, 0}}}), Style{.cornerRadius = 40}},
                       glued(makeLine("hanger", {{}, {150, 90}}), End::Start, {"path", Glue::Along{0.7}})});
        const Point drawn = endsOf(scene, "hanger").startPoint;
        const DimensionDraft draft = dimensionOf(scene, sideToMeasure(scene, {0, 100}, 5).value(), {-40, 100});
        const Id dimension = addedBy(scene.make(addElements(scene, {{.body = Shared(draft.body)}}))).at(0);
        scene.make(split(scene, scene.slot("path"), {280, 0}));
        COMPARE_POINTS(endsOf(scene, "hanger").startPoint, drawn);
        QCOMPARE(std::get<Measurement>(scene.resolved(scene.slot(dimension))).text, "200");
    }

    void anEndIsCarriedOnToTheNextThing()
    {
        Drafted scene({makeLine("line", {{0, 0}, {100, 0}}), upright("at", 100), upright("next", 90'000),
                       makeContour("arc", {{Segment::around({100, 200}, {50, 200}, 30)}})});
        QVERIFY(scene.extendAt("line", {90, 0}));
        QVERIFY(endsOf(scene, "line") == (Line{{0, 0}, {90'000, 0}}));
        QVERIFY(!scene.extendAt("line", {10, 0}));
        QVERIFY(scene.extendAt("arc", scene.contour("arc").end()));
        QVERIFY(scene.contour("arc") == (Contour{{{{{50, 200}, {100, 150}}, 90}}}));
    }

    void splittingAndJoiningGivesTheLineBack()
    {
        for (int round = 0; round < 300; ++round) {
            Element line = labelled(makeLine("it", {anyPoint(), anyPoint()}, {.endArrow = Arrowhead::Open}), "text");
            if (round % 3 > 0) {
                const Polyline points{anyPoint(), anyPoint(), anyPoint(), anyPoint()};
                const std::array sweeps{std::round(between(-340, 340)), 0.0, 0.0};
                line.body =
                    Shared(PathBody::of(Contour::through(std::span(points).first(round % 3 * 2), false, sweeps)));
            }
            Drafted scene({line});
            const Page before = scene.page();
            for (int cuts = 0; cuts <= round % 4; ++cuts) {
                const Slot slot = scene.all()[random_() % scene.all().size()];
                scene.make(split(scene, slot, anyPointOn(*plainContourOf(scene, slot))));
            }
            QCOMPARE(std::ssize(scene.all()), round % 4 + 2);
            scene.make(join(scene, round % 2 == 0 ? scene.all() : Selection{scene.all().back()}).change);
            QVERIFY2(scene.page() == before, std::to_string(round).c_str());
        }
    }

    void twoHalvesMakeACircleAgain()
    {
        Drafted scene({makeShape("ring", "ellipse", {0, 0, 100, 100}, {.fill = black})});
        const Element before = scene.at("ring");
        scene.make(split(scene, scene.slot("ring"), {80, 10}));
        scene.make(split(scene, scene.slot("ring"), {10, 80}));
        QVERIFY(scene.all().size() == 2 && scene.at("ring").as<PathBody>()->isArc());
        scene.make(join(scene, scene.all()).change);
        QVERIFY(scene.all().size() == 1 && scene.at("ring") == before);
    }

    void aRectangleBreaksIntoLinesThatJoinIntoAnOutline()
    {
        Drafted scene({makeBox("box", {0, 0, 100, 60}), makeLine("spur", {{200, 0}, {300, 0}})});
        QCOMPARE(addedBy(scene.make(breakApart(scene, scene.all()))).size(), 3U);
        QVERIFY(endsOf(scene, "box") == (Line{{0, 0}, {100, 0}}));
        scene.make(join(scene, scene.all()).change);
        QCOMPARE(scene.all().size(), 2U);
        const Element& outline = scene[scene.page().backToFront().front()];
        QVERIFY(outline.as<PathBody>()->closed && outline.as<PathBody>()->points.size() == 4);
        QVERIFY(!outline.style->fill.visible());
    }

    void aChainGoesStraightOnAtAFork()
    {
        const Drafted scene({makeLine("a", {{0, 0}, {50, 0}}), makeLine("b", {{90, 0}, {50, 0}}),
                             makeLine("stem", {{50, 0}, {50, 40}}), makeLine("c", {{90, 0}, {90, 40}})});
        QCOMPARE(namesOf(scene.page(), chainThrough(scene, scene.slot("c")).members), "a b c");
        QCOMPARE(namesOf(scene.page(), chainThrough(scene, scene.slot("stem")).members), "stem");
    }

    void aCornerOfTwoLinesIsRounded()
    {
        Drafted scene({makeLine("a", {{0, 0}, {100, 0}}), makeLine("b", {{100, 80}, {100, 0}})});
        const Id arc = scene.cut(cornerNear(scene, {98, 3}, 8), CornerCut::Fillet, 30).at(0);
        QVERIFY(endsOf(scene, "a") == (Line{{0, 0}, {70, 0}}) && endsOf(scene, "b") == (Line{{100, 80}, {100, 30}}));
        QVERIFY(scene.contour(arc).bounds() == (Rect{70, 0, 100, 30}));
        QVERIFY(!cornerNear(scene, {70, 0}, 8));
    }

    void linesThatMissOrOvershootAreMadeToMeet()
    {
        Drafted scene({makeLine("short", {{0, 0}, {60, 0}}), makeLine("long", {{100, -30}, {100, 80}})});
        scene.cut(cornerBetween(scene, {scene.slot("short"), {30, 0}}, {scene.slot("long"), {100, 50}}),
                  CornerCut::Fillet, 0);
        QVERIFY(endsOf(scene, "short") == (Line{{0, 0}, {100, 0}}) &&
                endsOf(scene, "long") == (Line{{100, 0}, {100, 80}}));
        QCOMPARE(scene.all().size(), 2U);
    }

    void aRectangleKeepsItsTextAndConnectorsAsItsCornersAreCut()
    {
        Drafted scene({labelled(makeBox("box", {0, 0, 100, 60}), "Plate"), makeBox("other", {300, 0, 100, 60}),
                       makeConnector("link", "box", "other")});
        scene.cut(cornerNear(scene, {0, 0}, 5), CornerCut::Fillet, 30);
        scene.cut(cornerNear(scene, {0, 60}, 5), CornerCut::Fillet, 30);
        scene.cut(cornerNear(scene, {100, 0}, 5), CornerCut::Chamfer, 10);
        QCOMPARE(scene.contour("box").segments.size(), 6U);
        QVERIFY(scene.contour("box").closed && scene.at("box").text() == "Plate");
        QVERIFY(referenceAt(scene.at("link"), 0)->floats());
        QVERIFY(!plainContourOf(scene, scene.slot("link")));
    }

    void anOffsetOfAShapeIsAShape()
    {
        Drafted scene({labelled(makeBox("box", {0, 0, 100, 60, 30, true}, {.cornerRadius = 8}), "Hall"),
                       makeShape("ring", "ellipse", {200, 0, 100, 100})});
        const std::vector<Id> outer = scene.offset(scene.all(), {150, 300}, 5);
        QCOMPARE(scene.frame(outer.at(0)), (Frame{-5, -5, 110, 70, 30}));
        QCOMPARE(scene.at(outer[0]).style->cornerRadius, 13.0);
        QCOMPARE(scene.frame(outer.at(1)), (Frame{195, -5, 110, 110}));
        QVERIFY(scene.at(outer[0]).text().empty() && !scene.at(outer[0]).style->fill.visible());
        QCOMPARE(scene.frame(scene.offset(scene.some({"box"}), {50, 30}, 20).at(0)), (Frame{20, 20, 60, 20, 30}));
        QVERIFY(scene.offset(scene.some({"box"}), {50, 30}, 30).empty());
    }

    void copiesKeepTheirGlueAndTheirTextUpright()
    {
        Drafted scene(
            {makeBox("a", {10, 0, 40, 20, 80}), makeBox("b", {10, 100, 40, 20}), makeConnector("c", "a", "b")});
        const Selection all = scene.all();
        const std::vector<Id> image =
            addedBy(scene.make(addCopies(scene, all, std::array{reflectionIn({{}, {0, 7}})})));
        QCOMPARE(scene.frame(image.at(0)).rotation, 280.0);
        COMPARE_POINTS(scene.frame(image[0]).at({0, 0}), reflectionIn({{}, {0, 7}})(scene.frame("a").at({0, 0})));
        const std::vector<Id> row = addedBy(scene.make(addCopies(scene, all, stepsInRow({100, 0}, 3))));
        QCOMPARE(scene.frame(row.at(4)), (Frame{210, 100, 40, 20}));
        QVERIFY(refersTo(scene.at(row.at(5)), row[4]) && scene.page().isBehind(scene.slot(row[2]), scene.slot(row[3])));
    }

    void aBandTouchesStrokesAndTextButNotBoxes()
    {
        const Drafted scene({makeBox("room", {0, 0, 400, 400}), makeLine("slope", {{20, 20}, {380, 380}}),
                             labelled(makeShape("note", "text", {250, 50, 100, 30}), "Kitchen")});
        QCOMPARE(namesOf(scene.page(), touchedBy(scene, {40, 300, 80, 340})), "");
        QCOMPARE(namesOf(scene.page(), touchedBy(scene, {-10, 100, 110, 110})), "room slope");
        QCOMPARE(namesOf(scene.page(), touchedBy(scene, {298, 63, 302, 67})), "note");
    }

    void similarThingsShareKindShapeAndStyle()
    {
        const Drafted scene({makeBox("a", {0, 0, 10, 10}), makeBox("b", {50, 0, 90, 10}), makeShape("c", "ellipse", {}),
                             makeBox("d", {}, {.dash = Dash::Dotted}), upright("e", 0), upright("f", 10)});
        QCOMPARE(namesOf(scene.page(), similarTo(scene, scene.some({"a"}))), "a b");
        QCOMPARE(namesOf(scene.page(), similarTo(scene, scene.some({"d", "f"}))), "d e f");
    }

    void everyEditIsSoundAndUndoesExactly()
    {
        for (int round = 0; round < 40; ++round) {
            std::vector<Element> elements;
            for (const Id id : {"a", "b", "c", "d", "e", "f"})
                elements.push_back(anyElement(id));
            elements.push_back(makeConnector("link", "a", "b", Route::Straight));
            Drafted scene(elements);
            std::vector<std::pair<Page, Change>> history;
            for (int step = 0; step < 25; ++step) {
                const Slot slot = scene.all()[random_() % scene.all().size()];
                const auto contour = editableContourOf(scene, slot);
                if (!contour)
                    continue;
                const Page before = scene.page();
                history.emplace_back(before, scene.make(anyEdit(scene, slot, *contour)));
                QVERIFY(labelsOn(scene.page()) >= labelsOn(before));
                for (const Element& element : scene.page().elements.all()) {
                    const auto isMissing = [&](const Id& id) { return !scene.page().elements.find(id); };
                    QVERIFY(isWithinLimits(element) && !refersToAny(element, isMissing));
                }
            }
            QCOMPARE(differenceFromFresh(scene), "");
            for (auto& [before, change] : history | std::views::reverse) {
                change.invert();
                scene.apply(change);
                QVERIFY(scene.page() == before);
            }
        }
    }
};

NEARSIDE_TEST(LineEditingTest)
#include "line_editing_test.moc"
