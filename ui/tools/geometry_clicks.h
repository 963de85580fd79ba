#pragma once

#include "ui/tools/geometry_tools.h"

namespace nearside {

/// What a click of a geometry tool took.
struct GeometryClick {
    const GeometryStep* step = nullptr;
    std::vector<Operand> operands;
    bool isPoint = false;       ///< It is one point, as against a stroke, a figure or an amount.
    std::size_t stepsTaken = 1; ///< A segment or a triangle may stand for its points.
};

/// How far some clicks have come along a tool's ways.
class GeometryProgress {
public:
    GeometryProgress(const GeometryTool& tool, std::span<const GeometryClick> clicks);

    /// The first that fits the clicks.
    [[nodiscard]] const GeometryWay& way() const { return *ways_.front(); }
    /// Of each way that fits them.
    [[nodiscard]] std::vector<const GeometryStep*> nextSteps() const;
    /// True if there is enough to make something of, though a way that loops would take more.
    [[nodiscard]] bool suffices() const { return steps_ >= way().steps.size(); }
    [[nodiscard]] bool isFinished() const { return suffices() && !way().loops; }

private:
    [[nodiscard]] const GeometryStep& nextStepOf(const GeometryWay& way) const;

    std::vector<const GeometryWay*> ways_;
    std::size_t steps_ = 0;
};

/// What a click at the pointer would take after those `before`, if anything. It marks that in the overlay.
[[nodiscard]] std::optional<GeometryClick> readClick(ToolContext& context, std::span<const GeometryClick> before,
                                                     const Pointer& pointer);

/// Lights the operand up in the overlay.
void markChosen(ToolContext& context, const Operand& operand);

} // namespace nearside
