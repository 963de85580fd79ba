#pragma once

#include <cstdint>

namespace nearside {

/// How much routing a scene does in one call.
enum class Pace : std::uint8_t {
    Thorough, ///< All of it.
    Brisk,    ///< What fits in a frame, which is all of it unless connectors crowd. The rest waits for `catchUp`.
};

} // namespace nearside
