#include "core/edit/pages.h"
#include "tests/export/dialog_controls.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/canvas/copied_data.h"
#include "ui/inspector/page_setup_dialog.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QMimeData>

using namespace nearside;
using namespace nearside::testing;

class PaperTest : public QObject {
    Q_OBJECT

    /// Opens Page Setup, and types each text where the focus then is. A tab is the Tab key, and Enter ends it.
    static void setUpByKeys(User& user, const QString& keys)
    {
        QTimer::singleShot(0, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (QTest::qWaitForWindowActive(dialog))
                for (const QChar key : keys + '\r')
                    QTest::keyClick(dialog->windowHandle(), key.toLatin1());
            if (dialog->isVisible())
                dialog->reject();
        });
        PageSetupDialog::ask(&user.window(), user.editor());
        user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window()));
    }

    static void enter(const QDialog& dialog, const QString& name, const QString& text)
    {
        auto& field = control<NumberField>(dialog, name);
        field.selectAll();
        QTest::keyClicks(&field, text);
        field.finishTyping();
    }

    static void dragFromRuler(User& user, const QString& name, Point to)
    {
        QWidget& ruler = user.part(name);
        user.drag(ruler, ruler.rect().center(),
                  ruler.mapFromGlobal(user.canvas().viewport()->mapToGlobal(user.onScreen(to))));
    }

    static bool stripHasArcs(User& user)
    {
        return std::ranges::count(user.part("toolStrip").actions(), "arc", &QAction::objectName) > 0;
    }

    static const PageHeader& headerOf(User& user) { return user.editor().page().header; }

private slots:
    void aPlanIsSetUpInFiveGesturesAndOneStep()
    {
        User user;
        const PageHeader plain = headerOf(user);
        QVERIFY(!user.part("topRuler").isVisible());
        setUpByKeys(user, "a4\t50");
        QVERIFY(headerOf(user).paper == (Paper{297, 210}));
        QVERIFY(headerOf(user).units == (Units{LengthUnit::Cm, 50}));
        QCOMPARE(headerOf(user).units.text(headerOf(user).grid.spacing), "10 cm");
        QVERIFY(user.part("topRuler").isVisible());
        QVERIFY(!user.canvas().hasGrid());
        QVERIFY(stripHasArcs(user));
        QVERIFY(user.canvas().view().area().encloses(headerOf(user).paper->area()));

        user.hover({millimetres.toPage(100), millimetres.toPage(50)});
        QVERIFY(
            user.part<QLabel>("position").text().contains(QRegularExpression("^(499|50[01]) cm, (249|25[01]) cm$")));
        const QImage picture = user.picture();
        const auto colorAt = [&](Point at) {
            return picture.pixelColor(user.onScreen(at) * picture.devicePixelRatio());
        };
        QVERIFY(colorAt({15, 15}) != colorAt({-15, 15}));

        user.press("Ctrl+Z");
        QVERIFY(headerOf(user) == plain);
        QVERIFY(!stripHasArcs(user));
        QVERIFY(!user.part("topRuler").isVisible());
    }

    void aNewPageIsSetUpLikeTheOneBefore()
    {
        User user;
        setUpByKeys(user, "l\t2:1");
        user.choose("add-page");
        QCOMPARE(user.editor().pageIndex(), 1U);
        QVERIFY(headerOf(user).units == (Units{LengthUnit::In, 0.5}));
        QVERIFY(headerOf(user).paper == paperNamed(PaperName::Letter).turned(true));
    }

    void blackAndWhiteIsShownCopiedAndUndone()
    {
        User user;
        const Element box = makeShape("a", "rectangle", {100, 100, 200, 100}, {.fill = Color::rgb(0xef4444)});
        user.editor().commit("Add", Change{.page = user.editor().page().id, .elements = {{std::nullopt, box}}});
        const auto showsRed = [&] {
            const QImage picture = user.picture();
            const QColor color = picture.pixelColor(user.onScreen({200, 150}) * picture.devicePixelRatio());
            return color.red() > color.green() + 100;
        };
        QVERIFY(showsRed());
        user.choose("black-and-white");
        QVERIFY(!showsRed());
        QVERIFY(QImage::fromData(mimeDataOf(user.editor().scene(), {0})->data("image/png")).allGray());
        QVERIFY(control<QCheckBox>(PageSetupDialog(nullptr, headerOf(user), {}), "Black and white").isChecked());
        user.press("Ctrl+Z");
        QVERIFY(showsRed());
    }

    void aBadScaleIsNotTaken()
    {
        User user;
        setUpByKeys(user, "a4\t1:0");
        QVERIFY(!headerOf(user).paper);
    }

    void paperOfAnySizeHasMarginsThatLeaveRoom()
    {
        const PageSetupDialog dialog(nullptr, {}, {0, 0, 500, 100});
        const auto& message = control<QLabel>(dialog, "Problem");
        choose(dialog, "Paper", "Other size");
        enter(dialog, "Paper width", "10 cm");
        enter(dialog, "Paper height", "4\"");
        QVERIFY(dialog.header().paper == (Paper{100, 101.6}));
        QVERIFY(message.text().contains("overflows"));
        enter(dialog, "Left margin", "95");
        QCOMPARE(dialog.header().margins.left, 95);
        QVERIFY(message.text().contains("no room"));
    }

    void aSpacingFollowsUntilItIsSet()
    {
        const PageSetupDialog dialog(nullptr, {}, {});
        choose(dialog, "Grid", "Millimetre");
        QCOMPARE(dialog.header().grid.spacing, millimetres.toPage(1));
        enter(dialog, "Grid spacing", "7 mm");
        choose(dialog, "Grid", "Dotted");
        choose(dialog, "Paper", "A5 portrait");
        QCOMPARE(dialog.header().grid.spacing, millimetres.toPage(7));
    }

    void aChosenGridIsShown()
    {
        User user;
        std::vector<QImage> pictures{user.picture()};
        for (const GridKind kind : valuesOf<GridKind>()) {
            user.editor().commit(
                "Grid", editHeader(user.editor().page(), [&](PageHeader& header) { header.grid = {kind, 20}; }));
            QVERIFY(user.canvas().hasGrid());
            QCOMPARE(std::ranges::count(pictures, user.picture()), 0);
            pictures.push_back(user.picture());
        }
    }

    void aGuideIsDraggedOutMovedAndDraggedBack()
    {
        User user;
        user.canvas().setRulers(true);
        const RulerGuides& guides = headerOf(user).guides;
        dragFromRuler(user, "topRuler", {300, 102});
        dragFromRuler(user, "leftRuler", {198, 300});
        QVERIFY(guides == (RulerGuides{{200}, {100}}));
        user.drag({400, 101}, {400, 253});
        QVERIFY(guides == (RulerGuides{{200}, {250}}));
        user.drag({200, 50}, {-10, 50});
        QVERIFY(guides == (RulerGuides{{}, {250}}));
        user.click(user.part("topRuler")).press("Ctrl+Z");
        QVERIFY(guides == (RulerGuides{{200}, {250}}));
    }

    void escapeLetsGoOfAGuide()
    {
        User user;
        user.canvas().setRulers(true);
        QWidget& ruler = user.part("topRuler");
        QTest::mousePress(&ruler, Qt::LeftButton, {}, {100, 10});
        user.hover({100, 200});
        user.press("Esc");
        QTest::mouseRelease(&ruler, Qt::LeftButton, {}, {100, 220});
        QVERIFY(headerOf(user).guides.empty());
    }

    void aGuideLandsOnARoundAmountOfTheUnit()
    {
        User user;
        setUpByKeys(user, "a4\t50");
        dragFromRuler(user, "leftRuler", {millimetres.toPage(80.4), 300});
        QCOMPARE(headerOf(user).units.text(headerOf(user).guides.upright.at(0), 6), "400 cm");
    }

    void aGuideStealsNoClick()
    {
        User user;
        user.canvas().setRulers(true);
        dragFromRuler(user, "topRuler", {300, 100});
        user.press("L").drag({100, 100}, {300, 100}).press("Esc").press("Esc");
        QCOMPARE(user.lines().size(), 1U);
        user.click({150, 100});
        QCOMPARE(user.editor().selection().size(), 1U);
        user.click({500, 100});
        QVERIFY(user.editor().selection().empty());
        user.drag({150, 100}, {150, 200});
        QCOMPARE(user.lines().front().startPoint.y, 200);
        QVERIFY(headerOf(user).guides == (RulerGuides{{}, {100}}));
    }

    void aCopyKnowsItsSizeOnPaper()
    {
        User user;
        user.editor().add("Add", {makeShape("a", "rectangle", {0, 0, 170, 170})}); // With its margins, two inches.
        const auto data = mimeDataOf(user.editor());
        const QImage image = QImage::fromData(data->data(pngMimeType));
        COMPARE_NEAR(1000.0 * image.width() / image.dotsPerMeterX(), 50.8, 0.01);
        VERIFY_CONTAINS(data->data(svgMimeType).toStdString(), doubleQuoted(" width='50.8mm' height='50.8mm'"));
    }
};
NEARSIDE_TEST(PaperTest)

#include "paper_test.moc"
