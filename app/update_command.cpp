#include "app/command.h"
#include "app/printable.h"
#include "core/base/error.h"
#include "core/base/terminal_meter.h"
#include "core/disk/disk.h"
#include "core/edit/true_points.h"
#include "core/files/native.h"
#include "core/formats/carriers.h"
#include "core/formats/dot/dot.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/graph/drawing.h"
#include "core/graph/source_update.h"
#include "core/graph/update.h"

#include <iostream>

namespace nearside {
namespace {

struct UpdateArguments {
    std::string diagram;
    std::string source;
};

struct Source {
    std::vector<Graph> graphs;
    SourceLanguage language;
};

Graph retoldInMermaid(const Graph& graph)
{
    Notes ignored;
    return parseMermaid(writeMermaid(graph, ignored), ignored);
}

Graph retoldInDot(const Graph& graph)
{
    Notes ignored;
    return graph.kind == GraphKind::Sequence ? Graph{} : graphsInDot(writeDot(graph, ignored), ignored).front();
}

Source sourceIn(std::string_view bytes, Notes& notes)
{
    if (isDot(bytes))
        return {graphsInDot(bytes, notes), {retoldInDot, [](const Graph&) { return std::vector<Id>{}; }}};
    if (isMermaid(bytes))
        return {graphsInMermaid(bytes, notes), {retoldInMermaid, mermaidNamesIn}};
    throw Error{"it is neither Mermaid, nor Markdown with Mermaid in it, nor DOT"};
}

Source loadSource(const std::string& path)
{
    const std::string bytes = readFile(path);
    Notes notes;
    Source source;
    try {
        source = sourceIn(bytes, notes);
    } catch (const Error& error) {
        throw error.in(path);
    }
    for (const std::string& note : notes.lines())
        complain(path + ": warning: " + note);
    return source;
}

/// "2 nodes and 1 edge", or nothing.
struct Tally {
    std::size_t nodes = 0;
    std::size_t edges = 0;

    void count(const Element& element) { ++(element.frame() ? nodes : edges); }
    [[nodiscard]] std::string text() const
    {
        return (nodes > 0 ? counted(nodes, "node") : "") + (nodes > 0 && edges > 0 ? " and " : "") +
               (edges > 0 ? counted(edges, "edge") : "");
    }
};

/// Empty if the two are the same.
std::string summaryOfUpdate(const Document& before, const Document& after)
{
    Tally added;
    Tally changed;
    Tally removed;
    for (std::size_t page = 0; page < after.pages.size(); ++page) {
        const Page old = page < before.pages.size() ? before.pages[page] : Page{};
        for (const auto& [was, is] : changeBetween(old, after.pages[page]).elements)
            (!was ? added : is ? changed : removed).count(is ? *is : *was);
    }
    std::string summary;
    const auto tell = [&](const std::string& verb, const std::string& what) {
        if (!what.empty())
            summary += (summary.empty() ? "" : "; ") + verb + ' ' + what;
    };
    const std::size_t newPages = after.pages.size() - std::max<std::size_t>(before.pages.size(), 1);
    tell("added", newPages > 0 ? counted(newPages, "page") : "");
    tell("added", added.text());
    tell("changed", changed.text());
    tell("removed", removed.text());
    return summary;
}

std::string makeDiagram(const std::string& path, const Source& source)
{
    const ExportFormat* format = exportFormatFor(path);
    if (!format || !format->reopens)
        throw Error{"there is no such diagram, and a new one must be named *.nearside.json, *.nearside.svg or "
                    "*.nearside.png"}
            .in(path);
    const Document document = readingOf(source.graphs, {}).document;
    exportDiagram(document, path, {.whole = true});
    const std::string summary = summaryOfUpdate({}, document);
    return summary.empty() ? "made" : "made; " + summary;
}

std::string updateDiagram(const std::string& path, const Source& source)
{
    const Reading reading = loadWithWarnings(path);
    if (reading.imported)
        throw Error{"an update would overwrite another program's format; export it to .nearside.json first"}.in(path);
    const Document document = [&] {
        const TerminalMeter meter("updating");
        return updatedFromSource(reading.document, source.graphs, source.language);
    }();
    std::string summary = summaryOfUpdate(reading.document, document);
    if (summary.empty())
        return "up to date";
    if (reading.pictureIsEdited)
        throw Error{"another program edited the picture, and an update would erase that. Keep a copy, save the picture "
                    "in Nearside, and update again"}
            .in(path);
    writeFile(path, reading.carrier ? exportBytes(document, *exportFormatFor(std::string(reading.carrier->suffix)),
                                                  optionsOfCarrier(reading))
                                    : writeInNearestForm(withTruePoints(document), reading.form));
    return summary;
}

int runUpdate(const UpdateArguments& files)
{
    const Source source = loadSource(files.source);
    const bool exists = sizeOfFile(files.diagram).value_or(0) > 0;
    const std::string summary = exists ? updateDiagram(files.diagram, source) : makeDiagram(files.diagram, source);
    std::cout << onOneLine(files.diagram) << ": " << summary << '\n';
    return 0;
}

} // namespace

Run declareUpdate(CLI::App& command)
{
    const auto arguments = std::make_shared<UpdateArguments>();
    command.add_option("DIAGRAM", arguments->diagram, "The diagram to change, which is made if it is missing")
        ->required();
    command.add_option("SOURCE", arguments->source, "Mermaid, Markdown with Mermaid in it, or DOT")->required();
    return [arguments] { return runUpdate(*arguments); };
}

} // namespace nearside
