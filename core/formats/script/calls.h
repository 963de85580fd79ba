#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Takes a text apart by its brackets alone, for commands that core/plane does not know. Each piece is a view into it.
namespace nearside::script {

/// The trimmed pieces between those separators that lie outside all brackets and quotes. There is one or more.
[[nodiscard]] std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator);

/// Without any round brackets that enclose all of it, unless they are those of a point.
[[nodiscard]] std::string_view unbracketed(std::string_view text);

/// The letters before the bracket, if the text starts like `Word(` or `Word[`.
[[nodiscard]] std::string_view commandAtStartOf(std::string_view text);

struct Call {
    std::string_view command;
    std::vector<std::string_view> arguments;
};

/// Nothing unless all of the text is one call. Its arguments are parted by semicolons, or if it has none by commas.
[[nodiscard]] std::optional<Call> callIn(std::string_view text);

} // namespace nearside::script
