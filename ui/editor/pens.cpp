#include "ui/editor/pens.h"

#include "core/edit/connectors.h"
#include "core/edit/table_presets.h"
#include "core/figure/outline.h"

namespace nearside {

void Pens::learnFrom(const Element& element, const Page& page)
{
    Style style = *element.style;
    style.unknown.clear();
    const auto fromLine = [&](const LineBody& body) {
        if (isConnector(element))
            route = body.routing->route;
        if (const TablePreset joined = presetJoinedBy(body, page); joined != TablePreset::Plain)
            relations_[joined] = style;
        else
            (isConnector(element) ? connector : line) = style;
    };
    const auto fromShape = [&](const ShapeBody& body) {
        if (isFreeText(element))
            style.wrap = false;
        else
            style.textPlace = TextPlace::Inside;
        (isFreeText(element) ? text : body.shape == "rectangle" ? shape : shapes_[body.shape]) = style;
    };
    element.visit(
        fromLine, fromShape, [&](const PathBody&) { line = style; }, [&](const DimensionBody&) { dimension = style; },
        [&](const TableBody& table) { tables_[table.preset] = style; }, [&](const SequenceBody&) { sequence = style; },
        [](const OneOf<ImageBody, SolidBody, ConstructionBody> auto&) {});
}

const Shared<Style>& Pens::forShape(std::string_view name) const
{
    if (name == "text" || name == "rectangle")
        return name == "text" ? text : shape;
    const auto own = shapes_.find(name);
    return own == shapes_.end() ? unstyledShapes_ : own->second;
}

Shared<Style> Pens::forTable(TablePreset preset) const
{
    return tables_.contains(preset) ? tables_.at(preset) : usualTableStyle();
}

void Pens::editOtherShapes(const std::function<void(Element&)>& edit)
{
    const auto editStyle = [&](Shared<Style>& style) {
        Element standIn = newShape("rectangle", {}, style);
        edit(standIn);
        style = standIn.style;
    };
    editStyle(unstyledShapes_);
    std::ranges::for_each(shapes_ | std::views::values, editStyle);
}

Element Pens::newConnector() const
{
    return {.body = LineBody{.routing = Routing{.route = route}}, .style = connector};
}

void Pens::dress(Element& joining, const Page& page) const
{
    const auto own = relations_.find(presetJoinedBy(*joining.as<LineBody>(), page));
    joining.style = own == relations_.end() ? connector : own->second;
    matchEntities(joining, page);
}

} // namespace nearside
