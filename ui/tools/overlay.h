#pragma once

#include "core/scene/guides.h"

#include <QString>

namespace nearside {

/// Something on the canvas to take hold of. It has one size on the screen at every zoom.
struct Handle {
    /// Those from `RowPort` on belong to the parts of a table or a sequence: see parts.h.
    enum class Role {
        End,
        Point,
        NewPoint,
        Bend,
        Segment,
        Resize,
        Rotate,
        Turn,
        Build,
        RowPort,
        PartGrip,
        PartEdge,
        PartEnd,
        NewPart
    };

    Role role = Role::End;
    Point at;
    Slot slot = 0;         ///< Whose it is, unless it is the whole selection's.
    std::size_t index = 0; ///< Of the end, the point, the segment or the part.
    Vector direction;      ///< Which way it pulls or points, on the page.
    Point fraction;        ///< Of the selection's frame, for resizing.
    bool glued = false;
    bool ofColumn = false; ///< A table's grip or edge is of a column, or else of a row.

    [[nodiscard]] bool isOfPart() const { return role >= Role::RowPort; }

    bool operator==(const Handle&) const = default;
};

/// What a typed amount would mean.
struct Question {
    QString prompt;
    bool isAnswered = false; ///< What has been typed makes sense.
    QString separator;       ///< What comes before its second number, if it has one.
};

/// What the tools show over the drawing, in the page's coordinates.
struct Overlay {
    std::optional<Slot> hovered;  ///< What a click would take.
    std::optional<Handle> handle; ///< What a drag would take.
    std::optional<Slot> builder;  ///< The shape under the pointer, which offers to build from its sides.
    std::optional<Snap> snap;
    Guides guides;
    Rect band;
    bool bandTouches = false;       ///< It takes what it touches, and not only what it holds.
    std::vector<Segment> sketch;    ///< What a click would make.
    std::vector<Segment> chosen;    ///< What a click would take of an element, or has taken.
    std::vector<Segment> doomed;    ///< What a click would remove.
    std::vector<Segment> aids;      ///< Faint lines that explain those.
    Polyline pins;                  ///< Points that were clicked already.
    std::optional<Transform> ghost; ///< Where a selection too large to preview is going.
    QString readout;                ///< Shown beside the pointer.
    std::optional<Question> question;
};

} // namespace nearside
