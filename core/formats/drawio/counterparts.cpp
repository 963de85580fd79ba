#include "core/formats/drawio/counterparts.h"

#include "core/base/utf8.h"

#include <array>
#include <span>

namespace nearside::drawio {
namespace {

constexpr auto widths = SizeRule::Unit::Widths;
constexpr auto heights = SizeRule::Unit::Heights;

constexpr SizeRule pixelsIn(std::string_view key, double usual)
{
    return {usual, SizeRule::Unit::Pixels, key};
}

/// These look the same in both programs, and serve both ways.
constexpr auto twins = std::to_array<Counterpart>({
    {"ellipse", "ellipse", {}, 0, false, "ellipsePerimeter"},
    {"rhombus", "diamond", {}, 0, false, "rhombusPerimeter"},
    {"triangle", "triangle", {}, 1, false, "trianglePerimeter"},
    {"parallelogram", "parallelogram", {0.2, widths}, 0, false, "parallelogramPerimeter"},
    {"trapezoid", "trapezoid", {0.2, widths}, 0, false, "trapezoidPerimeter"},
    {"hexagon", "hexagon", {0.25, widths}, 0, false, "hexagonPerimeter2"},
    {"step", "chevron", {0.2, widths}, 0, false, "stepPerimeter"},
    {"process", "predefined-process", {0.1, widths}},
    {"document", "document", {0.3, heights}},
    {"manualInput", "manual-input", {30}},
    {"delay", "delay"},
    {"offPageConnector", "off-page", {0.375, heights}},
    {"dataStorage", "stored-data", {0.1, widths}},
    {"card", "card", {30}},
    {"tape", "tape", {0.4, heights}},
    {"sumEllipse", "summing-junction", {}, 0, false, "ellipsePerimeter"},
    {"orEllipse", "or", {}, 0, false, "ellipsePerimeter"},
    {"collate", "collate"},
    {"cylinder3", "cylinder", {15}},
    {"umlActor", "actor"},
    {"note", "note", {30}},
    {"message", "envelope"},
    {"swimlane", "container", pixelsIn("startSize", 40)},
    {"umlLifeline", "lifeline", {40}, 0, false, "lifelinePerimeter"},
});

/// These are near enough to read a file with.
constexpr auto likenesses = std::to_array<Counterpart>({
    {"label", "rectangle"},
    {"rect", "rectangle"},
    {"rectangle", "rectangle"},
    {"rounded", "rectangle"},
    {"text", "rectangle"},
    {"none", "rectangle"},
    {"ext", "rectangle"},
    {"umlState", "rectangle"},
    {"partialRectangle", "rectangle"},
    {"table", "container", pixelsIn("startSize", 40)},
    {"tableRow", "container", pixelsIn("startSize", 40)},
    {"umlFrame", "frame", pixelsIn("height", 30)},
    {"doubleEllipse", "ellipse"},
    {"startState", "ellipse"},
    {"endState", "ellipse"},
    {"lineEllipse", "ellipse"},
    {"tapeData", "ellipse"},
    {"sortShape", "diamond"},
    {"process2", "predefined-process", {0.1, widths}},
    {"display", "display", {0.25, widths}},
    {"internalStorage", "internal-storage", pixelsIn("dx", 20)},
    {"cylinder", "cylinder", {0.15, heights, ""}},
    {"cylinder2", "cylinder", {15}},
    {"datastore", "cylinder", {0.1, heights, ""}},
    {"cloud", "cloud"},
    {"note2", "note", {30}},
    {"folder", "package", pixelsIn("tabHeight", 20)},
    {"component", "component"},
    {"module", "component"},
    {"callout", "callout", {30}},
    {"cube", "cube", {20}, 0, true},
    {"cross", "cross"},
    {"singleArrow", "block-arrow", {0.2, widths, "arrowSize"}},
    {"doubleArrow", "double-arrow", {0.2, widths, "arrowSize"}},

    {"mxgraph.flowchart.card", "card"},
    {"mxgraph.flowchart.collate", "collate"},
    {"mxgraph.flowchart.data", "parallelogram", {0.2, widths, ""}},
    {"mxgraph.flowchart.database", "cylinder", {0.167, heights, ""}},
    {"mxgraph.flowchart.decision", "diamond"},
    {"mxgraph.flowchart.delay", "delay"},
    {"mxgraph.flowchart.direct_data", "queue"},
    {"mxgraph.flowchart.display", "display"},
    {"mxgraph.flowchart.document", "document"},
    {"mxgraph.flowchart.document2", "document", {0.25, heights}},
    {"mxgraph.flowchart.extract_or_measurement", "triangle"},
    {"mxgraph.flowchart.internal_storage", "internal-storage"},
    {"mxgraph.flowchart.manual_input", "manual-input"},
    {"mxgraph.flowchart.manual_operation", "manual-operation"},
    {"mxgraph.flowchart.merge_or_storage", "triangle", {}, 2},
    {"mxgraph.flowchart.multi-document", "multi-document"},
    {"mxgraph.flowchart.off-page_reference", "off-page", {0.5, heights, ""}},
    {"mxgraph.flowchart.on-page_reference", "ellipse"},
    {"mxgraph.flowchart.or", "summing-junction"},
    {"mxgraph.flowchart.or_2", "summing-junction"},
    {"mxgraph.flowchart.paper_tape", "tape"},
    {"mxgraph.flowchart.predefined_process", "predefined-process"},
    {"mxgraph.flowchart.preparation", "hexagon"},
    {"mxgraph.flowchart.process", "rounded", {6, {}, ""}},
    {"mxgraph.flowchart.sequential_data", "ellipse"},
    {"mxgraph.flowchart.sort", "diamond"},
    {"mxgraph.flowchart.start_1", "ellipse"},
    {"mxgraph.flowchart.start_2", "ellipse"},
    {"mxgraph.flowchart.stored_data", "stored-data"},
    {"mxgraph.flowchart.summing_function", "or"},
    {"mxgraph.flowchart.terminator", "terminator"},
    {"mxgraph.flowchart.transfer", "block-arrow"},

    {"mxgraph.basic.rect", "rectangle"},
    {"mxgraph.basic.star", "star"},
    {"mxgraph.basic.pentagon", "pentagon"},
    {"mxgraph.basic.octagon", "octagon"},
    {"mxgraph.basic.octagon2", "octagon"},
    {"mxgraph.basic.trapezoid", "trapezoid"},
    {"mxgraph.basic.acute_triangle", "triangle"},
    {"mxgraph.basic.orthogonal_triangle", "right-triangle"},
    {"mxgraph.basic.cross", "cross"},
    {"mxgraph.basic.cross2", "cross"},
    {"mxgraph.basic.document", "note"},
    {"mxgraph.basic.wave", "tape"},
    {"mxgraph.basic.wave2", "tape"},
    {"mxgraph.basic.cloud_rect", "cloud"},
    {"mxgraph.basic.cloud_callout", "cloud"},
    {"mxgraph.basic.rectCallout", "callout", pixelsIn("dy", 15)},
    {"mxgraph.basic.roundRectCallout", "callout", pixelsIn("dy", 15)},
    {"mxgraph.basic.rectangular_callout", "callout"},
    {"mxgraph.basic.rounded_rectangular_callout", "callout"},

    {"mxgraph.arrows2.arrow", "block-arrow", pixelsIn("dx", 40)},
    {"mxgraph.arrows2.twoWayArrow", "double-arrow", pixelsIn("dx", 35)},
    {"mxgraph.archimate3.actor", "actor"},
    {"mxgraph.archimate3.service", "terminator"},
    {"mxgraph.arrows.two_way_arrow_horizontal", "double-arrow"},
    {"mxgraph.aws4.group", "rectangle"},
    {"mxgraph.aws4.groupCenter", "rectangle"},
    {"mxgraph.bootstrap.rect", "rectangle"},
    {"mxgraph.bootstrap.rrect", "rounded", pixelsIn("rSize", 10)},
    {"mxgraph.bpmn.event", "ellipse"},
    {"mxgraph.bpmn.gateway2", "diamond"},
    {"mxgraph.bpmn.task", "rounded", {10}},
    {"mxgraph.bpmn.task2", "rounded", {10}},
    {"mxgraph.bpmn.data", "note", {15}},
    {"mxgraph.bpmn.data2", "note", {15}},
    {"mxgraph.cisco.storage.cloud", "cloud"},
    {"mxgraph.dfd.start", "terminator"},
    {"mxgraph.floorplan.wall", "rectangle"},
    {"mxgraph.networks.cloud", "cloud"},
});

constexpr auto directionNames = std::to_array<std::string_view>({"east", "south", "west", "north"});

const Counterpart* findCounterpart(std::span<const Counterpart> rows, std::string_view name,
                                   std::string_view Counterpart::* side)
{
    const auto found = std::ranges::find(rows, name, side);
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

const Counterpart* counterpartOfTheirs(std::string_view name)
{
    const Counterpart* twin = findCounterpart(twins, name, &Counterpart::theirs);
    return twin ? twin : findCounterpart(likenesses, name, &Counterpart::theirs);
}

const Counterpart* counterpartOfOurs(std::string_view name)
{
    return findCounterpart(twins, name, &Counterpart::ours);
}

int directionOf(const CellStyle& style)
{
    return static_cast<int>(std::ranges::find(directionNames, style.text("direction")) - directionNames.begin()) % 4;
}

std::string_view nameOfDirection(int quarterTurns)
{
    return directionNames[quarterTurns & 3];
}

} // namespace nearside::drawio
