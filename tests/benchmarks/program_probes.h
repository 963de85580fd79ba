#pragma once

#include "tests/benchmarks/drawings/drawings.h"

/// These run whole programs, from their start to their end.
namespace nearside::bench {

struct Cost {
    double seconds = 0;
    double bytes = 0;            ///< The most that was resident.
    double processorSeconds = 0; ///< Unlike `seconds`, it hardly depends on what else the machine is doing.
};

Cost ourCheck(const Subject& subject);
Cost ourJson(const Subject& subject);
Cost ourSvg(const Subject& subject);
Cost ourPng(const Subject& subject);
Cost ipePng(const Subject& subject);
Cost rsvgPng(const Subject& subject);
Cost inkscapePng(const Subject& subject);
Cost diaPng(const Subject& subject);

// These work on the file of `tenfoldFileOf`.
Cost tenfoldCheck(const Subject& subject);
Cost tenfoldSvg(const Subject& subject);
Cost tenfoldPng(const Subject& subject);
Cost tenfoldPdf(const Subject& subject);
/// One side has changed the first box, and the other the last.
Cost tenfoldMerge(const Subject& subject);

// For these the subject's drawing is "ball" or "sphere": points that fill one, or that are all corners.
Cost ourHull(const Subject& subject);
Cost qconvexHull(const Subject& subject);

// The seconds from the start of the process until its first window has been painted.
double ourStart(const Subject& subject);
double emptyWindowStart(const Subject& subject);

} // namespace nearside::bench
