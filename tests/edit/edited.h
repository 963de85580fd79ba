#pragma once

#include "core/edit/selection.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace nearside::testing {

/// A scene whose elements go by their ids.
struct Edited : Scene {
    explicit Edited(std::vector<Element> elements) : Scene(makePage(std::move(elements))) {}

    [[nodiscard]] Selection all() const { return selectionOf(page().backToFront()); }
    [[nodiscard]] Selection some(const std::vector<Id>& ids) const { return selectionOf(page(), ids); }
    [[nodiscard]] const Element& at(const Id& id) const { return *page().elements.find(id); }
    [[nodiscard]] Frame frame(const Id& id) const { return *at(id).frame(); }
    [[nodiscard]] std::string stack() const { return namesOf(page(), all()); }
};

} // namespace nearside::testing
