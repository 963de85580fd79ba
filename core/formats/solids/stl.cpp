#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/formats/solids/meshes.h"
#include "core/formats/solids/rows.h"

#include <QtEndian>

#include <map>

namespace nearside {
namespace {

constexpr std::size_t stlHeaderBytes = 84;
constexpr std::size_t stlTriangleBytes = 50;

/// STL repeats a corner for each triangle that has it. This keeps one.
class CornerWelder {
public:
    void add(Point3 corner)
    {
        const auto [entry, isNew] = indices_.emplace(corner, mesh.points.size());
        if (isNew)
            mesh.points.push_back(corner);
        mesh.faces.back().push_back(entry->second);
    }

    PointSet mesh;

private:
    std::map<Point3, int> indices_;
};

/// Where the triangles end, by the count in the header.
std::size_t endOfTriangles(std::string_view bytes)
{
    return stlHeaderBytes + stlTriangleBytes * qFromLittleEndian<quint32>(&bytes[stlHeaderBytes - 4]);
}

} // namespace

bool isTextStl(std::string_view text)
{
    Rows rows(text);
    return rows.next() && equalIgnoringCase(rows.words()[0], "solid") && rows.next() &&
           (equalIgnoringCase(rows.words()[0], "facet") || equalIgnoringCase(rows.words()[0], "endsolid"));
}

PointSet readTextStl(std::string_view text)
{
    constexpr auto idleWords = std::to_array<std::string_view>({"solid", "endsolid", "outer", "endloop"});
    CornerWelder welder;
    bool inFacet = false;
    Rows rows(text);
    while (rows.next()) {
        const auto is = [&](std::string_view keyword) { return equalIgnoringCase(rows.words()[0], keyword); };
        if (is("facet") && !inFacet) {
            welder.mesh.faces.emplace_back();
            inFacet = true;
        } else if (is("vertex") && inFacet) {
            welder.add(rows.point(1));
        } else if (is("endfacet") && inFacet) {
            if (welder.mesh.faces.back().size() < 3)
                rows.fail("a facet needs three vertices");
            inFacet = false;
        } else if (std::ranges::none_of(idleWords, is)) {
            rows.fail(inQuotes(rows.words()[0]) + " is out of place in an STL file");
        }
    }
    if (inFacet)
        rows.fail("the file ends within a facet");
    return std::move(welder.mesh);
}

bool isBinaryStl(std::string_view bytes)
{
    if (bytes.size() < stlHeaderBytes)
        return false;
    const std::size_t end = endOfTriangles(bytes);
    return bytes.size() == end || (bytes.size() > end && end > stlHeaderBytes);
}

PointSet readBinaryStl(std::string_view bytes)
{
    CornerWelder welder;
    const std::size_t end = endOfTriangles(bytes);
    if (end < bytes.size())
        welder.mesh.notes.add("Spare bytes after the last triangle, left out",
                              std::to_string(bytes.size() - end) + " bytes");
    for (std::size_t start = stlHeaderBytes; start < end; start += stlTriangleBytes) {
        welder.mesh.faces.emplace_back();
        const auto number = [&](std::size_t index) -> double {
            const auto value = qFromLittleEndian<float>(&bytes[start + index * sizeof(float)]);
            if (!(std::abs(value) <= limits::coordinate))
                throw Error{"a coordinate is not a finite number within ±1e9"}.in(
                    "triangle " + std::to_string(welder.mesh.faces.size()));
            return value;
        };
        // The first three numbers are the normal.
        for (const std::size_t first : {3, 6, 9})
            welder.add({number(first), number(first + 1), number(first + 2)});
    }
    return std::move(welder.mesh);
}

} // namespace nearside
