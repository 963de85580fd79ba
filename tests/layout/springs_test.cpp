#include "core/layout/springs.h"
#include "tests/support/test.h"

#include <random>

namespace nearside::layout {
namespace {

Amount costOf(const std::vector<Spring>& springs, const std::vector<Amount>& values)
{
    Amount cost = 0;
    for (const Spring& spring : springs) {
        const Amount stretch = values[spring.to] - values[spring.from] - spring.length;
        if (stretch < 0 && spring.costIfShorter == Spring::forbidden)
            return Spring::forbidden;
        cost += stretch < 0 ? -stretch * spring.costIfShorter : stretch * spring.costIfLonger;
    }
    return cost;
}

/// Tries every way to give four values from 0 to 9.
Amount leastCostByTrial(const std::vector<Spring>& springs)
{
    Amount least = Spring::forbidden;
    for (Amount digits = 0; digits < 10'000; ++digits)
        least = std::min(least, costOf(springs, {digits % 10, digits / 10 % 10, digits / 100 % 10, digits / 1000}));
    return least;
}

} // namespace

class SpringsTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLeastCost()
    {
        std::mt19937 random(1);
        const auto below = [&](unsigned limit) { return static_cast<Index>(random() % limit); };
        for (int trial = 0; trial < 40; ++trial) {
            std::vector<Spring> springs;
            for (int i = 0; i < 6; ++i) {
                const Index from = below(3);
                springs.push_back({from, from + 1 + below(3 - from), below(4),
                                   below(2) == 0 ? Spring::forbidden : below(5), below(5)});
            }
            std::vector<Amount> start(4);
            pushApart(springs, start, Way::Up);
            SpringSystem system(springs, start);
            QVERIFY(system.settle(100));
            const Amount least = leastCostByTrial(springs);
            QCOMPARE(costOf(springs, system.furthest(Way::Down, std::vector<Amount>(4, 0))), least);
            QCOMPARE(costOf(springs, system.furthest(Way::Up, std::vector<Amount>(4, 20))), least);
        }
    }

    void givesBothEndsOfAChoice()
    {
        const std::vector<Spring> springs{
            {0, 2, 10, Spring::forbidden, 1}, {0, 1, 1, Spring::forbidden, 1}, {1, 2, 1, Spring::forbidden, 1}};
        SpringSystem system(springs, {0, 1, 30});
        QVERIFY(system.settle(100));
        QCOMPARE(system.furthest(Way::Down, std::vector<Amount>(3, 0)), (std::vector<Amount>{0, 1, 10}));
        QCOMPARE(system.furthest(Way::Up, std::vector<Amount>(3, 10)), (std::vector<Amount>{0, 9, 10}));
    }
};

NEARSIDE_TEST(SpringsTest)

} // namespace nearside::layout

#include "springs_test.moc"
