#include "core/formats/mermaid/builder.h"

#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/figure/outline.h"
#include "core/graph/looks.h"

#include <utility>

namespace nearside::mermaid {

std::size_t GraphBuilder::nodeNamed(std::string_view name)
{
    if (const auto known = find(name))
        return *known;
    graph.nodes.push_back({.element = {.id = Id(name)}});
    return indices_[names_.emplace_back(name)] = graph.nodes.size() - 1;
}

std::size_t GraphBuilder::mention(std::string_view name)
{
    const std::size_t node = nodeNamed(name);
    graph.nodes[node].mentions.push_back(in_.rangeOf(name));
    return node;
}

std::optional<std::size_t> GraphBuilder::find(std::string_view name) const
{
    const auto found = indices_.find(name);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t GraphBuilder::add(Element element, TextRange mention)
{
    graph.nodes.push_back({.element = std::move(element), .mentions = {mention}});
    return graph.nodes.size() - 1;
}

void GraphBuilder::makeGroup(std::size_t node, Label title)
{
    Element& element = graph.nodes[node].element;
    element = usualGroup(element.id);
    element.setLabel(std::move(title));
    graph.nodes[node].sizing = Sizing::Fit;
}

void GraphBuilder::reserveEdges(std::size_t count) const
{
    if (graph.edges.size() + count > mostEdges)
        in_.failAt(in_.position(), "there are more than " + std::to_string(mostEdges) + " links");
}

GraphEdge& GraphBuilder::addEdge(Element element, std::size_t from, std::size_t to, TextRange mention)
{
    reserveEdges(1);
    graph.edges.push_back({.element = std::move(element), .from = {from}, .to = {to}, .mention = mention});
    return graph.edges.back();
}

std::size_t GraphBuilder::addNote(Label text, std::optional<std::size_t> about, TextRange mention, bool isBefore)
{
    const std::size_t note = add(usualNote(noteNames_.next(about ? graph.nodes[*about].element.id : "")), mention);
    graph.nodes[note].element.setLabel(std::move(text));
    if (about)
        addEdge(usualNoteEdge(), note, *about, {}).hints.upwards = !isBefore;
    return note;
}

void GraphBuilder::checkDepth(std::size_t depth) const
{
    if (depth > limits::nesting)
        in_.failAt(in_.position(), "groups are nested more than " + std::to_string(limits::nesting) + " deep");
}

void GraphBuilder::takeClassDefinition()
{
    const std::string_view names = takeList(in_, "the name of a class");
    const Css css = takeCss(in_, notes_);
    for (const std::string_view name : itemsOf(names))
        classes_[name].add(css);
}

void GraphBuilder::takeClassAssignment()
{
    const std::string_view nodes = takeList(in_, "a name");
    assignClasses(nodes, takeList(in_, "the name of a class"));
    in_.takeText(";");
}

void GraphBuilder::takeClassSuffix(std::size_t node)
{
    in_.skipSpaces();
    const std::size_t start = in_.position();
    while (isWordByte(in_.peek()) || (isOneOf(in_.peek(), "-,.") && isWordByte(in_.peek(1))))
        in_.advance();
    if (in_.position() == start)
        in_.failExpecting("the name of a class");
    assignments_.emplace_back(indices_.find(graph.nodes[node].element.id)->first, in_.since(start));
}

void GraphBuilder::assignClasses(std::string_view nodes, std::string_view classes)
{
    // Longer lists mean nothing to Mermaid, and each node would pay for their length.
    constexpr std::size_t longestList = 256;
    for (const std::string_view name : itemsOf(nodes))
        assignments_.emplace_back(name, classes.substr(0, longestList));
}

void GraphBuilder::takeStyle()
{
    const std::string_view nodes = takeList(in_, "a name");
    namedStyles_.emplace_back(nodes, takeCss(in_, notes_));
}

void GraphBuilder::takeClick()
{
    in_.skipSpaces();
    const std::string_view name = in_.takeText(" \t;");
    if (name.empty())
        in_.failExpecting("a name");
    notes_.add("Links and actions on a click, left out", name);
    while (!in_.atStatementEnd())
        if (!in_.takeQuoted())
            in_.takeText("\";");
}

const Css& GraphBuilder::cssOfClasses(std::string_view classes)
{
    const auto [entry, isNew] = classLists_.try_emplace(classes);
    if (isNew)
        for (const std::string_view name : itemsOf(classes))
            if (const auto defined = classes_.find(name); defined != classes_.end())
                entry->second.add(defined->second);
    return entry->second;
}

void GraphBuilder::applyStyles()
{
    if (classes_.empty() && namedStyles_.empty() && ownStyles_.empty())
        return;
    std::vector<Css> styles(graph.nodes.size());
    Css usual = cssOfClasses("default");
    if (graph.kind == GraphKind::Flowchart)
        usual.add(cssOfClasses("node"));
    for (std::size_t node = 0; node < styles.size(); ++node) {
        const GraphNode& each = graph.nodes[node];
        if (!isContainer(each.element) && !each.element.extras->isAnnotation() && each.sizing != Sizing::Fixed)
            styles[node] = usual;
    }
    for (const auto& [name, classes] : assignments_)
        if (const auto node = find(name))
            styles[*node].add(cssOfClasses(classes));
    for (const auto& [names, css] : namedStyles_)
        for (const std::string_view name : itemsOf(names))
            if (const auto node = find(name))
                styles[*node].add(css);
    for (const auto& [node, css] : ownStyles_)
        styles[node].add(css);

    for (std::size_t index = 0; GraphNode & node : graph.nodes) {
        const Css& css = styles[index++];
        css.applyTo(node.element);
        if (css.flattened && node.element.labelCount() == 0 && !isContainer(node.element)) {
            makeInvisible(node.element);
            node.element.setFrame({.width = 1, .height = 1});
            node.sizing = Sizing::Fixed;
        }
    }
}

void GraphBuilder::checkNesting()
{
    constexpr std::size_t unseen = 0;
    constexpr std::size_t onPath = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> levels(graph.nodes.size(), unseen); // The outermost have 1.
    std::vector<std::size_t> path;
    for (std::size_t first = 0; first < levels.size(); ++first) {
        std::optional<std::size_t> above = first;
        for (; above && levels[*above] == unseen; above = graph.nodes[*above].parent) {
            levels[*above] = onPath;
            path.push_back(*above);
        }
        if (above && levels[*above] == onPath) {
            notes_.add("Groups that lay within themselves, taken out", graph.nodes[path.back()].element.id);
            above = graph.nodes[path.back()].parent = std::nullopt;
        }
        for (std::size_t level = above ? levels[*above] : 0; !path.empty(); path.pop_back()) {
            if (level > limits::nesting && !graph.nodes[path.back()].mentions.empty())
                in_.moveTo(graph.nodes[path.back()].mentions.front().from);
            checkDepth(level);
            levels[path.back()] = ++level;
        }
    }
}

Graph GraphBuilder::finish()
{
    checkNesting();
    applyStyles();
    return std::move(graph);
}

std::vector<std::string_view> itemsOf(std::string_view list)
{
    std::vector<std::string_view> items;
    for (Scanner in(list, {0, list.size()}); !in.atEnd(); in.advance()) {
        std::string_view item = trimmed(in.takeWhile([](char c) { return c != ','; }));
        if (item.size() > 1 && isOneOf(item.front(), "\"`") && item.back() == item.front())
            item = item.substr(1, item.size() - 2);
        if (!item.empty())
            items.push_back(item);
    }
    return items;
}

std::string_view takeList(Scanner& in, std::string_view what)
{
    in.skipSpaces();
    const std::size_t start = in.position();
    for (Scanner ahead = in; ahead.takeQuoted() || !ahead.takeText(" \t,;").empty(); ahead.skipSpaces()) {
        in = ahead;
        ahead.skipSpaces();
        if (!ahead.take(","))
            break;
    }
    if (in.position() == start)
        in.failExpecting(what);
    return in.since(start);
}

std::string_view takeLineLabel(Scanner& in)
{
    std::string_view text = in.takeText();
    const std::size_t sign = text.find_last_of("#& ");
    const bool endsWithEntity = sign != std::string_view::npos && text[sign] != ' ';
    text.remove_suffix(text.ends_with(';') && !endsWithEntity ? 1 : 0);
    return text;
}

GraphEdge turnedRound(GraphEdge edge)
{
    std::swap(edge.from, edge.to);
    Style& style = edge.element.style.edit();
    std::swap(style.startArrow, style.endArrow);
    for (Label label : std::exchange(edge.element.extras.edit().labels, {})) {
        const LabelSpot spot = label.spot;
        addLineLabel(edge.element, std::move(label),
                     spot == LabelSpot::Start ? LabelSpot::End
                     : spot == LabelSpot::End ? LabelSpot::Start
                                              : spot);
    }
    return edge;
}

void addLineLabel(Element& line, Label label, LabelSpot spot)
{
    label.spot = spot;
    if (label.empty())
        return;
    std::vector<Label>& labels = line.extras.edit().labels;
    labels.insert(std::ranges::upper_bound(labels, spot, {}, &Label::spot), std::move(label));
}

} // namespace nearside::mermaid
