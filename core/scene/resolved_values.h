#pragma once

#include "core/document/page.h"
#include "core/scene/attachment.h"

#include <unordered_map>

namespace nearside {

/// The resolved value of each element that has one, and from those, where any spot lies.
///
/// Several threads may set the values of different elements at once. Only one may ask for a spot on such an element.
class ResolvedValues {
public:
    [[nodiscard]] bool has(Slot slot) const { return slot < values_.size() && values_[slot]; }
    /// `AsStored` for an element that has none.
    const Resolved& operator[](Slot slot) const { return has(slot) ? values_[slot]->resolved : asStored; }

    /// As `Scene::exists`.
    [[nodiscard]] bool exists(Slot slot) const { return !has(slot) || values_[slot]->exists; }

    /// Makes room for a value, which must be `set` before it is read.
    void add(Slot slot);
    void remove(Slot slot) { values_[slot].reset(); }
    void set(Slot slot, Resolved resolved);
    void setExists(Slot slot, bool exists) { values_[slot]->exists = exists; }
    /// For a line that has a course. Other threads may read the points of that meanwhile.
    void setTidying(Slot slot, Tidying tidying)
    {
        std::get<Course>(values_[slot]->resolved).tidying = std::move(tidying);
    }

    /// What holds an end that is glued to `target`. It is good until the page or the target's value changes.
    [[nodiscard]] Attachment attachmentTo(const Page& page, Slot target, const Glue& glue) const;

    /// Measures the outline of an element with no value once, for all the many ends that are glued to it.
    void measure(const Page& page, Slot slot) { outlines_.try_emplace(slot, page.elements[slot]); }
    void forgetMeasure(Slot slot) { outlines_.erase(slot); }
    /// The box of a long line or an outline that has been measured. Null for any other.
    [[nodiscard]] const Rect* measuredBox(Slot slot) const;

private:
    struct Value {
        Resolved resolved;
        std::unique_ptr<Track> track; ///< Of a long course, once something is placed along it.
        bool exists = true;
    };

    [[nodiscard]] Station stationAlong(const LineBody& line, Slot slot, double fraction) const;

    std::vector<std::unique_ptr<Value>> values_; ///< By slot, and no longer than it need be.
    std::unordered_map<Slot, MeasuredOutline> outlines_;
};

} // namespace nearside
