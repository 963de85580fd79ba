#pragma once

#include "tests/benchmarks/drawings/drawings.h"
#include "tests/benchmarks/view.h"

/// Each returns seconds, or bytes. The view is at 100% on the middle of the drawing, unless it says otherwise.
namespace nearside::bench {

double firstFrame(MakeView make, const Subject& subject);
/// What the heap has grown by since the view was empty.
double memoryHeld(MakeView make, const Subject& subject);
/// The 99th percentile, anywhere on the drawing.
double slowPick(MakeView make, const Subject& subject);
/// Each time at a new zoom, so that no cache helps.
double wholeInView(MakeView make, const Subject& subject);
/// The mean, so that the frames which bring new tiles count.
double panFrame(MakeView make, const Subject& subject);
double moveThousand(MakeView make, const Subject& subject);
double selectEverything(MakeView make, const Subject& subject);

// These are for Nearside's canvas alone.
double moveOne(const Subject& subject);
double undoMove(const Subject& subject);
double snapInView(const Subject& subject);
/// One step of the pointer, with its frame.
double dragStep(const Subject& subject);
/// The longest that the window is deaf while the whole drawing sharpens, in up to 40 frames.
double longestFrame(const Subject& subject);
/// Open, zoom, drag an element and undo, with one frame after each step, and wait for the routes.
double shortVisit(const Subject& subject);
/// The longest that the window stays still in that visit.
double longestWait(const Subject& subject);

} // namespace nearside::bench
