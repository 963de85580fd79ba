#include "core/formats/drawio/wrapping.h"

#include "core/base/error.h"
#include "core/files/inflate.h"
#include "core/files/png_chunks.h"
#include "core/formats/drawio/drawio.h"

#include <QByteArray>

namespace nearside::drawio {
namespace {

QByteArray borrowed(std::string_view text)
{
    const QByteArrayView view(text);
    return QByteArray::fromRawData(view.data(), view.size());
}

bool isDiagramRoot(std::string_view name)
{
    return name == "mxfile" || name == "mxGraphModel";
}

/// As draw.io puts a selection on the clipboard.
bool isPercentEncoded(std::string_view text)
{
    return equalIgnoringCase(text.substr(0, 3), "%3C");
}

std::optional<PngChunk> diagramChunkIn(std::string_view png)
{
    for (const PngChunk& chunk : pngChunksOf(png))
        if (const auto keyword = chunk.keyword(); keyword == "mxfile" || keyword == "mxGraphModel")
            return chunk;
    return std::nullopt;
}

bool svgCarriesDiagram(std::string_view svg)
{
    const auto start = svg.find("<svg");
    const auto content = svg.find("content=", start);
    if (content == std::string_view::npos || content > svg.find('>', start))
        return false;
    return svg.substr(content, 200).find("mxfile") != std::string_view::npos ||
           svg.substr(content, 200).find("mxGraphModel") != std::string_view::npos;
}

} // namespace

XmlNode Unpacker::unwrap(std::string_view bytes)
{
    const std::string_view text = trimmed(withoutByteOrderMark(bytes));
    XmlNode root = isPng(bytes) ? unwrapPng(bytes) : isPercentEncoded(text) ? unpack(text) : parseXml(bytes);
    if (root.name == "svg") {
        try {
            root = unpack(root.attribute("content").value_or(""));
        } catch (const Error& error) {
            throw error.in("the diagram within the SVG");
        }
    }
    if (!isDiagramRoot(root.name))
        root.fail(inQuotes(root.name) + " is not a draw.io diagram");
    return root;
}

XmlNode Unpacker::unwrapPng(std::string_view bytes)
{
    try {
        const auto chunk = diagramChunkIn(bytes);
        if (!chunk)
            throw Error{"there is none"};
        std::string text = chunk->text(room_);
        charge(text.size());
        if (isPercentEncoded(text))
            std::ranges::replace(text, '+', ' '); // Old versions encoded it as a web form is.
        return unpack(text);
    } catch (const Error& error) {
        throw error.in("the diagram within the PNG");
    }
}

XmlNode Unpacker::unpack(std::string_view text)
{
    std::string xml(trimmed(text));
    if (!xml.starts_with('<') && !isPercentEncoded(xml)) {
        xml = inflated(QByteArray::fromBase64(borrowed(xml)).toStdString(), Packing::Raw, room_);
        charge(xml.size());
    }
    return parseXml(xml.starts_with('<') ? xml : percentDecoded(xml));
}

void Unpacker::charge(std::size_t bytes)
{
    if (bytes > room_)
        throw Error{"the file's text inflates past the limit of " + std::to_string(limits::inflatedBytes >> 20) +
                    " MB"};
    room_ -= bytes;
}

std::string packed(std::string_view xml)
{
    return borrowed(deflated(percentEncoded(xml), Packing::Raw)).toBase64().toStdString();
}

std::string percentDecoded(std::string_view text)
{
    return QByteArray::fromPercentEncoding(borrowed(text)).toStdString();
}

std::string percentEncoded(std::string_view text)
{
    return borrowed(text).toPercentEncoding().toStdString();
}

} // namespace nearside::drawio

bool nearside::isDrawio(std::string_view bytes)
{
    using namespace drawio;
    if (isPng(bytes))
        return diagramChunkIn(bytes).has_value();
    const std::string_view head = trimmed(withoutByteOrderMark(bytes.substr(0, 1000)));
    const std::string root = xmlRootName(isPercentEncoded(head) ? percentDecoded(head) : bytes);
    return isDiagramRoot(root) || (root == "svg" && svgCarriesDiagram(bytes));
}
