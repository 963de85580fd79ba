#pragma once

#include "ui/actions/window_parts.h"

namespace nearside {

/// Commits a change that removes the selection. If constructions that were built on that go too, a notice names them.
void commitRemoval(WindowParts& parts, const QString& step, Change removal);

} // namespace nearside
