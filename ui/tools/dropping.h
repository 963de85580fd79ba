#pragma once

#include "core/edit/splicing.h"
#include "ui/tools/tool_context.h"

// Dropping a shape on a connector. Whatever finds such a connector also lights it up, and Ctrl finds none.
namespace nearside {

/// The connector that a new shape would go into at the pointer. The scene must have no preview.
std::optional<OpenConnector> connectorUnder(ToolContext& context, const Pointer& pointer);

/// The same for a shape that is dragged, which connectors dodge in the preview.
class Landing {
public:
    /// `start` is the shape's box before the drag. A connector that it lay on then is passed over.
    Landing(ToolContext& context, const Rect& start);

    /// Null for none. Good until the next call.
    [[nodiscard]] const OpenConnector* seek(Point centre, const Pointer& pointer);

private:
    ToolContext& context_;
    Rect start_;
    Rect surveyed_;
    std::vector<OpenConnector> connectors_; ///< Those in that area, as they ran before the drag.
};

/// Commits `placing`, which adds or moves one shape, with that shape in the connector and selected.
void commitBetween(Editor& editor, Change placing, const OpenConnector& connector);

} // namespace nearside
