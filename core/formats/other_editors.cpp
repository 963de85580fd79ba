#include "core/formats/other_editors.h"

#include "core/formats/carriers.h"
#include "core/formats/dia/dia.h"
#include "core/formats/diagramo/diagramo.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/jsoncanvas/jsoncanvas.h"

namespace nearside {

bool isFromOtherEditor(std::string_view bytes)
{
    constexpr std::size_t firstLines = 200;
    if (carriesDiagram(bytes) ||
        bytes.substr(0, firstLines).find(R"(<mxfile host="Nearside")") != std::string_view::npos)
        return false;
    return isDrawio(bytes) || carriesExcalidraw(bytes) || isExcalidraw(bytes) || isJsonCanvas(bytes) || isDia(bytes) ||
           isDiagramo(bytes);
}

} // namespace nearside
