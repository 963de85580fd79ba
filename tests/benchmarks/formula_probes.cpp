#include "tests/benchmarks/formula_probes.h"

#include "core/text/set_formula.h"
#include "core/text/typesetter.h"
#include "tests/benchmarks/program_probes.h"
#include "tests/benchmarks/timing.h"

namespace nearside::bench {
namespace {

constexpr std::string_view quadraticRoots = R"(x_{1,2} = \frac{-b \pm \sqrt{b^2 - 4ac}}{2a})";

} // namespace

double ourFormula(const Workload& /*workload*/)
{
    const Label label = Label().appendFormula(quadraticRoots);
    return typicalSecondsFor(
        [&](int) { require(!typeset(label, {}, {}).lines.at(0).spans.at(0).formula->hasMistake, "set no formula"); });
}

double pdflatexFormula(const Workload& /*workload*/)
{
    const std::string document =
        R"(\documentclass{article}\begin{document}\[)" + std::string(quadraticRoots) + R"(\]\end{document})";
    return costOf("in.tex", document, {"pdflatex", "-interaction=batchmode", "in.tex"}).seconds;
}

} // namespace nearside::bench
