#pragma once

#include "core/scene/scene.h"

#include <mutex>
#include <unordered_map>

// The captions of constructions keep clear of lines and of each other. No seat is stored: each is worked out when it is
// drawn, from the elements near it, so it owes nothing to earlier edits.
namespace nearside {

/// The element's resolved value, with its caption's seat if it is a construction that needs one.
[[nodiscard]] Resolved seatedValueOf(const Scene& scene, Slot slot);

/// Only the elements whose reach meets this bear on that seat. Empty for an element that needs none.
[[nodiscard]] Rect seatSurroundingsOf(const Element& element, const Resolved& resolved);

/// Remembers seats until the scene changes, since each tile that a caption may reach asks for it again.
/// Several threads may ask at once.
class SeatMemory {
public:
    [[nodiscard]] Resolved seatedValueOf(const Scene& scene, Slot slot);
    void forget() { seats_.clear(); }

private:
    std::mutex mutex_;
    std::unordered_map<Slot, std::optional<Vector>> seats_;
};

} // namespace nearside
