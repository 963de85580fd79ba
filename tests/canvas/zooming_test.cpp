#include "core/render/qt_values.h"
#include "tests/support/scenes.h"
#include "tests/support/sharpness.h"
#include "tests/support/test.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/wheel.h"

using namespace nearside;
using namespace nearside::testing;

class ZoomingTest : public QObject {
    Q_OBJECT

    /// A canvas of 800 × 600 that has panes to its left and above it.
    struct Shown {
        explicit Shown(std::vector<Element> elements)
        {
            canvas.setGeometry(200, 50, 800, 600);
            window.show();
            editor.open({{makePage(std::move(elements))}});
        }

        /// Of the view's height.
        [[nodiscard]] double shareOf(const Id& id) const
        {
            const Rect painted = editor.scene().figure(slotNamed(editor.scene(), id)).bounds();
            return canvas.view().area().encloses(painted) ? painted.height() / canvas.view().area().height() : 0;
        }

        QWidget window;
        Editor editor;
        Toolbox toolbox{editor};
        Canvas canvas{editor, toolbox, &window};
    };

private slots:
    void aPinchKeepsThePageStillUnderThePointer()
    {
        Shown shown({makeBox("box", {0, 0, 120, 60})});
        const QPointF pointer(300, 200);
        const Point under = shown.canvas.view().toPage()(Point{300, 200});
        const QPointF inWindow = shown.canvas.viewport()->mapTo(&shown.window, pointer);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, inWindow,
                                  inWindow, shown.window.mapToGlobal(inWindow), 1, {});
        QCoreApplication::sendEvent(shown.canvas.viewport(), &pinch);
        QCOMPARE(shown.canvas.view().zoom(), 2.0);
        QVERIFY(shown.canvas.view().toScreen()(under).near({300, 200}, 1.5));
    }

    void onX11AWheelGoesByItsAngleAlone()
    {
        const QWheelEvent notch({}, {}, {0, -2000}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCOMPARE(scrollOf(notch, "xcb").y, 72);
        QCOMPARE(scrollOf(notch, "wayland").y, 2000);
    }

    void aTinyDrawingFillsTheView()
    {
        for (const Element& tiny :
             {makeLine("tiny", {{0, 0}, {3, 4}}), makeBox("tiny", {5e8, 0, 1, 1}, {.width = 0.01})}) {
            Shown shown({tiny});
            QCOMPARE_GT(shown.shareOf("tiny"), 0.8);
            shown.canvas.zoomTo(1);
            shown.canvas.zoomToFit();
            QCOMPARE_GT(shown.shareOf("tiny"), 0.8);
        }
    }

    void aDrawingThatCanBeMadeOutOpensAtItsOwnSize()
    {
        QCOMPARE(Shown({makeBox("icon", {0, 0, 20, 20})}).canvas.view().zoom(), 1.0);
    }

    void aTinySelectionFillsTheViewWithItsStroke()
    {
        Shown shown({makeLine("tiny", {{0, 0}, {3, 4}}, {.width = 5}), makeBox("box", {500, 0, 120, 60})});
        shown.editor.select({0});
        shown.canvas.zoomToSelection();
        QCOMPARE_GT(shown.shareOf("tiny"), 0.8);
    }

    void theClosestViewIsPainted()
    {
        Shown shown({labelled(makeBox("box", {0, 0, 120, 60}, {.textColor = black}), "█")});
        shown.canvas.zoomTo(Viewport::mostZoom);
        QImage picture;
        do
            picture = shown.canvas.grab().toImage();
        while (!isSharp(shown.canvas, shown.editor));
        QCOMPARE(picture.pixelColor(picture.rect().center()), Qt::black);
    }

    void theContextMenuOnASelectedDotIsTheDots()
    {
        Shown shown({makeShape("dot", "ellipse", {0, 0, 6, 6}), makeLine("line", {{3, 3}, {200, 3}})});
        shown.editor.select({0});
        const QPoint at = toQt(shown.canvas.view().toScreen()(Point{3, 3})).toPoint();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, at);
        QCoreApplication::sendEvent(shown.canvas.viewport(), &event);
        QCOMPARE(shown.editor.selected()->id, "dot");
    }
};

NEARSIDE_TEST(ZoomingTest)
#include "zooming_test.moc"
