#include "core/figure/kinds/table.h"

#include "core/figure/table_layout.h"

namespace nearside::kinds {
namespace {

PartText textOfCell(const Drawn<TableBody>& table, const TableLayout& layout, CellIndex at)
{
    const Rect cell = layout.boxOf(table.body.spanOf(at));
    const Vector padding = paddingOfCells(table.body, table.style, at.row);
    const Vector inset{std::min(padding.x, cell.width() / 2), std::min(padding.y, cell.height() / 2)};
    PartText text{.style = styleOfCell(table.body, table.style, at)};
    text.place = {Rect::between(cell.topLeft() + inset, cell.bottomRight() - inset), table.body.frame.toPage(),
                  text.style.align, text.style.verticalAlign};
    text.place.wrap = mustWrap(unwrappedSizeOf(table.body.cell(at).label, text.style).x, text.place.box.width());
    return text;
}

/// No more than the cells in its corners have room for.
double cornerRadiusOf(const Drawn<TableBody>& table, const TableLayout& layout)
{
    const Rect first = layout.boxOf({});
    const CellIndex lastCell{table.body.rows.size() - 1, table.body.columns.size() - 1};
    const Rect last = layout.boxOf({lastCell, lastCell});
    return std::min(table.style.cornerRadius,
                    std::min({first.width(), first.height(), last.width(), last.height()}) / 2);
}

/// Draws the cells of a table that are wanted.
class TablePainter {
public:
    explicit TablePainter(const Drawn<TableBody>& table)
        : table_(table), body_(table.body), style_(table.style), layout_(layoutOfTable(table.element)),
          toPage_(body_.frame.toPage()), whole_(Rect::between({}, Point{} + layout_->size()))
    {
        const Rect wanted = table.wanted.empty() ? whole_ : toPage_.inverse()(table.wanted);
        const Rect area = wanted.grown(layout_->overhang + style_.width);
        shown_ = {layout_->cellAt(area.topLeft()), layout_->cellAt(area.bottomRight())};
        // A merged cell may start outside the area, and reach into it.
        for (const CellRange& merged : layout_->merged) {
            if (merged.intersects(shown_)) {
                merged_.push_back(merged);
                if (merged.first.row < shown_.first.row || merged.first.column < shown_.first.column)
                    cells_.push_back(merged.first);
            }
        }
        for (std::size_t row = shown_.first.row; row <= shown_.last.row; ++row)
            for (std::size_t column = shown_.first.column;
                 column <= shown_.last.column && column < body_.rows[row]->cells.size(); ++column)
                cells_.push_back({row, column});
    }

    Figure figure(Detail detail)
    {
        addFills();
        addRules();
        figure_.paths.push_back(strokedAs(style_, outlineOf(table_)));
        if (detail == Detail::WithText)
            addTexts();
        return std::move(figure_);
    }

private:
    void addFills()
    {
        figure_.paths.push_back({outlineOf(table_), style_.fill});
        const auto fill = [&](const CellRange& cells, Color color) {
            if (color.visible())
                figure_.paths.push_back({withinCorners(layout_->boxOf(cells)).transformed(toPage_), color});
        };
        if (body_.hasHeader()) {
            const Color tint = usualStyleOfCell(body_, style_, {}).fill;
            fill({{}, {0, body_.columns.size() - 1}}, tint);
            for (const CellRange& merged : merged_)
                if (merged.first.row == 0 && merged.last.row > 0)
                    fill({{1, merged.first.column}, merged.last}, tint);
        }
        for (const CellIndex at : cells_)
            fill(body_.spanOf(at), body_.cell(at).style->fill.value_or(Color{}));
    }

    /// `box`, rounded at any corner that it shares with the table.
    [[nodiscard]] Path withinCorners(const Rect& box) const
    {
        const double radius = cornerRadiusOf(table_, *layout_);
        const std::array corners = box.corners();
        Path path;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point corner = corners[i];
            const Point before = corner + (corners[(i + 3) % 4] - corner).unit() * (2 * radius);
            const Point after = corner + (corners[(i + 1) % 4] - corner).unit() * (2 * radius);
            if (radius == 0 || corner != whole_.corners()[i]) {
                path.lineTo(corner);
                continue;
            }
            const Path bend = Path::rounded(std::array{before, corner, after}, radius);
            const Path::Step& curve = bend.steps()[2];
            path.lineTo(bend.steps()[1].to).cubicTo(curve.control1, curve.control2, curve.to);
        }
        return path.close();
    }

    /// The lines between cells are lighter than the outline, but for those under a header and over a compartment.
    void addRules()
    {
        // For each cell that is shown, whether a merged cell hides the line above it, and the line at its left.
        std::vector<bool> joinsAbove(merged_.empty() ? 0 : shown_.rowCount() * shown_.columnCount());
        std::vector<bool> joinsLeft(joinsAbove.size());
        const auto indexOf = [&](std::size_t row, std::size_t column) {
            return (row - shown_.first.row) * shown_.columnCount() + column - shown_.first.column;
        };
        for (const auto& [first, last] : merged_) {
            for (std::size_t row = std::max(first.row, shown_.first.row); row <= std::min(last.row, shown_.last.row);
                 ++row) {
                for (std::size_t column = std::max(first.column, shown_.first.column);
                     column <= std::min(last.column, shown_.last.column); ++column) {
                    joinsAbove[indexOf(row, column)] = row > first.row;
                    joinsLeft[indexOf(row, column)] = column > first.column;
                }
            }
        }
        const bool isClass = body_.preset == TablePreset::Class;
        const std::vector<std::size_t> compartments = isClass ? compartmentStartsOf(body_) : std::vector<std::size_t>{};
        Path light;
        Path strong;
        for (std::size_t row = std::max<std::size_t>(shown_.first.row, 1); row <= shown_.last.row; ++row) {
            const bool isStrong = (row == 1 && body_.hasHeader()) || body_.rows[row]->ruled ||
                                  std::ranges::binary_search(compartments, row);
            if (isStrong || !isClass)
                forEachRun(
                    shown_.first.column, shown_.last.column,
                    [&](std::size_t column) { return joinsAbove[indexOf(row, column)]; },
                    [&](std::size_t from, std::size_t to) {
                        (isStrong ? strong : light).moveTo(corner(row, from)).lineTo(corner(row, to));
                    });
        }
        for (std::size_t column = std::max<std::size_t>(shown_.first.column, 1);
             column <= shown_.last.column && body_.preset == TablePreset::Plain; ++column)
            forEachRun(
                shown_.first.row, shown_.last.row, [&](std::size_t row) { return joinsLeft[indexOf(row, column)]; },
                [&](std::size_t from, std::size_t to) {
                    light.moveTo(corner(from, column)).lineTo(corner(to, column));
                });

        const Color paper = style_.fill.visible() ? style_.fill : white;
        // A stroke that is pale already gets little lighter, or it would vanish.
        const int contrast =
            std::max({std::abs(style_.stroke.red - paper.red), std::abs(style_.stroke.green - paper.green),
                      std::abs(style_.stroke.blue - paper.blue), 1});
        const double fading = std::clamp(1 - 50.0 / contrast, 0.0, 0.7);
        const Color faint = style_.stroke.visible() ? style_.stroke.mixed(paper, fading) : Color{};
        const Stroking flat{.cap = LineCap::Flat};
        if (!light.empty())
            figure_.paths.push_back({std::move(light), {}, faint, std::min(style_.width, 1.0), flat});
        if (!strong.empty())
            figure_.paths.push_back({std::move(strong), {}, style_.stroke, std::min(style_.width, 1.0), flat});
    }

    /// Calls `draw(from, to)` with the edges of each unbroken run of cells that are not hidden.
    void forEachRun(std::size_t first, std::size_t last, const auto& isHidden, const auto& draw) const
    {
        std::size_t start = first;
        for (std::size_t index = first; index <= last && !merged_.empty(); ++index) {
            if (!isHidden(index))
                continue;
            if (start < index)
                draw(start, index);
            start = index + 1;
        }
        if (start <= last)
            draw(start, last + 1);
    }

    [[nodiscard]] Point corner(std::size_t row, std::size_t column) const
    {
        return toPage_(Point{layout_->columnEdges[column], layout_->rowEdges[row]});
    }

    void addTexts()
    {
        for (const CellIndex at : cells_) {
            if (const Label& label = body_.cell(at).label; !label.empty()) {
                const PartText text = textOfCell(table_, *layout_, at);
                figure_.texts.emplace_back(placedTextOf(label, text.style, text.place)).label = body_.partOf(at);
            }
        }
    }

    const Drawn<TableBody>& table_;
    const TableBody& body_;
    const Style& style_;
    std::shared_ptr<const TableLayout> layout_;
    Transform toPage_;
    Rect whole_;
    CellRange shown_;
    std::vector<CellRange> merged_; ///< Those that meet what is shown.
    std::vector<CellIndex> cells_;  ///< Those that may paint there.
    Figure figure_;
};

} // namespace

Figure figureOf(const Drawn<TableBody>& table, Detail detail)
{
    return TablePainter(table).figure(detail);
}

Rect reachOf(const Drawn<TableBody>& table)
{
    const auto layout = layoutOfTable(table.element);
    return outlineReach(table.body.frame, Rect::between({}, Point{} + layout->size()).grown(layout->overhang),
                        table.style);
}

Path outlineOf(const Drawn<TableBody>& table)
{
    const Frame& frame = table.body.frame;
    const double radius = table.style.cornerRadius > 0 ? cornerRadiusOf(table, *layoutOfTable(table.element)) : 0;
    return Path::rectangle(frame.local(), radius).transformed(frame.toPage());
}

/// Only the top and the bottom have one: at the sides, connectors are glued to rows.
std::vector<Point> portsOf(const Drawn<TableBody>& /*table*/)
{
    return {{0.5, 0}, {0.5, 1}};
}

Traits traitsOf(const Drawn<TableBody>& table)
{
    return (Trait::Stroke | Trait::Fill | Trait::Corners | Trait::Font)
        .setFlag(Trait::Paragraphs, table.body.preset == TablePreset::Plain)
        .setFlag(Trait::Cells, table.body.preset == TablePreset::Plain);
}

Vector sizeOf(const Drawn<TableBody>& table)
{
    return layoutOfTable(table.element)->size();
}

PartText textOfPart(const Drawn<TableBody>& table, std::size_t part)
{
    return textOfCell(table, *layoutOfTable(table.element), table.body.cellOf(part));
}

Rect boxOfPart(const Drawn<TableBody>& table, std::size_t part)
{
    return layoutOfTable(table.element)->boxOf(table.body.spanOf(table.body.cellOf(part)));
}

std::optional<std::size_t> partAt(const Drawn<TableBody>& table, Point point, double reach)
{
    if (!table.body.frame.local().grown(reach).contains(point))
        return std::nullopt;
    const auto layout = layoutOfTable(table.element);
    return table.body.partOf(layout->wholeCellAt(layout->cellAt(point)).first);
}

} // namespace nearside::kinds
