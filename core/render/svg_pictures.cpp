#include "core/render/svg_pictures.h"

#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/portable_picture.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_picture.h"

namespace nearside {
namespace {

/// libxml2, which rsvg-convert reads with, takes ten million characters in an attribute. This is that much in base64.
constexpr std::size_t largestPictureInSvg = 7'400'000;

void writeImage(SvgMarkup& svg, const Picture& picture)
{
    svg.attribute("preserveAspectRatio", "none");
    svg.attribute("xlink:href", dataUrlOf(picture));
    svg += "/>\n";
    // libxml2 also stops when it holds ten million characters that it has read. It lets go of them only if it comes
    // to the end of what it has read between two elements.
    constexpr std::size_t largestWithNoGap = 20'000;
    constexpr std::size_t gap = 4'500;
    if (picture.bytes.size() > largestWithNoGap)
        svg += std::string(gap, ' ') + '\n';
}

/// Writes a picture that is too large for one element as strips, from the top down.
class SvgStrips {
public:
    SvgStrips(SvgMarkup& svg, const Picture& picture, const Rect& box, std::string id)
        : svg_(svg), isJpeg_(picture.mimeType == jpegType), box_(box), id_(std::move(id))
    {
        if (isSvg(picture)) {
            const SvgTree tree = siftedSvg(picture.bytes);
            pixels_ = SvgDrawing(tree).pixels(pixelSizeFor(tree.size, 4, 4096, 8192));
        } else {
            pixels_ = pixelsOf(picture);
        }
        const auto count = static_cast<int>(picture.bytes.size() * 3 / 2 / largestPictureInSvg + 1);
        const int rows = (pixels_.height() + count - 1) / count;
        for (int top = 0; top < pixels_.height(); top += rows)
            write(top, std::min(top + rows, pixels_.height()));
    }

private:
    [[nodiscard]] Rect boxOf(int top, int bottom) const
    {
        const double rowHeight = box_.height() / pixels_.height();
        return {box_.left, box_.top + top * rowHeight, box_.right, box_.top + bottom * rowHeight};
    }

    void write(int top, int bottom)
    {
        // Each reaches into its neighbours, or the ground would show between their smoothed edges.
        const int overlap = std::min(pixels_.height() / 50 + 1, (bottom - top) / 2);
        const int first = std::max(top - overlap, 0);
        const int last = std::min(bottom + overlap, pixels_.height());
        const QImage rows = pixels_.copy(0, first, pixels_.width(), last - first);
        const Picture strip = isJpeg_ ? jpegPictureOf(rows) : pngPictureOf(rows);
        if (const int middle = (top + bottom) / 2; strip.bytes.size() > largestPictureInSvg && middle > top) {
            write(top, middle);
            write(middle, bottom);
            return;
        }
        // What is translucent must not be painted twice, so a mask gives each pixel of the viewer to one strip.
        const std::string mask = id_ + "-" + std::to_string(top);
        if (pixels_.hasAlphaChannel()) {
            svg_ += "<mask id=\"" + mask + "\"><rect";
            svg_.boxAttributes(boxOf(top, bottom));
            svg_ += " fill=\"#fff\" shape-rendering=\"crispEdges\"/></mask>\n";
        }
        svg_ += "<image";
        svg_.boxAttributes(boxOf(first, last));
        if (pixels_.hasAlphaChannel())
            svg_.attribute("mask", "url(#" + mask + ")");
        writeImage(svg_, strip);
    }

    SvgMarkup& svg_;
    QImage pixels_;
    bool isJpeg_;
    Rect box_;
    std::string id_;
};

/// Writes the picture where it shows, under that id.
void storePicture(SvgMarkup& svg, const Picture& picture, const Frame& frame, const std::string& id)
{
    const auto [stored, toSeen] = unturned(portable(picture));
    const Rect local = frame.local();
    const Transform stretch = Transform::scaling(frame.width, frame.height);
    const Transform toPage =
        toSeen.onlyMoves() ? frame.toPage() : stretch.inverse().then(toSeen).then(stretch).then(frame.toPage());
    const Rect box = toPage.onlyMoves() ? frame.box() : local;
    const bool inStrips = stored.bytes.size() > largestPictureInSvg;
    svg += inStrips ? "<g" : "<image";
    svg.attribute("id", id);
    svg.turnAttribute(toPage);
    if (inStrips) {
        svg += ">\n";
        const SvgStrips strips(svg, stored, box, id);
        svg += "</g>\n";
    } else {
        svg.boxAttributes(box);
        writeImage(svg, stored);
    }
}

} // namespace

void SvgPictures::write(SvgMarkup& svg, const PlacedPicture& picture, double opacity)
{
    const Frame& frame = picture.frame;
    const Transform unitToPage = Transform::scaling(frame.width, frame.height).then(frame.toPage());
    if (unitToPage.determinant() == 0 || opacity <= 0)
        return;
    if (opacity < 1) {
        svg += "<g";
        svg.attribute("opacity", opacity);
        svg += ">\n";
    }
    const auto [entry, isNew] = stored_.try_emplace(picture.picture);
    Stored& stored = entry->second;
    if (isNew) {
        stored = {"picture-" + std::to_string(stored_.size()), unitToPage.inverse()};
        storePicture(svg, *picture.picture, frame, stored.id);
    } else {
        const Transform map = stored.toUnitSquare.then(unitToPage);
        svg += "<use";
        svg.attribute("xlink:href", "#" + stored.id);
        if (map.onlyMoves()) {
            svg.attribute("x", map.offset.x);
            svg.attribute("y", map.offset.y);
        }
        svg.turnAttribute(map);
        svg += "/>\n";
    }
    if (opacity < 1)
        svg += "</g>\n";
}

} // namespace nearside
