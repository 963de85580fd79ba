#include "core/document/kinds/solid.h"

#include "core/document/coordinates.h"
#include "core/solid/vertex_names.h"

namespace nearside {
namespace {

/// The share of the frame that the solid may cover. The rest is room for names.
constexpr double solidShare = 0.86;

std::optional<Plane> planeOf(const Polyhedron& solid, const Cut& cut)
{
    return Plane::through(solid.at(cut[0]), solid.at(cut[1]), solid.at(cut[2]));
}

} // namespace

View SolidBody::view() const
{
    const Camera camera{projection};
    const double scale = solidShare * std::min(frame.width, frame.height) / (2 * camera.reach());
    const Transform toFrame = Transform::scaling(scale, scale, Camera::viewCentre)
                                  .then(Transform::translation(frame.local().centre() - Camera::viewCentre));
    return {*polyhedron, turn, camera, toFrame.then(frame.toPage())};
}

void SolidBody::turnByDrag(Vector drag)
{
    const double across = std::min(frame.width, frame.height);
    if (across > 0 && drag != Vector{})
        turn = Rotation::of(turn).then(Camera{projection}.following(frame.toPage().inverse()(drag) / across)).turn();
}

bool SolidBody::addSection(const Cut& cut)
{
    if (!planeOf(*polyhedron, cut))
        return false;
    sections.push_back(cut);
    return true;
}

bool SolidBody::addSection(const Plane& plane)
{
    const Section section = sectionOf(*polyhedron, plane);
    return section.points.size() >= 3 && addSection(section.anchors());
}

std::vector<Section> SolidBody::sectionPolygons() const
{
    std::vector<Section> polygons;
    for (const Cut& cut : sections)
        if (const auto plane = planeOf(*polyhedron, cut))
            polygons.push_back(sectionOf(*polyhedron, *plane));
    std::erase_if(polygons, [](const Section& section) { return section.points.size() < 3; });
    return polygons;
}

std::string SolidBody::vertexName(int vertex) const
{
    const auto edited = names.find(vertex);
    return edited != names.end() ? edited->second : automaticName(*polyhedron, vertex);
}

void SolidBody::setVertexName(int vertex, std::string_view name)
{
    names[vertex] = withSubscript(trimmed(name));
    if (names[vertex] == automaticName(*polyhedron, vertex))
        names.erase(vertex);
}

bool SolidBody::has(const Glue& glue) const
{
    const auto* point = glue.at<SolidPoint>();
    return glue.floats() || glue.at<Glue::Port>() || (point && polyhedron->has(*point));
}

bool SolidBody::isWithinLimits() const
{
    return fitsInFile(frame);
}

void SolidBody::normalise()
{
    nearside::normalise(frame);
}

void SolidBody::transform(const Transform& by)
{
    frame = tidied(frame.transformed(by));
}

} // namespace nearside
