#pragma once

#include "ui/canvas/canvas.h"

namespace nearside::testing {

/// False while the canvas of `editor` shows stand-ins, for tiles or for routes that are not ready.
inline bool isSharp(const Canvas& canvas, const Editor& editor)
{
    return canvas.showsFreshTiles() && !editor.scene().lags();
}

} // namespace nearside::testing
