#include "core/formats/pictures.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/native.h"
#include "core/files/picture.h"
#include "core/files/png_chunks.h"
#include "core/files/png_writer.h"
#include "core/files/xml.h"
#include "core/formats/excerpt.h"
#include "core/render/sheet.h"

#include <QImage>

namespace nearside {
namespace {

constexpr std::string_view diagramKeyword = "nearside";

Sheet sheetOf(const Document& document, std::size_t page, const ExportOptions& options)
{
    Sheet sheet(document.pages.at(page), options.only);
    sheet.scale = options.width ? *options.width / sheet.area.width() : options.scale;
    sheet.background = options.background.value_or(sheet.background);
    return sheet;
}

Sheet shownSheet(const Document& document, const ExportOptions& options)
{
    return sheetOf(document, options.page.value_or(0), options);
}

std::string pngOfSheet(const Sheet& sheet, std::string_view diagram)
{
    QImage image;
    {
        const ProgressScope painting(0, 0.6);
        image = imageOf(sheet);
    }
    if (sheet.background.alpha == 255)
        image.reinterpretAsFormat(QImage::Format_RGB32);
    // So that a document shows it at the drawing's size, whatever its scale.
    constexpr double unitsPerMetre = 96 / 0.0254;
    const int density = qRound(std::clamp(sheet.scale, 0.01, 100.0) * unitsPerMetre);
    image.setDotsPerMeterX(density);
    image.setDotsPerMeterY(density);
    return pngOf(image, diagramKeyword, diagram);
}

std::optional<PngChunk> diagramChunkIn(std::string_view png)
{
    const std::vector<PngChunk> chunks = pngChunksOf(png);
    const auto found = std::ranges::find(chunks, diagramKeyword, &PngChunk::keyword);
    return found == chunks.end() ? std::nullopt : std::optional(*found);
}

std::string diagramToCarry(const Document& document, const ExportOptions& options)
{
    const ProgressScope beforeThePicture(0, 0);
    return writeNative(excerptOf(document, options));
}

Reading readDiagramWithin(std::string_view json)
{
    try {
        return readNative(json);
    } catch (const Error& error) {
        throw error.in("the diagram within");
    }
}

} // namespace

std::string writePng(const Document& document, const ExportOptions& options)
{
    return pngOfSheet(shownSheet(document, options), {});
}

std::string writeSvg(const Document& document, const ExportOptions& options)
{
    return svgOf(shownSheet(document, options));
}

std::string writePdf(const Document& document, const ExportOptions& options)
{
    const bool one = options.page || !options.only.empty();
    return pdfOf(one ? 1 : document.pages.size(),
                 [&](std::size_t index) { return sheetOf(document, options.page.value_or(index), options); });
}

std::string writePngWithDiagram(const Document& document, const ExportOptions& options)
{
    const std::string diagram = diagramToCarry(document, options);
    if (diagram.size() > limits::inflatedBytes)
        throw Error{"the diagram is too large to be read back out of a PNG"};
    return pngOfSheet(shownSheet(document, options), diagram);
}

std::string writeSvgWithDiagram(const Document& document, const ExportOptions& options)
{
    // JSON allows two characters that XML does not, and can spell them another way.
    QByteArray diagram = QByteArray::fromStdString(diagramToCarry(document, options));
    diagram.replace("\xef\xbf\xbe", "\\ufffe").replace("\xef\xbf\xbf", "\\uffff");
    return svgOf(shownSheet(document, options), diagram.toStdString());
}

ExportOptions optionsOfCarrier(std::string_view /*bytes*/)
{
    return {.whole = true};
}

bool carriesDiagram(std::string_view bytes)
{
    if (isPng(bytes))
        return diagramChunkIn(bytes).has_value();
    return xmlRootName(bytes) == "svg" && bytes.find(svgMetadataSpace) != std::string_view::npos;
}

Reading readCarriedDiagram(std::string_view bytes)
{
    if (isPng(bytes))
        return readDiagramWithin(diagramChunkIn(bytes)->text());
    const XmlNode root = parseXml(bytes);
    for (const XmlNode& node : root.children)
        if (const XmlNode* diagram = node.child(svgMetadataName); diagram && node.name == "metadata")
            return readDiagramWithin(diagram->text);
    return readPictureFile(bytes);
}

bool isPictureFile(std::string_view bytes)
{
    return !pictureTypeOf(bytes).empty();
}

Reading readPictureFile(std::string_view bytes)
{
    DocumentBuilder builder;
    Element image = imageElementOf(std::string(bytes), builder.notes());
    image.id = "picture";
    builder.add(std::move(image));
    builder.endPage({.name = defaultPageName(0)});
    return builder.finish();
}

} // namespace nearside
