#include "core/document/kinds/solid.h"

#include "core/document/coordinates.h"
#include "core/document/dollars.h"
#include "core/document/wording.h"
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

Label SolidBody::vertexLabel(int vertex) const
{
    const auto edited = names.find(vertex);
    return edited != names.end() ? edited->second : Label::plain(automaticName(*polyhedron, vertex));
}

void SolidBody::setVertexLabel(int vertex, const Label& label)
{
    Label name = label.hasFormula() ? unformatted(label) : Label::plain(withSubscript(trimmed(label.text())));
    if (name == Label::plain(automaticName(*polyhedron, vertex)))
        names.erase(vertex);
    else
        names[vertex] = std::move(name);
}

std::string SolidBody::vertexName(int vertex) const
{
    return textWithDollars(vertexLabel(vertex));
}

void SolidBody::setVertexName(int vertex, std::string_view name)
{
    setVertexLabel(vertex, labelWithFormulas(name));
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
