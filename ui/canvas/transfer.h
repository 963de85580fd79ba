#pragma once

#include "core/base/notes.h"
#include "core/disk/file_path.h"
#include "core/document/document_builder.h"
#include "ui/canvas/copied_data.h"

namespace nearside {

inline constexpr const char* shapeMimeType = "application/x-nearside-shape";

[[nodiscard]] bool canInsert(const QMimeData& data);

/// Adds what was pasted or dropped: a diagram in any format, pictures, cells or text. It is centred on `at` if that is
/// given. Otherwise a diagram that lies in `view` keeps its place, and anything else goes in the middle.
/// While cells are selected, text fills them. It is one step to undo, however many files it holds. Returns what was
/// approximated. Throws `Error`, which for Mermaid or DOT with a fault comes after that has been added as text.
Notes insert(Editor& editor, const QMimeData& data, const Rect& view, std::optional<Point> at = {});

/// True for Mermaid or DOT that may take a while to lay out, and so is better read off the UI thread.
[[nodiscard]] bool holdsLongGraphText(const QMimeData& data);
/// Adds what was read in that way.
Notes insert(Editor& editor, Reading reading, const Rect& view, std::optional<Point> at);

/// The same for a page of elements. Its hidden layers are left out. Rather than cover its twin, it takes a clear place
/// beside that in `view`, or else lies a little aside. With no `view` it is placed by its twin alone.
/// With `more`, as `Editor::commitMore`.
void insert(Editor& editor, const QString& name, const Page& copied, const Rect& view, std::optional<Point> at = {},
            bool more = false);

/// The files among `data` that hold a diagram rather than a picture or a table, and so are better opened than inserted.
[[nodiscard]] std::vector<FilePath> diagramFilesIn(const QMimeData& data);

} // namespace nearside
