#include "tests/support/images.h"
#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/canvas/transfer.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QMimeData>

using namespace nearside;
using namespace nearside::testing;

/// CTest runs this class a second time, with the display scaled to 125%.
class ViewTest : public QObject {
    Q_OBJECT

    static void turnWheel(User& user, Point at, QPoint angle, Qt::KeyboardModifiers keys = {})
    {
        QWheelEvent event(user.onScreen(at), user.onScreen(at), {}, angle, {}, keys, Qt::NoScrollPhase, false);
        QApplication::sendEvent(user.canvas().viewport(), &event);
    }

    static void drop(User& user, const QMimeData& data, Point at)
    {
        QDragEnterEvent enter(user.onScreen(at), Qt::CopyAction, &data, {}, {});
        QDropEvent drop(user.onScreen(at), Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(user.canvas().viewport(), &enter);
        QApplication::sendEvent(user.canvas().viewport(), &drop);
    }

    static int greyAt(User& user, const QImage& picture, Point at)
    {
        return qGray(picture.pixel((QPointF(user.onScreen(at)) * picture.devicePixelRatio()).toPoint()));
    }

private slots:
    void aClickBesideAThinConnectorTakesItAtAnyZoom()
    {
        User user;
        user.press("R").click({150, 200}).press("R").click({450, 200}).press("A").drag({150, 200}, {450, 200});
        for (const double zoom : {1.0, 0.5, 8.0}) {
            user.press("Esc").canvas().zoomTo(zoom, Point{300, 200});
            user.click({300, 200 + 6 / zoom});
            QVERIFY(user.editor().selected() && user.editor().selected()->kind() == Kind::Line);
            user.click({300, 200 + 11 / zoom});
            QVERIFY(user.editor().selection().empty());
        }
    }

    void theDrawingIsPaintedWhereItIsPickedAndAtTheScreensResolution()
    {
        User user;
        user.press("L").drag({100, 200}, {400, 200}).press("Esc").hover({20, 20});
        const QImage picture = user.picture();
        QCOMPARE(picture.devicePixelRatio(), user.window().devicePixelRatioF());
        QCOMPARE_LT(greyAt(user, picture, {250, 200}), 100);
        QCOMPARE_GT(greyAt(user, picture, {250, 203}), 245);
        QCOMPARE_GT(greyAt(user, picture, {250, 197}), 245);
    }

    void anUndoneEditLeavesNoTraceOnTheScreen()
    {
        User user;
        user.press("R").click({150, 200}).press("Ctrl+Right").type("B").press("Return").press("Esc").hover({5, 5});
        const QImage before = user.picture();
        user.drag(user.centreOf("B"), {500, 420}).press("Esc").hover({5, 5});
        QCOMPARE_GT(differenceBetween(user.picture(), before).most, 100);
        user.press("Ctrl+Z").press("Esc");
        QCOMPARE(differenceBetween(user.picture(), before).most, 0);
    }

    void theWheelPansAndWithCtrlZoomsAtThePointer()
    {
        User user;
        const QPoint pointer = user.onScreen({300, 200});
        turnWheel(user, {300, 200}, {0, 360}, Qt::ControlModifier);
        QCOMPARE_GT(user.canvas().view().zoom(), 1.5);
        QCOMPARE_LE((user.onScreen({300, 200}) - pointer).manhattanLength(), 1);
        turnWheel(user, {300, 200}, {0, -120});
        QCOMPARE_LT(user.onScreen({300, 200}).y(), pointer.y() - 30);
        user.press("Ctrl+0");
        QCOMPARE(user.canvas().view().zoom(), 1.0);
    }

    void spaceAndDragPansAndFitBringsTheDrawingBack()
    {
        User user;
        user.press("R").click({100, 100});
        const std::vector<Element> before = user.elements();
        user.click(user.part("solidView"));
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Space);
        user.drag(*user.canvas().viewport(), {500, 100}, {100, 100});
        QTest::keyRelease(&user.canvas(), Qt::Key_Space);
        QCOMPARE(user.onScreen({500, 100}), QPoint(100, 100));
        QVERIFY(user.elements() == before);
        user.press("Shift+1");
        QVERIFY(user.canvas().view().area().encloses(user.editor().scene().reach()));
    }

    void aDragAtTheEdgeScrolls()
    {
        User user;
        user.press("R").click({300, 200});
        QWidget& canvas = *user.canvas().viewport();
        const QPoint edge(canvas.width() - 2, 200);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, {300, 200});
        QMouseEvent move(QEvent::MouseMove, edge, edge, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&canvas, &move);
        QTRY_VERIFY(user.elements().front().frame()->centre().x > canvas.width() + 20);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, edge);
    }

    void aDroppedShapeOrPictureLandsThereAndADiagramOpens()
    {
        User user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(user.path("dropped"))});
        QFile file(user.path("dropped"));
        QVERIFY(file.open(QFile::WriteOnly));
        file.write(doubleQuoted("{'startPoint':{'x':0,'y':0},'endPoint':{'x':3,'y':4}}").c_str());
        file.close();
        drop(user, data, {300, 200});
        QTRY_COMPARE(user.lines(), (std::vector<Line>{{{0, 0}, {3, 4}}}));

        data.clear();
        data.setData(shapeMimeType, "cloud");
        drop(user, data, {200, 150});
        QVERIFY(user.elements().back().frame()->centre().near({200, 150}, 1));

        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(user.path("red.png")));
        data.clear();
        data.setUrls({QUrl::fromLocalFile(user.path("red.png"))});
        drop(user, data, {-200, -100});
        QCOMPARE(user.elements().back().kind(), Kind::Image);
        QVERIFY(user.elements().back().frame()->centre().near({-200, -100}, 1));
    }

    void droppedMermaidAndDotAreDrawn()
    {
        for (const char* text : {"flowchart LR\na --> b", "digraph { a -> b }"}) {
            User user;
            QFile file(user.path("dropped"));
            QVERIFY(file.open(QFile::WriteOnly));
            file.write(text);
            file.close();
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(file.fileName())});
            drop(user, data, {300, 200});
            QTRY_COMPARE(user.elements().size(), 3U);

            data.clear();
            data.setText(text);
            drop(user, data, {300, 200});
            QTRY_COMPARE(user.elements().size(), 6U);
        }
    }

    void aDrawingIsLegibleInTheDarkThemeAndIsNotChanged()
    {
        User user;
        user.press("L").drag({100, 200}, {400, 200}).press("Esc").hover({20, 20});
        const Document before = user.editor().document();
        user.choose("theme-dark");
        QCoreApplication::processEvents();
        const QImage picture = user.picture();
        applyTheme(Theme::Light);
        QCOMPARE_GT(greyAt(user, picture, {250, 200}), 150);
        QCOMPARE_LT(greyAt(user, picture, {250, 220}), 60);
        QVERIFY(user.editor().document() == before);
    }
};
NEARSIDE_TEST(ViewTest)

#include "view_test.moc"
