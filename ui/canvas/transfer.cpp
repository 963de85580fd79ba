#include "ui/canvas/transfer.h"

#include "core/base/error.h"
#include "core/edit/clipping.h"
#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/files/picture.h"
#include "core/formats/export.h"
#include "core/formats/import.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace nearside {
namespace {

constexpr const char* svgMimeType = "image/svg+xml";
constexpr const char* pngMimeType = "image/png";
constexpr const char* qtImageMimeType = "application/x-qt-image";

class DiagramMimeData : public QMimeData {
public:
    explicit DiagramMimeData(Page page) : document_{{std::move(page)}} {}

    [[nodiscard]] QStringList formats() const override
    {
        return {diagramMimeType, svgMimeType, pngMimeType, qtImageMimeType};
    }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& mimeType, QMetaType /*type*/) const override
    {
        const auto exported = [&](const char* suffix, double scale) {
            return QByteArray::fromStdString(exportBytes(document_, *exportFormatFor(suffix), {.scale = scale}));
        };
        try {
            if (mimeType == diagramMimeType)
                return QByteArray::fromStdString(writeNative(document_));
            if (mimeType == svgMimeType)
                return exported("copy.svg", 1);
            if (mimeType == pngMimeType)
                return exported("copy.png", pictureScale());
            if (mimeType == qtImageMimeType)
                return QImage::fromData(exported("copy.png", pictureScale()));
        } catch (const Error& error) {
            qWarning("%s", error.what()); // It is another program that asked, and the clipboard can't tell it why not.
        }
        return {};
    }

private:
    /// Sharp on a fine screen, but never a huge picture.
    [[nodiscard]] double pictureScale() const
    {
        constexpr double mostPixels = 4000;
        const Rect reach = Scene(document_.pages.front()).reach();
        return std::min(2.0, mostPixels / std::max({reach.width(), reach.height(), 1.0}));
    }

    Document document_;
};

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

bool isLonePicture(const Page& page)
{
    return page.elements.size() == 1 && (*page.elements.all().begin()).kind() == Kind::Image;
}

Reading readAsText(const Editor& editor, std::string_view text)
{
    Element element = newShape("text", {}, editor.pens().text);
    element.setLabel(Label::plain(QString::fromUtf8(trimmed(text)).replace("\r\n", "\n").toStdString()));
    fitToText(element);
    DocumentBuilder builder;
    builder.add(std::move(element));
    builder.endPage({});
    return builder.finish();
}

/// Text is a diagram if it reads as one, or is plainly a damaged one. Anything else is words.
Reading readPastedText(const Editor& editor, const std::string& text)
{
    try {
        if (Reading reading = readDiagram(text); !reading.document.pages.front().elements.empty())
            return reading;
    } catch (const Error&) {
        const auto recognises = [&](const ImportFormat& format) { return format.recognises(text); };
        if (std::ranges::count_if(importFormats(), recognises) > 1)
            throw;
    }
    return readAsText(editor, text);
}

std::vector<Reading> readingsOf(const Editor& editor, const QMimeData& data)
{
    if (data.hasFormat(diagramMimeType))
        return {readNative(data.data(diagramMimeType).toStdString())};
    std::vector<Reading> readings;
    for (const QString& path : localFilesIn(data))
        readings.push_back(loadDiagram(path));
    if (!readings.empty())
        return readings;
    for (const char* type : {svgMimeType, pngMimeType, "image/jpeg"})
        if (const QByteArray bytes = data.data(type); !bytes.isEmpty())
            return {readDiagram(bytes.toStdString())};
    if (QBuffer png; data.hasImage() && data.imageData().value<QImage>().save(&png, "png"))
        return {readDiagram(png.data().toStdString())};
    if (!data.text().trimmed().isEmpty())
        return {readPastedText(editor, data.text().toStdString())};
    return {};
}

/// A photograph comes in small enough to see.
Page shrunkToFit(Page picture, const Rect& view)
{
    const Element& image = *picture.elements.all().begin();
    const double scale =
        std::min({1.0, 0.7 * view.width() / image.frame()->width, 0.7 * view.height() / image.frame()->height});
    picture.elements.put(transformed(image, Transform::scaling(scale, scale)));
    return picture;
}

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Editor& editor)
{
    return std::make_unique<DiagramMimeData>(copyOf(editor.scene(), withContents(editor.scene(), editor.selection())));
}

bool canInsert(const QMimeData& data)
{
    return data.hasFormat(diagramMimeType) || data.hasFormat(svgMimeType) || data.hasUrls() || data.hasImage() ||
           data.hasText();
}

Notes insert(Editor& editor, const QMimeData& data, const Rect& view, std::optional<Point> at)
{
    Notes notes;
    for (Reading& reading : readingsOf(editor, data)) {
        const Page& page = reading.document.pages.front();
        const bool ours = data.hasFormat(diagramMimeType);
        insert(editor, QCoreApplication::translate("Transfer", "Paste"),
               !ours && isLonePicture(page) ? shrunkToFit(page, view) : page, view,
               ours ? at : at.value_or(view.centre()));
        for (const Page& other : reading.document.pages | std::views::drop(1))
            reading.notes.add("Further pages not pasted (open the file to see them)", other.header.name);
        if (!reading.notes.empty())
            notes = std::move(reading.notes);
    }
    return notes;
}

void insert(Editor& editor, const QString& name, const Page& clipping, const Rect& view, std::optional<Point> at)
{
    editor.settle();
    const Scene source(clipping);
    const std::vector<Slot> all = source.elementsIn(source.reach());
    if (all.empty())
        return;
    const Rect box = boxOf(source, all);
    Vector offset = at || !view.intersects(box) ? at.value_or(view.centre()) - box.centre() : Vector{};
    offset = {std::round(offset.x), std::round(offset.y)};

    // A copy that lay exactly on another would not be noticed.
    const auto coversItsTwin = [&] {
        const Rect first = source.box(all.front()).moved(offset);
        return std::ranges::any_of(editor.scene().unsortedIn(Rect::around(first.centre(), 0)), [&](Slot slot) {
            const Rect other = editor.scene().box(slot);
            return other.grown(0.01).encloses(first) && first.grown(0.01).encloses(other);
        });
    };
    while (coversItsTwin())
        offset = offset + Vector{20, 20};
    Change change = paste(editor.scene(), clipping, offset, editor.destination());
    const std::vector<Id> added = addedBy(change);
    editor.commit(name, std::move(change), added);
}

QStringList diagramFilesIn(const QMimeData& data)
{
    QStringList paths = localFilesIn(data);
    paths.removeIf([](const QString& path) {
        try {
            QFile file(path);
            return file.open(QFile::ReadOnly) && !pictureTypeOf(file.read(4096).toStdString()).empty() &&
                   isLonePicture(loadDiagram(path).document.pages.front());
        } catch (const Error&) {
            return false; // Opening it will say what is wrong.
        }
    });
    return paths;
}

} // namespace nearside
