#pragma once

#include "core/document/element.h"
#include "core/document/page_setup.h"
#include "core/document/record_set.h"

namespace nearside {

/// Elements and other groups name a group to belong to it.
struct Group {
    Id id;
    Id parent;
    double rotation = 0; ///< Of its own axes, along which it is resized. Degrees, clockwise.
    std::string unknown;

    bool operator==(const Group&) const = default;
};

struct Layer {
    Id id; ///< Empty for the base layer, which every page has.
    std::string name;
    bool visible = true;
    bool locked = false;
    std::string unknown;

    bool operator==(const Layer&) const = default;
};

/// All of a page but its contents.
struct PageHeader {
    std::string name;
    Color background;
    std::vector<Layer> layers{Layer{}}; ///< From back to front.
    double order = 0;                   ///< Among the pages. Files hold the sequence, not these keys.
    Units units;
    std::optional<Paper> paper; ///< Without it the canvas is endless.
    Margins margins;
    PageGrid grid;
    RulerGuides guides;
    bool blackAndWhite = false; ///< It is drawn in black lines, with hatching in place of colour.
    std::string unknown;

    /// Takes the units, the paper, the margins, the grid and the look of `other`.
    void setUpLike(const PageHeader& other);

    bool operator==(const PageHeader&) const = default;
};

struct Page {
    Id id; ///< Not saved.
    PageHeader header;
    RecordSet<Element> elements;
    RecordSet<Group> groups;

    /// The index in `header.layers` of the layer that `element` is on.
    [[nodiscard]] std::size_t layerIndex(const Element& element) const;
    [[nodiscard]] const Layer& layerOf(const Element& element) const { return header.layers[layerIndex(element)]; }
    /// True if the element or its layer is locked.
    [[nodiscard]] bool isLocked(const Element& element) const
    {
        return element.extras->locked || layerOf(element).locked;
    }

    [[nodiscard]] bool isBehind(Slot slot, Slot other) const;
    void sortBackToFront(std::vector<Slot>& elementSlots) const;
    /// Every element, hidden ones too.
    [[nodiscard]] std::vector<Slot> backToFront() const;

    /// The groups that `group` is or lies within, from the innermost out.
    [[nodiscard]] std::vector<Id> ancestry(const Id& group) const;

    bool operator==(const Page&) const = default;
};

} // namespace nearside
