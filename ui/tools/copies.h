#pragma once

#include "ui/tools/tool_context.h"

namespace nearside {

/// Shows and adds copies of the selection.
class Copies {
public:
    explicit Copies(ToolContext& context);

    /// Outlines where they would go, or only their boxes if that would be too much to paint.
    void show(std::span<const Transform> transforms) const;
    /// Commits them, and selects them with the original. False if they are too many, and then it says so.
    [[nodiscard]] bool add(const QString& name, std::span<const Transform> transforms) const;

private:
    ToolContext& context_;
    std::size_t elementCount_ = 0;
    std::vector<Segment> box_;
    std::vector<Segment> outlines_; ///< Empty if they are too many.
};

} // namespace nearside
