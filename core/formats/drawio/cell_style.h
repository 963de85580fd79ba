#pragma once

#include "core/base/color.h"

#include <string_view>
#include <vector>

namespace nearside::drawio {

/// A cell's `style` attribute, with its named styles spelled out. It views the text that it was made from.
class CellStyle {
public:
    CellStyle() = default;
    /// A value of "inherit" is taken from `parent`.
    CellStyle(std::string_view defaults, std::string_view text, const CellStyle& parent);

    [[nodiscard]] std::string_view text(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] bool has(std::string_view key) const { return !text(key).empty(); }
    /// As in draw.io, a value that makes no sense means the fallback.
    [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    /// `fallback` is for a missing key, and `usual` for the value "default".
    [[nodiscard]] Color color(std::string_view key, Color fallback, Color usual) const;
    [[nodiscard]] Color color(std::string_view key, Color usual) const { return color(key, usual, usual); }

private:
    void read(std::string_view text, const CellStyle& parent);

    std::vector<std::pair<std::string_view, std::string_view>> entries_; ///< The last of a key counts.
};

/// The number that `text` starts with, as JavaScript reads "12px". `fallback` if there is none within ±1e9.
[[nodiscard]] double leadingNumber(std::string_view text, double fallback);

/// Takes what comes before the first `separator` off the front of `text`, and drops the separator.
std::string_view takeUntil(std::string_view& text, char separator);

/// Builds a `style` attribute.
class StyleText {
public:
    /// Adds keys that are spelled out already, and end in a semicolon.
    StyleText& add(std::string_view keys);
    StyleText& set(std::string_view key, std::string_view value);
    StyleText& set(std::string_view key, double value);
    StyleText& set(std::string_view key, Color color);
    StyleText& setUnless(std::string_view key, double value, double usual);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
};

} // namespace nearside::drawio
