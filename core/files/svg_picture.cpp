#include "core/files/svg_picture.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/picture.h"
#include "core/files/xml.h"

#include <QLoggingCategory>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace nearside {
namespace {

/// Elements of SVG that Qt does not draw.
constexpr auto undrawnSvgElements = std::to_array<std::string_view>(
    {"clipPath", "filter", "foreignObject", "marker", "mask", "pattern", "svg", "symbol", "textPath"});

/// Copies elements, attributes and text alone, and no link that leads out of the file.
class SvgSieve {
public:
    SvgSieve(std::string_view bytes, Notes& notes) : notes_(notes)
    {
        const ProgressScope partOfAnotherJob(0, 0);
        (void)parseXml(bytes); // Refuses entities and deep nesting.
        bytes.remove_prefix(bytes.find_first_not_of(" \t\r\n"));
        reader_.addData(QByteArrayView(bytes).toByteArray());
        reader_.setNamespaceProcessing(false);
    }

    QByteArray sift()
    {
        while (!reader_.atEnd()) {
            const auto token = reader_.readNext();
            if (token == QXmlStreamReader::StartElement)
                openElement();
            else if (token == QXmlStreamReader::EndElement)
                writer_.writeEndElement();
            else if (token == QXmlStreamReader::Characters)
                writer_.writeCharacters(reader_.text().toString());
        }
        return copy_;
    }

private:
    static QString withoutPrefix(QStringView name) { return name.sliced(name.indexOf(':') + 1).toString(); }

    void openElement()
    {
        const QString name = withoutPrefix(reader_.qualifiedName());
        const bool isRoot = std::exchange(atRoot_, false);
        if (!isRoot && std::ranges::count(undrawnSvgElements, name.toStdString()) > 0)
            notes_.add("Parts of an SVG picture that are not drawn", name.toStdString());
        writer_.writeStartElement(name);
        if (isRoot)
            writer_.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        QString link;
        for (const QXmlStreamAttribute& attribute : reader_.attributes()) {
            const QString key = attribute.qualifiedName().toString();
            if (withoutPrefix(key) == "href")
                link = attribute.value().trimmed().toString();
            else if (!key.startsWith("xmlns") && (!key.contains(':') || key.startsWith("xml:")))
                writer_.writeAttribute(key, attribute.value().toString());
        }
        if (name != "a" && !link.isEmpty())
            copyLink(link, name == "image");
    }

    void copyLink(const QString& link, bool isImage)
    {
        if (!isImage && link.startsWith('#')) {
            writer_.writeAttribute("xlink:href", link);
        } else if (!isImage || !link.startsWith("data:", Qt::CaseInsensitive)) {
            notes_.add("Links out of an SVG picture, not followed", link.toStdString());
        } else if (std::string bytes = bytesOfDataUrl(link.toStdString()); hasPixels(bytes)) {
            writer_.writeAttribute("xlink:href", QString::fromStdString(dataUrlOf(pictureFromBytes(std::move(bytes)))));
        } else {
            notes_.add("Parts of an SVG picture that are not drawn", "image");
        }
    }

    static bool hasPixels(std::string_view bytes)
    {
        const std::string_view type = pictureTypeOf(bytes);
        return type == "image/png" || type == "image/jpeg";
    }

    Notes& notes_;
    QXmlStreamReader reader_;
    QByteArray copy_;
    QXmlStreamWriter writer_{&copy_};
    bool atRoot_ = true;
};

bool loadSifted(QSvgRenderer& renderer, std::string_view bytes, Notes& notes)
{
    // The notes say what Qt's own warnings would.
    [[maybe_unused]] static const bool silenced = (QLoggingCategory::setFilterRules("qt.svg*=false"), true);
    renderer.setFramesPerSecond(0);
    return renderer.load(SvgSieve(bytes, notes).sift());
}

bool paintsNothing(QSvgRenderer& renderer)
{
    QImage blank(256, 256, QImage::Format_ARGB32_Premultiplied);
    blank.fill(Qt::transparent);
    QImage painted = blank.copy();
    QPainter painter(&painted);
    renderer.render(&painter);
    painter.end();
    return painted == blank;
}

} // namespace

void checkSvg(std::string_view bytes)
{
    Notes notes;
    (void)SvgSieve(bytes, notes).sift();
}

Vector inspectSvg(std::string_view bytes, Notes& notes)
{
    QSvgRenderer renderer;
    if (!loadSifted(renderer, bytes, notes) || paintsNothing(renderer))
        notes.add("SVG pictures that show nothing");
    const QSizeF size = renderer.defaultSize();
    constexpr Vector usual{300, 150}; // What browsers give an SVG with no size.
    return size.isEmpty() ? usual : Vector{size.width(), size.height()};
}

bool paintSvg(QPainter& painter, std::string_view bytes, const QRectF& target)
{
    QSvgRenderer renderer;
    try {
        if (Notes notes; !loadSifted(renderer, bytes, notes))
            return false;
    } catch (const Error&) {
        return false;
    }
    painter.save();
    painter.setClipRect(target, Qt::IntersectClip);
    renderer.render(&painter, target);
    painter.restore();
    return true;
}

} // namespace nearside
