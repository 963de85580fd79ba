#pragma once

#include "core/document/change.h"
#include "core/figure/figure.h"
#include "core/scene/pace.h"

#include <memory>
#include <set>

namespace nearside {

/// A page with all that derives from it: the resolved values, and what lies where. It follows each `Change` in time
/// proportional to the change, and unless it `lags` equals a scene built afresh. Several threads may read it.
class Scene {
public:
    explicit Scene(Page page = {}, Pace pace = Pace::Thorough);
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Returns the areas of the page that look different now. Each `before` in `change` must be what the page has.
    std::vector<Rect> apply(const Change& change, Pace pace = Pace::Thorough);
    /// True while some connectors have only a provisional course, or are still to be tidied.
    [[nodiscard]] bool lags() const;
    /// Routes more of them, and returns the areas that look different.
    std::vector<Rect> catchUp() { return apply({page_.id}, Pace::Brisk); }

    [[nodiscard]] const Page& page() const { return page_; }
    const Element& operator[](Slot slot) const { return page_.elements[slot]; }

    /// The elements on visible layers that may paint within `area`, from back to front.
    [[nodiscard]] std::vector<Slot> elementsIn(const Rect& area) const;
    /// The same in no fixed order, which is quicker.
    [[nodiscard]] std::vector<Slot> unsortedIn(const Rect& area) const;
    /// The same, but none if there are more than `most`, which it is quick to find out.
    [[nodiscard]] std::vector<Slot> unsortedIfFew(const Rect& area, std::size_t most) const;
    /// The elements on hidden layers whose boxes may meet `area`, in no fixed order.
    [[nodiscard]] std::vector<Slot> hiddenIn(const Rect& area) const;
    [[nodiscard]] bool hasHiddenLayer() const;
    [[nodiscard]] bool isHidden(Slot slot) const { return !page_.layerOf((*this)[slot]).visible; }
    /// A rectangle that holds the element's figure, with a little to spare. Empty for what is not drawn.
    [[nodiscard]] Rect reach(Slot slot) const;
    /// The same for all that is on visible layers.
    [[nodiscard]] Rect reach() const;

    /// What was worked out for the element. Good until the scene next changes.
    [[nodiscard]] const Resolved& resolved(Slot slot) const;
    /// These are `figureOf`, `outlineOf` and `boxOf` with that value. The figure also has its corners with other lines.
    [[nodiscard]] Figure figure(Slot slot, Detail detail = Detail::WithText, const Rect& wanted = {}) const;
    [[nodiscard]] Path outline(Slot slot) const;
    [[nodiscard]] Rect box(Slot slot) const;
    /// Where a line runs, free or not. Empty for any other element.
    [[nodiscard]] Course course(Slot slot) const;

    /// What a construction sees where `glue` points: see constructed.h.
    [[nodiscard]] plane::Value valueAt(const Glue& glue) const;
    /// False for a construction that does not exist at the moment, and for a line or a dimension that is tied to one.
    [[nodiscard]] bool exists(Slot slot) const;
    /// The constructions that go on past what is drawn of them: lines, rays and graphs. Hidden ones are among them.
    [[nodiscard]] const std::set<Slot>& endless() const;

    /// Where one of the element's references meets its target.
    [[nodiscard]] Point pointOfReference(Slot slot, std::size_t index) const;
    /// The elements that refer to it, each once.
    [[nodiscard]] std::vector<Slot> dependentsOf(const Id& element) const;
    /// The elements in the group, or in any group within it.
    [[nodiscard]] std::vector<Slot> membersOf(const Id& group) const;
    /// An order key that no element has reached.
    [[nodiscard]] double frontOrder() const { return frontOrder_; }

private:
    struct Derived;

    void rebuild(Pace pace);
    void notePlaced(const Element& element);
    [[nodiscard]] Rect boxIfHidden(Slot slot) const;

    Page page_;
    double frontOrder_ = 0;
    double cornerReach_ = 0; ///< How far from a corner the look of a line can depend on the other lines there.
    std::unique_ptr<Derived> derived_;
};

/// True for a line that is one bare stroke from `ends.startPoint` to `ends.endPoint`.
[[nodiscard]] inline bool isBareSegment(const Element& element)
{
    const auto* line = element.as<LineBody>();
    return line && line->isSegment() && element.style->startArrow == Arrowhead::None &&
           element.style->endArrow == Arrowhead::None && element.style->lineJump == LineJump::None &&
           (!element.extras.allocated() || element.extras->labels.empty());
}

/// True if a line in that style may be drawn otherwise where it meets another: see corners.h.
[[nodiscard]] inline bool shapesItsCorners(const Style& style)
{
    return style.lineCap != LineCap::Round || style.lineJoin == LineJoin::Miter;
}

/// True for a bare segment with round ends, which looks the same whatever it meets: it needs no `Figure`.
[[nodiscard]] inline bool isRoundSegment(const Element& element)
{
    return isBareSegment(element) && !shapesItsCorners(*element.style);
}

} // namespace nearside
