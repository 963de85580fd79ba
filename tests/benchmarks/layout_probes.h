#pragma once

#include "tests/benchmarks/program_probes.h"

/// These lay out graphs. A workload's count is that of the nodes in `randomLayeredDot`.
namespace nearside::bench {

Cost ourDotToSvg(const Workload& workload);
Cost graphvizDotToSvg(const Workload& workload);
double ourCrossings(const Workload& workload);
/// Counted in the same way, on the places and the curves that `dot` writes.
double graphvizCrossings(const Workload& workload);

/// Our layouts of the corpus's files of one kind, "flowchart" or "dot", beside those of Mermaid or Graphviz.
struct CorpusScore {
    double ourCrossings = 0;
    double theirCrossings = 0;
    double worstShare = 0; ///< In any one file, our crossings over a quarter more than theirs, plus two.
    double medianArea = 0; ///< Ours over theirs.
};
[[nodiscard]] bool hasTextCorpus();
[[nodiscard]] CorpusScore corpusScoreOf(std::string_view kind);

} // namespace nearside::bench
