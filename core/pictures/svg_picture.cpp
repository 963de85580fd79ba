#include "core/pictures/svg_picture.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml.h"
#include "core/pictures/picture.h"
#include "core/pictures/picture_pixels.h"
#include "core/pictures/picture_types.h"
#include "core/pictures/portable_picture.h"
#include "core/pictures/svg_css.h"
#include "core/pictures/svg_drawing.h"
#include "core/pictures/svg_sieve.h"

#include <QRegularExpression>

namespace nearside {
namespace {

constexpr double browserFontSize = 16;

QString svgNumbers(std::initializer_list<double> numbers)
{
    QStringList spelled;
    for (const double number : numbers)
        spelled += QString::fromStdString(formatNumber(number));
    return spelled.join(' ');
}

/// In units. None for a percentage, and for what is no length above zero.
std::optional<double> cssLength(const QString& text, double fontSize)
{
    constexpr double inch = 96;
    const QHash<QString, double> units{{"", 1},
                                       {"px", 1},
                                       {"in", inch},
                                       {"cm", inch / 2.54},
                                       {"mm", inch / 25.4},
                                       {"q", inch / 101.6},
                                       {"pt", inch / 72},
                                       {"pc", inch / 6},
                                       {"em", fontSize},
                                       {"rem", browserFontSize},
                                       {"ex", fontSize / 2},
                                       {"ch", fontSize / 2}};
    static const QRegularExpression numberThenUnit(R"re(\A\s*\+?([\d.]+(?:e[+-]?\d+)?)([a-z]*)\s*\z)re");
    const QRegularExpressionMatch match = numberThenUnit.match(text.toLower());
    const double length = match.captured(1).toDouble() * units.value(match.captured(2));
    return length > 0 && length <= limits::coordinate ? std::optional(length) : std::nullopt;
}

std::optional<Rect> viewBoxOf(const SvgNode& root)
{
    static const QRegularExpression gap("[\\s,]+");
    const QStringList parts = root.attributes.value("viewBox").split(gap, Qt::SkipEmptyParts);
    if (parts.size() != 4)
        return std::nullopt;
    const Point corner{parts[0].toDouble(), parts[1].toDouble()};
    const Rect box{corner.x, corner.y, corner.x + parts[2].toDouble(), corner.y + parts[3].toDouble()};
    const bool sound = box.width() > 0 && box.height() > 0 && Rect::around({}, limits::coordinate).encloses(box);
    return sound ? std::optional(box) : std::nullopt;
}

void setSvgSize(SvgTree& svg, Vector size, bool ownViewBox)
{
    const auto tidy = [](double length) { return roundToDecimals(std::clamp(length, 1e-3, limits::coordinate), 6); };
    svg.size = {tidy(size.x), tidy(size.y)};
    svg.root.attributes["width"] = svgNumbers({svg.size.x});
    svg.root.attributes["height"] = svgNumbers({svg.size.y});
    if (!ownViewBox)
        svg.root.attributes["viewBox"] = svgNumbers({0, 0, svg.size.x, svg.size.y});
}

/// Gives the root a width, a height and a view box, all in plain numbers.
void settleSvgSize(SvgTree& svg)
{
    const double fontSize = cssLength(propertyOf(svg.root, "font-size"), browserFontSize).value_or(browserFontSize);
    const auto length = [&](const QString& name) {
        const auto attribute = cssLength(svg.root.attributes.value(name), fontSize);
        return attribute ? attribute : cssLength(propertyOf(svg.root, name), fontSize);
    };
    const auto width = length("width");
    const auto height = length("height");
    if (const auto box = viewBoxOf(svg.root)) {
        const double scale = width ? *width / box->width() : height.value_or(box->height()) / box->height();
        setSvgSize(svg, {width.value_or(box->width() * scale), height.value_or(box->height() * scale)}, true);
        return;
    }
    constexpr Vector usual{300, 150}; // What browsers give an SVG with no size.
    if (width && height) {
        setSvgSize(svg, {*width, *height}, false);
        return;
    }
    setSvgSize(svg, usual, false);
    // In a window of its own, a browser would show what lies beyond that too.
    const Rect all = SvgDrawing(svg).reach().united(Point{} + usual);
    setSvgSize(svg, {width.value_or(std::ceil(all.right)), height.value_or(std::ceil(all.bottom))}, false);
}

/// Browsers paint the root's CSS background, and librsvg does not.
void addSvgBackground(SvgTree& svg, const QString& colour)
{
    static const QRegularExpression plainColour(R"re((?i)\A(#\w+|[a-z]+|(rgb|hsl)a?\([^()]*\))\z)re");
    const auto box = viewBoxOf(svg.root);
    if (!box || !colour.contains(plainColour))
        return;
    // The picture shows more than its view box where their shapes differ.
    const double units = std::max(box->width() / svg.size.x, box->height() / svg.size.y);
    const Rect all = box->grown(std::max(svg.size.x, svg.size.y) * units);
    const QString outline =
        'M' + svgNumbers({all.left, all.top, all.right, all.top, all.right, all.bottom, all.left, all.bottom});
    svg.root.children.insert(svg.root.children.begin(),
                             {"path", {{"d", outline}, {"fill", "none"}, {"style", "stroke:none;fill:" + colour}}});
}

SvgTree siftedSvgWithin(std::string_view bytes, Notes& notes, int depth);

/// The link to a plain PNG or JPEG in place of the image's own picture. Nothing if that cannot be shown.
QString plainInnerPicture(SvgNode& image, Notes& notes, int depth)
{
    constexpr int deepest = 3;
    std::string bytes = bytesOfDataUrl(image.attributes.value(svgLink).toStdString());
    try {
        if (pictureTypeOf(bytes) != svgType) {
            const Picture plain = portableAsStored(pictureFromBytes(std::move(bytes)));
            return isSvg(plain) ? QString() : QString::fromStdString(dataUrlOf(plain));
        }
        if (depth >= deepest || isGzip(bytes))
            return {};
        const SvgTree inner = siftedSvgWithin(bytes, notes, depth + 1);
        if (!image.attributes.contains("width") && !image.attributes.contains("height"))
            image.attributes.insert({{"width", svgNumbers({inner.size.x})}, {"height", svgNumbers({inner.size.y})}});
        const QImage pixels = SvgDrawing(inner).pixels(pixelSizeFor(inner.size, 4, 512, 2048));
        return QString::fromStdString(dataUrlOf(pngPictureOf(pixels)));
    } catch (const Error&) {
        return {};
    }
}

/// `depth` counts the SVG pictures that this one is within.
SvgTree siftedSvgWithin(std::string_view bytes, Notes& notes, int depth)
{
    SvgTree svg{parseSvg(bytes)};
    resolveCssVariables(svg.root);
    const QString colour = propertyOf(svg.root, "background-color");
    const QString background = colour.isEmpty() ? propertyOf(svg.root, "background") : colour;
    siftSvg(svg.root, notes, [&](SvgNode& image) {
        return image.attributes.value(svgLink).contains(',') ? plainInnerPicture(image, notes, depth) : QString();
    });
    checkSvgReferences(svg.root);
    if (!svg.root.attributes.contains("font-size"))
        svg.root.attributes["font-size"] = svgNumbers({browserFontSize});
    settleSvgSize(svg);
    addSvgBackground(svg, background);
    return svg;
}

void checkInnerPictures(const XmlNode& node)
{
    for (const auto& [name, link] : node.attributes) {
        if (node.name != "image" || !name.ends_with("href") || !link.starts_with("data:image/") ||
            link.find(',') == std::string::npos)
            continue;
        const std::string bytes = bytesOfDataUrl(link);
        if (const std::string_view type = pictureTypeOf(bytes); type == pngType || type == jpegType)
            checkPixelHeader(bytes);
    }
    for (const XmlNode& child : node.children)
        checkInnerPictures(child);
}

} // namespace

void checkSvg(std::string_view bytes)
{
    const ProgressScope partOfAnotherJob(0, 0);
    checkInnerPictures(parseXml(bytes));
}

SvgTree siftedSvg(std::string_view bytes)
{
    Notes notes;
    return siftedSvgWithin(bytes, notes, 0);
}

Vector inspectSvg(std::string_view bytes, Notes& notes)
{
    const SvgTree svg = siftedSvgWithin(bytes, notes, 0);
    const QImage pixels = SvgDrawing(svg).pixels(pixelSizeFor(svg.size, 1, 256, 256));
    if (std::ranges::all_of(std::span(pixels.constBits(), pixels.sizeInBytes()), std::logical_not()))
        notes.add("SVG pictures that show nothing");
    return svg.size;
}

QImage svgPixelsOf(std::string_view bytes, QSize size)
{
    try {
        const SvgRecording recording(siftedSvg(bytes), std::max({size.width(), size.height(), 256}));
        return recording.pixels(size, Transform::scaling(size.width(), size.height()));
    } catch (const Error&) {
        return {};
    }
}

} // namespace nearside
