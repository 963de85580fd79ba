#pragma once

#include "core/base/notes.h"
#include "core/document/label.h"

// Between the text of a label in Mermaid and a `Label`.
namespace nearside::mermaid {

/// What means more than itself in a label. Entities, `<br>` and `$$…$$` do in each.
enum class Markup : std::uint8_t {
    Sequence, ///< Nothing else. Only here does Mermaid leave the backslashes of a formula as they are.
    Breaks,   ///< Nothing else.
    Html,     ///< Inline HTML, `\n` and `fa:` icons.
    Markdown, ///< Inline HTML, icons, and `*` and `_` for emphasis.
};

[[nodiscard]] constexpr bool hasFormatting(Markup markup)
{
    return markup == Markup::Html || markup == Markup::Markdown;
}

/// `text` has no quotes round it. Between backticks it is Markdown, if `markup` has formatting. A tag that HTML lacks
/// is text. Nothing that it names is loaded.
[[nodiscard]] Label readLabel(std::string_view text, Markup markup, Notes& notes);

/// One line, without quotes round it, that `readLabel` turns back into the label, and that is safe between double
/// quotes. The characters in `reserved` become entities. Formatting is dropped unless `markup` has it.
[[nodiscard]] std::string writeLabel(const Label& label, Markup markup, std::string_view reserved = {});

/// The same between double quotes, which Mermaid wants at least a space in.
[[nodiscard]] std::string quotedLabel(const Label& label, Markup markup, std::string_view reserved = {});

} // namespace nearside::mermaid
