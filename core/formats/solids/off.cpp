#include "core/base/utf8.h"
#include "core/formats/solids/meshes.h"
#include "core/formats/solids/rows.h"

namespace nearside {

bool isOff(std::string_view text)
{
    // The prefixes announce columns after a vertex's position: texture, colour and normal.
    constexpr auto keywords =
        std::to_array<std::string_view>({"OFF", "COFF", "NOFF", "CNOFF", "STOFF", "STCOFF", "STNOFF", "STCNOFF"});
    Rows rows(text);
    return rows.next() &&
           std::ranges::any_of(keywords, [&](auto keyword) { return equalIgnoringCase(rows.words()[0], keyword); });
}

PointSet readOff(std::string_view text)
{
    Rows rows(text);
    const auto advance = [&](const std::string& wanted) {
        if (!rows.next())
            rows.fail("the file ends before " + wanted);
    };
    advance("its keyword");
    const std::size_t first = rows.words().size() > 1 ? 1 : 0;
    if (first == 0)
        advance("the numbers of vertices and faces");
    if (rows.words().size() < first + 2)
        rows.fail("expected the numbers of vertices and faces, but found " + inQuotes(rows.text()));
    const int vertices = rows.integer(rows.words()[first], 0, mostHullPoints, "a number of vertices");
    const int faces = rows.integer(rows.words()[first + 1], 0, 2 * mostHullPoints, "a number of faces");

    PointSet mesh;
    for (const std::string wanted = "the last of its " + std::to_string(vertices) + " vertices";
         std::ssize(mesh.points) < vertices;) {
        advance(wanted);
        mesh.points.push_back(rows.point(0));
    }
    for (const std::string wanted = "the last of its " + std::to_string(faces) + " faces";
         std::ssize(mesh.faces) < faces;) {
        advance(wanted);
        const auto& words = rows.words();
        const int corners = rows.integer(words[0], 1, mostHullPoints, "a number of corners");
        if (corners >= std::ssize(words))
            rows.fail("this face lists fewer than its " + std::to_string(corners) + " corners");
        Loop& face = mesh.faces.emplace_back();
        for (int corner = 1; corner <= corners; ++corner)
            face.push_back(rows.integer(words[corner], 0, vertices - 1, "a vertex number"));
    }
    while (rows.next())
        mesh.notes.add("Rows after the last face, left out", rows.text());
    return mesh;
}

} // namespace nearside
