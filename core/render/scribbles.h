#pragma once

#include "core/render/covers.h"

namespace nearside {

/// True if the strokes among `covers` leave too little of a character to read it by. `ink` is its box and `size` its
/// font's size, both before `toPage`.
[[nodiscard]] bool isScribbledOut(const Rect& ink, double size, const Transform& toPage, Covers& covers);

} // namespace nearside
