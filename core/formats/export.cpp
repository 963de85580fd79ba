#include "core/formats/export.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excerpt.h"
#include "core/formats/pictures.h"

namespace nearside {
namespace {

constexpr auto writers = std::to_array<ExportFormat>({
    {"PNG picture", ".png", false, writePng, Shows::OnePage},
    {"SVG picture", ".svg", false, writeSvg, Shows::OnePage},
    {"PDF document", ".pdf", false, writePdf, Shows::EveryPage},
    {"PNG that reopens", ".nearside.png", true, writePngWithDiagram, Shows::OnePage},
    {"SVG that reopens", ".nearside.svg", true, writeSvgWithDiagram, Shows::OnePage},
    {"Nearside diagram", nativeSuffix, true,
     [](const Document& all, const ExportOptions&) { return writeNative(all); }},
    {"draw.io diagram", ".drawio", false, [](const Document& all, const ExportOptions&) { return writeDrawio(all); }},
    {"JSON", ".json", true, [](const Document& all, const ExportOptions&) { return writeNative(all); }},
});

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

std::string exportBytes(const Document& document, const ExportFormat& format, const ExportOptions& options)
{
    return format.shows == Shows::Data ? format.write(excerptOf(document, options), {})
                                       : format.write(document, options);
}

void exportDiagram(const Document& document, const FilePath& path, const ExportOptions& options)
{
    std::string bytes;
    try {
        const ExportFormat* format = exportFormatFor(path);
        if (!format)
            throw Error{"its name does not end like any format that can be written"};
        const ProgressScope encoding(0, 0.7);
        bytes = exportBytes(document, *format, options);
    } catch (const Error& error) {
        throw error.in(path.native());
    }
    const ProgressScope writing(0.7, 1);
    writeFile(path, bytes);
}

} // namespace nearside
