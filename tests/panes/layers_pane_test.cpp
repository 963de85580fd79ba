#include "tests/panes/inspector_user.h"
#include "ui/panes/layers_pane.h"

#include <QTableWidget>

using namespace nearside;
using namespace nearside::testing;

namespace {

struct LayersUser : PaneUser<LayersPane> {
    LayersUser() : PaneUser({someBox()}) {}

    [[nodiscard]] QTableWidget& table() const { return *control<QTableWidget>("Layers"); }
    [[nodiscard]] const Layer& layer(std::size_t index) const { return editor.page().header.layers.at(index); }

    /// The names from the top down, with a star on the current one.
    [[nodiscard]] QString listed() const
    {
        QStringList names;
        for (int row = 0; row < table().rowCount(); ++row)
            names << table().item(row, 0)->text() + (table().item(row, 0)->isSelected() ? "*" : "");
        return names.join(", ");
    }

    void clickAt(int row, int column) const
    {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualItemRect(table().item(row, column)).center());
    }
};

} // namespace

class LayersPaneTest : public QObject {
    Q_OBJECT

private slots:
    void aNewLayerGoesAboveTheActiveOneAndTakesNewElements()
    {
        LayersUser user;
        user.click("New Layer");
        user.clickAt(1, 0);
        user.click("New Layer");
        QCOMPARE(user.listed(), "Layer 2, Layer 3*, Base");
        user.editor.add("Draw", {someLine()});
        QCOMPARE(user.editor.page().layerOf(user["line"]).name, "Layer 3");
        QCOMPARE(user.undoAll(), 3);
        QCOMPARE(user.listed(), "Base*");
        QCOMPARE(namelessIn(user.pane), QStringList());
    }

    void reordersAsFarAsThereIsRoom()
    {
        const LayersUser user;
        user.click("New Layer");
        QVERIFY(!user.control("Raise Layer")->isEnabled());
        user.click("Lower Layer");
        QCOMPARE(user.listed(), "Base, Layer 2*");
        QVERIFY(!user.control("Lower Layer")->isEnabled());
        user.click("Raise Layer");
        QCOMPARE(user.listed(), "Layer 2*, Base");
    }

    void aDragPastSeveralLayersIsOneStep()
    {
        LayersUser user;
        user.click("New Layer");
        user.click("New Layer");
        QWidget* rows = user.table().viewport();
        QTest::mousePress(rows, Qt::LeftButton, {}, {20, 10});
        for (int y = 10; y < rows->height() + 20; y += 5)
            QTest::mouseMove(rows, {20, y});
        QTest::mouseRelease(rows, Qt::LeftButton, {}, {20, rows->height() + 20});
        QCOMPARE(user.listed(), "Layer 2, Base, Layer 3*");
        user.editor.undo();
        QCOMPARE(user.listed(), "Layer 3*, Layer 2, Base");
    }

    void theEyeAndTheLockLeaveTheActiveLayerAlone()
    {
        LayersUser user;
        user.click("New Layer");
        user.select({"box"});
        user.clickAt(1, 1);
        user.clickAt(1, 2);
        QVERIFY(!user.layer(0).visible && user.layer(0).locked);
        QVERIFY(user.selected().empty());
        QCOMPARE(user.listed(), "Layer 2*, Base");
        QCOMPARE(user.table().item(1, 1)->data(Qt::AccessibleTextRole), "Hidden");
        QCOMPARE(user.undoAll(), 3);
    }

    void worksByKeyboard()
    {
        const LayersUser user;
        user.click("New Layer");
        user.table().setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_F2})
            pressKey(key);
        typeText("  <b>R&D</b>  слой ");
        pressKey(Qt::Key_Return);
        QVERIFY(user.layer(0) == (Layer{"", "<b>R&D</b> слой", false, true}));
        QCOMPARE(user.listed(), "Layer 2, <b>R&D</b> слой*");
        VERIFY_CONTAINS(user.table().item(1, 0)->toolTip().toStdString(), "&lt;b&gt;R&amp;D");
        QVERIFY(user.table().hasFocus());
    }

    void aNameBeingTypedGoesToItsOwnLayer()
    {
        const LayersUser user;
        user.click("New Layer");
        user.click("Rename Layer");
        typeText("Notes");
        user.clickAt(1, 0);
        QCOMPARE(user.listed(), "Notes, Base*");
    }

    void takesTheSelectionAndGivesItBackWhenRemoved()
    {
        LayersUser user;
        user.select({"box"});
        QVERIFY(!user.control("Move Selection to This Layer")->isEnabled());
        QVERIFY(!user.control("Remove Layer, Keep Its Contents")->isEnabled());
        user.click("New Layer");
        user.click("Move Selection to This Layer");
        QCOMPARE(user["box"].extras->layer, user.layer(1).id);
        user.click("Remove Layer, Keep Its Contents");
        QCOMPARE(user["box"].extras->layer, "");
        QCOMPARE(user.listed(), "Base*");
    }
};

NEARSIDE_TEST(LayersPaneTest)
#include "layers_pane_test.moc"
