#include "core/figure/stroking.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

/// Other editors' dashes, heads and pens.
class DashesTest : public QObject {
    Q_OBJECT

    /// The length after which its one dash comes again.
    static double periodOf(const Element& line)
    {
        const std::vector<double> lengths = Stroking::of(*line.style).dashLengths(line.style->width);
        return lengths.size() == 2 ? lengths[0] + lengths[1] : 0;
    }

private slots:
    void drawiosHeadsAndPatternsDiffer()
    {
        const Imported file(fixture("heads-and-dashes.drawio"));
        QCOMPARE(file["a"].style->endArrow, Arrowhead::Arrow);
        QCOMPARE(file["b"].style->endArrow, Arrowhead::Block);
        QCOMPARE(file["c"].style->endArrow, Arrowhead::HalfCircle);
        QCOMPARE(periodOf(file["d"]), 6);
        QCOMPARE(file["e"].style->dashPattern, (DashPattern{12, 12}));
        QCOMPARE(file["f"].style->dashPattern, (DashPattern{20, 2}));
        QCOMPARE(file.notes(), "");
    }

    void drawiosFixedDashesDoNotGrowWithTheStroke()
    {
        std::string text = fixture("heads-and-dashes.drawio");
        text.insert(text.find("dashPattern=12"), "strokeWidth=4;fixDash=1;");
        text.insert(text.find("dashPattern=20"), "strokeWidth=4;");
        const Imported file(text);
        QCOMPARE(periodOf(file["e"]), 24);
        QCOMPARE(periodOf(file["f"]), 88);
    }

    void excalidrawsDashesAndPensHaveTheirSizes()
    {
        const Imported file(fixture("dashes-and-pen.excalidraw"));
        COMPARE_NEAR(periodOf(file["d"]), 17, 1e-5);
        COMPARE_NEAR(periodOf(file["o"]), 8.5, 1e-5);
        QCOMPARE(file["constant"].style->width, 5.6);
        COMPARE_NEAR(file["pressure"].style->width, 12, 0.05);
    }

    void diasDashesMayBeAsShortAsTheLineIsWide()
    {
        QCOMPARE(Imported(fixture("short-dashes.dia"))["O0"].style->dashPattern, (DashPattern{1, 1}));
    }
};
NEARSIDE_TEST(DashesTest)

#include "dashes_test.moc"
