#pragma once

#include "core/base/notes.h"
#include "core/formats/geogebra/objects.h"

namespace nearside::geogebra {

/// The words of a text's expression, with the numbers among them live. What we cannot work out is a "?".
[[nodiscard]] Recipe wordsOf(std::string_view expression, Tag element, Objects& objects, Notes& notes);

/// Plain text that says about the same: `\frac{\alpha}{2}` gives "α/2".
[[nodiscard]] std::string withoutLatex(std::string_view latex);

} // namespace nearside::geogebra
