#include "core/formats/dia/shape_kinds.h"

#include "core/formats/foreign/lookup.h"

#include <array>

namespace nearside::dia {
namespace {

constexpr std::string_view capacitor = "M0 .5L.4 .5M.4 0L.4 1M.6 0L.6 1M.6 .5L1 .5";
constexpr std::string_view resistor = "M0 .5L.2 .5L.25 0L.35 1L.45 0L.55 1L.65 0L.75 1L.8 .5L1 .5";
constexpr std::string_view leads = "M0 .5L.25 .5M.75 .5L1 .5";
constexpr std::string_view boxBetweenLeads = "M.25 0L.75 0L.75 1L.25 1Z";
constexpr Likeness diode{.body = "M.3 0L.7 .5L.3 1Z", .lines = "M0 .5L.3 .5M.7 0L.7 1M.7 .5L1 .5"};
constexpr Likeness crystal{.body = "M.4 0L.6 0L.6 1L.4 1Z", .lines = "M0 .5L.3 .5M.3 .1L.3 .9M.7 .1L.7 .9M.7 .5L1 .5"};
constexpr Likeness monitor{.body = "M0 0L1 0L1 .78L0 .78Z", .lines = "M.5 .78L.5 1M.2 1L.8 1"};

constexpr Likeness upright(Likeness likeness)
{
    likeness.quarterTurns = 1;
    return likeness;
}

constexpr auto likenesses = std::to_array<Meaning<Likeness>>({
    {"Standard - Box", {}},
    {"Standard - Ellipse", {"ellipse"}},

    {"Flowchart - Box", {}},
    {"Flowchart - Collate", {"collate"}},
    {"Flowchart - Data Source", {"cylinder"}},
    {"Flowchart - Delay", {"delay"}},
    {"Flowchart - Diamond", {"diamond"}},
    {"Flowchart - Display", {"display"}},
    {"Flowchart - Document", {"document"}},
    {"Flowchart - Ellipse", {"ellipse"}},
    {"Flowchart - Extract", {"triangle"}},
    {"Flowchart - Internal Storage", {"internal-storage"}},
    {"Flowchart - Magnetic Disk", {"cylinder"}},
    {"Flowchart - Magnetic Drum", {"queue"}},
    {"Flowchart - Magnetic Tape",
     {"ellipse", 0, "M.5 1C.224 1 0 .776 0 .5C0 .224 .224 0 .5 0C.776 0 1 .224 1 .5C1 .776 .776 1 .5 1Z", "M.5 1L1 1"}},
    {"Flowchart - Manual Input", {"manual-input"}},
    {"Flowchart - Manual Operation", {"manual-operation"}},
    {"Flowchart - Merge", {"triangle", 2}},
    {"Flowchart - Off Page Connector", {"off-page"}},
    {"Flowchart - Offline Storage", {"triangle", 2, "M.5 0L1 1L0 1Z", "M.375 .25L.625 .25"}},
    {"Flowchart - Or", {"or"}},
    {"Flowchart - Parallelogram", {"parallelogram"}},
    {"Flowchart - Predefined Process", {"predefined-process"}},
    {"Flowchart - Preparation", {"hexagon"}},
    {"Flowchart - Punched Card", {"card"}},
    {"Flowchart - Punched Tape", {"tape"}},
    {"Flowchart - Sort", {"diamond", 0, "M.5 0L1 .5L.5 1L0 .5Z", "M0 .5L1 .5"}},
    {"Flowchart - Summing Junction", {"summing-junction"}},
    {"Flowchart - Terminal", {"terminator"}},
    {"Flowchart - Transaction File", {"stored-data"}},
    {"Flowchart - Transmittal Tape", {"document"}},

    {"UML - Activity", {"terminator"}},
    {"UML - Actor", {"actor"}},
    {"UML - Branch", {"diamond"}},
    {"UML - Class", {"rectangle"}},
    {"UML - Classicon", {"ellipse"}},
    {"UML - Component", {"component"}},
    {"UML - Fork", {}},
    {"UML - LargePackage", {"package"}},
    {"UML - Node", {"cube"}},
    {"UML - Note", {"note"}},
    {"UML - Object", {}},
    {"UML - Objet", {}},
    {"UML - SmallPackage", {"package"}},
    {"UML - State", {"rounded"}},
    {"UML - State Term", {"ellipse"}},
    {"UML - Usecase", {"ellipse"}},

    {"Database - Table", {"rectangle"}},
    {"ER - Attribute", {"ellipse"}},
    {"ER - Entity", {}},
    {"ER - Relationship", {"diamond"}},

    {"Block Arrow - Chevron", {"chevron"}},
    {"Block Arrow - Pentagon", {"off-page", 3}},
    {"Geometric - Diamond", {"diamond"}},
    {"Geometric - Down Arrow", {"block-arrow", 1}},
    {"Geometric - Five Point Star", {"star"}},
    {"Geometric - Hexagon", {"hexagon"}},
    {"Geometric - Horizontal Parallelogram", {"parallelogram"}},
    {"Geometric - Isoceles Triangle", {"triangle"}},
    {"Geometric - Isosceles Triangle", {"triangle"}},
    {"Geometric - Left Arrow", {"block-arrow", 2}},
    {"Geometric - Left-Right Arrow", {"double-arrow"}},
    {"Geometric - Octagon", {"octagon"}},
    {"Geometric - Pentagon", {"pentagon"}},
    {"Geometric - Perfect Circle", {"ellipse"}},
    {"Geometric - Perfect Square", {}},
    {"Geometric - Right Angle Triangle", {"right-triangle"}},
    {"Geometric - Right Arrow", {"block-arrow"}},
    {"Geometric - Swiss Cross", {"cross"}},
    {"Geometric - Trapezoid", {"trapezoid"}},
    {"Geometric - Up Arrow", {"block-arrow", 3}},
    {"Geometric - Up-Down Arrow", {"double-arrow", 1}},

    {"BPMN - Data-Object", {"note"}},
    {"BPMN - End-Event", {"ellipse"}},
    {"BPMN - Gateway", {"diamond"}},
    {"BPMN - Start-Event", {"ellipse"}},
    {"BPMN - Task", {"rounded"}},

    {"Network - A Workstation Monitor", monitor},
    {"Network - Cloud", {"cloud"}},
    {"Network - General Computer (Tower)", {"server"}},
    {"Network - General Monitor (With Stand)", monitor},
    {"Network - Storage", {"cylinder"}},

    {"Circuit - Ground", {.lines = "M.5 0L.5 .5M0 .5L1 .5M.2 .75L.8 .75M.4 1L.6 1"}},
    {"Circuit - Horizontal Capacitor", {.lines = capacitor}},
    {"Circuit - Horizontal Diode", diode},
    {"Circuit - Horizontal Resistor", {.lines = resistor}},
    {"Circuit - Horizontal Resistor (European)", {.body = boxBetweenLeads, .lines = leads}},
    {"Circuit - Horizontal Xtal", crystal},
    {"Circuit - Vertical Capacitor", upright({.lines = capacitor})},
    {"Circuit - Vertical Diode", upright(diode)},
    {"Circuit - Vertical Resistor", upright({.lines = resistor})},
    {"Circuit - Vertical Resistor (European)", upright({.body = boxBetweenLeads, .lines = leads})},
    {"Circuit - Vertical Xtal", upright(crystal)},
});

} // namespace

std::optional<Likeness> likenessOf(std::string_view type)
{
    return meaningOf(type, likenesses);
}

} // namespace nearside::dia
