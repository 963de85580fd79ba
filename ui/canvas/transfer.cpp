#include "ui/canvas/transfer.h"

#include "core/base/error.h"
#include "core/disk/disk.h"
#include "core/edit/clipboard.h"
#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/formats/import.h"
#include "core/formats/table_text.h"
#include "core/graph/origin.h"
#include "core/pictures/picture.h"
#include "ui/canvas/cell_transfer.h"
#include "ui/canvas/copied_text.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QMimeData>
#include <QRegularExpression>
#include <QSysInfo>
#include <QUrl>

namespace nearside {
namespace {

/// Read from the bytes of the list, since `QUrl::toLocalFile` would change a name that is not UTF-8.
std::vector<FilePath> localFilesIn(const QMimeData& data)
{
    const QStringList ownHosts{"", "localhost", QSysInfo::machineHostName()};
    std::vector<FilePath> paths;
    for (const QByteArray& line : data.data("text/uri-list").replace('\0', '\n').split('\n')) {
        // Some programs leave bytes unescaped.
        const QUrl url = QUrl::fromEncoded(QByteArray::fromPercentEncoding(line.trimmed()).toPercentEncoding(":/"));
        if (url.isLocalFile() && ownHosts.contains(url.host(), Qt::CaseInsensitive))
            paths.emplace_back(QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString());
    }
    return paths;
}

bool isLonePicture(const Page& page)
{
    return page.elements.size() == 1 && (*page.elements.all().begin()).kind() == Kind::Image;
}

bool holdsConstructions(const Page& page)
{
    return std::ranges::any_of(page.elements.all(),
                               [](const Element& each) { return each.kind() == Kind::Construction; });
}

Reading readingOf(Element element)
{
    fitToText(element);
    DocumentBuilder builder;
    builder.add(std::move(element));
    builder.endPage({});
    return builder.finish();
}

Reading readAsTable(const Editor& editor, TableBody table)
{
    return readingOf({.body = Shared(std::move(table)), .style = editor.pens().forTable(TablePreset::Plain)});
}

bool isTableFile(const FilePath& path)
{
    const std::string extension = std::filesystem::path(path.native()).extension().native();
    return equalIgnoringCase(extension, ".csv") || equalIgnoringCase(extension, ".tsv");
}

Reading loadDroppedFile(const Editor& editor, const FilePath& path)
{
    if (!isTableFile(path))
        return loadDiagram(path);
    const std::string bytes = readFile(path);
    try {
        return readAsTable(editor, tableFromFile(bytes));
    } catch (const Error& error) {
        throw error.in(path.native());
    }
}

Reading readAsText(const Editor& editor, Label label)
{
    Element element = newShape("text", {}, editor.pens().text);
    element.setLabel(std::move(label));
    return readingOf(std::move(element));
}

/// True for text that opens as a diagram's file does, and as no sentence or other snippet would.
bool isPlainlyADiagram(std::string_view text)
{
    constexpr std::size_t headBytes = 4096;
    static const QRegularExpression opening(
        "^\\s*(\\{\\s*\"(format|type)\"\\s*:\\s*\"(nearside|excalidraw|excalidraw/clipboard)\"\\s*,"
        "|(<\\?xml[^>]*>\\s*)?<(mxfile|mxGraphModel|dia:diagram)\\b[^>]*>\\s*<(diagram|root|dia:))");
    return opening.match(QString::fromUtf8(text.substr(0, headBytes))).hasMatch();
}

/// Text is a diagram if it reads as one, or is plainly a damaged one. Anything else is a table or words, whatever it
/// starts with. Mermaid or DOT with a fault is words too, so that it can be mended, and `fault` says what is wrong.
Reading readPastedText(const Editor& editor, const std::string& text, std::string& fault)
{
    try {
        if (Reading reading = readDiagram(text);
            !reading.document.pages.front().elements.empty() && !isMereFormula(text))
            return reading;
    } catch (const Error& error) {
        if (isPlainlyADiagram(text))
            throw;
        // A lone "pie" or "journey" is a word, though Mermaid has a diagram of that name.
        if (trimmed(text).find_first_of(" \n;{") != std::string_view::npos && isGraphText(text)) {
            fault = error.what();
            return readAsText(editor, Label::plain(withPlainLineEnds(trimmed(text))));
        }
    }
    std::optional<TableBody> table = tableOfPastedText(text);
    return table ? readAsTable(editor, std::move(*table)) : readAsText(editor, labelOfPastedText(trimmed(text)));
}

std::vector<Reading> readingsOf(const Editor& editor, const QMimeData& data, std::string& fault)
{
    if (data.hasFormat(diagramMimeType))
        return {readNative(data.data(diagramMimeType).toStdString())};
    std::vector<Reading> readings;
    for (const FilePath& path : localFilesIn(data))
        readings.push_back(loadDroppedFile(editor, path));
    if (!readings.empty())
        return readings;
    // A spreadsheet offers a picture of its cells too.
    if (holdsCells(data) && !data.text().trimmed().isEmpty()) {
        TableBody table = copiedCellsIn(data);
        return {table.partCount() == 1 ? readAsText(editor, table.cell({}).label)
                                       : readAsTable(editor, std::move(table))};
    }
    for (const char* type : {svgMimeType, pngMimeType, "image/jpeg"})
        if (const QByteArray bytes = data.data(type); !bytes.isEmpty())
            return {readDiagram(bytes.toStdString())};
    if (QBuffer png; data.hasImage() && data.imageData().value<QImage>().save(&png, "png"))
        return {readDiagram(png.data().toStdString())};
    if (isLabelWithDollars(data))
        return {readAsText(editor, labelIn(data))};
    if (!data.text().trimmed().isEmpty())
        return {readPastedText(editor, data.text().toStdString(), fault)};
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

/// Keeps each id that is free in the whole document, and gives the others a number.
Naming keepingFreeIds(const Document& document, const Page& copied)
{
    std::unordered_set<Id> taken;
    for (const Page& page : document.pages)
        for (const Element& element : page.elements.all())
            taken.insert(element.id);
    return [taken = std::move(taken), &copied](const Id& own) mutable {
        const auto isTaken = [&](const Id& id) {
            return taken.contains(id) || (id != own && copied.elements.find(id));
        };
        return *taken.insert(freeIdFor(own, isTaken)).first;
    };
}

/// Where a page of elements lands, and how.
struct Landing {
    Rect view;
    std::optional<Point> at;
    bool more = false;
    bool keepsIds = false;
};

void land(Editor& editor, const QString& name, const Page& copied, const Landing& landing)
{
    const auto& [view, at, more, keepsIds] = landing;
    editor.settle();
    const Scene source(copied);
    const std::vector<Slot> all = source.elementsIn(source.reach());
    if (all.empty() && !holdsConstructions(copied))
        return;
    const Rect box =
        all.empty() ? Rect::around(at.value_or(view.empty() ? Point{} : view.centre()), 0) : boxOf(source, all);
    Vector offset =
        at || (!view.empty() && !view.intersects(box)) ? at.value_or(view.centre()) - box.centre() : Vector{};
    offset = {std::round(offset.x), std::round(offset.y)};

    offset = steppedAside(editor.scene(), source, offset, view);
    const Page shown = source.hasHiddenLayer() ? copyOf(source, selectionOf(all)) : copied;
    Change change = paste(editor.scene(), shown, offset, editor.destination(),
                          keepsIds ? keepingFreeIds(editor.document(), shown) : Naming{});
    const std::vector<Id> added = addedBy(change);
    if (more)
        editor.commitMore(name, std::move(change), added);
    else
        editor.commit(name, std::move(change), added);
}

/// Adds its first page, and returns its notes.
Notes land(Editor& editor, Reading reading, Landing landing)
{
    const Page& page = reading.document.pages.front();
    landing.keepsIds = reading.imported && hasMarksOfText(page);
    // Where nothing is in its way, a script keeps the coordinates that it gives.
    if (reading.imported && editor.page().elements.empty() && !editor.page().header.paper && holdsConstructions(page)) {
        landing.view = {};
        landing.at.reset();
    }
    land(editor, QCoreApplication::translate("Transfer", "Paste"), page, landing);
    for (const Layer& layer : page.header.layers)
        if (!layer.visible)
            reading.notes.add("Hidden layers not pasted (open the file to see them)", layer.name);
    for (const Page& other : reading.document.pages | std::views::drop(1))
        reading.notes.add("Further pages not pasted (open the file to see them)", other.header.name);
    return std::move(reading.notes);
}

} // namespace

bool canInsert(const QMimeData& data)
{
    return data.hasFormat(diagramMimeType) || data.hasFormat(svgMimeType) || data.hasUrls() || data.hasImage() ||
           data.hasText();
}

bool holdsLongGraphText(const QMimeData& data)
{
    constexpr std::size_t mostReadAtOnce = 8000;
    const std::string text = data.hasFormat(diagramMimeType) ? std::string() : data.text().toStdString();
    return text.size() > mostReadAtOnce && isGraphText(text);
}

Notes insert(Editor& editor, const QMimeData& data, const Rect& view, std::optional<Point> at)
{
    Notes notes;
    editor.settle();
    if (const std::string text = editor.selectedParts() ? data.text().toStdString() : std::string();
        editor.selectedParts() && !isPlainlyADiagram(text) && !isGraphText(text) && fillSelectedCells(editor, data))
        return notes;
    const History::State before = editor.history().state();
    const bool ours = data.hasFormat(diagramMimeType);
    std::string fault;
    for (Reading& reading : readingsOf(editor, data, fault)) {
        if (Page& page = reading.document.pages.front(); !ours && isLonePicture(page))
            page = shrunkToFit(page, view);
        const Landing landing{view, ours ? at : at.value_or(view.centre()), editor.history().state() != before};
        if (Notes own = land(editor, std::move(reading), landing); !own.empty())
            notes = std::move(own);
    }
    if (!fault.empty())
        throw Error{QCoreApplication::translate("Transfer", "Pasted as text, not as a diagram: %1")
                        .arg(QString::fromStdString(fault))
                        .toStdString()};
    return notes;
}

Notes insert(Editor& editor, Reading reading, const Rect& view, std::optional<Point> at)
{
    return land(editor, std::move(reading), {view, at.value_or(view.centre())});
}

void insert(Editor& editor, const QString& name, const Page& copied, const Rect& view, std::optional<Point> at,
            bool more)
{
    land(editor, name, copied, {view, at, more});
}

std::vector<FilePath> diagramFilesIn(const QMimeData& data)
{
    std::vector<FilePath> paths = localFilesIn(data);
    std::erase_if(paths, [](const FilePath& path) {
        if (isTableFile(path))
            return true;
        try {
            const std::string bytes = sizeOfFile(path) ? readFile(path) : std::string();
            return !pictureTypeOf(bytes).empty() && isLonePicture(readDiagram(bytes).document.pages.front());
        } catch (const Error&) {
            return false; // Opening it will say what is wrong.
        }
    });
    return paths;
}

} // namespace nearside
