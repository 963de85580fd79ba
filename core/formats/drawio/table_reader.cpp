#include "core/formats/drawio/table_reader.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/entity_columns.h"
#include "core/formats/drawio/html_format.h"
#include "core/formats/drawio/vertex_reader.h"
#include "core/text/text_layout.h"

namespace nearside::drawio {
namespace {

std::vector<const Cell*> verticesIn(const Cell& cell)
{
    std::vector<const Cell*> vertices;
    std::ranges::copy_if(cell.children, std::back_inserter(vertices), &Cell::isVertex);
    return vertices;
}

bool isUpright(const Cell& cell)
{
    const CellStyle& keys = cell.style;
    return !cell.geometry.relative && !cell.isCollapsed() && !keys.flag("flipH") && !keys.flag("flipV") &&
           keys.number("rotation") == 0 && keys.text("direction", "east") == "east" && !keys.flag("image");
}

/// True if the cell's label is level text within its box.
bool hasPlainText(const Cell& cell)
{
    const CellStyle& keys = cell.style;
    return cell.value().empty() ||
           (keys.flag("horizontal", true) && keys.number("textRotation") == 0 && textFlowOf(keys) == TextFlow::Across &&
            keys.text("labelPosition", "center") == "center" &&
            keys.text("verticalLabelPosition", "middle") == "middle" &&
            cell.value().find("<table") == std::string_view::npos);
}

/// True for a vertex that shows no more than a cell of ours can: a fill and some text.
bool isPlainCell(const Cell& cell)
{
    const std::string_view shape = cell.style.text("shape");
    const bool isBox = shape.empty() && (!cell.style.color("strokeColor", black).visible() ||
                                         cell.parent->style.text("shape") == "tableRow");
    return (isBox || shape == "partialRectangle") && isUpright(cell) && hasPlainText(cell);
}

bool hasSide(const Cell& cell, std::string_view side)
{
    return cell.style.has("shape") && cell.style.flag(side, true) && cell.style.color("strokeColor", black).visible();
}

bool isAbout(double a, double b)
{
    return std::abs(a - b) <= 1.5;
}

Label withOwnColorsFaded(Label label, double opacity)
{
    label.editFormats([&](TextFormat& format) {
        if (format.color)
            format.color = format.color->faded(opacity);
        format.highlight = format.highlight.faded(opacity);
    });
    return label;
}

class TableReader {
public:
    TableReader(const Cell& cell, const Rect& box, Context& context)
        : cell_(cell), keys_(cell.style), context_(context), rows_(verticesIn(cell)),
          titleHeight_(std::max(keys_.number("startSize", 40), 0.0)), bottom_(titleHeight_),
          preset_(valueNamed<TablePreset>(keys_.text(ourPresetKey))), seen_{box}
    {}

    std::optional<Element> read()
    {
        const bool isList = keys_.text("shape") == "swimlane";
        if (!isUpright(cell_) || !keys_.flag("horizontal", true) || !hasPlainText(cell_) ||
            (titleHeight_ == 0 && (rows_.empty() || !cell_.value().empty())) ||
            !(isList ? isPlainList() : isPlainGrid()))
            return std::nullopt;
        const Style own = styleOfCell(keys_);
        const Color body = keys_.color("swimlaneFillColor", {}, white);
        seen_.style = styleOfTable(keys_, seen_.box, titleHeight_, titleHeight_ > 0 ? body : own.fill);
        seen_.header = keys_.flag(ourHeaderKey);
        if (titleHeight_ > 0)
            seen_.addWideRow(Id(keys_.text(ourTitleKey)), titleHeight_, seenCell(cell_, titleHeight_));
        for (const Cell* row : rows_)
            isList ? addListItem(*row) : addGridRow(*row);
        seen_.rows.back().height += gap_;
        seen_.style.padding = keys_.number(ourPaddingKey, padding_.value_or(3));
        if (preset_) {
            seen_.preset = *preset_;
            seen_.takeCommonTextStyle();
            return tableLike(seen_).element;
        }

        const bool isUnlined = isList || !keys_.flag("rowLines", true);
        if (titleHeight_ > 0 && seen_.widths.size() == 1 && isUnlined)
            seen_.preset = TablePreset::Class;
        std::optional<Element> table = tableOrEntityLike(seen_, titleHeight_ > 0);
        if (table && table->as<TableBody>()->preset == TablePreset::Plain && own.stroke.visible() &&
            (isUnlined || !keys_.flag("columnLines", true)))
            context_.notes.add("Tables with few lines, given faint ones between all their cells", cell_.id);
        return table;
    }

private:
    /// True if it is the next of rows that fill the table from the top down.
    bool takesNextPlace(const Cell& row)
    {
        const Geometry& place = row.geometry;
        const bool follows = row.isVisible() && isAbout(place.position.y, bottom_) && isAbout(place.position.x, 0) &&
                             isAbout(place.size.x, seen_.box.width()) && place.size.y >= 0;
        bottom_ += place.size.y;
        return follows && bottom_ <= seen_.box.height() + 1.5;
    }

    static bool isDivider(const Cell& item) { return item.style.text("shape") == "line"; }

    /// An item may have a small cell at its left, for a key.
    bool isPlainList()
    {
        double keyWidth = 0;
        for (const Cell* item : rows_) {
            const std::vector<const Cell*> within = verticesIn(*item);
            const bool isPlain = isDivider(*item) ? item->value().empty() && within.empty() : isPlainCell(*item);
            if (!takesNextPlace(*item) || !isPlain || within.size() > 1)
                return false;
            for (const Cell* key : within) {
                if (!isPlainCell(*key) || !key->isVisible() || !verticesIn(*key).empty() ||
                    !key->geometry.position.near({}, 1.5) || key->geometry.size.x >= seen_.box.width())
                    return false;
                keyWidth = std::max(keyWidth, key->geometry.size.x);
            }
        }
        seen_.widths =
            keyWidth > 0 ? std::vector{keyWidth, seen_.box.width() - keyWidth} : std::vector{seen_.box.width()};
        // A pool that has no lanes yet is no list.
        return titleHeight_ > 0 && (preset_ || !rows_.empty()) && 2 * rows_.size() < limits::parts;
    }

    bool isPlainGrid()
    {
        const std::vector<const Cell*> first = rows_.empty() ? rows_ : verticesIn(*rows_.front());
        for (std::size_t column = 0; column < first.size(); ++column)
            seen_.widths.push_back(
                (column + 1 < first.size() ? first[column + 1]->geometry.position.x : seen_.box.width()) -
                first[column]->geometry.position.x);
        if (rows_.empty() && preset_ == TablePreset::Entity)
            seen_.widths.resize(3);
        for (const Cell* row : rows_) {
            const std::vector<const Cell*> cells = verticesIn(*row);
            const std::string_view shape = row->style.text("shape");
            const bool isPlain =
                shape == "partialRectangle" || (shape == "tableRow" && row->style.number("startSize") == 0);
            if (!takesNextPlace(*row) || !isPlain || !isUpright(*row) || !row->value().empty() ||
                cells.size() != first.size() || cells.empty() || !isAbout(cells.front()->geometry.position.x, 0))
                return false;
            for (std::size_t column = 0; column < cells.size(); ++column)
                if (const Cell& one = *cells[column];
                    !isPlainCell(one) || !verticesIn(one).empty() || (!one.isVisible() && !one.value().empty()) ||
                    !isAbout(one.geometry.position.x, first[column]->geometry.position.x) || seen_.widths[column] <= 0)
                    return false;
        }
        return !seen_.widths.empty() && seen_.widths.size() <= limits::tableColumns &&
               (rows_.size() + 1) * seen_.widths.size() <= limits::parts;
    }

    /// Our writer puts the table's id before a row's, since draw.io's ids are of the whole page.
    [[nodiscard]] Id idOfRow(const Cell& row) const
    {
        const Id prefix = cell_.id + ':';
        return preset_ && row.id.starts_with(prefix) ? row.id.substr(prefix.size()) : row.id;
    }

    SeenCell seenCell(const Cell& cell, double height)
    {
        const CellStyle& keys = cell.style;
        Style style = styleOfCell(keys);
        style.textBackground = {};
        if (keys.flag("html"))
            readOuterTags(cell.value(), style);
        Label label = labelOf(cell, style, context_);
        // draw.io keeps text well away from the top, so in a low row it is in the middle.
        if (const auto lines = static_cast<double>(paragraphsOf(label).size());
            !preset_ && style.verticalAlign == VerticalAlign::Top &&
            height < lines * style.fontSize * style.lineSpacing + 20)
            style.verticalAlign = VerticalAlign::Middle;
        if (&cell != &cell_ && !label.empty() && style.align == Align::Left && !padding_)
            padding_ = std::clamp(0.75 * (keys.number("spacing", 2) + keys.number("spacingLeft")), 3.0, 6.0);
        style.fill = fillOf(cell);
        const double opacity = opacityInTable(style);
        style.textColor = style.textColor.faded(opacity);
        return {withOwnColorsFaded(label, opacity), style};
    }

    /// A cell of ours has no opacity but its table's, so its colours must carry the rest.
    [[nodiscard]] double opacityInTable(const Style& cell) const
    {
        return cell.opacity < seen_.style.opacity ? cell.opacity / seen_.style.opacity : 1;
    }

    [[nodiscard]] Color fillOf(const Cell& cell) const
    {
        const Style style = styleOfCell(cell.style);
        return style.fill.faded(opacityInTable(style));
    }

    void addRow(const Cell& row, std::vector<SeenCell> cells)
    {
        seen_.rows.push_back(
            {idOfRow(row), row.geometry.size.y + std::exchange(gap_, 0),
             std::exchange(isRuled_, hasSide(row, "bottom")) || (hasSide(row, "top") && !seen_.rows.empty()),
             std::move(cells)});
    }

    void addGridRow(const Cell& row)
    {
        const Color rowFill = fillOf(row);
        std::vector<SeenCell> cells;
        for (const Cell* cell : verticesIn(row)) {
            const auto span = [&](std::string_view key) {
                return static_cast<std::size_t>(std::clamp(cell->style.number(key, 1), 1.0, 1.0 * limits::parts));
            };
            SeenCell& seen =
                cells.emplace_back(cell->isVisible() ? seenCell(*cell, cell->geometry.size.y) : SeenCell{});
            if (!seen.style)
                continue;
            seen.style->fill = seen.style->fill.visible() ? seen.style->fill : rowFill;
            seen.rowSpan = span("rowspan");
            seen.columnSpan = span("colspan");
        }
        isRuled_ = isRuled_ || (!preset_ && seen_.rows.size() == 1 && titleHeight_ > 0);
        addRow(row, std::move(cells));
    }

    /// A divider's line runs through its middle, so the rows beside it share its room.
    void addListItem(const Cell& item)
    {
        const double height = item.geometry.size.y;
        if (isDivider(item)) {
            const double above = seen_.rows.size() > 1 && !isRuled_ ? height / 2 : 0;
            seen_.rows.back().height += above;
            gap_ += height - above;
            isRuled_ = true;
            return;
        }
        const SeenCell text = seenCell(item, height);
        if (seen_.widths.size() > 1) {
            const std::vector<const Cell*> keys = verticesIn(item);
            SeenCell key = keys.empty() ? SeenCell{.style = text.style} : seenCell(*keys.front(), height);
            key.style->fill = key.style->fill.visible() ? key.style->fill : text.style->fill;
            return addRow(item, {key, text});
        }
        addRow(item, {text});
        if (!preset_)
            splitLastRow(item.id);
    }

    /// People type all the members of a compartment in one item. Each gets a row, if there is room for that.
    void splitLastRow(const Id& id)
    {
        const SeenRow whole = seen_.rows.back();
        const SeenCell& cell = whole.cells.front();
        const std::vector<Label> lines = paragraphsOf(cell.label);
        const double pitch = whole.height / static_cast<double>(lines.size());
        const auto isOneLine = [&](const Label& line) {
            const Vector size = layOutText(line, *cell.style)->size;
            return !line.empty() && size.x + 4 < seen_.box.width() && size.y + 2 <= pitch && pitch < 2 * size.y;
        };
        if (lines.size() < 2 || seen_.rows.size() + lines.size() > limits::parts / 2 ||
            !std::ranges::all_of(lines, isOneLine))
            return;
        seen_.rows.pop_back();
        for (std::size_t i = 0; i < lines.size(); ++i) {
            SeenCell line{lines[i], cell.style};
            line.style->verticalAlign = VerticalAlign::Middle;
            seen_.rows.push_back(
                {i == 0 ? id : id + '.' + std::to_string(i + 1), pitch, i == 0 && whole.ruled, {line}});
        }
    }

    const Cell& cell_;
    const CellStyle& keys_;
    Context& context_;
    std::vector<const Cell*> rows_;
    double titleHeight_;
    double bottom_;                     ///< Of the rows that were looked at.
    std::optional<TablePreset> preset_; ///< If we wrote it.
    SeenTable seen_;
    std::optional<double> padding_; ///< That of the first text at a cell's left edge.
    double gap_ = 0;                ///< What the next row gets of a divider.
    bool isRuled_ = false;          ///< There is a line above the next row.
};

} // namespace

Style styleOfTable(const CellStyle& keys, const Rect& box, double titleHeight, Color fill)
{
    Style style = styleOfCell(keys);
    style.fill = fill;
    style.textBackground = {};
    style.bold = style.italic = false;
    style.align = Align::Left;
    style.verticalAlign = VerticalAlign::Middle;
    style.cornerRadius = cornerRadiusOf(
        keys, {.frame = Frame::of(box), .shape = titleHeight > 0 ? "container" : "rectangle", .inset = titleHeight});
    return style;
}

std::optional<Element> tableOrEntityLike(SeenTable seen, bool hasTitle)
{
    std::vector<SeenTable> choices = hasTitle ? entitiesLike(seen) : std::vector<SeenTable>{};
    choices.push_back(std::move(seen));
    for (SeenTable& choice : choices) {
        choice.takeCommonTextStyle();
        if (FittedTable table = tableLike(choice); table.fits)
            return std::move(table.element);
    }
    return std::nullopt;
}

std::optional<Element> readTable(const Cell& cell, const Rect& box, Context& context)
{
    const std::string_view shape = cell.style.text("shape");
    const bool isList = shape == "swimlane" && cell.style.text("childLayout") == "stackLayout";
    return isList || shape == "table" ? TableReader(cell, box, context).read() : std::nullopt;
}

} // namespace nearside::drawio
