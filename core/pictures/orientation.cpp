#include "core/pictures/orientation.h"

#include <QImage>
#include <QtEndian>

namespace nearside {
namespace {

constexpr std::string_view exifName("Exif\0\0", 6);

} // namespace

Orientation::Orientation(std::string_view exif)
{
    if (exif.starts_with(exifName))
        exif.remove_prefix(exifName.size());
    const auto numberAt = [&]<class Number>(std::size_t at, Number none) -> std::size_t {
        if (at + sizeof(Number) > exif.size())
            return none;
        return exif.starts_with("II") ? qFromLittleEndian<Number>(&exif[at]) : qFromBigEndian<Number>(&exif[at]);
    };
    // The first directory is a count, and then entries of a tag, a type, a count and a value.
    constexpr std::size_t entrySize = 12;
    constexpr std::size_t orientationTag = 0x112;
    const std::size_t directory = numberAt(4, quint32{});
    for (std::size_t i = 0, count = numberAt(directory, quint16{}); i < count; ++i) {
        const std::size_t entry = directory + 2 + i * entrySize;
        const std::size_t value = numberAt(entry + 8, quint16{});
        if (numberAt(entry, quint16{}) == orientationTag && value >= 1 && value <= 8)
            code_ = static_cast<int>(value);
    }
}

Transform Orientation::toSeen() const
{
    static constexpr auto maps = std::to_array<Transform>({
        {{1, 0}, {0, 1}, {0, 0}},
        {{-1, 0}, {0, 1}, {1, 0}},
        {{-1, 0}, {0, -1}, {1, 1}},
        {{1, 0}, {0, -1}, {0, 1}},
        {{0, 1}, {1, 0}, {0, 0}},
        {{0, 1}, {-1, 0}, {1, 0}},
        {{0, -1}, {-1, 0}, {1, 1}},
        {{0, -1}, {1, 0}, {0, 1}},
    });
    return maps[code_ - 1];
}

QImage Orientation::turned(const QImage& stored) const
{
    // Qt moves pixels exactly for a mirror and for a turn, but not for both in one.
    const Transform map = toSeen();
    const bool mirrors = map.determinant() < 0;
    const Vector xAxis = mirrors ? -map.xAxis : map.xAxis;
    return stored.mirrored(mirrors, false).transformed(QTransform(xAxis.x, xAxis.y, map.yAxis.x, map.yAxis.y, 0, 0));
}

std::string Orientation::exif() const
{
    constexpr std::string_view untilValue("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", 19);
    return std::string(exifName).append(untilValue).append(1, static_cast<char>(code_)).append(6, '\0');
}

} // namespace nearside
