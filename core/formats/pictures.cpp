#include "core/formats/pictures.h"

#include "core/base/progress.h"
#include "core/figure/shown_formulas.h"
#include "core/formats/tikz/tikz.h"
#include "core/pictures/picture.h"
#include "core/pictures/png_writer.h"
#include "core/render/sheet.h"
#include "core/tex/source.h"

#include <QImage>

namespace nearside {
namespace {

void noteMistakesInFormulas(const Sheet& sheet, Notes& notes)
{
    for (const Slot slot : sheet.elements) {
        if (isBareSegment(sheet.scene[slot]))
            continue;
        for (const std::string& source : formulasIn(sheet.scene[slot], sheet.scene.resolved(slot)))
            if (tex::mistakeIn(source))
                notes.add("Formulas with a mistake, shown as their source", source);
    }
}

/// A picture with no diagram inside can hold a hidden layer only by showing it.
Sheet plainSheetOf(Page page, const ExportOptions& options, ExportReport& report)
{
    for (Layer& layer : page.header.layers) {
        layer.visible = layer.visible || options.whole;
        report.leftOut.hiddenLayers += layer.visible ? 0 : 1;
    }
    Sheet sheet = sheetOf(page, options);
    noteMistakesInFormulas(sheet, report.notes);
    return sheet;
}

std::string tikzOf(const Document& document, const ExportOptions& options, ExportReport& report, bool isDocument)
{
    Sheet sheet = plainSheetOf(document.pages.at(options.page.value_or(0)), options, report);
    const PageHeader& header = sheet.scene.page().header;
    if (isDocument && header.paper && options.only.empty() &&
        !Pagination(header, sheet.drawing, *header.paper, header.margins, PaperFit::TrueSize).overflows)
        sheet.putOn(*header.paper, header.margins, PaperFit::TrueSize);
    TikzFiles files = writeTikz(sheet, {isDocument, options.background.has_value(), options.alone}, report.notes);
    report.pictures = std::move(files.pictures);
    return std::move(files.text);
}

} // namespace

Sheet sheetOf(const Page& page, const ExportOptions& options)
{
    Sheet sheet(page, options.only);
    sheet.scale = options.width ? *options.width / sheet.area.width() : options.scale;
    sheet.background = backgroundOf(page, options.background);
    return sheet;
}

void putOnPdfPaper(Sheet& sheet, const ExportOptions& options)
{
    const PageHeader& header = sheet.scene.page().header;
    std::optional<Paper> paper = options.paper;
    if (!paper && (options.only.empty() || options.fit != PaperFit::TrueSize))
        paper = header.paper;
    if (!paper && options.fit != PaperFit::TrueSize)
        paper = paperNamed(PaperName::A4).turned(sheet.area.width() > sheet.area.height());
    if (!paper)
        return;
    sheet.putOn(*paper, header.margins, options.fit);
    if (options.width)
        sheet.scale = *options.width / paper->area().width();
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
    return pngOf(pngImageOf(plainSheetOf(document.pages.at(options.page.value_or(0)), options, report)), {}, {});
}

std::string writeSvg(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const Page& page = document.pages.at(options.page.value_or(0));
    // LibreOffice is a pixel out with a size in pixels, and exact with one in millimetres.
    const bool isRealSize = page.header.units.unit != LengthUnit::Px && !options.width;
    return svgOf(plainSheetOf(page, options, report),
                 isRealSize || options.inMillimetres ? LengthUnit::Mm : LengthUnit::Px);
}

std::string writePdf(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const bool one = options.page || !options.only.empty();
    return pdfOf(one ? 1 : document.pages.size(), [&](std::size_t index) {
        const Page& page = document.pages.at(options.page.value_or(index));
        Sheet sheet = plainSheetOf(page, options, report);
        putOnPdfPaper(sheet, options);
        if (sheet.pagination && sheet.pagination->overflows)
            report.overflowingPages.push_back(page.header.name);
        return sheet;
    });
}

std::string writeTikzPicture(const Document& document, const ExportOptions& options, ExportReport& report)
{
    return tikzOf(document, options, report, false);
}

std::string writeTikzDocument(const Document& document, const ExportOptions& options, ExportReport& report)
{
    return tikzOf(document, options, report, true);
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
