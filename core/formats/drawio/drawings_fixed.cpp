#include "core/formats/drawio/drawings.h"

#include <map>

namespace nearside::drawio {
namespace {

Path starOf(int points, double waist)
{
    Polyline corners;
    for (int i = 0; i < 2 * points; ++i)
        corners.push_back(wholeBox.centre() + Vector::atDegrees(180.0 * i / points - 90) * (i % 2 == 0 ? 0.5 : waist));
    return Path::through(corners, true);
}

std::map<std::string_view, Drawing> makeFixedDrawings()
{
    const OutlinePart box = filled(Path::rectangle(wholeBox));
    const OutlinePart disc = filled(Path::ellipse(wholeBox));
    const Drawing sort{filled("M.5 0 L1 .5 L.5 1 L0 .5 Z"), stroked("M0 .5 L1 .5")};
    const Drawing reel{disc, stroked("M.5 1 L1 1")};
    const Drawing loopLimit{filled("M.2 0 L.8 0 L1 .3 L1 1 L0 1 L0 .3 Z")};
    const Drawing cone{filled("M.5 0 L1 .9 C1 1.033 0 1.033 0 .9 Z")};
    const Drawing isoCube{filled("M.5 0 L1 .25 L1 .75 L.5 1 L0 .75 L0 .25 Z"),
                          stroked("M0 .25 L.5 .5 L1 .25 M.5 .5 L.5 1")};
    const Drawing unpainted{{box.path, Color{}, Color{}}};
    return {
        {"line", {stroked("M0 .5 L1 .5")}},
        {"crossbar", {stroked("M0 0 L0 1 M1 0 L1 1 M0 .5 L1 .5")}},
        {"dimension", {stroked("M0 0 L0 1 M1 0 L1 1 M0 .87 L1 .87")}},
        {"curlyBracket",
         {stroked("M1 0 C.5 0 .5 0 .5 .1 L.5 .4 C.5 .5 .5 .5 0 .5 C.5 .5 .5 .5 .5 .6 L.5 .9 C.5 1 .5 1 1 1")}},
        {"plus", {box, stroked("M.5 .2 L.5 .8 M.2 .5 L.8 .5")}},
        {"corner", {filled("M0 0 L1 0 L1 .25 L.25 .25 L.25 1 L0 1 Z")}},
        {"tee", {filled("M0 0 L1 0 L1 .25 L.625 .25 L.625 1 L.375 1 L.375 .25 L0 .25 Z")}},
        {"or", {filled("M0 0 C.67 0 1 .17 1 .5 C1 .83 .67 1 0 1 Z")}},
        {"xor", {filled("M0 0 C.67 0 1 .17 1 .5 C1 .83 .67 1 0 1 C.33 .67 .33 .33 0 0 Z")}},
        {"switch",
         {filled("M0 0 C.33 .33 .67 .33 1 0 C.67 .33 .67 .67 1 1 C.67 .67 .33 .67 0 1 C.33 .67 .33 .33 0 0 Z")}},
        {"isoRectangle", {filled("M.5 0 L1 .5 L.5 1 L0 .5 Z")}},
        {"isoCube", isoCube},
        {"isoCube2", isoCube},
        {"associativeEntity", {box, stroked("M.5 0 L1 .5 L.5 1 L0 .5 Z")}},
        {"parallelMarker", {filled("M0 0 L.2 0 L.2 1 L0 1 Z M.4 0 L.6 0 L.6 1 L.4 1 Z M.8 0 L1 0 L1 1 L.8 1 Z")}},
        {"requires", {stroked("M.17 0 C.17 .53 .83 .53 .83 0 M.5 .4 L.5 1")}},
        {"transparent", unpainted},
        {"actor", {filled("M0 1 C0 .6 .05 .4 .5 .4 C.95 .4 1 .6 1 1 Z"), filled(Path::ellipse({0.25, 0, 0.75, 0.4}))}},
        {"lineEllipse", {disc, stroked("M0 .5 L1 .5")}},
        {"sortShape", sort},
        {"tapeData", reel},
        {"loopLimit", loopLimit},
        {"umlDestroy", {stroked("M0 0 L1 1 M1 0 L0 1")}},
        {"umlEntity", {disc, stroked("M.125 1 L.875 1")}},
        {"umlBoundary", {filled(Path::ellipse({0.167, 0, 1, 1})), stroked("M0 .25 L0 .75 M0 .5 L.167 .5")}},
        {"umlControl", {filled(Path::ellipse({0, 0.125, 1, 1})), stroked("M.625 0 L.375 .14 L.625 .25")}},
        {"lollipop", {filled(Path::ellipse({0.33, 0, 0.67, 0.33})), stroked("M.5 .33 L.5 1")}},
        {"requiredInterface", {stroked("M0 0 C1.33 0 1.33 1 0 1")}},
        {"providedRequiredInterface",
         {filled(Path::ellipse({0, 0.15, 0.7, 0.85})), stroked("M.5 0 C1.17 0 1.17 1 .5 1")}},

        {"mxgraph.flowchart.annotation_1", {stroked("M1 0 L0 0 L0 1 L1 1")}},
        {"mxgraph.flowchart.annotation_2", {stroked("M1 0 L.5 0 L.5 1 L1 1 M0 .5 L.5 .5")}},
        {"mxgraph.flowchart.loop_limit", loopLimit},
        {"mxgraph.flowchart.parallel_mode", {stroked("M0 0 L1 0 M0 1 L1 1 M.5 .4 L.55 .5 L.5 .6 L.45 .5 Z")}},
        {"mxgraph.flowchart.sequential_data", reel},
        {"mxgraph.flowchart.sort", sort},

        {"mxgraph.basic.4_point_star", {filled(starOf(4, 0.14))}},
        {"mxgraph.basic.4_point_star_2", {filled(starOf(4, 0.14))}},
        {"mxgraph.basic.6_point_star", {filled(starOf(6, 0.29))}},
        {"mxgraph.basic.8_point_star", {filled(starOf(8, 0.27))}},
        {"mxgraph.basic.sun", {filled(starOf(12, 0.33))}},
        {"mxgraph.basic.loud_callout", {filled(starOf(10, 0.36))}},
        {"mxgraph.basic.oval_callout", {filled(Path().arc({0, 0, 1, 0.85}, 140, 335).lineTo({0.03, 1}).close())}},
        {"mxgraph.basic.obtuse_triangle", {filled("M0 0 L1 1 L.25 1 Z")}},
        {"mxgraph.basic.banner",
         {filled("M0 .3 L.2 .3 L.2 0 L.8 0 L.8 .3 L1 .3 L.9 .65 L1 1 L.7 1 L.7 .7 L.3 .7 L.3 1 L0 1 L.1 .65 Z")}},
        {"mxgraph.basic.cone", cone},
        {"mxgraph.basic.cone2", cone},
        {"mxgraph.basic.donut",
         {filled(Path::ellipse(wholeBox).append(Path().arc(wholeBox.grown(-0.25), 0, -360).close()))}},
        {"mxgraph.basic.drop", {filled(Path().moveTo({0.5, 0}).arc({0, 0.3, 1, 1}, -30, 240).close())}},
        {"mxgraph.basic.flash", {filled("M.65 0 L.45 .38 L1 .38 L.3 1 L.5 .58 L0 .58 Z")}},
        {"mxgraph.basic.half_circle", {filled(Path().arc({0, -1, 1, 1}, 0, 180).close())}},
        {"mxgraph.basic.heart",
         {filled("M.5 .22 C.7 -.15 1 0 1 .3 C1 .55 .7 .75 .5 1 C.3 .75 0 .55 0 .3 C0 0 .3 -.15 .5 .22 Z")}},
        {"mxgraph.basic.moon", {filled("M1 0 C-.33 0 -.33 1 1 1 C.3 .8 .3 .2 1 0 Z")}},
        {"mxgraph.basic.no_symbol", {disc, stroked("M.146 .146 L.854 .854")}},
        {"mxgraph.basic.smiley", {disc, stroked("M.35 .3 L.35 .42 M.65 .3 L.65 .42 M.22 .6 C.35 .87 .65 .87 .78 .6")}},
        {"mxgraph.basic.tick", {filled("M0 .6 L.14 .46 L.35 .68 L.87 0 L1 .12 L.37 1 Z")}},
        {"mxgraph.basic.x",
         {filled("M0 0 L.28 0 L.5 .3 L.72 0 L1 0 L.64 .5 L1 1 L.72 1 L.5 .7 L.28 1 L0 1 L.36 .5 Z")}},

        {"mxgraph.electrical.capacitors.capacitor_1",
         {stroked("M0 .5 L.45 .5 M.45 0 L.45 1 M.55 0 L.55 1 M.55 .5 L1 .5")}},
        {"mxgraph.electrical.miscellaneous.monocell_battery",
         {stroked("M0 .5 L.45 .5 M.45 .25 L.45 .75 M.55 0 L.55 1 M.55 .5 L1 .5")}},
        {"mxgraph.electrical.resistors.resistor_1",
         {filled(Path::rectangle({0.18, 0, 0.82, 1})), stroked("M0 .5 L.18 .5 M.82 .5 L1 .5")}},
        {"mxgraph.electrical.resistors.resistor_2",
         {stroked("M0 .5 L.18 .5 L.22 0 L.3 1 L.38 0 L.46 1 L.54 0 L.62 1 L.7 0 L.78 1 L.82 .5 L1 .5")}},
        {"mxgraph.bootstrap.anchor", unpainted},
        {"mxgraph.mockup.containers.anchor", unpainted},
        {"mxgraph.mockup.graphics.simpleIcon", {box, stroked("M0 0 L1 1 M1 0 L0 1")}},
        {"mxgraph.mockup.markup.line", {stroked("M0 .5 L1 .5")}},
        {"mxgraph.ios7ui.horLines", drawSides({true, false, true, false})},
        {"mxgraph.lean_mapping.physical_pull",
         {stroked(Path().arc(wholeBox, -60, -285)), filled("M1 .5 L.87 .68 L1 .73 Z")}},
        {"mxgraph.dfd.dataStoreID", {filled("M1 1 L0 1 L0 0 L1 0"), stroked("M.3 0 L.3 1")}},
        {"mxgraph.floorplan.window", {box, stroked("M0 .5 L1 .5")}},
        {"mxgraph.floorplan.doorLeft",
         {filled("M0 0 L1 0 L1 .06 L0 .06 Z"), stroked("M1 .06 C1 .58 .55 1 0 1 L0 .06")}},
        {"mxgraph.floorplan.doorRight",
         {filled("M0 0 L1 0 L1 .06 L0 .06 Z"), stroked("M0 .06 C0 .58 .45 1 1 1 L1 .06")}},
        {"mxgraph.floorplan.doorDouble",
         {filled("M0 0 L1 0 L1 .06 L0 .06 Z"), stroked("M0 .06 L0 1 C.28 1 .5 .58 .5 .06 C.5 .58 .72 1 1 1 L1 .06")}},
    };
}

} // namespace

Drawing fixedDrawingOf(std::string_view shape)
{
    static const auto drawings = makeFixedDrawings();
    const auto found = drawings.find(shape);
    return found == drawings.end() ? Drawing{} : found->second;
}

} // namespace nearside::drawio
