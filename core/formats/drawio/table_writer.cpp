#include "core/figure/parts.h"
#include "core/figure/table_layout.h"
#include "core/formats/drawio/appearance.h"
#include "core/formats/drawio/cell_drafts.h"
#include "core/formats/drawio/html_text.h"
#include "core/formats/drawio/table_reader.h"

namespace nearside::drawio {
namespace {

/// A divider is an item of its list, and takes its room from the items beside it.
constexpr double dividerHeight = 4;
constexpr std::string_view rowPorts = "points=[[0,0.5],[1,0.5]];portConstraint=eastwest;";
constexpr std::string_view noSides = "left=0;right=0;bottom=0;";

class TableWriter {
public:
    explicit TableWriter(const Element& element)
        : table_(*element.as<TableBody>()), style_(*element.style), layout_(layoutOfTable(element)),
          firstRow_(hasTitleBar(table_) ? 1 : 0)
    {}

    CellDraft draft() const
    {
        const bool isList = firstRow_ == 1 && table_.preset == TablePreset::Class && table_.columns.size() == 1;
        const Frame& frame = table_.frame;
        CellDraft cell{.geometry = {{frame.x, frame.y}, {frame.width, frame.height}}};
        StyleText& text = cell.style;
        text.add(isList ? "swimlane;childLayout=stackLayout;horizontalStack=0;resizeParent=1;resizeParentMax=0;"
                          "resizeLast=0;marginBottom=0;"
                        : "shape=table;childLayout=tableLayout;container=1;");
        text.add("collapsible=0;fontStyle=0;").set("startSize", layout_->rowEdges[firstRow_]);
        if (!isList && table_.preset != TablePreset::Plain)
            text.add("columnLines=0;").set("rowLines", table_.preset == TablePreset::Entity);
        writeCorners(text, style_.cornerRadius);
        const Style own = firstRow_ == 1 ? styleOfCell(table_, style_, {}) : style_;
        writeAppearance(text.add("html=1;"), own);
        writeFill(text, own.fill);
        if (firstRow_ == 1) {
            text.set("swimlaneFillColor", style_.fill).set(ourTitleKey, table_.rows.front()->id);
            writeText(cell, {}, own);
        }
        text.set(ourPresetKey, nameOf(table_.preset)).set(ourPaddingKey, style_.padding);
        text.setUnless(ourHeaderKey, table_.header, 0);
        cell.children = isList ? items() : rows();
        return cell;
    }

private:
    static Geometry geometryOf(const Rect& box) { return {box.topLeft(), {box.width(), box.height()}}; }

    /// Text that just fits its column does not wrap there, where the letters may be a little wider.
    void writeText(CellDraft& cell, CellIndex at, Style own) const
    {
        const double padding = paddingOfCells(table_, style_, at.row).x;
        const double inset = padding - 2; // draw.io adds that much.
        own.breakWords = false;           // Every cell's do, and saying so would wrap each text in a tag.
        if (const Label& label = table_.cell(at).label; !label.empty())
            cell.html = htmlOf(label, own);
        cell.style.set("align", nameOf(own.align)).set("verticalAlign", nameOf(own.verticalAlign));
        cell.style.setUnless("spacingLeft", inset, 0).setUnless("spacingRight", inset, 0);
        const double room = layout_->boxOf(table_.spanOf(at)).width() - 2 * padding;
        if (table_.columns[at.column].width > 0 || mustWrap(unwrappedSizeOf(table_.cell(at).label, own).x, room))
            cell.style.add("whiteSpace=wrap;");
    }

    /// The table paints its own fill and all lines.
    [[nodiscard]] CellDraft draftCell(CellIndex at, std::string_view keys) const
    {
        Style own = styleOfCell(table_, style_, at);
        own.stroke = {};
        CellDraft cell;
        writeAppearance(cell.style.add(keys).add("html=1;"), own);
        writeFill(cell.style, own.fill == style_.fill ? Color{} : own.fill);
        writeText(cell, at, own);
        return cell;
    }

    [[nodiscard]] std::vector<CellDraft> items() const
    {
        const std::vector<std::size_t> starts = compartmentStartsOf(table_);
        const auto isDivided = [&](std::size_t row) { return row > 1 && std::ranges::binary_search(starts, row); };
        std::vector<CellDraft> items;
        for (std::size_t row = 1; row < table_.rows.size(); ++row) {
            Rect box = layout_->boxOfRow(row);
            const double half = dividerHeight / 2;
            if (isDivided(row)) {
                CellDraft& divider = items.emplace_back(
                    CellDraft{.geometry = geometryOf({box.left, box.top - half, box.right, box.top + half})});
                divider.style.add("line;strokeWidth=1;fillColor=none;strokeColor=inherit;rotatable=0;points=[];");
            }
            box.top += isDivided(row) ? half : 0;
            box.bottom -= isDivided(row + 1) ? half : 0;
            CellDraft& item = items.emplace_back(draftCell({row, 0}, "text;rotatable=0;"));
            item.style.add(rowPorts);
            item.geometry = geometryOf(box);
            item.row = table_.rows[row]->id;
        }
        return items;
    }

    [[nodiscard]] std::vector<CellDraft> rows() const
    {
        std::vector<bool> covered(table_.partCount());
        for (const auto& [first, last] : layout_->merged)
            for (CellIndex at = first; at.row <= last.row; ++at.row)
                for (at.column = first.column; at.column <= last.column; ++at.column)
                    covered[table_.partOf(at)] = at != first;
        std::vector<CellDraft> rows;
        for (std::size_t row = firstRow_; row < table_.rows.size(); ++row) {
            CellDraft& line = rows.emplace_back(CellDraft{.geometry = geometryOf(layout_->boxOfRow(row))});
            line.row = table_.rows[row]->id;
            line.style.add("shape=tableRow;horizontal=0;startSize=0;swimlaneHead=0;swimlaneBody=0;collapsible=0;"
                           "dropTarget=0;fillColor=none;strokeColor=inherit;");
            line.style.add(noSides).set("top", table_.rows[row]->ruled).add(rowPorts);
            for (std::size_t column = 0; column < table_.columns.size(); ++column)
                line.children.emplace_back(gridCell({row, column})).isVisible = !covered[table_.partOf({row, column})];
        }
        return rows;
    }

    [[nodiscard]] CellDraft gridCell(CellIndex at) const
    {
        const CellRange span = table_.spanOf(at);
        CellDraft cell = draftCell(at, "shape=partialRectangle;connectable=0;pointerEvents=1;top=0;");
        cell.style.add(noSides);
        cell.geometry = geometryOf(layout_->boxOf(span).moved({0, -layout_->rowEdges[at.row]}));
        if (span.first != span.last) {
            cell.style.set("rowspan", std::to_string(span.rowCount()))
                .set("colspan", std::to_string(span.columnCount()));
            cell.unmergedSize = geometryOf(layout_->boxOf({at, at})).size;
        }
        return cell;
    }

    const TableBody& table_;
    const Style& style_;
    std::shared_ptr<const TableLayout> layout_;
    std::size_t firstRow_; ///< The first that is not the title bar.
};

} // namespace

bool hasTitleBar(const TableBody& table)
{
    return table.preset != TablePreset::Plain && table.spanOf({}).last == CellIndex{0, table.columns.size() - 1} &&
           (table.rows.size() > 1 || table.columns.size() == (table.preset == TablePreset::Class ? 1 : 3));
}

CellDraft draftTable(const Element& table)
{
    return TableWriter(table).draft();
}

} // namespace nearside::drawio
