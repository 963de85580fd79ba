#include "core/formats/pictures.h"

#include "core/base/progress.h"
#include "core/pictures/picture.h"
#include "core/pictures/png_writer.h"
#include "core/render/sheet.h"

#include <QImage>

namespace nearside {
namespace {

/// A picture with no diagram inside can hold a hidden layer only by showing it.
Sheet plainSheetOf(Page page, const ExportOptions& options, LeftOut& leftOut)
{
    for (Layer& layer : page.header.layers) {
        layer.visible = layer.visible || options.whole;
        leftOut.hiddenLayers += layer.visible ? 0 : 1;
    }
    return sheetOf(page, options);
}

} // namespace

Sheet sheetOf(const Page& page, const ExportOptions& options)
{
    Sheet sheet(page, options.only);
    sheet.scale = options.width ? *options.width / sheet.area.width() : options.scale;
    sheet.background = options.background.value_or(sheet.background);
    return sheet;
}

QImage pngImageOf(const Sheet& sheet)
{
    const ProgressScope painting(0, 0.6);
    QImage image = imageOf(sheet);
    if (sheet.background.alpha == 255)
        image.reinterpretAsFormat(QImage::Format_RGB32);
    // So that a document shows it at the drawing's size, whatever its scale.
    const int density = qRound(std::clamp(sheet.scale, 0.01, 100.0) * unitsPerMetre);
    image.setDotsPerMeterX(density);
    image.setDotsPerMeterY(density);
    return image;
}

std::string writePng(const Document& document, const ExportOptions& options, ExportReport& report)
{
    return pngOf(pngImageOf(plainSheetOf(document.pages.at(options.page.value_or(0)), options, report.leftOut)), {},
                 {});
}

std::string writeSvg(const Document& document, const ExportOptions& options, ExportReport& report)
{
    return svgOf(plainSheetOf(document.pages.at(options.page.value_or(0)), options, report.leftOut));
}

std::string writePdf(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const bool one = options.page || !options.only.empty();
    return pdfOf(one ? 1 : document.pages.size(), [&](std::size_t index) {
        return plainSheetOf(document.pages.at(options.page.value_or(index)), options, report.leftOut);
    });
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
