#include "core/geometry/contour_offset.h"
#include "core/geometry/contour_parts.h"
#include "core/geometry/corner_cut.h"
#include "core/geometry/raw_offset.h"
#include "tests/support/shown.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Offsets of contours, and cuts across their corners.
class ContourOffsetTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{12};

    double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    static Contour polygon(const Polyline& points) { return Contour::through(points, true); }
    static Polyline cornersOf(const Contour& contour)
    {
        Polyline corners;
        for (const Segment& side : contour.segments)
            corners.push_back(side.start());
        std::ranges::sort(corners);
        return corners;
    }

    /// Spikes and bays round a centre, some of whose sides bulge.
    Contour anyStar(bool closed, double mostSweep)
    {
        const int count = static_cast<int>(between(3, 14));
        Polyline points;
        std::vector<double> sweeps;
        for (int i = 0; i < count; ++i) {
            points.push_back(Point{} + Vector::atDegrees((i + between(0, 0.4)) * 360 / count) * between(30, 200));
            sweeps.push_back(between(0, 1) < 0.5 ? 0 : between(-mostSweep, mostSweep));
        }
        return Contour::through(points, closed, sweeps);
    }

    /// Columns of whole heights side by side, so that many offsets coincide. A dome makes a cusp with a taller one.
    Contour anySkyline(bool withDomes)
    {
        Polyline points{{0, 0}};
        std::vector<double> sweeps;
        for (int i = 0; i < 8; ++i) {
            const double height = std::floor(between(1, 9)) * 10;
            const double left = points.back().x;
            points.insert(points.end(), {{left, height}, {left + std::floor(between(1, 5)) * 10, height}});
            sweeps.insert(sweeps.end(), {0, withDomes ? std::floor(between(0, 3)) * -90 : 0});
        }
        points.push_back({points.back().x, 0});
        return merged(Contour::through(points, true, sweeps));
    }

    /// The first way in which the offset is wrong, or nothing. It must hold all that lies at the distance and no more,
    /// but where a mitre takes the place of a round corner.
    static std::string faultOf(const Contour& contour, double distance)
    {
        const double size = std::abs(distance);
        const Contour rightwards = distance > 0 ? contour : contour.reversed();
        const std::vector<MitreTip> tips = RawOffset(rightwards, size, RawOffset::Corners::Mitred).tips;
        const auto isAtATip = [&](Point point) {
            return std::ranges::any_of(tips, [&](const MitreTip& tip) { return tip.covers(point, size + 1e-5); });
        };
        const std::vector<Contour> offsets = offsetOf(contour, distance).value();
        for (const Contour& offset : offsets) {
            for (std::size_t i = 0; i < offset.segments.size(); ++i) {
                if (i > 0 && offset.segments[i - 1].end() != offset.segments[i].start())
                    return "a gap at " + offset.segments[i].start().save();
                for (const double t : {0.01, 0.2, 0.5, 0.8, 0.99}) {
                    const Point point = offset.segments[i].pointAt(t);
                    const double error = contour.distanceTo(point) - size;
                    if (error < -1e-5 || (error > 1e-5 && !isAtATip(point)))
                        return "off by " + formatNumber(error) + " at " + point.save();
                }
            }
        }
        for (const Segment& side : rightwards.segments) {
            for (const double t : {0.03, 0.31, 0.53, 0.77, 0.97}) {
                const auto beside = [&](double far) {
                    return side.pointAt(t) + side.directionAt(t).perpendicular() * far;
                };
                const auto holdsIt = [&](const Contour& offset) { return offset.distanceTo(beside(size)) < 1e-5; };
                if (contour.distanceTo(beside(size + 1e-3)) > size + 0.999e-3 && !isAtATip(beside(size + 1e-3)) &&
                    std::ranges::none_of(offsets, holdsIt))
                    return "nothing at " + beside(size).save();
            }
        }
        return {};
    }

private slots:
    void cornersAreMitredInsideAndOut()
    {
        const Contour room = polygon({{0, 0}, {100, 0}, {100, 40}, {50, 40}, {50, 80}, {0, 80}});
        QVERIFY(runsClockwise(room) && !runsClockwise(room.reversed()));
        QVERIFY(cornersOf(offsetOf(room, 10)->at(0)) ==
                (Polyline{{10, 10}, {10, 70}, {40, 30}, {40, 70}, {90, 10}, {90, 30}}));
        QVERIFY(cornersOf(offsetOf(room, -10)->at(0)) ==
                (Polyline{{-10, -10}, {-10, 90}, {60, 50}, {60, 90}, {110, -10}, {110, 50}}));
    }

    void aShortSideIsSwallowed()
    {
        const auto offsets = *offsetOf(polygon({{3, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 3}}), 20);
        QCOMPARE(offsets.size(), 1U);
        QVERIFY(cornersOf(offsets[0]) == (Polyline{{20, 20}, {20, 80}, {80, 20}, {80, 80}}));
    }

    void aNarrowNotchIsBridged()
    {
        const auto offsets =
            *offsetOf(polygon({{0, 0}, {45, 0}, {45, 30}, {55, 30}, {55, 0}, {100, 0}, {100, 60}, {0, 60}}), -20);
        QCOMPARE(offsets.size(), 1U);
        QVERIFY(cornersOf(offsets[0]) == (Polyline{{-20, -20}, {-20, 80}, {120, -20}, {120, 80}}));
    }

    void anOutlineFallsApartAndThenVanishes()
    {
        const Contour rooms = polygon({{0, 0},
                                       {100, 0},
                                       {100, 40},
                                       {200, 40},
                                       {200, 0},
                                       {300, 0},
                                       {300, 100},
                                       {200, 100},
                                       {200, 60},
                                       {100, 60},
                                       {100, 100},
                                       {0, 100}});
        for (const auto& [distance, count] : {std::pair{9, 1U}, {10, 2U}, {30, 2U}, {50, 0U}, {70, 0U}}) {
            const auto offsets = *offsetOf(rooms, distance);
            QCOMPARE(offsets.size(), count);
            QVERIFY(std::ranges::all_of(offsets, &Contour::closed));
        }
    }

    void aCircleGrowsShrinksAndVanishes()
    {
        const Contour circle = Contour::circle({10, 20}, 50);
        QVERIFY(circleOf(offsetOf(circle, 20)->at(0)) == Locus::circle({10, 20}, 30));
        QVERIFY(circleOf(offsetOf(circle, -20)->at(0)) == Locus::circle({10, 20}, 70));
        QVERIFY(offsetOf(circle, 50)->empty());
        QVERIFY(offsetOf(circle, 60)->empty());
    }

    void aNearlyStraightRunStaysInOnePiece()
    {
        for (const double wobble : {1e-7, 1e-5, 1e-3, 1e-2, 0.1, 1.0}) {
            Polyline points;
            for (int i = 0; i < 40; ++i)
                points.push_back({i * 10.0, between(-wobble, wobble)});
            QCOMPARE(offsetOf(Contour::through(points), 25)->size(), 1U);
        }
    }

    void anOffsetIsEverywhereAtItsDistance()
    {
        for (int round = 0; round < 600; ++round) {
            const Contour contour = anyStar(round % 2 == 0, std::array{0.0, 40.0, 200.0}[round % 3]);
            const std::string fault = faultOf(contour, between(-90, 90));
            QVERIFY2(fault.empty(), (std::to_string(round) + ": " + fault).c_str());
        }
    }

    void anOutlineGivesOutlinesHoweverItsSidesCoincide()
    {
        for (int round = 0; round < 400; ++round) {
            const Contour contour = round % 2 == 0 ? anySkyline(round % 3 == 0) : anyStar(true, 0);
            const double distance = std::floor(between(1, 8)) * (round % 4 < 2 ? 5 : -5);
            const std::string fault = faultOf(contour, distance);
            QVERIFY2(fault.empty(), (std::to_string(round) + ": " + fault).c_str());
            QVERIFY2(std::ranges::all_of(offsetOf(contour, distance).value(), &Contour::closed),
                     std::to_string(round).c_str());
        }
    }

    void theSideIsRightEvenOffASharpCorner()
    {
        const Contour spike = polygon({{0, 0}, {100, 5}, {0, 10}});
        QVERIFY(signedDistance(spike, {20, 5}) > 0);
        QVERIFY(signedDistance(spike, {110, 15}) < 0);
        QVERIFY(signedDistance(spike, {110, -5}) < 0);
    }

    void aFilletTouchesBothArms()
    {
        int fitted = 0;
        for (int round = 0; round < 300; ++round) {
            const auto anyArm = [&] {
                return Segment{{{}, Point{} + Vector::atDegrees(between(0, 360)) * 200},
                               between(0, 1) < 0.5 ? 0 : between(-90, 90)};
            };
            const Segment first = anyArm();
            const Segment second = anyArm();
            const double radius = between(1, 40);
            const auto arc = cutAcross(first, second, CornerCut::Fillet, radius);
            if (!arc)
                continue;
            ++fitted;
            COMPARE_NEAR(arc->radius(), radius, 1e-6);
            COMPARE_NEAR(arc->directionAt(0).dot(first.directionAt(first.nearest(arc->start()).t)), -1, 1e-9);
            COMPARE_NEAR(arc->directionAt(1).dot(second.directionAt(second.nearest(arc->end()).t)), 1, 1e-9);
        }
        QVERIFY(fitted > 200);
    }
};

NEARSIDE_TEST(ContourOffsetTest)
#include "offset_test.moc"
