#include "core/formats/solids/meshes.h"
#include "core/formats/solids/rows.h"

namespace nearside {
namespace {

/// A face may name a later vertex, or count back from the last of those `seen` so far.
Loop objFace(const Rows& rows, int seen, int total)
{
    if (rows.words().size() < 4)
        rows.fail("a face needs three vertices or more");
    Loop face;
    for (const std::string_view word : std::span(rows.words()).subspan(1)) {
        const std::string_view index = word.substr(0, word.find('/'));
        const bool fromEnd = index.starts_with('-') && seen > 0;
        const int number = rows.integer(index, fromEnd ? -seen : 1, fromEnd ? -1 : total, "a vertex number");
        face.push_back(fromEnd ? seen + number : number - 1);
    }
    return face;
}

} // namespace

bool isObj(std::string_view text)
{
    // One typed point may be called v, but not two.
    int vertices = 0;
    for (Rows rows(text); vertices < 2 && rows.nextStatement();)
        vertices += rows.words()[0] == "v" ? 1 : 0;
    return vertices == 2;
}

// Not by tinyobjloader, which reads a damaged number as 0, and checks no index.
PointSet readObj(std::string_view text)
{
    int total = 0;
    for (Rows rows(text); rows.nextStatement();)
        total += rows.words()[0] == "v" ? 1 : 0;

    PointSet mesh;
    for (Rows rows(text); rows.nextStatement();) {
        if (rows.words()[0] == "v")
            mesh.points.push_back(rows.point(1));
        else if (rows.words()[0] == "f")
            mesh.faces.push_back(objFace(rows, static_cast<int>(mesh.points.size()), total));
    }
    return mesh;
}

} // namespace nearside
