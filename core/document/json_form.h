#pragma once

#include <cstdint>

namespace nearside {

/// The outermost value of a file of our JSON. Scripts often write just a line, or a list of elements.
enum class JsonRoot : std::uint8_t { Diagram, BareLine, List };

/// How a file of our JSON is written, so that saving can write it in the same way.
struct JsonForm {
    JsonRoot root = JsonRoot::Diagram;
    bool endsAsPairs = false; ///< A line's ends are `[x,y]`, and not objects. Only a bare form keeps that.

    [[nodiscard]] bool isBare() const { return root != JsonRoot::Diagram; }

    bool operator==(const JsonForm&) const = default;
};

} // namespace nearside
