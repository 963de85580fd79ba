#include "core/formats/import.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/files/picture.h"
#include "core/formats/dia/dia.h"
#include "core/formats/diagramo/diagramo.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/jsoncanvas/jsoncanvas.h"
#include "core/formats/other_formats.h"
#include "core/formats/pictures.h"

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
    {"Nearside picture", "*.nearside.svg *.nearside.png", carriesDiagram, readCarriedDiagram},
    {"draw.io", "*.drawio *.dio *.xml *.drawio.svg *.drawio.png *.drawio.html", isDrawio, readDrawio},
    {"Excalidraw picture", "*.excalidraw.svg *.excalidraw.png", carriesExcalidraw, readCarriedExcalidraw},
    {"Picture", "*.svg *.svgz *.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff", isPictureFile, readPictureFile},
    {"Excalidraw", "*.excalidraw", isExcalidraw, readExcalidraw},
    {"Excalidraw in Obsidian", "*.excalidraw.md", isExcalidrawNote, readExcalidrawNote},
    {"JSON Canvas", "*.canvas", isJsonCanvas, readJsonCanvas},
    {"Dia", "*.dia", isDia, readDia},
    {"Diagramo", "*.dmo", isDiagramo, readDiagramo},
    {"Nearside", "*.nearside.json *.json", [](std::string_view) { return true; }, readNativeOrDescribe},
});

} // namespace

std::span<const ImportFormat> importFormats()
{
    return readers;
}

Reading readDiagram(std::string_view bytes)
{
    const auto recognises = [&](const ImportFormat& format) {
        const ProgressScope beforeReading(0, 0);
        return format.recognises(bytes);
    };
    Reading reading = std::ranges::find_if(readers, recognises)->read(bytes);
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
