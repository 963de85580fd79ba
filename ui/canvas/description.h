#pragma once

#include "ui/editor/editor.h"

namespace nearside {

/// What sort of element it is, such as: Diamond
[[nodiscard]] QString sortOf(const Element& element);

/// A few words for an element, such as: Diamond “Ready?”
[[nodiscard]] QString descriptionOf(const Element& element);

/// The same for the selection, as a screen reader says it.
[[nodiscard]] QString selectionDescription(const Editor& editor);

} // namespace nearside
