#pragma once

#include "tests/benchmarks/drawings/drawings.h"

#include <QStringList>

/// These run whole programs, from their start to their end.
namespace nearside::bench {

struct Cost {
    double seconds = 0;
    double bytes = 0;            ///< The most that was resident.
    double processorSeconds = 0; ///< Unlike `seconds`, it hardly depends on what else the machine is doing.
};

/// The path of a program that was built with this one.
QString besideUs(const QString& program);
/// Runs `command` in a new folder that holds that file.
Cost costOf(const QString& fileName, const std::string& bytes, const QStringList& command);

Cost ourCheck(const Workload& workload);
Cost ourJson(const Workload& workload);
Cost ourSvg(const Workload& workload);
Cost ourPng(const Workload& workload);
Cost ipePng(const Workload& workload);
Cost rsvgPng(const Workload& workload);
Cost inkscapePng(const Workload& workload);
Cost diaPng(const Workload& workload);

// These work on the file of `tenfoldFileOf`.
Cost tenfoldCheck(const Workload& workload);
Cost tenfoldSvg(const Workload& workload);
Cost tenfoldPng(const Workload& workload);
Cost tenfoldPdf(const Workload& workload);
/// One side has changed the first box, and the other the last.
Cost tenfoldMerge(const Workload& workload);

// For these the subject's drawing is "ball" or "sphere": points that fill one, or that are all corners.
Cost ourHull(const Workload& workload);
Cost qconvexHull(const Workload& workload);

// The seconds from the start of the process until its first window has been painted.
double ourStart(const Workload& workload);
double emptyWindowStart(const Workload& workload);

} // namespace nearside::bench
