#include "tests/tools/driver.h"

#include "core/edit/clipboard.h"
#include "core/edit/grouping.h"
#include "core/files/native.h"

namespace nearside::testing {

Driver::Driver(std::vector<Element> elements)
{
    editor.open({{makePage(std::move(elements))}});
    QObject::connect(&editor, &Editor::refused, &editor, [this](const QString& reason) { refusals << reason; });
    zoom(1);
}

Driver& Driver::zoom(double factor)
{
    toolbox.setView(Rect::around({}, 2000), 1 / factor);
    return *this;
}

Driver& Driver::use(Tool tool)
{
    toolbox.setTool(tool);
    return *this;
}

Driver& Driver::press(Point at, Qt::KeyboardModifiers keys)
{
    pointer_ = {at, keys};
    toolbox.move(pointer_);
    toolbox.press(pointer_);
    return *this;
}

Driver& Driver::moveTo(Point to)
{
    const Line way{pointer_.at, to};
    for (const double t : {0.3, 0.7, 1.0}) {
        pointer_.at = way.pointAt(t);
        toolbox.move(pointer_);
    }
    return *this;
}

Driver& Driver::release()
{
    toolbox.release(pointer_);
    pointer_.keys = {};
    return *this;
}

Driver& Driver::doubleClick(Point at, Vector slip)
{
    click(at).moveTo(at + slip);
    toolbox.press({pointer_.at, {}, true});
    return moveTo(at).release();
}

Driver& Driver::drag(Point from, Point to, Qt::KeyboardModifiers keys)
{
    return press(from, keys).moveTo(to).release();
}

Driver& Driver::escape()
{
    toolbox.escape();
    return *this;
}

Driver& Driver::enter()
{
    toolbox.enter();
    return *this;
}

Driver& Driver::amount(const QString& text)
{
    for (const QChar character : text) {
        if (!toolbox.takesAsAmount(character))
            throw std::logic_error("the tool takes no amount");
        toolbox.setAmount(toolbox.context().typed + character);
    }
    return enter();
}

Driver& Driver::type(std::string_view text)
{
    if (Typing* typing = toolbox.typing())
        typing->setRuns(Label::plain(text).runs);
    toolbox.finishTyping();
    return *this;
}

Id Driver::draw(Tool tool, Point from, Point to, Qt::KeyboardModifiers keys)
{
    return use(tool).drag(from, to, keys).selected();
}

Driver& Driver::select(const std::vector<Id>& ids)
{
    editor.settle();
    editor.select(selectionOf(editor.page(), ids));
    return *this;
}

Driver& Driver::perform(const std::function<ChangeList(const Scene&, const Selection&)>& command)
{
    editor.settle();
    editor.commit("Command", command(editor.scene(), editor.selection()));
    return *this;
}

Driver& Driver::group()
{
    return perform([&](const Scene& scene, const Selection& selection) {
        return nearside::group(scene, selection, editor.enteredGroup());
    });
}

Driver& Driver::copyAndPaste(Vector offset)
{
    editor.settle();
    const std::string clipboard = writeNative({{copyOf(editor.scene(), editor.selection())}});
    Change change = paste(editor.scene(), readNative(clipboard).document.pages.front(), offset, editor.destination());
    const std::vector<Id> added = addedBy(change);
    editor.commit("Paste", std::move(change), added);
    return *this;
}

Driver& Driver::reopen()
{
    editor.open(readNative(bytes()).document);
    return *this;
}

Id Driver::hovered() const
{
    return overlay().hovered ? editor.scene()[*overlay().hovered].id : Id{};
}

Id Driver::holder(const Id& line, End end) const
{
    return (*this)[line].as<LineBody>()->glue(end).value_or(Glue{}).element;
}

Polyline Driver::course(const Id& line) const
{
    return editor.scene().course(slotNamed(editor.scene(), line)).points;
}

Point Driver::handle(Handle::Role role, Point around) const
{
    std::optional<Point> nearest;
    for (const Handle& shown : toolbox.handles())
        if (shown.role == role && (!nearest || shown.at.distanceTo(around) < nearest->distanceTo(around)))
            nearest = shown.at;
    return nearest.value();
}

std::string Driver::lastStep() const
{
    return editor.history().nextUndo() ? editor.history().nextUndo()->name : "";
}

std::string Driver::bytes() const
{
    return writeNative(editor.document());
}

} // namespace nearside::testing
