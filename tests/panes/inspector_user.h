#pragma once

#include "tests/panes/pane_user.h"
#include "ui/inspector/inspector.h"

#include <QAbstractSpinBox>

namespace nearside::testing {

struct InspectorUser : PaneUser<Inspector> {
    /// All of the elements start selected.
    explicit InspectorUser(std::vector<Element> elements = {}) : PaneUser(std::move(elements)) { editor.selectAll(); }

    [[nodiscard]] QString number(const QString& name) const { return control<QAbstractSpinBox>(name)->text(); }
    /// What a screen reader says of a control's value.
    [[nodiscard]] QString described(const QString& name) const { return control(name)->accessibleDescription(); }

    void enterColor(const QString& name, const QString& code) const
    {
        click(name);
        enter("Colour code", code);
    }
};

inline Element someBox(Id id = "box", const Style& style = {})
{
    return makeShape(std::move(id), "rectangle", {10, 20, 100, 60}, style);
}

inline Element someLine(Id id = "line", const Style& style = {})
{
    return makeLine(std::move(id), {{0, 200}, {30, 160}}, style);
}

} // namespace nearside::testing
