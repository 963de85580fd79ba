#pragma once

#include "core/constructing/statements.h"
#include "core/constructing/workbench.h"
#include "tests/tools/driver.h"

namespace nearside::testing {

/// Someone with the geometry tools. Points are in the plane: in centimetres, with y up.
class Geometer : public Driver {
public:
    using Driver::Driver;

    /// Each of these three is a gesture, as is each click of the second.
    Geometer& take(std::string_view tool)
    {
        ++gestures;
        use(tool == "select" ? Tool::Select : toolNamed("geo-" + std::string(tool)));
        return *this;
    }
    Geometer& tap(std::initializer_list<Point> places, Qt::KeyboardModifiers keys = {})
    {
        for (const Point place : places)
            click(plane::toPage(place), keys);
        gestures += static_cast<int>(places.size());
        return *this;
    }
    Geometer& stroke(Point from, Point to)
    {
        ++gestures;
        drag(plane::toPage(from), plane::toPage(to));
        return *this;
    }
    /// Drags a named point with the select tool.
    Geometer& pull(const std::string& name, Point to) { return take("select").stroke(at(name), to); }

    /// Carries out statements, as the input line does.
    Geometer& given(std::initializer_list<std::string_view> statements)
    {
        Workbench bench(editor.scene());
        for (const std::string_view statement : statements)
            bench.run(statement);
        editor.commit("Given", bench.change(), std::vector<Id>{});
        return *this;
    }

    /// Throws if nothing has that name.
    [[nodiscard]] const Element& named(const std::string& name) const
    {
        const Element* element = Workbench(editor.scene()).named(name);
        if (!element)
            throw std::logic_error("nothing is named " + name);
        return *element;
    }
    [[nodiscard]] Point at(const std::string& name) const
    {
        return std::get<Point>(editor.scene().valueAt({named(name).id}).data);
    }
    /// The value of a term that uses the page's names.
    [[nodiscard]] double amountOf(std::string_view term) const
    {
        Workbench bench(editor.scene());
        return std::get<plane::Amount>(bench.valueOf(bench.recipeOf(plane::parseTerm(term, bench.scope()))).data).value;
    }
    [[nodiscard]] std::string statement(const std::string& name) const
    {
        return statementOf(editor.scene(), slotNamed(editor.scene(), named(name).id), {}, 2);
    }
    /// From back to front.
    [[nodiscard]] std::vector<Slot> all(plane::Sort sort) const
    {
        std::vector<Slot> found = editor.page().backToFront();
        std::erase_if(found, [&](Slot slot) { return !bodyAt(slot) || bodyAt(slot)->sort != sort; });
        return found;
    }
    [[nodiscard]] const ConstructionBody* bodyAt(Slot slot) const
    {
        return editor.scene()[slot].as<ConstructionBody>();
    }
    [[nodiscard]] plane::Value valueAt(Slot slot) const { return editor.scene().valueAt({editor.scene()[slot].id}); }
    /// The statements of all but the free points, in the order of their making, without the names that they give.
    [[nodiscard]] std::string definitions() const
    {
        std::vector<Slot> made = editor.page().backToFront();
        std::string text;
        for (const Slot slot : selectionOf(std::move(made))) {
            if (!bodyAt(slot) || bodyAt(slot)->isFreePoint())
                continue;
            const std::string whole = statementOf(editor.scene(), slot, {}, 2);
            text += (text.empty() ? "" : "; ") + whole.substr(bodyAt(slot)->name.empty() ? 0 : whole.find(" = ") + 3);
        }
        return text;
    }

    int gestures = 0;
};

} // namespace nearside::testing

#define COMPARE_PLACE(actual, ...) COMPARE_NEAR((actual).distanceTo(Point{__VA_ARGS__}), 0, 1e-6)
