#pragma once

#include "core/edit/selection.h"
#include "core/geometry/contour.h"

#include <map>

namespace nearside {

enum class Joining { Hold, Tear };

/// The joints that other lines make with some that are about to be moved or reshaped. No joint is stored, so none
/// depends on the order of drawing. They are found once, as the edit begins:
/// - Ends that coincide with a leader's end or vertex are a *corner*, and go where it goes.
/// - An end that lies anywhere else on it is a *T*. It keeps its direction and meets the leader wherever that now is,
///   or stays where it was if it would miss.
///
/// A fillet at a corner goes along whole. A line that is turned by a joint leads those that end on it in its turn.
class Joints {
public:
    Joints() = default;
    /// `scene` must outlive this. If only the corner at `dragged` will move, the lines at the leaders' other corners
    /// are left out.
    Joints(const Scene& scene, const Selection& leaders, std::optional<Point> dragged = {});

    /// For a shape that is about to be resized: a plain line that is glued to a side of it, but not to a corner or the
    /// middle, is then a T.
    [[nodiscard]] static Joints ofResizing(const Scene& scene, Slot shape);

    /// True for an element that a joint may move.
    [[nodiscard]] bool moves(Slot slot) const;
    /// The sides that joints may move, as they were, each running towards its joint.
    [[nodiscard]] std::vector<Segment> sides() const;

    /// Adds to `change`, which moves the leaders, what follows for the other lines.
    void follow(Change& change, Joining joining = Joining::Hold) const;

private:
    struct LooseEnd {
        Slot slot = 0;
        End end = End::Start;
        Segment side;
    };
    struct Joint {
        Id leader;
        std::size_t side = 0;      ///< Of the leader.
        std::size_t sideCount = 0; ///< A leader that gains or loses a point moves no joint.
        Line was;                  ///< The ends of that side.
        std::optional<End> corner; ///< Which end of that side it is at. A T is at neither.
        std::optional<Locus> way;  ///< What a T slides along. There is none if only arcs end there.
        std::vector<LooseEnd> ends;

        [[nodiscard]] Point placeOn(const Contour& led) const;
    };
    struct Follower {
        Element before;
        Element start; ///< With joints in place of its glue.
        bool isJoined = false;
    };
    class Finder;
    class Pull;

    const Scene* scene_ = nullptr;
    std::vector<Joint> joints_;
    std::map<Slot, Follower> followers_;
};

/// Moves one end of a line, with the lines that are joined to it. It comes away from whatever it was glued to.
[[nodiscard]] Change moveEnd(const Scene& scene, Slot line, End end, Point to);

/// Frees the selection from all that is glued or joined to it, and moves nothing.
[[nodiscard]] Change unglue(const Scene& scene, const Selection& selection);

} // namespace nearside
