#pragma once

#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "ui/tools/toolbox.h"

namespace nearside::testing {

inline constexpr Qt::KeyboardModifier shiftKey = Qt::ShiftModifier;
inline constexpr Qt::KeyboardModifier ctrlKey = Qt::ControlModifier;
inline constexpr Qt::KeyboardModifier altKey = Qt::AltModifier;

/// An editor and its tools, with a hand on the pointer and the keys. Points are on the page.
class Driver {
public:
    /// Opens a diagram of these elements, from back to front.
    explicit Driver(std::vector<Element> elements = {});

    Driver& zoom(double factor);
    Driver& use(Tool tool);

    /// The keys are held until the release.
    Driver& press(Point at, Qt::KeyboardModifiers keys = {});
    /// Goes there in a few steps.
    Driver& moveTo(Point to);
    Driver& release();
    Driver& click(Point at, Qt::KeyboardModifiers keys = {}) { return press(at, keys).release(); }
    /// The second click is `slip` away from the first.
    Driver& doubleClick(Point at, Vector slip = {});
    Driver& drag(Point from, Point to, Qt::KeyboardModifiers keys = {});
    Driver& escape();
    Driver& enter();
    /// Types into the field at the pointer, and presses Enter. Throws if the tool takes no amount.
    Driver& amount(const QString& text);
    /// Replaces the text of the open label, and closes it.
    Driver& type(std::string_view text);

    /// Drags with the tool, and returns the id of what that drew.
    Id draw(Tool tool, Point from, Point to, Qt::KeyboardModifiers keys = {});

    // As the menus do them.
    Driver& select(const std::vector<Id>& ids);
    Driver& perform(const std::function<ChangeList(const Scene&, const Selection&)>& command);
    Driver& group();
    Driver& copyAndPaste(Vector offset);
    /// Saves the diagram and opens what was saved.
    Driver& reopen();

    /// The ids from back to front, with spaces between.
    [[nodiscard]] std::string selected() const { return namesOf(editor.page(), editor.selection()); }
    [[nodiscard]] std::string stack() const { return namesOf(editor.page(), editor.page().backToFront()); }
    /// The id of what is lit up under the pointer, or nothing.
    [[nodiscard]] Id hovered() const;
    /// The id of what that end is glued to, or nothing.
    [[nodiscard]] Id holder(const Id& line, End end) const;
    const Element& operator[](const Id& id) const { return editor.scene()[slotNamed(editor.scene(), id)]; }
    [[nodiscard]] Frame frame(const Id& id) const { return *(*this)[id].frame(); }
    [[nodiscard]] Line ends(const Id& line) const { return endsOf(editor.scene(), line); }
    [[nodiscard]] Polyline course(const Id& line) const;
    /// Of the handles on show with that role, where the nearest to `around` is. Throws if there is none.
    [[nodiscard]] Point handle(Handle::Role role, Point around = {}) const;
    [[nodiscard]] const Overlay& overlay() const { return toolbox.context().overlay; }
    /// The name of the step that would be undone, or nothing.
    [[nodiscard]] std::string lastStep() const;
    /// The diagram as it would be saved.
    [[nodiscard]] std::string bytes() const;

    Editor editor;
    Toolbox toolbox{editor};
    QStringList refusals;

private:
    Pointer pointer_;
};

} // namespace nearside::testing
