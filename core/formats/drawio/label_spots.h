#pragma once

#include "core/document/element.h"
#include "core/formats/drawio/cell_drafts.h"

// In draw.io every label of an edge has a place. Here one may find its own, or sit beside an end.
namespace nearside::drawio {

/// Marks a label that finds its own place. `cell` has the geometry of where it is now.
void writeLabelSpot(CellDraft& cell, const Label& label, const Element& line);

/// A label that we marked finds its own place again, unless it was moved since. A multiplicity becomes a label of its
/// end, if that is about where it is. Any other is fixed. `track` is where the line runs.
[[nodiscard]] Label withSpot(Label placed, const Cell& owner, const Element& line, const Polyline& track);

/// Once the line has its route, leaves only those labels fixed that would otherwise move.
void dropNeedlessFixing(Element& line);

} // namespace nearside::drawio
