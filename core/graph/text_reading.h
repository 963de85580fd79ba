#pragma once

#include "core/base/progress.h"
#include "core/graph/drawing.h"

namespace nearside {

/// Parses a file with `graphsIn`, and lays out a page for each graph.
[[nodiscard]] inline Reading readingOfText(std::string_view bytes,
                                           std::vector<Graph> (*graphsIn)(std::string_view, Notes&))
{
    constexpr double shareOfParsing = 0.1;
    Notes notes;
    const std::vector<Graph> graphs = [&] {
        const ProgressScope parsing(0, shareOfParsing);
        return graphsIn(bytes, notes);
    }();
    const ProgressScope layingOut(shareOfParsing, 1);
    return readingOf(graphs, std::move(notes));
}

} // namespace nearside
