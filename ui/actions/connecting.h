#pragma once

#include "ui/actions/window_parts.h"

// Going from shape to shape, and connecting them, with no pointer.
namespace nearside {

/// Selects the next shape that way from the last one taken, or with `extends` takes that in too. With nothing
/// selected, it starts from the side of the view.
void selectShapeTowards(WindowParts& parts, Vector direction, bool extends);

[[nodiscard]] bool canConnect(const WindowParts& parts);
/// Connects the selected shapes in the order that they were taken. For a lone one, it asks for the other by name.
void connectSelection(WindowParts& parts);

/// Commits the change, and opens the label of an element that it adds.
void commitAndType(WindowParts& parts, const QString& name, Change change, const Id& added);

} // namespace nearside
