#pragma once

#include "core/constructing/workbench.h"
#include "core/edit/manipulation.h"
#include "core/plane/values.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QString>

namespace nearside::testing {

/// A page on which statements are typed and points are dragged, in the plane's coordinates.
struct GeometrySheet {
    explicit GeometrySheet(std::initializer_list<std::string_view> statements = {}, Page page = {})
        : scene(std::move(page))
    {
        for (const std::string_view statement : statements)
            type(statement);
    }

    /// Returns the ids of all that it made.
    std::vector<Id> type(std::string_view statement)
    {
        Workbench bench(scene);
        bench.setAxes(axes);
        std::vector<Id> made;
        for (const Element* element : bench.run(statement))
            made.push_back(element->id);
        axes = bench.axes();
        scene.apply(bench.change());
        return made;
    }

    [[nodiscard]] Slot slotOf(const std::string& name) const
    {
        Workbench bench(scene);
        const Element* element = bench.named(name);
        return slotNamed(scene, element ? element->id : name);
    }
    [[nodiscard]] const ConstructionBody& body(const std::string& name) const
    {
        return *scene[slotOf(name)].as<ConstructionBody>();
    }
    [[nodiscard]] const Constructed& constructed(const std::string& name) const
    {
        return std::get<Constructed>(scene.resolved(slotOf(name)));
    }
    [[nodiscard]] bool exists(const std::string& name) const { return scene.exists(slotOf(name)); }

    /// Of any term, or of a name.
    [[nodiscard]] plane::Value value(std::string_view term) const
    {
        Workbench bench(scene);
        return bench.valueOf(bench.recipeOf(plane::parseTerm(term, bench.scope())));
    }
    /// NaN if there is none.
    [[nodiscard]] double number(std::string_view term) const
    {
        return plane::amountOf(value(term)).value_or(plane::Amount{NAN}).value;
    }
    [[nodiscard]] Point point(std::string_view term) const
    {
        const plane::Value found = value(term);
        return found.as<Point>() ? *found.as<Point>() : Point{NAN, NAN};
    }

    void drag(const std::string& name, Point to)
    {
        scene.apply(editElements(scene, {slotOf(name)},
                                 [&](Element& free) { free.edit<ConstructionBody>().at = plane::toPage(to); }));
    }

    Scene scene;
    Id axes;
};

} // namespace nearside::testing

#define COMPARE_PLACES(actual, ...)                                                                                    \
    do {                                                                                                               \
        const nearside::Point actualPlace = (actual);                                                                  \
        const nearside::Point expectedPlace = __VA_ARGS__;                                                             \
        COMPARE_NEAR(actualPlace.x, expectedPlace.x, 1e-7);                                                            \
        COMPARE_NEAR(actualPlace.y, expectedPlace.y, 1e-7);                                                            \
    } while (false)
