#pragma once

#include "ui/style/theme.h"

namespace nearside {

// What the user has chosen for every window. It is remembered between runs.

enum class Language { System, English, Chinese, Russian };

[[nodiscard]] Theme preferredTheme();
/// Takes effect at once.
void prefer(Theme theme);

[[nodiscard]] Language preferredLanguage();
/// Takes effect at the next start.
void prefer(Language language);

/// Gives the application its theme and its language. Call it once, before there are windows.
void applyPreferences();

} // namespace nearside
