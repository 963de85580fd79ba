#include "core/scene/track.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Many ends on one long outline share one measure of it, and lie just where each would alone.
class CrowdedGlueTest : public QObject {
    Q_OBJECT

    static constexpr int lineCount = 30;

    /// On a coarse grid, so that some of its points repeat.
    static Polyline randomWalk(std::size_t count, std::mt19937& random)
    {
        const auto step = [&] { return (static_cast<double>(random() % 3) - 1) * 7.3; };
        Polyline points{{0, 0}};
        while (points.size() < count)
            points.push_back(points.back() + Vector{step(), step()});
        return points;
    }

    static Polyline star(double radius)
    {
        Polyline points;
        for (int degrees = 0; degrees < 360; degrees += 4)
            points.push_back(Point{} + Vector::atDegrees(degrees) * (degrees % 8 == 0 ? radius : radius * 0.8));
        return points;
    }

    /// An open curve, a polygon, a closed curve and a curved line.
    static Element holder(int sort, double radius)
    {
        if (sort < 3)
            return {"holder", Shared(PathBody{star(radius), sort > 0, sort != 1})};
        return {"holder", LineBody{{{0, 0}, {radius, 0}}, Routing{.route = Route::Curved, .waypoints = star(radius)}}};
    }

    static Element spoke(int index)
    {
        const double fraction = 1.0 * index / lineCount;
        const std::array<Glue, 3> glue{
            {{"holder"}, {"holder", Glue::Along{fraction}}, {"holder", Glue::Port{{fraction, 0}}}}};
        const Point far = Point{} + Vector::atDegrees(fraction * 360) * 900;
        return glued(makeLine(std::to_string(index), {{}, far}), End::Start, glue[index % 3]);
    }

    static bool liesAsIfAlone(const Scene& scene)
    {
        const Element& held = *scene.page().elements.find("holder");
        return std::ranges::all_of(scene.dependentsOf("holder"), [&](Slot slot) {
            return scene.course(slot) == Scene(makePage({held, scene[slot]})).course(1);
        });
    }

private slots:
    void aTrackAnswersAsAWalkAlongItWould()
    {
        std::mt19937 random(4);
        for (const std::size_t count : {1U, 2U, 17U, 18U, 400U}) {
            const Polyline points = randomWalk(count, random);
            const Track track(points);
            for (int i = -1; i <= 101; ++i) {
                const Station walked = stationAt(points, i / 100.0);
                QCOMPARE(track.at(i / 100.0).point, walked.point);
                QCOMPARE(track.at(i / 100.0).segment, walked.segment);
                const Point point = walked.point + Vector::atDegrees(i * 37) * i / 3;
                COMPARE_NEAR(track.nearest(point).point.distanceTo(point), distanceTo(points, point), 1e-9);
                COMPARE_POINTS(track.at(track.nearest(point).fraction).point, track.nearest(point).point);
            }
        }
    }

    void aLineAcrossALongTrackMeetsFewOfItsSegments()
    {
        Polyline diagonal;
        for (int i = 0; i < 5000; ++i)
            diagonal.push_back({i * 5.0, i * 5.0});
        const Line across{{0, 20'001}, {20'001, 0}};
        const std::vector<Line> found = Track(diagonal).segmentsNear(across, 1);
        QCOMPARE_LE(found.size(), 32U);
        QCOMPARE(std::ranges::count_if(found, [&](const Line& side) { return side.crossing(across).has_value(); }), 1);
    }

    void theEndsFollowEveryChangeToWhatHoldsThem()
    {
        for (int sort = 0; sort < 4; ++sort) {
            Scene scene(makePage({holder(sort, 200)}));
            for (int index = 0; index < lineCount; ++index) {
                Change adding{scene.page().id};
                adding.add(spoke(index));
                scene.apply(adding);
            }
            QVERIFY(liesAsIfAlone(scene));

            Change reshaping{scene.page().id};
            reshaping.replace(scene[0], holder(sort, 300));
            scene.apply(reshaping);
            QVERIFY(liesAsIfAlone(scene));
            QVERIFY(scene.box(0) == Scene(makePage({scene[0]})).box(0));
            QCOMPARE(differenceFromFresh(scene), "");

            Change thinning{scene.page().id};
            for (Slot slot = 3; slot <= lineCount; ++slot)
                thinning.remove(scene[slot]);
            thinning.replace(scene[0], holder(sort, 100));
            scene.apply(thinning);
            QCOMPARE(differenceFromFresh(scene), "");
        }
    }
};

NEARSIDE_TEST(CrowdedGlueTest)
#include "crowded_glue_test.moc"
