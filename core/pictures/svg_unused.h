#pragma once

#include "core/pictures/svg_tree.h"

namespace nearside {

/// The ids that anything in the picture refers to.
[[nodiscard]] QSet<QString> referencedIds(const SvgNode& root);

/// Drops the definitions that no drawn element leads to.
void dropUnusedDefinitions(SvgNode& root);

/// Drops the ids and classes that nothing refers to. Editors put the names of layers there.
void dropUnusedNames(SvgNode& root);

} // namespace nearside
