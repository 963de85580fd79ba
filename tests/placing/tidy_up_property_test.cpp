#include "core/placing/nesting.h"
#include "core/placing/tidy_up.h"
#include "tests/edit/edited.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// `NEARSIDE_TIDY_SEEDS=5000` tries more drawings.
class TidyUpPropertyTest : public QObject {
    Q_OBJECT

    enum Sort : std::uint8_t { Rough, Scattered, Nested, Hindered };

    class Sketcher {
    public:
        Sketcher(unsigned seed, Sort sort) : random_(seed), sort_(sort) { fill({}, sort >= Nested ? 2 : 0); }

        std::vector<Element> elements;

    private:
        double below(unsigned limit) { return static_cast<double>(random_() % limit); }

        /// A rough grid of boxes and containers, from that corner on.
        Rect fill(Point corner, int depth)
        {
            Rect all = Rect::around(corner, 0);
            Id last;
            for (auto rows = 1 + std::lround(below(depth > 0 ? 3 : 4)); rows > 0; --rows) {
                Point at{corner.x, all.bottom + below(70)};
                for (auto columns = 1 + std::lround(below(4)); columns > 0; --columns) {
                    const Point place =
                        sort_ == Scattered ? Point{below(700), below(500)} : at + Vector{below(30), below(24)};
                    const Rect box = depth > 0 && below(5) == 0 ? addContainer(place, depth) : addBox(place, last);
                    at.x = box.right + below(110) - 40;
                    all = all.united(box);
                }
            }
            return all;
        }

        Rect addContainer(Point corner, int depth)
        {
            const std::size_t index = elements.size();
            elements.emplace_back();
            const Rect box = fill(corner + Vector{20, 45}, depth - 1).grown(5 + below(30)).united(corner);
            elements[index] = makeShape("e" + std::to_string(index), "container", Frame::of(box));
            return box;
        }

        Rect addBox(Point corner, Id& last)
        {
            const Id id = "e" + std::to_string(elements.size());
            const Frame frame{corner.x, corner.y, below(3) == 0 ? 60 + below(400) / 3 : 120, 40 + 20 * below(2)};
            elements.push_back(makeBox(id, frame));
            if (sort_ == Hindered && below(10) == 0)
                elements.back().extras.edit().locked = true;
            if (!last.empty() && below(2) == 0)
                elements.push_back(labelled(makeConnector(last + id, last, id), below(4) == 0 ? "a label" : ""));
            last = id;
            return frame.box();
        }

        std::mt19937 random_;
        Sort sort_;
    };

    static std::string faultOfPair(const Rect& a, const Rect& b, const Rect& newA, const Rect& newB)
    {
        constexpr double slack = 0.05;
        if (a.right <= b.left && newA.right > newB.left + slack)
            return "is no longer left of";
        return a.bottom <= b.top && newA.bottom > newB.top + slack ? "is no longer above" : "";
    }

    static std::string faultOf(unsigned seed, Sort sort)
    {
        const std::vector<Element> elements = Sketcher(seed, sort).elements;
        const Edited before(elements);
        Edited after(elements);
        Selection boxes = before.all();
        std::erase_if(boxes, [&](Slot slot) { return !before[slot].frame(); });
        Selection chosen;
        if (sort == Hindered && seed % 2 == 0)
            std::ranges::copy_if(boxes, std::back_inserter(chosen), [&](Slot slot) { return (slot + seed) % 5 < 3; });
        after.apply(tidyUp(after, chosen));

        const auto holders = containersOf(before.page(), boxes);
        if (holders != containersOf(after.page(), boxes))
            return "a container has other members";
        if (!tidyUp(after, chosen).empty())
            return "a second time changes more";
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const Slot a = boxes[i];
            if (before[a].extras->locked && before[a] != after[a])
                return before[a].id + " is locked";
            for (std::size_t j = 0; j < boxes.size(); ++j) {
                const Slot b = boxes[j];
                const auto overlapIn = [&](const Scene& scene) {
                    return scene.box(a).grown(-0.1).intersects(scene.box(b));
                };
                if (i != j && holders[i] == holders[j] && overlapIn(after) && (sort != Hindered || !overlapIn(before)))
                    return before[a].id + " overlaps " + before[b].id;
                // Containers that overlap take their members past other things as they part.
                const std::string fault = faultOfPair(before.box(a), before.box(b), after.box(a), after.box(b));
                if (!fault.empty() && chosen.empty() && holders[i] == holders[j])
                    return before[a].id + ' ' + fault + ' ' + before[b].id;
            }
        }
        return {};
    }

private slots:
    void theArrangementStaysAndTheOverlapsGo_data()
    {
        QTest::addColumn<int>("sort");
        QTest::newRow("a rough grid") << int{Rough};
        QTest::newRow("scattered") << int{Scattered};
        QTest::newRow("in containers") << int{Nested};
        QTest::newRow("partly locked or selected") << int{Hindered};
    }

    void theArrangementStaysAndTheOverlapsGo()
    {
        QFETCH(const int, sort);
        QStringList faults;
        const unsigned seeds = qEnvironmentVariable("NEARSIDE_TIDY_SEEDS", "60").toUInt();
        for (unsigned seed = 1; seed <= seeds; ++seed)
            if (const std::string fault = faultOf(seed, static_cast<Sort>(sort)); !fault.empty())
                faults << QString("%1: %2").arg(seed).arg(QString::fromStdString(fault));
        QVERIFY2(faults.empty(), qPrintable(QString::number(faults.size()) + " faults. " + faults.join("; ")));
    }
};

NEARSIDE_TEST(TidyUpPropertyTest)
#include "tidy_up_property_test.moc"
