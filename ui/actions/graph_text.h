#pragma once

#include "ui/actions/window_parts.h"

// Mermaid, DOT and TikZ on the clipboard.
namespace nearside {

/// Copies the selection, or else the page, as an export to a file of that name would write it.
void copyAsText(WindowParts& parts, const char* fileName);

/// Lays the text out off the UI thread, and then adds it.
void pasteLongText(WindowParts& parts, const QString& text, std::optional<Point> at);

} // namespace nearside
