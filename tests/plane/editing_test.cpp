#include "core/compare/diff.h"
#include "core/compare/merge.h"
#include "core/constructing/statements.h"
#include "core/edit/arrange.h"
#include "core/edit/clipboard.h"
#include "core/files/native.h"
#include "core/recovery/records.h"
#include "tests/plane/sheet.h"

using namespace nearside;
using namespace nearside::testing;

class ConstructionEditsTest : public QObject {
    Q_OBJECT

    static GeometrySheet triangle()
    {
        GeometrySheet sheet({"A = (0, 0)", "B = (6, 0)", "C = (2, 4)", "t = Polygon(A, B, C)", "g = Line(A, B)",
                             "H = ClosestPoint(g, C)", "h = Segment(C, H)"});
        sheet.scene.apply(editElements(sheet.scene, {sheet.slotOf("g")},
                                       [](Element& line) { line.edit<ConstructionBody>().hidden = true; }));
        return sheet;
    }

    static Selection named(const GeometrySheet& sheet, std::initializer_list<const char*> names)
    {
        std::vector<Slot> found;
        for (const char* name : names)
            found.push_back(sheet.slotOf(name));
        return selectionOf(found);
    }

    static std::string namesOn(const Page& page)
    {
        std::string names;
        for (const Slot slot : page.backToFront())
            names += page.elements[slot].as<ConstructionBody>()->name + ' ';
        return names;
    }

    static Document documentOf(const GeometrySheet& sheet)
    {
        return readNative(writeNative({{sheet.scene.page()}})).document;
    }

    static std::string fileWith(const std::string& elements)
    {
        return doubleQuoted("{'format':'nearside','version':2,'pages':[{'elements':[" + elements + "]}]}");
    }

private slots:
    void deletingTakesWhatIsBuiltOnItAndIsOneStep()
    {
        GeometrySheet sheet = triangle();
        const Page before = sheet.scene.page();
        Change deleting = removeElements(sheet.scene, named(sheet, {"B"}));
        sheet.scene.apply(deleting);
        QCOMPARE(namesOn(sheet.scene.page()), "A C ");
        deleting.invert();
        sheet.scene.apply(deleting);
        QVERIFY(sheet.scene.page() == before);
        QCOMPARE(differenceFromFresh(sheet.scene), "");
    }

    void whatIsLockedStaysWhereItWas()
    {
        GeometrySheet sheet = triangle();
        sheet.scene.apply(setLocked(sheet.scene, named(sheet, {"H"}), true));
        sheet.scene.apply(removeElements(sheet.scene, named(sheet, {"B"})));
        sheet.drag("C", {3, 4});
        COMPARE_PLACES(sheet.point("H"), {3, 0});
    }

    void aCopyIsLiveWithItsHelpersAndHasItsOwnNames()
    {
        GeometrySheet sheet = triangle();
        sheet.scene.apply(
            paste(sheet.scene, copyOf(sheet.scene, named(sheet, {"t", "h"})), plane::toPage(Vector{10, 0})));
        QCOMPARE(namesOn(sheet.scene.page()), "A B C t g H h A_1 B_1 C_1 t_1 g_1 H_1 h_1 ");
        sheet.drag("B_1", {10, 6});
        COMPARE_PLACES(sheet.point("H_1"), {10, 4});
        COMPARE_PLACES(sheet.point("H"), {2, 0});
    }

    void aCopyKeepsTheValuesOfWhatItLeavesBehind()
    {
        GeometrySheet sheet({"A = (1, 1)", "B = (3, 1)", "M = Midpoint(A, B)", "Axes(-3, 3, -3, 3, 2)", "f(x) = x²",
                             "l = Tangent(1, f)"});
        sheet.scene.apply(
            paste(sheet.scene, copyOf(sheet.scene, named(sheet, {"M", "l"})), plane::toPage(Vector{0, 5})));
        QVERIFY(sheet.body("M_1").isFreePoint());
        COMPARE_PLACES(sheet.point("M_1"), {2, 6});
        COMPARE_PLACES(sheet.point("Intersect(l_1, yAxis)"), {0, 3});
    }

    void aFigureIsDraggedByItsFreePoints()
    {
        GeometrySheet sheet = triangle();
        sheet.scene.apply(moveBy(sheet.scene, named(sheet, {"t"}), plane::toPage(Vector{1, 1})));
        COMPARE_PLACES(sheet.point("H"), {3, 1});
        sheet.type("N = (x(C), 0)");
        for (const char* dependent : {"H", "h", "N"})
            QVERIFY2(moveBy(sheet.scene, named(sheet, {dependent}), {10, 10}).empty(), dependent);
    }

    void aTextAboutAPointSaysTheSameWhereverItIsPut()
    {
        GeometrySheet sheet({"A = (1, 2)", "t = Text(x(A))"});
        const Point before = sheet.body("t").at;
        sheet.scene.apply(moveBy(sheet.scene, named(sheet, {"t"}), {100, 0}));
        QCOMPARE(sheet.body("t").at, (before + Vector{100, 0}));
        QCOMPARE(plane::textOf(sheet.value("t"), 2), "1");
    }

    void whenAllIsMovedCoordinatesMoveToo()
    {
        GeometrySheet sheet({"A = (1, 2)", "N = (x(A), 0)", "f(x) = x²", "P = (2, f(2))", "D = 2A"});
        const Selection all = selectionOf(sheet.scene.page().backToFront());
        sheet.scene.apply(moveBy(sheet.scene, all, plane::toPage(Vector{3, 1})));
        COMPARE_PLACES(sheet.point("N"), {4, 1});
        COMPARE_PLACES(sheet.point("P"), {5, 5});
        COMPARE_PLACES(sheet.point("D"), {5, 5});
        sheet.scene.apply(moveBy(sheet.scene, all, plane::toPage(Vector{-3, -1})));
        QCOMPARE(statementOf(sheet.scene, sheet.slotOf("f")), "f(x) = x^2");
    }

    void aWholeFigureKeepsItsShapeWhenItIsTurnedFlippedOrResized()
    {
        const GeometrySheet before({"A = (1, 1)",
                                    "B = (4, 2)",
                                    "c = Circle(A, 2)",
                                    "C = Point(c, 0.7)",
                                    "s = CircularSector(A, B, C)",
                                    "D = Point(s, 0.3)",
                                    "E = Rotate(B, 30°, A)",
                                    "Polygon(A, B, 5)",
                                    "l = PerpendicularBisector(A, B)",
                                    "X = Intersect(l, c, 1)",
                                    "Y = CornerBySides(A, B, 3, 4)",
                                    "Z = Point(Semicircle(A, B), 0.4)",
                                    "T = Intersect(Tangent(B, c, 2), c)",
                                    "f(x) = x²",
                                    "P = (2, f(2))",
                                    "Q = Intersect(f, c)",
                                    "r = Distance(A, B)",
                                    "R = Point(Circle(B, r), 0.1)",
                                    "α = Angle(B, A, C)",
                                    "w = Region(CircularArc(A, B, E), A)"});
        const Selection all = selectionOf(before.scene.page().backToFront());
        for (const Transform& by :
             {Transform::rotation(90, {5, 7}), Transform::rotation(37), Transform::scaling(-1, 1, {9, 0}),
              Transform::scaling(1, -1), Transform::scaling(1.5, 1.5, {3, 3}), Transform::scaling(2, -2)}) {
            GeometrySheet sheet({}, before.scene.page());
            sheet.scene.apply(Manipulation(sheet.scene, all).by(by));
            for (const char* name : {"C", "D", "E", "F", "G", "X", "Y", "Z", "T", "P", "Q", "R"})
                QVERIFY2(plane::toPage(sheet.point(name)).near(by(plane::toPage(before.point(name))), 1e-5), name);
            COMPARE_NEAR(sheet.number("α"), before.number("α"), 1e-9);
            COMPARE_NEAR(sheet.number("w"), before.number("w") * std::abs(by.determinant()), 1e-9);
            sheet.scene.apply(Manipulation(sheet.scene, all).by(by.inverse()));
            for (const char* name : {"c", "C", "E", "X", "P"})
                QCOMPARE(statementOf(sheet.scene, sheet.slotOf(name), {}, 9),
                         statementOf(before.scene, before.slotOf(name), {}, 9));
        }
    }

    void figuresAreAlignedWhole()
    {
        GeometrySheet sheet = triangle();
        sheet.type("Z = (-3, 9)");
        sheet.scene.apply(align(sheet.scene, selectionOf(sheet.scene.page().backToFront()), {}, Way::Across, 0));
        COMPARE_NEAR(sheet.point("H").x, -1, 0.1);
        COMPARE_NEAR(sheet.number("t"), 12, 1e-9);
    }

    void aFileHoldsAFreePointsPlaceAndNoOther()
    {
        const std::string free = doubleQuoted("{'id':'p','type':'point','name':'A','x':10,'y':20}");
        const std::string built =
            doubleQuoted("{'id':'m','type':'point','name':'M','definition':'Dilate($1, 2)','inputs':['p']}");
        const Reading reading = readNative(fileWith(built + ',' + free));
        QVERIFY(reading.notes.empty());
        VERIFY_CONTAINS(writeNative(reading.document), free);
        VERIFY_CONTAINS(writeNative(reading.document), built);
        COMPARE_PLACES(plane::toPage(GeometrySheet({}, reading.document.pages.front()).point("M")), {20, 40});
    }

    void aFaultyFileSaysWhatIsWrong()
    {
        for (const auto& [elements, message] : std::initializer_list<std::array<const char*, 2>>{
                 {"{'type':'point','x':1}", "a point needs"},
                 {"{'type':'point','definition':'(1, 2)','x':1,'y':2}", "either"},
                 {"{'type':'construction','definition':'1'}", "needs a \"sort\""},
                 {"{'type':'point','definition':'Center($2)','inputs':['a']}", "uses $2, but there are only 1"},
                 {"{'type':'point','definition':'Centr($1)'}", "line 1, column 85: there is no command"},
                 {"{'id':'a','type':'point','name':'A','definition':'$1','inputs':['a']}", "\"A\" → \"A\""},
                 {"{'id':'a','type':'point','name':'A','definition':'$1','inputs':['b']},{'id':'b','type':'point','"
                  "definition':'$1','inputs':['a']}",
                  "\"A\" → \"b\" → \"A\""}})
            VERIFY_CONTAINS(errorFrom([&] { (void)readNative(fileWith(elements)); }), message);
        const Reading orphan = readNative(fileWith("{'id':'a','type':'point','definition':'$1','inputs':['gone']}"));
        VERIFY_CONTAINS(orphan.notes.lines().at(0), "left undefined");
        QVERIFY(!Scene(orphan.document.pages.front()).exists(0));
    }

    void aChainOfAHundredThousandLoadsAndFollows()
    {
        constexpr int depth = 100'000;
        std::string elements;
        for (int i = depth; i > 0; --i)
            elements += "{'id':'p" + std::to_string(i) +
                        "','type':'point','caption':'none','definition':'$1','inputs':['p" + std::to_string(i - 1) +
                        "']},";
        GeometrySheet sheet(
            {}, readNative(fileWith(elements + "{'id':'p0','type':'point','x':0,'y':0}")).document.pages.front());
        sheet.drag("p0", {1, 2});
        COMPARE_PLACES(*sheet.constructed("p" + std::to_string(depth)).value.as<Point>(), {1, 2});
    }

    void functionsThatDoubleInLengthBecomeUndefined()
    {
        GeometrySheet sheet({"f_0(x) = x", "t_0 = \"a\""});
        for (int i = 1; i <= 40; ++i)
            for (const char* pattern : {"f_%1(x) = f_%2(x) + f_%2(x)", "t_%1 = t_%2 + t_%2"})
                sheet.type(QString(pattern).arg(i).arg(i - 1).toStdString());
        QCOMPARE(sheet.number("f_5(1)"), 32);
        QVERIFY(!sheet.exists("f_40") && !sheet.exists("t_40"));
    }

    void itComesBackFromTheJournal()
    {
        const Document blank = Document::blank();
        const Scene empty(blank.pages.front());
        Workbench bench(empty);
        for (const char* typed : {"a = Slider(0, 2)", "A = (a, 1)", "Text(\"a \"\"b\"\" \" + a, A)"})
            bench.run(typed);
        const Reading recovered = replay(blank, keysRecord(blank) + stepRecord({bench.change()}));
        for (const Element& made : bench.made())
            QVERIFY(recovered.document.pages.front().elements.find(made.id)->body == made.body);
    }

    void aDiffSpellsOutADefinition()
    {
        const Document before = documentOf(triangle());
        const GeometrySheet after({"h = Segment(A, H)"}, before.pages.front());
        QCOMPARE(differencesBetween(before.pages.front(), after.scene.page()).at(0).detail,
                 doubleQuoted("'Segment(C, H)' → 'Segment(A, H)'"));
    }

    void aDragMergesWithWhatTheOtherSideBuilt()
    {
        const Document base = documentOf(triangle());
        GeometrySheet ours({}, base.pages.front());
        GeometrySheet theirs({}, base.pages.front());
        ours.drag("C", {4, 2});
        theirs.type("M = Midpoint(h)");
        const Merge merged = merge({base}, {documentOf(ours)}, {documentOf(theirs)});
        QCOMPARE(merged.conflicts.size(), 0U);
        COMPARE_PLACES(GeometrySheet({}, merged.document.pages.front()).point("M"), {4, 1});
    }

    void whatOneSideBuiltOnIsKeptThoughTheOtherDeletedIt()
    {
        const Document base = documentOf(triangle());
        GeometrySheet ours({}, base.pages.front());
        GeometrySheet theirs({}, base.pages.front());
        ours.scene.apply(removeElements(ours.scene, named(ours, {"B"})));
        theirs.type("M = Midpoint(h)");
        const Merge merged = merge({base}, {documentOf(ours)}, {documentOf(theirs)});
        QVERIFY(!merged.conflicts.empty());
        COMPARE_PLACES(GeometrySheet({}, merged.document.pages.front()).point("M"), {2, 2});
    }

    void definitionsThatTogetherMakeARingOrClashWithADragAreAConflict()
    {
        const Document base = documentOf(GeometrySheet({"A = (0, 0)", "B = (1, 0)"}));
        for (const char* theirEdit : {"B = A + (0, 2)", "A = (5, 5)"}) {
            const GeometrySheet ours({"A = B + (0, 1)"}, base.pages.front());
            const GeometrySheet theirs({theirEdit}, base.pages.front());
            const Merge merged = merge({base}, {documentOf(ours)}, {documentOf(theirs)});
            QCOMPARE(merged.conflicts.size(), 1U);
            const GeometrySheet result({}, readNative(writeNative(merged.document)).document.pages.front());
            QCOMPARE(result.scene.page().elements.size(), 3U);
            COMPARE_PLACES(*result.constructed(ours.scene[ours.slotOf("A")].id).value.as<Point>(), {1, 1});
        }
    }
};
NEARSIDE_TEST(ConstructionEditsTest)

#include "editing_test.moc"
