#include "core/text/text_cutting.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

namespace {

std::vector<std::string> spanTextsOf(const TextLayout& layout, std::string TextSpan::* field = &TextSpan::text)
{
    std::vector<std::string> texts;
    for (const TextLine& line : layout.lines)
        for (const TextSpan& span : line.spans)
            texts.push_back(span.*field);
    return texts;
}

using Texts = std::vector<std::string>;
using PlacedGlyph = std::pair<std::uint32_t, Point>;

std::vector<PlacedGlyph> glyphsOf(const TextLayout& layout)
{
    std::vector<PlacedGlyph> glyphs;
    for (const TextLine& line : layout.lines)
        for (const TextSpan& span : line.spans)
            for (const GlyphRun& run : span.runs)
                for (std::size_t i = 0; i < run.glyphs.size(); ++i)
                    glyphs.emplace_back(run.glyphs[i], line.origin + (run.positions[i] - Point{}));
    return glyphs;
}

TextLayout without(const TextLayout& layout, std::string_view character)
{
    return keepingOnly(layout, [&](const Rect&, const TextSpan& span) { return span.text != character; });
}

} // namespace

class TextCuttingTest : public QObject {
    Q_OBJECT

private slots:
    void twoHalvesHaveEveryGlyphWhereItWas()
    {
        for (const char* text :
             {"AVATAR To the office", "abc שלום (12) עולם def", "中文 and 日本語", "re\u0301sume\u0301\tx"}) {
            const auto whole = layOutText(Label().append("Big ", {.fontSize = 31}).append(text), {});
            std::vector<PlacedGlyph> halves;
            for (int half = 0; half < 2; ++half) {
                const auto alternate = [count = half](const Rect&, const TextSpan&) mutable {
                    return ++count % 2 == 0;
                };
                std::ranges::copy(glyphsOf(keepingOnly(*whole, alternate)), std::back_inserter(halves));
            }
            const std::vector<PlacedGlyph> glyphs = glyphsOf(*whole);
            QCOMPARE(halves.size(), glyphs.size());
            for (const PlacedGlyph& glyph : glyphs) {
                const auto same = [&](const PlacedGlyph& other) {
                    return other.first == glyph.first && other.second.near(glyph.second, 0.05);
                };
                QVERIFY2(std::ranges::any_of(halves, same), text);
            }
        }
    }

    void aLetterGoesWithItsAccent()
    {
        const TextLayout cut = without(*layOutText(Label::plain("cafe\u0301s"), {}), "e\u0301");
        QCOMPARE(spanTextsOf(cut), (Texts{"caf", "s"}));
        QCOMPARE(cut.lines.at(0).spans.at(1).offset, 6U);
        QVERIFY(!cut.lines[0].contiguous);
    }

    void aCharactersBoxIsItsInk()
    {
        const auto layout = layOutText(Label::plain("Hxp"), {.fontSize = 100});
        std::vector<Rect> boxes;
        const TextLayout same = keepingOnly(*layout, [&](const Rect& box, const TextSpan&) {
            boxes.push_back(box);
            return true;
        });
        QVERIFY(same.lines.at(0).contiguous);
        const double baseline = layout->lines[0].origin.y;
        COMPARE_NEAR(baseline - boxes.at(0).top, 69, 1.5);
        COMPARE_NEAR(baseline - boxes.at(1).top, 53, 1.5);
        COMPARE_NEAR(boxes.at(2).bottom - baseline, 21, 1.5);
        COMPARE_NEAR(boxes[0].left, 8, 1.5);
    }

    void spansKnowTheirBytes()
    {
        constexpr std::array pieces{"word", " ", "\t", "\n", "\r", "\u00ad", "é", "中", "שלום", "😀", "\ufeff", "12"};
        std::mt19937 random(1);
        for (int trial = 0; trial < 100; ++trial) {
            Label label;
            for (auto count = 1 + random() % 20; count > 0; --count)
                label.append(pieces[random() % pieces.size()], {.underline = random() % 3 == 0});
            const auto whole = layOutText(label, {.breakWords = trial % 2 == 0}, {50, true});
            const auto some = [&](const Rect&, const TextSpan&) { return random() % 4 > 0; };
            for (const TextLayout& layout : {*whole, keepingOnly(*whole, some)})
                for (const TextLine& line : layout.lines)
                    for (const TextSpan& span : line.spans)
                        QCOMPARE(label.text().substr(span.offset, span.source.size()), span.source);
        }
        const TextLayout cut = without(*layOutText(Label::plain("a\tb\u00adc"), {}), "c");
        QCOMPARE(spanTextsOf(cut, &TextSpan::source), Texts{"a\tb\u00ad"});
    }

    void aHighlightOutlastsItsCharacters()
    {
        const TextLayout cut = without(*layOutText(Label().append("xx", {.highlight = black}), {}), "x");
        QVERIFY(cut.lines.empty());
        COMPARE_NEAR(cut.highlights.at(0).box.width(), 14, 0.05);
    }

    void aClippedLineShowsShortAndTallLettersAlike()
    {
        const auto layout = layOutText(Label::plain("Tag.\nTag."), {.fontSize = 10, .lineSpacing = 1});
        QCOMPARE(spanTextsOf(*clippedTo(layout, {0, 0, 100, 15.1}, {})), (Texts{"Tag.", "Tag."}));
        QCOMPARE(spanTextsOf(*clippedTo(layout, {0, 0, 100, 14.9}, {})), Texts{"Tag."});
        QCOMPARE(spanTextsOf(*clippedTo(layout, {0, 0, 11, 10}, {})), Texts{"Ta"});
    }

    void inAColumnOnlyIdeographsAndKanaStayUpright()
    {
        const Columns columns = columnsOf(layOutText(Label::plain("「サー」ab字"), {}));
        QCOMPARE(spanTextsOf(*columns.upright), (Texts{"サ", "字"}));
        QCOMPARE(spanTextsOf(*columns.turned), (Texts{"「", "ー」ab"}));
    }
};

NEARSIDE_TEST(TextCuttingTest)

#include "text_cutting_test.moc"
