#pragma once

#include "core/document/label.h"
#include "core/document/line_body.h"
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

    bool operator==(const ShapeBody&) const = default;
};

/// A polyline, a polygon, or a smooth curve through two or more points.
struct PathBody {
    Polyline points;
    bool closed = false;
    bool smooth = false;

    bool operator==(const PathBody&) const = default;
};

/// The bytes of a PNG, JPEG or SVG file.
struct Picture {
    std::string mimeType;
    std::string bytes;

    bool operator==(const Picture&) const = default;
};

struct ImageBody {
    Frame frame;
    Shared<Picture> picture; ///< Stretched to fill the frame.

    bool operator==(const ImageBody&) const = default;
};

/// What any element may have, and a plain line has not.
struct Extras {
    std::vector<Label> labels;
    Id group;
    Id layer; ///< Empty for the base layer.
    bool locked = false;
    std::string unknown;

    bool operator==(const Extras&) const = default;
};

enum class Kind : std::uint8_t { Line, Shape, Path, Image, Solid };
constexpr auto namesOf(Kind /*tag*/)
{
    return std::to_array<std::string_view>({"line", "shape", "path", "image", "solid"});
}

/// One thing on a page. It is a value, and cheap to copy.
struct Element {
    Id id;
    std::variant<LineBody, Shared<ShapeBody>, Shared<PathBody>, Shared<ImageBody>, Shared<SolidBody>> body;
    Shared<Style> style;
    Shared<Extras> extras;
    double order = 0; ///< Within a layer, greater is nearer the front. Files hold the sequence, not these keys.

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(body.index()); }

    /// The body if it is a `Body`, or null.
    template <class Body>
    [[nodiscard]] const Body* as() const
    {
        if constexpr (std::is_same_v<Body, LineBody>) {
            return std::get_if<LineBody>(&body);
        } else {
            const auto* shared = std::get_if<Shared<Body>>(&body);
            return shared ? &**shared : nullptr;
        }
    }

    /// The body, which must be a `Body`, to change.
    template <class Body>
    Body& edit()
    {
        if constexpr (std::is_same_v<Body, LineBody>)
            return std::get<LineBody>(body);
        else
            return std::get<Shared<Body>>(body).edit();
    }

    /// Null for a line or a path.
    [[nodiscard]] const Frame* frame() const;
    /// Only for an element that has a frame.
    void setFrame(const Frame& frame);

    /// Sets one label, or adds it if `index` is past the last. An empty label is removed.
    void setLabel(Label label, std::size_t index = 0);
    /// The plain text of every label, one to a line.
    [[nodiscard]] std::string text() const;

    bool operator==(const Element&) const = default;
};

} // namespace nearside
