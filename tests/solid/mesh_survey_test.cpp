#include "core/solid/built_in.h"
#include "core/solid/mesh.h"
#include "tests/support/test.h"

#include <numbers>
#include <random>
#include <set>

using namespace nearside;
using namespace nearside::testing;

class MeshSurveyTest : public QObject {
    Q_OBJECT

    using Polygon = std::vector<Point3>;
    /// Polygons that share no vertex, as in an STL file.
    using Soup = std::vector<Polygon>;
    using Cell = std::array<int, 3>;

    static MeshSurvey surveyOf(const Soup& soup)
    {
        std::vector<Point3> points;
        std::vector<Loop> loops;
        for (const Polygon& polygon : soup) {
            loops.emplace_back();
            for (const Point3 point : polygon) {
                loops.back().push_back(static_cast<int>(points.size()));
                points.push_back(point);
            }
        }
        return surveyMesh(points, loops);
    }

    /// The kind, the counts of vertices, edges and faces, the volume and the area.
    static QString factsOf(const Soup& soup)
    {
        const MeshSurvey mesh = surveyOf(soup);
        const std::string kind(mesh.convex ? nameOf(classify(mesh.convex->solid).kind) : nameOf(mesh.kind));
        return QString("%1 %2 %3 %4 %5 %6")
            .arg(kind.c_str())
            .arg(mesh.vertices)
            .arg(mesh.edges)
            .arg(mesh.faces)
            .arg(mesh.volume ? QString::number(*mesh.volume, 'g', 4) : "none")
            .arg(mesh.area, 0, 'g', 4);
    }

    static Soup soupOf(const Polyhedron& solid)
    {
        Soup soup;
        for (const Loop& loop : solid.loops())
            soup.push_back(solid.pointsOf(loop));
        return soup;
    }

    static Soup box(Point3 low, Point3 high)
    {
        Soup soup = soupOf(Polyhedron{});
        for (Polygon& polygon : soup)
            for (Point3& point : polygon)
                point = {(point.x < 0 ? low : high).x, (point.y < 0 ? low : high).y, (point.z < 0 ? low : high).z};
        return soup;
    }

    static Soup joined(Soup soup, const Soup& more)
    {
        soup.insert(soup.end(), more.begin(), more.end());
        return soup;
    }

    /// The outer squares of some unit cubes.
    static Soup blocks(const std::set<Cell>& cells)
    {
        Soup soup;
        for (const auto& [x, y, z] : cells)
            for (const Polygon& side : box({1.0 * x, 1.0 * y, 1.0 * z}, {x + 1.0, y + 1.0, z + 1.0})) {
                const Vector3 out = areaVectorOf(side);
                if (!cells.contains({x + qRound(out.x), y + qRound(out.y), z + qRound(out.z)}))
                    soup.push_back(side);
            }
        return soup;
    }

    /// The standard cube, with the middle of one face pushed in by `depth`.
    static Soup dentedCube(double depth)
    {
        const Polyhedron cube;
        Soup soup = soupOf(cube);
        const Polygon rim = soup.front();
        soup.erase(soup.begin());
        for (std::size_t i = 0; i < rim.size(); ++i)
            soup.push_back({rim[i], rim[(i + 1) % rim.size()], cube.face(0).centre() - cube.normal(0) * depth});
        return soup;
    }

    /// In triangles, shuffled, wound at random, turned, moved, and rounded as a binary STL file is.
    static Soup scrambled(const Soup& soup, std::mt19937& random)
    {
        std::uniform_real_distribution<double> angle(0, 360);
        const Rotation rotation = Rotation::of({angle(random), angle(random), angle(random)});
        Soup triangles;
        for (const Polygon& polygon : soup)
            for (std::size_t i = 2; i < polygon.size(); ++i) {
                Polygon& triangle = triangles.emplace_back(Polygon{polygon[0], polygon[i - 1], polygon[i]});
                for (Point3& point : triangle) {
                    const auto [x, y, z] = rotation(point) + Vector3{7, -3, 11};
                    point = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
                }
                std::ranges::shuffle(triangle, random);
            }
        std::ranges::shuffle(triangles, random);
        return triangles;
    }

    static void verifyHoweverWritten(const Soup& soup, const QString& facts)
    {
        QCOMPARE(factsOf(soup), facts);
        std::mt19937 random(7);
        for (int round = 0; round < 10; ++round)
            QCOMPARE(factsOf(scrambled(soup, random)), facts);
    }

private slots:
    void anLBlockIsItself()
    {
        verifyHoweverWritten(blocks({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}), "non-convex polyhedron 12 18 8 3 14");
    }

    void aHoleMayGoRightThrough()
    {
        verifyHoweverWritten(
            blocks({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 1, 0}, {2, 1, 0}, {0, 2, 0}, {1, 2, 0}, {2, 2, 0}}),
            "non-convex polyhedron 16 24 10 8 32");
    }

    void piecesAddUpAndCavitiesAreTakenAway()
    {
        const Soup hollow = joined(box({0, 0, 0}, {5, 5, 5}), box({1, 1, 1}, {4, 4, 4}));
        verifyHoweverWritten(hollow, "non-convex polyhedron 16 24 12 98 204");
        verifyHoweverWritten(joined(hollow, box({2, 2, 2}, {3, 3, 3})), "non-convex polyhedron 24 36 18 99 210");
        verifyHoweverWritten(blocks({{0, 0, 0}, {2, 0, 0}}), "non-convex polyhedron 16 24 12 2 12");
        verifyHoweverWritten(blocks({{0, 0, 0}, {1, 1, 1}}), "non-convex polyhedron 15 24 12 2 12");
        QCOMPARE(surveyOf(hollow).reason, "It is hollow.");
    }

    void aDentOfAnyDepthCounts()
    {
        for (const double depth : {0.02, 0.1, 4.0, 5.0, 7.5, 9.9}) {
            const MeshSurvey mesh = surveyOf(dentedCube(depth));
            QCOMPARE(mesh.kind, MeshKind::NonConvex);
            COMPARE_NEAR(*mesh.volume, 1000 - 100 * depth / 3, 1e-9);
        }
        verifyHoweverWritten(dentedCube(0), "cube 8 12 6 1000 600");
        QCOMPARE(surveyOf(dentedCube(-2)).kind, MeshKind::Convex);
        QCOMPARE(surveyOf(dentedCube(0.005)).nearMiss.value().kind, SolidKind::Cube);
    }

    void aConvexMeshKeepsItsKind()
    {
        for (const BuiltIn& builtIn : builtIns()) {
            const Polyhedron solid = builtIn.make();
            const MeshSurvey mesh = surveyOf(soupOf(solid));
            QCOMPARE(classify(mesh.convex.value().solid).kind, classify(solid).kind);
            QCOMPARE(mesh.edges, solid.edges().size());
            verifyHoweverWritten(soupOf(solid), factsOf(soupOf(solid)));
        }
        verifyHoweverWritten(blocks({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}), "cuboid 8 12 6 3 14");
    }

    void detailFinerThanTheToleranceStays()
    {
        QCOMPARE(factsOf(box({0, 0, 0}, {2500, 1250, 0.2})), "cuboid 8 12 6 6.25e+05 6.252e+06");
        QCOMPARE(surveyOf(soupOf(findBuiltIn("prism")->make({{"sides", 1000}}))).faces, 1002U);
    }

    void cornersOnAnothersSideCloseTheSeam()
    {
        Soup soup = box({0, 0, 0}, {2, 2, 2});
        const Polygon side = soup.back();
        const Point3 one = side[0] + (side[1] - side[0]) / 3;
        const Point3 other = side[3] + (side[2] - side[3]) / 3;
        soup.back() = {side[0], one, other, side[3]};
        soup.push_back({one, side[1], side[2], other});
        verifyHoweverWritten(soup, "cube 8 12 6 8 24");
        // Some programs fill such a seam with a triangle that has no area.
        verifyHoweverWritten(joined(soup, {{side[0], side[1], one}, {side[3], side[2], other}}), "cube 8 12 6 8 24");
    }

    void cornersThatWereRoundedApartAreOne()
    {
        Soup soup = blocks({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
        std::mt19937 random(3);
        std::uniform_real_distribution<double> slip(-1e-5, 1e-5);
        for (Polygon& polygon : soup)
            for (Point3& point : polygon)
                point = point + Vector3{slip(random), slip(random), slip(random)};
        QCOMPARE(factsOf(soup), "non-convex polyhedron 12 18 8 3 14");
    }

    void aRepeatedFaceCountsOnce()
    {
        const Soup cube = box({0, 0, 0}, {1, 1, 1});
        QCOMPARE(factsOf(joined(cube, cube)), "cube 8 12 6 1 6");
    }

    void whatEnclosesNothingHasNoVolume()
    {
        Soup lidless = box({0, 0, 0}, {1, 1, 1});
        lidless.pop_back();
        verifyHoweverWritten(lidless, "open mesh 8 12 5 none 5");
        verifyHoweverWritten({lidless.front()}, "open mesh 4 4 1 none 1");
        verifyHoweverWritten(blocks({{0, 0, 0}, {1, 1, 0}}), "non-manifold mesh 14 23 12 none 12");
        VERIFY_CONTAINS(errorFrom([] { return surveyOf({{{0, 0, 0}, {1, 1, 1}, {2, 2, 2}}}); }), "no face");
    }

    void facesThatCrossGiveNoVolume()
    {
        const Soup cube = box({0, 0, 0}, {2, 2, 2});
        for (const Soup& soup :
             {joined(cube, box({1, 1, 1}, {3, 3, 3})), joined(cube, box({1, 0, 0}, {3, 2, 2})), dentedCube(12)}) {
            QCOMPARE(surveyOf(soup).kind, MeshKind::SelfIntersecting);
            QVERIFY(!surveyOf(soup).volume);
        }
    }

    void aRingOfManyFacesHasItsOwnVolume()
    {
        constexpr int steps = 40;
        const auto at = [](int round, int across) {
            const double a = 2 * std::numbers::pi * (round % steps) / steps;
            const double b = 2 * std::numbers::pi * (across % steps) / steps;
            return Point3{(3 + std::cos(b)) * std::cos(a), (3 + std::cos(b)) * std::sin(a), std::sin(b)};
        };
        Soup ring;
        for (int i = 0; i < steps; ++i)
            for (int j = 0; j < steps; ++j)
                ring.push_back({at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)});
        std::mt19937 random(5);
        const MeshSurvey mesh = surveyOf(scrambled(ring, random));
        QCOMPARE(mesh.faces, ring.size());
        COMPARE_NEAR(mesh.volume.value(), 3 * std::pow(steps * std::sin(2 * std::numbers::pi / steps), 2) / 2, 1e-4);
    }

    void aPolygonMayBeHollowOrBent()
    {
        const Polygon base{{0, 0, 0}, {2, 0, 0}, {2, 1, 0}, {1, 1, 0}, {1, 2, 0}, {0, 2, 0}};
        Soup cone{base};
        for (std::size_t i = 0; i < base.size(); ++i)
            cone.push_back({base[i], base[(i + 1) % base.size()], {0.5, 0.5, 2}});
        QVERIFY(factsOf(cone).startsWith("non-convex polyhedron 7 12 7 2 "));

        Soup pulled = box({0, 0, 0}, {1, 1, 1});
        for (Polygon& polygon : pulled)
            std::ranges::replace(polygon, Point3{1, 1, 1}, Point3{1, 1, 2});
        QCOMPARE(surveyOf(pulled).faces, 7U);
        VERIFY_CONTAINS(surveyOf(pulled).notes.lines().at(0), "not flat");
    }

    void aVertexOnNoFaceIsNoCorner()
    {
        const Polyhedron cube;
        std::vector<Point3> points = cube.vertices();
        points.push_back({50, 0, 0});
        const MeshSurvey mesh = surveyMesh(points, cube.loops());
        QCOMPARE(mesh.convex.value().solid.volume(), 1000.0);
        VERIFY_CONTAINS(mesh.notes.lines().at(0), "on no face");
    }
};

NEARSIDE_TEST(MeshSurveyTest)

#include "mesh_survey_test.moc"
