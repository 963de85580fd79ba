#include "core/solid/hull_triangles.h"

#include "core/base/error.h"

#include <libqhull_r/libqhull_r.h>

#include <memory>

namespace nearside {
namespace {

void freeQhull(qhT* qh)
{
    int blocksLeft = 0;
    int bytesLeft = 0;
    qh_freeqhull(qh, False);
    qh_memfreeshort(qh, &blocksLeft, &bytesLeft);
    delete qh;
}

template <class Item>
Item* itemOf(const setT* set, int index)
{
    return static_cast<Item*>(set->e[index].p);
}

} // namespace

std::vector<HullTriangle> hullTriangles(std::span<const Point3> points)
{
    std::vector<coordT> coordinates;
    coordinates.reserve(3 * points.size());
    for (const Point3 point : points)
        coordinates.insert(coordinates.end(), {point.x, point.y, point.z});

    // QJ shakes the points by about 1e-11, the same way each time, so that every facet is a triangle. Qhull's own
    // merging takes quadratic time on a face with many corners.
    std::string options = "qhull QJ Pp";
    const std::unique_ptr<qhT, decltype(&freeQhull)> qh(new qhT, freeQhull);
    qh_zero(qh.get(), stderr);
    if (qh_new_qhull(qh.get(), 3, static_cast<int>(points.size()), coordinates.data(), False, options.data(), nullptr,
                     stderr) != qh_ERRnone)
        throw Error{"the hull of these points cannot be found"};

    std::vector<int> indexOfFacet(qh->facet_id);
    int count = 0;
    for (const facetT* facet = qh->facet_list; facet->next; facet = facet->next)
        indexOfFacet[facet->id] = count++;

    std::vector<HullTriangle> triangles;
    triangles.reserve(count);
    for (const facetT* facet = qh->facet_list; facet->next; facet = facet->next) {
        // Each of a facet's neighbours lies opposite its vertex of the same index.
        const auto order = facet->toporient ? std::array{1, 0, 2} : std::array{0, 1, 2};
        HullTriangle& triangle = triangles.emplace_back();
        triangle.normal = {facet->normal[0], facet->normal[1], facet->normal[2]};
        for (int i = 0; i < 3; ++i) {
            triangle.corners[i] = qh_pointid(qh.get(), itemOf<vertexT>(facet->vertices, order[i])->point);
            triangle.neighbours[i] = indexOfFacet[itemOf<facetT>(facet->neighbors, order[(i + 2) % 3])->id];
        }
    }
    return triangles;
}

} // namespace nearside
