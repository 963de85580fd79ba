#pragma once

#include "core/formats/mermaid/css.h"
#include "core/formats/mermaid/names.h"

#include <deque>

namespace nearside::mermaid {

/// `&` makes edges far faster than the text grows.
inline constexpr std::size_t mostEdges = 1'000'000;

/// What the readers of flowcharts and of class, ER and state diagrams share: names, groups, notes and styles. A reader
/// gives the nodes their elements whenever it likes, before `finish`.
class GraphBuilder {
public:
    GraphBuilder(GraphKind kind, Scanner& in, Notes& notes) : in_(in), notes_(notes) { graph.kind = kind; }

    /// The node of that name. A new one has only its id.
    std::size_t nodeNamed(std::string_view name);
    /// The same for a name that is a view of the text, whose place is recorded.
    std::size_t mention(std::string_view name);
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    /// A node that no name in the text can mean.
    std::size_t add(Element element, TextRange mention);
    void makeGroup(std::size_t node, Label title);
    /// Fails if there is no room for so many more.
    void reserveEdges(std::size_t count) const;
    GraphEdge& addEdge(Element element, std::size_t from, std::size_t to, TextRange mention);
    /// Returns the note. `isBefore` asks for it to come in an earlier rank than its subject.
    std::size_t addNote(Label text, std::optional<std::size_t> about, TextRange mention, bool isBefore);
    /// Fails if that is too deep for a group.
    void checkDepth(std::size_t depth) const;

    /// These take the rest of `classDef NAMES CSS`, `class NODES NAMES` and `:::NAMES`.
    void takeClassDefinition();
    void takeClassAssignment();
    void takeClassSuffix(std::size_t node);
    /// Each is a view of the text, with commas between names. The nodes need not exist yet.
    void assignClasses(std::string_view nodes, std::string_view classes);
    void addStyle(std::size_t node, const Css& css) { ownStyles_[node].add(css); }
    /// Takes the rest of `style NODES CSS`. The nodes need not exist yet.
    void takeStyle();
    /// Takes the rest of `click` or the like. Nothing that it names is followed.
    void takeClick();

    /// What some classes say, in their order.
    [[nodiscard]] const Css& cssOfClasses(std::string_view classes);
    /// Each name that was given classes, with those classes, from first to last.
    [[nodiscard]] const auto& assignments() const { return assignments_; }

    /// Applies the styles, and frees any group that lies within itself.
    [[nodiscard]] Graph finish();

    Graph graph;

private:
    void applyStyles();
    void checkNesting();

    Scanner& in_;
    Notes& notes_;
    std::deque<std::string> names_; ///< The keys of `indices_` view these.
    std::unordered_map<std::string_view, std::size_t> indices_;
    NoteNames noteNames_;
    std::unordered_map<std::string_view, Css> classes_;
    std::unordered_map<std::string_view, Css> classLists_;
    std::vector<std::pair<std::string_view, std::string_view>> assignments_;
    std::vector<std::pair<std::string_view, Css>> namedStyles_;
    std::unordered_map<std::size_t, Css> ownStyles_;
};

/// The parts of `list` between commas, without spaces or quotes round them.
[[nodiscard]] std::vector<std::string_view> itemsOf(std::string_view list);

/// Takes words that have commas between them, and perhaps spaces beside those. `what` names one for an error.
std::string_view takeList(Scanner& in, std::string_view what);

/// Takes the rest of the line as a label, without a semicolon that only ends the statement.
std::string_view takeLineLabel(Scanner& in);

/// With its ends, its heads and the labels at its ends swapped, so that it looks the same.
[[nodiscard]] GraphEdge turnedRound(GraphEdge edge);

/// Adds a label to a line, unless it is empty. They stay in the order of their spots.
void addLineLabel(Element& line, Label label, LabelSpot spot = LabelSpot::Usual);

} // namespace nearside::mermaid
