#pragma once

#include "core/base/color.h"
#include "core/geometry/transform.h"

#include <string>
#include <vector>

namespace nearside {

/// UTF-8 text as XML's character data, less the characters that XML has no way to hold.
[[nodiscard]] std::string escapedForXml(std::string_view text);

/// The text of an SVG file, as it is being written.
class SvgMarkup {
public:
    void operator+=(std::string_view markup) { text_ += markup; }
    [[nodiscard]] std::string take() { return std::move(text_); }

    /// `value` needs no escaping.
    void attribute(std::string_view name, std::string_view value);
    void attribute(std::string_view name, double value);
    void listAttribute(std::string_view name, const std::vector<double>& numbers);
    /// The colour, and its opacity, as "fill" or "stroke". Nothing for a colour that is not visible.
    void paint(const std::string& name, Color color);
    void boxAttributes(const Rect& box);
    void matrixAttribute(const Transform& map);
    /// A mere move is left to the coordinates.
    void turnAttribute(const Transform& map);

private:
    std::string text_;
};

} // namespace nearside
