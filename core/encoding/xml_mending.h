#pragma once

#include "core/base/notes.h"
#include "core/encoding/xml.h"

namespace nearside {

/// Like `parseXml`, for a diagram in which one odd text must not cost the rest. A character that XML forbids becomes
/// U+FFFD, and an `&` that starts nothing known stays as typed. Each is noted with its line.
[[nodiscard]] XmlNode parseMendedXml(std::string_view bytes, Notes& notes);

} // namespace nearside
