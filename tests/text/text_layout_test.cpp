#include "core/text/text_estimate.h"
#include "core/text/text_layout.h"
#include "tests/support/test.h"

#include <random>
#include <thread>

using namespace nearside;

namespace {

std::vector<std::string> linesOf(const TextLayout& layout)
{
    std::vector<std::string> lines;
    for (const TextLine& line : layout.lines) {
        lines.emplace_back();
        for (const TextSpan& span : line.spans)
            lines.back() += span.text;
    }
    return lines;
}

using Lines = std::vector<std::string>;

} // namespace

class TextLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void measuresLikeArialAtEverySize()
    {
        constexpr double helloInEms = (1479 + 1139 + 455 + 455 + 1139) / 2048.0;
        for (const double size : {0.5, 11.3, 14.0, 900.0}) {
            const auto layout = layOutText(Label::plain("Hello"), {.fontSize = size});
            COMPARE_NEAR(layout->size.x / size, helloInEms, 0.002);
            COMPARE_NEAR(layout->size.y, size * 1.2, 1e-9);
        }
    }

    void wrapsBetweenWordsAndBetweenIdeographs()
    {
        QCOMPARE(linesOf(*layOutText(Label::plain("one two three"), {}, {60, true})), (Lines{"one two", "three"}));
        QCOMPARE(linesOf(*layOutText(Label::plain("中文输入很好"), {}, {60, true})), (Lines{"中文输入", "很好"}));
    }

    void aLongWordSpillsOutEvenly()
    {
        const auto layout = layOutText(Label::plain("incomprehensible"), {}, {20, true, Align::Center});
        QCOMPARE(layout->lines.size(), 1U);
        QVERIFY(layout->box.left < -30);
        COMPARE_NEAR(layout->box.centre().x, 10, 1e-9);
    }

    void aLongWordIsBrokenIfAskedAfterMovingToItsOwnLine()
    {
        const auto layout = layOutText(Label::plain("a PaymentReconciliationScheduler"),
                                       {.fontSize = 20, .breakWords = true}, {130, true});
        QCOMPARE(linesOf(*layout), (Lines{"a", "PaymentReco", "nciliationSche", "duler"}));
    }

    void aVeryLongWordIsBrokenEvenlyAndTheNextIsNot()
    {
        const Label label = Label::plain(std::string(2005, '0') + " 123456789");
        const Lines lines = linesOf(*layOutText(label, {.breakWords = true}, {80, true}));
        QCOMPARE(std::ranges::count(lines, "0000000000"), 200);
        QCOMPARE(lines.back(), std::string("123456789"));
    }

    void aNoBreakSpaceHolds()
    {
        const auto layout = layOutText(Label::plain("Maximum load 250\u00a0kg each"), {}, {125, true});
        QCOMPARE(linesOf(*layout), (Lines{"Maximum load", "250\u00a0kg each"}));
    }

    void aSoftHyphenShowsOnlyWhereTheLineBreaks()
    {
        const auto layout =
            layOutText(Label::plain("Daten\u00adschutz\u00adgrund\u00adverordnung\u00ad"), {}, {98, true});
        QCOMPARE(linesOf(*layout), (Lines{"Datenschutz-", "grund-", "verordnung"}));
        COMPARE_NEAR(layout->lines[1].width, layOutText(Label::plain("grund-"), {})->size.x, 1e-9);
    }

    void invisibleCharactersAndHangingSpacesAreInNoSpan()
    {
        const auto layout = layOutText(Label::plain("a\u200bb\u2060c\u200e\td\u2028e \u3000\t"), {});
        QCOMPARE(linesOf(*layout), Lines{"abc    d e"});
    }

    void formatsDoNotMoveText()
    {
        for (const auto& [start, end] : {std::pair("one ", " two"), {"שלום ", "עולם"}, {"مرح", "با"}}) {
            const auto plain = layOutText(Label().append(start).append(end), {});
            const auto formatted = layOutText(Label().append(start, {.color = black}).append(end), {});
            COMPARE_NEAR(formatted->size.x, plain->size.x, 0.1);
        }
    }

    void eachDirectionIsASpanOfItsOwn()
    {
        std::vector<TextSpan> spans = layOutText(Label::plain("Server שלום 123 ok"), {})->lines.at(0).spans;
        std::ranges::sort(spans, {}, &TextSpan::left);
        Lines fromLeft;
        for (const TextSpan& span : spans)
            fromLeft.push_back(span.text + (span.rightToLeft ? "<" : ">"));
        QCOMPARE(fromLeft, (Lines{"Server >", "123>", "שלום <", " ok>"}));
    }

    void blankLinesTakeRoomAndReturnsDoNot()
    {
        const auto layout = layOutText(Label::plain("a\r\n\r\nb"), {.fontSize = 10, .lineSpacing = 2});
        QCOMPARE(linesOf(*layout), (Lines{"a", "b"}));
        COMPARE_NEAR(layout->lines[1].origin.y - layout->lines[0].origin.y, 40, 1e-9);
    }

    void eachParagraphHasItsAlignment()
    {
        const Label label = Label().append("a\n", {.align = Align::Right}).append("b");
        const auto layout = layOutText(label, {}, {100, true, Align::Left});
        COMPARE_NEAR(layout->lines[0].origin.x + layout->lines[0].width, 100, 1e-9);
        QCOMPARE(layout->lines[1].origin.x, 0);
    }

    void rightToLeftSpansRunLeftwards()
    {
        const auto layout = layOutText(Label().append("שלום ").append("עולם", {.bold = true}), {});
        const auto& spans = layout->lines.at(0).spans;
        QCOMPARE(spans.at(1).left, 0);
        QVERIFY(spans[0].left >= spans[1].right - 0.1);
    }

    void scriptsAreSmallerAndOffTheBaseline()
    {
        const Label label =
            Label().append("x").append("2", {.script = Script::Super}).append("i", {.script = Script::Sub});
        const auto layout = layOutText(label, {});
        const auto& spans = layout->lines.at(0).spans;
        QVERIFY(spans.at(1).size < spans[0].size);
        QVERIFY(spans[1].runs.at(0).positions.at(0).y < -3);
        QVERIFY(spans.at(2).runs.at(0).positions.at(0).y > 1);
    }

    void textIsLaidOutOnceForAllThreads()
    {
        std::shared_ptr<const TextLayout> elsewhere;
        std::jthread([&] { elsewhere = layOutText(Label::plain("once"), {}); }).join();
        QVERIFY(layOutText(Label::plain("once"), {.width = 9}) == elsewhere);
        QVERIFY(layOutText(Label::plain("once"), {.bold = true}) != elsewhere);
    }

    void theEstimateIsNeverTooSmall()
    {
        constexpr std::array pieces{"W",    "mm", "il",   " ", " ", "\n", "-",   "Щ",
                                    "中文", "。", "שלום", "@", "!", "\t", "word"};
        std::mt19937 random(1);
        for (int trial = 0; trial < 300; ++trial) {
            Label label;
            for (auto count = 1 + random() % 30; count > 0; --count)
                label.append(pieces[random() % pieces.size()],
                             random() % 4 ? TextFormat{} : TextFormat{.bold = true, .fontSize = 20});
            const Style style{.font = std::array{"", "serif", "monospace"}[trial % 3], .breakWords = trial % 5 == 0};
            const TextRoom room{static_cast<double>(random() % 200), trial % 4 > 0};
            const Rect box = layOutText(label, style, room)->box;
            const Vector most = textSizeAtMost(label, style, room);
            QVERIFY2(box.width() <= most.x + 0.1 && box.height() <= most.y + 1e-9, label.text().c_str());
        }
    }
};

NEARSIDE_TEST(TextLayoutTest)

#include "text_layout_test.moc"
