#pragma once

#include "core/base/color.h"
#include "core/document/glue.h"
#include "core/geometry/frame.h"
#include "core/geometry/path.h"

namespace nearside {

/// One piece of a shape's drawing.
struct OutlinePart {
    Path path;
    std::optional<Color> fill;   ///< In place of the style's.
    std::optional<Color> stroke; ///< In place of the style's.
    std::string unknown;

    bool operator==(const OutlinePart&) const = default;
};

struct ShapeBody {
    Frame frame;
    std::string shape = "rectangle";  ///< A name in the catalogue. Any other is drawn as a rectangle.
    std::optional<double> inset;      ///< The shape's one adjustable length: a title's height, a slant, a fold.
    int quarterTurns = 0;             ///< Turns the outline clockwise within its frame, but not the text. 0 to 3.
    bool container = false;           ///< Carries what lies within it, even if its kind is no container.
    std::vector<OutlinePart> outline; ///< Drawn in place of the catalogue's, in fractions of the frame.
    std::string original;             ///< What another editor called the shape that this one stands in for.

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue);
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    void dropUnknownKeys();

    bool operator==(const ShapeBody&) const = default;
};

} // namespace nearside
