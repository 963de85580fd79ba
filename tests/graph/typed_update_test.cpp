#include "core/files/native.h"
#include "tests/graph/typist.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

constexpr Color handPicked = Color::rgb(0xff8800);

/// A flowchart with groups that nest, which changes a little at each step.
class WanderingChart {
public:
    explicit WanderingChart(unsigned seed) : random_(seed) {}

    std::string next()
    {
        for (int count = 1 + below(below(8) == 0 ? 12 : 2); count > 0; --count) {
            const int node = below(30);
            switch (below(6)) {
            case 0: nodes_.erase(node); break;
            case 1: nodes_[node].letters = 1 + below(30); break;
            case 2: nodes_[node].group = below(5); break;
            default: edges_.emplace_back(node, below(30)), nodes_[node], nodes_[edges_.back().second];
            }
        }
        std::erase_if(edges_, [&](auto edge) { return !nodes_.contains(edge.first) || !nodes_.contains(edge.second); });
        std::string text = "flowchart TD\n" + membersOf(0) + group(1, group(2, group(3, ""))) + group(4, "");
        for (const auto& [from, to] : edges_)
            text += 'n' + std::to_string(from) + " --> n" + std::to_string(to) + '\n';
        return text;
    }

private:
    struct Node {
        int letters = 1;
        int group = 0;
    };

    int below(int limit) { return static_cast<int>(random_() % limit); }

    [[nodiscard]] std::string membersOf(int number) const
    {
        std::string text;
        for (const auto& [name, node] : nodes_)
            if (node.group == number)
                text += 'n' + std::to_string(name) + '[' + std::string(node.letters, 'm') + "]\n";
        return text;
    }

    [[nodiscard]] std::string group(int number, const std::string& inner) const
    {
        const std::string members = membersOf(number);
        return members.empty() ? inner : "subgraph g" + std::to_string(number) + '\n' + members + inner + "end\n";
    }

    std::mt19937 random_;
    std::map<int, Node> nodes_;
    std::vector<std::pair<int, int>> edges_;
};

} // namespace

class TypedUpdateTest : public QObject {
    Q_OBJECT

private slots:
    void aNewNodeFollowsItsNeighbourAndMovesNothing()
    {
        Typist typist("flowchart LR\nA --> B");
        drag(typist.typed.page, "B", {300, 200});
        const Page before = typist.typed.page;
        typist.says("flowchart LR\nA --> B\nB --> C\nB --> D");
        QCOMPARE(typist.flaw(), "");
        for (const Element& element : before.elements.all())
            QVERIFY(typist[element.id] == element);
        QCOMPARE(typist.box("C").centre().y, typist.box("B").centre().y);
        QCOMPARE(typist.box("C").left, typist.box("D").left);
        QVERIFY(typist.box("C").left > typist.box("B").right && typist.box("C").left < typist.box("B").right + 100);
    }

    void onlyWhatTheTextChangesIsTouched()
    {
        Typist typist("flowchart TD\nA[One] --> B");
        typist["A"].style.edit().fill = handPicked;
        typist["A"].edit<ShapeBody>().shape = "cloud";
        typist.typed.page.elements.put(makePolygon("sketch", {{500, 0}, {600, 0}, {500, 90}}));
        const Point centre = typist.box("A").centre();
        typist.says("flowchart TD\nA[A much longer label] --> B\nstyle A stroke:#f00");
        QCOMPARE(typist["A"].text(), "A much longer label");
        QCOMPARE(typist["A"].style->fill, handPicked);
        QCOMPARE(typist["A"].style->stroke, Color::rgb(0xff0000));
        QCOMPARE(typist["A"].as<ShapeBody>()->shape, "cloud");
        QCOMPARE(typist.box("A").centre(), centre);
        QVERIFY(typist.box("A").width() > 120);
        QVERIFY(typist.typed.page.elements.find("sketch"));
    }

    void aRenamedNodeIsTheSameElement_data()
    {
        QTest::addColumn<QStringList>("versions");
        QTest::newRow("at once") << QStringList{"A --> X\nX --> C"};
        QTest::newRow("mention by mention") << QStringList{"A --> X\nB --> C", "A --> X\nX --> C"};
    }

    void aRenamedNodeIsTheSameElement()
    {
        QFETCH(QStringList, versions);
        Typist typist("flowchart TD\nA --> B\nB --> C");
        drag(typist.typed.page, "B", {400, 0});
        typist["B"].style.edit().fill = handPicked;
        typist["A-B"].style.edit().stroke = handPicked;
        const Rect box = typist.box("B");
        for (const QString& version : versions)
            typist.says("flowchart TD\n" + version.toStdString());
        QCOMPARE(typist.flaw(), "");
        QCOMPARE(typist.box("X"), box);
        QCOMPARE(typist["X"].style->fill, handPicked);
        QCOMPARE(typist["A-B"].style->stroke, handPicked);
        QCOMPARE(typist["A-B"].as<LineBody>()->glue(End::Finish)->element, "X");
    }

    void whatIsCutComesBackAsItWas()
    {
        const std::string text = "flowchart TD\nsubgraph G\nA --> B\nend\nB -->|go| C";
        Typist typist(text);
        drag(typist.typed.page, "C", {300, 17});
        typist["B-C"].style.edit().stroke = handPicked;
        typist.typed.page.elements.put(glued(makeLine("pointer", {{900, 0}, {}}), End::Finish, {"C"}));
        const Page before = typist.typed.page;
        typist.says("flowchart TD");
        QCOMPARE(typist.typed.page.elements.size(), 1U);
        QVERIFY(!typist["pointer"].as<LineBody>()->glue(End::Finish));
        typist.says(text);
        const std::string saved = writeNative({{typist.typed.page}});
        QVERIFY2(saved == writeNative({{before}}), saved.c_str());
    }

    void aNewGroupWrapsItsMembersWhereTheyStand()
    {
        Typist typist("flowchart TD\nA --> B --> C --> D");
        const Rect b = typist.box("B");
        const Rect c = typist.box("C");
        typist.says("flowchart TD\nA --> B --> C --> D\nsubgraph G\nB\nC\nend");
        QCOMPARE(typist.flaw(), "");
        QCOMPARE(typist.box("B"), b);
        QCOMPARE(typist.box("C"), c);
    }

    void whatIsLockedStays()
    {
        Typist typist("flowchart TD\nA[One] --> B");
        typist["A"].extras.edit().locked = true;
        const Element locked = typist["A"];
        for (const char* text : {"flowchart TD\nA[Two] --> B", "flowchart TD\nB", "flowchart TD\nA --> B"}) {
            typist.says(text);
            QVERIFY(typist["A"] == locked);
        }
        QCOMPARE(typist.flaw(), "");
    }

    void anotherDirectionLaysOutAgain()
    {
        Typist typist("flowchart TD\nA --> B");
        typist.says("flowchart LR\nA --> B");
        QVERIFY(typist.box("B").left > typist.box("A").right);
    }

    void aClassKeepsTheIdsOfItsRows()
    {
        Typist typist("classDiagram\nclass A {\n+one\n+two\n}");
        const Id two = typist["A"].as<TableBody>()->rows.back()->id;
        typist.says("classDiagram\nclass A {\n+zero\n+one\n+two\n}");
        QCOMPARE(typist["A"].as<TableBody>()->rows.size(), 4U);
        QCOMPARE(typist["A"].as<TableBody>()->rows.back()->id, two);
    }

    void noEditLeavesAnOverlapOrAStray()
    {
        for (unsigned seed = 0; seed < 25; ++seed) {
            WanderingChart chart(seed);
            Typist typist("flowchart TD");
            for (int step = 0; step < 40; ++step) {
                const std::string text = chart.next();
                typist.says(text);
                const std::string flaw = typist.flaw();
                QVERIFY2(flaw.empty(),
                         qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(flaw.c_str())));
            }
        }
    }
};

NEARSIDE_TEST(TypedUpdateTest)
#include "typed_update_test.moc"
