#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/foreign/json_glance.h"
#include "core/formats/foreign/json_tree.h"
#include "core/pictures/png_chunks.h"

#include <QString>

namespace nearside::excalidraw {
namespace {

constexpr std::string_view sceneType = "application/vnd.excalidraw+json";

std::optional<PngChunk> sceneChunkOf(std::string_view png)
{
    const std::vector<PngChunk> chunks = pngChunksOf(png);
    const auto chunk = std::ranges::find(chunks, sceneType, &PngChunk::keyword);
    return chunk == chunks.end() ? std::nullopt : std::optional(*chunk);
}

std::string fromLatin1(std::string_view bytes)
{
    return QString::fromLatin1(QByteArrayView(bytes)).toStdString();
}

/// An SVG has it in base64 between two comments. The first version has UTF-8 there, and later ones Latin-1.
std::string payloadOfSvg(std::string_view svg)
{
    constexpr std::string_view opening = "<!-- payload-start -->";
    const std::size_t start = svg.find(opening);
    const std::size_t end = svg.find("<!-- payload-end -->", start);
    if (end == std::string_view::npos)
        throw Error{"it is cut off"};
    const std::string_view base64 = svg.substr(start, end - start).substr(opening.size());
    const std::string payload = QByteArray::fromBase64(QByteArrayView(base64).toByteArray()).toStdString();
    return svg.substr(0, start).find("payload-version:2") == std::string_view::npos ? payload : fromLatin1(payload);
}

/// The scene itself, or an envelope whose string holds one byte of it in each character.
std::string sceneIn(const std::string& payload)
{
    if (!JsonGlance(payload).has("encoded"))
        return payload;
    Notes repairs; // Any damage to the envelope shows in the scene.
    const JsonTree envelope(payload, repairs);
    const std::string bytes = QString::fromUtf8(envelope["encoded"].text()).toLatin1().toStdString();
    return envelope["compressed"].flag() ? inflated(bytes, Packing::Zlib) : bytes;
}

} // namespace
} // namespace nearside::excalidraw

bool nearside::carriesExcalidraw(std::string_view bytes)
{
    if (isPng(bytes))
        return excalidraw::sceneChunkOf(bytes).has_value();
    return xmlRootName(bytes) == "svg" &&
           bytes.find("<!-- payload-type:" + std::string(excalidraw::sceneType)) != std::string_view::npos;
}

nearside::Reading nearside::readCarriedExcalidraw(std::string_view bytes)
{
    using namespace excalidraw;
    try {
        return readExcalidraw(
            sceneIn(isPng(bytes) ? fromLatin1(sceneChunkOf(bytes).value().text()) : payloadOfSvg(bytes)));
    } catch (const Error& error) {
        throw error.in("the Excalidraw scene inside the picture");
    }
}
