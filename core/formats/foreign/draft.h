#pragma once

#include "core/document/document_builder.h"

namespace nearside {

/// A one-page diagram from an editor that saves where each connector runs.
class Draft {
public:
    /// Elements come from back to front. Throws as `checkLimits` does.
    void add(Element element);
    void add(Group group) { builder_.add(std::move(group)); }

    [[nodiscard]] std::vector<Element>& elements() { return elements_; }
    [[nodiscard]] Notes& notes() { return builder_.notes(); }

    /// Each floating end is glued at the place on its target where it lies, so that it stays where its author had it.
    /// One in the very middle of a shape goes on floating, and one beside a table's row is glued to the row. Labels
    /// stay where they are.
    [[nodiscard]] Reading finish(PageHeader header);

private:
    DocumentBuilder builder_;
    std::vector<Element> elements_;
};

/// Throws an `Error` if a file of ours could not hold the element.
void checkLimits(Element element);

/// A line that runs through `points`, of which there are one or more.
[[nodiscard]] LineBody lineThrough(std::span<const Point> points, Route route);
/// The ends and the waypoints, in order.
[[nodiscard]] Polyline pointsOf(const LineBody& line);
/// The same, but following the curve if the line is one.
[[nodiscard]] Polyline drawnPointsOf(const LineBody& line);
/// True if an end at `point` is in the very middle of its target, and so is drawn on the outline.
[[nodiscard]] bool floatsOn(const Element& target, Point point);
/// Glues an end, leaving its point as it is. An empty `target` changes nothing.
void attach(LineBody& line, End end, Id target);

/// Gives the element another label, whose anchor lies at `anchor`. That is the point of the text that the style's two
/// alignments name. A label that would be within `slack` of there anyway is left where it would be.
void addLabelAt(Element& element, Label label, Point anchor, double slack = 0);

/// From the page's coordinates to fractions of `box`, which a shape's own outline is given in.
[[nodiscard]] Transform toFractionsOf(const Rect& box);

/// Scales both arrowheads to about that length.
void setArrowLength(Style& style, double length);

/// The box that takes the place of something that we cannot draw.
[[nodiscard]] ShapeBody standIn(const Frame& frame, std::string_view original, Notes& notes);

} // namespace nearside
