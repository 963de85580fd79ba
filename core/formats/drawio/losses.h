#pragma once

#include "core/base/notes.h"
#include "core/document/document.h"

namespace nearside::drawio {

/// Notes what a `.drawio` file cannot hold of the page's elements, layers and groups, wherever they are written.
void noteWritingLosses(const Page& page, Notes& notes);

inline constexpr std::string_view unknownKeysLoss = "Keys that Nearside does not know, left out";

} // namespace nearside::drawio
