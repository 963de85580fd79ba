#pragma once

#include "core/base/notes.h"
#include "core/formats/geogebra/objects.h"

namespace nearside::geogebra {

/// Whether the element was shown. A condition for that is noted.
[[nodiscard]] bool wasShown(Tag element, Objects& objects, Notes& notes);

/// Gives `made` the colours, the stroke, the caption, the marks and the slider of `element`, or hides it.
void dress(Element& made, Tag element, Objects& objects, Notes& notes);

/// Its stroke, its text and the distance of its caption.
void magnify(Element& made, double factor);

} // namespace nearside::geogebra
