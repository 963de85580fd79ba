#pragma once

#include "core/edit/selection.h"

// What Tidy Up sees of a page.
namespace nearside::tidy {

enum class Freedom : std::uint8_t {
    Moves,
    Grows,    ///< A container that is not selected, but holds something that is.
    Locked,   ///< It stays, and others line up with it.
    Obstacle, ///< It stays, and others keep clear of it.
    Scenery,  ///< It stays. Nothing runs into it, but what lies on it may remain there.
};

/// A shape, a group, or anything else that moves or stays as one.
struct Piece {
    Rect frame;
    Rect box; ///< With its captions.
    Freedom freedom = Freedom::Moves;
    std::optional<std::size_t> parent; ///< Its container, which comes before it.
    bool isOpen = false;               ///< A container whose members are pieces, and whose sides move separately.
    bool isContainer = false;
    bool isAsLaidOut = false; ///< It, or something in it, has a connector that still runs as a layout planned.
    Rect room;                ///< What an open container needs round a member of no size at the origin.

    [[nodiscard]] bool isInOrder() const { return freedom <= Freedom::Locked; }
    [[nodiscard]] bool stays() const { return freedom >= Freedom::Locked; }
    void move(Vector by)
    {
        frame = frame.moved(by);
        box = box.moved(by);
    }
};

/// A connector whose label needs a gap of that size between two pieces.
struct Link {
    std::size_t from = 0;
    std::size_t to = 0;
    Vector room;
};

struct Arrangement {
    std::vector<Piece> pieces;
    std::vector<Link> links;
};

struct Survey {
    Arrangement arrangement;
    std::vector<std::vector<Slot>> elements; ///< Of each piece.
};

[[nodiscard]] Survey surveyOf(const Scene& scene, const Selection& selection, const Id& entered);

/// True for a line that follows the shapes that it is glued to, and so is no piece.
[[nodiscard]] bool followsShapes(const Element& element);

} // namespace nearside::tidy
