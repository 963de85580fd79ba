#include "core/document/wording.h"
#include "core/edit/table_presets.h"
#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/class_members.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/relation_signs.h"
#include "core/formats/mermaid/writing.h"
#include "core/graph/looks.h"
#include "core/text/text_layout.h"

#include <ranges>

namespace nearside::mermaid {
namespace {

std::string quotedClassName(const std::string& name)
{
    return isPlainName(name, GraphKind::Class) ? name : '`' + name + '`';
}

const HeadSigns* classHeadLike(Arrowhead head)
{
    using enum Arrowhead;
    const Arrowhead nearest = head == Circle || head == HalfCircle ? HollowCircle : head;
    const auto* signs = std::ranges::find(classHeads, nearest, &HeadSigns::head);
    return head == None ? nullptr : signs != classHeads.end() ? signs : classHeadLike(Open);
}

bool leadsToParent(const GraphEdge& edge)
{
    return edge.element.style->endArrow == Arrowhead::Triangle && edge.element.style->startArrow == Arrowhead::None;
}

/// On a page the lines between classes point every way, so they give only the axis. The parents say which end is first.
Direction directionOfClasses(const Graph& graph)
{
    if (!isFromPage(graph))
        return graph.hints.direction;
    const bool isSideways = runsSideways(graph.hints.direction);
    std::ptrdiff_t parentsFirst = 0;
    for (const GraphEdge& edge : graph.edges | std::views::filter(leadsToParent)) {
        const auto centreAt = [&](const GraphEnd& end) { return graph.nodes[end.node].centre.value_or(Point{}); };
        const Vector toChild = centreAt(edge.from) - centreAt(edge.to);
        parentsFirst += (isSideways ? toChild.x : toChild.y) >= 0 ? 1 : -1;
    }
    if (parentsFirst >= 0)
        return isSideways ? Direction::Right : Direction::Down;
    return isSideways ? Direction::Left : Direction::Up;
}

/// What stands between the guillemets, if the line is in them.
std::optional<Label> annotationIn(const Label& line)
{
    constexpr std::string_view open = "«";
    constexpr std::string_view close = "»";
    Label words = unformatted(line);
    if (words.empty() || !words.runs.front().text.starts_with(open) || !words.runs.back().text.ends_with(close))
        return std::nullopt;
    words.runs.front().text.erase(0, open.size());
    words.runs.back().text.resize(words.runs.back().text.size() - close.size());
    std::erase_if(words.runs, [](const TextRun& run) { return run.text.empty(); });
    return words;
}

/// A class's title, taken apart.
struct ClassTitle {
    explicit ClassTitle(const Label& title)
    {
        const std::vector<Label> lines = paragraphsOf(title);
        auto line = lines.begin();
        for (; lines.end() - line > 1; ++line) {
            std::optional<Label> annotation = annotationIn(*line);
            if (!annotation)
                break;
            annotations.push_back(std::move(*annotation));
        }
        for (const auto first = line; line != lines.end(); ++line)
            name.append(line == first ? "" : "\n").append(*line);
    }

    /// What follows the class's own name to give this title.
    [[nodiscard]] std::string suffixFor(const std::string& id) const
    {
        if (saysOnly(name, id))
            return {};
        const std::string text = name.text();
        const std::string generic = text.substr(std::min(id.size() + 1, text.size()));
        const auto isPlain = [](char c) { return isAsciiWord(c) || c == ',' || c == ' '; };
        if (saysOnly(name, id + '<' + generic) && generic.size() > 1 && generic.ends_with('>') &&
            isAsciiWord(generic.front()) && isAsciiWord(generic.end()[-2]) &&
            std::all_of(generic.begin(), generic.end() - 1, isPlain))
            return '~' + generic.substr(0, generic.size() - 1) + '~';
        return '[' + quotedLabel(name, Markup::Markdown) + ']';
    }

    std::vector<Label> annotations;
    Label name;
};

/// The names in a class diagram. A namespace's own name is the end of its id, after the names of those round it.
struct ClassNames {
    ClassNames(const Graph& graph, const Nesting& nesting, const NoteSubjects& subjects)
        : ids(namesOfNodes(graph, GraphKind::Class)), written(ids)
    {
        for (std::size_t node = 0; node < ids.size(); ++node)
            if (!nesting.isGroup(node))
                taken_.claim(ids[node]);
        nameWithin({}, nesting, subjects);
    }

    std::vector<Id> ids;
    std::vector<std::string> written;

private:
    /// It goes in the order of the text, in which notes are numbered.
    void nameWithin(std::optional<std::size_t> group, const Nesting& nesting, const NoteSubjects& subjects)
    {
        for (const std::size_t node : nesting.within(group)) {
            if (nesting.isGroup(node)) {
                const std::string outer = group ? ids[*group] + '.' : "";
                std::string own = ids[node].substr(ids[node].starts_with(outer) ? outer.size() : 0);
                std::ranges::replace(own, '.', '_');
                ids[node] = taken_.claimLike(outer + own);
                written[node] = ids[node].substr(outer.size());
                nameWithin(node, nesting, subjects);
            } else if (const auto note = subjects.find(node); note != subjects.end()) {
                const bool hasSubject = note->second && !nesting.isGroup(*note->second);
                ids[node] = noteNames_.next(hasSubject ? written[*note->second] : "");
            }
        }
    }

    NamePool taken_;
    NoteNames noteNames_;
};

class ClassWriter {
public:
    ClassWriter(const Graph& graph, Notes& notes) : graph_(graph), notes_(notes) {}

    std::string write()
    {
        for (const GraphEdge& edge : graph_.edges) {
            const Style& style = *edge.element.style;
            for (const auto& [end, head] : {std::pair(edge.from, style.startArrow), {edge.to, style.endArrow}})
                ++(head == Arrowhead::HollowCircle && isWritable(edge) ? lollipops_ : otherEnds_)[end.node];
        }
        if (const Direction direction = directionOfClasses(graph_); direction != Direction::Down)
            lines_.addDirection(direction);
        addMembersOf({});
        for (const GraphEdge& edge : graph_.edges)
            addEdge(edge);
        styles_.addClassDefinitions(lines_);
        // Mermaid wants at least one statement.
        if (graph_.nodes.empty())
            lines_.addDirection(Direction::Down);
        return lines_.take();
    }

private:
    [[nodiscard]] std::string nameOf(std::size_t node) const { return quotedClassName(names_.written[node]); }

    void addMembersOf(std::optional<std::size_t> group)
    {
        for (const std::size_t node : nesting_.within(group)) {
            if (nesting_.isGroup(node))
                addNamespace(node);
            else if (const auto note = subjects_.find(node); note != subjects_.end())
                addNote(node, note->second);
            else if (!isInterface(node))
                addClass(node);
        }
    }

    /// True for bare words that stand only at lollipops, which make them.
    [[nodiscard]] bool isInterface(std::size_t node) const
    {
        const Element& element = graph_.nodes[node].element;
        return lollipops_[node] > 0 && otherEnds_[node] == 0 && !element.isCompound() && !nesting_.parentOf(node) &&
               element.text() == names_.written[node];
    }

    void addNamespace(std::size_t node)
    {
        const Label title = wordsOf(graph_.nodes[node].element, notes_);
        noteColorsOf(graph_.nodes[node].element, usualGroup({}), notes_);
        const bool isNamed = saysOnly(title, names_.written[node]);
        lines_.open("namespace " + nameOf(node) + (isNamed ? "" : '[' + quotedLabel(title, Markup::Markdown) + ']') +
                    " {");
        addMembersOf(node);
        lines_.close("}");
    }

    void addNote(std::size_t node, std::optional<std::size_t> about)
    {
        const std::string subject = about && !nesting_.isGroup(*about) ? "for " + nameOf(*about) + ' ' : "";
        lines_.add("note " + subject + quotedLabel(wordsOf(graph_.nodes[node].element, notes_), Markup::Html, "*`"));
    }

    void addClass(std::size_t node)
    {
        const Element& element = graph_.nodes[node].element;
        const TableBody* table = isInvisible(element) ? nullptr : element.as<TableBody>();
        if (!element.isCompound())
            notes_.add("Shapes written as classes", element.id);
        const ClassTitle title(table ? table->cell({}).label : wordsOf(element, notes_));
        std::vector<std::string> body;
        body.reserve(title.annotations.size());
        for (const Label& annotation : title.annotations)
            body.push_back("<<" + writeLabel(annotation, Markup::Markdown, "{}<>") + ">>");
        if (table)
            addMemberLines(*table, body);

        const std::string look = styles_.add({}, element, table ? *usualTableStyle() : *usualNode({}).style);
        const std::string heading =
            "class " + nameOf(node) + title.suffixFor(names_.written[node]) + (look.empty() ? "" : ":::" + look);
        if (body.empty())
            return lines_.add(heading);
        lines_.open(heading + " {");
        for (const std::string& line : body)
            lines_.add(line);
        lines_.close("}");
    }

    static void addMemberLines(const TableBody& table, std::vector<std::string>& body)
    {
        const auto isRuled = [](const Shared<TableRow>& row) { return row->ruled; };
        const auto firstRuled = std::find_if(table.rows.begin() + 1, table.rows.end(), isRuled);
        for (auto row = table.rows.begin(); row != table.rows.end(); ++row) {
            Label words;
            for (const TableCell& cell : (*row)->cells | std::views::drop(row == table.rows.begin() ? 1 : 0))
                words.append(words.empty() || cell.label.empty() ? "" : " ").append(cell.label);
            if (!words.empty())
                body.push_back(writeMember(words, firstRuled == table.rows.end() || row >= firstRuled));
        }
    }

    [[nodiscard]] bool isWritable(const GraphEdge& edge) const
    {
        return !nesting_.isGroup(edge.from.node) && !nesting_.isGroup(edge.to.node) && !isInvisible(edge.element);
    }

    void addEdge(const GraphEdge& edge)
    {
        if (!isWritable(edge))
            notes_.add("Invisible lines and lines to a namespace, left out");
        else if (!subjects_.contains(edge.from.node) && !subjects_.contains(edge.to.node))
            addRelation(edge.hints.upwards || leadsToParent(edge) ? turnedRound(edge) : edge);
    }

    void addRelation(const GraphEdge& edge)
    {
        const Style& style = *edge.element.style;
        const HeadSigns* start = classHeadLike(style.startArrow);
        const HeadSigns* end = classHeadLike(style.endArrow);
        noteLossesOf(
            edge, {.startArrow = start ? start->head : Arrowhead::None, .endArrow = end ? end->head : Arrowhead::None},
            notes_);
        noteColorsOf(edge.element, usualEdge(), notes_);
        Element middle = edge.element;
        const auto takeMultiplicity = [&](LabelSpot spot) -> std::string {
            std::vector<Label>& labels = middle.extras.edit().labels;
            const auto label = std::ranges::find(labels, spot, &Label::spot);
            if (label == labels.end())
                return {};
            std::string quoted = quotedLabel(*label, Markup::Breaks) + ' ';
            labels.erase(label);
            return quoted;
        };
        std::string line = nameOf(edge.from.node) + ' ' + takeMultiplicity(LabelSpot::Start);
        line.append(start ? start->left : "").append(isDashed(style) ? ".." : "--").append(end ? end->right : "");
        line += ' ' + takeMultiplicity(LabelSpot::End) + nameOf(edge.to.node);
        if (const Label label = wordsOf(middle, notes_); !label.empty())
            line += " : " + writeLabel(label, Markup::Markdown, ":;");
        lines_.add(line);
    }

    const Graph& graph_;
    Notes& notes_;
    Nesting nesting_{graph_};
    NoteSubjects subjects_ = noteSubjectsIn(graph_);
    ClassNames names_{graph_, nesting_, subjects_};
    std::vector<std::size_t> lollipops_ = std::vector<std::size_t>(graph_.nodes.size());
    std::vector<std::size_t> otherEnds_ = lollipops_;
    StyleGroups styles_{graph_};
    Lines lines_{"classDiagram"};
};

} // namespace

std::vector<Id> namesInClassDiagram(const Graph& graph)
{
    return ClassNames(graph, Nesting(graph), noteSubjectsIn(graph)).ids;
}

std::string writeClassDiagram(const Graph& graph, Notes& notes)
{
    return ClassWriter(graph, notes).write();
}

} // namespace nearside::mermaid
