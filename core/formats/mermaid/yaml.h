#pragma once

#include "core/formats/mermaid/scanner.h"

// The little YAML that front matter and `@{ … }` need.
namespace nearside::mermaid {

/// Takes a value: quoted, a block after `|` or `>`, or plain. A plain one ends with its line, or at one of `stops`.
[[nodiscard]] std::string takeYamlValue(Scanner& in, std::string_view stops = {});

/// One line that is read back as `text`.
[[nodiscard]] std::string yamlValueOf(std::string_view text);

struct YamlField {
    std::string_view key;
    std::string value;
    std::size_t position = 0; ///< Of the value.
};

/// Takes `key: value` pairs, between commas or on lines of their own, and the `}` after them.
[[nodiscard]] std::vector<YamlField> takeYamlFields(Scanner& in);

} // namespace nearside::mermaid
