#include "core/scene/dependency_order.h"
#include "tests/support/test.h"

#include <bitset>
#include <numeric>
#include <random>

using namespace nearside;

class DependencyOrderTest : public QObject {
    Q_OBJECT

    static constexpr Slot count = 12;
    using Inputs = std::array<std::vector<Slot>, count>;

    /// For each slot, itself and all that it depends on, however indirectly.
    static std::array<std::bitset<count>, count> closureOf(const Inputs& inputs)
    {
        std::array<std::bitset<count>, count> needs;
        for (Slot round = 0; round < count; ++round)
            for (Slot slot = 0; slot < count; ++slot) {
                needs[slot].set(slot);
                for (const Slot input : inputs[slot])
                    needs[slot] |= needs[input];
            }
        return needs;
    }

private slots:
    void withAnyNumberOfInputsEachComesAfterThemOrInTheirRing()
    {
        std::mt19937 random(5);
        std::vector<Slot> all(count);
        std::iota(all.begin(), all.end(), 0);
        for (int trial = 0; trial < 300; ++trial) {
            Inputs inputs;
            for (std::vector<Slot>& own : inputs)
                for (auto left = random() % 3 == 0 ? random() % 6 : 0; left > 0; --left)
                    own.push_back(static_cast<Slot>(random() % count));
            const auto needs = closureOf(inputs);

            std::array<int, count> turnOf{};
            int turn = 0;
            std::size_t visits = 0;
            const auto note = [&](std::span<Slot> ring) {
                ++turn;
                visits += ring.size();
                for (const Slot slot : ring)
                    turnOf[slot] = turn;
            };
            visitInDependencyOrder(all, [&](Slot slot) { return inputs[slot]; }, note);

            QCOMPARE(visits, count);
            for (const Slot slot : all)
                for (const Slot other : all) {
                    QCOMPARE(turnOf[slot] == turnOf[other], needs[slot][other] && needs[other][slot]);
                    QVERIFY(!needs[slot][other] || turnOf[other] <= turnOf[slot]);
                }
        }
    }
};
NEARSIDE_TEST(DependencyOrderTest)

#include "dependency_order_test.moc"
