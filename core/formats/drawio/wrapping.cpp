#include "core/formats/drawio/wrapping.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml_mending.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/drawio/embedding.h"
#include "core/pictures/png_chunks.h"

#include <QString>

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

/// Old versions put it in base64, with no deflating: "<mx" or "%3C".
bool isOnlyBase64(std::string_view text)
{
    return text.starts_with("PG14") || text.starts_with("JTND");
}

/// Dia's root has that name too.
bool isLonePage(std::string_view root, std::string_view bytes)
{
    return root == "diagram" && bytes.substr(0, 1000).find("<mxGraphModel") != std::string_view::npos;
}

template <class Unwrap>
XmlNode unwrapIn(std::string_view carrier, Unwrap unwrap)
{
    try {
        return unwrap();
    } catch (const Error& error) {
        throw error.in("the diagram within " + std::string(carrier));
    }
}

bool svgCarriesDiagram(std::string_view svg)
{
    const auto start = svg.find("<svg");
    const auto content = svg.find("content=", start);
    if (content == std::string_view::npos || content > svg.find('>', start))
        return false;
    const std::string_view value = svg.substr(std::min(svg.find('=', content) + 2, svg.size()), 200);
    return value.find("mxfile") != std::string_view::npos || value.find("mxGraphModel") != std::string_view::npos ||
           isOnlyBase64(value);
}

} // namespace

XmlNode Unpacker::unwrap(std::string_view bytes)
{
    const std::string_view text = trimmed(withoutByteOrderMark(bytes));
    XmlNode root;
    if (isPng(bytes))
        root = unwrapIn("the PNG", [&] { return unwrapPng(bytes); });
    else if (const std::string attached = diagramInPdf(bytes); !attached.empty())
        root = unwrapIn("the PDF", [&] { return unpack(attached); });
    else if (const std::string linked = diagramInLink(text); !linked.empty())
        root = unwrapIn("the link", [&] { return unpack(linked); });
    else if (!isDiagramRoot(xmlRootName(bytes)) && isViewerPage(bytes))
        root = unwrapIn("draw.io's HTML export", [&] { return unwrapHtml(bytes); });
    else
        root = isPercentEncoded(text) ? unpack(text) : parseMendedXml(bytes, notes_);

    if (root.name == "svg")
        root = unwrapIn("the SVG", [&] { return unwrapSvg(root); });
    if (!isDiagramRoot(root.name) && root.name != "diagram")
        root.fail(inQuotes(root.name) + " is not a draw.io diagram");
    return root;
}

XmlNode Unpacker::unwrapPng(std::string_view bytes)
{
    const auto chunk = diagramChunkIn(bytes);
    if (!chunk)
        throw Error{"there is none"};
    std::string text = chunk->text(room_);
    charge(text.size());
    if (isPercentEncoded(text))
        std::ranges::replace(text, '+', ' '); // Old versions encoded it as a web form is.
    return unpack(text);
}

/// A page may show several diagrams, which become the pages of one.
XmlNode Unpacker::unwrapHtml(std::string_view bytes)
{
    XmlNode file{.name = "mxfile"};
    for (const std::string& text : diagramsInHtml(bytes)) {
        XmlNode root = unpack(text);
        if (root.name != "mxfile") {
            file.children.push_back(std::move(root));
            continue;
        }
        std::ranges::move(root.attributes, std::back_inserter(file.attributes));
        std::ranges::move(root.children, std::back_inserter(file.children));
    }
    return file;
}

XmlNode Unpacker::unwrapSvg(const XmlNode& svg)
{
    const std::string_view content = svg.attribute("content").value_or("");
    return isOnlyBase64(content) ? unpack(QByteArray::fromBase64(borrowed(content)).toStdString()) : unpack(content);
}

XmlNode Unpacker::unpack(std::string_view text)
{
    std::string xml(trimmed(text));
    if (!xml.starts_with('<') && !isPercentEncoded(xml))
        xml = inflate(xml);
    return parseMendedXml(xml.starts_with('<') ? xml : percentDecoded(xml), notes_);
}

std::string Unpacker::inflate(std::string_view base64)
{
    try {
        std::string text = inflated(QByteArray::fromBase64(borrowed(base64)).toStdString(), Packing::Raw, room_);
        charge(text.size());
        return text;
    } catch (const Error&) {
        // Reading goes on after a damaged stream, so the work that it may have taken counts too.
        constexpr std::size_t mostGrowth = 1000;
        room_ -= std::min(room_ / 2, base64.size() * mostGrowth);
        throw;
    }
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

std::string fitForXml(std::string_view text)
{
    QString characters = QString::fromUtf8(text);
    for (QChar& c : characters)
        if ((c < u' ' && c != u'\t' && c != u'\n' && c != u'\r') || c > u'\xfffd')
            c = QChar::ReplacementCharacter;
    return characters.toStdString();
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
    return isDiagramRoot(root) || isLonePage(root, bytes) || (root == "svg" && svgCarriesDiagram(bytes)) ||
           isViewerPage(bytes) || !diagramInPdf(bytes).empty() || !diagramInLink(head).empty();
}
