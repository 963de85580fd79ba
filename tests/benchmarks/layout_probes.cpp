#include "tests/benchmarks/layout_probes.h"

#include "core/formats/import.h"
#include "tests/benchmarks/layouts/corpus_facts.h"
#include "tests/benchmarks/layouts/quality.h"
#include "tests/benchmarks/timing.h"

#include <QFileInfo>
#include <QProcess>

namespace nearside::bench {
namespace {

/// Beside the checkout, in whose `build/PRESET` this program lies.
QString textCorpusFolder()
{
    return besideUs("../../../shared/corpus/text");
}

double crossingsOfText(std::string_view text)
{
    return static_cast<double>(crossingsIn(Scene(readDiagram(text).document.pages.front())));
}

} // namespace

Cost ourDotToSvg(const Workload& workload)
{
    return costOf("in.dot", randomLayeredDot(workload.count), {besideUs("nearside"), "export", "in.dot", "out.svg"});
}

Cost graphvizDotToSvg(const Workload& workload)
{
    return costOf("in.dot", randomLayeredDot(workload.count), {"dot", "-Tsvg", "in.dot", "-o", "out.svg"});
}

double ourCrossings(const Workload& workload)
{
    return crossingsOfText(randomLayeredDot(workload.count));
}

double graphvizCrossings(const Workload& workload)
{
    QProcess dot;
    dot.start("dot", {"-Tdot"});
    dot.write(QByteArray::fromStdString(randomLayeredDot(workload.count)));
    dot.closeWriteChannel();
    require(dot.waitForFinished(-1) && dot.exitCode() == 0, "could not run dot");
    return crossingsOfText(dot.readAllStandardOutput().toStdString());
}

bool hasTextCorpus()
{
    return QFileInfo::exists(textCorpusFolder());
}

CorpusScore corpusScoreOf(std::string_view kind)
{
    CorpusScore score;
    std::vector<double> areas;
    for (const TextFacts& facts : textFactsIn(textCorpusFolder().toStdString())) {
        if (facts.kind != kind)
            continue;
        const Scene scene(loadDiagram(facts.path).document.pages.front());
        const auto ours = static_cast<double>(crossingsIn(scene));
        const auto theirs = static_cast<double>(facts.crossings.value());
        score.ourCrossings += ours;
        score.theirCrossings += theirs;
        score.worstShare = std::max(score.worstShare, ours / (1.25 * theirs + 2));
        areas.push_back(areaRatioOf(scene) / facts.area);
    }
    std::ranges::sort(areas);
    score.medianArea = (areas.at(areas.size() / 2) + areas.at((areas.size() - 1) / 2)) / 2;
    return score;
}

} // namespace nearside::bench
