#include "core/formats/mermaid/mermaid.h"

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/document/dollars.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/directions.h"
#include "core/formats/mermaid/fences.h"
#include "core/formats/mermaid/names.h"
#include "core/formats/mermaid/source.h"
#include "core/formats/mermaid/yaml.h"
#include "core/graph/text_reading.h"

namespace nearside {
namespace mermaid {
namespace {

struct DiagramKind {
    std::string_view keyword;
    std::string_view name;
    Graph (*read)(Scanner&, Notes&) = nullptr; ///< Null for a kind that is refused.
};

constexpr auto diagramKinds = std::to_array<DiagramKind>({
    {"flowchart", "flowchart", readFlowchart},
    {"flowchart-elk", "flowchart", readFlowchart},
    {"graph", "flowchart", readFlowchart},
    {"sequenceDiagram", "sequence diagram", readSequenceDiagram},
    {"classDiagram", "class diagram", readClassDiagram},
    {"erDiagram", "ER diagram", readErDiagram},
    {"stateDiagram", "state diagram", readStateDiagram},
    {"mindmap", "mind map", readMindMap},
    {"agentflow", "agent flow"},
    {"architecture", "architecture diagram"},
    {"block", "block diagram"},
    {"C4Component", "C4 diagram"},
    {"C4Container", "C4 diagram"},
    {"C4Context", "C4 diagram"},
    {"C4Deployment", "C4 diagram"},
    {"C4Dynamic", "C4 diagram"},
    {"eventmodeling", "event model"},
    {"gantt", "Gantt chart"},
    {"gitGraph", "Git graph"},
    {"info", "version notice"},
    {"ishikawa", "Ishikawa diagram"},
    {"journey", "user journey"},
    {"kanban", "kanban board"},
    {"packet", "packet diagram"},
    {"pie", "pie chart"},
    {"quadrantChart", "quadrant chart"},
    {"requirementDiagram", "requirement diagram"},
    {"sankey", "Sankey diagram"},
    {"timeline", "timeline"},
    {"treemap", "tree map"},
    {"xychart", "XY chart"},
    {"zenuml", "ZenUML diagram"},
});

struct DiagramWriter {
    std::string (*write)(const Graph&, Notes&);
    std::vector<Id> (*names)(const Graph&) = nullptr; ///< Null if each node has its own name, as it is spelled.
};

/// By `GraphKind`.
constexpr auto diagramWriters = std::to_array<DiagramWriter>({
    {writeFlowchart},
    {writeClassDiagram, namesInClassDiagram},
    {writeErDiagram},
    {writeStateDiagram, namesInStateDiagram},
    {writeMindMap, namesInMindMap},
    {writeSequenceDiagram},
});

GraphKind kindToWrite(const Graph& graph)
{
    return graph.kind == GraphKind::MindMap && !fitsMindMap(graph) ? GraphKind::Flowchart : graph.kind;
}

std::string_view takeHeadword(Scanner& in)
{
    const std::size_t start = in.position();
    while (isWordByte(in.peek()) || (in.peek() == '-' && isAsciiWord(in.peek(1))))
        in.advance();
    return in.since(start);
}

std::optional<DiagramKind> kindNamed(std::string_view word)
{
    const bool isBeta = word.ends_with("-beta");
    const std::string_view stem = isBeta || word.ends_with("-v2") ? word.substr(0, word.rfind('-')) : word;
    if (const auto* kind = std::ranges::find(diagramKinds, stem, &DiagramKind::keyword); kind != diagramKinds.end())
        return *kind;
    return isBeta ? std::optional(DiagramKind{word, "diagram"}) : std::nullopt;
}

/// Starts after `graph`. In DOT a brace follows, perhaps after a name.
bool continuesAsDot(Scanner in)
{
    const bool isAlone = in.atStatementEnd();
    in.skipBlank();
    const bool hasName = !in.takeWhile(isWordByte).empty();
    if (isAlone && hasName && in.peek() == '{')
        return false;
    in.skipBlank();
    return in.sees("{") || in.sees("//") || in.sees("/*");
}

/// True for a keyword such as `erDiagram`, even if its letters have the wrong case.
bool namesDiagram(std::string_view word)
{
    return std::ranges::any_of(diagramKinds, [&](const DiagramKind& kind) {
        return kind.keyword.ends_with("Diagram") && equalIgnoringCase(word.substr(0, word.find('-')), kind.keyword);
    });
}

/// Most keywords are also plain words, so the rest of the line must look right too.
bool isHeading(Scanner in)
{
    const std::string_view word = takeHeadword(in);
    const auto kind = kindNamed(word);
    in.skipSpaces();
    if (word.empty() || (word == "graph" && (in.sees("\"") || continuesAsDot(in))))
        return false;
    const bool isArrow = isOneOf(in.peek(), "<>^") && isOneOf(in.peek(1), "\n;");
    const bool hasColon = in.sees(":") && (word == "gitGraph" || word.ends_with("-beta"));
    if (kind && (in.atStatementEnd() || isArrow || hasColon || (word == "pie" && in.sees("\""))))
        return true;
    const std::string_view second = Scanner(in).takeWhile(isWordByte);
    const bool hasDirection = second.size() == 2 && takeDirection(in);
    constexpr auto options = std::to_array<std::string_view>({"title", "showData", "horizontal", "vertical"});
    if (kind && (hasDirection || std::ranges::count(options, second) > 0))
        return true;
    // A slip in the keyword or in the direction should get Mermaid's error, and not that of another format.
    in.takeWhile(isWordByte);
    if (namesDiagram(word) && (kind || second.empty()))
        return fencesIn(in.rest()).empty();
    return in.atStatementEnd() && (kind || hasDirection) && in.rest().find("-->") != std::string_view::npos;
}

bool startsAsMermaid(std::string_view bytes)
{
    constexpr std::size_t longestPreamble = 1 << 20;
    const std::string_view start = trimmed(withoutByteOrderMark(bytes));
    if (start.empty() || !(isWordByte(start.front()) || isOneOf(start.front(), "-%")))
        return false;
    Notes unread;
    std::string text = plainLinesOf(bytes.substr(0, longestPreamble), unread);
    Scanner in(text, {0, text.size()});
    try {
        std::ignore = takeFrontMatter(in, unread);
        blankComments(text, {in.position(), text.size()}, unread);
        in.skipBlank();
        const bool hasLateFrontMatter = start.starts_with("%%") && in.sees("---");
        return isHeading(in) || ((start.starts_with("%%{init") || hasLateFrontMatter) && fencesIn(text).empty());
    } catch (const MermaidError&) {
        return std::ranges::any_of(diagramKinds, [&](const DiagramKind& kind) {
            const std::size_t line = text.find('\n' + std::string(kind.keyword));
            return kind.read && line != std::string::npos && fencesIn(text).empty();
        });
    }
}

/// A diagram that has been read as far as its keyword.
struct OpenDiagram {
    OpenDiagram(std::string& text, TextRange range, Notes& notes) : in(text, range), title(takeFrontMatter(in, notes))
    {
        blankComments(text, {in.position(), range.to}, notes);
        in.skipBlank();
        keyword = takeHeadword(in);
        kind = kindNamed(keyword);
    }

    [[nodiscard]] Graph read(Notes& notes)
    {
        const std::size_t start = in.rangeOf(keyword).from;
        if (!kind) {
            in.moveTo(start);
            in.failExpecting("the kind of diagram, such as \"flowchart\",");
        }
        if (!kind->read)
            in.failAt(start, "this is a Mermaid " + std::string(kind->name) + " (" + inQuotes(keyword) +
                                 "); Nearside opens flowcharts, mind maps, and sequence, class, ER and state diagrams");
        Graph graph = kind->read(in, notes);
        if (!title.empty())
            graph.title = Label::plain(title);
        return graph;
    }

    Scanner in;
    std::string title;
    std::string_view keyword;
    std::optional<DiagramKind> kind;
};

std::vector<Graph> graphsInFences(std::string& text, const std::vector<Fence>& fences, Notes& notes)
{
    if (fences.size() > limits::pages)
        throw MermaidError(text, fences[limits::pages].range.from,
                           "there are more than " + std::to_string(limits::pages) + " diagrams");
    std::vector<Graph> graphs;
    std::optional<OpenDiagram> firstSkipped;
    for (std::size_t index = 0; index < fences.size(); ++index) {
        const ProgressScope step = stepOf(index, fences.size());
        blankQuoteMarks(text, fences[index]);
        OpenDiagram diagram(text, fences[index].range, notes);
        if (diagram.kind ? diagram.kind->read != nullptr : !diagram.keyword.empty() || !diagram.in.atEnd()) {
            graphs.push_back(diagram.read(notes));
            continue;
        }
        notes.add(diagram.kind ? "Mermaid diagrams of other kinds, left out" : "Empty fences, left out",
                  diagram.keyword);
        if (!firstSkipped)
            firstSkipped = diagram;
    }
    if (graphs.empty()) // Reading it gives the error that says why it was skipped.
        graphs.push_back(firstSkipped->read(notes));
    return graphs;
}

} // namespace
} // namespace mermaid

bool isMermaid(std::string_view bytes)
{
    // Our own files can be very large, and need no search.
    const std::string_view start = trimmed(withoutByteOrderMark(bytes));
    const std::string_view second = trimmed(start.substr(start.empty() ? 0 : 1));
    if ((start.starts_with('{') && second.starts_with('"')) || (start.starts_with('[') && second.starts_with('{')))
        return false;
    return mermaid::startsAsMermaid(bytes) || !mermaid::fencesIn(bytes).empty();
}

Reading readMermaid(std::string_view bytes)
{
    return readingOfText(bytes, graphsInMermaid);
}

Graph parseMermaid(std::string_view text, Notes& notes)
{
    std::string lines = mermaid::plainLinesOf(text, notes);
    return mermaid::OpenDiagram(lines, {0, lines.size()}, notes).read(notes);
}

std::vector<Graph> graphsInMermaid(std::string_view bytes, Notes& notes)
{
    std::string text = mermaid::plainLinesOf(bytes, notes);
    if (const auto fences = mermaid::fencesIn(text); !fences.empty() && !mermaid::startsAsMermaid(text))
        return mermaid::graphsInFences(text, fences, notes);
    std::vector<Graph> graphs;
    graphs.push_back(mermaid::OpenDiagram(text, {0, text.size()}, notes).read(notes));
    return graphs;
}

std::string writeMermaid(const Graph& graph, Notes& notes)
{
    const std::string body =
        mermaid::diagramWriters[static_cast<std::size_t>(mermaid::kindToWrite(graph))].write(graph, notes);
    return graph.title.empty() ? body
                               : "---\ntitle: " + mermaid::yamlValueOf(textWithDollars(graph.title)) + "\n---\n" + body;
}

std::vector<Id> mermaidNamesIn(const Graph& graph)
{
    const GraphKind kind = mermaid::kindToWrite(graph);
    const auto names = mermaid::diagramWriters[static_cast<std::size_t>(kind)].names;
    return names ? names(graph) : mermaid::namesOfNodes(graph, kind);
}

} // namespace nearside
