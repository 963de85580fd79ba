#pragma once

#include "core/formats/solids/point_set.h"

namespace nearside {

// Each format has a quick look, which also says yes to damaged text so that its reader reports the damage, and a
// reader, which throws `Error`.

[[nodiscard]] bool isObj(std::string_view text);
/// Opens no material file.
[[nodiscard]] PointSet readObj(std::string_view text);

[[nodiscard]] bool isOff(std::string_view text);
[[nodiscard]] PointSet readOff(std::string_view text);

[[nodiscard]] bool isTextStl(std::string_view text);
[[nodiscard]] PointSet readTextStl(std::string_view text);

/// Goes by the size, since a binary file may begin with "solid" too. Text in the place of the count of triangles would
/// promise gigabytes.
[[nodiscard]] bool isBinaryStl(std::string_view bytes);
[[nodiscard]] PointSet readBinaryStl(std::string_view bytes);

} // namespace nearside
