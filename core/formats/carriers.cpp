#include "core/formats/carriers.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/base/utf8.h"
#include "core/edit/true_points.h"
#include "core/encoding/css_color.h"
#include "core/encoding/xml.h"
#include "core/files/native.h"
#include "core/formats/carrier_stamp.h"
#include "core/formats/excerpt.h"
#include "core/formats/pictures.h"
#include "core/formats/withholding.h"
#include "core/pictures/picture.h"
#include "core/pictures/png_chunks.h"
#include "core/pictures/png_writer.h"
#include "core/render/qt_values.h"
#include "core/render/sheet.h"
#include "core/render/svg_markup.h"

#include <QImage>
#include <QtEndian>

namespace nearside {
namespace {

/// The name of the PNG's text chunk, and of the element within the SVG's metadata.
constexpr std::string_view diagramName = "nearside";
constexpr std::string_view diagramNamespace = "urn:nearside:diagram";

struct Cargo {
    std::string json;
    std::size_t shownPage = 0; ///< Among the pages in `json`.
};

/// The pages may have changed since `options` were read from a file.
std::size_t pageToShow(const Document& document, const ExportOptions& options)
{
    return std::min(options.page.value_or(0), document.pages.size() - 1);
}

Cargo cargoOf(const Document& document, ExportOptions options, LeftOut& leftOut)
{
    const ProgressScope beforeThePicture(0, 0);
    options.page = pageToShow(document, options);
    if (options.whole && options.only.empty())
        return {writeNative(withTruePoints(document)), *options.page};
    Document excerpt = excerptOf(document, options, leftOut);
    if (options.whole)
        return {writeNative(excerpt)};
    leftOut.otherPages = options.only.empty() ? document.pages.size() - 1 : 0;
    return {writeNative(withoutCustomData(withoutUnseen(std::move(excerpt), options.background, leftOut), leftOut))};
}

/// libxml2, which many viewers use, refuses ten million bytes of text in one piece. Empty comments part it.
std::string asXmlText(const std::string& json)
{
    constexpr std::size_t charactersInPiece = 500'000;
    // JSON allows two characters that XML does not, and can spell them another way.
    const QByteArray allowed =
        QByteArray::fromStdString(json).replace("\xef\xbf\xbe", "\\ufffe").replace("\xef\xbf\xbf", "\\uffff");
    std::string text;
    for (std::string_view rest(allowed.constData(), allowed.size()); !rest.empty();) {
        const std::string_view piece = firstCharacters(rest, charactersInPiece);
        text.append(text.empty() ? "" : "<!---->").append(escapedForXml(piece));
        rest.remove_prefix(piece.size());
    }
    return text;
}

/// What a carrier holds, and what its picture is like.
struct Carried {
    std::string_view suffix;
    std::string json;
    bool edited = false;
    double shownPage = 1; ///< Counting from 1.
    double scale = 1;
    std::optional<Color> background; ///< If the picture tells.
};

/// A PNG holds whole pixels to a metre. Of the scales that round to that, take a round one, or else the least, which
/// makes the picture no pixel wider than it was.
double scaleForDensity(double density)
{
    const double round = roundToDecimals(density / unitsPerMetre, 2);
    return std::round(round * unitsPerMetre) == density ? round : (density - 0.49) / unitsPerMetre;
}

Carried carriedInPng(std::string_view png)
{
    const auto textNamed = [&](std::string_view keyword) { return pngTextOf(png, keyword).value_or(""); };
    Carried carried{.suffix = ".nearside.png",
                    .json = textNamed(diagramName),
                    .shownPage = parseNumber(textNamed(shownPageKey)).value_or(1)};
    const QImage pixels = pixelsOf({"image/png", std::string(png)});
    const std::string checksum = textNamed(checksumKey);
    carried.edited = checksum.empty() ? isRearrangedPng(png) : checksum != checksumOfPixels(pixels);
    for (const PngChunk& chunk : pngChunksOf(png))
        if (chunk.type == "pHYs" && chunk.data.size() >= sizeof(quint32))
            carried.scale = scaleForDensity(qFromBigEndian<quint32>(chunk.data.data()));
    // The margin keeps the corner clear, unless it is less than a pixel.
    if (constexpr double leastScale = 0.2; !pixels.isNull() && carried.scale >= leastScale) {
        const QColor corner = pixels.pixelColor(0, 0);
        carried.background = corner.alpha() == 0 ? Color{} : Color::rgb(corner.rgb()).faded(corner.alphaF());
    }
    return carried;
}

/// Nothing if the SVG only mentions our namespace.
std::optional<Carried> carriedInSvg(std::string_view svg)
{
    const XmlNode root = parseXml(svg);
    const auto holdsDiagram = [](const XmlNode& node) { return node.name == "metadata" && node.child(diagramName); };
    const auto metadata = std::ranges::find_if(root.children, holdsDiagram);
    if (metadata == root.children.end())
        return std::nullopt;
    const XmlNode& diagram = *metadata->child(diagramName);
    const auto numberIn = [](const XmlNode& node, std::string_view key) {
        return parseNumber(node.attribute(key).value_or(""));
    };
    const auto checksum = diagram.attribute(checksumKey);
    Carried carried{.suffix = ".nearside.svg",
                    .json = diagram.text,
                    .edited = checksum ? checksum != checksumOfSvg(svg) : hasForeignMarks(root),
                    .shownPage = numberIn(diagram, shownPageKey).value_or(1),
                    .background = Color{}};
    const double viewWidth = QString::fromUtf8(root.attribute("viewBox").value_or("")).section(' ', 2, 2).toDouble();
    if (viewWidth > 0)
        carried.scale = roundToDecimals(numberIn(root, "width").value_or(viewWidth) / viewWidth, 6);
    if (const XmlNode* paper = root.child("rect"); paper && numberIn(*paper, "width") == viewWidth)
        carried.background = parseColor(paper->attribute("fill").value_or(""))
                                 .value_or(Color{})
                                 .faded(std::clamp(numberIn(*paper, "fill-opacity").value_or(1), 0.0, 1.0));
    return carried;
}

std::optional<Carried> carriedIn(std::string_view bytes)
{
    return isPng(bytes) ? carriedInPng(bytes) : carriedInSvg(bytes);
}

Reading readDiagramWithin(const Carried& carried)
{
    try {
        return readNative(carried.json);
    } catch (const Error& error) {
        throw error.in("the diagram within");
    }
}

CarrierPicture carrierOf(const Carried& carried, const Document& document)
{
    CarrierPicture carrier{.suffix = carried.suffix};
    if (carried.shownPage > 1 && carried.shownPage <= static_cast<double>(document.pages.size()))
        carrier.page = static_cast<std::size_t>(carried.shownPage) - 1;
    if (carried.scale > 0)
        carrier.scale = carried.scale;
    // A background that is the page's own is not recorded, so the picture follows when the page's changes. The two
    // are compared as pixels, because a translucent colour is rounded when it is painted.
    const auto inPixels = [](Color color) { return qPremultiply(toQt(color).rgba()); };
    if (carried.background &&
        inPixels(*carried.background) != inPixels(backgroundOf(document.pages[carrier.page.value_or(0)])))
        carrier.background = carried.background;
    return carrier;
}

} // namespace

std::string writePngCarrier(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const Cargo cargo = cargoOf(document, options, report.leftOut);
    if (cargo.json.size() > limits::inflatedBytes)
        throw Error{"the diagram is too large to be read back out of a PNG"};
    QImage image = pngImageOf(sheetOf(document.pages[pageToShow(document, options)], options));
    image.setText(QString::fromUtf8(checksumKey), QString::fromStdString(checksumOfPixels(image)));
    if (cargo.shownPage > 0)
        image.setText(QString::fromUtf8(shownPageKey), QString::number(cargo.shownPage + 1));
    return pngOf(image, diagramName, cargo.json);
}

std::string writeSvgCarrier(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const Cargo cargo = cargoOf(document, options, report.leftOut);
    std::string svg = svgOf(sheetOf(document.pages[pageToShow(document, options)], options));
    SvgMarkup metadata;
    metadata += "<metadata><" + std::string(diagramName);
    metadata.attribute("xmlns", diagramNamespace);
    metadata.attribute(checksumKey, checksumOfSvg(svg));
    if (cargo.shownPage > 0)
        metadata.attribute(shownPageKey, std::to_string(cargo.shownPage + 1));
    metadata += '>' + asXmlText(cargo.json) + "</" + std::string(diagramName) + "></metadata>\n";
    return svg.insert(svg.find('\n', svg.find("<svg")) + 1, metadata.take());
}

bool carriesDiagram(std::string_view bytes)
{
    if (isPng(bytes))
        return std::ranges::count(pngChunksOf(bytes), diagramName, &PngChunk::keyword) > 0;
    return xmlRootName(bytes) == "svg" && bytes.find(diagramNamespace) != std::string_view::npos;
}

Reading readCarriedDiagram(std::string_view bytes)
{
    const std::optional<Carried> carried = carriedIn(bytes);
    if (!carried)
        return readPictureFile(bytes);
    Reading reading = readDiagramWithin(*carried);
    reading.form = {};
    reading.carrier = carrierOf(*carried, reading.document);
    reading.pictureIsEdited = carried->edited;
    if (carried->edited)
        reading.notes.add("Pictures that another program has changed, and that no longer match their diagram");
    return reading;
}

ExportOptions optionsOfCarrier(const Reading& reading)
{
    const CarrierPicture carrier = reading.carrier.value_or(CarrierPicture{});
    return {.page = carrier.page, .scale = carrier.scale, .background = carrier.background, .whole = true};
}

} // namespace nearside
