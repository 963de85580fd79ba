#pragma once

#include "core/graph/graph.h"

#include <map>
#include <set>

namespace nearside {

/// Mermaid text as lines, with edits that all refer to it as it was at first. A label in quotes is on one line,
/// however many it takes.
class TextLines {
public:
    /// The text must outlive this.
    explicit TextLines(std::string_view text);

    [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
    /// With its line feed, if it has one.
    [[nodiscard]] std::string_view operator[](std::size_t line) const;
    /// Without the space round it.
    [[nodiscard]] std::string_view words(std::size_t line) const;
    [[nodiscard]] std::string_view indent(std::size_t line) const;
    [[nodiscard]] std::size_t lineAt(std::size_t offset) const;
    /// True if its first word is that.
    [[nodiscard]] bool startsWith(std::size_t line, std::string_view word) const;
    [[nodiscard]] bool isComment(std::size_t line) const { return words(line).starts_with("%%"); }

    /// The line with the diagram's keyword, after any front matter and comments.
    [[nodiscard]] std::size_t header() const { return header_; }
    /// The line that closes the block that this one opens, or else itself.
    [[nodiscard]] std::size_t closerOf(std::size_t line) const { return closers_[line]; }
    /// The line that opens the innermost block round this one.
    [[nodiscard]] std::optional<std::size_t> openerOf(std::size_t line) const { return openers_[line]; }

    void drop(std::size_t line) { dropped_.insert(line); }
    /// Past the last line, it goes at the end.
    void insertBefore(std::size_t line, std::string_view text);
    /// A range that lies on several lines, or meets another, is not replaced.
    void replace(TextRange range, std::string_view text);
    [[nodiscard]] std::string edited() const;

private:
    void findHeader();
    void findBlocks();

    std::string_view text_;
    std::vector<std::size_t> starts_; ///< Of each line, and then the end.
    std::size_t header_ = 0;
    std::vector<std::size_t> closers_;
    std::vector<std::optional<std::size_t>> openers_;
    std::set<std::size_t> dropped_;
    std::map<std::size_t, std::string> inserted_;
    std::map<std::size_t, std::pair<std::size_t, std::string>> replaced_; ///< From where, to where, and by what.
};

} // namespace nearside
