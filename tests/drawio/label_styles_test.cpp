#include "core/text/text_layout.h"
#include "tests/drawio/samples.h"

using namespace nearside;
using namespace nearside::testing;

class LabelStylesTest : public QObject {
    Q_OBJECT

    static Imported boxed(const std::string& html, const std::string& keys = {}, const Frame& box = {0, 0, 200, 100})
    {
        return Imported(model(vertex("a", box, "html=1;" + keys, valued(doubleQuoted(html)))));
    }

    static TextFormat lastFormatIn(const std::string& html, const std::string& keys = {})
    {
        return boxed(html, keys)["a"].extras->labels.front().runs.back().format;
    }

    /// What is drawn, with a bar after each line.
    static QString linesOf(const Imported& page, std::string_view id = "a")
    {
        QString all;
        for (const PlacedText& text : page.scene.figure(page.slotOf(id)).texts) {
            for (const TextLine& line : text.layout->lines) {
                for (const TextSpan& span : line.spans)
                    all += QString::fromStdString(span.text);
                all = all.trimmed() + '|';
            }
        }
        return all;
    }

private slots:
    void aBackgroundIsAHighlight()
    {
        for (const auto& [html, colour] :
             {std::pair("<span style='background-color:#b91c1c;color:#fff'>a", "#b91c1c"),
              {"<div style='background: rgb(1, 2, 3) none'><b style='background-color: initial'>a", "#010203"},
              {"<font style='BACKGROUND: no-repeat Red'><i style='background-color: transparent'>a", "#ff0000"},
              {"<span style='background-color: light-dark(#123, var(--dark, #000))'>a", "#112233"},
              {"<table><tr><td bgcolor=blue>a", "#0000ff"},
              {"<mark>a", "#ffff00"},
              {"<mark>a</mark>b", "none"}})
            QCOMPARE(lastFormatIn(html).highlight.hex(), colour);
    }

    void aFontListGivesItsFirstInstalledFont()
    {
        for (const auto& [list, font] : {std::pair("No Such Font, Liberation Mono, monospace", "Liberation Mono"),
                                         {"No Such Font,Monospace", "monospace"},
                                         {"'Courier New', serif", "Courier New"},
                                         {"-no-such-font, sans-serif", ""},
                                         {"No Such Font, Nor This", "No Such Font"}})
            QCOMPARE(boxed("a", "fontFamily=" + doubleQuoted(list))["a"].style->font, font);
        QVERIFY(lastFormatIn("<font face='No Such Font, serif'>a").font == "serif");
    }

    void cssFormatsText()
    {
        QVERIFY(lastFormatIn("<span style='font: italic 700 15pt/2 No Such Font, serif'>a") ==
                (TextFormat{.bold = true, .italic = true, .fontSize = 20, .font = "serif"}));
        QVERIFY(lastFormatIn("<font size=+1>a").fontSize == 18.0);
        QVERIFY(lastFormatIn("<span style='font-size: smaller'>a").fontSize == 10.0);
        QCOMPARE(lastFormatIn("<span style='vertical-align: super'>a").script, Script::Super);
        QCOMPARE(lastFormatIn("<span style='opacity: 50%'>a").color->hex(), "#00000080");
        QCOMPARE(boxed("<p style='line-height: 170%'>a")["a"].style->lineSpacing, 1.7);
        QCOMPARE(boxed("<div style='line-height: 30px'><font style='font-size: 20px'>a")["a"].style->lineSpacing, 1.5);
        VERIFY_CONTAINS(boxed("<b style='text-shadow: 1px 1px'>a").notes(), "left out: 1 (\"text-shadow\")");
        QCOMPARE(boxed("<b style='letter-spacing: normal; text-indent: 0px; float: none'>a").notes(), "");
    }

    void cssShapesText()
    {
        for (const auto& [html, text] : {std::pair("<p style='text-transform: uppercase'>café", "CAFÉ"),
                                         {"<p style='text-transform: capitalize'>an e<b>gg", "An Egg"},
                                         {"a<span style='display: block'>b</span>c</br>d", "a\nb\nc\nd"},
                                         {"a<blockquote style='margin: 0 0 0 40px'>b", "a\n    b"},
                                         {"<div dir=rtl>1. a</div><div dir=ltr>b</div>", "\u200f1. a\nb"},
                                         {"a&emsp;b&#160;c&nbsp d&nosuch;&#124;", "a\u2003b\u00a0c\u00a0 d&nosuch;|"}})
            QCOMPARE(boxed(html)["a"].text(), text);
        QCOMPARE(boxed("one\ntwo", "nl2Br=0")["a"].text(), "one two");
        QCOMPARE(boxed("a!", "html=0;textDirection=rtl")["a"].text(), "\u200fa!");
    }

    void whatABrowserHidesIsLeftOut()
    {
        for (const std::string hiding : {"hidden", "style='display: none'", "style='visibility: hidden'",
                                         "style='opacity: 0'", "style='font-size: 0px'"})
            QCOMPARE(boxed("a<span " + hiding + "><b>secret</b></span>b")["a"].text(), "ab");
        QVERIFY(!lastFormatIn("<font color=red>a", "textOpacity=0").color.value_or(Color{}).visible());
    }

    void listsAreNumberedAsTheyAsk()
    {
        for (const auto& [html, text] :
             {std::pair("<ol start=4><li>x<li>y", "4. x 5. y"),
              {"<ol type=a start=26><li>x<li>y", "z. x aa. y"},
              {"<ol type=I start=1994><li>x<li value=4>y<li>z", "MCMXCIV. x IV. y V. z"},
              {"<ol reversed><li>x<ol><li>y</ol><li>z</ol><ol><li>w", "2. x 1. y 1. z 1. w"},
              {"<ol type=a style='list-style-type: lower-greek'><li>x<li type=1>y", "α. x 2. y"},
              {"<ol type=i start=0><li></li><li>x", "0. i. x"},
              {"<ul type=square><li>x<li style='list-style: none'>y", "▪ x y"}})
            QCOMPARE(QString::fromStdString(boxed(html)["a"].text()).simplified(), text);
    }

    void aNoBreakSpaceHoldsItsWordsTogether()
    {
        for (const char* html : {"Maximum load 250&nbsp;kg each", "Maximum load <nobr>250 kg</nobr> each"})
            QCOMPARE(linesOf(boxed(html, "whiteSpace=wrap", {0, 0, 110, 60})), "Maximum load|250\u00a0kg each|");
        QVERIFY(boxed("&nbsp;")["a"].extras->labels.empty());
    }

    void clippedTextStaysUnseen()
    {
        for (const char* keys :
             {"overflow=hidden;verticalAlign=top", "overflow=hidden;verticalAlign=bottom", "overflow=fill",
              "overflow=width", "overflow=hidden;verticalLabelPosition=bottom;verticalAlign=top"})
            QCOMPARE(linesOf(boxed("Shown<br><br><br>Cut off", keys, {0, 0, 120, 30})), "Shown|");
        const QString start = linesOf(boxed("Shown and then cut off by the box", "overflow=hidden", {0, 0, 60, 30}));
        QVERIFY2(start.startsWith("Shown") && !start.contains("cut"), qPrintable(start));
        const Imported table =
            boxed("<table><tr><td>a<tr><td>b<tr><td>c<tr><td>d</table>", "overflow=fill", {0, 0, 60, 30});
        QCOMPARE(table.scene.page().elements.size(), 3U);
        QCOMPARE(linesOf(boxed("a<br><br><br>b", "overflow=visible", {0, 0, 120, 30})), "a|b|");
    }

    void verticalTextRunsDownItsBox()
    {
        for (const auto& [direction, flow] :
             {std::pair("vertical-rl", TextFlow::ColumnsToLeft), {"vertical-lr", TextFlow::ColumnsToRight}}) {
            const Imported page =
                boxed("Order service", std::string("whiteSpace=wrap;textDirection=") + direction, {0, 0, 40, 160});
            QCOMPARE(page["a"].style->textFlow, flow);
            QVERIFY(page.textBox("a").centre().near({20, 80}, 2));
            QVERIFY(page.textBox("a").width() < 20 && page.textBox("a").height() > 60);
        }
    }

    void aLabelWrapsAtItsOwnWidth()
    {
        const std::string below = "ellipse;whiteSpace=wrap;verticalLabelPosition=bottom;verticalAlign=top;";
        const Imported wide = boxed("Order processing service", below + "labelWidth=160", {130, 0, 40, 40});
        QCOMPARE(linesOf(wide), "Order processing service|");
        QVERIFY(wide.textBox("a").at({0.5, 0}).near({150, 47}, 2));
        QCOMPARE(linesOf(boxed("Order processing service", below, {130, 0, 40, 40})), "Order|processing|service|");
        COMPARE_NEAR(boxed("a", "labelPosition=left;align=left;labelWidth=50").textBox("a").left, -48, 2);

        const Imported page(
            model(vertex("a", {0, 0, 9, 9}) + vertex("b", {300, 0, 9, 9}) +
                  edge("e", "a", "b", "html=1;whiteSpace=wrap;labelWidth=80", {},
                       valued("a long edge label that is set to wrap at a width")) +
                  vertex("l", {}, "edgeLabel", "parent='e'" + valued("and one that is not set to wrap"))));
        QCOMPARE(linesOf(page, "e").count('|'), 4 + 1);
    }
};
NEARSIDE_TEST(LabelStylesTest)

#include "label_styles_test.moc"
