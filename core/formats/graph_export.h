#pragma once

#include "core/formats/export.h"
#include "core/graph/graph.h"

// What the formats that hold only a graph, as text, are given of a diagram.
namespace nearside {

/// The graph of each page that `options` ask for, with only what can be seen of it. Pages that have none are left out,
/// but there is always one graph. The report names the elements that are no part of any.
[[nodiscard]] std::vector<Graph> graphsToExport(const Document& document, const ExportOptions& options,
                                                ExportReport& report);

/// The graphs, one after the other.
[[nodiscard]] std::string exportAsDot(const Document& document, const ExportOptions& options, ExportReport& report);

/// The first graph, since a Mermaid file holds only one.
[[nodiscard]] std::string exportAsMermaid(const Document& document, const ExportOptions& options, ExportReport& report);

} // namespace nearside
