#include "core/constructing/statements.h"
#include "core/plane/spelling.h"
#include "tests/plane/sheet.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;
using plane::Sort;
using plane::Term;

class TypingTest : public QObject {
    Q_OBJECT

    /// The cause, after the byte at which it is shown.
    static std::string mistakeIn(GeometrySheet& sheet, std::string_view statement)
    {
        try {
            sheet.type(statement);
        } catch (const plane::Mistake& mistake) {
            return std::to_string(mistake.offset) + ": " + mistake.what();
        }
        return {};
    }

    static Term randomTerm(std::mt19937& random, int depth)
    {
        const auto choice = random() % (depth == 0 ? 5 : 15);
        const auto call = [&](const char* command, int count) {
            Term term = Term::call(command);
            while (count-- > 0)
                term.arguments.push_back(randomTerm(random, depth - 1));
            return term;
        };
        switch (choice) {
        case 0: return Term::of(std::uniform_real_distribution(-9.0, 9.0)(random));
        case 1: return Term::of(std::pow(10.0, static_cast<double>(random() % 60) - 30));
        case 2: return Term::ofInput(random() % 3);
        case 3: return plane::Formula().term("x");
        case 4: return random() % 2 ? Term::call("ℯ") : Term::ofText("a \"b\"\n\\ # ;");
        case 5: return call("°", 1);
        case 6: return Term::call("-", {call("^", 2)});
        case 7: return call("sin", 1);
        default: return call(std::array{"+", "-", "*", "/", ",", "in", "()"}[choice - 8], 2);
        }
    }

private slots:
    void itTakesWhatPeopleType()
    {
        GeometrySheet sheet({"a = 3", "r_1 = 2", "A = (0, 0)", "B = (3, 0)", "C' = (3, 4)"});
        for (const auto& [typed, atTwo] :
             std::initializer_list<std::pair<const char*, double>>{{"2x", 4},
                                                                   {"x²", 4},
                                                                   {"-x²", -4},
                                                                   {"x⁻¹", 0.5},
                                                                   {"2^-x", 0.25},
                                                                   {"2^x^2", 16},
                                                                   {"x**3", 8},
                                                                   {"ax² + 1", 13},
                                                                   {"a(x + 1)²", 27},
                                                                   {"x(x + 1)²", 18},
                                                                   {"(x − 1)(x + 1)", 3},
                                                                   {"3 × x ÷ 2", 3},
                                                                   {"sin x", std::sin(2)},
                                                                   {"sin 2x + 1", std::sin(4) + 1},
                                                                   {"sinx", std::sin(2)},
                                                                   {"sin x cos x", std::sin(2) * std::cos(2)},
                                                                   {"sin²x + COS^2(x)", 1},
                                                                   {"tg x", std::tan(2)},
                                                                   {"x sin30°", 1},
                                                                   {"x cos(60 deg)", 1},
                                                                   {"√3x", 2 * std::sqrt(3)},
                                                                   {"√(x + 7)", 3},
                                                                   {"2|1 - x|", 2},
                                                                   {"2πr₁x", 8 * std::numbers::pi},
                                                                   {"e^x", std::exp(2)},
                                                                   {"2,5x", 5},
                                                                   {".5x;", 1},
                                                                   {"1e-1x # a tenth", 0.2},
                                                                   {"x AB", 6},
                                                                   {"x Area(ABC′)", 12},
                                                                   {"x distance[A, C']", 10},
                                                                   {"∠ABC' / 90°", 1}}) {
            sheet.type(std::string("f(x) = ") + typed);
            QVERIFY2(std::abs(sheet.number("f(2)") - atTwo) < 1e-12, typed);
        }
        sheet.type("f(t) = t² + t");
        QCOMPARE(statementOf(sheet.scene, sheet.slotOf("f")), "f(x) = x^2 + x");
    }

    void aPointMayBeWrittenInAnyCountrysWay()
    {
        for (const char* typed :
             {"A = (1, 2.5)", "A(1; 2,5)", "A(1, 2.5)", "A:=(1;2.5)", "A = （1，2.5）", "\tA=(2/2,5/2)\r"}) {
            const GeometrySheet sheet({typed});
            QVERIFY2(sheet.body("A").isFreePoint(), typed);
            COMPARE_PLACES(sheet.point("A"), {1, 2.5});
            COMPARE_PLACES(sheet.body("A").at, {96 / 2.54, -2.5 * 96 / 2.54});
        }
        COMPARE_PLACES(GeometrySheet({"A = (2; 90°)"}).point("A"), {0, 2});
    }

    void aMistakeSaysWhatIsWrongAndWhere()
    {
        GeometrySheet sheet({"A = (0, 0)", "B = (1, 0)", "c = Circle(A, B)", "M = Center(c)", "N = Midpoint(M, B)"});
        const Page before = sheet.scene.page();
        for (const auto& [typed, message] : std::initializer_list<std::array<const char*, 2>>{
                 {"Midpoint(A, Z)", "12: nothing is called \"Z\""},
                 {"Midpoint(A, A1)", "12: nothing is called \"A1\""},
                 {"Circl(A, B)", "0: there is no command or function called \"Circl\""},
                 {"P = Midpoint(A, 3)", "4: Midpoint takes (A, B) or (segment), and not (point, number)"},
                 {"Circle(A, B", "11: a closing bracket is missing"},
                 {"1 +", "3: something is missing at the end"},
                 {"2 3", "2: this does not belong"},
                 {"(1,5, 2)", "0: a point has two coordinates; with decimal commas"},
                 {"c + 1", "2: \"+\" does not work on (circle, number)"},
                 {"x² + y² = 1", "6: y can only stand alone"},
                 {"Text(\"abc)", "5: this text has no closing quote"},
                 {"A ? B", "2: \"?\" has no meaning here"},
                 {"in = 2", "0: \"in\" cannot be a name"},
                 {"1e999", "0: \"1e999\" is no number"},
                 {"2 Slider(1, 2)", "2: Slider must be a statement of its own"},
                 {"Triangle(1, 1, 3)", "0: no triangle has these sides"},
                 {"c = 5", "since \"M\" is built on it"},
                 {"A = N + (1, 0)", "next: \"A\" → \"N\" → \"M\" → \"c\" → \"A\""}})
            VERIFY_CONTAINS(mistakeIn(sheet, typed), message);
        for (const char* piece : {"(", "-", "√", "1+", "2*", "2^", "sin ", "|", "Midpoint("}) {
            std::string deep;
            for (int i = 0; i < 5000; ++i)
                deep += piece;
            VERIFY_CONTAINS(mistakeIn(sheet, deep + '1'), "too deep");
        }
        QVERIFY(sheet.scene.page() == before);
    }

    void namesComeByThemselves()
    {
        GeometrySheet sheet({"B = (1, 0)"});
        std::string names;
        for (const char* typed : {"(0, 0)", "(0, 1)", "Segment(A, B)", "Circle(A, B)", "Angle(B, A, C)", "x²",
                                  "Ticks(a)", "Polygon(A, B, 4)"})
            for (const Id& id : sheet.type(typed))
                names += sheet.body(id).name + ' ';
        QCOMPARE(names, "A C a c α f  poly1 D E ");
        for (int i = 0; i < 22; ++i)
            sheet.type("(0, 0)");
        QVERIFY(sheet.body("A_1").isFreePoint());
    }

    void anUnnamedStatementMakesEveryAnswer()
    {
        GeometrySheet sheet({"c = Circle((0, 0), 2)", "d = Circle((9, 0), 1)", "t = Polygon((0, 0), (4, 0), (0, 3))"});
        for (const auto& [typed, count] :
             std::initializer_list<std::pair<const char*, std::size_t>>{{"Intersect(c, xAxis)", 2},
                                                                        {"Intersect(c, Circle((3, 0), 1))", 1},
                                                                        {"Intersect(c, d)", 1},
                                                                        {"Intersect(x³ - x, xAxis)", 3},
                                                                        {"X = Intersect(c, yAxis)", 1},
                                                                        {"Tangent((5, 0), c)", 2},
                                                                        {"Tangent((2, 0), c)", 1},
                                                                        {"Tangent(c, d)", 4},
                                                                        {"Intersect(x², x + 2, -5, 5)", 2},
                                                                        {"Tangent(1, x²)", 1},
                                                                        {"AngleBisector(xAxis, yAxis)", 2},
                                                                        {"Angle(t)", 3},
                                                                        {"Segment((0, 0), 3)", 2}})
            QVERIFY2(sheet.type(typed).size() == count, typed);
    }

    void theNameAndTheFormSayWhatIsMeant()
    {
        const GeometrySheet sheet({"A = (1, 1)", "v = (2, 0)", "B = 2v", "w = B - A", "g: y = 2x + 1", "h: x = 3",
                                   "p: y = x²", "k: y = 4", "a = Slider(0°, 90°)", "n = Slider(3, 9, 1)"});
        for (const auto& [name, sort] : std::initializer_list<std::pair<const char*, Sort>>{{"v", Sort::Vector},
                                                                                            {"B", Sort::Point},
                                                                                            {"w", Sort::Vector},
                                                                                            {"g", Sort::Line},
                                                                                            {"k", Sort::Line},
                                                                                            {"p", Sort::Function},
                                                                                            {"a", Sort::Angle}})
            QCOMPARE(sheet.body(name).sort, sort);
        COMPARE_PLACES(sheet.point("Intersect(g, h)"), {3, 7});
        QVERIFY(sheet.body("n").slider == (SliderRange{3, 9, 1}));
        QCOMPARE(sheet.number("n"), 3);

        Workbench script;
        const Point first = script.run("Slider(0, 1)").front()->as<ConstructionBody>()->at;
        QVERIFY(!script.run("Slider(0, 2)").front()->as<ConstructionBody>()->at.near(first, 20));
    }

    void aTriangleHasTheSidesAndAnglesThatWereTyped()
    {
        for (const char* typed :
             {"Triangle(4, 5, 3)", "Triangle(4, 90°, 3)", "Triangle(90°, 4, 1° * atan(3/4) * 180/π)"}) {
            GeometrySheet sheet({typed});
            sheet.drag("A", {2, 2});
            COMPARE_PLACES(sheet.point("B"), {6, 2});
            COMPARE_PLACES(sheet.point("C"), {2, 5});
        }
    }

    void coordinatesCountInTheLastAxes()
    {
        GeometrySheet sheet({"ax = Axes(-2, 2, -2, 8, 2, 0.5) in (10, 0)", "f(x) = √x", "A = (1, 2)", "B = (4, f(4))",
                             "d = Distance(A, B)", "Z = (1, 2) in (0, 0)"});
        COMPARE_PLACES(sheet.point("A"), {12, 1});
        COMPARE_PLACES(sheet.point("B"), {18, 1});
        COMPARE_PLACES(sheet.point("Z"), {1, 2});
        QCOMPARE(plane::textOf(sheet.value("d"), 2), "3");
        QCOMPARE(statementOf(sheet.scene, sheet.slotOf("B"), sheet.axes), "B = (4, f(4))");
        QCOMPARE(statementOf(sheet.scene, sheet.slotOf("B")), "B = (4, f(4)) in ax");
        QCOMPARE(statementOf(sheet.scene, sheet.slotOf("Z"), sheet.axes), "Z = (1, 2) in (0, 0)");
        sheet.scene.apply(moveBy(sheet.scene, {sheet.slotOf("ax")}, plane::toPage(Vector{-10, 1})));
        COMPARE_PLACES(sheet.point("B"), {8, 2});
    }

    void aListedStatementMeansTheSameWhenItIsTypedAgain()
    {
        GeometrySheet sheet({"A = (1, 1)", "c = Circle(A, 2)", "ax = Axes(-2, 2, -2, 8, 2)", "B = (1, 2)",
                             "g = Line(A, B)", "d = Circle(A, 2)", "X = Intersect(g, c) in ax", "a = 2"});
        const Page before = sheet.scene.page();
        for (const Slot slot : before.backToFront())
            sheet.type(statementOf(sheet.scene, slot, sheet.axes));
        QVERIFY(sheet.scene.page() == before);
    }

    void aTakenNameIsDefinedAnewAndKeepsItsLooks()
    {
        GeometrySheet sheet({"A = (0, 0)", "B = (4, 0)", "s = Segment(A, B)", "P = ClosestPoint(s, (9, 1))"});
        sheet.scene.apply(restyle(sheet.scene, {sheet.slotOf("B")}, [](Style& style) { style.width = 7; }));
        sheet.type("B = A + (6, 0)");
        QCOMPARE(sheet.scene[sheet.slotOf("B")].style->width, 7);
        COMPARE_PLACES(sheet.point("P"), {6, 0});
        sheet.type("s = Line(A, B)");
        COMPARE_PLACES(sheet.point("P"), {9, 0});
        QCOMPARE(sheet.scene.page().elements.size(), 4U);
        QCOMPARE(differenceFromFresh(sheet.scene), "");
    }

    void anyTermReadsBackAsItIsSpelled()
    {
        std::mt19937 random(15);
        for (int round = 0; round < 2000; ++round) {
            const Term term = randomTerm(random, 4);
            const std::string text = plane::spelled(term);
            QVERIFY2(plane::parseTerm(text).term == term, text.c_str());
        }
    }
};
NEARSIDE_TEST(TypingTest)

#include "typing_test.moc"
