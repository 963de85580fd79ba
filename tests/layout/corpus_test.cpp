#include "core/figure/outline.h"
#include "core/formats/import.h"
#include "tests/benchmarks/layouts/corpus_facts.h"
#include "tests/benchmarks/layouts/quality.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QFileInfo>

namespace nearside {

class TextCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString folder = testing::corpusPath("text");
        if (!QFileInfo::exists(folder))
            QSKIP("There is no corpus");
        for (const bench::TextFacts& facts : bench::textFactsIn(folder.toStdString()))
            if (facts.kind != "sequence")
                drawn_.emplace_back(facts, loadDiagram(facts.path).document.pages.front());
    }

    void everyFileHasItsPartsAndNoneIsInTheWay()
    {
        for (const auto& [facts, scene] : drawn_) {
            std::array<std::size_t, 3> counts{};
            for (const Element& element : scene.page().elements.all())
                if (!element.extras->isAnnotation())
                    ++counts[element.kind() == Kind::Line ? 1 : isContainer(element) ? 2 : 0];
            QVERIFY2((counts == std::array{facts.nodes, facts.edges, facts.groups}), facts.path.c_str());
            for (const std::string& fault : bench::layoutFaultsIn(scene))
                QFAIL((facts.path + ": " + fault).c_str());
        }
    }

    void crossingsAndAreaAreNoWorseThanTheirs()
    {
        for (const std::string_view kind : {"flowchart", "dot"}) {
            std::size_t ours = 0;
            std::size_t theirs = 0;
            std::vector<double> areas;
            for (const auto& [facts, scene] : drawn_) {
                if (facts.kind != kind)
                    continue;
                const std::size_t crossings = bench::crossingsIn(scene);
                QVERIFY2(4 * crossings <= 5 * *facts.crossings + 8, facts.path.c_str());
                ours += crossings;
                theirs += *facts.crossings;
                areas.push_back(bench::areaRatioOf(scene) / facts.area);
            }
            QVERIFY(ours <= theirs);
            std::ranges::sort(areas);
            QVERIFY(areas.at(areas.size() / 2) <= 1.1);
        }
    }

private:
    std::vector<std::pair<bench::TextFacts, Scene>> drawn_;
};

NEARSIDE_TEST(TextCorpusTest)

} // namespace nearside

#include "corpus_test.moc"
