#pragma once

#include "core/graph/graph.h"

// How the things in a text diagram look where the text doesn't say. A reader starts from these, and a writer leaves
// out what equals them.
namespace nearside {

/// A shape of the catalogue, with no text and no least size.
[[nodiscard]] Element usualNode(Id name, std::string_view shape = "rectangle");
/// `body` becomes a table with the look of a node.
[[nodiscard]] Element usualTableNode(Id name, TableBody body);
[[nodiscard]] Element usualGroup(Id name);
[[nodiscard]] Element usualNote(Id name);
[[nodiscard]] Element usualTitle(Label title);
/// With an arrow at its end.
[[nodiscard]] Element usualEdge(Route route = Route::Elbow);
/// What joins a note to the node that it is about.
[[nodiscard]] Element usualNoteEdge();

/// The width of an edge that the text calls thick or bold.
inline constexpr double thickEdge = 3;

/// An invisible node or edge takes part in the layout, and is not drawn.
void makeInvisible(Element& element);
[[nodiscard]] bool isInvisible(const Element& element);

/// White for a fill so dark that the usual colour of text could not be read on it, and otherwise that colour.
[[nodiscard]] Color textColorOn(Color fill);

} // namespace nearside
