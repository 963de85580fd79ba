#include "ui/panes/shape_palette.h"

#include "ui/style/core_text.h"
#include "ui/style/icons.h"
#include "ui/tools/compound_sorts.h"
#include "ui/tools/tool_context.h"
#include "ui/widgets/icon_grid.h"
#include "ui/widgets/previews.h"
#include "ui/widgets/widgets.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QVBoxLayout>

#include <ranges>

namespace nearside {
namespace {

/// A shape, or a thing with parts.
struct PaletteEntry {
    QString name;
    QString section;
    QString title;
    QString words; ///< English words find it in every language.
    QIcon preview;
};

std::vector<PaletteEntry> paletteEntries()
{
    std::vector<PaletteEntry> entries;
    for (const ShapeKind& kind : shapeCatalogue()) {
        const QStringList words{coreText(kind.title), coreText(kind.keywords), QString::fromUtf8(kind.title),
                                QString::fromUtf8(kind.keywords)};
        if (!findCompoundSort(kind.name)) // The shape called "class" is a box of text, which a real class outdoes.
            entries.push_back({QString::fromUtf8(kind.name), coreText(kind.section), coreText(kind.title),
                               words.join(' '), shapePreview(kind)});
    }
    // They come before the last section, which a small window does not show whole.
    const auto place = std::ranges::find(entries, entries.back().section, &PaletteEntry::section) - entries.begin();
    for (const CompoundSort& sort : compoundSorts() | std::views::reverse) {
        const QString title = ToolContext::tr(sort.title);
        entries.insert(entries.begin() + place,
                       {sort.name, ShapePalette::tr("Tables and UML"), title,
                        QStringList{title, sort.title, sort.keywords}.join(' '), icon(sort.name)});
    }
    return entries;
}

} // namespace

ShapePalette::ShapePalette(QWidget* parent)
    : QWidget(parent), search_(searchField(tr("Search shapes"))), outcome_(quietLabel())
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 0, 6, 8);
    column->setSpacing(4);
    QScrollArea* area = scrolling(content);

    auto* searchRow = new QVBoxLayout;
    searchRow->setContentsMargins(8, 6, 8, 0);
    searchRow->addWidget(search_);
    searchRow->addWidget(outcome_);
    outcome_->setContentsMargins(4, 2, 0, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(searchRow);
    layout->addWidget(area);

    for (const PaletteEntry& entry : paletteEntries()) {
        if (sections_.empty() || sections_.back().heading->text() != entry.section)
            sections_.push_back({headingLabel(entry.section), new IconGrid(entry.section, shapePreviewSize, {40, 34})});
        sections_.back().grid->add(entry.name, entry.preview, entry.title);
        titles_[entry.name] = entry.title;
        words_[entry.name] = entry.words;
    }
    for (const Section& section : sections_) {
        section.heading->setContentsMargins(4, 6, 0, 0);
        column->addWidget(section.heading);
        column->addWidget(section.grid);
        connect(section.grid, &IconGrid::chosen, this, &ShapePalette::chosen);
        connect(section.grid, &IconGrid::dragStarted, this, &ShapePalette::startDrag);
        connect(section.grid, &IconGrid::reached, area, [area, grid = section.grid](const QRect& cell) {
            area->ensureVisible(0, grid->y() + cell.center().y(), 0, cell.height());
        });
    }
    column->addStretch(1);

    setAccessibleName(tr("Shapes"));
    setFocusProxy(search_);
    connect(search_, &QLineEdit::textChanged, this, &ShapePalette::filter);
    filter({});
}

void ShapePalette::filter(const QString& query)
{
    QStringList matches;
    for (const auto& [heading, grid] : sections_) {
        const QStringList shown = grid->filter([&](const QString& name) { return hasEveryWord(words_[name], query); });
        heading->setVisible(!shown.isEmpty());
        grid->setVisible(!shown.isEmpty());
        matches << shown;
    }
    // "Note" means the note, though the text comes before it and has that keyword.
    std::ranges::stable_partition(matches,
                                  [&](const QString& name) { return folded(titles_[name]).startsWith(folded(query)); });
    bestMatch_ = folded(query).isEmpty() ? QString() : matches.value(0);
    for (const Section& section : sections_)
        section.grid->mark(bestMatch_);
    outcome_->setText(bestMatch_.isEmpty() ? tr("No shape matches.") : "↵ " + titles_[bestMatch_]);
    outcome_->setVisible(!folded(query).isEmpty());
    search_->setAccessibleDescription(outcome_->isHidden() ? QString() : outcome_->text());
}

void ShapePalette::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if (key == Qt::Key_Return && !bestMatch_.isEmpty()) {
        const QString name = bestMatch_;
        search_->clear();
        emit chosen(name);
    } else if (key == Qt::Key_Down && search_->hasFocus()) {
        focusNextChild();
    } else if (key == Qt::Key_Escape) {
        search_->clear();
        emit done();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ShapePalette::startDrag(const QString& name, const QIcon& preview)
{
    auto* data = new QMimeData;
    data->setData(mimeType, name.toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(preview.pixmap(shapePreviewSize * 2, devicePixelRatio()));
    drag->setHotSpot({shapePreviewSize.width(), shapePreviewSize.height()});
    drag->exec(Qt::CopyAction);
}

} // namespace nearside
