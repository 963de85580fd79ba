#include "core/formats/export.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/disk/disk.h"
#include "core/files/native.h"
#include "core/formats/carriers.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excerpt.h"
#include "core/formats/graph_export.h"
#include "core/formats/pictures.h"
#include "core/formats/script_export.h"
#include "core/formats/text_stamp.h"
#include "core/formats/withholding.h"

namespace nearside {
namespace {

std::string writeOwnJson(const Document& document, const ExportOptions& options, ExportReport& report)
{
    return writeInNearestForm(excerptOf(document, options, report.leftOut), options.form);
}

std::string writeForDrawio(const Document& document, const ExportOptions& options, ExportReport& report)
{
    const Document excerpt = excerptOf(document, options, report.leftOut);
    return writeDrawio(options.whole ? excerpt : withoutUnseen(excerpt, {}, report.leftOut), report.notes);
}

constexpr auto writers = std::to_array<ExportFormat>({
    {"PNG picture", ".png", false, writePng, Shows::OnePage},
    {"SVG picture", ".svg", false, writeSvg, Shows::OnePage},
    {"PDF document", ".pdf", false, writePdf, Shows::EveryPage, true},
    {"TikZ picture", ".tikz", false, writeTikzPicture, Shows::OnePage, true},
    {"LaTeX document", ".tex", false, writeTikzDocument, Shows::OnePage, true},
    {"PNG that reopens", ".nearside.png", true, writePngCarrier, Shows::OnePage},
    {"SVG that reopens", ".nearside.svg", true, writeSvgCarrier, Shows::OnePage},
    {"Nearside diagram", nativeSuffix, true, writeOwnJson},
    {"draw.io diagram", ".drawio", false, writeForDrawio},
    {"Mermaid text", ".mmd", false, exportAsMermaid},
    {"Graphviz graph", ".dot", false, exportAsDot},
    {"Graphviz graph", ".gv", false, exportAsDot},
    {"Construction script", ".geo", false, exportAsScript},
    {"JSON", ".json", true, writeOwnJson},
});

Document inBlackAndWhite(Document document)
{
    for (Page& page : document.pages)
        page.header.blackAndWhite = true;
    return document;
}

/// A picture is named after its bytes. So a file of that name with other bytes was edited, and is not ours to replace.
void writePicturesBeside(const FilePath& path, ExportReport& report)
{
    for (const auto& [name, bytes] : report.pictures) {
        const FilePath picture = path.parent_path() / name;
        std::error_code unknown;
        const bool isNew = !std::filesystem::exists(std::filesystem::symlink_status(picture, unknown));
        if (isNew)
            writeFile(picture, bytes);
        const bool isOurs = isNew || (sizeOfFile(picture) == bytes.size() && readFile(picture) == bytes);
        report.notes.add(isOurs ? "Pictures written beside it" : "Pictures beside it that were edited, and are kept",
                         name);
    }
}

} // namespace

std::span<const ExportFormat> exportFormats()
{
    return writers;
}

const ExportFormat* exportFormatFor(const FilePath& path)
{
    const ExportFormat* best = nullptr;
    for (const ExportFormat& format : writers)
        if (path.shown().endsWith(QString::fromUtf8(format.suffix), Qt::CaseInsensitive) &&
            (!best || format.suffix.size() > best->suffix.size()))
            best = &format;
    return best;
}

std::string exportBytes(const Document& document, const ExportFormat& format, const ExportOptions& options,
                        ExportReport* report)
{
    ExportReport unread;
    ExportReport& told = report ? *report : unread;
    std::optional<Document> restyled;
    if (options.blackAndWhite)
        restyled = inBlackAndWhite(document);
    const Document& written = restyled ? *restyled : document;
    if (!format.showsLook())
        for (std::size_t index = 0; index < written.pages.size(); ++index)
            if (const PageHeader& page = written.pages[index].header;
                page.blackAndWhite && options.page.value_or(index) == index)
                told.notes.add("Black-and-white pages, written in their colours", page.name);
    return format.write(written, options, told);
}

ExportReport exportDiagram(const Document& document, const FilePath& path, const ExportOptions& options,
                           const std::function<void(std::string_view bytes)>& check)
{
    ExportReport report;
    std::string bytes;
    try {
        const ExportFormat* format = exportFormatFor(path);
        if (!format)
            throw Error{"its name does not end like any format that can be written"};
        const ProgressScope encoding(0, 0.7);
        bytes = withTextStamp(exportBytes(document, *format, options, &report), *format);
    } catch (const Error& error) {
        throw error.in(path.native());
    }
    if (check)
        check(bytes);
    const ProgressScope writing(0.7, 1);
    writePicturesBeside(path, report);
    writeFile(path, bytes);
    return report;
}

} // namespace nearside
