#include "core/formats/graph_export.h"

#include "core/base/progress.h"
#include "core/formats/dot/dot.h"
#include "core/formats/excerpt.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/formats/withholding.h"
#include "core/graph/origin.h"
#include "core/graph/page_graph.h"

namespace nearside {
namespace {

void noteWhatGraphLacks(const Graph& graph, const Page& page, Notes& notes)
{
    std::unordered_set<std::string_view> kept;
    for (const GraphNode& node : graph.nodes)
        kept.insert(node.element.id);
    for (const GraphEdge& edge : graph.edges)
        kept.insert(edge.element.id);
    for (const Element& element : page.elements.all())
        if (!kept.contains(element.id) && element.extras->textRole != TextRole::Title)
            notes.add("Elements that are no part of a graph, left out", nameOf(element.kind()));
}

} // namespace

std::vector<Graph> graphsToExport(const Document& document, const ExportOptions& options, ExportReport& report)
{
    Document excerpt = excerptOf(document, options, report.leftOut);
    if (!options.whole)
        excerpt = withoutUnseen(std::move(excerpt), {}, report.leftOut);
    std::unordered_set<std::string_view> ids;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            if (element.frame())
                ids.insert(element.id);
    std::vector<Graph> graphs;
    for (Page& page : excerpt.pages) {
        for (Layer& layer : page.header.layers) // Any that is still hidden was asked for.
            layer.visible = true;
        Graph graph = graphOf(page);
        noteWhatGraphLacks(graph, page, report.notes);
        restoreNames(graph, [&](const Id& name) { return ids.contains(name); });
        if (!graph.nodes.empty())
            graphs.push_back(std::move(graph));
        stopIfCancelled();
    }
    graphs.resize(std::max<std::size_t>(graphs.size(), 1));
    return graphs;
}

std::string exportAsDot(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const std::vector<Graph> graphs = graphsToExport(document, options, report);
    const auto isSequence = [](const Graph& graph) { return graph.kind == GraphKind::Sequence; };
    const bool hasOnlySequences = std::ranges::all_of(graphs, isSequence);
    std::string text;
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const ProgressScope step = stepOf(index, graphs.size());
        if (isSequence(graphs[index]) && !hasOnlySequences)
            report.notes.add("Pages with a sequence, which DOT cannot hold, left out");
        else
            text.append(text.empty() ? "" : "\n").append(writeDot(graphs[index], report.notes));
        reportProgress(1);
    }
    return text;
}

std::string exportAsMermaid(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const std::vector<Graph> graphs = graphsToExport(document, options, report);
    for (std::size_t later = 1; later < graphs.size(); ++later)
        report.notes.add("Further pages, left out since a Mermaid file holds one");
    std::string text = writeMermaid(graphs.front(), report.notes);
    reportProgress(1);
    return text;
}

} // namespace nearside
