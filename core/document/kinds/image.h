#pragma once

#include "core/base/shared.h"
#include "core/document/glue.h"
#include "core/geometry/frame.h"

namespace nearside {

/// The bytes of a PNG, JPEG or SVG file.
struct Picture {
    std::string mimeType;
    std::string bytes;

    bool operator==(const Picture&) const = default;
};

struct ImageBody {
    Frame frame;
    Shared<Picture> picture; ///< Stretched to fill the frame.

    static constexpr bool refers = false;
    [[nodiscard]] static bool has(const Glue& glue);
    [[nodiscard]] bool isWithinLimits() const;
    void normalise();
    void transform(const Transform& by);
    static void dropUnknownKeys() {}

    bool operator==(const ImageBody&) const = default;
};

} // namespace nearside
