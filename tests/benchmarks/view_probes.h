#pragma once

#include "tests/benchmarks/drawings/drawings.h"
#include "tests/benchmarks/view.h"

/// Each returns seconds, or bytes. The view is at 100% on the middle of the drawing, unless it says otherwise.
namespace nearside::bench {

double firstFrame(MakeView make, const Workload& workload);
/// What the heap has grown by since the view was empty.
double memoryHeld(MakeView make, const Workload& workload);
/// The 99th percentile, anywhere on the drawing.
double slowPick(MakeView make, const Workload& workload);
/// Each time at a new zoom, so that no cache helps.
double wholeInView(MakeView make, const Workload& workload);
/// The mean, so that the frames which bring new tiles count.
double panFrame(MakeView make, const Workload& workload);
double moveThousand(MakeView make, const Workload& workload);
double selectEverything(MakeView make, const Workload& workload);

// These are for Nearside's canvas alone.
double moveOne(const Workload& workload);
double undoMove(const Workload& workload);
/// One step of the pointer, with its frame.
double dragStep(const Workload& workload);
/// The longest that the window is deaf while the whole drawing sharpens, in up to 40 frames.
double longestFrame(const Workload& workload);
/// Open, zoom, drag an element and undo, with one frame after each step, and wait for the routes.
double shortVisit(const Workload& workload);
/// The longest that the window stays still in that visit.
double longestWait(const Workload& workload);

} // namespace nearside::bench
