#include "core/base/error.h"
#include "core/geometry/line.h"
#include "tests/support/case_files.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

class LineTest : public QObject {
    Q_OBJECT

private slots:
    void nearMatchesExactArithmetic()
    {
        const auto rows = caseRowsOf("near.csv");
        QVERIFY(rows.size() > 400);
        for (const QStringList& row : rows) {
            const Line line{pointIn(row, 1), pointIn(row, 3)};
            QVERIFY2(line.near(pointIn(row, 5), row[7].toDouble()) == (row[9] == "1"), qPrintable(row.join(',')));
            COMPARE_NEAR(line.nearest(pointIn(row, 5)).distance, row[8].toDouble(), 1e-9);
        }
    }

    void containsMatchesExactArithmetic()
    {
        const auto rows = caseRowsOf("contains.csv");
        QVERIFY(rows.size() > 200);
        for (const QStringList& row : rows) {
            const Line line{pointIn(row, 0), pointIn(row, 2)};
            QVERIFY2(line.contains(pointIn(row, 4)) == (row[6] == "1"), qPrintable(row.join(',')));
        }
    }

    void directionNeverMatters()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> coordinate(-1000, 1000);
        const auto point = [&] { return Point{coordinate(random), coordinate(random)}; };
        for (int i = 0; i < 20'000; ++i) {
            const Line line{point(), point()};
            const Point probe = point();
            const double distance = line.nearest(probe).distance;
            QVERIFY(line.reversed().near(probe, distance));
            QVERIFY(!line.reversed().near(probe, std::nextafter(distance, 0)));
            QVERIFY(line.contains(line.pointAt(std::abs(coordinate(random)) / 1000)));
        }
    }

    void reachIsRoundAtTheEnds()
    {
        const Line line{{0, 0}, {10, 0}};
        QVERIFY(line.near({13, 4}, 5));
        QVERIFY(!line.near({14, 4}, 5));
        const Line dot{{2, 2}, {2, 2}};
        QVERIFY(dot.near({5, 6}, 5));
        QCOMPARE(dot.nearest({5, 6}).t, 0);
    }

    void pointAtRunsBeyondTheEnds()
    {
        const Line line{{0.1, 0.2}, {0.7, -3}};
        QCOMPARE(line.points(), (std::array{line.pointAt(0), line.pointAt(1)}));
        QCOMPARE((Line{{0, 0}, {2, 4}}.pointAt(-1.5)), (Point{-3, -6}));
        QCOMPARE((Line{{8, 0}, {0, 0}}.nearest({2, 1}).t), 0.75);
        QVERIFY(line != line.reversed());
    }

    void crossesAndClips()
    {
        const Line line{{0, 0}, {8, 0}};
        QCOMPARE(line.crossing({{2, -1}, {2, 1}}), 0.25);
        QVERIFY(!line.crossing({{9, -1}, {9, 1}}));
        QVERIFY(!line.crossing(line));
        QCOMPARE(line.spanIn({2, 0, 4, 0}), (std::array{0.25, 0.5}));
        QVERIFY(!(Line{{0, 3}, {3, 0}}.spanIn({0, 0, 1, 1})));
    }

    void savesAndLoads()
    {
        QCOMPARE((Line{{0, 0}, {3, 4}}.save()), R"({"startPoint":{"x":0,"y":0},"endPoint":{"x":3,"y":4}})");
        const Line awkward{{0.1 + 0.2, -1e9}, {1e-300, 1.0 / 3}};
        QCOMPARE(Line::load(awkward.save()), awkward);
        QCOMPARE(Point::load(R"({"y":"12.5","z":[1],"x":1})"), (Point{1, 12.5}));
        QCOMPARE((Point{1, 2}.save()), R"({"x":1,"y":2})");
        QVERIFY((Point{0, 0}.near({3, 4}, 5)));
        QCOMPARE(errorFrom([] { return Line::load(R"({"startPoint":{"x":0,"y":0}})"); }),
                 "line 1, column 1: \"endPoint\" is missing");
    }

    void loadingSkipsOtherKeysAndNamesWhatIsMissing()
    {
        QCOMPARE(Line::load(R"({"endPoint":[3,4],"id":{},"startPoint":{"y":2,"element":"a","x":1}})"),
                 (Line{{1, 2}, {3, 4}}));
        const auto faultIn = [](const char* json) { return errorFrom([&] { return Line::load(json); }); };
        QCOMPARE(faultIn("{}"), "line 1, column 1: \"startPoint\" is missing");
        QCOMPARE(faultIn(R"({"startPoint":{"x":1}})"), "line 1, column 15: \"y\" is missing");
        QCOMPARE(faultIn(R"({"startPoint":[1]})"), "line 1, column 15: a point needs two numbers, x and y");
    }
};
NEARSIDE_TEST(LineTest)

#include "line_test.moc"
