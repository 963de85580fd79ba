#pragma once

#include "core/base/notes.h"
#include "core/geometry/point.h"

class QPainter;
class QRectF;

// The only place where an SVG reaches Qt, which would open the files that it names and expand its entities.
namespace nearside {

/// Throws `Error` if the XML is damaged or past the limits, or holds a picture that is.
void checkSvg(std::string_view bytes);

/// The picture's own size, in units. Whatever will not show is noted. Throws `Error`.
[[nodiscard]] Vector inspectSvg(std::string_view bytes, Notes& notes);

/// Stretches the picture over `target`. False if it cannot be drawn.
bool paintSvg(QPainter& painter, std::string_view bytes, const QRectF& target);

} // namespace nearside
