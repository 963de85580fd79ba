#pragma once

#include "core/edit/selection.h"

#include <functional>

namespace nearside {

/// Where new elements go.
struct Destination {
    Id layer;
    Id group;
};

/// Adds elements in front of the rest. One that has no id gets a random one.
[[nodiscard]] Change addElements(const Scene& scene, std::vector<Element> elements,
                                 const Destination& destination = {});

/// Removes what is not locked, with the constructions that are built on it. What else referred to it is released where
/// it was.
[[nodiscard]] Change removeElements(const Scene& scene, const Selection& selection);

/// Lets `edit` change a copy of each element that is not locked.
[[nodiscard]] Change editElements(const Scene& scene, const Selection& selection,
                                  const std::function<void(Element&)>& edit);

/// Lets `edit` change each style. Elements that shared one still do, and a box grows if its text needs it.
[[nodiscard]] Change restyle(const Scene& scene, const Selection& selection, const std::function<void(Style&)>& edit);

/// Gives `style` those properties of the source's style that mean something to the source.
void pasteStyle(const Element& source, Style& style);

[[nodiscard]] Change setLocked(const Scene& scene, const Selection& selection, bool locked);

/// The ids of the elements that `change` adds.
[[nodiscard]] std::vector<Id> addedBy(const Change& change);

/// Grows a shape to fit its text, and fits a table or a sequence to its parts. Anything else stays as it is.
void fitToText(Element& element);
/// Makes the free text that `resizing` gives another width wrap at that width.
void reflow(Change& resizing, const Id& text);

/// A shape from the catalogue, of its usual size.
[[nodiscard]] Element newShape(std::string_view name, Point centre, Shared<Style> style = {});

} // namespace nearside
