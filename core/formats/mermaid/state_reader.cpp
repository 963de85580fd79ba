#include "core/base/utf8.h"
#include "core/formats/foreign/lookup.h"
#include "core/formats/mermaid/builder.h"
#include "core/formats/mermaid/diagram_kinds.h"
#include "core/formats/mermaid/directions.h"
#include "core/formats/mermaid/labels.h"
#include "core/formats/mermaid/shapes.h"
#include "core/formats/mermaid/state_parts.h"

#include <utility>

namespace nearside::mermaid {
namespace {

constexpr auto stateMarks = std::to_array<Meaning<std::string_view>>({
    {"<<fork>>", "fork"},
    {"<<join>>", "fork"},
    {"<<choice>>", "choice"},
    {"[[fork]]", "fork"},
    {"[[join]]", "fork"},
    {"[[choice]]", "choice"},
});

class StateReader {
public:
    StateReader(Scanner& in, Notes& notes) : in_(in), notes_(notes) {}

    Graph read()
    {
        while (in_.nextStatement(notes_))
            takeStatement();
        if (!open_.empty())
            in_.failAt(open_.back().brace, "a closing \"}\" is expected after this");
        for (auto& [index, state] : states_)
            finishState(index, state);
        for (const auto& [note, about] : subjects_)
            node(note).parent = node(about).parent;
        return builder_.finish();
    }

private:
    struct State {
        std::string_view shape = "rounded";
        std::optional<Label> description;
        bool isComposite = false;
    };

    /// A composite state whose braces are open.
    struct Scope {
        std::size_t state = 0;
        std::size_t brace = 0;
        std::size_t holder = state; ///< The state, or its latest region.
        std::size_t regions = 0;
        std::vector<std::size_t> members; ///< Until it has regions.
    };

    GraphNode& node(std::size_t index) { return builder_.graph.nodes[index]; }

    /// A state may have the name of a keyword, if an arrow or a description follows.
    bool takeCommand(std::string_view word)
    {
        Scanner ahead = in_;
        if (!ahead.takeKeyword(word, LetterCase::Any) || ahead.takeWhile(isSpace).empty() ||
            isOneOf(ahead.peek(), "-:"))
            return false;
        in_ = ahead;
        return true;
    }

    void takeStatement()
    {
        const std::size_t start = in_.position();
        if (const auto direction = takeDirectionStatement(in_))
            (open_.empty() ? builder_.graph.hints.direction : node(open_.back().holder).direction.emplace()) =
                *direction;
        else if (!open_.empty() && in_.take("}"))
            open_.pop_back();
        else if (!open_.empty() && !in_.sees("-->") && in_.take("--"))
            startRegion(start);
        else if (takeCommand("state"))
            takeState();
        else if (takeCommand("note"))
            takeNote(start);
        else if (takeCommand("classDef"))
            builder_.takeClassDefinition();
        else if (takeCommand("class"))
            builder_.takeClassAssignment();
        else if (takeCommand("style"))
            builder_.takeStyle();
        else if (takeCommand("click"))
            builder_.takeClick();
        else if (takeCommand("scale") || in_.takeKeyword("hide empty description", LetterCase::Any) || in_.sees("#"))
            in_.takeText();
        else
            takeTransitions();
    }

    std::string_view takeName(bool mayHaveDashes = false)
    {
        in_.skipSpaces();
        const std::size_t start = in_.position();
        while (!isOneOf(in_.peek(), ": \t\n{};\"") && !in_.sees("%%") && !in_.sees("<<") && !in_.sees("[[") &&
               (in_.peek() != '-' || mayHaveDashes))
            in_.advance();
        if (in_.position() == start)
            in_.failExpecting("the name of a state");
        return in_.since(start);
    }

    /// A state lies in the last composite state that names it.
    std::size_t stateNamed(std::string_view name, bool isSource = true)
    {
        const bool isTerminal = name == "[*]";
        const std::size_t index = builder_.nodeNamed(isTerminal ? terminalName(scopeName(), isSource) : Id(name));
        node(index).mentions.push_back(in_.rangeOf(name));
        State& state = states_[index];
        if (isTerminal)
            state.shape = isSource ? "sm-circ" : "fr-circ";
        if (!open_.empty() && std::ranges::find(open_, index, &Scope::state) == open_.end()) {
            node(index).parent = open_.back().holder;
            open_.back().members.push_back(index);
        }
        in_.skipSpaces();
        if (in_.take(":::"))
            builder_.takeClassSuffix(index);
        in_.skipSpaces();
        return index;
    }

    std::string_view scopeName()
    {
        if (open_.empty())
            return outerScope;
        return node(open_.back().regions > 1 ? open_.back().holder : open_.back().state).element.id;
    }

    void describe(std::size_t index, std::string_view text)
    {
        std::optional<Label>& description = states_[index].description;
        (description ? description->append("\n") : description.emplace())
            .append(readLabel(text, Markup::Markdown, notes_));
        node(index).mentions.back().to = in_.position();
    }

    void takeTransitions()
    {
        std::size_t from = stateNamed(takeName());
        if (in_.take(":"))
            return describe(from, takeLineLabel(in_));
        if (in_.sees("{"))
            return openComposite(from);
        if (in_.sees("-") && !in_.sees("-->"))
            in_.failExpecting("\"-->\"");
        for (std::size_t start = in_.position(); in_.take("-->"); start = in_.position()) {
            const std::size_t to = stateNamed(takeName(), false);
            Element line = usualEdge();
            if (in_.take(":"))
                addLineLabel(line, readLabel(takeLineLabel(in_), Markup::Markdown, notes_));
            builder_.addEdge(std::move(line), std::exchange(from, to), to, {start, in_.position()});
        }
    }

    void takeState()
    {
        const auto description = in_.takeQuoted();
        in_.skipSpaces();
        if (description && !in_.takeKeyword("as", LetterCase::Any))
            in_.failExpecting("\"as\" with a name");
        const std::size_t index = stateNamed(takeName(true));
        if (description)
            describe(index, *description);
        if (in_.take(":"))
            return describe(index, takeLineLabel(in_));
        for (const auto& [mark, shape] : stateMarks) {
            if (equalIgnoringCase(in_.rest().substr(0, mark.size()), mark)) {
                states_[index].shape = shape;
                return in_.advance(mark.size());
            }
        }
        Scanner ahead = in_;
        ahead.skipBlank();
        if (ahead.sees("{")) {
            in_ = ahead;
            openComposite(index);
        } else if (!in_.sees("}")) {
            in_.endStatement("\"{\", \"<<fork>>\", \"<<join>>\", \"<<choice>>\" or the end of the line");
        }
    }

    void openComposite(std::size_t index)
    {
        builder_.checkDepth(open_.size() + 1);
        // The names of its regions and terminals repeat its own.
        constexpr std::size_t longestName = 4096;
        if (node(index).element.id.size() > longestName)
            in_.failAt(in_.position(), "the name of this state is longer than 4096 bytes");
        states_[index].isComposite = true;
        open_.push_back({index, in_.position()});
        in_.advance();
    }

    void startRegion(std::size_t start)
    {
        in_.takeWhile([](char c) { return c == '-'; });
        Scope& scope = open_.back();
        const auto addRegion = [&] {
            const Id name = regionName(node(scope.state).element.id, ++scope.regions);
            scope.holder = builder_.nodeNamed(name);
            node(scope.holder).element = usualRegion(name);
            node(scope.holder).parent = scope.state;
            node(scope.holder).mentions.push_back({start, in_.position()});
        };
        if (scope.regions == 0) {
            addRegion();
            node(scope.holder).direction = std::exchange(node(scope.state).direction, std::nullopt);
            for (const std::size_t member : scope.members)
                if (node(member).parent == scope.state)
                    node(member).parent = scope.holder;
        }
        addRegion();
    }

    std::string_view takeNoteLines()
    {
        const std::size_t start = in_.position();
        for (; !in_.atEnd(); in_.takeText()) {
            const std::string_view text = in_.since(start);
            in_.skipBlank();
            if (in_.takeKeyword("end note", LetterCase::Any))
                return text;
        }
        in_.failAt(start, "\":\" is expected here, or \"end note\" on a later line");
    }

    void takeNote(std::size_t start)
    {
        if (const auto text = in_.takeQuoted()) {
            in_.takeText();
            const std::size_t note =
                builder_.addNote(readLabel(*text, Markup::Markdown, notes_), {}, {start, in_.position()}, true);
            node(note).parent = open_.empty() ? std::nullopt : std::optional(open_.back().holder);
            return;
        }
        const bool isLeft = in_.takeKeyword("left of", LetterCase::Any);
        if (!isLeft && !in_.takeKeyword("right of", LetterCase::Any))
            in_.failExpecting("\"left of\" or \"right of\"");
        const std::size_t about = stateNamed(takeName());
        const std::string_view text = in_.take(":") ? takeLineLabel(in_) : takeNoteLines();
        subjects_.emplace_back(
            builder_.addNote(readLabel(text, Markup::Markdown, notes_), about, {start, in_.position()}, isLeft), about);
    }

    Direction flowAround(std::size_t index)
    {
        const auto parent = node(index).parent;
        return (parent ? node(*parent).direction : std::nullopt).value_or(builder_.graph.hints.direction);
    }

    void finishState(std::size_t index, State& state)
    {
        GraphNode& made = node(index);
        Label label = state.description ? std::move(*state.description) : Label::plain(made.element.id);
        if (state.isComposite) {
            builder_.makeGroup(index, std::move(label));
        } else {
            const NodeShape& shape = nodeShape(state.shape);
            setShape(made, shape, flowAround(index));
            if (shape.words == ShapeWords::Inside)
                made.element.setLabel(std::move(label));
            else if (state.description)
                notes_.add("Descriptions of forks, joins and choices, left out", made.element.id);
        }
        made.element.extras.edit().textRole = TextRole::State;
    }

    Scanner& in_;
    Notes& notes_;
    GraphBuilder builder_{GraphKind::State, in_, notes_};
    std::unordered_map<std::size_t, State> states_;
    std::vector<Scope> open_;
    std::vector<std::pair<std::size_t, std::size_t>> subjects_; ///< Each note, and the state that it is about.
};

} // namespace

Graph readStateDiagram(Scanner& in, Notes& notes)
{
    return StateReader(in, notes).read();
}

} // namespace nearside::mermaid
