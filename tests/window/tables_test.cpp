#include "core/document/row_index.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/tools/kinds/table.h"

using namespace nearside;
using namespace nearside::testing;

/// Tables, classes and entities, with the pointer and the keys of a real window.
class TablesWindowTest : public QObject {
    Q_OBJECT

    static Point inView(User& user, double x, double y) { return user.canvas().view().area().topLeft() + Vector{x, y}; }

    static Element titled(User& user, const std::string& title)
    {
        for (const Element& element : user.elements())
            if (element.as<TableBody>() && element.label(0).text() == title)
                return element;
        throw std::runtime_error("no table is called " + title);
    }

    static Element only(User& user) { return user.elements().front(); }
    static Point cell(User& user, CellIndex at) { return boxOfCell(only(user), at).centre(); }

    static void addSelected(User& user, const QString& texts, TablePreset preset = TablePreset::Plain)
    {
        user.editor().add("Add", {makeTable("t", texts, inView(user, 200, 150), preset)});
    }

    /// Types each text, and ends it with Enter, which is one gesture.
    static void enterEach(User& user, const QStringList& texts)
    {
        for (const QString& text : texts) {
            user.type(text);
            QTest::keyClick(user.window().windowHandle(), Qt::Key_Return);
        }
    }

    /// As "Order.user_id", or "Order" for an end that floats.
    static std::string heldBy(User& user, const Element& line, End end)
    {
        const Glue& glue = line.as<LineBody>()->glue(end).value();
        const Element& target = *user.editor().page().elements.find(glue.element);
        const TableBody& table = *target.as<TableBody>();
        const std::optional<std::size_t> row = indexOfRow(target, glue);
        return table.cell({}).label.text() + (row ? '.' + table.cell({*row, 0}).label.text() : "");
    }

private slots:
    void fourEntitiesWithThreeRelationsTakeAtMost35Gestures()
    {
        User user;
        const auto addEntity = [&](double x, double y, const QStringList& lines) {
            user.hover(inView(user, x, y));
            enterEach(user.press("N"), lines);
            user.press("Return");
        };
        addEntity(110, 60, {"User", "id int PK", "email text UK", "name text", "joined date"});
        addEntity(480, 60, {"Order", "id int PK", "user_id int FK", "placed date", "total decimal(10, 2)"});
        addEntity(110, 330, {"Product", "id int PK", "title text", "price decimal", "stock int"});
        addEntity(480, 330, {"Item", "id int PK", "order_id int FK", "product_id int FK", "count int"});
        const auto relate = [&](const char* from, std::size_t fromRow, const char* to) {
            user.drag(boxOfCell(titled(user, from), {fromRow, 0}).at({0, 0.5}),
                      boxOfCell(titled(user, to), {1, 1}).centre());
        };
        relate("Order", 2, "User");
        relate("Item", 2, "Order");
        relate("Item", 3, "Product");
        QCOMPARE(user.gestures(), 31);

        QCOMPARE(textsOf(titled(user, "Order")),
                 "Order(1x3)|| / id|int|PK / user_id|int|FK / placed|date| / total|decimal(10, 2)|");
        QStringList relations;
        for (const Element& element : user.elements()) {
            if (const auto* table = element.as<TableBody>()) {
                QCOMPARE(table->rows.size(), 5U);
                continue;
            }
            relations << QString::fromStdString(heldBy(user, element, End::Start) + ' ' +
                                                heldBy(user, element, End::Finish));
            QCOMPARE(element.style->startArrow, Arrowhead::ZeroOrMany);
            QCOMPARE(element.style->endArrow, Arrowhead::ExactlyOne);
        }
        QCOMPARE(relations,
                 (QStringList{"Order.user_id User.id", "Item.order_id Order.id", "Item.product_id Product.id"}));
    }

    void tabAndEnterFillATableAndAddOnlyRowsThatGetText()
    {
        User user;
        user.press("H");
        for (const char* row : {"a", "b", "c", "d"})
            user.type(row).press("Tab").type("1").press("Return");
        QCOMPARE(only(user).as<TableBody>()->rows.size(), 5U);
        user.press("Shift+Tab").type("z").press("Tab").press("Tab").type("y").press("Return").press("Return");
        QVERIFY(!user.parts().toolbox.typing());
        QCOMPARE(textsOf(only(user)), "a|1| / b|1| / c|1| / d|1|z / |y|");
        user.press("Ctrl+Z");
        QCOMPARE(textsOf(only(user)), "a|1| / b|1| / c|1| / d|1|z");
    }

    void aClassIsTypedLineByLine()
    {
        User user;
        enterEach(user.press("Shift+C"), {"<<enum>> Size", "SMALL", "--", "+ total(): Money"});
        user.press("Esc");
        QCOMPARE(textsOf(only(user)), "«enum»\nSize / SMALL / + total(): Money");
        QVERIFY(only(user).as<TableBody>()->rows[2]->ruled);
    }

    void enterInTheMiddleOfAClassStartsARowAndOverwritesNone()
    {
        User user;
        addSelected(user, "Order / - a / + b()", TablePreset::Class);
        enterEach(user.doubleClick(cell(user, {1, 0})).press("Return"), {"- new"});
        user.press("Tab").type("+ c()").press("Return").press("Return");
        QCOMPARE(textsOf(only(user)), "Order / - a / - new / + c()");
    }

    void whatIsTypedInANewRowIsInTheDraft()
    {
        User user;
        enterEach(user.press("N"), {"User"});
        user.type("id int PK");
        QCOMPARE(textsOf(*user.editor().draft().elements.at(0).after), "User(1x3)|| / id|int|PK");
    }

    void cellsAreSelectedTypedOverStyledMergedAndCleared()
    {
        User user;
        addSelected(user, "a|b|c / d|e|f / g|h|i");
        user.click(cell(user, {1, 0})).press("Right").type("rot").press("Esc");
        QCOMPARE(textsOf(only(user)), "a|b|c / d|rot|f / g|h|i");
        user.click(cell(user, {0, 0})).click(cell(user, {0, 1}), Qt::ShiftModifier).press("Ctrl+B");
        QCOMPARE(only(user).as<TableBody>()->cell({0, 1}).style->bold, true);
        QVERIFY(!only(user).style->bold && !only(user).as<TableBody>()->cell({0, 2}).style->bold);
        user.choose("merge-cells").press("Down").press("Shift+Right").press("Del");
        QCOMPARE(textsOf(only(user)), "a b(1x2)||c / ||f / g|h|i");
        user.choose("delete-row").click(cell(user, {1, 2})).choose("column-right").type("new").press("Esc");
        QCOMPARE(textsOf(only(user)), "a b(1x2)||c|new / g|h|i|");
        user.press("Del");
        QVERIFY(user.elements().empty());
    }

    void columnsAreDraggedSizedAndDeletedByTheirGripsAndEdges()
    {
        User user;
        addSelected(user, "a|b|c / d|e|f");
        const auto grip = [&](std::size_t column) {
            return boxOfCell(only(user), {0, column}).at({0.5, 0}) - Vector{0, 12};
        };
        user.drag(grip(0), grip(2));
        QCOMPARE(textsOf(only(user)), "b|c|a / e|f|d");
        const Rect first = boxOfCell(only(user), {1, 0});
        user.drag(first.at({1, 0.5}), first.at({1, 0.5}) + Vector{50, 0});
        QCOMPARE(boxOfCell(only(user), {1, 0}).width(), first.width() + 50);
        user.drag(first.at({0.5, 0}), first.at({0.5, 0}) + Vector{0, 30});
        QCOMPARE(boxOfCell(only(user), {1, 0}).top, first.top + 30);
        user.doubleClick(boxOfCell(only(user), {1, 0}).at({1, 0.5}));
        QCOMPARE(boxOfCell(only(user), {1, 0}).width(), first.width());
        user.click(grip(0)).press("Del");
        QCOMPARE(textsOf(only(user)), "c|a / f|d");
    }

    void aConnectorFollowsItsRowAndOutlivesIt()
    {
        User user;
        addSelected(user, "User / id|int / name|text / mail|text", TablePreset::Entity);
        const Point far = cell(user, {1, 0}) + Vector{330, 150};
        user.drag(boxOfCell(only(user), {1, 2}).at({1, 0.5}), far);
        QCOMPARE(heldBy(user, user.elements().back(), End::Start), "User.id");
        const Id tie = user.elements().back().id;

        user.click(cell(user, {0, 0}));
        const Point grip = boxOfCell(only(user), {1, 0}).at({0, 0.5}) - Vector{12, 0};
        user.drag(grip, grip + Vector{0, 200});
        QCOMPARE(textsOf(only(user)), "User(1x3)|| / name|text| / mail|text| / id|int|");
        COMPARE_NEAR(endsOf(user.editor().scene(), tie).startPoint.y, cell(user, {3, 0}).y, 1e-9);
        user.press("Del");
        QCOMPARE(heldBy(user, user.elements().back(), End::Start), "User.User");
        user.press("Ctrl+Z");
        QCOMPARE(heldBy(user, user.elements().back(), End::Start), "User.id");
    }
};
NEARSIDE_TEST(TablesWindowTest)
#include "tables_test.moc"
