#include "core/formats/tikz/picture_files.h"

#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/portable_picture.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_picture.h"

#include <QCryptographicHash>

namespace nearside::tikz {

const PictureFiles::File& PictureFiles::fileOf(const PlacedPicture& placed, const Coordinates& coordinates)
{
    if (const auto known = files_.find(placed.picture); known != files_.end())
        return known->second;
    auto [picture, toSeen] = unturned(portableInSrgb(*placed.picture));
    if (isSvg(picture)) { // LaTeX reads none.
        constexpr double pixelsPerCentimetre = 300 / 2.54;
        const QSize size = pixelSizeFor({placed.frame.width, placed.frame.height},
                                        coordinates.centimetres(1) * pixelsPerCentimetre, 512, 4096);
        picture = pngPictureOf(svgPixelsOf(picture.bytes, size));
    }
    constexpr int digits = 12;
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(picture.bytes), QCryptographicHash::Sha256);
    const std::string name =
        "nearside-" + hash.toHex().left(digits).toStdString() + (picture.mimeType == jpegType ? ".jpg" : ".png");
    bytesByName_[name] = std::move(picture.bytes);
    return files_[placed.picture] = {name, toSeen};
}

std::string PictureFiles::nodeOf(const PlacedPicture& placed, double opacity, const Coordinates& coordinates)
{
    const File& file = fileOf(placed, coordinates);
    const Frame& frame = placed.frame;
    const Transform toPage = file.toSeen.then(Transform::scaling(frame.width, frame.height)).then(frame.toPage());
    std::string options = "anchor=center";
    if (const std::string angle = number(-toPage.xAxis.degrees(), 2); angle != "0")
        options += ", rotate=" + angle;
    if (toPage.determinant() < 0)
        options += ", yscale=-1";
    if (opacity < 1)
        options += ", opacity=" + number(opacity, 2);
    const auto length = [&](Vector side) {
        return number(std::max(coordinates.centimetres(side.length()), 0.001)) + "cm";
    };
    return "\\node[" + options + "] at " + coordinates.unnamed(frame.centre()) +
           " {\\includegraphics[width=" + length(toPage.xAxis) + ", height=" + length(toPage.yAxis) + "]{" + file.name +
           "}};";
}

} // namespace nearside::tikz
