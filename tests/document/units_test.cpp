#include "core/base/expression.h"
#include "core/document/page_setup.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

class UnitsTest : public QObject {
    Q_OBJECT

    static constexpr double centimetre = 96 / 2.54;
    static constexpr Units plan{LengthUnit::Cm, 50};

private slots:
    void arithmeticHasItsUsualOrder()
    {
        for (const auto& [typed, value] : std::to_array<std::pair<const char*, double>>({{"350+12*2", 374},
                                                                                         {" 2,5 ", 2.5},
                                                                                         {"(1+2)*-3", -9},
                                                                                         {"8/4/2", 1},
                                                                                         {"7-2-1", 4},
                                                                                         {"90°/2", 45},
                                                                                         {"-2 3/8", -2.375},
                                                                                         {"0,125", 0.125},
                                                                                         {"1.250", 1.25},
                                                                                         {",5", 0.5}}))
            QCOMPARE(evaluate(typed).value_or(NAN), value);
    }

    void mistakesAreRefused()
    {
        for (const char* typed :
             {"", "+", "1+", "(1", "1)", "1 2", "1/0", "1/inf", "nan", "1,2,3", "2*1,250", "5 cm", "1e999", "\xd0"})
            QVERIFY2(!evaluate(typed), typed);
        QVERIFY(!evaluate(std::string(100'000, '(') + '1' + std::string(100'000, ')')));
        QVERIFY(!evaluate(std::string(100'000, '-') + '1'));
        for (const char* typed : {"5 miles", "cm", "2 cm * 3 cm", "1e12"})
            QVERIFY2(!plan.parse(typed), typed);
    }

    void anyJumbleGivesALengthThatAFileCanHoldOrNone()
    {
        constexpr auto parts = std::to_array<const char*>({"0", "1", "250", "9e8", ",",  ".",  " ", "/",    "*", "+",
                                                           "-", "(", ")",   "m",   "cm", "СМ", "°", "\xd0", "e", "×"});
        std::mt19937 random(12);
        int accepted = 0;
        for (int round = 0; round < 50'000; ++round) {
            std::string typed;
            for (std::size_t count = 1 + random() % 7; count > 0; --count)
                typed += parts[random() % parts.size()];
            const std::optional<double> length = plan.parse(typed);
            QVERIFY2(std::abs(length.value_or(0)) <= 1e9, typed.c_str());
            accepted += length ? 1 : 0;
        }
        QVERIFY(accepted > 1000);
    }

    void typedLengthsAreRealSizes()
    {
        for (const char* typed : {"120", "1 m + 20 cm", "1,2M", "1200mm", "120 СМ", "1.2 м", "2*60cm", "1m+20"})
            COMPARE_NEAR(plan.parse(typed).value_or(0), 2.4 * centimetre, 1e-12);
        COMPARE_NEAR(Units{}.parse("5 cm").value_or(0), 5 * centimetre, 1e-12);
        QCOMPARE(Units{}.parse("3\""), 288);
        QCOMPARE(Units{LengthUnit::Cm}.parse("3/4 in"), 72);
        QCOMPARE(Units{}.parse("72pt"), 96);
        QVERIFY(Units{}.parse("2.4 in") == 230.4);
    }

    void textIsShort()
    {
        QCOMPARE(plan.text(7 * centimetre), "350 cm");
        QCOMPARE(Units{}.text(100000), "100000");
        QCOMPARE(Units{}.text(12.345), "12.3");
        QCOMPARE(Units{}.text(-0.001), "0");
        QCOMPARE(Units{LengthUnit::Cm}.text(2.25 * centimetre), "2.25 cm");
        QCOMPARE(Units{LengthUnit::In}.text(12), "0.125 in");
        QCOMPARE(plan.text(1, 0), "1 cm");
    }

    void scalesAreReadAndWritten()
    {
        for (const char* typed : {"1:50", "50", "1 / 50", "2:100"})
            QCOMPARE(parseScale(typed), 50);
        QCOMPARE(parseScale("2:1"), 0.5);
        for (const char* typed : {"", "0", "1:0", "0:1", "-1:-5", "1:2:3", "1:1e10"})
            QVERIFY2(!parseScale(typed), typed);
        QCOMPARE(scaleText(50), "1:50");
        QCOMPARE(scaleText(0.5), "2:1");
    }

    void theNaturalSpacingIsRound()
    {
        QCOMPARE(naturalSpacing(GridKind::Squared, {}), PageGrid{}.spacing);
        QCOMPARE(plan.text(naturalSpacing(GridKind::Squared, plan)), "10 cm");
        QCOMPARE(millimetres.text(naturalSpacing(GridKind::Dotted, millimetres)), "5 mm");
    }

    void aGridSnapsToItsNearestCrossing()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<double> anywhere(-500, 500);
        for (const GridKind kind : valuesOf<GridKind>()) {
            const PageGrid grid{kind, 13};
            for (int i = 0; i < 200; ++i) {
                const Point point{anywhere(random), anywhere(random)};
                const Point crossing = grid.snapped(point);
                const auto lines = grid.linesNear(crossing);
                QCOMPARE(lines.size(), kind == GridKind::Isometric ? 3U : 2U);
                for (const auto& [through, direction] : lines) {
                    COMPARE_NEAR((crossing - through).cross(direction), 0, 1e-9);
                    for (const double step : {-grid.spacing, grid.spacing})
                        QVERIFY(point.distanceTo(crossing) <= point.distanceTo(crossing + direction * step));
                }
            }
        }
    }
};
NEARSIDE_TEST(UnitsTest)

#include "units_test.moc"
