#pragma once

#include "core/base/notes.h"
#include "core/figure/figure.h"
#include "core/formats/tikz/coordinates.h"
#include "core/formats/tikz/definitions.h"
#include "core/formats/tikz/escaping.h"

namespace nearside::tikz {

/// What all the statements of one picture share.
struct Context {
    const Coordinates& coordinates;
    Engine engine;
    Notes& notes;
    bool blackAndWhite = false;
    Definitions definitions;
    Escaper escaper{engine};
};

/// What a text is to its element.
struct TextRole {
    bool isCaption = false;     ///< It is set as mathematics if it reads as such.
    std::optional<Point> owner; ///< The point that it names, and should move with.
};

/// A statement for each node. Lines break where they do on the page. Formulas that have lost their source are left out.
[[nodiscard]] std::vector<std::string> nodesOf(const PlacedText& text, const TextRole& role, Context& context);

} // namespace nearside::tikz
