#pragma once

#include <QPalette>

namespace nearside {

enum class Theme { System, Light, Dark };

/// Gives the application its style and palette. `System` goes on following the desktop, and never waits for it.
///
/// Beyond their usual meanings, `Mid` is for hairlines, `PlaceholderText` for quiet text, and `Link` is the accent
/// where it has to be read against the window.
void applyTheme(Theme theme);

[[nodiscard]] bool isDark(const QPalette& palette);

[[nodiscard]] QColor withOpacity(QColor color, float opacity);

/// The accent, faint enough to lie behind ordinary text.
[[nodiscard]] QColor selectionWash(const QPalette& palette);
/// What lies behind a control that the pointer is over.
[[nodiscard]] QColor hoverWash(const QPalette& palette);

} // namespace nearside
