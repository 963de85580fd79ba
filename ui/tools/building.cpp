// Adding shapes without drawing them: beside another, or from the palette.
#include "ui/tools/building.h"

#include "core/edit/neighbours.h"
#include "core/edit/table_presets.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "ui/tools/compound_sorts.h"
#include "ui/tools/dropping.h"
#include "ui/tools/gestures.h"
#include "ui/tools/toolbox.h"

namespace nearside {
namespace {

/// The selected shape, or the one that the selected connector leads to.
std::optional<Slot> sourceIn(const Editor& editor)
{
    if (!editor.selected())
        return std::nullopt;
    std::optional<Slot> source = editor.selection().front();
    if (const auto* line = editor.selected()->as<LineBody>(); line && line->glue(End::Finish))
        source = editor.page().elements.slotOf(line->glue(End::Finish)->element);
    return source && editor.scene()[*source].frame() ? source : std::nullopt;
}

/// True for a shape that is likely to be followed by another like it, as a start or a decision is not.
bool comesInSeries(const Element& element)
{
    constexpr std::array<std::string_view, 3> singular{"terminator", "diamond", "actor"};
    return canGoBetween(element) && std::ranges::count(singular, element.as<ShapeBody>()->shape) == 0;
}

/// What usually comes next: more of the same, or else a step like one that the source is connected to.
Element successorOf(const Editor& editor, Slot source)
{
    const Scene& scene = editor.scene();
    if (const auto* table = scene[source].as<TableBody>(); table && table->preset != TablePreset::Plain)
        return newTable(table->preset, scene[source].style);
    std::vector<Slot> models{source};
    std::ranges::copy(connectedTo(scene, source), std::back_inserter(models));
    const auto model = std::ranges::find_if(models, [&](Slot slot) { return comesInSeries(scene[slot]); });
    if (model == models.end())
        return newShape("rectangle", {}, editor.pens().shape);
    Element next{.body = scene[*model].body, .style = scene[*model].style};
    if (const Extras role{.textRole = scene[*model].extras->textRole}; role != Extras{} && !role.isAnnotation())
        next.extras = role;
    next.setFrame({0, 0, next.frame()->width, next.frame()->height});
    return next;
}

/// Commits the change, and opens the label of the first element that it adds.
void addAndType(ToolContext& context, const QString& name, Change change)
{
    const Id added = addedBy(change).front();
    context.editor.commit(name, std::move(change), std::vector{added});
    if (const auto slot = context.editor.page().elements.slotOf(added))
        context.typing = Typing::of(context.editor, *slot);
}

void addConnected(ToolContext& context, Slot source, Vector direction, Element next)
{
    const Editor& editor = context.editor;
    Change change = buildFrom(editor.scene(), source, direction, std::move(next), editor.pens().newConnector(),
                              editor.destination());
    Page ends;
    ends.elements.put(editor.scene()[source]);
    ends.elements.put(*change.elements[0].after);
    editor.pens().dress(*change.elements[1].after, ends);
    addAndType(context, ToolContext::tr("Add Connected Shape"), std::move(change));
}

/// It leaves room in view for what will follow that way.
void addFirstShape(ToolContext& context, Vector direction, const Element& shape)
{
    const Point fraction{0.5 - 0.36 * direction.x, direction.y == 0 ? 0.25 : 0.5 - 0.38 * direction.y};
    const Point centre = context.view.empty() ? Point{} : context.rounded(context.view.at(fraction));
    addAndType(context, ToolContext::tr("Add Shape"),
               addElements(context.scene(), {transformed(shape, Transform::translation(centre - Point{}))},
                           context.editor.destination()));
}

} // namespace

bool canBuildIn(const Editor& editor)
{
    return editor.page().elements.empty() || sourceIn(editor);
}

void buildAndType(ToolContext& context, Slot source, Vector direction)
{
    const Editor& editor = context.editor;
    const Scene& scene = editor.scene();
    const std::optional<Slot> neighbour = unconnectedNeighbour(scene, source, direction);
    if (!neighbour)
        return addConnected(context, source, direction, successorOf(editor, source));
    Element connector = connecting(editor.pens().newConnector(), scene[source].id, scene[*neighbour].id);
    editor.pens().dress(connector, editor.page());
    addAndType(context, ToolContext::tr("Connect"), addElements(scene, {std::move(connector)}, editor.destination()));
}

void Toolbox::build(Vector direction)
{
    editor_.settle();
    if (!canBuildIn(editor_))
        return;
    const bool holdsShape = kindOf(tool_).pen == PenSort::Shape;
    const std::string_view name = holdsShape ? kindOf(tool_).name : "rectangle";
    const Element inHand = newShape(name, {}, editor_.pens().forShape(name));
    if (!keepsTool_)
        setTool(Tool::Select);
    if (const std::optional<Slot> source = sourceIn(editor_); !source)
        addFirstShape(context_, direction, inHand);
    else if (holdsShape)
        addConnected(context_, *source, direction, inHand);
    else
        buildAndType(context_, *source, direction);
    startAnyTyping();
}

void Toolbox::placeShape(std::string_view name, Point centre)
{
    setTool(Tool::Select);
    Element shape = newShape(name, context_.rounded(centre), editor_.pens().forShape(name));
    if (isFreeText(shape)) {
        context_.typing = Typing::freeText(editor_, Rect::around(context_.rounded(centre), 0));
        startAnyTyping();
        return;
    }
    const Vector shift = context_.guide(shape.frame()->box(), {}, [](Slot) { return false; });
    editor_.add(tr("Add Shape"), {transformed(std::move(shape), Transform::translation(shift))});
}

void Toolbox::dragShapeOver(std::string_view name, const Pointer& pointer)
{
    context_.overlay = {};
    if (canGoBetween(newShape(name, {})))
        connectorUnder(context_, pointer);
    emit overlayChanged();
}

void Toolbox::dropShape(std::string_view name, const Pointer& pointer)
{
    setTool(Tool::Select);
    const Element shape = newShape(name, context_.rounded(pointer.at), editor_.pens().forShape(name));
    if (const auto connector = canGoBetween(shape) ? connectorUnder(context_, pointer) : std::nullopt)
        commitBetween(editor_, addElements(editor_.scene(), {shape}, editor_.destination()), *connector);
    else
        placeShape(name, pointer.at);
}

void Toolbox::placeCompound(const CompoundSort& sort, Point firstPart)
{
    setTool(Tool::Select);
    Element element = sort.make(editor_.pens());
    element.id = randomId();
    const Rect box = element.frame()->box().moved(context_.rounded(firstPart - boxOfPart(element, 0).centre()));
    const Point corner = box.topLeft() + context_.guide(box, {}, [](Slot) { return false; });
    editor_.add(tr("Add %1").arg(ToolContext::tr(sort.title)),
                {transformed(element, Transform::translation(corner - element.frame()->box().topLeft()))});
    if (editor_.selected() && editor_.selected()->id == element.id)
        enter();
}

} // namespace nearside
