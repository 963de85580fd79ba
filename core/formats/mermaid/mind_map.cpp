#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/names.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/writing.h"
#include "core/graph/looks.h"

#include <ranges>

namespace nearside::mermaid {
namespace {

/// The first row with a shape is how it is written. A topic with no brackets is a box with slightly rounded corners.
constexpr auto topicBrackets = std::to_array<ShapeBrackets>({
    {"((", "))", "circle"},
    {"))", "((", "bang"},
    {")", "(", "cloud"},
    {"(-", "-)", "cloud"},
    {"(", ")", "stadium"},
    {"{{", "}}", "hex"},
    {"[", "]", "rect"},
});

constexpr auto branchColors =
    std::to_array({Color::rgb(0x2563eb), Color::rgb(0xea580c), Color::rgb(0x16a34a), Color::rgb(0x9333ea),
                   Color::rgb(0xdb2777), Color::rgb(0x0891b2), Color::rgb(0xca8a04), Color::rgb(0xdc2626)});

/// The name of a topic that the text gives none.
std::string nameFromWords(const Label& label)
{
    constexpr std::size_t longest = 40;
    return mermaidNameFor(firstCharacters(label.text(), longest), GraphKind::MindMap);
}

/// The root is dark, and the rest are tints of their branch's colour.
void paintTopic(Style& style, std::size_t depth, Color branch)
{
    if (depth == 0) {
        style.fill = style.stroke;
        style.textColor = white;
        style.fontSize = 16;
    } else {
        style.stroke = branch;
        style.fill = white.mixed(branch, depth == 1 ? 0.22 : 0.08);
        style.width = depth == 1 ? style.width : 1;
    }
    style.bold = depth <= 1;
}

std::size_t widthOfIndent(std::string_view indent)
{
    constexpr std::size_t tabStop = 4;
    std::size_t width = 0;
    for (const char each : indent)
        width += each == '\t' ? tabStop - width % tabStop : 1;
    return width;
}

class MindMapReader {
public:
    MindMapReader(Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    Graph read()
    {
        graph_.hints.direction = Direction::Right;
        for (; !in_.atEnd(); in_.advance()) {
            const std::size_t indent = widthOfIndent(in_.takeWhile(isSpace));
            if (in_.take("::icon("))
                notes_.add("Icons left out", in_.takeText(")"));
            else if (in_.take(":::"))
                notes_.add("Classes from a web page's style sheet, ignored", in_.takeText());
            else if (in_.peek() != '\n' && !in_.sees("%%"))
                takeTopic(indent);
            in_.takeText();
        }
        return std::move(graph_);
    }

private:
    struct Ancestor {
        std::size_t node;
        std::size_t indent;
    };

    void takeTopic(std::size_t indent)
    {
        const std::size_t start = in_.position();
        const std::string_view words = in_.takeText("([){}");
        const auto* form = std::ranges::find_if(topicBrackets, [&](const auto& each) { return in_.take(each.open); });
        const bool isBare = form == topicBrackets.end();
        Label label = readLabel(isBare ? words : takeInside(*form), Markup::Markdown, notes_);
        const TextRange mention{start, in_.position()};
        if (!in_.sees(":::") && !in_.sees("::icon("))
            in_.endStatement();

        GraphNode& node = graph_.nodes.emplace_back();
        node.element.id = names_.claimLike(isBare || words.empty() ? nameFromWords(label) : std::string(words));
        node.mentions = {mention};
        setShape(node, nodeShape(isBare ? "rounded" : form->shape));
        node.element.setLabel(std::move(label));
        node.element.extras.edit().textRole = TextRole::Topic;
        attach(indent, start);
        stopIfCancelled();
    }

    std::string_view takeInside(const ShapeBrackets& form)
    {
        in_.skipSpaces();
        const auto quoted = in_.takeQuoted();
        const std::size_t start = in_.position();
        while (!in_.atEnd() && !in_.sees(form.close) && !isOneOf(in_.peek(), "()]}"))
            in_.advance();
        const std::string_view text = in_.since(start);
        if (!in_.take(form.close)) {
            in_.moveTo(start);
            in_.takeText("()]}");
            in_.failExpecting("a closing " + inQuotes(form.close));
        }
        return quoted.value_or(text);
    }

    /// Its parent is the nearest topic above it that is indented less.
    void attach(std::size_t indent, std::size_t start)
    {
        const std::size_t index = graph_.nodes.size() - 1;
        while (!path_.empty() && path_.back().indent >= indent)
            path_.pop_back();
        if (path_.empty() && index > 0)
            in_.failAt(start, "more indentation is expected here, since a mind map has only one root");
        if (path_.size() > limits::nesting)
            in_.failAt(start, "topics are nested more than " + std::to_string(limits::nesting) + " deep");
        branches_ += path_.size() == 1 ? 1 : 0;
        const Color branch = branchColors[(branches_ + branchColors.size() - 1) % branchColors.size()];
        paintTopic(graph_.nodes[index].element.style.edit(), path_.size(), branch);
        if (!path_.empty()) {
            Element line = usualEdge(Route::Curved);
            Style& style = line.style.edit();
            style.endArrow = Arrowhead::None;
            style.stroke = branch;
            style.width = path_.size() == 1 ? thickEdge : style.width;
            graph_.edges.push_back({.element = std::move(line), .from = {path_.back().node}, .to = {index}});
        }
        path_.push_back({index, indent});
    }

    Scanner& in_;
    Notes& notes_;
    Graph graph_{.kind = GraphKind::MindMap};
    NamePool names_;
    std::vector<Ancestor> path_;
    std::size_t branches_ = 0;
};

struct TopicLine {
    std::size_t node;
    std::size_t depth;
    Id name;
    std::string text;
};

/// Depth first. Empty unless the graph is a tree from its first node.
std::vector<TopicLine> topicsInOrder(const Graph& graph)
{
    const std::size_t count = graph.nodes.size();
    if (graph.edges.size() + 1 != count)
        return {};
    std::vector<std::vector<std::size_t>> children(count);
    for (const GraphEdge& edge : graph.edges)
        children[edge.from.node].push_back(edge.to.node);
    std::vector<TopicLine> lines;
    std::vector<bool> seen(count);
    for (std::vector<TopicLine> waiting{{0, 0}}; !waiting.empty();) {
        lines.push_back(std::move(waiting.back()));
        waiting.pop_back();
        const TopicLine& line = lines.back();
        if (seen[line.node] || line.depth > limits::nesting)
            return {};
        seen[line.node] = true;
        for (const std::size_t child : children[line.node] | std::views::reverse)
            waiting.push_back({child, line.depth + 1});
    }
    return lines.size() == count ? lines : std::vector<TopicLine>();
}

std::string bareTopic(const Label& label)
{
    std::string text = writeLabel(label, Markup::Markdown, label.text().starts_with("::") ? "()[]{}:" : "()[]{}");
    if (equalIgnoringCase(std::string_view(text).substr(0, 7), "mindmap"))
        text.replace(0, 1, '#' + std::to_string(text.front()) + ';');
    return text.empty() ? "<span></span>" : text;
}

std::vector<TopicLine> topicLinesOf(const Graph& graph, Notes& notes)
{
    std::vector<TopicLine> lines = topicsInOrder(graph);
    NamePool names;
    for (TopicLine& line : lines) {
        const Element& element = graph.nodes[line.node].element;
        const Label label = wordsOf(element, notes);
        const std::string_view shape = nodeShapeOf(element, notes).name;
        const auto* form = std::ranges::find(topicBrackets, shape, &ShapeBrackets::shape);
        if (form == topicBrackets.end()) {
            if (shape != "rounded")
                notes.add("Shapes written as the nearest that Mermaid has", shape);
            line.name = names.claimLike(nameFromWords(label));
            line.text = bareTopic(label);
        } else {
            line.name = names.claimLike(mermaidNameFor(element.id, GraphKind::MindMap));
            line.text = line.name + std::string(form->open) + bracketedLabel(label, Markup::Markdown);
            line.text += form->close;
        }
    }
    return lines;
}

} // namespace

Graph readMindMap(Scanner& in, Notes& notes)
{
    return MindMapReader(in, notes).read();
}

bool fitsMindMap(const Graph& graph)
{
    const auto isShown = [](const Element& element) { return !isInvisible(element); };
    return !topicsInOrder(graph).empty() && std::ranges::all_of(graph.nodes, isShown, &GraphNode::element) &&
           std::ranges::all_of(graph.edges, isShown, &GraphEdge::element);
}

std::vector<Id> namesInMindMap(const Graph& graph)
{
    Notes unread;
    std::vector<Id> names(graph.nodes.size());
    for (TopicLine& line : topicLinesOf(graph, unread))
        names[line.node] = std::move(line.name);
    return names;
}

std::string writeMindMap(const Graph& graph, Notes& notes)
{
    for (const GraphEdge& edge : graph.edges)
        if (edge.element.labelCount() > 0)
            notes.add("Labels on the branches of a mind map, left out", edge.element.text());
    std::string text = "mindmap\n";
    for (const TopicLine& line : topicLinesOf(graph, notes))
        text.append(2 * (line.depth + 1), ' ').append(line.text).append("\n");
    return text;
}

} // namespace nearside::mermaid
