#include "core/formats/import.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/formats/dia/dia.h"
#include "core/formats/diagramo/diagramo.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/jsoncanvas/jsoncanvas.h"
#include "core/formats/pictures.h"

namespace nearside {
namespace {

// The first that recognises the bytes reads them.
constexpr auto readers = std::to_array<ImportFormat>({
    {"Nearside picture", "*.nearside.svg *.nearside.png", carriesDiagram, readCarriedDiagram},
    {"draw.io", "*.drawio *.dio *.xml *.drawio.svg *.drawio.png", isDrawio, readDrawio},
    {"Excalidraw picture", "*.excalidraw.svg *.excalidraw.png", carriesExcalidraw, readCarriedExcalidraw},
    {"Picture", "*.svg *.png *.jpg *.jpeg *.gif *.bmp", isPictureFile, readPictureFile},
    {"Excalidraw", "*.excalidraw", isExcalidraw, readExcalidraw},
    {"JSON Canvas", "*.canvas", isJsonCanvas, readJsonCanvas},
    {"Dia", "*.dia", isDia, readDia},
    {"Diagramo", "*.dmo", isDiagramo, readDiagramo},
    {"Nearside", "*.nearside.json *.json", [](std::string_view) { return true; }, readNative},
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
    return std::ranges::find_if(readers, recognises)->read(bytes);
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
