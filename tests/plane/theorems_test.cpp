#include "core/files/native.h"
#include "tests/plane/sheet.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Each figure has its free points dragged at random, half of the time onto a small grid, where they often coincide or
/// line up. Wherever the theorem's terms exist and are of a size to be drawn, they must be zero.
class TheoremsTest : public QObject {
    Q_OBJECT

    /// Returns what went wrong, or nothing.
    static std::string tried(std::initializer_list<std::string_view> figure, std::initializer_list<const char*> zeros)
    {
        GeometrySheet sheet(figure);
        std::vector<std::string> free;
        for (const Element& element : sheet.scene.page().elements.all())
            if (element.as<ConstructionBody>()->isFreePoint())
                free.push_back(element.as<ConstructionBody>()->name);
        std::mt19937 random(15);
        int held = 0;
        int degenerate = 0;
        for (int step = 0; step < 400; ++step) {
            const bool onGrid = step / 20 % 2 == 1;
            const auto coordinate = [&] {
                return onGrid ? static_cast<double>(random() % 3) : std::uniform_real_distribution(-5.0, 5.0)(random);
            };
            const std::string& name = free[random() % free.size()];
            sheet.drag(name, {coordinate(), coordinate()});
            const Rect reach = sheet.scene.reach();
            if (!std::isfinite(reach.width() + reach.height()))
                return "a reach is not finite";
            for (const char* zero : zeros) {
                const double error = sheet.number(zero);
                (std::isnan(error) ? degenerate : held) += 1;
                if (std::abs(error) > 1e-6 && reach.width() + reach.height() < 1e5)
                    return std::string(zero) + " is " + std::to_string(error) + " at step " + std::to_string(step);
            }
            if (step % 10 != 9)
                continue;
            if (const std::string difference = differenceFromFresh(sheet.scene); !difference.empty())
                return difference;
            const std::string saved = writeNative({{sheet.scene.page()}});
            if (writeNative(readNative(saved).document) != saved)
                return "the file changed: " + saved;
        }
        return held > 200 * std::ssize(zeros) && degenerate > 0
                   ? ""
                   : "it held " + std::to_string(held) + " times, and was degenerate " + std::to_string(degenerate);
    }

private slots:
    void eulersLine()
    {
        QCOMPARE(tried({"A = (0, 0)", "B = (6, 0)", "C = (2, 4)",
                        "O = Intersect(PerpendicularBisector(A, B), PerpendicularBisector(B, C))",
                        "G = Intersect(Line(A, Midpoint(B, C)), Line(B, Midpoint(A, C)))",
                        "H = Intersect(PerpendicularLine(A, Line(B, C)), PerpendicularLine(B, Line(A, C)))",
                        "l = Line(O, H)"},
                       {"Distance(G, Divide(O, H, 1, 2))", "Distance(H, TriangleCenter(A, B, C, 4))"}),
                 "");
    }

    void theNinePointCircle()
    {
        QCOMPARE(tried({"A = (0, 0)", "B = (6, 0)", "C = (2, 4)", "H = TriangleCenter(A, B, C, 4)",
                        "c = Circle(Midpoint(A, B), Midpoint(B, C), Midpoint(A, C))", "i = Incircle(A, B, C)"},
                       {"Distance(ClosestPoint(Line(A, B), C), c)", "Distance(ClosestPoint(Line(B, C), A), c)",
                        "Distance(ClosestPoint(Line(A, C), B), c)", "Distance(Midpoint(A, H), c)",
                        "Distance(Midpoint(B, H), c)", "Distance(Midpoint(C, H), c)",
                        "Distance(Center(c), Center(i)) - Radius(c) + Radius(i)"}),
                 "");
    }

    void thales()
    {
        QCOMPARE(tried({"A = (0, 0)", "B = (6, 0)", "P = (2, 4)", "c = Circle(Midpoint(A, B), A)",
                        "C = IntersectOther(Line(A, P), c, A)", "D = Point(Semicircle(A, B), 0.3)", "Angle(A, C, B)"},
                       {"(C - A) * (C - B)", "Angle(A, D, B) - 90°"}),
                 "");
    }

    void pascal()
    {
        QCOMPARE(tried({"F = (-1, 0)", "G = (2, 0)", "P = (1, 3)", "k = Ellipse(F, G, P)", "Z = (4, 4)",
                        "A = Point(k, 0.02)", "B = Point(k, 0.6)", "C = Point(k, 0.2)", "D = Point(k, 0.85)",
                        "E = Point(k, 0.33)", "Q = ClosestPoint(k, Z)", "L = Intersect(Line(A, B), Line(D, E))",
                        "M = Intersect(Line(B, C), Line(E, Q))", "N = Intersect(Line(C, D), Line(Q, A))"},
                       {"Area(L, M, N)"}),
                 "");
    }

    void simsonsLine()
    {
        QCOMPARE(tried({"A = (0, 0)", "B = (6, 0)", "C = (2, 4)", "Z = (5, 5)", "P = ClosestPoint(Circle(A, B, C), Z)",
                        "U = ClosestPoint(Line(A, B), P)", "V = ClosestPoint(Line(B, C), P)",
                        "W = ClosestPoint(Line(A, C), P)", "Line(U, V)"},
                       {"Area(U, V, W)"}),
                 "");
    }
};
NEARSIDE_TEST(TheoremsTest)

#include "theorems_test.moc"
