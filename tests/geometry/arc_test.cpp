#include "core/geometry/arc.h"
#include "core/geometry/path.h"
#include "tests/support/shown.h"
#include "tests/support/test.h"

#include <numbers>
#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// Random arcs with radii up to 100: circles, and ellipses that are round, thin, flat or sheared.
class ArcDice {
public:
    explicit ArcDice(unsigned seed) : random_(seed) {}

    double number(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }
    Vector vector(double reach) { return {number(-reach, reach), number(-reach, reach)}; }
    Point point() { return Point{} + vector(100); }

    Arc arc()
    {
        const double radius = number(20, 100);
        const std::array shares{1.0, number(0.1, 1), number(0.1, 1), std::pow(10, number(-9, -1)), 0.0};
        Arc arc =
            Arc::ellipse(Point{} + vector(50), {radius, radius * shares[random_() % shares.size()]}, number(0, 360));
        if (random_() % 6 == 0)
            arc.yAxis = vector(50);
        arc.start = number(-360, 360);
        arc.sweep = random_() % 3 == 0 ? 360 : number(-360, 360);
        return arc;
    }

    /// One that has an inside, and no sharp tip.
    Arc roundArc()
    {
        return Arc::ellipse(point(), {number(30, 100), number(30, 100)}, number(0, 360), number(0, 360), 360);
    }

private:
    std::mt19937 random_;
};

Polyline samplesOf(const Arc& arc, int steps)
{
    Polyline samples;
    for (int i = 0; i <= steps; ++i)
        samples.push_back(arc.pointAt(static_cast<double>(i) / steps));
    return samples;
}

/// Of length 1, away from the centre.
Vector normalOf(const Arc& arc, double t)
{
    const Vector tangent = arc.fromUnitCircle()(Vector::atDegrees(arc.start + arc.sweep * t + 90));
    return -tangent.perpendicular().unit();
}

/// The perimeter of an ellipse, by Gauss's arithmetic-geometric mean.
double perimeterOf(double a, double b)
{
    double sum = (a * a + b * b) / 2;
    for (int i = 0; i < 10; ++i) {
        sum -= std::ldexp(std::pow((a - b) / 2, 2), i);
        a = (a + std::exchange(b, std::sqrt(a * b))) / 2;
    }
    return 2 * std::numbers::pi * sum / a;
}

bool areAbout(const std::vector<double>& found, const std::vector<double>& expected, double tolerance = 1e-12)
{
    return std::ranges::equal(found, expected, [&](double a, double b) { return std::abs(a - b) <= tolerance; });
}

} // namespace

class ArcTest : public QObject {
    Q_OBJECT

    /// Each crossing lies on both, and there is one wherever fine polylines along the two cross at a clear angle.
    template <class Curve>
    static void verifyCrossings(const Arc& arc, const Curve& other, const Polyline& track, int& count)
    {
        const std::vector<double> found = arc.crossings(other);
        QVERIFY(std::ranges::adjacent_find(found, [](double a, double b) { return b - a < 1e-14; }) == found.end());
        for (const double t : found)
            QVERIFY(t >= 0 && t <= 1 && other.near(arc.pointAt(t), 1e-9));
        const Polyline own = samplesOf(arc, 150);
        for (std::size_t i = 2; i + 1 < own.size(); ++i) {
            const Line piece{own[i - 1], own[i]};
            for (std::size_t j = 1; j < track.size(); ++j) {
                const Line across{track[j - 1], track[j]};
                const auto at = piece.crossing(across);
                if (!at || std::abs(piece.vector().unit().cross(across.vector().unit())) < 0.3)
                    continue;
                const auto isHere = [&](double t) { return arc.pointAt(t).near(piece.pointAt(*at), 0.5); };
                QVERIFY(std::ranges::any_of(found, isHere));
                ++count;
            }
        }
    }

private slots:
    void aQuarterCircleHasItsKnownMeasures()
    {
        const Arc arc = Arc::circle({10, 20}, 5, 0, 90);
        QCOMPARE(arc.pointAt(0), (Point{15, 20}));
        QCOMPARE(arc.pointAt(1), (Point{10, 25}));
        QCOMPARE(arc.pointAt(2), (Point{5, 20}));
        QCOMPARE(arc.bounds(), (Rect{10, 20, 15, 25}));
        COMPARE_NEAR(arc.length(), 2.5 * std::numbers::pi, 1e-12);
        COMPARE_NEAR(arc.nearest({17, 27}).t, 0.5, 1e-12);
        COMPARE_NEAR(arc.nearest({16, 28}).distance, 5, 1e-12);
        QVERIFY(arc.near({18, 16}, 5)); // Past the start.
        QVERIFY(!arc.near({5, 20}, 7)); // On the circle, but not on the arc.
    }

    void nearestIsNoFartherThanAnySample()
    {
        ArcDice dice(1);
        for (int i = 0; i < 600; ++i) {
            const Arc arc = dice.arc();
            const Polyline samples = samplesOf(arc, 500);
            // The centre and the axes are where the nearest point jumps from one side to the other.
            for (const Point point : {dice.point(), arc.centre, arc.centre + arc.xAxis * dice.number(-1.2, 1.2),
                                      arc.centre + arc.yAxis * dice.number(-1.2, 1.2)}) {
                const auto [t, distance] = arc.nearest(point);
                QVERIFY(t >= 0 && t <= 1);
                COMPARE_NEAR(arc.pointAt(t).distanceTo(point), distance, 1e-11);
                QVERIFY(std::ranges::none_of(samples, [&](Point on) { return on.near(point, distance - 1e-11); }));
            }
            QVERIFY(arc.near(arc.pointAt(dice.number(0, 1)), 1e-11));
        }
    }

    void nearestIsExactAlongANormalAndAtSharpTips()
    {
        ArcDice dice(2);
        for (int i = 0; i < 500; ++i) {
            const Arc arc = dice.roundArc();
            const double t = dice.number(0.01, 0.99);
            const double away = dice.number(-5, 500);
            const Nearest found = arc.nearest(arc.pointAt(t) + normalOf(arc, t) * away);
            COMPARE_NEAR(found.t, t, 1e-12);
            COMPARE_NEAR(found.distance, std::abs(away), 1e-11);

            const Arc thin = Arc::ellipse({}, {1, std::pow(10, dice.number(-12, 0))}, dice.number(0, 360), -100, 200);
            const double nearTip = 0.5 + std::copysign(std::pow(10, dice.number(-10, -1)), dice.number(-1, 1));
            QVERIFY(thin.near(thin.pointAt(nearTip), 1e-13));
        }
    }

    void boundsAndLengthAgreeWithSamples()
    {
        ArcDice dice(3);
        for (int i = 0; i < 100; ++i) {
            const Arc arc = dice.arc();
            const Polyline samples = samplesOf(arc, 4000);
            QVERIFY(arc.bounds().grown(1e-11).encloses(Rect::bounding(samples)));
            QVERIFY(Rect::bounding(samples).grown(1e-4).encloses(arc.bounds()));
            COMPARE_NEAR(arc.length(), lengthOf(samples), 5e-4);
        }
    }

    void lengthIsExactHoweverThinTheEllipse()
    {
        for (int halvings = 0; halvings < 40; ++halvings) {
            const double b = std::ldexp(1, -halvings);
            COMPARE_NEAR(Arc::ellipse({}, {1, b}, 30, 17, -360).length(), perimeterOf(1, b), 1e-10);
        }
        COMPARE_NEAR(Arc::ellipse({}, {0, 1}).length(), 4, 1e-12);
    }

    void crossingsAgreeWithThoseOfFinePolylines()
    {
        ArcDice dice(4);
        int withLines = 0;
        int withArcs = 0;
        for (int i = 0; i < 150; ++i) {
            const Arc arc = dice.arc();
            const Line line{dice.point(), dice.point()};
            verifyCrossings(arc, line, {line.startPoint, line.endPoint}, withLines);
            const Arc other = dice.arc();
            verifyCrossings(arc, other, samplesOf(other, 150), withArcs);
        }
        QVERIFY(withLines > 30 && withArcs > 30);
    }

    void knownCrossingsAreExact()
    {
        const Arc circle = Arc::circle({}, 2);
        QVERIFY(areAbout(circle.crossings(Line{{1, -5}, {1, 5}}), {1.0 / 6, 5.0 / 6}));
        QVERIFY(areAbout(circle.crossings(Line{{-5, 0}, {5, 0}}), {0, 0.5})); // Once where it starts and ends.
        QVERIFY(areAbout(circle.crossings(Line{{0, 0}, {0, 2}}), {0.25}));
        QVERIFY(circle.crossings(Line{{0, 0}, {0, 1.999999}}).empty());
        QVERIFY(areAbout(circle.crossings(Arc::circle({2, 0}, 2)), {1.0 / 6, 5.0 / 6}));
        QVERIFY(areAbout(circle.crossings(Arc::circle({2, 0}, 2, 0, 180)), {1.0 / 6}));
        QVERIFY(circle.crossings(Arc::circle({}, 1)).empty());
        QVERIFY(areAbout(Arc::ellipse({}, {std::sqrt(3), 1}).crossings(Arc::ellipse({}, {std::sqrt(3), 1}, 90)),
                         {1.0 / 6, 2.0 / 6, 4.0 / 6, 5.0 / 6}));
        QCOMPARE(circle.crossings(Arc::ellipse({}, {5, 1e-8}, 40)).size(), 4U);
    }

    void aTangentTouchesOnceEvenFarOut()
    {
        ArcDice dice(5);
        for (int i = 0; i < 200; ++i) {
            const bool far = i % 2 != 0;
            Arc arc = dice.roundArc();
            arc.centre = arc.centre + dice.vector(far ? 1e9 : 0);
            const double t = dice.number(0.01, 0.99);
            const Vector normal = normalOf(arc, t);
            const auto lineAt = [&](double away) {
                const Point at = arc.pointAt(t) + normal * away;
                return Line{at - normal.perpendicular() * 30, at + normal.perpendicular() * 50};
            };
            const auto circleAt = [&](double away) { return Arc::circle(arc.pointAt(t) + normal * (away + 5), 5); };
            const double step = far ? 1e-5 : 1e-9;
            const double tolerance = far ? 1e-7 : 1e-12;
            QVERIFY(areAbout(arc.crossings(lineAt(0)), {t}, tolerance));
            QVERIFY(areAbout(arc.crossings(circleAt(0)), {t}, tolerance));
            QVERIFY(areAbout(arc.crossings(circleAt(-10)), {t}, tolerance)); // From inside.
            QCOMPARE(circleAt(0).crossings(arc).size(), 1U);
            QCOMPARE(arc.crossings(lineAt(step)).size() + arc.crossings(circleAt(step)).size(), 0U);
            QCOMPARE(arc.crossings(lineAt(-step)).size(), 2U);
            QCOMPARE(arc.crossings(circleAt(-step)).size(), 2U);
        }
    }

    void aTangentJustBesideTheStartKeepsItsPlace()
    {
        const Line tangent{{1, -1}, {1, 1}};
        QVERIFY(areAbout(Arc::circle({}, 1, -3.6e-6).crossings(tangent), {1e-8}));
        QVERIFY(areAbout(Arc::circle({}, 1, 3.6e-6).crossings(tangent), {1 - 1e-8}));
        QVERIFY(areAbout(Arc::circle({}, 1).crossings(tangent), {0}));
    }

    void aSharedStretchCountsOnce()
    {
        const auto part = [](double start, double sweep) { return Arc::ellipse({3, 4}, {9, 5}, 20, start, sweep); };
        QCOMPARE(part(0, 360).crossings(part(70, -360)).size(), 1U);
        QCOMPARE(part(0, 360).crossings(part(-30, 60)).size(), 1U);
        QCOMPARE(part(0, 90).crossings(part(30, 30)).size(), 1U);
        QVERIFY(areAbout(part(0, 90).crossings(part(90, 270)), {0, 1}));
        QVERIFY(part(0, 90).crossings(part(100, 90)).empty());
    }

    void anArcWithNoRadiusOrNoSweepIsAPoint()
    {
        for (const Arc& dot : {Arc::circle({3, 4}, 0), Arc::ellipse({1, 4}, {2, 7}, 0, 0, 0)}) {
            QCOMPARE(dot.nearest({}).distance, 5);
            QCOMPARE(dot.length(), 0);
            QCOMPARE(dot.bounds(), (Rect{3, 4, 3, 4}));
            QCOMPARE(Rect::bounding(dot.flattened(0)), dot.bounds());
            QVERIFY(areAbout(dot.crossings(Line{{0, 0}, {6, 8}}), {0}));
            QVERIFY(dot.crossings(Line{{0, 0}, {6, 9}}).empty());
            QVERIFY(areAbout(dot.crossings(Arc::circle({}, 5)), {0}));
            QVERIFY(areAbout(Arc::circle({3, 0}, 4).crossings(dot), {0.25}));
        }
        QVERIFY(areAbout(Arc::circle({3, 0}, 4).crossings(Line{{3, 4}, {3, 4}}), {0.25}));
    }

    void farFromTheOriginNoDigitIsLost()
    {
        const Arc home = Arc::ellipse({}, {0.5, 0.25}, 30, 10, 300);
        Arc far = home;
        far.centre = {1e9, -1e9};
        const Vector to{0.375, 0.125};
        QCOMPARE(far.nearest(far.centre + to).distance, home.nearest(home.centre + to).distance);
        const auto expected = home.crossings(Arc::circle(home.centre + to, 0.25));
        QVERIFY(!expected.empty());
        QVERIFY(areAbout(far.crossings(Arc::circle(far.centre + to, 0.25)), expected));
    }

    void flatteningKeepsToItsToleranceWithFewPoints()
    {
        ArcDice dice(6);
        for (int i = 0; i < 100; ++i) {
            const Arc arc = dice.arc();
            const double tolerance = std::pow(10, dice.number(-2, 3));
            const Polyline points = arc.flattened(tolerance);
            QCOMPARE(points.front(), arc.pointAt(0));
            QCOMPARE(points.back(), arc.pointAt(arc.isWhole() ? 0 : 1));
            for (const Point point : samplesOf(arc, 97))
                QVERIFY(distanceTo(points, point) <= tolerance);
        }
        QCOMPARE(Arc::circle({}, 100).flattened(0.05).size(), 101U);
        QVERIFY(Arc::circle({}, 100).flattened(0).size() < 71'000);
    }

    void anSvgArcJoinsItsEndsAndAPathFollowsIt()
    {
        ArcDice dice(7);
        for (int i = 0; i < 40; ++i) {
            const Line chord{dice.point(), dice.point()};
            const bool large = i % 2 != 0;
            const bool clockwise = i % 4 < 2;
            const Arc arc = Arc::over(chord, dice.vector(200), dice.number(0, 360), large, clockwise).value();
            const double radius = std::max(arc.xAxis.length(), arc.yAxis.length());
            QVERIFY(arc.pointAt(0).near(chord.startPoint, 1e-9 * radius));
            QVERIFY(arc.pointAt(1).near(chord.endPoint, 1e-9 * radius));
            QCOMPARE(arc.sweep > 0, clockwise);
            QVERIFY(large ? std::abs(arc.sweep) > 179.999 : std::abs(arc.sweep) < 180.001);
            const auto figures = Path().arc(arc).flattened(1);
            for (const Point point : figures.front())
                QVERIFY(arc.near(point, 2.8e-4 * radius));
        }
        QVERIFY(!Arc::over({{1, 1}, {1, 1}}, {5, 5}, 0, false, false));
        QVERIFY(!Arc::over({{1, 1}, {2, 2}}, {5, 0}, 0, false, false));
    }
};
NEARSIDE_TEST(ArcTest)

#include "arc_test.moc"
