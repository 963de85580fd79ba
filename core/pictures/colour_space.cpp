#include "core/pictures/colour_space.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/pictures/png_chunks.h"

#include <QPointF>
#include <QtEndian>

namespace nearside {
namespace {

QColorSpace colourSpaceOfProfileChunk(std::string_view data)
{
    constexpr std::size_t largestProfile = std::size_t{16} << 20;
    const std::size_t nameEnd = data.find('\0');
    if (nameEnd == std::string_view::npos || nameEnd + 2 > data.size())
        return {};
    try {
        return QColorSpace::fromIccProfile(
            QByteArray::fromStdString(inflated(data.substr(nameEnd + 2), Packing::Zlib, largestProfile)));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QColorSpace colourSpaceOfPng(std::string_view png)
{
    if (QColorSpace profile = colourSpaceOfProfileChunk(pngChunkData(png, "iCCP")); profile.isValid())
        return profile;
    const auto numberIn = [](std::string_view data, std::size_t index) {
        return qFromBigEndian<quint32>(&data[4 * index]) / 100'000.0;
    };
    const std::string_view gamma = pngChunkData(png, "gAMA");
    if (!pngChunkData(png, "sRGB").empty() || gamma.size() != 4 || numberIn(gamma, 0) < 0.05 || numberIn(gamma, 0) > 20)
        return {};
    const auto exponent = static_cast<float>(1 / numberIn(gamma, 0));
    const std::string_view primaries = pngChunkData(png, "cHRM");
    if (primaries.size() != 32)
        return {QColorSpace::Primaries::SRgb, QColorSpace::TransferFunction::Gamma, exponent};
    const auto point = [&](std::size_t i) {
        return QPointF(numberIn(primaries, 2 * i), numberIn(primaries, 2 * i + 1));
    };
    return {point(0), point(1), point(2), point(3), QColorSpace::TransferFunction::Gamma, exponent};
}

bool looksLikeSrgb(const QColorSpace& colours)
{
    if (!colours.isValid())
        return true;
    const QColorTransform toSrgb = colours.transformationToColorSpace(QColorSpace::SRgb);
    constexpr auto samples = std::to_array<QRgb>({0xff808080, 0xffe07070, 0xff70e070, 0xff7070e0});
    return std::ranges::all_of(samples, [&](QRgb stored) {
        const QRgb seen = toSrgb.map(stored);
        return std::max({qAbs(qRed(seen) - qRed(stored)), qAbs(qGreen(seen) - qGreen(stored)),
                         qAbs(qBlue(seen) - qBlue(stored))}) <= 2;
    });
}

} // namespace nearside
