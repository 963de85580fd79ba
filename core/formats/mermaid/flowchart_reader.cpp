#include "core/base/number.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/directions.h"
#include "core/formats/mermaid/links.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/subgraphs.h"
#include "core/formats/mermaid/yaml.h"

namespace nearside::mermaid {
namespace {

std::string_view takeFlowName(Scanner& in)
{
    const std::size_t start = in.position();
    for (;; in.advance()) {
        const char c = in.peek();
        const bool belongs = isWordByte(c) || isOneOf(c, "!#$'*+.`?\\/,") || (c == '&' && in.position() > start) ||
                             (c == '%' && !in.sees("%%")) || (c == ':' && !in.sees(":::")) ||
                             (c == '-' && !isOneOf(in.peek(1), ">-."));
        if (!belongs)
            return in.since(start);
    }
}

class FlowchartReader {
public:
    FlowchartReader(Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    Graph read()
    {
        in_.skipSpaces();
        const auto direction = takeDirection(in_);
        if (!direction)
            in_.endStatement("a direction (TB, TD, BT, LR or RL)");
        while (in_.nextStatement(notes_))
            takeStatement();
        builder_.graph.hints.direction = direction.value_or(subgraphs_.outerDirection().value_or(Direction::Down));
        shapeNodes();
        subgraphs_.finish();
        styleEdges();
        return builder_.finish();
    }

private:
    /// What the text has said of a node so far.
    struct Said {
        const NodeShape* shape = nullptr;
        std::optional<Label> label;
    };

    /// A keyword that has no space after it is the start of a name.
    bool takeCommand(std::string_view word) { return isSpace(in_.peek(word.size())) && in_.take(word); }

    void takeStatement()
    {
        if (subgraphs_.takeStatement(LetterCase::Exact))
            return;
        if (takeCommand("classDef"))
            builder_.takeClassDefinition();
        else if (takeCommand("class"))
            builder_.takeClassAssignment();
        else if (takeCommand("style"))
            takeStyle();
        else if (takeCommand("linkStyle"))
            takeLinkStyle();
        else if (takeCommand("click"))
            builder_.takeClick();
        else if (!takeEdgeProperties())
            takeChain();
    }

    void takeStyle()
    {
        in_.skipSpaces();
        const std::string_view name = takeFlowName(in_);
        if (name.empty())
            in_.failExpecting("a node's name");
        const Css css = takeCss(in_, notes_);
        if (const auto edge = edgeIds_.find(name); edge != edgeIds_.end())
            edgeStyles_[edge->second].add(css);
        else
            builder_.addStyle(builder_.mention(name), css);
    }

    void takeLinkStyle()
    {
        const std::string_view list = takeList(in_, "the number of a link");
        in_.skipSpaces();
        if (in_.takeKeyword("interpolate"))
            notes_.add("Curves and animations of links, ignored", takeList(in_, "the name of a curve"));
        const Css css = takeCss(in_, notes_);
        const std::size_t count = builder_.graph.edges.size();
        for (const std::string_view item : itemsOf(list)) {
            const double number = parseNumber(item).value_or(-1);
            if (item == "default")
                usualEdgeStyle_.add(css);
            else if (number >= 0 && number < static_cast<double>(count))
                edgeStyles_[static_cast<std::size_t>(number)].add(css);
            else
                in_.failAt(in_.rangeOf(item).from,
                           "\"default\" or the number of a link is expected here; they count from 0, and there are " +
                               std::to_string(count) + " so far");
        }
    }

    bool takeEdgeProperties()
    {
        Scanner ahead = in_;
        if (edgeIds_.empty() || !edgeIds_.contains(takeFlowName(ahead)) || !ahead.take("@{"))
            return false;
        for (const YamlField& field : takeYamlFields(ahead))
            notes_.add("Curves and animations of links, ignored", field.key);
        in_ = ahead;
        return true;
    }

    void takeChain()
    {
        takeNodes(sources_);
        for (;;) {
            Scanner ahead = in_;
            ahead.skipBlank();
            const bool isOnNextLine = ahead.since(in_.position()).find('\n') != std::string_view::npos;
            const std::size_t start = ahead.position();
            const std::string_view id = isOnNextLine ? "" : takeEdgeId(ahead);
            // There, `x-->y` and `.a` start a statement.
            const auto link =
                isOnNextLine && isOneOf(ahead.peek(), "xo.") && !seesHeadedLink(ahead) ? std::nullopt : takeLink(ahead);
            if (!link)
                return in_.endStatement("a link such as \"-->\", or the end of the line,");
            in_ = ahead;
            const TextRange mention{start, in_.position()};
            skipToTarget();
            takeNodes(targets_);
            addEdges(*link, id, mention);
            std::swap(sources_, targets_);
        }
    }

    /// True before `x--x` or `o--o`.
    static bool seesHeadedLink(Scanner in)
    {
        const char head = in.peek();
        in.advance();
        return in.takeWhile([](char c) { return isOneOf(c, "-=."); }).size() > 1 && in.peek() == head;
    }

    /// A link's target may be on the next line, but a missing one is reported where it should have been.
    void skipToTarget()
    {
        Scanner ahead = in_;
        ahead.skipBlank();
        if (Scanner name = ahead; !takeFlowName(name).empty() && !Scanner(ahead).takeKeyword("end"))
            in_ = ahead;
    }

    static std::string_view takeEdgeId(Scanner& in)
    {
        Scanner ahead = in;
        const std::string_view id = takeFlowName(ahead);
        if (id.empty() || !ahead.take("@") || ahead.sees("{"))
            return {};
        ahead.skipSpaces();
        in = ahead;
        return id;
    }

    void addEdges(const Link& link, std::string_view id, TextRange mention)
    {
        builder_.reserveEdges(sources_.size() * targets_.size());
        countRepeats(link.text.size() * (sources_.size() * targets_.size() - 1), mention);
        if (link.stroke == LinkStroke::Invisible && !link.text.empty())
            notes_.add("Labels of invisible links, hidden with them", link.text);
        Element line = link.element();
        addLineLabel(line, readLabel(link.text, Markup::Html, notes_));
        const std::size_t named = builder_.graph.edges.size() + (sources_.size() - 1) * targets_.size();
        for (const std::size_t from : sources_)
            for (const std::size_t to : targets_)
                builder_.addEdge(line, from, to, mention).hints.leastRanks = link.length;
        if (!id.empty() && edgeIds_.emplace(id, named).second)
            builder_.graph.edges[named].element.id = id;
    }

    /// `&` repeats a label for every pair, and each is measured and drawn.
    void countRepeats(std::size_t bytes, TextRange mention)
    {
        constexpr std::size_t mostMegabytes = 64;
        repeatedBytes_ += bytes;
        if (repeatedBytes_ > mostMegabytes << 20)
            in_.failAt(mention.from, "\"&\" repeats more than " + std::to_string(mostMegabytes) + " MB of labels");
    }

    void takeNodes(std::vector<std::size_t>& nodes)
    {
        nodes.clear();
        do {
            in_.skipSpaces();
            nodes.push_back(takeNode());
            in_.skipSpaces();
        } while (in_.take("&"));
    }

    std::size_t takeNode()
    {
        if (Scanner(in_).takeKeyword("end"))
            in_.failAt(in_.position(), "a node's name is expected here, and \"end\" cannot be one");
        const std::string_view name = takeFlowName(in_);
        if (name.empty())
            in_.failExpecting("a node's name");
        const std::size_t node = builder_.mention(name);
        said_.resize(builder_.graph.nodes.size());
        subgraphs_.addMember(node);
        takeBrackets(said_[node]);
        for (;;) {
            if (in_.take(":::"))
                builder_.takeClassSuffix(node);
            else if (in_.take("@{"))
                takeProperties(said_[node]);
            else
                break;
        }
        builder_.graph.nodes[node].mentions.back().to = in_.position();
        return node;
    }

    void takeBrackets(Said& said)
    {
        Scanner ahead = in_;
        ahead.skipSpaces();
        if (!isOneOf(ahead.peek(), "[({") && in_.peek() != '>')
            return;
        in_ = ahead;
        const auto forms = shapeBrackets();
        auto form = std::ranges::find_if(forms, [&](const ShapeBrackets& each) { return in_.take(each.open); });
        if (form->open == "[" && in_.take("|"))
            notes_.add("Properties of nodes, ignored", in_.takeThrough("|"));
        const bool hasTwin = form + 1 != forms.end() && form[1].open == form->open;
        const BracketedText inner = takeBracketed(in_, {form->close, form[hasTwin ? 1 : 0].close});
        said = {&nodeShape(form[static_cast<std::ptrdiff_t>(inner.closer)].shape),
                readLabel(inner.text, Markup::Html, notes_)};
    }

    void takeProperties(Said& said)
    {
        const std::vector<YamlField> fields = takeYamlFields(in_);
        const bool isMarkdown = std::ranges::none_of(
            fields, [](const YamlField& field) { return field.key == "labelType" && field.value != "markdown"; });
        for (const auto& [key, value, position] : fields) {
            if (key == "shape") {
                said.shape = findNodeShape(value);
                if (!said.shape)
                    in_.failAt(position, "the name of a shape is expected here, not " + inQuotes(value));
            } else if (key == "label") {
                said.label = readLabel(value, isMarkdown ? Markup::Markdown : Markup::Html, notes_);
            } else if (key == "icon" || key == "img") {
                notes_.add(key == "icon" ? "Icons left out" : "Pictures in nodes, left out", value);
            } else if (key != "labelType") {
                notes_.add("Properties of nodes, ignored", key);
            }
        }
    }

    void shapeNodes()
    {
        said_.resize(builder_.graph.nodes.size());
        for (std::size_t index = 0; index < said_.size(); ++index) {
            GraphNode& node = builder_.graph.nodes[index];
            auto& [given, label] = said_[index];
            const NodeShape& shape = given ? *given : nodeShape("rect");
            setShape(node, shape, builder_.graph.hints.direction);
            if (shape.words == ShapeWords::Inside)
                node.element.setLabel(label ? std::move(*label) : Label::plain(node.element.id));
            else if (label && !label->empty())
                notes_.add("Labels of symbols, left out as in Mermaid", label->text());
        }
    }

    void styleEdges()
    {
        std::vector<GraphEdge>& edges = builder_.graph.edges;
        std::unordered_map<std::size_t, Css> ofClasses;
        for (const auto& [name, classes] : builder_.assignments())
            if (const auto edge = edgeIds_.find(name); edge != edgeIds_.end())
                ofClasses[edge->second].add(builder_.cssOfClasses(classes));
        for (GraphEdge& edge : edges)
            usualEdgeStyle_.applyTo(edge.element);
        for (const auto* styles : {&ofClasses, &edgeStyles_})
            for (const auto& [edge, css] : *styles)
                css.applyTo(edges[edge].element);
    }

    Scanner& in_;
    Notes& notes_;
    GraphBuilder builder_{GraphKind::Flowchart, in_, notes_};
    Subgraphs subgraphs_{builder_, in_, notes_};
    std::vector<Said> said_;
    std::vector<std::size_t> sources_;
    std::vector<std::size_t> targets_;
    std::unordered_map<std::string_view, std::size_t> edgeIds_;
    std::size_t repeatedBytes_ = 0;
    Css usualEdgeStyle_;
    std::unordered_map<std::size_t, Css> edgeStyles_;
};

} // namespace

Graph readFlowchart(Scanner& in, Notes& notes)
{
    return FlowchartReader(in, notes).read();
}

} // namespace nearside::mermaid
