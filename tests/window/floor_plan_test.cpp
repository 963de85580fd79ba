#include "core/scene/contours.h"
#include "core/text/text_layout.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QApplication>
#include <QDialog>

using namespace nearside;
using namespace nearside::testing;

/// A flat of two rooms, drawn from the empty window on.
class FloorPlanTest : public QObject {
    Q_OBJECT

    static constexpr Units centimetres{LengthUnit::Cm, 50};

    /// In centimetres from the top left corner of the outer wall: both ends, and the sweep.
    using Side = std::array<double, 5>;

    static std::vector<Side> plannedSides()
    {
        return {{0, 0, 0, 600},       {0, 0, 1000, 0},      {0, 600, 150, 600},        {30, 30, 30, 570},
                {30, 30, 970, 30},    {30, 570, 150, 570},  {150, 480, 150, 600},      {150, 480, 240, 570, 90},
                {240, 570, 240, 600}, {240, 570, 970, 570}, {240, 600, 1000, 600},     {590, 30, 590, 130},
                {590, 130, 670, 130}, {590, 210, 590, 570}, {590, 210, 670, 130, -90}, {970, 30, 970, 570},
                {1000, 0, 1000, 600}};
    }

    /// To a millionth of a millimetre, each from its lesser end, and in order.
    static std::vector<Side> sidesOf(const Scene& scene)
    {
        std::vector<Segment> drawn;
        Rect bounds;
        for (const Slot slot : scene.page().elements.usedSlots()) {
            if (const std::optional<Contour> contour = contourOf(scene, slot)) {
                std::ranges::copy(contour->segments, std::back_inserter(drawn));
                bounds = bounds.united(contour->bounds());
            }
        }
        const auto real = [&](Point point) {
            const Vector offset = point - bounds.topLeft();
            return Point{std::round(centimetres.fromPage(offset.x) * 1e7) / 1e7,
                         std::round(centimetres.fromPage(offset.y) * 1e7) / 1e7};
        };
        std::vector<Side> sides;
        for (const Segment& each : drawn) {
            const Segment side = real(each.start()) < real(each.end()) ? each : each.reversed();
            sides.push_back(
                {real(side.start()).x, real(side.start()).y, real(side.end()).x, real(side.end()).y, side.sweep});
        }
        std::ranges::sort(sides);
        return sides;
    }

    static QStringList numbersOn(const Scene& scene)
    {
        QStringList numbers;
        for (const Slot slot : scene.page().backToFront())
            if (scene[slot].kind() == Kind::Dimension)
                numbers << QString::fromStdString(scene.figure(slot).texts.at(0).layout->lines.at(0).spans.at(0).text);
        return numbers;
    }

    static void verifyPlan(const Scene& scene)
    {
        QVERIFY(scene.page().header.units == centimetres);
        QVERIFY(scene.page().header.paper == (Paper{297, 210}));
        QVERIFY(sidesOf(scene) == plannedSides());
        QCOMPARE(numbersOn(scene).join(", "), "1000 cm, 600 cm, 560 cm, 380 cm");
    }

    /// Returns the gestures that it made within the dialog.
    static int setUpThePage(User& user)
    {
        const QStringList typed{"a4", "\t", "50", "\r"};
        QTimer::singleShot(0, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (QTest::qWaitForWindowActive(dialog))
                for (const QChar key : typed.join(""))
                    QTest::keyClick(dialog->windowHandle(), key.toLatin1());
            if (dialog->isVisible())
                dialog->reject();
        });
        user.choose("page-setup").window().activateWindow();
        return QTest::qWaitForWindowActive(&user.window()) ? static_cast<int>(typed.size()) : 1000;
    }

private slots:
    void itIsDrawnExactlyInFortyGestures()
    {
        User user;
        const int inTheDialog = setUpThePage(user);
        Point corner = Point{} + Vector{centimetres.toPage(240), centimetres.toPage(240)};
        const auto at = [&](double x, double y) {
            return corner + Vector{centimetres.toPage(x), centimetres.toPage(y)};
        };
        const auto typeAt = [&](Point point, const QString& amount) {
            user.hover(point);
            user.type(amount + '\r');
        };

        // The walls and the partition.
        user.press("R");
        typeAt(corner, "1000x600");
        corner = user.editor().selectionFrame().box().topLeft();
        user.press("W");
        typeAt(at(400, 300), "30");
        user.press("L");
        typeAt(at(760, 30), "380");
        user.click(at(594, 570));

        // The doors, and then their openings.
        user.press("L");
        typeAt(at(590, 100), "100");
        user.type("80<0\r").press("Shift+E").drag(at(590, 130), at(670, 130)).click(at(593, 260));
        user.press("L");
        typeAt(at(120, 600), "1,5 m");
        user.type("120<90\r").press("Shift+E").drag(at(150, 570), at(150, 480)).click(at(290, 570));
        user.press("L").drag(at(240, 570), at(243, 600));
        user.press("X").click(at(590, 170)).drag(at(195, 550), at(195, 630));

        user.press("M").drag(at(500, 0), at(500, -110)).drag(at(0, 300), at(-70, 300));
        user.drag(at(30, 30), at(590, 30)).click(at(300, -55)).drag(at(590, 30), at(970, 30)).click(at(780, -55));

        verifyPlan(user.editor().scene());
        QCOMPARE_LE(user.gestures() + inTheDialog, 40);
    }

    void tabAndBackspaceWorkOnTheAmountAndThenOnTheChain()
    {
        User user;
        user.press("L").click({100, 100}).type("200\t0\r").type("80\t-90\r").type("3");
        user.press("Backspace").press("Backspace").type("50<90\r").press("Esc");
        QCOMPARE(user.lines(), (std::vector<Line>{{{100, 100}, {300, 100}}, {{300, 100}, {300, 50}}}));
    }

    void helpHasItAsAnExample()
    {
        User user;
        waitUntilIdle(user.choose("example-plan").parts().session);
        verifyPlan(user.editor().scene());
    }
};

NEARSIDE_TEST(FloorPlanTest)

#include "floor_plan_test.moc"
