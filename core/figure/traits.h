#pragma once

#include "core/document/element.h"

#include <QFlags>

namespace nearside {

Q_DECLARE_FLAGS(Traits, Trait)
Q_DECLARE_OPERATORS_FOR_FLAGS(Traits)

/// What the element has to edit: those parts of a style that change how it looks, its route, its outline.
[[nodiscard]] Traits traitsOf(const Element& element);

} // namespace nearside
