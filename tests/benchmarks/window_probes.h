#pragma once

#include "tests/benchmarks/program_probes.h"

/// These use the editor's whole window, in this process, on the file of `tenfoldFileOf`.
namespace nearside::bench {

/// Opens the file, drags its first element, hides a layer, and replaces the last page, with every frame.
Cost windowVisit(const Workload& workload);
/// Opens the file with the unsaved work that an earlier window left.
Cost windowRecovery(const Workload& workload);

/// The seconds from a key in the Text pane to the sharp drawing, with so many nodes in view. Nine keys in ten take no
/// longer. It has a flowchart of its own.
double textKeystroke(const Workload& workload);

} // namespace nearside::bench
