#pragma once

#include "core/document/change.h"
#include "core/figure/figure.h"
#include "core/scene/attachment.h"
#include "core/scene/backlinks.h"
#include "core/scene/backlog.h"
#include "core/scene/spatial_index.h"

namespace nearside {

/// Keeps the course of each line on a page that is more than a free segment.
///
/// A line is first *laid* from its ends, its waypoints and the shapes nearby, after any line that it is glued to.
/// Elbow routes are then *spread* off each other, each from laid routes alone. Neither step looks at an earlier result.
/// At a brisk pace either may be put off. A line that waits keeps its course, or if its ends have moved gets one that
/// ignores the shapes between them.
class Wiring {
public:
    Wiring(const Page& page, Pace pace);

    /// Follows `edits`, which `page` has had; `editSlots` says where each was or now is.
    /// Returns the lines whose course may have changed.
    std::vector<Slot> update(const Page& page, std::span<const Edit<Element>> edits, std::span<const Slot> editSlots,
                             Pace pace);
    [[nodiscard]] bool lags() const { return !unlaid_.empty() || !unspread_.empty(); }

    /// Null for anything but such a line.
    [[nodiscard]] const Course* courseOf(Slot slot) const { return wireAt(slot) ? &wireAt(slot)->course : nullptr; }
    [[nodiscard]] std::span<const Slot> linesGluedTo(const Id& element) const { return glued_.to(element); }
    /// The box of a long line or an outline that has been measured for the ends on it. Null for any other.
    [[nodiscard]] const Rect* measuredBox(Slot slot) const;

private:
    struct Wire {
        void setCourse(Course next);
        /// Only for one thread at a time.
        [[nodiscard]] Point pointAt(double fraction);

        Course course;
        std::unique_ptr<Track> track; ///< Of a long course, once a line is laid along it.
        ElbowRoute laid;              ///< With no points unless it is an elbow.
        std::array<Rect, 2> slideBoxes;
        bool held = false;    ///< It is glued to a line.
        bool holds = false;   ///< A line is glued to it.
        bool pinned = false;  ///< Spreading must leave it as it is.
        bool shifted = false; ///< Spreading has taken the course off the laid route.
    };
    enum class Obstacles : std::uint8_t { Avoided, Ignored };

    [[nodiscard]] Wire* wireAt(Slot slot) const { return slot < wires_.size() ? wires_[slot].get() : nullptr; }

    // Which lines need work, in wiring.cpp.
    void relink(Slot slot, const Element* before, const Element* after);
    void measureIfCrowded(const Page& page, Slot slot);
    std::vector<Slot> layWaiting(const Page& page, std::vector<Slot> moved, Allowance& allowance);
    std::vector<Slot> layHeld(const Page& page, std::span<const Slot> changed);
    [[nodiscard]] std::vector<Slot> withDependents(const Page& page, std::vector<Slot> pending) const;
    std::vector<Slot> spreadWaiting(const Page& page, Allowance& allowance);
    [[nodiscard]] Rect consultedBy(Slot slot) const;
    [[nodiscard]] Rect laneOf(const Page& page, Slot slot) const;

    // The work on one line, in wiring_routes.cpp. A number that is returned is its effort.
    [[nodiscard]] static Rect obstacleAt(const Page& page, Slot slot);
    [[nodiscard]] std::vector<Rect> obstaclesMeeting(const Page& page, const Rect& area) const;
    [[nodiscard]] Attachment attachmentOf(const Page& page, const LineBody& line, End end) const;
    void layRing(const Page& page, std::span<Slot> ring);
    std::size_t lay(const Page& page, Slot slot, Obstacles obstacles);
    std::size_t spread(const Page& page, Slot slot);

    std::vector<std::unique_ptr<Wire>> wires_; ///< By slot, and no longer than it need be.
    Backlinks glued_;
    std::unordered_map<Slot, MeasuredOutline> outlines_; ///< Of the elements that hold many ends, lines apart.
    SpatialIndex obstacles_;
    SpatialIndex consulted_; ///< For each elbow, where a shape could change it.
    SpatialIndex lanes_;     ///< For each elbow, where another could lie on top of it.
    Backlog unlaid_;
    Backlog unspread_;
};

} // namespace nearside
