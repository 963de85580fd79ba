#include "core/base/utf8.h"
#include "core/document/wording.h"
#include "core/edit/table_presets.h"
#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/class_members.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/relation_signs.h"
#include "core/formats/mermaid/writing.h"
#include "core/graph/looks.h"

namespace nearside::mermaid {
namespace {

/// Mermaid refuses the first two in a name, and takes a tilde for a generic.
constexpr std::string_view notInEntityNames = "%\\~";

const HeadSigns& entityHeadLike(Arrowhead head, End end)
{
    const bool isKept = head != Arrowhead::Diamond || end == End::Start;
    const auto* signs =
        std::ranges::find(entityHeads, head == Arrowhead::Many ? Arrowhead::ZeroOrMany : head, &HeadSigns::head);
    return signs != entityHeads.end() && isKept ? *signs : entityHeads.front();
}

bool isKey(std::string_view word)
{
    return equalIgnoringCase(word, "PK") || equalIgnoringCase(word, "FK") || equalIgnoringCase(word, "UK");
}

/// Only one word of a line can be generic, since Mermaid reads from its first tilde to its last as one.
std::string attributeWord(const Label& label, bool mayBeGeneric)
{
    const std::string text = label.text();
    if (text.empty())
        return "_";
    std::string word = mayBeGeneric ? writeGeneric(text, "") : text;
    const auto isPlain = [&](char c) { return isAsciiWord(c) || isOneOf(c, "-[]().,") || (c == '~' && word != text); };
    const std::string_view first = Scanner(word, {0, word.size()}).takeWhile(isAsciiWord);
    if (!first.empty() && !isDigit(first.front()) && !isKey(first) && word != "_" && !word.ends_with(',') &&
        !label.hasFormula() && std::ranges::all_of(word, isPlain))
        return word;
    return '`' + writeLabel(label, Markup::Markdown, "~`") + '`';
}

std::string attributeLine(const TableBody& table, std::size_t row)
{
    const auto textAt = [&](std::size_t column) {
        return column < table.columns.size() ? unformatted(table.cell({row, column}).label) : Label{};
    };
    std::string line = attributeWord(textAt(typeColumn), true) + ' ' + attributeWord(textAt(nameColumn), false);
    const std::string keys = textAt(keysColumn).text();
    const std::vector<std::string_view> each = itemsOf(keys);
    const bool areKeys = std::ranges::all_of(each, isKey);
    for (std::size_t index = 0; areKeys && index < each.size(); ++index)
        line.append(index == 0 ? " " : ", ").append(each[index]);
    Label comment;
    for (std::size_t column = keysColumn + (areKeys ? 1 : 0); column < table.columns.size(); ++column)
        comment.append(comment.empty() || textAt(column).empty() ? "" : " ").append(textAt(column));
    return comment.empty() ? line : line + ' ' + quotedLabel(comment, Markup::Markdown, "~");
}

class ErWriter {
public:
    ErWriter(const Graph& graph, Notes& notes) : graph_(graph), notes_(notes) {}

    std::string write()
    {
        for (const GraphEdge& edge : graph_.edges)
            if (!isInvisible(edge.element))
                isLinked_[edge.from.node] = isLinked_[edge.to.node] = true;
        if (graph_.hints.direction != Direction::Down)
            lines_.addDirection(graph_.hints.direction);
        addMembersOf({});
        for (const GraphEdge& edge : graph_.edges)
            addRelationship(edge);
        styles_.addClassDefinitions(lines_);
        return lines_.take();
    }

private:
    [[nodiscard]] std::string nameOf(std::size_t node) const
    {
        // A dash is common in these names, and needs no quotes after a plain word.
        const std::string& name = names_[node];
        const auto isPlain = [](char c) { return isAsciiWord(c) || c == '-'; };
        const bool isBare =
            isPlainName(name.substr(0, name.find('-')), GraphKind::Entity) && std::ranges::all_of(name, isPlain);
        return isBare ? name : '"' + name + '"';
    }

    [[nodiscard]] std::string headingOf(std::size_t node, const Label& title) const
    {
        return nameOf(node) + (saysOnly(title, names_[node])
                                   ? ""
                                   : '[' + quotedLabel(title, Markup::Markdown, notInEntityNames) + ']');
    }

    void addMembersOf(std::optional<std::size_t> group)
    {
        for (const std::size_t node : nesting_.within(group)) {
            if (!nesting_.isGroup(node)) {
                addEntity(node);
                continue;
            }
            noteColorsOf(graph_.nodes[node].element, usualGroup({}), notes_);
            lines_.open("subgraph " + headingOf(node, wordsOf(graph_.nodes[node].element, notes_)));
            lines_.addDirection(graph_.nodes[node].direction);
            addMembersOf(node);
            lines_.close("end");
        }
    }

    void addEntity(std::size_t node)
    {
        const Element& element = graph_.nodes[node].element;
        const TableBody* table = isInvisible(element) ? nullptr : element.as<TableBody>();
        if (!element.isCompound())
            notes_.add("Shapes written as entities", element.id);
        const std::string look = styles_.add({}, element, table ? *usualTableStyle() : *usualNode({}).style);
        const std::string heading = headingOf(node, table ? table->cell({}).label : wordsOf(element, notes_)) +
                                    (look.empty() ? "" : ":::" + look);
        const bool hasAttributes = table && table->rows.size() > 1;
        // Mermaid puts an entity that has an alias in its subgraph only if it has braces too.
        const bool isGrouped = nesting_.parentOf(node).has_value();
        if (!hasAttributes) {
            if (heading != nameOf(node) || isGrouped || !isLinked_[node])
                lines_.add(heading + (isGrouped && heading != nameOf(node) ? " {}" : ""));
            return;
        }
        lines_.open(heading + " {");
        for (std::size_t row = 1; row < table->rows.size(); ++row)
            if (!isBlank(*table->rows[row]))
                lines_.add(attributeLine(*table, row));
        lines_.close("}");
    }

    void addRelationship(const GraphEdge& edge)
    {
        if (isInvisible(edge.element))
            return notes_.add("Invisible lines, left out");
        const Style& style = *edge.element.style;
        const HeadSigns& start = entityHeadLike(style.startArrow, End::Start);
        const HeadSigns& end = entityHeadLike(style.endArrow, End::Finish);
        noteLossesOf(edge, {.startArrow = start.head, .endArrow = end.head}, notes_);
        noteColorsOf(edge.element, usualEdge(), notes_);
        const std::string role = writeLabel(wordsOf(edge.element, notes_), Markup::Markdown);
        std::string line = nameOf(edge.from.node) + ' ';
        line.append(start.left).append(isDashed(style) ? ".." : "--").append(end.right);
        const bool isBare = isPlainName(role, GraphKind::Entity) && mermaidNameFor(role, GraphKind::Entity) == role;
        lines_.add(line + ' ' + nameOf(edge.to.node) + " : " + (isBare ? role : '"' + role + '"'));
    }

    const Graph& graph_;
    Notes& notes_;
    std::vector<std::string> names_ = namesOfNodes(graph_, GraphKind::Entity);
    Nesting nesting_{graph_};
    std::vector<bool> isLinked_ = std::vector<bool>(graph_.nodes.size());
    StyleGroups styles_{graph_};
    Lines lines_{"erDiagram"};
};

} // namespace

std::string writeErDiagram(const Graph& graph, Notes& notes)
{
    return ErWriter(graph, notes).write();
}

} // namespace nearside::mermaid
