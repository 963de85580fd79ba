#include "core/formats/mermaid/writing.h"

#include "core/base/limits.h"
#include "core/figure/outline.h"
#include "core/formats/mermaid/directions.h"
#include "core/graph/looks.h"

namespace nearside::mermaid {
namespace {

Label linesOfTable(const TableBody& table)
{
    Label all;
    for (const Shared<TableRow>& row : table.rows) {
        Label line;
        for (const TableCell& cell : row->cells)
            if (!cell.label.empty())
                line.append(line.empty() ? "" : " | ").append(cell.label);
        if (!line.empty())
            all.append(all.empty() ? "" : "\n").append(line);
    }
    return all;
}

} // namespace

void Lines::open(const std::string& line)
{
    add(line);
    ++depth_;
}

void Lines::close(const std::string& line)
{
    --depth_;
    add(line);
}

void Lines::addDirection(std::optional<Direction> direction)
{
    if (direction)
        add("direction " + wordFor(*direction));
}

Nesting::Nesting(const Graph& graph)
    : parents_(graph.nodes.size()), members_(graph.nodes.size() + 1), isGroup_(graph.nodes.size())
{
    const std::size_t top = graph.nodes.size();
    std::vector<std::vector<std::size_t>> given(top + 1);
    for (std::size_t node = 0; node < top; ++node)
        given[graph.nodes[node].parent.value_or(top)].push_back(node);
    std::vector<int> depths(top);
    std::vector<std::size_t> reached = given[top];
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const std::size_t node = reached[next];
        const bool hasRoom = depths[node] < limits::nesting;
        // Mermaid refuses an empty namespace.
        const bool mayBeEmpty = graph.kind != GraphKind::Class && isContainer(graph.nodes[node].element);
        isGroup_[node] = hasRoom && (mayBeEmpty || !given[node].empty());
        for (const std::size_t member : given[node]) {
            parents_[member] = hasRoom ? node : parents_[node];
            depths[member] = depths[node] + (hasRoom ? 1 : 0);
            reached.push_back(member);
        }
    }
    for (std::size_t node = 0; node < top; ++node)
        members_[parents_[node].value_or(top)].push_back(node);
}

StyleGroups::StyleGroups(const Graph& graph)
    : isFromPage_(isFromPage(graph)),
      numbers_(graph.kind == GraphKind::Class || graph.kind == GraphKind::Entity ? CssNumbers::OneWhole
                                                                                 : CssNumbers::Any)
{}

std::string StyleGroups::add(const std::string& name, const Element& element, const Style& usual)
{
    Style style = *element.style;
    if (element.kind() == Kind::Line)
        style.fill = usual.fill;
    if (element.isCompound()) // Its cells have their own.
        style.align = usual.align;
    std::string css = cssFor(style, usual, isFromPage_ && element.extras->fromText.empty(), numbers_);
    if (css.empty())
        return {};
    const auto [entry, isNew] = indices_.try_emplace(css, groups_.size());
    Group& group = isNew ? groups_.emplace_back(Group{std::move(css)}) : groups_[entry->second];
    group.names.append(group.count++ == 0 ? "" : ",").append(name);
    return classFor(entry->second);
}

void StyleGroups::addClassDefinitions(Lines& lines) const
{
    for (std::size_t index = 0; index < groups_.size(); ++index)
        lines.add("classDef " + classFor(index) + ' ' + groups_[index].css);
}

bool isFromPage(const Graph& graph)
{
    return !graph.nodes.empty() && graph.nodes.front().centre;
}

Label wordsOf(const Element& element, Notes& notes)
{
    if (isInvisible(element))
        return {};
    if (const auto* table = element.as<TableBody>()) {
        notes.add("Tables written as lines of text", element.id);
        return linesOfTable(*table);
    }
    Label all;
    element.forEachLabel([&](const Label& label, std::size_t /*index*/) {
        if (!all.empty())
            notes.add("Labels joined to the first one of their line", label.text());
        all.append(all.empty() ? "" : "\n").append(label);
    });
    return all;
}

bool saysOnly(const Label& label, std::string_view name)
{
    return label.runs.size() == 1 && label.runs.front() == TextRun{std::string(name)};
}

std::string bracketedLabel(const Label& label, Markup markup)
{
    const std::string text = writeLabel(label, markup);
    const auto isPlain = [](char c) { return isWordByte(c) || isOneOf(c, " .,?!'-"); };
    const bool needsNoQuotes =
        !text.empty() && isWordByte(text.front()) && !text.ends_with('-') && std::ranges::all_of(text, isPlain);
    return needsNoQuotes ? text : quotedLabel(label, markup);
}

NoteSubjects noteSubjectsIn(const Graph& graph)
{
    NoteSubjects subjects;
    const auto isNote = [](const Element& element) { return element.extras->textRole == TextRole::Note; };
    for (std::size_t node = 0; node < graph.nodes.size(); ++node)
        if (const Element& element = graph.nodes[node].element; isNote(element) && !isContainer(element))
            subjects[node];
    for (const GraphEdge& edge : graph.edges) {
        for (const auto& [end, other] : {std::pair(edge.from.node, edge.to.node), {edge.to.node, edge.from.node}}) {
            const auto note = subjects.find(end);
            if (note == subjects.end())
                continue;
            if (note->second || isNote(graph.nodes[other].element) || edge.element.labelCount() > 0)
                subjects.erase(note);
            else
                note->second = other;
        }
    }
    return subjects;
}

void noteLossesOf(const GraphEdge& edge, const Style& written, Notes& notes)
{
    if (std::holds_alternative<Glue::Row>(edge.from.spot) || std::holds_alternative<Glue::Row>(edge.to.spot))
        notes.add("Lines to a row, joined to its whole table");
    for (const auto head : {&Style::startArrow, &Style::endArrow})
        if (const Arrowhead drawn = (*edge.element.style).*head; drawn != written.*head && !isInvisible(edge.element))
            notes.add("Arrowheads written as the nearest that Mermaid has", nameOf(drawn));
}

void noteColorsOf(const Element& element, const Element& usual, Notes& notes)
{
    const auto isChosen = [&](Color Style::* field) {
        const Color color = (*element.style).*field;
        return color != (*usual.style).*field && color != Style{}.*field;
    };
    if (isChosen(&Style::stroke) || isChosen(&Style::fill))
        notes.add("Colours that this kind of Mermaid diagram cannot hold, left out");
}

} // namespace nearside::mermaid
