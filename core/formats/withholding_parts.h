#pragma once

#include "core/document/element.h"

namespace nearside {

/// What takes the place of a character that is withheld.
inline constexpr std::string_view digitSpace = "\u2007";

/// For a table or a sequence that has lost some of the text of `original`. It keeps its layout, so that what shows does
/// not slide under the cover, and no id spells a name that it has lost.
void mendAfterWithholding(Element& compound, const Element& original);

} // namespace nearside
