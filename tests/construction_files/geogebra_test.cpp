#include "core/plane/paths.h"
#include "tests/construction_files/opened.h"
#include "tests/support/paths.h"

using namespace nearside;
using namespace nearside::testing;

class GeogebraTest : public QObject {
    Q_OBJECT

    static std::string fixture(const QString& name)
    {
        return contentsOf(sourcePath("tests/construction_files/fixtures/" + name));
    }
    static Opened mixed() { return Opened(fixture("mixed.geogebra.xml")); }

    static bool passesThrough(const plane::Value& path, Point point)
    {
        return path.exists() && plane::nearestOn(path, point).near(point, 1e-6);
    }

private slots:
    void keepsLooks()
    {
        const Opened file = mixed();
        QCOMPARE(file.shown("B"), "(4, 0)");
        QCOMPARE(file["A"].style->stroke.hex(), "#0000ff");
        QVERIFY(file.body("B").captionOffset.value().y > 0);
        QVERIFY(file["C_{1}"].label(0) == Label().appendFormula("\\gamma"));
        QCOMPARE(file["t1"].style->fill.hex(), "#99330033");
        QCOMPARE(file["c"].style->stroke.hex(), "#ff0000cc");
        QCOMPARE(file["c"].style->width, 3);
        QCOMPARE(file["c"].style->dash, Dash::Dashed);
        QCOMPARE(file.body("a").caption, Caption::Value);
        QCOMPARE(file.body("a").decimals, 1);
        QVERIFY(file.body("b").hidden);
        QCOMPARE(file["t1"].style->width, 0);
        QCOMPARE(file.body("β").marks, 2);
        QCOMPARE(std::ranges::count_if(file.scene.page().elements.all(),
                                       [](const Element& each) {
                                           const auto* body = each.as<ConstructionBody>();
                                           return body->sort == plane::Sort::Ticks && body->marks == 2;
                                       }),
                 1);
    }

    void takesTheSavedView()
    {
        const Opened file = mixed();
        QCOMPARE(file.value("axes1").as<plane::Axes>()->range, (Rect{-6, -5, 8, 6}));
        QVERIFY(file.body("axes1").grid && !file.body("axes1").hidden);
        QVERIFY(file.body("g").definition->calls("in"));
        QCOMPARE(file.body("r").slider, (SliderRange{0, 5, 0.5}));
        QVERIFY(file.body("r").at.near(plane::toPage(Point{-5, 5}), 1e-9));
        QVERIFY(Opened(fixture("picture.ggb")).body("axes1").hidden);
    }

    void anglesKeepTheirRanges()
    {
        Opened file = mixed();
        QCOMPARE(file.shown("β"), "36.869898°");
        QCOMPARE(file.shown("ω"), "270°");
        QCOMPARE(file.shown("δ"), "26.869898°");
        file.move("C_{1}", {0, -4});
        QCOMPARE(file.shown("β"), "45°");
    }

    void branchesAreThoseThatWereSaved()
    {
        Opened file = mixed();
        QVERIFY(!file.value("F").exists() && !file.value("G").exists());
        file.move("B", {6, 0});
        QCOMPARE(file.shown("D"), "(5, 0)");
        QCOMPARE(file.shown("E"), "(2.5, 0)");
        QVERIFY(file.value("u").as<Line>()->endPoint.near({7, 1}, 1e-9));
        file.move("B", {0, 10});
        QVERIFY(!file.body("F").hidden);
        QCOMPARE((std::set{file.shown("F"), file.shown("G")}), (std::set<std::string>{"(-2, 5)", "(2, 5)"}));
    }

    void readsGraphsAndCurves()
    {
        const Opened file = mixed();
        QCOMPARE(file.value("f").as<plane::Curve>()->from, -1);
        QCOMPARE(file.value("f").as<plane::Curve>()->to, 2);
        QVERIFY(!file.body("R").isFreePoint());
        QCOMPARE(file.body("area").sort, plane::Sort::Region);
        QVERIFY(passesThrough(file.value("h"), {-4, -2}));
        QVERIFY(passesThrough(file.value("w"), {-2, 3}));
        QVERIFY(passesThrough(file.value("roof"), {6.5, 3.5}));
        VERIFY_CONTAINS(file.notes(), "split into a graph for each: 1 (\"h\")");
    }

    void whatWeLackIsFixedAndCanBeBuiltOn()
    {
        Opened file = mixed();
        QVERIFY(passesThrough(file.value("p"), {-6, 9}));
        QVERIFY(passesThrough(file.value("q"), {2, -3}) && passesThrough(file.value("q"), {-1, 6}));
        QVERIFY(passesThrough(file.value("e"), {7, -2}) && passesThrough(file.value("e"), {5, -1}));
        QVERIFY(!file.body("H").isFreePoint());
        QCOMPARE(file.shown("H"), "(4, 4)");
        QCOMPARE(file.shown("Stale"), "(-1, 1)");
        VERIFY_CONTAINS(file.notes(),
                        "fixed where they were saved: 4 (\"p: Parabola\", \"q: x y = -6\", \"K: MyTool\"");
        VERIFY_CONTAINS(file.notes(), "left out: 3 (\"loc: Locus\", \"S: point3d\", \"hints: boolean\")");
        file.move("K", {8, 2});
        QCOMPARE(file.shown("L"), "(6, 1)");
    }

    void conditionsAreSettled()
    {
        const Opened file = mixed();
        QVERIFY(file.body("hint").hidden);
        QCOMPARE(file.body("s").sort, plane::Sort::Segment);
        VERIFY_CONTAINS(file.notes(), "settled as they were: 1 (\"hint\")");
    }

    void textsHaveLiveValues()
    {
        Opened file = mixed();
        QCOMPARE(file.shown("text2"), "One\nand ?");
        QVERIFY(file["text2"].style->bold);
        file.move("B", {5, 0});
        QCOMPARE(file.shown("text1"), "$\\overline{AB} \\, = \\, \\frac{10}{2}$");
        QCOMPARE(file.value("text1").as<plane::Words>()->place, (Point{2, -4}));
    }

    void picturesStayAtTheirCorners()
    {
        const Opened file(fixture("picture.ggb"));
        const Rect box = file["pic"].frame()->bounds();
        QVERIFY(box.topLeft().near({0, -96}, 1e-9) && box.bottomRight().near({192, 0}, 1e-9));
        VERIFY_CONTAINS(file.notes(), "lost: picture that is not in the file");
    }

    void damageIsNamed()
    {
        std::string zip = fixture("picture.ggb");
        VERIFY_CONTAINS(errorInOpening(zip.substr(0, zip.size() - 30)), "cut off or damaged");
        zip[zip.find("geogebra.xml") + 60] ^= 1;
        VERIFY_CONTAINS(errorInOpening(zip), "\"geogebra.xml\" is damaged");
        VERIFY_CONTAINS(errorInOpening("<geogebra>\n<construction>"), "line 2, column 14: the file ends too soon");
        VERIFY_CONTAINS(errorInOpening("<geogebra><macro/></geogebra>"), "a tool for GeoGebra");
    }
};
NEARSIDE_TEST(GeogebraTest)

#include "geogebra_test.moc"
