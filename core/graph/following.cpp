#include "core/graph/following.h"

#include "core/document/wording.h"
#include "core/edit/elements.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/graph/drawing.h"
#include "core/graph/looks.h"
#include "core/graph/pairing.h"
#include "core/graph/sequence_update.h"
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// All that makes up a shape's outline, without its place or its size.
ShapeBody outlineAlone(ShapeBody shape)
{
    shape.frame = {.flipX = shape.frame.flipX, .flipY = shape.frame.flipY};
    return shape;
}

void takeOutline(Element& element, const ShapeBody& model)
{
    ShapeBody shape = model;
    const ShapeBody& old = *element.as<ShapeBody>();
    shape.frame = old.frame;
    shape.frame.flipX = model.frame.flipX;
    shape.frame.flipY = model.frame.flipY;
    shape.container = old.container || isContainer(element);
    element.body = Shared(std::move(shape));
}

/// A colour or a font that was given to all of `old` goes to the new words too.
Label withLookOf(Label label, const Label& old)
{
    if (old.runs.size() == 1)
        label.editFormats([&, &look = old.runs.front().format](TextFormat& format) {
            format.color = format.color ? format.color : look.color;
            format.fontSize = format.fontSize ? format.fontSize : look.fontSize;
            format.font = format.font ? format.font : look.font;
            format.align = format.align ? format.align : look.align;
        });
    return label;
}

void takeLabels(Element& element, const std::vector<Label>& said)
{
    std::vector<Label> old = element.extras->labels;
    std::vector<Label> labels;
    for (const Label& label : said) {
        const auto twin = std::ranges::find_if(
            old, [&](const Label& other) { return isAtAnEnd(label) ? other.spot == label.spot : !isAtAnEnd(other); });
        labels.push_back(twin == old.end() ? label : *twin);
        if (twin != old.end()) {
            labels.back().runs = withLookOf(label, *twin).runs;
            old.erase(twin);
        }
    }
    element.extras.edit().labels = std::move(labels);
}

Pairs pairRows(const TableBody& own, const TableBody& other)
{
    Pairs pairs(own.rows.size(), other.rows.size());
    const auto joinByCells = [&](std::size_t count) {
        const auto keyIn = [count](const TableBody& table) {
            return [&table, count](std::size_t row) {
                std::string key = "row";
                for (const TableCell& cell : table.rows[row]->cells | std::views::take(count))
                    key += '\t' + cell.label.text();
                return key;
            };
        };
        pairs.joinBy(keyIn(own), keyIn(other));
    };
    joinByCells(own.columns.size());
    joinByCells(1);
    const auto place = [](std::size_t row) { return std::to_string(row); };
    pairs.joinBy(place, place);
    return pairs;
}

TableRow rowFollowing(TableRow row, const TableRow& old)
{
    row.id = old.id;
    row.leastHeight = old.leastHeight;
    row.unknown = old.unknown;
    for (std::size_t column = 0; column < std::min(row.cells.size(), old.cells.size()); ++column) {
        TableCell& cell = row.cells[column];
        cell.label = withLookOf(cell.label, old.cells[column].label);
        if (*old.cells[column].style != CellStyle{})
            cell.style = old.cells[column].style;
    }
    return row;
}

void takeRows(TableBody& table, const TableBody& model)
{
    const Pairs pairs = pairRows(model, table);
    std::vector<Shared<TableRow>> rows = model.rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const auto old = pairs.otherOf(row))
            rows[row] = rowFollowing(*rows[row], *table.rows[*old]);
        else
            rows[row].edit().id.clear();
    }
    table.rows = std::move(rows);
    table.columns.resize(model.columns.size());
    table.normalise();
}

bool haveSameWords(const Element& a, const Element& b)
{
    if (const auto* table = a.as<TableBody>())
        return table->rows == b.as<TableBody>()->rows;
    return a.extras->labels == b.extras->labels;
}

/// `now` in the place of `element`, for when they are too different for one to become the other.
Element replacing(const Element& element, Element now)
{
    const Frame frame = *element.frame();
    now.extras.edit().group = element.extras->group;
    now.extras.edit().layer = element.extras->layer;
    now.id = element.id;
    now.order = element.order;
    const Vector shift = frame.centre() - now.frame()->centre();
    return transformed(std::move(now), Transform::translation(shift));
}

} // namespace

Element withFormOf(Element element, const Element& model)
{
    Style style = *element.style;
    const Style& wanted = *model.style;
    if (isInvisible(element) != isInvisible(model))
        style.opacity = wanted.opacity;
    if (element.kind() == Kind::Line) {
        style.startArrow = wanted.startArrow;
        style.endArrow = wanted.endArrow;
        style.dash = wanted.dash;
        if ((style.width >= thickEdge) != (wanted.width >= thickEdge))
            style.width = wanted.width;
    } else if (element.as<ShapeBody>() && model.as<ShapeBody>()) {
        takeOutline(element, *model.as<ShapeBody>());
        if ((style.cornerRadius > 0) != (wanted.cornerRadius > 0))
            style.cornerRadius = wanted.cornerRadius;
    } else if (element.as<TableBody>() && model.as<TableBody>()) {
        element.edit<TableBody>().preset = model.as<TableBody>()->preset;
    }
    if (style != *element.style)
        element.style = std::move(style);
    return element;
}

Element withWordsOf(Element element, const Element& model)
{
    const auto* rows = model.as<TableBody>();
    if (!element.as<TableBody>()) {
        takeLabels(element, rows ? std::vector{joinedLabelsOf(model)} : model.extras->labels);
    } else if (rows) {
        takeRows(element.edit<TableBody>(), *rows);
    } else {
        // The text shows this table as a box. Its first line is the title, and the rest cannot be told apart.
        element.setLabel(withLookOf(paragraphsOf(joinedLabelsOf(model)).front(), element.label(0)));
    }
    return element;
}

Element followed(Element element, const Element& before, const Element& now)
{
    if (before == now)
        return element;
    if (before.kind() != now.kind() && element.kind() != now.kind())
        return replacing(element, now);
    if (now.kind() == Kind::Sequence)
        return updatedSequence(element, before, now);
    if (before.kind() != now.kind())
        return withWordsOf(withFormOf(std::move(element), now), now);
    if (!haveSameWords(before, now)) {
        // A shape that is given members becomes a class.
        if (now.as<TableBody>() && !element.as<TableBody>() && now.as<TableBody>()->rows.size() > 1)
            return replacing(element, now);
        element = withWordsOf(std::move(element), now);
    }
    if (const auto* shape = now.as<ShapeBody>();
        shape && element.as<ShapeBody>() && outlineAlone(*shape) != outlineAlone(*before.as<ShapeBody>()))
        takeOutline(element, *shape);
    if (const auto* table = now.as<TableBody>();
        table && element.as<TableBody>() && table->preset != before.as<TableBody>()->preset)
        element.edit<TableBody>().preset = table->preset;
    if (const auto* line = now.as<LineBody>(); line && line->routing->route != before.as<LineBody>()->routing->route)
        element.edit<LineBody>().routing =
            Routing{.route = line->routing->route, .glue = element.as<LineBody>()->routing->glue};
    if (now.extras->textRole != before.extras->textRole)
        element.extras.edit().textRole = now.extras->textRole;
    forEachStyleField([&](std::string_view, auto field) {
        if ((*before.style).*field != (*now.style).*field)
            element.style.edit().*field = (*now.style).*field;
    });
    return element;
}

Frame frameAfterFollowing(const Element& node, const Element& old, const GraphNode& said)
{
    const Frame frame = *node.frame();
    Element fitted = node;
    fitToText(fitted);
    if (node.isCompound() || isContainer(node) || frame.rotation != 0)
        return *fitted.frame();
    const auto sizeFor = [&](Element element, const Frame& least) {
        element.setFrame({0, 0, least.width, least.height});
        const Frame sized = *sizedElementOf({.element = std::move(element), .sizing = said.sizing}).frame();
        return Vector{sized.width, sized.height};
    };
    const Frame least = said.element.isCompound() ? Frame{} : *said.element.frame();
    const Vector present{frame.width, frame.height};
    const bool wasSizedByText = old.isCompound() || (sizeFor(old, least) - present).length() < 1;
    if (!wasSizedByText && *fitted.frame() == frame)
        return frame;
    const Vector size = sizeFor(node, wasSizedByText ? least : frame);
    const Point corner = frame.centre() - size / 2;
    return size == present ? frame : Frame{corner.x, corner.y, size.x, size.y, 0, frame.flipX, frame.flipY};
}

Element turnedRound(Element edge)
{
    Style& style = edge.style.edit();
    std::swap(style.startArrow, style.endArrow);
    std::swap(style.startArrowFill, style.endArrowFill);
    edge.editLabels([](Label& label, std::size_t) {
        if (isAtAnEnd(label))
            label.spot = label.spot == LabelSpot::Start ? LabelSpot::End : LabelSpot::Start;
    });
    return edge;
}

} // namespace nearside
