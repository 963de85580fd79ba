#include "core/routing/axis.h"
#include "tests/routing/layout.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class SpreadTest : public QObject {
    Q_OBJECT

    /// How many pairs of segments of different routes `meet`.
    static int countPairs(const std::vector<Polyline>& routes, bool (*meet)(const Line&, const Line&))
    {
        int count = 0;
        for (std::size_t a = 0; a < routes.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                for (std::size_t i = 1; i < routes[a].size(); ++i)
                    for (std::size_t j = 1; j < routes[b].size(); ++j)
                        count += meet({routes[a][i - 1], routes[a][i]}, {routes[b][j - 1], routes[b][j]}) ? 1 : 0;
        return count;
    }

    static bool overlap(const Line& a, const Line& b)
    {
        const Rect shared = a.bounds().grown(0.75).intersected(b.bounds().grown(0.75));
        return std::max(shared.width(), shared.height()) > 2;
    }

    static bool cross(const Line& a, const Line& b) { return a.crossing(b).has_value(); }

private slots:
    void noRoutesLieOnTopOfEachOther()
    {
        int before = 0;
        for (unsigned seed = 0; seed < 200; ++seed) {
            const Layout layout = Layout::random(seed, 40, 800);
            const std::vector<Polyline> raw = layout.rawRoutes();
            const std::vector<Polyline> spread = layout.spread(raw);
            before += countPairs(raw, overlap);
            QCOMPARE(countPairs(spread, overlap), 0);
            for (std::size_t i = 0; i < raw.size(); ++i)
                QVERIFY(std::ranges::equal(raw[i], spread[i], [](Point from, Point to) {
                    return Rect::around(from, spreadReach).contains(to);
                }));
        }
        QVERIFY(before > 1000);
    }

    void theOrderOfNeighboursDoesNotMatter()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Layout layout = Layout::random(seed, 10, 500);
            const std::vector<Polyline> raw = layout.rawRoutes();
            QCOMPARE(layout.spread(raw, true), layout.spread(raw));
        }
    }

    void aFanOpensWithoutCrossings()
    {
        Layout tree{{{400, 0, 520, 60}}};
        for (const int child : {2, 0, 5, 3, 6, 1, 4}) {
            tree.links.push_back({0, tree.boxes.size()});
            tree.boxes.push_back(Rect{-80, 200, 40, 260}.moved({160.0 * child, 0}));
        }
        const std::vector<Polyline> routes = tree.spread(tree.rawRoutes());
        QCOMPARE(countPairs(routes, overlap) + countPairs(routes, cross), 0);
    }

    void twoWaysBetweenTwoBoxesRunSideBySide()
    {
        const Layout pair{{{0, 0, 120, 60}, {0, 200, 120, 260}}, {{0, 1}, {1, 0}}};
        QCOMPARE(pair.spread(pair.rawRoutes()), (std::vector<Polyline>{{{67, 60}, {67, 200}}, {{53, 200}, {53, 60}}}));
    }

    void fixedEndsAndPinnedRoutesStayAndOthersMakeWay()
    {
        const Polyline first{{0, 0}, {50, 0}, {50, 100}, {100, 100}};
        const Polyline second{{0, 40}, {50, 40}, {50, 140}, {100, 140}};
        const RawRoute pinned{first, "a", {}, true};
        const RawRoute other{second, "b"};
        QCOMPARE(spreadRoute(pinned, std::array{other}), first);
        QCOMPARE(spreadRoute(other, std::array{pinned}), (Polyline{{0, 40}, {36, 40}, {36, 140}, {100, 140}}));
    }

    void shapesAreNotAskedAboutWhenNothingOverlaps()
    {
        const Polyline first{{0, 0}, {50, 0}, {50, 100}, {100, 100}};
        const Polyline second{{0, 40}, {40, 40}, {40, 140}, {100, 140}};
        bool asked = false;
        const auto obstacles = [&](const Rect&) {
            asked = true;
            return std::vector<Rect>{};
        };
        QCOMPARE(spreadRoute({first, "a"}, std::array{RawRoute{second, "b"}}, obstacles), first);
        QVERIFY(!asked);
    }
};

NEARSIDE_TEST(SpreadTest)

#include "spread_test.moc"
