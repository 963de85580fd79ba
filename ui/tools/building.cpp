// Adding shapes without drawing them: beside another, or from the palette.
#include "core/edit/connectors.h"
#include "core/figure/outline.h"
#include "core/figure/parts.h"
#include "ui/tools/compound_sorts.h"
#include "ui/tools/gestures.h"
#include "ui/tools/toolbox.h"

namespace nearside {

void buildAndType(ToolContext& context, Slot source, Vector direction)
{
    Editor& editor = context.editor;
    Change change = buildFrom(editor.scene(), source, direction, editor.pens().newConnector(), editor.destination());
    const Id shape = addedBy(change).front();
    editor.commit(ToolContext::tr("Add Connected Shape"), std::move(change), std::vector{shape});
    if (const auto slot = editor.page().elements.slotOf(shape))
        context.typing = Typing::of(editor, *slot);
}

void Toolbox::build(Vector direction)
{
    editor_.settle();
    if (editor_.selected() && editor_.selected()->frame()) {
        buildAndType(context_, editor_.selection().front(), direction);
        startAnyTyping();
    }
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
        typePart(0);
}

} // namespace nearside
