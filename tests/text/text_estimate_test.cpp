#include "core/text/text_estimate.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

/// Holds the likely sizes to those of real layouts, in the Liberation fonts.
class TextEstimateTest : public QObject {
    Q_OBJECT

    static constexpr std::array fonts{"", "serif", "monospace"};

    static double realWidth(const Label& label, const Style& style) { return layOutText(label, style)->size.x; }

private slots:
    void eachAsciiCharacterIsAsWideAsInTheFont()
    {
        for (const char* font : {"", "monospace"}) {
            const Style style{.font = font, .fontSize = 100};
            for (char character = '!'; character <= '~'; ++character)
                COMPARE_NEAR(likelyWidth(static_cast<char32_t>(character), style),
                             realWidth(Label::plain({&character, 1}), style), 0.6);
        }
    }

    void aLineIsAboutAsWideAsItsLayout_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("prose") << "The order is checked, and then sent to the warehouse." << 0.03;
        QTest::newRow("narrow letters") << "fill in its little list" << 0.17;
        QTest::newRow("capitals") << "HTTP GATEWAY" << 0.11;
        QTest::newRow("code") << "+getName(id: int): String" << 0.07;
        QTest::newRow("digits") << "192.168.0.254:8080" << 0.08;
        QTest::newRow("several lines") << "one\nthe longest of them\n\ntwo" << 0.05;
        QTest::newRow("tab") << "name\tvalue" << 0.05;
        QTest::newRow("accents") << "Cafe\u0301 de la re\u0301sidence, Größe" << 0.05;
        QTest::newRow("Russian") << "Проверка заказа на складе" << 0.09;
        QTest::newRow("Chinese") << "检查订单然后发货" << 0.01;
    }

    void aLineIsAboutAsWideAsItsLayout()
    {
        QFETCH(const QString, text);
        QFETCH(const double, tolerance);
        const Label label = Label::plain(text.toStdString());
        for (const char* font : fonts) {
            for (const bool bold : {false, true}) {
                const Style style{.font = font, .bold = bold};
                COMPARE_NEAR(likelyWidth(text.toStdString(), style) / realWidth(label, style), 1, tolerance);
            }
        }
    }

    void eachRunHasItsOwnFont()
    {
        const Style style{.bold = true};
        for (const TextFormat& format :
             {TextFormat{.bold = false}, {.script = Script::Sub}, {.fontSize = 40}, {.font = "monospace"}}) {
            const Label label = Label().append("a ").append("message from the server", format);
            COMPARE_NEAR(likelyWidth(label, style) / realWidth(label, style), 1, 0.03);
        }
    }

    void withoutWrappingTheHeightIsExact()
    {
        const Style style{.lineSpacing = 1.5};
        for (const Label& label : {Label(), Label::plain("one\n\nthree\n"),
                                   Label().append("Title\n", {.fontSize = 30}).append("small", {.fontSize = 8})})
            COMPARE_NEAR(likelyHeight(label, style), layOutText(label, style)->size.y, 1e-9);
    }

    void wrappedTextIsAboutAsHighAsItsLayout()
    {
        constexpr std::array words{
            "the ",   "order ",      "is ",     "checked, ",   "Warehouse ",
            "a ",     "well-known ", "and/or ", "заказ ",      "检查订单",
            "done\n", "2024 ",       "if ",     "delivered. ", "PaymentReconciliationScheduler "};
        constexpr int trials = 300;
        std::mt19937 random(1);
        int exact = 0;
        for (int trial = 0; trial < trials; ++trial) {
            Label label;
            for (auto count = 5 + random() % 40; count > 0; --count)
                label.append(words[random() % words.size()],
                             random() % 8 ? TextFormat{} : TextFormat{.bold = true, .fontSize = 20});
            const Style style{.font = fonts[trial % 3], .breakWords = trial % 2 == 0};
            const auto width = static_cast<double>(100 + random() % 300);
            const double real = layOutText(label, style, {width, true})->size.y;
            const double likely = likelyHeight(label, style, width);
            COMPARE_NEAR(likely, real, std::max(real / 8, 20 * style.lineSpacing + 1e-9));
            exact += std::abs(likely - real) < 1e-6 ? 1 : 0;
        }
        QCOMPARE_GE(exact, trials * 8 / 10);
    }
};
NEARSIDE_TEST(TextEstimateTest)

#include "text_estimate_test.moc"
