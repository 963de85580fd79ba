#include "core/edit/manipulation.h"
#include "core/render/qt_values.h"
#include "tests/benchmarks/drawings/drawings.h"
#include "tests/support/scenes.h"
#include "tests/support/sharpness.h"
#include "tests/support/test.h"
#include "ui/canvas/canvas.h"

using namespace nearside;

/// The view keeps up with the pointer because what it paints depends on the view and the edit, not on the drawing.
class LargeDrawingTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t count = 6000;

    /// How many elements are painted from now until the view is sharp.
    std::size_t workToSharpen()
    {
        do
            canvas_.grab();
        while (!testing::isSharp(canvas_, editor_));
        const std::size_t total = canvas_.tiles().elementsPainted();
        return total - std::exchange(counted_, total);
    }

    [[nodiscard]] QPoint onScreen(Point point) const { return toQt(canvas_.view().toScreen()(point)).toPoint(); }

    Editor editor_;
    Toolbox toolbox_{editor_};
    Canvas canvas_{editor_, toolbox_};
    const Slot shape_ = 3040;
    std::size_t counted_ = 0;

private slots:
    void initTestCase()
    {
        editor_.open(bench::documentOf(bench::elementsOf({"diagram", count})));
        canvas_.resize(1000, 700);
        canvas_.show();
    }

    void init()
    {
        canvas_.zoomTo(1);
        canvas_.scrollBy(canvas_.view().toScreen()(editor_.scene().box(shape_).centre()) - Point{500, 350});
        workToSharpen();
    }

    void panningPaintsOnlyWhatComesIntoView()
    {
        canvas_.scrollBy({300, 0});
        const std::size_t work = workToSharpen();
        QVERIFY(work > 0 && work < count / 50);
        canvas_.scrollBy({-300, 0});
        QCOMPARE(workToSharpen(), 0U);
    }

    void zoomingPaintsOnlyWhatIsInView()
    {
        canvas_.zoomTo(1.25);
        const std::size_t work = workToSharpen();
        QVERIFY(work > 0 && work < count / 25);
        canvas_.zoomToFit();
        const std::size_t whole = workToSharpen();
        QVERIFY(whole >= count && whole < count * 3 / 2);
    }

    void hoveringAndSelectingPaintNoElement()
    {
        QTest::mouseMove(canvas_.viewport(), onScreen(editor_.scene().box(shape_).centre()));
        editor_.selectAll();
        QCOMPARE(workToSharpen(), 0U);
        editor_.select({});
    }

    void everySelectedShapeInViewGlows()
    {
        const QImage before = canvas_.viewport()->grab().toImage();
        const std::vector<Slot> inView = enclosedBy(editor_.scene(), canvas_.view().area().grown(-5));
        editor_.selectAll();
        const QImage after = canvas_.viewport()->grab().toImage();
        editor_.select({});
        QCOMPARE_GT(inView.size(), 20U);
        for (const Slot slot : inView) {
            if (const Frame* frame = editor_.scene()[slot].frame()) {
                const QPoint justOutside = onScreen(frame->at({0.5, 0})) - QPoint(0, 2);
                const QPoint inside = onScreen(frame->at({0.5, 0.15}));
                QCOMPARE_NE(after.pixel(justOutside), before.pixel(justOutside));
                QCOMPARE(after.pixel(inside), before.pixel(inside));
            }
        }
    }

    void aCommitCopiesNoOtherElement()
    {
        Editor editor;
        editor.open(bench::documentOf(bench::elementsOf({"lines", 100})));
        const Element* neighbour = &editor.scene()[1];
        editor.commit("Move", moveBy(editor.scene(), {0}, {5, 5}));
        QCOMPARE(&editor.scene()[1], neighbour);
        QVERIFY(editor.document().pages.front() == editor.page());
    }

    void crowdedRoutesCatchUpAfterAnEditAndBetweenEvents()
    {
        Editor editor;
        editor.open(bench::documentOf(bench::elementsOf({"hub", 300})));
        editor.commit("Move", moveBy(editor.scene(), {0}, {25, 15}));
        QVERIFY(editor.scene().lags());
        QTRY_VERIFY_WITH_TIMEOUT(!editor.scene().lags(), 120'000);
        QCOMPARE(testing::differenceFromFresh(editor.scene()), "");
    }

    void aDragAndItsUndoPaintOnlyTheNeighbourhood()
    {
        const Point from = editor_.scene().box(shape_).centre();
        QTest::mousePress(canvas_.viewport(), Qt::LeftButton, {}, onScreen(from));
        for (const double way : {20, 40, 60}) {
            QTest::mouseMove(canvas_.viewport(), onScreen(from + Vector{way, 0}));
            const std::size_t work = workToSharpen();
            QVERIFY(work > 0 && work < count / 50);
        }
        QTest::mouseRelease(canvas_.viewport(), Qt::LeftButton, {}, onScreen(from + Vector{60, 0}));
        QVERIFY(editor_.scene().box(shape_).centre().near(from + Vector{60, 0}, 10));
        workToSharpen();
        editor_.undo();
        const std::size_t work = workToSharpen();
        QVERIFY(work > 0 && work < count / 50);
    }
};

NEARSIDE_TEST(LargeDrawingTest)

#include "large_drawing_test.moc"
