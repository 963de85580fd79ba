#include "ui/canvas/copied_data.h"

#include "core/edit/clipboard.h"
#include "core/edit/manipulation.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/table_text.h"
#include "ui/canvas/cell_transfer.h"
#include "ui/tools/kinds/table.h"

#include <QCoreApplication>
#include <QImage>
#include <QMimeData>

namespace nearside {
namespace {

constexpr const char* qtImageMimeType = "application/x-qt-image";
constexpr const char* textMimeType = "text/plain";

class CopiedData : public QMimeData {
public:
    explicit CopiedData(Page page) : document_{{std::move(page)}}
    {
        if (loneTable())
            formats_ << textMimeType << cellsMimeType << exactCellsMimeType;
        connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &CopiedData::prepareToQuit);
    }

    [[nodiscard]] QStringList formats() const override { return formats_; }

protected:
    [[nodiscard]] QVariant retrieveData(const QString& mimeType, QMetaType /*type*/) const override
    {
        if (!formats_.contains(mimeType))
            return {};
        return mimeType == qtImageMimeType ? QVariant(QImage::fromData(bytesIn(pngMimeType))) : bytesIn(mimeType);
    }

private:
    /// Null unless a table is all that was copied.
    [[nodiscard]] const TableBody* loneTable() const
    {
        const RecordSet<Element>& elements = document_.pages.front().elements;
        return elements.size() == 1 ? (*elements.all().begin()).as<TableBody>() : nullptr;
    }

    /// A clipboard manager asks for every format while the application is being destroyed, when there are no fonts and
    /// no threads to draw with. Qt gives it five seconds, too few to turn an image into each format that Qt can write.
    void prepareToQuit()
    {
        formats_.removeOne(qtImageMimeType);
        formats_.removeIf([this](const QString& mimeType) { return bytesIn(mimeType).isEmpty(); });
    }

    /// Empty if it cannot be made.
    [[nodiscard]] QByteArray bytesIn(const QString& mimeType) const
    {
        try {
            if (!made_.contains(mimeType) && !QCoreApplication::closingDown())
                made_.insert(mimeType, QByteArray::fromStdString(written(mimeType)));
        } catch (const std::exception& error) {
            qWarning("%s", error.what()); // It is another program that asked, and the clipboard can't tell it why not.
        }
        return made_.value(mimeType);
    }

    [[nodiscard]] std::string written(const QString& mimeType) const
    {
        if (mimeType == svgMimeType)
            return exportBytes(document_, *exportFormatFor("copy.svg"), {.inMillimetres = true});
        if (mimeType == pngMimeType)
            return exportBytes(document_, *exportFormatFor("copy.png"), {.scale = pictureScale()});
        if (const TableBody* table = mimeType == diagramMimeType ? nullptr : loneTable())
            return (mimeType == exactCellsMimeType ? exactTextOfCells
                                                   : textOfCells)(*table, {{}, table->cellOf(table->partCount() - 1)});
        return writeNative(document_);
    }

    /// Sharp on a fine screen, but never a huge picture.
    [[nodiscard]] double pictureScale() const
    {
        constexpr double mostPixels = 4000;
        const Rect reach = Scene(document_.pages.front()).reach();
        return std::min(2.0, mostPixels / std::max({reach.width(), reach.height(), 1.0}));
    }

    Document document_;
    QStringList formats_{diagramMimeType, svgMimeType, pngMimeType, qtImageMimeType};
    mutable QHash<QString, QByteArray> made_;
};

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Editor& editor)
{
    if (const std::optional<CellRange> cells = selectedCellsIn(editor)) {
        auto data = std::make_unique<QMimeData>();
        const TableBody& table = *editor.selected()->as<TableBody>();
        const std::string text = textOfCells(table, *cells);
        data->setText(QString::fromStdString(text).chopped(1)); // A lone cell pastes as words, with no line after it.
        data->setData(cellsMimeType, QByteArray::fromStdString(text));
        data->setData(exactCellsMimeType, QByteArray::fromStdString(exactTextOfCells(table, *cells)));
        return data;
    }
    return mimeDataOf(editor.scene(), withContents(editor.scene(), editor.selection()));
}

std::unique_ptr<QMimeData> mimeDataOf(const Scene& scene, const Selection& elements)
{
    Page copy = copyOf(scene, elements);
    copy.header.units = scene.page().header.units; // So that its pictures show the same measurements.
    if (const PageHeader& header = scene.page().header; header.blackAndWhite) {
        copy.header.blackAndWhite = true;
        copy.header.background = header.background; // Its pictures are on white, but this decides what they show.
    }
    return std::make_unique<CopiedData>(std::move(copy));
}

} // namespace nearside
