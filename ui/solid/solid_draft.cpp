#include "ui/solid/solid_draft.h"

namespace nearside {
namespace {

/// How the solid stands until it is turned.
Turn homeTurn(const SolidBody& solid)
{
    if (const Viewpoint textbook = textbookViewpoint(*solid.polyhedron); textbook.projection == solid.projection)
        return textbook.turn;
    const Rotation upright = uprightRotation(*solid.polyhedron);
    if (solid.projection == Projection::Isometric || solid.projection == Projection::Oblique)
        return upright.turn();
    return upright.then(Rotation::about(Axis::Y, 33)).then(Rotation::about(Axis::X, -25)).turn();
}

} // namespace

SolidDraft::SolidDraft(QObject* parent)
    : QObject(parent),
      own_{.projection = Projection::Perspective, .look = SolidLook::Colored, .hiddenEdges = false, .showNames = false},
      classification_(classify(*own_.polyhedron))
{
    own_.turn = homeTurn(own_);
}

Element SolidDraft::element() const
{
    SolidBody placed = solid();
    placed.frame = {0, 0, usualSolidSize, usualSolidSize};
    if (followed_)
        return solidElement(std::move(placed));

    const SolidBody textbook = textbookSolid(*own_.polyhedron);
    if (!chosen_.projection) {
        const bool isTurned = own_.turn != homeTurn(own_);
        placed.turn = isTurned ? own_.turn : textbook.turn;
        placed.projection = isTurned ? Projection::Orthographic : textbook.projection;
    }
    if (!chosen_.look)
        placed.look = textbook.look;
    if (!chosen_.look && !chosen_.hiddenEdges)
        placed.hiddenEdges = textbook.hiddenEdges;
    if (!chosen_.names)
        placed.showNames = own_.showNames || (textbook.showNames && placed.look == SolidLook::Lines);
    return solidElement(std::move(placed));
}

void SolidDraft::follow(const SolidBody* solid)
{
    if (solid ? followed_ == *solid : !followed_)
        return;
    const Shared<Polyhedron> before = current().polyhedron;
    if (!solid || !followed_ || solid->polyhedron != before)
        askedFor_.reset();
    followed_ = solid ? std::optional(*solid) : std::nullopt;
    if (current().polyhedron != before)
        announceShape();
    emit changed();
}

void SolidDraft::setTurn(const Turn& turn, bool finished)
{
    current().turn = turn;
    announce(finished);
}

void SolidDraft::setViewpoint(const Viewpoint& viewpoint, bool finished)
{
    current().projection = viewpoint.projection;
    setTurn(viewpoint.turn, finished);
}

void SolidDraft::resetTurn()
{
    // A turn by hand leaves the oblique projection, and this goes back to it.
    if (solid().projection == Projection::Orthographic && (followed_ || askedFor_))
        current().projection = askedFor_.value_or(textbookViewpoint(*solid().polyhedron).projection);
    setTurn(homeTurn(solid()));
}

void SolidDraft::setProjection(Projection projection)
{
    const bool isAtHome = solid().turn == homeTurn(solid());
    choose(chosen_.projection);
    askedFor_ = projection;
    current().projection = projection;
    setTurn(isAtHome ? homeTurn(solid()) : solid().turn);
}

void SolidDraft::setLook(SolidLook look)
{
    choose(chosen_.look);
    current().look = look;
    if (!followed_ && !chosen_.hiddenEdges)
        own_.hiddenEdges = look == SolidLook::Lines;
    if (!followed_ && !chosen_.names)
        own_.showNames = look == SolidLook::Lines && textbookSolid(*own_.polyhedron).showNames;
    announce();
}

void SolidDraft::setHiddenEdges(bool dashed)
{
    choose(chosen_.hiddenEdges);
    current().hiddenEdges = dashed;
    announce();
}

void SolidDraft::setShowNames(bool shown)
{
    choose(chosen_.names);
    current().showNames = shown;
    announce();
}

void SolidDraft::setVertexName(int vertex, std::string_view name)
{
    current().setVertexName(vertex, name);
    setShowNames(true);
}

void SolidDraft::setTolerance(double tolerance)
{
    tolerance_ = tolerance;
    classification_ = classify(*solid().polyhedron, tolerance_);
    emit changed();
}

bool SolidDraft::addSection(const Plane& plane)
{
    const Section section = sectionOf(*solid().polyhedron, plane);
    return section.points.size() >= 3 && addSection(section.anchors());
}

bool SolidDraft::addSection(const Cut& cut)
{
    const bool added = current().addSection(cut);
    if (added)
        announce();
    return added;
}

void SolidDraft::clearSections()
{
    current().sections.clear();
    announce();
}

void SolidDraft::replace(const SolidBody& fresh)
{
    SolidBody& solid = current();
    solid.polyhedron = fresh.polyhedron;
    solid.names = fresh.names;
    solid.sections.clear();
    if (followed_ || !chosen_.names)
        solid.showNames =
            fresh.showNames && (solid.showNames || solid.look == SolidLook::Lines || !fresh.names.empty());
    if (followed_ && (solid.projection == Projection::Oblique || solid.projection == Projection::Orthographic))
        solid.projection = fresh.projection;
    solid.turn = homeTurn(solid);
    announceShape();
    announce();
}

void SolidDraft::reshape(Polyhedron polyhedron, std::span<const std::string> names)
{
    SolidBody& solid = current();
    const bool isAtHome = solid.turn == homeTurn(solid);
    const bool keepsVertices = polyhedron.vertices().size() == solid.polyhedron->vertices().size();
    solid.polyhedron = std::move(polyhedron);
    if (!keepsVertices)
        solid.names.clear();
    for (int vertex = 0; vertex < std::ssize(names); ++vertex)
        solid.setVertexName(vertex, names[vertex]);
    for (const Cut& cut : std::exchange(solid.sections, {}))
        if (keepsVertices)
            solid.addSection(cut);
    if (isAtHome && names.empty())
        solid.turn = homeTurn(solid);
    announceShape();
    announce();
}

void SolidDraft::announceShape()
{
    classification_ = classify(*solid().polyhedron, tolerance_);
    emit reshaped();
}

void SolidDraft::announce(bool finished)
{
    emit changed();
    // A listener may call `follow`, so it gets a copy.
    if (followed_)
        emit edited(SolidBody(*followed_), finished);
}

} // namespace nearside
