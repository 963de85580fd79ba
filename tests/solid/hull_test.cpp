#include "core/solid/built_in.h"
#include "core/solid/classify.h"
#include "core/solid/section.h"
#include "core/solid/stance.h"
#include "core/solid/vertex_names.h"
#include "tests/solid/cases.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

class HullTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{7};

    double uniform(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }

    /// Turned, scaled, moved, shuffled, and rounded to a millionth of the scale.
    std::vector<Point3> disguised(std::vector<Point3> points)
    {
        const Rotation rotation = Rotation::of({uniform(0, 360), uniform(0, 360), uniform(0, 360)});
        const double scale = std::pow(10, uniform(-4, 4));
        for (Point3& point : points)
            point = Point3{} + (rounded(rotation(point), 6) - Point3{300, -20, 70}) * scale;
        std::ranges::shuffle(points, random_);
        return points;
    }

    static Point3 rounded(Point3 p, int decimals)
    {
        const double scale = std::pow(10, decimals);
        return {std::round(p.x * scale) / scale, std::round(p.y * scale) / scale, std::round(p.z * scale) / scale};
    }

    static std::string namesOfVertices(const Polyhedron& solid)
    {
        std::string names;
        for (int vertex = 0; vertex < std::ssize(solid.vertices()); ++vertex)
            names += automaticName(solid, vertex);
        return names;
    }

private slots:
    void everyCaseHasItsKindAndMeasures()
    {
        const auto cases = casesIn("solids.jsonl");
        QVERIFY(cases.size() > 50);
        for (const QJsonObject& row : cases) {
            std::vector<Point3> points;
            for (const auto point : row["points"].toArray())
                points.push_back({point[0].toDouble(), point[1].toDouble(), point[2].toDouble()});
            const Hull hull = hullOf(points);
            QCOMPARE(std::string(nameOf(classify(hull.solid).kind)), row["kind"].toString().toStdString());
            QCOMPARE(std::ssize(hull.solid.vertices()), row["vertices"].toInt());
            QCOMPARE(std::ssize(hull.solid.edges()), row["edges"].toInt());
            QCOMPARE(std::ssize(hull.solid.loops()), row["faces"].toInt());
            COMPARE_NEAR(hull.solid.volume() / row["volume"].toDouble(), 1, 1e-5);
            COMPARE_NEAR(hull.solid.area() / row["area"].toDouble(), 1, 1e-5);
            QCOMPARE(hull.repeated, 1U);
            QCOMPARE(hull.inner, 1U);
        }
    }

    void builtInsKeepTheirKindInDisguise()
    {
        for (const BuiltIn& builtIn : builtIns())
            for (int trial = 0; trial < 20; ++trial) {
                Sizes sizes;
                if (builtIn.dimensions[0].first->name == "sides")
                    sizes["sides"] = 3 + trial;
                const Polyhedron solid = builtIn.make(sizes);
                const SolidKind kind = classify(solid).kind;
                if (trial > 1)
                    QVERIFY2(findBuiltIn(nameOf(kind)) == &builtIn, builtIn.name.data());
                const Polyhedron again = hullOf(disguised(solid.vertices())).solid;
                QCOMPARE(nameOf(classify(again).kind), nameOf(kind));
                QCOMPARE(again.loops().size(), solid.loops().size());
            }
        QCOMPARE(classify(findBuiltIn("bipyramid")->make({{"sides", 4}})).kind, SolidKind::Bipyramid);
        QCOMPARE(classify(findBuiltIn("antiprism")->make({{"sides", 3}})).kind, SolidKind::Antiprism);
        QVERIFY(builtIns().front().make() == Polyhedron());
    }

    void builtInsHaveTheSizesAskedFor()
    {
        for (const char* name : {"cube", "tetrahedron", "octahedron", "dodecahedron", "icosahedron"}) {
            const Polyhedron solid = findBuiltIn(name)->make({{"edge", 3}});
            for (const Polyhedron::Edge& edge : solid.edges())
                COMPARE_NEAR(solid.vertices()[edge.from].distanceTo(solid.vertices()[edge.to]), 3, 1e-9);
        }
        const BuiltIn& box = *findBuiltIn("parallelepiped");
        VERIFY_CONTAINS(classify(box.make({{"alpha", 60}, {"beta", 70}, {"gamma", 80}})).reason, "60°, 70° and 80°");
        VERIFY_CONTAINS(errorFrom([&] { (void)box.make({{"alpha", 20}, {"beta", 20}}); }), "make no corner");
        VERIFY_CONTAINS(errorFrom([&] { (void)box.make({{"sides", 5}}); }), "has no \"sides\"");
        VERIFY_CONTAINS(errorFrom([&] { (void)box.make({{"width", 0}}); }), "must be a number from");
    }

    void pointsOnFacesAndEdgesAreNoCorners()
    {
        std::vector<Point3> lattice(216);
        for (int i = 0; i < 6 * 6 * 6; ++i)
            lattice[i] = {i % 6 * 1.0, i / 6 % 6 * 1.0, std::floor(i / 36.0)};
        QCOMPARE(hullOf(lattice).inner, 208U);
        for (int trial = 0; trial < 60; ++trial) {
            const Hull hull = hullOf(disguised(lattice));
            QCOMPARE(classify(hull.solid).kind, SolidKind::Cube);
            QCOMPARE(hull.inner, 208U);
        }
    }

    void aCloudLiesWithinItsHull()
    {
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Point3> points(300);
            const double thickness = std::pow(10, -(trial % 4));
            for (Point3& point : points) {
                const Vector3 spoke{uniform(-1, 1), uniform(-1, 1), uniform(-1, 1)};
                point = Point3{} + (trial % 3 == 0 ? spoke : spoke.unit());
                point.z *= thickness;
            }
            const Polyhedron solid = hullOf(points).solid;
            for (std::size_t face = 0; face < solid.loops().size(); ++face) {
                const Plane plane{solid.face(face).centre(), solid.normal(face)};
                QVERIFY(std::ranges::all_of(points, [&](Point3 point) { return plane.heightOf(point) < 2e-3; }));
            }
        }
    }

    void theReasonGivesTheEdges()
    {
        const Polyhedron almost = findBuiltIn("cuboid")->make({{"width", 2}, {"depth", 2.02}, {"height", 2}});
        QCOMPARE(classify(almost).reason,
                 "All angles are right, but the edges are 2, 2 and 2.02, so it is not a cube.");
        QCOMPARE(nearMissOf(almost)->sentence(), "With a tolerance of 0.01 it would be a cube.");
        QVERIFY(!nearMissOf(findBuiltIn("cuboid")->make()));
    }

    void threeDecimalsNeedAWiderTolerance()
    {
        std::vector<Point3> points =
            findBuiltIn("dodecahedron")->make({{"edge", 0.5}}).rotated(Axis::X, 17).rotated(Axis::Y, 29).vertices();
        for (Point3& point : points)
            point = rounded(point, 3);
        const Polyhedron strict = hullOf(points).solid;
        QCOMPARE(classify(strict).kind, SolidKind::ConvexPolyhedron);
        const auto miss = nearMissOf(strict);
        QCOMPARE(miss.value().kind, SolidKind::RegularDodecahedron);
        QCOMPARE(classify(hullOf(points, miss->tolerance).solid, miss->tolerance).kind, miss->kind);
    }

    void eachLackOfVolumeHasItsMessage()
    {
        const auto errorFor = [](const std::vector<Point3>& points) {
            return errorFrom([&] { (void)hullOf(points); });
        };
        VERIFY_CONTAINS(errorFor({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}), "too few points");
        VERIFY_CONTAINS(errorFor({{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}}), "there is 1 once repeats");
        VERIFY_CONTAINS(errorFor({{0, 0, 0}, {1, 1, 1}, {2, 2, 2}, {5, 5, 5}}), "one line");
        VERIFY_CONTAINS(errorFor({{0, 0, 0}, {1, 0, 1}, {0, 1, 0}, {1, 1, 1.00001}}), "one plane");
    }

    void anyHullStandsOnItsBaseWithTextbookNames()
    {
        const std::map<std::string_view, std::string> expected{{"cube", "ABCDA₁B₁C₁D₁"},    {"prism", "ABCA₁B₁C₁"},
                                                               {"pyramid", "ABCDS"},        {"tetrahedron", "ABCD"},
                                                               {"frustum", "ABCDA₁B₁C₁D₁"}, {"octahedron", "ABCDEF"}};
        for (const auto& [name, names] : expected) {
            const Polyhedron builtIn = findBuiltIn(name)->make();
            QCOMPARE(namesOfVertices(builtIn), names);
            QCOMPARE(uprightRotation(builtIn).turn(), Turn{});

            const Polyhedron hull = hullOf(disguised(builtIn.vertices())).solid;
            const Polyhedron solid = reordered(hull, textbookOrder(hull, classify(hull).build));
            QCOMPARE(namesOfVertices(solid), names);
            const int above = name == "prism" || name == "tetrahedron" ? 3 : 4;
            const Rotation upright = uprightRotation(solid);
            QVERIFY(upright(solid.vertices()[above] - solid.vertices()[0]).unit().y < -0.5);
        }
        QCOMPARE(withSubscript("A_12"), "A₁₂");
        QCOMPARE(withSubscript("12"), "12");
    }

    void theCubeHasARegularHexagonalSection()
    {
        const Section section = sectionOf(Polyhedron(), Plane::through({5, -5, 0}, {0, 5, -5}, {-5, 0, 5}).value());
        QCOMPARE(section.points.size(), 6U);
        COMPARE_NEAR(section.area(), 129.904, 5e-4);
        for (std::size_t side = 0; side < 6; ++side) {
            COMPARE_NEAR(section.points[side].distanceTo(section.points[(side + 1) % 6]), std::sqrt(50), 1e-12);
            QCOMPARE(section.facesAlong(side).size(), 1U);
        }
    }

    void aPlaneMayHoldAFaceOrEdgesOrMiss()
    {
        const auto cut = [](Point3 point, Vector3 normal) { return sectionOf(Polyhedron(), {point, normal.unit()}); };
        COMPARE_NEAR(cut({5, 0, 0}, {1, 0, 0}).area(), 100, 1e-9);
        COMPARE_NEAR(cut({}, {1, 1, 0}).area(), 100 * std::sqrt(2), 1e-9);
        QCOMPARE(cut({5, 5, 0}, {1, 1, 0}).points.size(), 2U);
        QCOMPARE(cut({5, 5, 5}, {1, 1, 1}).points.size(), 1U);
        QCOMPARE(cut({6, 0, 0}, {1, 0, 0}).points.size(), 0U);
        QVERIFY(!Plane::through({0, 0, 0}, {0.1, 0.2, 0.3}, {0.3, 0.6, 0.9}));
    }
};
NEARSIDE_TEST(HullTest)

#include "hull_test.moc"
