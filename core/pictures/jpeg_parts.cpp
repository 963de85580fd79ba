#include "core/pictures/jpeg_parts.h"

#include <QtEndian>

namespace nearside {
namespace {

namespace jpeg {

enum Marker : std::uint8_t {
    FirstFrame = 0xc0,
    ProgressiveFrame = 0xc2,
    FirstRestart = 0xd0,
    Start = 0xd8,
    End = 0xd9,
    Scan = 0xda,
    Jfif = 0xe0, ///< The first of those that hold no coding.
    Exif = 0xe1,
    Profile = 0xe2,
    Adobe = 0xee,
};

constexpr std::string_view profileName("ICC_PROFILE\0", 12);

/// Where the next marker is that has a segment or ends the file, or else the end.
std::size_t nextMarker(std::string_view bytes, std::size_t from)
{
    for (auto at = bytes.find('\xff', from); at < bytes.size() - 1; at = bytes.find('\xff', at + 1))
        if (const auto code = static_cast<std::uint8_t>(bytes[at + 1]);
            code >= FirstFrame && code != 0xff && (code < FirstRestart || code > Start))
            return at;
    return bytes.size();
}

std::string segment(std::uint8_t marker, std::string_view data)
{
    const std::size_t size = data.size() + 2;
    return std::string{'\xff', static_cast<char>(marker), static_cast<char>(size >> 8), static_cast<char>(size)}.append(
        data);
}

void take(JpegParts& parts, std::uint8_t marker, std::string_view data)
{
    constexpr std::size_t fixedSize = 12; // Of JFIF's segment before its thumbnail, and of all of Adobe's.
    constexpr std::size_t channelsAt = 5;
    if (marker <= ProgressiveFrame && data.size() > channelsAt)
        parts.isUsual = data[channelsAt] == 1 || data[channelsAt] == 3;
    if (marker < Jfif)
        parts.coding += segment(marker, data);
    else if (marker == Adobe && data.starts_with("Adobe")) // It says what the channels mean.
        parts.coding += segment(marker, data.substr(0, fixedSize));
    else if (marker == Jfif && data.starts_with("JFIF") && data.size() >= fixedSize)
        parts.jfif = std::string(data.substr(0, fixedSize)).append(2, '\0');
    else if (marker == Exif && data.starts_with("Exif") && parts.orientation.isUpright())
        parts.orientation = Orientation(data);
    else if (marker == Profile && data.starts_with(profileName) && data.size() > profileName.size() + 2)
        parts.profile += data.substr(profileName.size() + 2);
}

} // namespace jpeg
} // namespace

JpegParts::JpegParts(std::string_view bytes)
{
    for (std::size_t at = jpeg::nextMarker(bytes, 0); at < bytes.size();) {
        const auto marker = static_cast<std::uint8_t>(bytes[at + 1]);
        isWhole = marker == jpeg::End;
        if (isWhole || at + 4 > bytes.size())
            break;
        const std::size_t size = std::max<std::size_t>(qFromBigEndian<quint16>(&bytes[at + 2]), 2);
        const std::size_t end = at + 2 + size;
        if (end > bytes.size())
            break;
        jpeg::take(*this, marker, bytes.substr(at + 4, size - 2));
        at = jpeg::nextMarker(bytes, end);
        if (marker == jpeg::Scan)
            coding += bytes.substr(end, at - end);
    }
}

std::string JpegParts::file() const
{
    std::string bytes = "\xff\xd8";
    if (!jfif.empty())
        bytes += jpeg::segment(jpeg::Jfif, jfif);
    if (!orientation.isUpright())
        bytes += jpeg::segment(jpeg::Exif, orientation.exif());
    constexpr std::size_t pieceSize = 65'519;
    const std::size_t pieces = (profile.size() + pieceSize - 1) / pieceSize;
    for (std::size_t i = 0; i < pieces; ++i)
        bytes += jpeg::segment(jpeg::Profile, std::string(jpeg::profileName) + static_cast<char>(i + 1) +
                                                  static_cast<char>(pieces) + profile.substr(i * pieceSize, pieceSize));
    return bytes + coding + "\xff\xd9";
}

} // namespace nearside
