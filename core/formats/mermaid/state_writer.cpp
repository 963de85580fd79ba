#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/state_parts.h"
#include "core/formats/mermaid/writing.h"

namespace nearside::mermaid {
namespace {

enum class StateRole : std::uint8_t { State, Composite, Region, Start, End, Fork, Join, Choice, Note };

/// What each node is in the text, and what it is called when that is read.
class StateCast {
public:
    explicit StateCast(const Graph& graph)
        : nesting(graph), subjects(noteSubjectsIn(graph)), names(namesOfNodes(graph, GraphKind::State)),
          roles(names.size()), graph_(graph), ends_(names.size())
    {
        for (const GraphEdge& edge : graph.edges) {
            if (subjects.contains(edge.from.node) || subjects.contains(edge.to.node) || isInvisible(edge.element))
                continue;
            ++ends_[edge.from.node].leaving;
            ++ends_[edge.to.node].arriving;
            const bool crosses = nesting.parentOf(edge.from.node) != nesting.parentOf(edge.to.node);
            for (const std::size_t node : {edge.from.node, edge.to.node})
                ends_[node].leavesScope |= crosses && nesting.parentOf(node);
        }
        for (const auto& [note, about] : subjects)
            if (about)
                ends_[*about].hasNote = true;
        for (std::size_t node = 0; node < names.size(); ++node)
            owners_.emplace(names[node], node);
        castWithin({}, Id(outerScope));
        // Mermaid draws no note without a subject.
        std::erase_if(subjects, [](const auto& note) { return !note.second; });
        NoteNames noteNames;
        for (const auto& [note, about] : subjects) {
            roles[note] = StateRole::Note;
            names[note] = noteNames.next(names[*about]);
        }
    }

    [[nodiscard]] bool isTerminal(std::size_t node) const
    {
        return roles[node] == StateRole::Start || roles[node] == StateRole::End;
    }

    Nesting nesting;
    NoteSubjects subjects;
    std::vector<Id> names;
    std::vector<StateRole> roles;

private:
    struct Ends {
        std::size_t leaving = 0;
        std::size_t arriving = 0;
        bool leavesScope = false;
        bool hasNote = false;
    };

    [[nodiscard]] bool hasRegions(std::size_t group) const
    {
        const std::vector<std::size_t>& members = nesting.within(group);
        return members.size() > 1 && std::ranges::all_of(members, [&](std::size_t node) {
                   const Element& element = graph_.nodes[node].element;
                   return nesting.isGroup(node) && element.as<ShapeBody>() && element.labelCount() == 0 &&
                          element.as<ShapeBody>()->original == regionMark && !nesting.within(node).empty() &&
                          ends_[node].leaving + ends_[node].arriving == 0 && !ends_[node].hasNote;
               });
    }

    void castWithin(std::optional<std::size_t> group, const Id& scope)
    {
        for (const std::size_t node : nesting.within(group)) {
            roles[node] = nesting.isGroup(node) ? StateRole::Composite : roleOfShape(node, scope);
            if (!nesting.isGroup(node) || !hasRegions(node)) {
                castWithin(node, names[node]);
                continue;
            }
            for (std::size_t number = 0; const std::size_t region : nesting.within(node)) {
                roles[region] = StateRole::Region;
                names[region] = regionName(names[node], ++number);
                castWithin(region, names[number == 1 ? node : region]);
            }
        }
    }

    StateRole roleOfShape(std::size_t node, const Id& scope)
    {
        Notes unread;
        const Element& element = graph_.nodes[node].element;
        const std::string_view shape = nodeShapeOf(element, unread).name;
        const Ends& ends = ends_[node];
        if (isInvisible(element))
            return StateRole::State;
        if (shape == "fork")
            return ends.arriving > ends.leaving ? StateRole::Join : StateRole::Fork;
        if (shape == "choice" || (shape == "diam" && element.labelCount() == 0))
            return StateRole::Choice;
        const bool isStart = (shape == "sm-circ" || shape == "f-circ") && ends.arriving == 0;
        const bool isEnd = shape == "fr-circ" && ends.leaving == 0 && ends.arriving > 0;
        if ((!isStart && !isEnd) || ends.leavesScope || ends.hasNote)
            return StateRole::State;
        // A scope has one of each, and no state may have its name.
        Id name = terminalName(scope, isStart);
        if (owners_.emplace(name, node).first->second != node)
            return StateRole::State;
        names[node] = std::move(name);
        return isStart ? StateRole::Start : StateRole::End;
    }

    const Graph& graph_;
    std::vector<Ends> ends_;
    std::unordered_map<Id, std::size_t> owners_;
};

/// A transition stands in the composite state that holds both its ends. Any other is at the top, where naming a state
/// does not move it.
class StateWriter {
public:
    StateWriter(const Graph& graph, Notes& notes) : graph_(graph), notes_(notes) {}

    std::string write()
    {
        for (const GraphEdge& edge : graph_.edges) {
            const auto scope = cast_.nesting.parentOf(edge.from.node);
            if (cast_.subjects.contains(edge.from.node) || cast_.subjects.contains(edge.to.node)) {
                isNoteAfter_[cast_.subjects.contains(edge.from.node) ? edge.from.node : edge.to.node] =
                    edge.hints.upwards || isFromPage(graph_);
            } else if (isInvisible(edge.element)) {
                notes_.add("Invisible lines, left out");
            } else {
                const auto home = scope == cast_.nesting.parentOf(edge.to.node) ? scope : std::nullopt;
                transitions_[home].push_back(&edge);
                for (const std::size_t node : {edge.from.node, edge.to.node})
                    isNamedAtHome_[node] = isNamedAtHome_[node] || cast_.nesting.parentOf(node) == home;
            }
        }
        if (graph_.hints.direction != Direction::Down)
            lines_.addDirection(graph_.hints.direction);
        addScope({});
        for (const auto& [note, about] : cast_.subjects)
            lines_.add((isNoteAfter_[note] ? "note right of " : "note left of ") + cast_.names[*about] + " : " +
                       textOf(wordsOf(graph_.nodes[note].element, notes_), ":;"));
        styles_.addClassDefinitions(lines_);
        for (const std::string& line : classLines_)
            lines_.add(line);
        return lines_.take();
    }

private:
    static std::string textOf(const Label& label, std::string_view reserved)
    {
        return label.empty() ? "<span></span>" : writeLabel(label, Markup::Markdown, reserved);
    }

    /// After a colon, Mermaid takes another only before a space.
    static std::string textAfterColon(const Label& label)
    {
        std::string text = textOf(label, ";");
        for (std::size_t at = text.find(':'); at != std::string::npos; at = text.find(':', at + 1))
            if (at == 0 || text[at + 1] != ' ')
                return textOf(label, ":;");
        return text;
    }

    [[nodiscard]] std::string nameOf(std::size_t node) const
    {
        return cast_.isTerminal(node) ? "[*]" : cast_.names[node];
    }

    void addScope(std::optional<std::size_t> group)
    {
        if (group)
            lines_.addDirection(graph_.nodes[*group].direction);
        for (const std::size_t node : cast_.nesting.within(group))
            addNode(node);
        for (const GraphEdge* edge : transitions_[group]) {
            const Style& style = *edge->element.style;
            noteLossesOf(*edge, {.endArrow = Arrowhead::Arrow}, notes_);
            noteColorsOf(edge->element, usualEdge(), notes_);
            if (isDashed(style))
                notes_.add("Dashed transitions, written as solid ones");
            const Label label = wordsOf(edge->element, notes_);
            lines_.add(nameOf(edge->from.node) + " --> " + nameOf(edge->to.node) +
                       (label.empty() ? "" : " : " + textAfterColon(label)));
        }
    }

    void addNode(std::size_t node)
    {
        const std::string& name = cast_.names[node];
        switch (cast_.roles[node]) {
        case StateRole::Region:
            if (node != cast_.nesting.within(cast_.nesting.parentOf(node)).front())
                lines_.add("--");
            return addScope(node);
        case StateRole::Composite: return addComposite(node);
        case StateRole::State: return addState(node);
        case StateRole::Fork: return lines_.add("state " + name + " <<fork>>");
        case StateRole::Join: return lines_.add("state " + name + " <<join>>");
        case StateRole::Choice: return lines_.add("state " + name + " <<choice>>");
        case StateRole::Start: return isNamedAtHome_[node] ? void() : lines_.add("[*]");
        case StateRole::End:
        case StateRole::Note: return;
        }
    }

    void addComposite(std::size_t node)
    {
        const Element& element = graph_.nodes[node].element;
        const std::string& name = cast_.names[node];
        const Label title = wordsOf(element, notes_);
        addLook(node, *usualGroup({}).style);
        lines_.open("state " + (saysOnly(title, name) ? "" : '"' + textOf(title, "[{") + "\" as ") + name + " {");
        addScope(node);
        lines_.close("}");
    }

    void addState(std::size_t node)
    {
        const Element& element = graph_.nodes[node].element;
        const std::string& name = cast_.names[node];
        if (const auto* shape = element.as<ShapeBody>(); shape && shape->shape != "rounded")
            notes_.add("Shapes written as states", shape->shape);
        addLook(node, *usualNode({}).style);
        if (const Label label = wordsOf(element, notes_); !saysOnly(label, name))
            lines_.add(name + " : " + textAfterColon(label));
        else if (!isNamedAtHome_[node])
            lines_.add(name);
    }

    /// A `class` statement takes only ASCII names, but `:::` takes any.
    void addLook(std::size_t node, const Style& usual)
    {
        const std::string look = styles_.add({}, graph_.nodes[node].element, usual);
        if (!look.empty())
            classLines_.push_back(cast_.names[node] + ":::" + look);
    }

    const Graph& graph_;
    Notes& notes_;
    StateCast cast_{graph_};
    std::map<std::optional<std::size_t>, std::vector<const GraphEdge*>> transitions_; ///< By scope.
    std::vector<bool> isNamedAtHome_ = std::vector<bool>(graph_.nodes.size()); ///< By a transition in its own scope.
    std::vector<bool> isNoteAfter_ = isNamedAtHome_;
    StyleGroups styles_{graph_};
    std::vector<std::string> classLines_;
    Lines lines_{"stateDiagram-v2"};
};

} // namespace

std::vector<Id> namesInStateDiagram(const Graph& graph)
{
    return StateCast(graph).names;
}

std::string writeStateDiagram(const Graph& graph, Notes& notes)
{
    return StateWriter(graph, notes).write();
}

} // namespace nearside::mermaid
