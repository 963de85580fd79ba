#pragma once

#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/geometry_pane/geometry_pane.h"

#include <QLabel>

namespace nearside::testing {

/// Someone who has opened the Geometry pane, and typed those statements.
class Teacher : public User {
public:
    explicit Teacher(const QStringList& statements = {"A = (0, 0)", "B = (6, 0)", "M = Midpoint(A, B)",
                                                      "c = Circle(M, A)"})
    {
        press("F4");
        QCoreApplication::processEvents();
        for (const QString& statement : statements)
            enter(statement);
    }

    Teacher& enter(const QString& statement)
    {
        press("F4").type(statement).press("Return");
        return *this;
    }

    [[nodiscard]] StatementField& input() { return part<StatementField>("statementField"); }
    [[nodiscard]] std::string message() { return part<QLabel>("statementMessage").text().toStdString(); }
    [[nodiscard]] QTableView& list() { return part<QTableView>("constructionList"); }
    [[nodiscard]] const Scene& scene() { return editor().scene(); }
    [[nodiscard]] std::size_t committed() { return editor().document().pages.front().elements.size(); }

    /// These throw unless a construction has that name.
    [[nodiscard]] Slot slotOf(std::string_view name)
    {
        for (const Slot slot : scene().page().elements.usedSlots())
            if (const auto* body = scene()[slot].as<ConstructionBody>(); body && body->name == name)
                return slot;
        throw std::runtime_error("nothing is named " + std::string(name));
    }
    [[nodiscard]] const ConstructionBody& body(std::string_view name)
    {
        return *scene()[slotOf(name)].as<ConstructionBody>();
    }
    [[nodiscard]] plane::Value value(std::string_view name) { return scene().valueAt({scene()[slotOf(name)].id}); }
    [[nodiscard]] bool isAt(std::string_view name, Point point)
    {
        return std::get<Point>(value(name).data).near(point, 1e-6);
    }
    [[nodiscard]] bool sees(std::string_view name)
    {
        const Rect reach = scene().reach(slotOf(name));
        return !reach.empty() && canvas().view().area().contains(reach.centre());
    }
    [[nodiscard]] QModelIndex row(std::string_view name)
    {
        const auto& model = static_cast<const ConstructionList&>(*list().model());
        return model.index(model.rowOf(scene()[slotOf(name)]).value());
    }
    [[nodiscard]] QString listedValue(std::string_view name)
    {
        return row(name).data(ConstructionList::valueRole).toString();
    }

    Teacher& clickRow(std::string_view name, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, keys, list().visualRect(row(name)).center());
        return *this;
    }
    void clickTick(std::string_view name)
    {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, {10, list().visualRect(row(name)).center().y()});
    }
};

} // namespace nearside::testing
