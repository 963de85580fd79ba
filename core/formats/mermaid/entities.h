#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Characters that are written as `#quot;` or `#35;`.
namespace nearside::mermaid {

/// In UTF-8. It is the replacement character if there is no such character.
[[nodiscard]] std::string characterOfCode(std::uint32_t code);

/// `name` is what stands between the `#` or the `&`, and the `;`. None if HTML has no such entity.
[[nodiscard]] std::optional<std::string> characterNamed(std::string_view name);

[[nodiscard]] std::string entityFor(std::string_view character);

/// True if a space between those needs an entity: Mermaid takes any line that has `direction LR` in it to be that
/// statement, even within quotes.
[[nodiscard]] bool isWithinDirection(std::string_view before, std::string_view after);

} // namespace nearside::mermaid
