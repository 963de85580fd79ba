#include "core/document/row_index.h"
#include "core/figure/line_labels.h"
#include "core/figure/table_layout.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/cell_drafts.h"
#include "core/formats/drawio/construction_writer.h"
#include "core/formats/drawio/figure_stencil.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/label_places.h"
#include "core/formats/drawio/label_spots.h"
#include "core/formats/drawio/route_fitting.h"
#include "core/formats/drawio/steering.h"
#include "core/scene/attachment.h"

namespace nearside::drawio {
namespace {

/// draw.io's curves are pairs of parabolas, which follow a cubic closely if their corners are ¾ along its handles.
Polyline cornersForCurve(const Path& curve)
{
    Polyline corners;
    const auto& steps = curve.steps();
    for (std::size_t i = 1; i < steps.size(); ++i) {
        if (steps[i].verb != Path::Verb::Cubic)
            continue;
        corners.push_back(Line{steps[i - 1].to, steps[i].control1}.pointAt(0.75));
        corners.push_back(Line{steps[i].to, steps[i].control2}.pointAt(0.75));
    }
    return corners;
}

/// True if a floating end of a straight or curved line is not where draw.io would put it, as when it has made way for
/// another line or for a caption, or lies where a layout put it.
bool hasMadeWay(const Scene& scene, const LineBody& line, End end, const Polyline& points)
{
    const auto floatsOnFrame = [&](End which) -> const Element* {
        const std::optional<Glue>& glue = line.glue(which);
        const Element* target = glue && glue->floats() ? scene.page().elements.find(glue->element) : nullptr;
        return target && target->frame() ? target : nullptr;
    };
    const Element* own = floatsOnFrame(end);
    const Element* other = floatsOnFrame(opposite(end));
    if (own && !line.routing->plan.empty() &&
        (own == other || (line.routing->route != Route::Elbow && points.size() > 2)))
        return true;
    if (!own || own == other || line.routing->route == Route::Elbow || !line.routing->waypoints.empty())
        return false;
    const auto pointAt = [&](End which) { return which == End::Start ? points.front() : points.back(); };
    const Point aim = other ? other->frame()->centre() : pointAt(opposite(end));
    return !Attachment(*line.glue(end), *own).facing(aim).near(pointAt(end), 3);
}

/// Names the end's target and its port, and returns the end as draw.io's routers will see it.
Berth writeEnd(CellDraft& cell, const Scene& scene, const LineBody& line, End end, const Polyline& points,
               const RealTables& tables)
{
    const int index = static_cast<int>(end);
    const Point point = end == End::Start ? points.front() : points.back();
    cell.geometry.ends[index] = point;
    const std::optional<Glue>& glue = line.glue(end);
    if (!glue || isLeftOut(scene, *scene.page().elements.slotOf(glue->element)))
        return {Rect::around(point, 0), point};
    cell.terminals[index] = glue->element;
    const Slot slot = *scene.page().elements.slotOf(glue->element);
    const Element& target = scene[slot];
    const std::optional<Element> shape = shapeInPlaceOf(scene, slot);
    if (hasMadeWay(scene, line, end, points))
        cell.style.set(ourFloatingKeys[index], 1);
    else if (glue->floats() && !shape)
        return {scene.box(slot)};

    const std::string prefix = end == End::Start ? "exit" : "entry";
    if (const auto* row = glue->at<Glue::Row>(); row && tables.contains(target.id)) {
        const TableBody& table = *target.as<TableBody>();
        if (const std::size_t at = *indexOfRow(target, row->id); at > 0 || !hasTitleBar(table)) {
            const Rect box = table.frame.toPage()(layoutOfTable(target)->boxOfRow(at));
            cell.terminalRows[index] = row->id;
            cell.style.set(prefix + 'X', point.x > box.centre().x).set(prefix + 'Y', 0.5);
            return {box, point};
        }
    }
    const Frame frame =
        target.kind() == Kind::Line && !shape ? Frame::of(scene.box(slot)) : frameOfVertex(shape.value_or(target));
    const Point fraction = Transform::rotation(-90 * directionWritten(target), {0.5, 0.5})(frame.fractionOf(point));
    cell.style.set(prefix + 'X', fraction.x).set(prefix + 'Y', fraction.y).set(prefix + "Perimeter", 0);
    return {scene.box(slot), point};
}

/// An elbow that draw.io would route as we do gets no hints, so that it follows its shapes there too.
Polyline hintsForElbow(const Polyline& points, const std::array<Berth, 2>& ends, const CellStyle& style, bool loops)
{
    Polyline own = cornersOf({ends[0], ends[1], {}}, style, loops);
    own.insert(own.begin(), points.front());
    own.push_back(points.back());
    const auto same = [](Point a, Point b) { return a.near(b, 0.5); };
    if (std::ranges::equal(simplified(own, 0.01), points, same))
        return {};
    // One hint on a straight line would hold only its start there.
    return points.size() == 2 ? Polyline(2, stationAt(points, 0.5).point)
                              : Polyline(points.begin() + 1, points.end() - 1);
}

/// Our lines give way to a label that lies on them. In draw.io it takes a background to do that.
Color labelBackgroundOf(const Scene& scene, Slot slot)
{
    const Element& line = scene[slot];
    if (line.style->textBackground.visible())
        return line.style->textBackground;
    if (!line.extras->labels.empty() &&
        scene.figure(slot).paths.front().path == scene.figure(slot, Detail::WithoutText).paths.front().path)
        return {};
    const Color paper = scene.page().header.background;
    return paper.visible() ? paper : white;
}

void writeEdgeText(StyleText& text, const Style& style, Color background)
{
    text.set("align", nameOf(style.align))
        .set("verticalAlign", nameOf(style.verticalAlign))
        .setUnless("rotation", style.textRotation, 0);
    text.set("labelBackgroundColor", background);
    writeLabelWidth(text, style);
}

/// `track` is what draw.io measures along.
void writeEdgeLabel(CellDraft& cell, const Label& label, const Element& element, const Course& course,
                    const Polyline& track)
{
    cell.html = htmlOf(label, *element.style);
    const Label drawn = labelAsDrawn(label, element, course);
    const double along = drawn.along;
    const Rect spot = Rect::around(stationAt(track, along).point, 0);
    const LabelPlace theirs = labelPlaceIn(CellStyle({}, cell.style.text(), {}), spot, element.style->textRotation);
    cell.geometry.position.x = 2 * along - 1;
    cell.geometry.offset = shiftBetween(theirs, placeOf(label, element, course), label, *element.style);
    // The plan that left room for it is not written, so it would not find that place again.
    writeLabelSpot(cell, course.textAlong == Course{}.textAlong || isAtAnEnd(label) ? label : drawn, element);
}

} // namespace

std::optional<Element> shapeInPlaceOf(const Scene& scene, Slot slot)
{
    const Element& element = scene[slot];
    if (element.kind() == Kind::Dimension)
        return drawingOfDimension(scene, slot);
    if (element.kind() == Kind::Construction)
        return shapesOfConstruction(scene, slot).at(0);
    const Rect box = isOpenStroke(element) ? scene.box(slot) : Rect{};
    if (box.empty() || box.width() + box.height() > 0)
        return std::nullopt;

    Element circle{element.id, Shared(ShapeBody{Frame::of(box.grown(element.style->width / 2)), "ellipse"}),
                   element.style, element.extras};
    Style& style = circle.style.edit();
    style.fill = std::exchange(style.stroke, {});
    style.wrap = style.clipText = false;
    style.textPlace = TextPlace::Inside;
    style.padding = style.width; // Leaves the label just the centre, as on the line.
    return circle;
}

CellDraft draftEdge(const Scene& scene, Slot slot, const RealTables& tables)
{
    const Element& element = scene[slot];
    const LineBody& line = *element.as<LineBody>();
    const Style& style = *element.style;
    const Course course = scene.course(slot);
    const Polyline& points = course.points;

    CellDraft cell{.role = Cell::Role::Edge, .geometry = {.relative = true}};
    constexpr std::array routes{"", "edgeStyle=orthogonalEdgeStyle;orthogonalLoop=1;jettySize=auto;", "curved=1;"};
    cell.style.add("html=1;").add(routes[static_cast<int>(line.routing->route)]).set("rounded", style.cornerRadius > 0);
    if (style.cornerRadius > 0)
        cell.style.set("arcSize", 2 * style.cornerRadius);
    writeAppearance(cell.style, style);
    writeHeads(cell.style, style);
    if (style.lineJump != LineJump::None)
        cell.style.set("jumpStyle", nameOf(style.lineJump));
    const Color background = labelBackgroundOf(scene, slot);
    writeEdgeText(cell.style, style, background);

    const std::array ends{writeEnd(cell, scene, line, End::Start, points, tables),
                          writeEnd(cell, scene, line, End::Finish, points, tables)};
    Polyline track = points;
    if (!course.curve.empty()) {
        track = cell.geometry.hints = cornersForCurve(course.curve);
        track.insert(track.begin(), points.front());
        track.push_back(points.back());
    } else if (line.routing->route == Route::Elbow) {
        const bool loops = !cell.terminals[0].empty() && cell.terminals[0] == cell.terminals[1] &&
                           cell.terminalRows[0] == cell.terminalRows[1];
        cell.geometry.hints =
            hintsForElbow(simplified(points, 0.01), ends, CellStyle({}, cell.style.text(), {}), loops);
    } else {
        cell.geometry.hints.assign(points.begin() + 1, points.end() - 1);
    }

    for (const Label& label : element.extras->labels) {
        if (&label == &element.extras->labels.front()) {
            writeEdgeLabel(cell, label, element, course, track);
            continue;
        }
        CellDraft& child = cell.children.emplace_back(CellDraft{.geometry = {.relative = true}});
        writeAppearance(child.style.add("edgeLabel;html=1;"), style);
        writeEdgeText(child.style.add("strokeColor=none;"), style, background);
        writeEdgeLabel(child, label, element, course, track);
    }
    return cell;
}

} // namespace nearside::drawio
