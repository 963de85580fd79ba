#include "core/graph/origin.h"
#include "tests/mermaid/graphs.h"
#include "tests/mermaid/sequences.h"
#include "tests/support/formulas.h"

using namespace nearside;
using namespace nearside::testing;

class FormulasTest : public QObject {
    Q_OBJECT

    static std::string shown(const std::string& text)
    {
        return bracketed(Parsed("flowchart\na[\"" + text + "\"]")["a"].label(0));
    }

private slots:
    void areSafeFromOtherMarkup()
    {
        QCOMPARE(shown("$$\\nu <b> c$$ and $$y$$ for $5"), "⟦\\nu <b> c⟧ and ⟦y⟧ for $5");
        QCOMPARE(shown("`*a* $$b_1 *c* d_2$$`"), "a ⟦b_1 *c* d_2⟧");
        QCOMPARE(shown("#36;$x#36;$ $$a\nb$$"), "$$x$$ $$a\nb$$");
        QVERIFY(Parsed("flowchart\na[\"<b>$$x$$</b>\"]")["a"].label(0).runs.at(0).format.bold == true);
    }

    void doubledBackslashesMeanWhatTheirAuthorDid()
    {
        QCOMPARE(shown("$$\\\\frac{a}{b}$$"), "⟦\\frac{a}{b}⟧");
        QCOMPARE(shown("$$a \\\\\\\\ b \\\\ c$$"), "⟦a \\\\ b \\\\ c⟧");
        QCOMPARE(shown("$$1\\\\2$$"), "⟦1\\\\2⟧");
    }

    void areWrittenAsKatexWillGetThem()
    {
        const std::string statements = "    A->>B: $$a\\\\b\\thickspace c\\lt d$$\n";
        const Element sequence = sequenceSaid(statements);
        QCOMPARE(bracketed(sequence.as<SequenceBody>()->steps.at(0).label), "⟦a\\\\b\\;c<d⟧");
        Notes notes;
        VERIFY_CONTAINS(statementsOf(sequence, notes), statements);
        QVERIFY(notes.empty());
        VERIFY_CONTAINS(Parsed("flowchart\na[\"$$a \\\\ b$$\"]").written(), "a[\"$$a \\\\\\\\ b$$\"]");
    }

    void aMemberKeepsItsMarks()
    {
        const Parsed parsed("classDiagram\nA : area() $$f(r)$$$\nA : $$g(x)$$");
        QCOMPARE(bracketed(parsed["A"].label(1)), "⟦g(x)⟧");
        QCOMPARE(bracketed(parsed["A"].label(2)), "area(): ⟦f(r)⟧");
        QVERIFY(parsed["A"].label(2).runs.back().format.underline);
        QVERIFY(Parsed(parsed.written())["A"] == parsed["A"]);
    }

    void anUpdateTellsAFormulaFromItsSource()
    {
        QVERIFY(differencesOf(digestOf(Parsed("flowchart\na[x]")["a"]), digestOf(Parsed("flowchart\na[$$x$$]")["a"]))
                    .words);
    }

    void anyLabelComesBackInEachKind()
    {
        std::mt19937 random(2);
        for (const char* text :
             {"flowchart\na[x] -->|x| b@{ shape: doc }", "sequenceDiagram\nA->>B: x", "stateDiagram\na --> b: x",
              "classDiagram\na --> b: x\na : y", "erDiagram\na { int y }\na ||--|| b: x", "mindmap\na(x)\n  y"}) {
            for (int round = 0; round < 60; ++round) {
                Parsed before(text);
                const Label label = randomLabelWithFormulas(random);
                const auto forEachElement = [](Graph& graph, const auto& use) {
                    for (GraphNode& node : graph.nodes)
                        use(node.element);
                    for (GraphEdge& edge : graph.edges)
                        use(edge.element);
                };
                const auto labelsOf = [&](Graph graph) {
                    std::string all;
                    forEachElement(graph, [&](const Element& element) {
                        element.forEachLabel([&](const Label& one, std::size_t) { all += bracketed(one) + '\n'; });
                    });
                    return all;
                };
                forEachElement(before.graph, [&](Element& element) {
                    element.editLabels(
                        [&](Label& one, std::size_t) { one.runs = one.empty() ? one.runs : label.runs; });
                });
                QCOMPARE(labelsOf(Parsed(before.written()).graph), labelsOf(before.graph));
            }
        }
    }

    void areDisplaysBesideOtherText()
    {
        const std::string text = "so $$\\frac{a}{b}$$ or $$\\textstyle \\sum x$$";
        QCOMPARE(shown(text), "so ⟦\\displaystyle \\frac{a}{b}⟧ or ⟦\\sum x⟧");
        VERIFY_CONTAINS(Parsed("flowchart\na[\"" + text + "\"]").written(), text);
        QCOMPARE(shown("$$\\frac{a}{b}$$"), "⟦\\frac{a}{b}⟧");
    }

    void stayInAnnotationsAndGenerics()
    {
        const Parsed parsed("classDiagram\nclass A~$$y$$~ {\n<<$$x^2$$>>\n}");
        QCOMPARE(bracketed(parsed["A"].label(0)), "«⟦x^2⟧»\nA<⟦y⟧>");
        QCOMPARE(bracketed(Parsed(parsed.written())["A"].label(0)), "«⟦x^2⟧»\nA<⟦y⟧>");
    }
};
NEARSIDE_TEST(FormulasTest)

#include "formulas_test.moc"
