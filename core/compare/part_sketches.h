#pragma once

#include "core/compare/part_pairs.h"

namespace nearside {

/// One version of a list of parts.
using Sketches = std::vector<PartSketch>;

[[nodiscard]] Sketches sketchesOfColumns(const TableBody& table);
/// These name columns and participants by their ids, which must agree in all versions first.
[[nodiscard]] Sketches sketchesOfRows(const TableBody& table);
[[nodiscard]] Sketches sketchesOfSteps(const SequenceBody& sequence);
[[nodiscard]] Sketches sketchesOfParticipants(const SequenceBody& sequence);
[[nodiscard]] Sketches sketchesOfBoxes(const SequenceBody& sequence);

} // namespace nearside
