#include "ui/tools/parts.h"

#include "ui/tools/kinds/sequence.h"
#include "ui/tools/kinds/table.h"

namespace nearside {
namespace {

/// What `ask` makes of the body, if its kind has parts.
template <class Answer>
Answer askParts(const Element& element, const auto& ask)
{
    return element.visit([&]<class Body>(const Body& body) -> Answer {
        if constexpr (Compound<Body>)
            return ask(body);
        return Answer();
    });
}

/// The same with a body to change.
template <class Answer>
Answer editParts(Element& element, const auto& edit)
{
    Answer answer{};
    element.visitToEdit([&]<class Body>(Body& body) {
        if constexpr (Compound<Body>)
            answer = edit(body);
    });
    return answer;
}

} // namespace

GesturePtr beginPartDrag(ToolContext& context, const Pointer& press, Slot slot, const std::optional<Handle>& handle)
{
    return askParts<GesturePtr>(context.scene()[slot], [&](const auto& body) {
        return kinds::beginPartDrag(context, press, slot, handle, body);
    });
}

void hoverParts(ToolContext& context, const Pointer& pointer, Slot slot)
{
    askParts<void>(context.scene()[slot], [&](const auto& body) { kinds::hoverParts(context, pointer, slot, body); });
}

bool clickPartHandle(ToolContext& context, const Pointer& press, const Handle& handle)
{
    const Element element = context.scene()[handle.slot]; // The click may change it.
    return askParts<bool>(element,
                          [&](const auto& body) { return kinds::clickPartHandle(context, press, handle, body); });
}

std::vector<Rect> boxesOfParts(const Element& element, const PartSelection& parts)
{
    return askParts<std::vector<Rect>>(element,
                                       [&](const auto& body) { return kinds::boxesOfParts(element, parts, body); });
}

std::size_t partBeside(const Element& element, std::size_t part, Vector direction)
{
    return askParts<std::size_t>(element, [&](const auto& body) { return kinds::partBeside(body, part, direction); });
}

bool deleteSelectedParts(Editor& editor)
{
    const std::optional<PartSelection> parts = editor.selectedParts();
    if (!parts)
        return false;
    Element rest = *editor.selected();
    if (!editParts<bool>(rest, [&](auto& body) { return kinds::deleteParts(body, *parts); }))
        return false;
    const CellIndex corner = selectedCellsIn(editor).value_or(CellRange{}).first;
    const bool shrinks = rest.labelCount() != editor.selected()->labelCount();
    editor.commit(ToolContext::tr("Delete"),
                  editElements(editor.scene(), editor.selection(), [&](Element& element) { element = rest; }));
    if (shrinks) { // What has moved up is selected, so that a second Delete does not take the whole element.
        std::size_t next = std::min({parts->anchor, parts->cursor, rest.labelCount() - 1});
        if (const auto* table = rest.as<TableBody>())
            next = table->partOf(
                {std::min(corner.row, table->rows.size() - 1), std::min(corner.column, table->columns.size() - 1)});
        editor.selectParts(PartSelection{next, next});
    }
    return true;
}

std::size_t partWithText(const Element& element, std::size_t part)
{
    return askParts<std::size_t>(element, [&](const auto& body) { return kinds::partWithText(body, part); });
}

std::size_t takeTypedPart(Element& element, std::size_t part)
{
    return editParts<std::size_t>(element, [&](auto& body) { return kinds::takeTypedPart(body, part); });
}

std::optional<std::size_t> partToTypeNext(Element& element, std::size_t part, TypingStep step, std::size_t runStart)
{
    return editParts<std::optional<std::size_t>>(
        element, [&](auto& body) { return kinds::partToTypeNext(body, part, step, runStart); });
}

QString hintForParts(const Element& element, bool typing)
{
    return askParts<QString>(element, [&](const auto& body) { return kinds::hintForParts(body, typing); });
}

} // namespace nearside
