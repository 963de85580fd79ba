#pragma once

#include "core/formats/import.h"
#include "core/scene/scene.h"
#include "tests/support/paths.h"

namespace nearside::testing {

inline std::string fixture(const QString& name)
{
    return contentsOf(sourcePath("tests/importers/fixtures/" + name));
}

/// The first page of a diagram, looked at by its elements' ids. An id that is not there throws.
class Imported {
public:
    explicit Imported(std::string_view bytes) : reading_(readDiagram(bytes)), scene_(reading_.document.pages.front()) {}

    [[nodiscard]] const Page& page() const { return scene_.page(); }
    const Element& operator[](const Id& id) const { return scene_[slotOf(id)]; }
    [[nodiscard]] const ShapeBody& shape(const Id& id) const { return *std::get<Shared<ShapeBody>>((*this)[id].body); }
    [[nodiscard]] const PathBody& path(const Id& id) const { return *std::get<Shared<PathBody>>((*this)[id].body); }
    [[nodiscard]] const Routing& routing(const Id& id) const { return *std::get<LineBody>((*this)[id].body).routing; }

    /// Where a line is drawn, to the nearest tenth of a unit.
    [[nodiscard]] Polyline course(const Id& id) const
    {
        Polyline points = scene_.course(slotOf(id)).points;
        for (Point& point : points)
            point = {std::round(point.x * 10) / 10, std::round(point.y * 10) / 10};
        return points;
    }

    /// "a>b" for a line from a to b. A free end has no name.
    [[nodiscard]] std::string ends(const Id& id) const
    {
        const auto& [start, finish] = routing(id).glue;
        return start.value_or(Glue{}).element + '>' + finish.value_or(Glue{}).element;
    }

    [[nodiscard]] std::string notes() const
    {
        std::string all;
        for (const std::string& line : reading_.notes.lines())
            all += line + '\n';
        return all;
    }

private:
    [[nodiscard]] Slot slotOf(const Id& id) const { return page().elements.slotOf(id).value(); }

    Reading reading_;
    Scene scene_;
};

} // namespace nearside::testing
