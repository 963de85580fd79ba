#pragma once

#include "core/tex/box.h"

// From atoms to boxes, by the rules of The TeXbook's Appendix G and of amsmath.
namespace nearside::tex {

// lists.cpp
/// It is spaced as if it followed an atom with the role `before`.
[[nodiscard]] Box boxOf(const List& list, Manner manner, Role before = Role::None);

// scripts.cpp
/// `nucleus` with the atom's scripts or limits.
[[nodiscard]] Box withScripts(Box nucleus, const Atom& atom, const Manner& manner);
/// Either may be null.
[[nodiscard]] Box withLimits(const Box& nucleus, const Box* above, const Box* below, const Manner& manner);

// fractions.cpp
[[nodiscard]] Box boxOf(const Fraction& fraction, const Manner& outer);
[[nodiscard]] Box boxOf(const Root& root, const Manner& manner);

// decorations.cpp
[[nodiscard]] Box boxOf(const Decorated& decorated, const Manner& manner);
[[nodiscard]] Box boxOf(const LabelledArrow& arrow, const Manner& manner);

// grids.cpp
[[nodiscard]] Box boxOf(const Grid& grid, const Manner& manner);

} // namespace nearside::tex
