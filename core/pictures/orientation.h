#pragma once

#include "core/geometry/transform.h"

#include <string>
#include <string_view>

class QImage;

namespace nearside {

/// How a camera says that a picture's pixels are to be turned and mirrored.
class Orientation {
public:
    /// What an EXIF block says, with or without its leading "Exif". Upright if it says nothing.
    explicit Orientation(std::string_view exif = {});

    [[nodiscard]] bool isUpright() const { return code_ == 1; }
    /// From the pixels as they are stored to the picture as it is seen, both from (0, 0) to (1, 1).
    [[nodiscard]] Transform toSeen() const;
    [[nodiscard]] QImage turned(const QImage& stored) const;
    /// An EXIF block that says this and nothing else.
    [[nodiscard]] std::string exif() const;

private:
    int code_ = 1; ///< As EXIF numbers them, from 1 to 8.
};

} // namespace nearside
