#pragma once

#include "core/formats/mermaid/scanner.h"

// The loose CSS of `style`, `classDef` and `linkStyle`.
namespace nearside::mermaid {

/// What some declarations say.
struct Css {
    std::optional<Color> fill;
    std::optional<Color> stroke;
    std::optional<Color> textColor;
    std::optional<double> fillOpacity;
    std::optional<double> width;
    std::optional<Dash> dash;
    std::optional<double> opacity;
    std::optional<double> cornerRadius;
    std::optional<std::string> font;
    std::optional<double> fontSize;
    std::optional<bool> bold;
    std::optional<bool> italic;
    std::optional<Align> align;
    std::optional<bool> flattened; ///< It has no width or no height, which is how people hide a blank node.

    /// What `later` says takes the place of what this says.
    void add(const Css& later);
    void applyTo(Element& element) const;

    bool operator==(const Css&) const = default;
};

/// Takes the rest of the statement. As in a browser, a value that makes no sense changes nothing.
[[nodiscard]] Css takeCss(Scanner& in, Notes& notes);

[[nodiscard]] inline bool isDashed(const Style& style)
{
    return style.dash != Dash::Solid || !style.dashPattern.empty();
}

/// Class and ER diagrams take neither a decimal point nor a space in a value.
enum class CssNumbers : std::uint8_t { Any, OneWhole };

/// Declarations for the ways in which `style` differs from `usual`. If it was `drawnByHand`, whatever it has just
/// because it was never styled is left out too.
[[nodiscard]] std::string cssFor(const Style& style, const Style& usual, bool drawnByHand, CssNumbers numbers);

} // namespace nearside::mermaid
