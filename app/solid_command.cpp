#include "app/command.h"
#include "app/overwriting.h"
#include "core/base/error.h"
#include "core/base/json_writer.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/disk/disk.h"
#include "core/document/document_builder.h"
#include "core/document/solid_element.h"
#include "core/files/kinds/solid.h"
#include "core/formats/export.h"
#include "core/formats/solids/point_set.h"
#include "core/formats/solids/typed_fields.h"
#include "core/geometry/json.h"
#include "core/solid/built_in.h"
#include "core/solid/mesh.h"

#include <iostream>
#include <variant>

namespace nearside {
namespace {

struct SolidRequest {
    std::string source;
    Sizes sizes;
    Turn turn;
    double tolerance = defaultTolerance;
    std::vector<std::string> section;
    std::optional<std::string> figure;
    bool force = false;
    bool hull = false;
    bool json = false;
};

/// The solid that was asked for, and what is known of it.
struct SolidReport {
    Hull hull;
    std::optional<std::vector<std::string>> pointNames; ///< Only for a file.
    std::optional<Plane> plane;
};

using SolidOrMesh = std::variant<SolidReport, MeshSurvey>;

std::string builtInNames()
{
    std::string names;
    for (const BuiltIn& builtIn : builtIns())
        names.append(names.empty() ? "" : ", ").append(builtIn.name);
    return names;
}

Point3 pointInArgument(const std::string& argument)
{
    const Fields fields = fieldsOf(argument, ',');
    const auto coordinate = [&](std::size_t axis) {
        const auto number = fields.size() == 3 ? typedNumber(fields[axis]) : std::nullopt;
        if (!number || std::abs(*number) > limits::coordinate)
            throw CLI::ValidationError("--section", inQuotes(argument) + " is not a point X,Y,Z");
        return *number;
    };
    return {coordinate(0), coordinate(1), coordinate(2)};
}

std::optional<Plane> planeAskedFor(const std::vector<std::string>& arguments)
{
    if (arguments.empty())
        return std::nullopt;
    const auto plane =
        Plane::through(pointInArgument(arguments[0]), pointInArgument(arguments[1]), pointInArgument(arguments[2]));
    if (!plane)
        throw Error{"the three points of --section lie on one line, so they fix no plane"};
    return plane;
}

SolidOrMesh solidFromFile(const SolidRequest& request)
{
    const FilePath path(request.source);
    if (std::error_code cause; !std::filesystem::exists(path, cause) && !cause)
        throw Error{"there is no such file, and the solids with names are: " + builtInNames()}.in(request.source);
    if (!request.sizes.empty())
        throw CLI::ValidationError("--" + request.sizes.begin()->first, "only a solid with a name has sizes");
    const auto warnOf = [&](const Notes& notes) {
        for (const std::string& note : notes.lines())
            complain(request.source + ": warning: " + note);
    };
    const std::string bytes = readFile(path);
    try {
        PointSet set = readPointSet(bytes);
        warnOf(set.notes);
        if (set.faces.empty() || request.hull)
            return SolidReport{hullOf(set.points, request.tolerance), std::move(set.names)};
        MeshSurvey mesh = surveyMesh(set.points, set.faces, request.tolerance);
        warnOf(mesh.notes);
        if (mesh.convex)
            return SolidReport{std::move(*mesh.convex), std::move(set.names)};
        return mesh;
    } catch (const Error& error) {
        throw error.in(request.source);
    }
}

SolidOrMesh solidAskedFor(const SolidRequest& request)
{
    const BuiltIn* builtIn = findBuiltIn(request.source);
    if (!builtIn)
        return solidFromFile(request);
    try {
        return SolidReport{.hull = {builtIn->make(request.sizes)}};
    } catch (const Error& error) {
        throw CLI::ValidationError(error.what());
    }
}

std::ptrdiff_t hiddenEdgesIn(const View& view)
{
    return std::ranges::count_if(view.solid().edges(), [&](const Polyhedron::Edge& edge) { return view.hides(edge); });
}

void printSolidJson(const View& view, SolidKind kind, const std::optional<Section>& section)
{
    const Polyhedron& solid = view.solid();
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("kind", kind).field("vertices", solid.vertices().size());
    json.field("edges", solid.edges().size()).field("faces", solid.loops().size());
    json.field("volume", solid.volume()).field("area", solid.area()).field("hiddenEdges", hiddenEdgesIn(view));
    json.key("visibleFaces").beginArray();
    for (const int face : view.visibleFaces()) {
        json.beginObject().field("color", faceColor(solid, face));
        writePairs(json.key("points"), view.project(solid.pointsOf(solid.loops()[face])));
        json.endObject();
    }
    json.endArray();
    if (section)
        json.key("section")
            .beginObject()
            .key("points")
            .array(section->points)
            .field("area", section->area())
            .endObject();
    json.endObject();
    std::cout << text << '\n';
}

std::string formatPoint(Point3 point)
{
    return formatMeasure(point.x) + ',' + formatMeasure(point.y) + ',' + formatMeasure(point.z);
}

void printMeasures(std::size_t vertices, std::size_t edges, std::size_t faces, std::optional<double> volume,
                   double area)
{
    std::cout << vertices << " vertices, " << edges << " edges, " << faces << " faces\n"
              << (volume ? "volume " + formatMeasure(*volume) : "no volume") << ", area " << formatMeasure(area)
              << '\n';
}

void printSolidText(const View& view, const Hull& hull, const std::optional<Section>& section)
{
    const Polyhedron& solid = hull.solid;
    printMeasures(solid.vertices().size(), solid.edges().size(), solid.loops().size(), solid.volume(), solid.area());
    if (hull.repeated + hull.inner > 0)
        std::cout << "points left out: " << hull.repeated << " repeated, " << hull.inner << " inner\n";
    std::cout << "visible faces " << view.visibleFaces().size() << ", hidden edges " << hiddenEdgesIn(view) << '\n';
    if (!section)
        return;
    std::cout << "section: corners " << section->points.size() << ", area " << formatMeasure(section->area()) << '\n';
    for (const Point3 point : section->points)
        std::cout << "  " << formatPoint(point) << '\n';
}

void writeSolidFigure(const SolidRequest& request, const SolidReport& report)
{
    SolidBody solid = report.pointNames ? textbookSolid(report.hull, *report.pointNames, request.tolerance)
                                        : textbookSolid(report.hull.solid);
    if (request.turn != Turn{}) {
        solid.turn = request.turn;
        solid.projection = Projection::Orthographic;
    }
    if (report.plane)
        (void)solid.addSection(*report.plane);
    DocumentBuilder builder;
    builder.add(solidElement(std::move(solid)));
    builder.endPage({.name = defaultPageName(0)});
    if (!request.force)
        refuseToReplaceSource(report.pointNames ? request.source : "", *request.figure);
    for (const std::string& note : exportDiagram(builder.finish().document, *request.figure).notes.lines())
        complain(*request.figure + ": warning: " + note);
}

/// Only a convex solid can be drawn, turned or cut, so any other mesh gives just its measures.
void reportMesh(const SolidRequest& request, const MeshSurvey& mesh)
{
    const std::string kind(nameOf(mesh.kind));
    for (const auto& [isAsked, verb] : {std::pair{request.figure.has_value(), "drawn"},
                                        {!request.section.empty(), "cut"},
                                        {request.turn != Turn{}, "turned before the camera"}})
        if (isAsked)
            throw Error{"this " + kind + " cannot be " + verb +
                        ", as only a convex solid can; --hull takes its convex hull instead"}
                .in(request.source);

    const std::string reason = mesh.reason + (mesh.place ? " One such place is " + formatPoint(*mesh.place) + "." : "");
    if (!request.json) {
        std::cout << kind << '\n' << reason << '\n' << (mesh.nearMiss ? mesh.nearMiss->sentence() + '\n' : "");
        printMeasures(mesh.vertices, mesh.edges, mesh.faces, mesh.volume, mesh.area);
        return;
    }
    if (!mesh.volume)
        complain(request.source + ": warning: " + reason);
    if (mesh.nearMiss)
        complain(request.source + ": warning: " + mesh.nearMiss->sentence());
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("kind", mesh.kind).field("vertices", mesh.vertices);
    json.field("edges", mesh.edges).field("faces", mesh.faces);
    if (mesh.volume)
        json.field("volume", *mesh.volume);
    json.field("area", mesh.area).endObject();
    std::cout << text << '\n';
}

int runSolid(const SolidRequest& request)
{
    const auto plane = planeAskedFor(request.section);
    SolidOrMesh asked = solidAskedFor(request);
    if (const auto* mesh = std::get_if<MeshSurvey>(&asked)) {
        reportMesh(request, *mesh);
        return 0;
    }
    auto& report = std::get<SolidReport>(asked);
    report.plane = plane;
    const Polyhedron& solid = report.hull.solid;
    const auto section = plane ? std::optional(sectionOf(solid, *plane)) : std::nullopt;
    if (section && section->points.size() < 3)
        complain(request.source + ": warning: the plane of --section " +
                 (section->points.empty() ? "misses" : "only touches") + " the solid");
    if (request.figure)
        writeSolidFigure(request, report);

    const Classification found = classify(solid, request.tolerance);
    const auto miss = nearMissOf(solid, request.tolerance);
    const View view(solid, request.turn);
    if (request.json) {
        if (miss)
            complain(request.source + ": warning: " + miss->sentence());
        printSolidJson(view, found.kind, section);
    } else {
        std::cout << nameOf(found.kind) << '\n' << found.reason << '\n' << (miss ? miss->sentence() + '\n' : "");
        printSolidText(view, report.hull, section);
    }
    return 0;
}

void declareSizes(CLI::App& command, Sizes& sizes)
{
    for (const Dimension* dimension : allDimensions()) {
        std::string users;
        for (const BuiltIn& builtIn : builtIns())
            if (std::ranges::any_of(builtIn.dimensions, [&](const auto& usual) { return usual.first == dimension; }))
                users.append(users.empty() ? ", of: " : ", ").append(builtIn.name);
        const std::string name(dimension->name);
        command
            .add_option_function<double>(
                "--" + name, [&sizes, name](double value) { sizes[name] = value; },
                std::string(dimension->title) + users)
            ->type_name(dimension->unit == Dimension::Unit::Degrees ? "DEG" : "N")
            ->group("Sizes");
    }
}

} // namespace

Run declareSolid(CLI::App& command)
{
    const auto request = std::make_shared<SolidRequest>();
    command
        .add_option("SOLID", request->source, "A file of points, JSON, OBJ, OFF or STL, or one of: " + builtInNames())
        ->required();
    for (const auto& [axis, angle] :
         {std::pair{"x", &request->turn.x}, {"y", &request->turn.y}, {"z", &request->turn.z}})
        command
            .add_option(std::string("--rotate-") + axis, *angle,
                        "Turn it about this axis; X comes first, then Y, then Z")
            ->type_name("DEG")
            ->check(numberFrom(-limits::coordinate, limits::coordinate));
    command.add_option("--tolerance", request->tolerance, "What counts as equal, as a fraction of its size (0.0001)")
        ->type_name("T")
        ->check(numberFrom(leastTolerance, mostTolerance));
    command.add_option("--section", request->section, "Cut it by the plane through three points")
        ->type_name("X,Y,Z")
        ->expected(3)
        ->allow_extra_args(false);
    command
        .add_option("--figure", request->figure, "Write its textbook figure, in the format of this file's extension")
        ->type_name("OUT")
        ->check(exportName());
    command.add_flag("--force", request->force, "Let the figure replace a source");
    command.add_flag("--hull", request->hull, "Take the convex hull of a mesh's vertices, in place of the mesh");
    command.add_flag("--json", request->json, "Print JSON");
    declareSizes(command, request->sizes);
    return [request] { return runSolid(*request); };
}

} // namespace nearside
