#include "core/formats/drawio/embedding.h"

#include "core/base/error.h"
#include "core/encoding/inflate.h"
#include "core/encoding/xml.h"
#include "core/formats/drawio/cell_style.h"
#include "core/formats/drawio/html_tag.h"
#include "core/formats/drawio/wrapping.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace nearside::drawio {
namespace {

/// Takes all up to the end of the first `mark` off the front of `text`. False if there is none.
bool skipPast(std::string_view& text, std::string_view mark)
{
    const auto at = text.find(mark);
    text.remove_prefix(at == std::string_view::npos ? text.size() : at + mark.size());
    return at != std::string_view::npos;
}

bool isViewer(const HtmlTag& tag)
{
    if (tag.isOneOf(" iframe a "))
        return !diagramInLink(tag[tag.name == "a" ? "href" : "src"]).empty();
    return tag.name == "div" &&
           (tag.has("data-mxgraph") || (' ' + std::string(tag["class"]) + ' ').find(" mxgraph ") != std::string::npos);
}

/// Leaves `html` after the next tag that shows a diagram.
std::optional<HtmlTag> takeViewer(std::string_view& html)
{
    while (skipPast(html, "<")) {
        if (html.starts_with("!--"))
            skipPast(html, "-->");
        else if (HtmlTag tag = takeTag(html); isViewer(tag))
            return tag;
        else if (tag.name == "script")
            skipPast(html, "</script");
    }
    return std::nullopt;
}

/// `rest` is what follows the viewer's tag. Empty if the diagram is only named by an address.
std::string diagramInViewer(const HtmlTag& viewer, std::string_view rest)
{
    if (viewer.name != "div")
        return diagramInLink(viewer[viewer.name == "a" ? "href" : "src"]);
    if (!viewer.has("data-mxgraph")) { // Old versions packed it into a hidden block.
        takeUntil(rest, '>');
        return withEntitiesResolved(trimmed(takeWord(rest, "<")));
    }
    QJsonParseError fault;
    const auto settings = QJsonDocument::fromJson(QByteArrayView(viewer["data-mxgraph"]).toByteArray(), &fault);
    if (settings.isNull())
        throw Error{"it is cut off or damaged: " + fault.errorString().toStdString()};
    return settings.object().value("xml").toString().toStdString();
}

/// The diagram in a PDF's subject, which is a literal string or UTF-16 in hex.
std::string diagramInSubject(std::string_view objects)
{
    while (skipPast(objects, "/Subject")) {
        (void)takeWord(objects, "(<");
        std::string subject;
        if (objects.starts_with("(%3Cmx")) {
            std::size_t end = 1;
            while (end < objects.size() && objects[end] != ')')
                end += objects[end] == '\\' ? 2 : 1;
            subject = objects.substr(1, end - 1);
        } else if (equalIgnoringCase(objects.substr(0, 13), "<FEFF00250033")) {
            const QByteArray units = QByteArray::fromHex(QByteArrayView(takeUntil(objects, '>')).toByteArray());
            subject = QString(QStringDecoder(QStringConverter::Utf16)(units)).toStdString();
        }
        std::erase(subject, '\\');
        if (subject.starts_with("%3Cmx"))
            return subject;
    }
    return {};
}

/// Takes the next stream off `pdf`, inflated. Empty if it is damaged, or larger than `room`, which it uses up.
std::string takeStream(std::string_view& pdf, std::size_t& room)
{
    skipPast(pdf, "stream");
    takeUntil(pdf, '\n');
    const std::string_view data = pdf.substr(0, pdf.find("endstream"));
    pdf.remove_prefix(data.size());
    try {
        std::string text =
            data.starts_with('<') ? std::string(data.substr(0, room)) : inflated(data, Packing::Zlib, room);
        room -= text.size();
        return text;
    } catch (const Error&) {
        room /= 2;
        return {};
    }
}

} // namespace

bool isViewerPage(std::string_view bytes)
{
    const std::string root = xmlRootName(bytes);
    std::string_view html = trimmed(withoutByteOrderMark(bytes));
    return html.starts_with('<') && root != "svg" && root != "diagram" && takeViewer(html);
}

std::vector<std::string> diagramsInHtml(std::string_view html)
{
    std::vector<std::string> diagrams;
    while (const auto viewer = takeViewer(html)) {
        std::string diagram = diagramInViewer(*viewer, html);
        if (!diagram.empty() && std::ranges::count(diagrams, diagram) == 0)
            diagrams.push_back(std::move(diagram));
    }
    if (diagrams.empty())
        throw Error{"the page has only its address; open the .drawio file itself"};
    return diagrams;
}

std::string diagramInPdf(std::string_view bytes)
{
    if (!bytes.starts_with("%PDF-"))
        return {};
    std::size_t room = limits::inflatedBytes;
    if (std::string_view rest = bytes; skipPast(rest, "vnd.jgraph.mxfile")) // An attachment's type.
        if (std::string attached = takeStream(rest, room); !attached.empty())
            return attached;
    std::string diagram = diagramInSubject(bytes);
    while (diagram.empty() && skipPast(bytes, "/ObjStm"))
        diagram = diagramInSubject(takeStream(bytes, room));
    return diagram;
}

std::string diagramInLink(std::string_view link)
{
    const std::string_view address = takeUntil(link, '#');
    const bool isTheirs = address.starts_with("http") && (address.find("diagrams.net") != std::string_view::npos ||
                                                          address.find("draw.io") != std::string_view::npos);
    if (!isTheirs || !link.starts_with('R') || address.find_first_of(" \n") != std::string_view::npos)
        return {};
    return percentDecoded(trimmed(link.substr(1)));
}

} // namespace nearside::drawio
