#include "core/geometry/contour.h"
#include "tests/support/shown.h"
#include "tests/support/test.h"

#include <numbers>
#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Loci, segments and contours.
class ContourTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{12};

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }
    Point anyPoint() { return {between(-500, 500), between(-500, 500)}; }
    Segment anyArc() { return {{anyPoint(), anyPoint()}, between(-350, 350)}; }

private slots:
    void aQuarterCircleHasExactMeasures()
    {
        const Segment arc = Segment::around({10, 20}, {110, 20}, 90);
        QCOMPARE(arc.end(), (Point{10, 120}));
        QVERIFY(arc.centre() == (Point{10, 20}));
        QVERIFY(arc.reversed().centre() == (Point{10, 20}));
        QVERIFY(Segment::around({10, 20}, {110, 20}, 270).centre() == (Point{10, 20}));
        COMPARE_NEAR(arc.length(), 50 * std::numbers::pi, 1e-12);
        QVERIFY(arc.bounds() == (Rect{10, 20, 110, 120}));
        QVERIFY(Contour::circle({0, 0}, 5).bounds() == (Rect{-5, -5, 5, 5}));
    }

    void anArcAgreesWithTheGeneralOne()
    {
        for (int round = 0; round < 300; ++round) {
            const Segment arc = anyArc();
            const Arc general =
                Arc::circle(arc.centre(), arc.radius(), (arc.start() - arc.centre()).degrees(), arc.sweep);
            const double t = between(0, 1);
            const Point point = anyPoint();
            QVERIFY(arc.pointAt(t).near(general.pointAt(t), 1e-7));
            COMPARE_NEAR(arc.fractionAt(arc.pointAt(t)), t, 1e-9);
            COMPARE_NEAR(arc.nearest(point).distance, general.nearest(point).distance, 1e-7);
            COMPARE_NEAR(arc.bounds().width(), general.bounds().width(), 1e-7);
            COMPARE_NEAR(Segment::through(arc.start(), arc.pointAt(t), arc.end()).sweep, arc.sweep, 1e-6);
            const Line line{anyPoint(), anyPoint()};
            QCOMPARE(arc.crossings({line}).size(), general.crossings(line).size());
        }
    }

    void crossingsLieOnBoth()
    {
        std::size_t found = 0;
        for (int round = 0; round < 300; ++round) {
            const Locus a = anyArc().locus();
            const Locus b = round % 2 == 0 ? anyArc().locus() : Locus::line(anyPoint(), anyPoint() - Point{});
            for (const Point point : a.crossings(b)) {
                COMPARE_NEAR(a.distanceTo(point) + b.distanceTo(point), 0, 1e-7);
                ++found;
            }
        }
        QVERIFY(found > 200);
    }

    void aCrossingKeepsTheCoordinateOfAnUprightLine()
    {
        const Locus plumb = Locus::line({0.1, 7}, {0, -3});
        QVERIFY(Locus::line({-5.3, 1.7}, {3, 1.1}).crossings(plumb).at(0).x == 0.1);
        QVERIFY(plumb.crossings(Locus::line({3, 0.7}, {0, 1})).empty());
    }

    void aTangentTouchesOnce()
    {
        const Locus circle = Locus::circle({3, 4}, 17.3);
        const Point outside{100, -31};
        const std::vector<Point> points = circle.tangentPointsFrom(outside);
        QCOMPARE(points.size(), 2U);
        for (const Point point : points)
            QCOMPARE(Locus::line(outside, point - outside).crossings(circle).size(), 1U);
        QVERIFY(circle.tangentPointsFrom({4, 5}).empty());
    }

    void thePathFollowsTheArcs()
    {
        const Contour contour{{anyArc()}};
        const Polyline drawn = contour.path().flattened().front();
        for (const Point point : drawn)
            COMPARE_NEAR(contour.distanceTo(point), 0, 1e-5 * contour.segments[0].radius());
        QVERIFY(drawn.back() == contour.end());
    }
};

NEARSIDE_TEST(ContourTest)
#include "contour_test.moc"
