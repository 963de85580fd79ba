#pragma once

#include "core/edit/dimensions.h"
#include "core/edit/joints.h"

#include <functional>

namespace nearside {

/// Moves, turns or resizes elements. It remembers them as they were, so that every step of a drag starts from there
/// and no rounding builds up. Locked elements stay put, and a group's hidden members go with it.
///
/// Connectors stay glued when shapes move. Lines that move with no shape come away from what they are glued to, but
/// take their `Joints` along.
class Manipulation {
public:
    Manipulation(const Scene& scene, const Selection& selection);

    [[nodiscard]] const Selection& moving() const { return moving_; }
    [[nodiscard]] Change by(const Transform& transform, Joining joining = Joining::Hold) const;
    [[nodiscard]] const Joints& joints() const { return joints_; }

private:
    void addFollowers(const Scene& scene);

    Id page_;
    Selection moving_;
    Joints joints_;
    std::optional<Joints> resizingJoints_;                    ///< Of a lone shape.
    std::vector<Edit<Element>> starts_;                       ///< Each element as it is, and as it sets out.
    std::vector<std::pair<Element, DimensionDraft>> sliding_; ///< Dimensions of what stays: only their offsets change.
    std::vector<Element> readouts_; ///< Texts and numbers about what stays: only their places change.
    std::vector<Group> groups_;
};

/// The selection, and what its containers are seen to hold. This is what is copied.
[[nodiscard]] Selection withContents(const Scene& scene, const Selection& selection);
/// The same with what they hold on hidden layers. This is what is moved.
[[nodiscard]] Selection withAllContents(const Scene& scene, const Selection& selection);

/// Moves the selection, and what its containers hold.
[[nodiscard]] Change moveBy(const Scene& scene, const Selection& selection, Vector offset,
                            Joining joining = Joining::Hold);

/// The element in `slot` without its references to those for which `isLost(id)` is true. Each is released at the
/// place where it is drawn.
[[nodiscard]] Element releasedFrom(const Scene& scene, Slot slot, const std::function<bool(const Id&)>& isLost);

/// Adds to `change` the release of every reference to the `lost` elements from any other.
void releaseDependents(Change& change, const Scene& scene, const Selection& lost);

} // namespace nearside
