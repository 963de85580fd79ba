#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

// Between the text of a label in Mermaid and a `Label`.
namespace nearside::mermaid {

/// What means more than itself in a label. Entities and `<br>` do in each.
enum class Markup : std::uint8_t {
    Breaks,   ///< Nothing else, as in a sequence diagram.
    Html,     ///< Inline HTML, `\n` and `fa:` icons.
    Markdown, ///< Inline HTML, icons, and `*` and `_` for emphasis.
};

/// `text` has no quotes round it. Between backticks it is Markdown, unless `markup` is `Breaks`. A tag that HTML lacks
/// is text. Nothing that it names is loaded.
[[nodiscard]] Label readLabel(std::string_view text, Markup markup, Notes& notes);

/// One line, without quotes round it, that `readLabel` turns back into the label, and that is safe between double
/// quotes. The characters in `reserved` become entities. With `Breaks`, formatting is dropped.
[[nodiscard]] std::string writeLabel(const Label& label, Markup markup, std::string_view reserved = {});

/// The same between double quotes, which Mermaid wants at least a space in.
[[nodiscard]] std::string quotedLabel(const Label& label, Markup markup, std::string_view reserved = {});

/// In UTF-8. It is the replacement character if there is no such character.
[[nodiscard]] std::string characterOfCode(std::uint32_t code);

} // namespace nearside::mermaid
