#include "core/formats/dot/node_reader.h"

#include "core/figure/parts.h"
#include "core/figure/table_layout.h"
#include "core/formats/dot/colors.h"
#include "core/formats/dot/html_label.h"
#include "core/formats/dot/looks.h"
#include "core/formats/dot/record_label.h"
#include "core/graph/looks.h"

namespace nearside::dot {
namespace {

std::optional<double> lengthAt(const Attributes& attributes, std::string_view name)
{
    const auto inches = attributes.number(name, 0.01, 1000);
    return inches ? std::optional(std::round(*inches * unitsPerInch * 100) / 100) : std::nullopt;
}

/// Takes out of each cell what the table's style says already, and keeps its text readable on its fill.
void settleCells(TableBody& table, const Style& style, const Attributes& attributes)
{
    for (CellIndex at; at.row < table.rows.size(); ++at.row) {
        for (at.column = 0; at.column < table.rows[at.row]->cells.size(); ++at.column) {
            const Style usual = usualStyleOfCell(table, style, at);
            table.editCell(at, [&](TableCell& cell) {
                Style own = usual;
                cell.style->applyTo(own);
                if (cell.style->fill && attributes["fontcolor"].empty())
                    own.textColor = textColorOn(own.fill);
                CellStyle differences;
                forEachCellProperty([&](std::string_view, auto ofCell, auto ofStyle) {
                    if (own.*ofStyle != usual.*ofStyle)
                        differences.*ofCell = own.*ofStyle;
                });
                cell.style = differences == CellStyle{} ? Shared<CellStyle>() : differences;
                cell.label = withoutRepeats(std::move(cell.label), own);
            });
        }
    }
}

void growToLeastSize(TableBody& table, const Shared<Style>& style, const Attributes& attributes)
{
    constexpr double narrowest = 0.75 * unitsPerInch;
    const auto layout = layoutOf(table, style);
    const double scale = lengthAt(attributes, "width").value_or(narrowest) / layout->size().x;
    for (std::size_t column = 0; scale > 1 && column < table.columns.size(); ++column)
        table.columns[column].width =
            std::ceil(scale * (layout->columnEdges[column + 1] - layout->columnEdges[column]));
    if (const auto height = lengthAt(attributes, "height"); height > layout->size().y)
        table.chosenSize.y = *height;
}

ReadNode tableNodeOf(const Grid& grid, Style style, const LabelSetting& setting)
{
    auto [body, ports] = flattened(grid, setting.context);
    body.preset =
        valueNamed<TablePreset>(setting.attributes.ownClass("table-").value_or("")).value_or(TablePreset::Plain);
    settleCells(body, style, setting.attributes);
    Element table{.style = std::move(style)};
    if (body.preset == TablePreset::Plain)
        fitColumnsToText(body, table.style);
    growToLeastSize(body, table.style, setting.attributes);
    table.body = Shared(std::move(body));
    fitToParts(table);
    return {{std::move(table)}, std::move(ports)};
}

/// Our tables have one stroke for their outline and their rules, so any border in the label or round it counts.
Style styleOfHtmlTable(const HtmlLabel& label, const LabelSetting& setting)
{
    const Attributes& attributes = setting.attributes;
    Notes& notes = setting.context.notes;
    Style style = tableStyleLike(attributes, notes);
    const std::string_view shape = attributes["shape"];
    const bool isBare = shape == "plain" || shape == "plaintext" || shape == "none";
    style.stroke = colorOf(label.table["color"], attributes["colorscheme"], notes).value_or(style.stroke);
    if (!isBare && !shape.empty() &&
        !drawio::HtmlTag{std::string(shape)}.isOneOf(" box rect rectangle record Mrecord "))
        notes.add("Shapes round tables, drawn as the table's own border", shape);
    if (isBare && !label.hasBorders) {
        style.stroke = {};
        style.fill = attributes.hasStyle("filled") ? style.fill : Color{};
    }
    if (const auto fill = label.box.cell.style->fill)
        fillWith(*fill, attributes, style);
    if (label.table.has("rounded"))
        style.cornerRadius = 12;
    return style;
}

void readSize(const Attributes& attributes, GraphNode& node)
{
    constexpr Vector usualSize{0.75 * unitsPerInch, 0.5 * unitsPerInch};
    constexpr double usualPoint = 8;
    const auto width = lengthAt(attributes, "width");
    const auto height = lengthAt(attributes, "height");
    const bool isPoint = attributes["shape"] == "point";
    const bool isFixed = isPoint || attributes.flag("fixedsize") || attributes["fixedsize"] == "shape";
    if (!width && !height && !isFixed)
        return;
    Vector size{width.value_or(isFixed ? usualSize.x : 0), height.value_or(isFixed ? usualSize.y : 0)};
    if (isPoint && width && height)
        size.x = size.y = std::min(*width, *height);
    else if (node.sizing == Sizing::Regular && (width || height))
        size.x = size.y = std::max(width.value_or(0), height.value_or(0));
    else if (node.sizing == Sizing::Regular)
        size.x = size.y = isPoint ? usualPoint : usualSize.y;
    node.element.setFrame({.width = size.x, .height = size.y});
    if (isFixed)
        node.sizing = Sizing::Fixed;
}

/// An `xlabel` stands beside a node that has no text of its own. Otherwise it is a last line, where it has room.
void addOuterLabel(Element& element, const LabelSetting& setting)
{
    const Label outer = labelOf(setting.attributes.find("xlabel").value_or(Value{}), setting);
    if (outer.empty())
        return;
    if (element.isCompound())
        return setting.context.notes.add("Outer labels of tables, left out", outer.text());
    Label label = element.labelCount() > 0 ? element.label(0) : Label{};
    if (label.empty())
        element.style.edit().textPlace = TextPlace::Above;
    else
        setting.context.notes.add("Outer labels, put within their nodes", outer.text());
    addLines(label, outer);
    element.setLabel(std::move(label));
}

} // namespace

ReadNode NodeReader::read(const SourceNode& source)
{
    const Attributes& attributes = *source.attributes;
    try {
        context_.takeIn(attributes);
        const auto [look, isNew] = looks_.try_emplace(attributes.lookKey());
        if (isNew)
            look->second = shapeLike(attributes, context_.notes);
        const auto names = std::to_array<Substitution>({{'N', source.name}, {'G', graphName_}, {'E', {}}});
        const LabelSetting setting{context_, attributes, *look->second.element.style, names};
        ReadNode result = readContent(look->second, setting);
        result.node.element.id = source.name;
        if (!result.node.element.isCompound())
            readSize(attributes, result.node);
        addOuterLabel(result.node.element, setting);
        return result;
    } catch (const Error& error) {
        throw context_.errorAt(source.offset, "in node " + inQuotes(source.name) + ", " + error.what());
    }
}

ReadNode NodeReader::readContent(const GraphNode& look, const LabelSetting& setting) const
{
    const Value value = setting.attributes.find("label").value_or(Value{"\\N"});
    const std::string_view shape = setting.attributes["shape"];
    ReadNode result{look};
    if (shape == "point")
        return result;
    const HtmlLabel html = value.html ? readHtmlLabel(value.text, setting) : HtmlLabel{};
    if (html.box.inner)
        return tableNodeOf(*html.box.inner, styleOfHtmlTable(html, setting), setting);
    const bool hasFields = value.text.find_first_of(value.html ? "{|" : "{|<") != std::string_view::npos;
    if (hasFields && (shape == "record" || shape == "Mrecord")) {
        if (const auto grid = readRecordLabel(value, !runsSideways(direction_), setting))
            return tableNodeOf(*grid, tableStyleLike(setting.attributes, context_.notes), setting);
        context_.notes.add("Records whose brackets do not match, shown as their text", value.text);
    }
    result.node.element.setLabel(value.html ? withoutRepeats(html.box.cell.label, setting.style)
                                            : plainLabelOf(value.text, setting));
    return result;
}

} // namespace nearside::dot
