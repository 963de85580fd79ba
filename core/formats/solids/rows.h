#pragma once

#include "core/base/error.h"
#include "core/solid/point3.h"

#include <vector>

namespace nearside {

/// Walks the lines of a text, skipping empty ones and comments.
class Rows {
public:
    /// Where a line's comment starts, or `npos`.
    using CommentFinder = std::size_t (*)(std::string_view line);
    static std::size_t firstHash(std::string_view line) { return line.find('#'); }

    explicit Rows(std::string_view text, CommentFinder findComment = firstHash) : rest_(text), findComment_(findComment)
    {}

    /// Moves to the next row. False at the end.
    bool next();
    /// The same, but the words of a row that ends in a backslash go on in the next line.
    bool nextStatement();

    [[nodiscard]] std::string_view text() const { return row_; }
    /// With the tabs at its ends, which stand for empty cells.
    [[nodiscard]] std::string_view untrimmed() const { return untrimmed_; }
    /// The row split at spaces and tabs. There is at least one.
    [[nodiscard]] const std::vector<std::string_view>& words() const { return words_; }
    /// Counts from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

    /// The point that three words make, from the one at `first`.
    [[nodiscard]] Point3 point(std::size_t first) const;
    [[nodiscard]] double coordinate(std::string_view word) const;
    /// The same for a word that has been read already.
    [[nodiscard]] double withinLimit(double coordinate, std::string_view word) const;
    [[nodiscard]] int integer(std::string_view word, double least, double most, std::string_view what) const;

    /// Throws an `Error` that names the line.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    /// Takes a line, even an empty one, and adds its words.
    void takeLine();

    std::string_view rest_;
    CommentFinder findComment_;
    std::string_view untrimmed_;
    std::string_view row_;
    std::vector<std::string_view> words_;
    std::size_t line_ = 0;
};

} // namespace nearside
