#pragma once

#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/plane/values.h"
#include "core/scene/scene.h"
#include "tests/support/test.h"

namespace nearside::testing {

inline std::string linesOf(const Notes& notes)
{
    std::string all;
    for (const std::string& line : notes.lines())
        all += line + '\n';
    return all;
}

/// The first page of a file, looked at by its constructions' names. A name that is not there throws.
class Opened {
public:
    explicit Opened(std::string_view bytes) : reading(readDiagram(bytes)), scene(reading.document.pages.front()) {}

    [[nodiscard]] bool has(const std::string& name) const { return scene.page().elements.find(name) != nullptr; }
    const Element& operator[](const std::string& name) const
    {
        return scene[scene.page().elements.slotOf(name).value()];
    }
    [[nodiscard]] const ConstructionBody& body(const std::string& name) const
    {
        return *(*this)[name].as<ConstructionBody>();
    }
    [[nodiscard]] plane::Value value(const std::string& name) const { return scene.valueAt({(*this)[name].id}); }
    /// Its value as a figure shows it, to 6 decimals.
    [[nodiscard]] std::string shown(const std::string& name) const { return plane::textOf(value(name), 6); }
    [[nodiscard]] std::size_t count() const { return scene.page().elements.size(); }
    [[nodiscard]] std::string notes() const { return linesOf(reading.notes); }

    /// Drags a free point to that place in the plane.
    void move(const std::string& name, Point to)
    {
        Element moved = (*this)[name];
        moved.edit<ConstructionBody>().at = plane::toPage(to);
        Change change{scene.page().id};
        change.replace((*this)[name], std::move(moved));
        scene.apply(change);
    }

    Reading reading;
    Scene scene;
};

inline std::string errorInOpening(std::string_view bytes)
{
    return errorFrom([&] { return readDiagram(bytes); });
}

inline std::string scriptOf(const Document& document, ExportReport* report = nullptr, const ExportOptions& options = {})
{
    return exportBytes(document, *exportFormatFor(".geo"), options, report);
}

inline const std::string triangleScript = "A = (0, 0)\n"
                                          "B = (6, 0)\n"
                                          "C = (2, 4)\n"
                                          "Polygon(A, B, C)\n"
                                          "O = Intersect(PerpendicularBisector(A, B), PerpendicularBisector(B, C))\n"
                                          "c = Circle(O, A)\n"
                                          "r = Distance(O, A)\n"
                                          "f(x) = x^2 / 4 - 1\n"
                                          "P = Intersect(f, c, 1)\n";

} // namespace nearside::testing
