#pragma once

#include "core/constructing/assembly.h"
#include "core/constructing/pointed.h"
#include "ui/tools/tool_table.h"

namespace nearside {

/// What one click of a geometry tool takes.
struct GeometryStep {
    enum class Use : std::uint8_t {
        Point,   ///< A named point, which is made if need be. Or else a stroke of one of the `sorts`.
        Ends,    ///< The same, but a stroke gives its two ends, and so takes two steps.
        Stretch, ///< The same, but it gives the named points on either side of the click.
        Corners, ///< A named point, or else a triangle, which takes three steps.
        Place,   ///< As a point, but nothing is made there.
        Stroke,  ///< A line, a curve or a polygon's side, of one of the `sorts`.
        Whole,   ///< An element of one of the `sorts`, by its stroke or its inside.
        Things,  ///< The same, or all that is selected as the tool is taken.
        Amount,  ///< What `read` gives. Or else a slider of one of the `sorts`.
    };
    /// Gives what is typed, or what the pointer stands for after the operands so far. Nothing if that makes no sense.
    using Reader = std::vector<Operand> (*)(ToolContext&, const Pointed&, std::span<const Operand> before);

    Use use = Use::Point;
    plane::Sorts sorts;
    const char* prompt = nullptr; ///< A first step has none: the tool's hint tells of all its ways.
    Reader read = nullptr;
};

/// One series of clicks that a tool accepts.
struct GeometryWay {
    std::vector<GeometryStep> steps;
    std::function<void(Assembly&)> make;
    bool loops = false; ///< The last step repeats, until Enter or a click on a point that it has taken already.
};

/// One row of the table of geometry tools. Its texts are translated in the context "Tools".
struct GeometryTool {
    const char* name; ///< Of its icon too.
    const char* title;
    const char* hint;
    std::vector<GeometryWay> ways; ///< Where a click would suit several, the first has it.
};

/// Their rows for the table of all tools.
[[nodiscard]] std::vector<ToolKind> geometryToolKinds();

// The one gesture that serves them all. It follows `ToolContext::geometry`.
GesturePtr beginConstructing(ToolContext& context, const Pointer& press);
void hoverConstructing(ToolContext& context, const Pointer& pointer);
/// What to do before the first click. The selection may have taken the first step.
[[nodiscard]] QString firstHintOf(const ToolContext& context);

} // namespace nearside
