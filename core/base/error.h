#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nearside {

/// Bad input or a failed write, in words for the user: "plan.json: line 3, column 9: a number is expected here".
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    /// Lines and columns count from 1.
    [[nodiscard]] static Error at(std::size_t line, std::size_t column, std::string_view cause);
    /// The error at a byte of the UTF-8 `text`.
    [[nodiscard]] static Error atOffset(std::string_view text, std::size_t offset, std::string_view cause);

    /// The same error, preceded by the file or part that it arose in.
    [[nodiscard]] Error in(std::string_view place) const { return Error{std::string(place) + ": " + what()}; }
};

/// The user's text in quotes, cut short if it would swamp a message.
[[nodiscard]] std::string inQuotes(std::string_view text);

} // namespace nearside
