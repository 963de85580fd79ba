#pragma once

#include "core/formats/dot/grid.h"
#include "core/formats/dot/labels.h"
#include "core/formats/drawio/html_tag.h"

namespace nearside::dot {

struct HtmlLabel {
    Box box;               ///< Its text, or its table.
    drawio::HtmlTag table; ///< The outermost.
    bool hasBorders = false;
};

/// Graphviz's own kind of HTML, in which a break aligns the line before it and tables nest. Tags that it would refuse
/// are passed over. Throws `Error` past a limit.
[[nodiscard]] HtmlLabel readHtmlLabel(std::string_view html, const LabelSetting& setting);

} // namespace nearside::dot
