#include "core/solid/view.h"
#include "tests/solid/cases.h"

#include <random>
#include <set>

using namespace nearside;
using namespace nearside::testing;

class CubeTest : public QObject {
    Q_OBJECT

    static void verifyIsStandardCube(const Polyhedron& cube, double tolerance)
    {
        for (const Polyhedron::Edge& edge : cube.edges())
            COMPARE_NEAR(cube.vertices()[edge.from].distanceTo(cube.vertices()[edge.to]), 10, tolerance);
        for (int face = 0; face < 6; ++face) {
            COMPARE_NEAR(cube.face(face).normal().dot(cube.face(face).centre() - cube.centre()), 5, tolerance);
            COMPARE_NEAR(cube.face(face).normal().dot(cube.normal(face)), 1, tolerance);
        }
        COMPARE_NEAR(cube.volume(), 1000, 300 * tolerance);
    }

private slots:
    void viewsMatchTheCases()
    {
        const std::map<QString, std::string> colors{{"-x", "#ff0000"}, {"+x", "#00ff00"}, {"-z", "#0000ff"},
                                                    {"+z", "#ff00ff"}, {"+y", "#00ffff"}, {"-y", "#ffff00"}};
        const Polyhedron cube;
        std::vector<Point3> corners = cube.vertices();
        std::ranges::sort(corners);
        const auto cases = casesIn("cube.jsonl");
        QVERIFY(cases.size() > 60);
        for (const QJsonObject& row : cases) {
            const Turn turn{row["rotateX"].toDouble(), row["rotateY"].toDouble()};
            const View view(cube, turn);
            const Polyhedron turned = cube.rotated(Axis::X, turn.x).rotated(Axis::Y, turn.y);
            std::set<std::string> expected;
            for (const auto name : row["visible"].toArray())
                expected.insert(colors.at(name.toString()));
            for (int face = 0; face < 6; ++face) {
                QCOMPARE(view.shows(face), expected.contains(faceColor(cube, face).hex()));
                QCOMPARE(Camera{}.sees(turned.face(face)), view.shows(face));
            }
            for (int i = 0; i < 8; ++i) {
                const Point drawn{row["corners"][i][0].toDouble(), row["corners"][i][1].toDouble()};
                COMPARE_NEAR(view.project(corners[i]).distanceTo(drawn), 0, 1e-6);
            }
        }
    }

    void rotationsFollowTheFormulas()
    {
        const Point3 point{1, 2, 3};
        QCOMPARE(Rotation::about(Axis::X, 90)(point), (Point3{1, 3, -2}));
        QCOMPARE(Rotation::about(Axis::Y, 90)(point), (Point3{3, 2, -1}));
        QCOMPARE(Rotation::about(Axis::Z, 90)(point), (Point3{2, -1, 3}));
    }

    void aRotationGivesBackItsTurn()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> angle(-180, 180);
        for (int i = 0; i < 2000; ++i) {
            const double y = i % 4 == 0 ? 90 - angle(random) * (i % 8) * 1e-6 : angle(random);
            const Rotation rotation = Rotation::of({angle(random), y, angle(random)});
            const Vector3 probe{0.6, -0.5, 0.7};
            COMPARE_NEAR((Rotation::of(rotation.turn())(probe) - rotation(probe)).length(), 0, 5e-5);
        }
    }

    void aFaceNeedsAnArea()
    {
        VERIFY_CONTAINS(errorFrom([] { Face({{0, 0, 0}, {1, 0, 0}}); }), "three points");
        VERIFY_CONTAINS(errorFrom([] { Face({{0.1, 0.2, 0.3}, {0.2, 0.4, 0.6}, {0.7, 1.4, 2.1}}); }), "one line");
        const Face startsInLine({{0, 0, 7}, {1, 0, 7}, {2, 0, 7}, {1, 4, 7}});
        QCOMPARE(startsInLine.normal(), (Vector3{0, 0, 1}));
        QCOMPARE(startsInLine.centre(), (Point3{1, 1, 7}));
        QCOMPARE(startsInLine.rotated(Axis::X, 90, Pivot::Centre).centre(), (Point3{1, 1, 7}));
        QCOMPARE(startsInLine.rotated(Axis::X, 90).centre(), (Point3{1, 7, -1}));
    }

    void normalsPointOutwardFarFromTheOrigin()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<double> far(-1e9, 1e9);
        for (int trial = 0; trial < 100; ++trial) {
            const Vector3 offset{far(random), far(random), far(random)};
            const Polyhedron cube = Polyhedron().rotated(Axis::X, far(random)).rotated(Axis::Y, far(random));
            std::vector<Face> faces;
            for (const Loop& loop : cube.loops()) {
                std::vector<Point3> points = cube.pointsOf(loop);
                for (Point3& point : points)
                    point = point + offset;
                if (random() % 2 == 0)
                    std::ranges::reverse(points);
                faces.emplace_back(points);
            }
            const Polyhedron moved = Polyhedron::of(faces);
            verifyIsStandardCube(moved, 1e-5);
            COMPARE_NEAR(moved.rotated(Axis::Z, 33, Pivot::Centre).centre().distanceTo(Point3{} + offset), 0, 1e-5);
        }
    }

    void manySmallTurnsLeaveACube()
    {
        Polyhedron cube;
        for (int i = 0; i < 100'000; ++i)
            cube = cube.rotated(static_cast<Axis>(i % 3), 0.37, Pivot::Centre);
        verifyIsStandardCube(cube, 1e-9);
    }

    void theNearSideFollowsADrag()
    {
        for (const Projection projection : valuesOf<Projection>())
            for (const Vector drag : {Vector{0.05, 0}, Vector{0, 0.05}, Vector{-0.03, 0.04}}) {
                const Camera camera{projection};
                const Point3 nearest = camera.attitude().inverse()(Point3{0, 0, -5});
                const Vector moved = camera.project(camera.following(drag)(nearest)) - camera.project(nearest);
                QVERIFY(moved.unit().dot(drag.unit()) > 0.99);
            }
    }

    void eachProjectionCullsWhatItDrawsFromBehind()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> angle(-180, 180);
        const Polyhedron cube;
        for (const Projection projection : valuesOf<Projection>())
            for (int trial = 0; trial < 200; ++trial) {
                const View view(cube, {angle(random), angle(random), angle(random)}, {projection});
                for (int face = 0; face < 6; ++face) {
                    const auto drawn = view.project(cube.face(face).points());
                    QCOMPARE(view.shows(face), (drawn[1] - drawn[0]).cross(drawn[2] - drawn[1]) < 0);
                }
            }
    }

    void isometricDrawsAllEdgesAlike()
    {
        const Polyhedron cube;
        const View view(cube, {}, {Projection::Isometric});
        for (const Polyhedron::Edge& edge : cube.edges())
            COMPARE_NEAR(view.vertex(edge.from).distanceTo(view.vertex(edge.to)), 150 * std::sqrt(2.0 / 3), 1e-9);
        QVERIFY(view.shows(1));
        QCOMPARE(std::ranges::count_if(cube.edges(), [&](const auto& edge) { return view.hides(edge); }), 3);
    }
};

NEARSIDE_TEST(CubeTest)

#include "cube_test.moc"
