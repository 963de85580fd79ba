#include "core/formats/import.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/disk/disk.h"
#include "core/files/native.h"
#include "core/formats/carriers.h"
#include "core/formats/dia/dia.h"
#include "core/formats/diagramo/diagramo.h"
#include "core/formats/dot/dot.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/geogebra/geogebra.h"
#include "core/formats/jsoncanvas/jsoncanvas.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/formats/other_formats.h"
#include "core/formats/pictures.h"
#include "core/formats/script/script.h"
#include "core/pictures/picture.h"

namespace nearside {
namespace {

/// What no other reader wants is ours, or else an error that says what it is.
Reading readNativeOrDescribe(std::string_view bytes)
{
    try {
        return readNative(bytes);
    } catch (const Error&) {
        if (const auto description = describeOtherFormat(bytes))
            throw Error{*description};
        throw;
    }
}

// The first that recognises the bytes reads them.
constexpr auto readers = std::to_array<ImportFormat>({
    {"Nearside picture", "*.nearside.svg *.nearside.png", carriesDiagram, readCarriedDiagram, false},
    {"GeoGebra", "*.ggb", isGeogebra, readGeogebra},
    {"draw.io", "*.drawio *.dio *.xml *.drawio.svg *.drawio.png *.drawio.html *.drawio.pdf", isDrawio, readDrawio},
    {"Excalidraw picture", "*.excalidraw.svg *.excalidraw.png", carriesExcalidraw, readCarriedExcalidraw},
    {"Picture", "*.svg *.svgz *.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff", isPictureFile, readPictureFile,
     false},
    {"Excalidraw", "*.excalidraw", isExcalidraw, readExcalidraw},
    {"Excalidraw in Obsidian", "*.excalidraw.md", isExcalidrawNote, readExcalidrawNote},
    {"JSON Canvas", "*.canvas", isJsonCanvas, readJsonCanvas},
    {"Dia", "*.dia", isDia, readDia},
    {"Diagramo", "*.dmo", isDiagramo, readDiagramo},
    {"Construction script", "*.geo", isScript, readScript},
    {"Graphviz DOT", "*.dot *.gv", isDot, readDot},
    {"Mermaid", "*.mmd *.mermaid *.md", isMermaid, readMermaid},
    {"Nearside", "*.nearside.json *.json", [](std::string_view) { return true; }, readNativeOrDescribe, false},
});

const ImportFormat& formatOf(std::string_view bytes)
{
    const ProgressScope beforeReading(0, 0);
    return *std::ranges::find_if(readers, [&](const ImportFormat& format) { return format.recognises(bytes); });
}

} // namespace

std::span<const ImportFormat> importFormats()
{
    return readers;
}

bool isFromOtherEditor(std::string_view bytes)
{
    constexpr std::size_t firstLines = 200;
    const bool isOurDrawio = bytes.substr(0, firstLines).find(R"(<mxfile host="Nearside")") != std::string_view::npos;
    return !isOurDrawio && formatOf(bytes).ofOtherEditor;
}

bool isGraphText(std::string_view bytes)
{
    const auto read = formatOf(bytes).read;
    return read == readMermaid || read == readDot || (read == readScript && isPlainlyScript(bytes));
}

bool isMereFormula(std::string_view bytes)
{
    return isScript(bytes) && !isPlainlyScript(bytes);
}

Reading readDiagram(std::string_view bytes)
{
    Reading reading = formatOf(bytes).read(bytes);
    notePictureFaults(reading.document, reading.notes);
    return reading;
}

Reading loadDiagram(const FilePath& path)
{
    const std::string bytes = readFile(path);
    try {
        return readDiagram(bytes);
    } catch (const Error& error) {
        throw error.in(path.native());
    }
}

} // namespace nearside
