#include "core/figure/outline.h"
#include "core/scene/pick.h"
#include "tests/support/case_files.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// A click hits a stroke exactly where `Line::near` holds for one of its segments.
class StrokePickingTest : public QObject {
    Q_OBJECT

    /// How far the click is from the stroke of the element `id`, if it hits that.
    static std::optional<double> strokeHit(const Scene& scene, const Id& id, Point click, double radius)
    {
        for (const Hit& hit : hitsAt(scene, click, radius))
            if (scene[hit.slot].id == id && hit.onStroke)
                return hit.distance;
        return std::nullopt;
    }

    static std::optional<double> nearestOfNearSegments(const Polyline& track, Point click, double radius)
    {
        std::optional<double> least;
        for (std::size_t i = 1; i < track.size(); ++i)
            if (const Line segment{track[i - 1], track[i]}; segment.near(click, radius))
                least = std::min(least.value_or(radius), segment.nearest(click).distance);
        return least;
    }

    static Element styled(Element element, const Style& style)
    {
        element.style = style;
        return element;
    }

    static Element withWaypoints(Element line, Route route, Polyline waypoints)
    {
        line.edit<LineBody>().routing = Routing{.route = route, .waypoints = std::move(waypoints)};
        return line;
    }

private slots:
    void everyWayToDrawASegmentMatchesExactArithmetic()
    {
        // With no width, and arrowheads with no fill, nothing is painted beyond the radius.
        const Style thin{.width = 0};
        Style arrow = thin;
        arrow.endArrow = Arrowhead::Open;
        const auto rows = caseRowsOf("near.csv");
        QVERIFY(rows.size() > 400);
        for (const QStringList& row : rows) {
            const Line line{pointIn(row, 1), pointIn(row, 3)};
            const Scene scene(
                makePage({makeLine("bare", line, thin),
                          makeLine("arrow", line, arrow),
                          labelled(makeLine("labelled", line, thin), "a"),
                          withWaypoints(makeLine("there and back", {line.startPoint, line.startPoint}, thin),
                                        Route::Straight, {line.endPoint}),
                          {"path", Shared(PathBody{{line.startPoint, line.endPoint}}), thin}}));
            for (const char* id : {"bare", "arrow", "labelled", "there and back", "path"}) {
                const auto distance = strokeHit(scene, id, pointIn(row, 5), row[7].toDouble());
                QVERIFY2(distance.has_value() == (row[9] == "1"), qPrintable(id + (": " + row.join(','))));
                if (distance)
                    COMPARE_NEAR(*distance, row[8].toDouble(), 1e-9);
            }
        }
    }

    void bentStrokesAreHitWhereASegmentIsNear()
    {
        const Style hollow{.fill = {}};
        const Polyline bends{{120, 10}, {40, 130}, {210, 150}};
        const Line ends{{0, 40}, {290, 190}};
        std::mt19937 random(11);
        std::uniform_real_distribution<double> aside(-14, 14);
        std::uniform_real_distribution<double> fraction(0, 1);
        for (const Element& element :
             {makeConnector("it", "from", "to", Route::Straight), makeConnector("it", "from", "to", Route::Elbow),
              makeConnector("it", "from", "to", Route::Curved),
              labelled(withWaypoints(makeLine("it", ends), Route::Straight, bends), "a"),
              withWaypoints(makeLine("it", ends), Route::Elbow, bends),
              withWaypoints(makeLine("it", ends), Route::Curved, bends), styled(makePolygon("it", bends), hollow),
              Element{"it", Shared(PathBody{.points = bends, .smooth = true})},
              makeShape("it", "ellipse", {20, 30, 200, 90, 25}, hollow)}) {
            const Scene scene(makePage({makeBox("from", {0, 0, 60, 40}), makeBox("to", {250, 160, 60, 40}), element}));
            const Polyline track = element.as<LineBody>() ? scene.course(slotNamed(scene, "it")).points
                                                          : outlineOf(element).flattened().front();
            int hits = 0;
            for (int i = 0; i < 200; ++i) {
                const Point click = stationAt(track, fraction(random)).point + Vector{aside(random), aside(random)};
                const auto distance = strokeHit(scene, "it", click, 8);
                const auto expected = nearestOfNearSegments(track, click, 8);
                QCOMPARE(distance.has_value(), expected.has_value());
                COMPARE_NEAR(distance.value_or(0), expected.value_or(0), 1e-9);
                hits += distance.has_value();
            }
            QVERIFY(hits > 50 && hits < 180);
        }
    }

    void anArrowheadIsHitBeyondTheRadius()
    {
        Style arrow{.width = 2};
        arrow.endArrow = Arrowhead::Arrow;
        const Scene scene(makePage({makeLine("arrow", {{0, 0}, {100, 0}}, arrow)}));
        QCOMPARE(strokeHit(scene, "arrow", {93, 2}, 1), 2);
        QVERIFY(!strokeHit(scene, "arrow", {50, 2}, 1));
    }
};

NEARSIDE_TEST(StrokePickingTest)
#include "stroke_picking_test.moc"
