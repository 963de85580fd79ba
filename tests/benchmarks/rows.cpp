#include "tests/benchmarks/rows.h"

#include "core/base/limits.h"
#include "tests/benchmarks/formula_probes.h"
#include "tests/benchmarks/json_probes.h"
#include "tests/benchmarks/layout_probes.h"
#include "tests/benchmarks/program_probes.h"
#include "tests/benchmarks/tool_probes.h"
#include "tests/benchmarks/view_probes.h"
#include "tests/benchmarks/window_probes.h"

namespace nearside::bench {
namespace {

using ProgramProbe = Cost (*)(const Workload&);

constexpr std::size_t largestForPeers = 100'000;

Probe timeOf(ProgramProbe probe)
{
    return [probe](const Workload& workload) { return probe(workload).seconds; };
}

Probe memoryOf(ProgramProbe probe)
{
    return [probe](const Workload& workload) { return probe(workload).bytes; };
}

Baseline ourselvesAt(std::size_t count, std::string_view spelled)
{
    return {"Nearside at " + std::string(spelled), {}, [count](std::size_t) { return count; }};
}

Baseline ourselvesAtATenth()
{
    return {"Nearside at a tenth", {}, [](std::size_t count) { return count / 10; }};
}

Row againstStock(const char* name, const char* title, const char* drawing, double (*probe)(MakeView, const Workload&),
                 double timesLess, Measure measure = Measure::Seconds)
{
    return {name,
            title,
            drawing,
            std::bind_front(probe, ourView),
            {"stock scene", std::bind_front(probe, stockView)},
            Goal{1 / timesLess},
            measure};
}

Row withinAFrame(const char* name, const char* title, Probe probe)
{
    return {.name = name,
            .title = title,
            .drawing = "lines",
            .ours = std::move(probe),
            .baseline = ourselvesAt(10'000, "10,000"),
            .goal = Goal{2, 1'000'000},
            .ceiling = 1.0 / 60};
}

Row againstPeer(const std::string& title, const char* program, ProgramProbe probe)
{
    return {.name = std::string("png-") + program,
            .title = "File to PNG",
            .drawing = "lines",
            .ours = timeOf(ourPng),
            .baseline = {.title = title, .probe = timeOf(probe), .program = program},
            .goal = Goal{1.0 / 2},
            .largest = probe == ipePng ? std::numeric_limits<std::size_t>::max() : largestForPeers};
}

Row againstQconvex(const std::string& drawing, const std::string& title)
{
    return {.name = "hull-" + drawing,
            .title = "Hull and kind of points " + title,
            .drawing = drawing,
            .ours = timeOf(ourHull),
            .baseline = {.title = "qconvex", .probe = timeOf(qconvexHull), .program = "qconvex"},
            .goal = Goal{2},
            .largest = largestForPeers};
}

void addGrowth(std::vector<Row>& rows, const std::string& name, const std::string& title, ProgramProbe probe)
{
    constexpr Goal linear{12, 1'000'000};
    rows.push_back({"growth-" + name, title, "lines", timeOf(probe), ourselvesAtATenth(), linear});
    rows.push_back({"growth-" + name + "-memory", title + ", memory", "lines", memoryOf(probe), ourselvesAtATenth(),
                    linear, Measure::Bytes});
}

void addAwkward(std::vector<Row>& rows, const std::string& drawing, const std::string& title,
                std::size_t largest = 100'000)
{
    rows.push_back({"awkward-" + drawing, title + ": open, drag, undo", drawing, shortVisit, ourselvesAtATenth(),
                    std::nullopt, Measure::Seconds, largest});
    rows.push_back({"awkward-" + drawing + "-wait", title + ": longest wait", drawing, longestWait, ourselvesAtATenth(),
                    std::nullopt, Measure::Seconds, largest});
}

/// Ten times as many of one thing may cost twelve times as much.
void addTenfoldRows(std::vector<Row>& rows)
{
    const auto add = [&](const Workload& full, const std::string& work, const std::string& title, ProgramProbe probe) {
        rows.push_back({.name = "tenfold-" + full.drawing + '-' + work,
                        .title = title,
                        .drawing = full.drawing,
                        .ours = [probe](const Workload& workload) { return probe(workload).processorSeconds; },
                        .baseline = ourselvesAtATenth(),
                        .goal = Goal{12, full.count},
                        .hasOwnSize = true});
    };
    const auto addWithMemory = [&](const Workload& full, const std::string& work, const std::string& title,
                                   ProgramProbe probe, std::optional<double> ceiling = {}) {
        add(full, work, title, probe);
        add(full, work + "-memory", title + ", memory", probe);
        rows.back().ours = memoryOf(probe);
        rows.back().measure = Measure::Bytes;
        rows.back().ceiling = ceiling;
    };
    rows.push_back({.name = "text-keystroke",
                    .title = "Nodes in the Text pane: a keystroke",
                    .drawing = "typed",
                    .ours = textKeystroke,
                    .baseline = ourselvesAtATenth(),
                    .goal = Goal{12, 200},
                    .hasOwnSize = true,
                    .ceiling = 1.0 / 60});
    const Workload glued{"glued", 10'000};
    const Workload tableRows{"rows", 50'000};
    const Workload layers{"layers", limits::layers};
    const Workload pages{"pages", limits::pages};
    constexpr double mostBytesToOpen = 100e6;
    add({"spans", 10'000}, "svg", "Spans in a label: export SVG", tenfoldSvg);
    add(glued, "svg", "Glued lines: export SVG", tenfoldSvg);
    add(glued, "png", "Glued lines: export PNG", tenfoldPng);
    add(glued, "window", "Glued lines: in the window", windowVisit);
    add(tableRows, "open", "Rows of a table: open", tenfoldCheck);
    add(tableRows, "svg", "Rows of a table: export SVG", tenfoldSvg);
    add(tableRows, "window", "Rows of a table: in the window", windowVisit);
    add(layers, "svg", "Layers: export SVG", tenfoldSvg);
    add(layers, "window", "Layers: in the window", windowVisit);
    addWithMemory(pages, "open", "Pages: open", tenfoldCheck, mostBytesToOpen);
    addWithMemory(pages, "window", "Pages: in the window", windowVisit, mostBytesToOpen);
    addWithMemory(pages, "recover", "Pages: recover", windowRecovery);
    addWithMemory(pages, "merge", "Pages: merge", tenfoldMerge);
    add(pages, "pdf", "Pages: export PDF", tenfoldPdf);
    add({"pen", 100'000}, "png", "Points of a pen stroke: export PNG", tenfoldPng);
}

void addLayoutRows(std::vector<Row>& rows)
{
    const auto add = [&](const std::string& name, const std::string& title, Probe ours, Baseline baseline, Goal goal,
                         Measure measure) {
        rows.push_back({.name = "layout-" + name,
                        .title = title,
                        .ours = std::move(ours),
                        .baseline = std::move(baseline),
                        .goal = goal,
                        .measure = measure,
                        .hasOwnSize = true});
    };
    for (const Goal goal : {Goal{1.0 / 2, 1000}, Goal{1.0 / 10, 5000}}) {
        const std::string count = std::to_string(goal.count);
        add("svg-" + count, "Nodes: DOT to SVG", timeOf(ourDotToSvg),
            {.title = "dot", .probe = timeOf(graphvizDotToSvg), .program = "dot"}, goal, Measure::Seconds);
        add("crossings-" + count, "Nodes: crossings", ourCrossings,
            {.title = "dot", .probe = graphvizCrossings, .program = "dot"}, {1.1, goal.count}, Measure::Number);
    }
    add("growth", "Nodes: DOT to SVG", timeOf(ourDotToSvg), ourselvesAtATenth(), {20, 50'000}, Measure::Seconds);
    add("growth-memory", "Nodes: DOT to SVG, memory", memoryOf(ourDotToSvg), ourselvesAtATenth(), {12, 50'000},
        Measure::Bytes);
    if (!hasTextCorpus())
        return;
    for (const auto& [name, peer] : {std::pair<std::string, std::string>{"flowchart", "Mermaid"}, {"dot", "dot"}}) {
        const auto scored = [kind = name](double CorpusScore::* field) {
            return [=](const Workload&) { return corpusScoreOf(kind).*field; };
        };
        const Baseline one{"Ratio", [](const Workload&) { return 1.0; }};
        const std::string title = "Corpus, beside " + peer + ": ";
        add(name + "-crossings", title + "crossings", scored(&CorpusScore::ourCrossings),
            {peer, scored(&CorpusScore::theirCrossings)}, {1, 0}, Measure::Number);
        add(name + "-worst", title + "worst file, over what it may have", scored(&CorpusScore::worstShare), one, {1, 0},
            Measure::Number);
        add(name + "-area", title + "median area", scored(&CorpusScore::medianArea), one, {1.1, 0}, Measure::Number);
    }
}

std::vector<Row> makeRows()
{
    const Baseline small = ourselvesAt(10'000, "10,000");
    constexpr Goal level{2, 1'000'000};
    std::vector<Row> rows{
        againstStock("first-frame", "Build the scene, first frame", "lines", firstFrame, 15),
        againstStock("memory", "Memory held", "lines", memoryHeld, 8, Measure::Bytes),
        againstStock("pick", "Pick, 99th percentile", "lines", slowPick, 10),
        againstStock("whole", "Whole drawing in view", "lines", wholeInView, 10),
        againstStock("pan", "A frame of panning", "lines", panFrame, 4),
        againstStock("move-many", "Move 1,000 elements", "lines", moveThousand, 10),
        againstStock("select-all", "Select all", "lines", selectEverything, 25),
        {"load", "Load", "lines", ourLoad, {"QJsonDocument", qtLoad}, Goal{1.0 / 5}},
        {"save", "Save", "lines", ourSave, {"QJsonDocument", qtSave}, Goal{1.0 / 15}},
        againstPeer("Ipe", "iperender", ipePng),
        againstPeer("rsvg-convert", "rsvg-convert", rsvgPng),
        againstPeer("Inkscape", "inkscape", inkscapePng),
        againstPeer("Dia", "dia", diaPng),
        {"start", "Start to first paint", "", ourStart, {"empty Qt window", emptyWindowStart}, Goal{3, 0}},
        {"formula",
         "Lay out a formula",
         "",
         ourFormula,
         {.title = "pdflatex", .probe = pdflatexFormula, .program = "pdflatex"},
         Goal{1.0 / 100, 0}},
        {"move-one", "Move one element", "lines", moveOne, small, level},
        {"undo", "Undo", "lines", undoMove, small, level},
        withinAFrame("snap", "Snap a line's end", snapStep),
        withinAFrame("trim", "A trim's preview", trimPreview),
        withinAFrame("corner", "Drag a corner", cornerStep),
        {.name = "construction",
         .title = "Drag a point with 1,000 dependants",
         .drawing = "lines",
         .ours = constructionStep,
         .baseline = ourselvesAt(10, "10"),
         .goal = Goal{1.25},
         .ceiling = 1.0 / 60},
        {"longest-frame", "Longest frame of a zoom", "lines", longestFrame, small},
        {"diagram-drag", "Diagram: drag a shape", "diagram", dragStep, ourselvesAt(1000, "1,000"), Goal{2}},
        againstStock("diagram-open", "Diagram: open", "diagram", firstFrame, 5),
        againstStock("diagram-whole", "Diagram: whole in view", "diagram", wholeInView, 5),
        {"labelled-drag", "Labelled diagram: drag a shape", "labelled", dragStep, ourselvesAt(1000, "1,000"), Goal{2}},
        againstStock("labelled-open", "Labelled diagram: open", "labelled", firstFrame, 5),
        againstQconvex("ball", "in a ball"),
        againstQconvex("sphere", "on a sphere"),
    };
    addGrowth(rows, "open", "Open a file", ourCheck);
    addGrowth(rows, "save", "Open and save", ourJson);
    addGrowth(rows, "png", "Export PNG", ourPng);
    addGrowth(rows, "svg", "Export SVG", ourSvg);
    addAwkward(rows, "long", "Long lines");
    addAwkward(rows, "spot", "One spot");
    addAwkward(rows, "group", "One group");
    addAwkward(rows, "chain", "Glued chain");
    addAwkward(rows, "heap", "Heap of shapes");
    addAwkward(rows, "hub", "One hub", 10'000);
    addTenfoldRows(rows);
    addLayoutRows(rows);
    return rows;
}

} // namespace

const std::vector<Row>& allRows()
{
    static const std::vector<Row> rows = makeRows();
    return rows;
}

} // namespace nearside::bench
