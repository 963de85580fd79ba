#pragma once

#include "ui/editor/editor.h"

namespace nearside {

/// True if `Toolbox::build` has something to do: a shape is selected, or a connector to one, or the page is empty.
[[nodiscard]] bool canBuildIn(const Editor& editor);

} // namespace nearside
