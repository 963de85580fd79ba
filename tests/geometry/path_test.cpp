#include "core/geometry/frame.h"
#include "core/geometry/path.h"
#include "tests/support/test.h"

#include <numbers>
#include <random>

using namespace nearside;
using namespace nearside::testing;

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void ellipseIsRound()
    {
        const Path circle = Path::ellipse({-100, -100, 100, 100});
        COMPARE_NEAR(lengthOf(circle.flattened().front()), 200 * std::numbers::pi, 0.2);
        COMPARE_NEAR(circle.distanceTo({90, 120}), 50, 0.1);
        QVERIFY(circle.encloses({70, 70}));
        QVERIFY(!circle.encloses({72, 72}));
    }

    void flatteningKeepsToItsTolerance()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> coordinate(-700, 700); // So no two points are 2,000 apart.
        const auto point = [&] { return Point{coordinate(random), coordinate(random)}; };
        const auto between = [](Point from, Point to, double t) { return Line{from, to}.pointAt(t); };
        for (const double tolerance : {20.0, 1.0, Path::usualTolerance, 1e-3, 1e-6}) {
            for (int i = 0; i < 4; ++i) {
                const std::array p{point(), point(), point(), point()};
                const Polyline points = Path().moveTo(p[0]).cubicTo(p[1], p[2], p[3]).flattened(tolerance).front();
                for (int step = 0; step <= 23; ++step) {
                    const double t = step / 23.0;
                    const Point middle = between(p[1], p[2], t);
                    const Point onCurve = between(between(between(p[0], p[1], t), middle, t),
                                                  between(middle, between(p[2], p[3], t), t), t);
                    QVERIFY(distanceTo(points, onCurve) <= tolerance);
                }
            }
        }
    }

    void flatteningHasABoundedCost()
    {
        const Path huge = Path().moveTo({}).cubicTo({1e9, 0}, {0, 1e9}, {});
        QCOMPARE(huge.flattened().front().size(), 257U);
        QVERIFY(huge.flattened(0).front().size() < 60'000);
    }

    void svgArcsTakeTheSideAskedFor()
    {
        const auto arc = [](bool large, bool clockwise) {
            return Path().moveTo({0, 0}).arcTo({50, 50}, 0, large, clockwise, {60, 0}).bounds();
        };
        COMPARE_NEAR(arc(false, true).top, -10, 0.1);
        COMPARE_NEAR(arc(true, true).top, -90, 0.1);
        COMPARE_NEAR(arc(false, false).bottom, 10, 0.1);
        COMPARE_NEAR(arc(true, false).bottom, 90, 0.1);
    }

    void svgDataReadsBack()
    {
        const Path path = Path::rectangle({0, 0, 30.5, 20}, 4).append(Path::smooth(Polyline{{0, 0}, {5, 9}, {7, 1}}));
        QCOMPARE(Path::fromSvg(path.toSvg()), path);
        VERIFY_CONTAINS(errorFrom([] { return Path::fromSvg("M0 0 L1 nan"); }), "finite number");
    }

    void stationsGoByLength()
    {
        const Polyline corner{{0, 0}, {30, 0}, {30, 0}, {30, 10}};
        QCOMPARE(stationAt(corner, 0.5).point, (Point{20, 0}));
        QCOMPARE(stationAt(corner, 1).point, (Point{30, 10}));
        QCOMPARE(nearestStation(corner, {40, 5}).fraction, 0.875);
    }

    void simplifyingKeepsCorners()
    {
        QCOMPARE(simplified(Polyline{{0, 0}, {5, 0.2}, {10, 0}, {10, 5}, {10, 9}}, 0.5),
                 (Polyline{{0, 0}, {10, 0}, {10, 9}}));
    }

    void framesFollowTurnsAndMirrors()
    {
        const Frame frame{10, 20, 80, 40, 30};
        for (const Transform& transform :
             {Transform::rotation(100, {5, 5}), Transform::scaling(-2, 2), Transform::scaling(1, -1)})
            for (const Point fraction : {Point{0, 0}, Point{1, 0.25}})
                QVERIFY(frame.transformed(transform).at(fraction).near(transform(frame.at(fraction)), 1e-9));
        QVERIFY(frame.fractionOf(frame.at({0.25, 1})).near({0.25, 1}, 1e-9));
    }
};
NEARSIDE_TEST(PathTest)

#include "path_test.moc"
