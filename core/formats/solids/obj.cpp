#include "core/formats/solids/meshes.h"
#include "core/formats/solids/rows.h"

#include <tiny_obj_loader.h>

#include <sstream>

namespace nearside {
namespace {

/// The vertex and face rows, checked, because tinyobjloader reads a damaged number as 0 and says nothing.
std::string checkedObjRows(std::string_view text)
{
    double total = 0;
    for (Rows rows(text); rows.next();)
        total += rows.words()[0] == "v" ? 1 : 0;

    std::string checked;
    double seen = 0;
    for (Rows rows(text); rows.next();) {
        const auto& words = rows.words();
        if (words[0] == "v") {
            (void)rows.point(1);
            ++seen;
        } else if (words[0] == "f") {
            if (words.size() < 4)
                rows.fail("a face needs three vertices or more");
            for (const std::string_view word : std::span(words).subspan(1)) {
                const std::string_view index = word.substr(0, word.find('/'));
                const bool fromEnd = index.starts_with('-') && seen > 0;
                (void)rows.integer(index, fromEnd ? -seen : 1, fromEnd ? -1 : total, "a vertex number");
            }
        } else {
            continue;
        }
        checked.append(rows.text()).append("\n");
    }
    return checked;
}

} // namespace

bool isObj(std::string_view text)
{
    // One typed point may be called v, but not two.
    int vertices = 0;
    for (Rows rows(text); vertices < 2 && rows.next();)
        vertices += rows.words()[0] == "v" ? 1 : 0;
    return vertices == 2;
}

PointSet readObj(std::string_view text)
{
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* mesh, double x, double y, double z, double /*weight*/) {
        static_cast<PointSet*>(mesh)->points.push_back({x, y, z});
    };
    callbacks.index_cb = [](void* data, tinyobj::index_t* corners, int count) {
        auto& mesh = *static_cast<PointSet*>(data);
        Loop& face = mesh.faces.emplace_back();
        for (const tinyobj::index_t& corner : std::span(corners, count))
            face.push_back(corner.vertex_index + (corner.vertex_index < 0 ? static_cast<int>(mesh.points.size()) : -1));
    };
    PointSet mesh;
    std::istringstream stream(checkedObjRows(text));
    if (std::string problem; !tinyobj::LoadObjWithCallback(stream, callbacks, &mesh, nullptr, nullptr, &problem))
        throw Error{problem};
    return mesh;
}

} // namespace nearside
