#pragma once

#include "core/base/error.h"
#include "core/solid/point3.h"

#include <vector>

namespace nearside {

/// Walks the lines of a text, skipping empty ones and what follows a #.
class Rows {
public:
    explicit Rows(std::string_view text) : rest_(text) {}

    /// Moves to the next row. False at the end.
    bool next();

    [[nodiscard]] std::string_view text() const { return row_; }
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
    std::string_view rest_;
    std::string_view row_;
    std::vector<std::string_view> words_;
    std::size_t line_ = 0;
};

} // namespace nearside
