#include "core/formats/drawio/cell_picture.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/formats/drawio/drawings.h"
#include "core/formats/drawio/html_tag.h"
#include "core/pictures/picture.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPainterPath>

namespace nearside::drawio {
namespace {

/// What a `clipPath` keeps, in fractions of the picture's box. draw.io enlarges its bounds to fill the shape.
struct Crop {
    Rect bounds = wholeBox;
    Path outline; ///< Empty if all of `bounds` is kept.
};

/// A style has no room for a data URL's ";base64", so draw.io leaves it out.
std::string pictureBytesIn(std::string url)
{
    const auto comma = url.find(',');
    if (comma != std::string::npos && url[comma + 1] != '<' && url[comma + 1] != '%' && url.find(';') > comma)
        url.insert(comma, ";base64");
    return bytesOfDataUrl(url);
}

/// Reads the words between the brackets of a `clipPath`. Each function throws `Error` for one that makes no sense.
class CropReader {
public:
    CropReader(std::string_view text, Vector size) : words_(wordsOf(text)), size_(size) {}

    [[nodiscard]] Crop inset() const
    {
        const std::size_t count = std::ranges::find(words_, "round") - words_.begin();
        const std::size_t right = count > 1 ? 1 : 0;
        const Rect kept{across(count > 3 ? 3 : right), down(0), 1 - across(right), 1 - down(count > 2 ? 2 : 0)};
        if (count == words_.size() || kept.width() <= 0 || kept.height() <= 0 || across(count + 1) <= 0)
            return {kept};
        // Each axis limits its own radius, so the corners of a long strip are elliptical.
        const Vector radii{std::min(across(count + 1), kept.width() / 2), std::min(down(count + 1), kept.height() / 2)};
        const Transform stretch = Transform::scaling(radii.x, radii.y);
        return {kept, Path::rectangle(stretch.inverse()(kept), 1).transformed(stretch)};
    }

    /// A circle has one radius.
    [[nodiscard]] Crop ellipse() const
    {
        const std::size_t count = std::ranges::find(words_, "at") - words_.begin();
        const Vector radii = count == 0 ? Vector{0.5, 0.5} : Vector{across(0), down(count - 1)};
        const Point centre = count == words_.size() ? wholeBox.centre() : Point{across(count + 1), down(count + 2)};
        const Rect kept = Rect::between(centre - radii, centre + radii);
        return {kept, Path::ellipse(kept)};
    }

    [[nodiscard]] Crop polygon() const
    {
        Polyline corners;
        for (std::size_t i = words_.size() % 2; i < words_.size(); i += 2) // An odd word is the rule for filling.
            corners.push_back({across(i), down(i + 1)});
        if (corners.size() < 3)
            throw Error{"its crop has too few corners"};
        return {Rect::bounding(corners), Path::through(corners, true)};
    }

private:
    [[nodiscard]] double across(std::size_t index) const { return fraction(index, size_.x); }
    [[nodiscard]] double down(std::size_t index) const { return fraction(index, size_.y); }

    [[nodiscard]] double fraction(std::size_t index, double length) const
    {
        const std::string_view word = index < words_.size() ? words_[index] : "";
        const double number = leadingNumber(word, std::nan(""));
        if (word == "center")
            return 0.5;
        if (std::isnan(number))
            throw Error{"its crop is not understood"};
        return number / (word.ends_with('%') ? 100 : std::max(length, 1.0));
    }

    std::vector<std::string_view> words_;
    Vector size_;
};

Crop cropOf(std::string_view clipPath, Vector size)
{
    const std::string_view form = trimmed(takeUntil(clipPath, '('));
    if (form.empty() || form == "none")
        return {};
    const CropReader reader(takeUntil(clipPath, ')'), size);
    if (form != "inset" && form != "polygon" && form != "circle" && form != "ellipse")
        throw Error{"its crop is not understood"};
    Crop crop = form == "inset" ? reader.inset() : form == "polygon" ? reader.polygon() : reader.ellipse();
    if (constexpr double least = 1e-6; crop.bounds.width() < least || crop.bounds.height() < least)
        throw Error{"its crop keeps nothing"};
    return crop;
}

/// The map that takes `box` to the square from (0, 0) to (1, 1).
Transform toFractionsOf(const Rect& box)
{
    return Transform::translation(Point{} - box.topLeft()).then(Transform::scaling(1 / box.width(), 1 / box.height()));
}

/// The picture with no trace of what lies outside `outline`, which is in fractions of it.
Picture masked(const Picture& picture, const Path& outline)
{
    const QImage pixels = pixelsOf(picture);
    QPainterPath kept;
    kept.setFillRule(Qt::WindingFill);
    for (const Polyline& figure :
         outline.transformed(Transform::scaling(pixels.width(), pixels.height())).flattened()) {
        QPolygonF corners;
        for (const Point corner : figure)
            corners << QPointF(corner.x, corner.y);
        kept.addPolygon(corners);
    }
    // Premultiplied, so that a clear pixel has no colour.
    QImage result(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(kept, Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.drawImage(result.rect(), pixels);
    painter.end();
    QBuffer png;
    result.save(&png, "png");
    return pictureFromBytes(png.data().toStdString());
}

/// Where a picture of size `own` lies in a box of size `room`, in fractions of that, if it keeps its proportions.
Rect fittedWithin(Vector own, Vector room)
{
    if (own.x <= 0 || own.y <= 0 || room.x <= 0 || room.y <= 0)
        return wholeBox;
    const Vector size = own * std::min(room.x / own.x, room.y / own.y);
    if ((room - size).length() <= 2)
        return wholeBox;
    const Vector half{size.x / room.x / 2, size.y / room.y / 2};
    return Rect::between(wholeBox.centre() - half, wholeBox.centre() + half);
}

/// The frame of that part of `frame`, given in fractions.
Frame partOfFrame(const Frame& frame, const Rect& part)
{
    const Vector size{frame.width * part.width(), frame.height * part.height()};
    const Point corner = frame.at(part.centre()) - size / 2;
    const auto tidy = [](double length) { return roundToDecimals(length, 6); };
    return {tidy(corner.x), tidy(corner.y), tidy(size.x), tidy(size.y), frame.rotation, frame.flipX, frame.flipY};
}

ImageBody placedPicture(const CellStyle& style, const Frame& frame, Notes& notes)
{
    ImageBody image = *imageElementOf(pictureBytesIn(std::string(style.text("image"))), notes).as<ImageBody>();
    const Crop crop = cropOf(style.text("clipPath"), {frame.width, frame.height});
    const Rect covered = style.flag("imageAspect", true)
                             ? fittedWithin({image.frame.width, image.frame.height},
                                            {frame.width / crop.bounds.width(), frame.height / crop.bounds.height()})
                             : wholeBox;
    const Rect shown = covered.intersected(crop.bounds);
    if (shown.empty() || shown.width() == 0 || shown.height() == 0)
        throw Error{"its crop keeps nothing"};
    if (shown != covered || (!crop.outline.empty() && isSvg(*image.picture)))
        image.picture = cropped(*image.picture, toFractionsOf(covered)(shown));
    if (!crop.outline.empty())
        image.picture = masked(*image.picture, crop.outline.transformed(toFractionsOf(shown)));
    image.frame = shown == crop.bounds ? frame : partOfFrame(frame, toFractionsOf(crop.bounds)(shown));
    return image;
}

} // namespace

std::optional<ImageBody> readPicture(const CellStyle& style, const Frame& frame, Notes& notes)
{
    if (!holdsPicture(style))
        return std::nullopt;
    try {
        return placedPicture(style, frame, notes);
    } catch (const Error& error) {
        notes.add("Pictures that could not be read", error.what());
        return std::nullopt;
    }
}

bool holdsPicture(const CellStyle& style)
{
    return style.text("image").starts_with("data:");
}

} // namespace nearside::drawio
