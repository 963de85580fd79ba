#pragma once

#include "core/scene/backlog.h"
#include "core/scene/obstacles.h"
#include "core/scene/resolved_values.h"
#include "core/scene/sharing.h"

namespace nearside {

/// How a value is worked out: in full, or quickly and only for the time being, while the scene lags.
enum class Care : std::uint8_t { Full, Provisional };

/// Resolves lines into courses, and keeps what elbows need for that: where the shapes are, and where other elbows run.
///
/// A line is first *laid* from its ends, its waypoints or its plan, the shapes nearby and its `Sharing`. Elbow routes
/// are then *spread* off each other, each from laid routes alone. Neither step looks at an earlier result.
class Wiring {
public:
    /// Makes room for a line that is about to be laid, and forgets what was known of it.
    void add(Slot slot);
    void remove(Slot slot) { wires_[slot].reset(); }

    void indexObstacles(const Page& page) { obstacles_ = Obstacles(page); }
    [[nodiscard]] const Obstacles& obstacles() const { return obstacles_; }
    /// Notes that these elements have changed, and returns the elbows that may now take another way.
    [[nodiscard]] std::vector<Slot> followObstacles(const Page& page, std::span<const Slot> changed);

    /// Sets the line's course, and returns the effort that it took. A provisional one ignores the shapes between its
    /// ends. Several threads may lay different lines at once.
    std::size_t lay(const Page& page, ResolvedValues& values, Slot slot, Care care, const Backlinks& dependents);
    /// True for a line that was laid with another `Sharing` than it has now.
    [[nodiscard]] bool sharesOtherwise(const Page& page, Slot slot, const Backlinks& dependents) const;

    /// These note that lines were laid or removed: first all of a page, and later those that changed.
    void indexRoutes(const Page& page, std::span<const Slot> lines);
    void followRoutes(const Page& page, std::span<const Slot> lines);

    /// True while some elbows are still to be spread.
    [[nodiscard]] bool lags() const { return !unspread_.empty(); }
    /// Spreads as many as the allowance covers, and returns them.
    std::vector<Slot> spreadWaiting(const Page& page, ResolvedValues& values, Allowance& allowance);

private:
    struct Wire {
        ElbowRoute laid;                ///< With no points unless it is an elbow.
        std::array<Rect, 2> slideBoxes; ///< By `End`, the box along which a floating end may be moved.
        Sharing sharing;
        bool pinned = false;                 ///< Spreading must leave it as it is.
        std::array<bool, 2> avoidsCaption{}; ///< By `End`.
        bool shifted = false;                ///< Spreading has taken the course off the laid route.
    };

    [[nodiscard]] Wire* wireAt(Slot slot) const { return slot < wires_.size() ? wires_[slot].get() : nullptr; }
    [[nodiscard]] Attachment attachmentOf(const Page& page, const ResolvedValues& values, const LineBody& line,
                                          End end) const;
    bool followPlan(const Page& page, ResolvedValues& values, Slot slot, const Attachment& start,
                    const Attachment& end);
    [[nodiscard]] Rect consultedBy(Slot slot) const;
    [[nodiscard]] Rect laneOf(const Page& page, Slot slot) const;
    std::size_t spread(const Page& page, ResolvedValues& values, Slot slot);

    std::vector<std::unique_ptr<Wire>> wires_; ///< By slot, and no longer than it need be.
    Obstacles obstacles_;
    SpatialIndex consulted_; ///< For each elbow, where a shape could change it.
    SpatialIndex lanes_;     ///< For each elbow, where another could lie on top of it.
    Backlog unspread_;
};

} // namespace nearside
