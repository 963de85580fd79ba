#pragma once

#include "core/formats/mermaid/css.h"
#include "core/formats/mermaid/labels.h"
#include "core/graph/graph.h"

#include <map>
#include <unordered_map>

// What the writers of flowcharts and of class, ER and state diagrams share.
namespace nearside::mermaid {

/// Indented lines.
class Lines {
public:
    explicit Lines(const std::string& heading) : text_(heading + '\n') {}

    void add(const std::string& line) { text_.append(4 * depth_, ' ').append(line).append("\n"); }
    void open(const std::string& line);
    void close(const std::string& line);
    /// Adds `direction LR` or the like, if there is one.
    void addDirection(std::optional<Direction> direction);

    [[nodiscard]] std::string take() { return std::move(text_); }

private:
    std::string text_;
    std::size_t depth_ = 1;
};

/// Who holds whom. Groups that lie too deep to be read again are moved up.
class Nesting {
public:
    explicit Nesting(const Graph& graph);

    /// In the graph's order. With none, those that lie in no group.
    [[nodiscard]] const std::vector<std::size_t>& within(std::optional<std::size_t> group) const
    {
        return members_[group.value_or(parents_.size())];
    }
    [[nodiscard]] std::optional<std::size_t> parentOf(std::size_t node) const { return parents_[node]; }
    [[nodiscard]] bool isGroup(std::size_t node) const { return isGroup_[node]; }

private:
    std::vector<std::optional<std::size_t>> parents_;
    std::vector<std::vector<std::size_t>> members_;
    std::vector<bool> isGroup_;
};

/// Gathers things by their CSS, in the order in which each CSS first comes.
class StyleGroups {
public:
    struct Group {
        std::string css;
        std::string names; ///< With commas between them.
        std::size_t count = 0;
    };

    explicit StyleGroups(const Graph& graph);

    /// Adds `name` to the group for how the element differs from `usual`, and returns the class for that group. Empty
    /// if it does not differ.
    std::string add(const std::string& name, const Element& element, const Style& usual);
    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }
    [[nodiscard]] static std::string classFor(std::size_t group) { return "look" + std::to_string(group + 1); }
    void addClassDefinitions(Lines& lines) const;

private:
    bool isFromPage_;
    CssNumbers numbers_;
    std::vector<Group> groups_;
    std::unordered_map<std::string, std::size_t> indices_;
};

/// True if the graph was taken from a page, and so has ids and styles that nobody chose.
[[nodiscard]] bool isFromPage(const Graph& graph);

/// All that an element shows, as one label. An invisible one shows nothing.
[[nodiscard]] Label wordsOf(const Element& element, Notes& notes);

/// True if the label is just the name, so that it need not be written.
[[nodiscard]] bool saysOnly(const Label& label, std::string_view name);

/// For use between brackets. It has quotes unless it is plain words.
[[nodiscard]] std::string bracketedLabel(const Label& label, Markup markup);

/// Each note that Mermaid can take as one, with the node that it is about, if any. A note with more lines to it, or
/// with a label on its line, is not among them.
using NoteSubjects = std::map<std::size_t, std::optional<std::size_t>>;
[[nodiscard]] NoteSubjects noteSubjectsIn(const Graph& graph);

/// Notes that the edge ends on a row, or has other heads than are `written`.
void noteLossesOf(const GraphEdge& edge, const Style& written, Notes& notes);

/// For an element whose style this kind of diagram cannot say: notes any colour that was chosen for it.
void noteColorsOf(const Element& element, const Element& usual, Notes& notes);

} // namespace nearside::mermaid
