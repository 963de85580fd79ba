#include "core/base/progress.h"
#include "core/formats/dot/dot.h"
#include "core/formats/dot/graph_reader.h"
#include "core/formats/dot/parser.h"
#include "core/formats/drawio/html_tag.h"
#include "core/graph/text_reading.h"

#include <QString>

namespace nearside {
namespace {

/// Takes the keyword off the front of `text`, with any blanks before it.
bool takeKeyword(std::string_view& text, std::string_view keyword)
{
    const std::string_view rest = dot::withoutBlanks(text);
    if (!equalIgnoringCase(dot::wordAtStartOf(rest), keyword))
        return false;
    text = rest.substr(keyword.size());
    return true;
}

/// `rest` follows the word "graph", with which a Mermaid flowchart and a sentence can start as well.
bool continuesAsDot(std::string_view rest)
{
    const std::string_view start = dot::withoutBlanks(rest);
    const std::string_view name = dot::wordAtStartOf(start);
    const std::string_view afterName = start.substr(name.size());
    const std::string_view line = trimmed(rest.substr(0, rest.find_first_of("\r\n")));
    const bool isMermaidDiamond = line.empty() && !name.empty() && afterName.starts_with('{');
    if (start.starts_with('"') || dot::withoutBlanks(afterName).starts_with('{'))
        return !isMermaidDiamond;
    std::string_view words = line;
    const drawio::HtmlTag first{std::string(drawio::takeWord(words, " \t;"))};
    if (first.name.empty() || first.name.starts_with("%%") || first.isOneOf(" TD TB BT LR RL BR v ^ < > "))
        return false;
    return line.find('{') != std::string_view::npos || trimmed(rest).ends_with('}');
}

std::string withPlainLineEnds(QString text)
{
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

bool saysLatin1(const dot::SourceGraph& graph)
{
    const auto isCharset = [&](std::string_view name) {
        return equalIgnoringCase(graph.subgraphs.front().attributes["charset"], name);
    };
    return std::ranges::any_of(
        std::array{"latin1", "latin-1", "l1", "ISO-8859-1", "ISO_8859-1", "ISO8859-1", "ISO-IR-100"}, isCharset);
}

std::unique_ptr<const dot::Source> sourceOf(std::string_view bytes, Notes& notes)
{
    const QByteArrayView content(withoutByteOrderMark(bytes));
    auto source = dot::parse(withPlainLineEnds(QString::fromUtf8(content)));
    if (std::ranges::any_of(source->graphs, saysLatin1))
        return dot::parse(withPlainLineEnds(QString::fromLatin1(content)));
    if (!content.isValidUtf8())
        notes.add("Files with bytes that are not UTF-8, shown as \ufffd (for Latin-1, add charset=latin1)");
    return source;
}

} // namespace

bool isDot(std::string_view bytes)
{
    const bool isStrict = takeKeyword(bytes, "strict");
    if (takeKeyword(bytes, "digraph"))
        return isStrict || bytes.find_first_of("{}") != std::string_view::npos ||
               bytes.find("->") != std::string_view::npos;
    return takeKeyword(bytes, "graph") && (isStrict || continuesAsDot(bytes));
}

std::vector<Graph> graphsInDot(std::string_view bytes, Notes& notes)
{
    const auto source = [&] {
        const ProgressScope parsing(0, 0.5);
        return sourceOf(bytes, notes);
    }();
    for (const std::string_view word : source->splitWords)
        notes.add("Names that start with a number and lack quotes, read as two names", word);
    const ProgressScope reading(0.5, 1);
    dot::Context context(notes, source->text);
    std::vector<Graph> graphs;
    for (const dot::SourceGraph& graph : source->graphs) {
        const ProgressScope step = stepOf(graphs.size(), source->graphs.size());
        graphs.push_back(dot::readGraph(graph, context));
    }
    return graphs;
}

Reading readDot(std::string_view bytes)
{
    return readingOfText(bytes, graphsInDot);
}

} // namespace nearside
