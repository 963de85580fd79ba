#include "core/base/json_writer.h"
#include "tests/importers/imported.h"
#include "tests/support/formulas.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class ObsidianMarkdownTest : public QObject {
    Q_OBJECT

    static Label labelOf(std::string_view markdown)
    {
        std::string text;
        JsonWriter(text).value(markdown);
        const Imported file(
            doubleQuoted("{'nodes':[{'id':'a','type':'text','x':0,'y':0,'width':900,'height':900,'text':") + text +
            "}]}");
        return file["a"].extras->labels.at(0);
    }

    static TextFormat formatOf(const Label& label, std::string_view text)
    {
        return label.runs.at(std::ranges::find(label.runs, text, &TextRun::text) - label.runs.begin()).format;
    }

private slots:
    void formulasAreFound()
    {
        for (const auto& [markdown, shown] :
             {std::pair("$a_1 * b_2 * c$ and $\\{x\\}$", "⟦a_1 * b_2 * c⟧ and ⟦\\{x\\}⟧"),
              {"$$\na^[1] \\\\\n- b\n$$\n", "⟦a^[1] \\\\ - b⟧"},
              {"so $$\\frac12$$", "so\n⟦\\displaystyle \\frac12⟧"},
              {"so $$x$$ is", "so\n⟦x⟧\nis"},
              {"> $$\n> x\n> $$", "⟦x⟧"},
              {"1$ or 2$, $5 or $6, $7-$8", "1$ or 2$, $5 or $6, $7-$8"},
              {"`$a$` \\$b$ $5 `c$`", "$a$ $b$ $5 c$"},
              {"```\n$$a$$\n```", "$$a$$"},
              {"a %%$x$%%<span hidden>$y$</span>$z$", "a ⟦z⟧"}})
            QCOMPARE(bracketed(labelOf(markdown)), shown);
        QVERIFY(formatOf(labelOf("**$x$**"), "x").bold == true);
    }

    void shows_data()
    {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("shown");
        QTest::newRow("comment") << "one %%private%% two <!-- hidden --> three" << "one two three";
        QTest::newRow("block comments") << "a\n%%\nx\n\n```\n%%\n<!--\n\n# y\n-->\nb" << "a\nb";
        QTest::newRow("open comment") << "a %%x\n\ny" << "a";
        QTest::newRow("comments with ticks") << "%%it`s%% a %%it`s%%" << "a";
        QTest::newRow("comment in a list") << "- a\n\n    %%x%% b" << "• a\nb";
        QTest::newRow("style sheet") << "<style>p { color: red }</style>a<span hidden>x</span>" << "a";
        QTest::newRow("code") << "`%%a%% ==b==`\n```\n[[c]] <!-- d -->\n```\n%%x%%"
                              << "%%a%% ==b==\n \n[[c]] <!-- d -->";
        QTest::newRow("indented code") << "    a[[1]]" << "a[[1]]";
        QTest::newRow("escapes") << "\\==a== \\[[b]]" << "==a== [[b]]";
        QTest::newRow("embeds") << "![[Other note]] ![[my_photo_1.png|300]]" << "Other note my_photo_1.png";
        QTest::newRow("wikilinks") << "[[Note|alias]], [[Note#Part]], [[#Part]]" << "alias, Note > Part, Part";
        QTest::newRow("wikilink in a table") << "|a|\n|---|\n|[[Note\\|b]]|" << "a\nb";
        QTest::newRow("highlight") << "==marked== but a == b == c" << "marked but a == b == c";
        QTest::newRow("callout") << "> [!warning] Careful\n> Body" << "Careful\nBody";
        QTest::newRow("callout with no title") << "> [!TIP]-\n> Body" << "Tip\nBody";
        QTest::newRow("front matter") << "---\ntags: [a]\nby: me\n---\nText" << "Text";
        QTest::newRow("block ids") << "- a ^one\n- x^2 ^two-2" << "• a\n• x^2";
        QTest::newRow("footnotes") << "a[^n] b^[Two]\n\n[^n]: One" << "a1 b2\n \n1 One\n \n2 Two";
        QTest::newRow("entities") << "caf&eacute; &euro;5 &times; &alpha; &check; &lt;p&gt; &amp;lt; &#x41; &nosuch;"
                                  << "café €5 × α ✓ <p> &lt; A &nosuch;";
        QTest::newRow("HTML blocks") << "<div>a</div><div>b<br>c</div>" << "a\nb\nc";
    }
    void shows()
    {
        QFETCH(const QString, markdown);
        QFETCH(const QString, shown);
        QCOMPARE(QString::fromStdString(labelOf(markdown.toStdString()).text()), shown);
        QCOMPARE(labelOf(QString(markdown).replace("\n", "\r\n").toStdString()), labelOf(markdown.toStdString()));
    }

    void isFormatted()
    {
        const Label label = labelOf("==a **b**== c[^1] H<sub>2</sub>O\n\n> [!note] Title\n> Body\n\n> Quote");
        QVERIFY(formatOf(label, "a ").highlight.visible() && formatOf(label, "b").highlight.visible());
        QVERIFY(!formatOf(label, " c").highlight.visible());
        QCOMPARE(formatOf(label, "1").script, Script::Super);
        QCOMPARE(formatOf(label, "2").script, Script::Sub);
        QCOMPARE(formatOf(label, "Title"), (TextFormat{.bold = true}));
        QCOMPARE(formatOf(label, "Quote").italic, true);
    }

    void commentsStayHiddenInTextTooDeepToFormat()
    {
        QCOMPARE(labelOf(std::string(300, '>') + " %%private%%").text().find("private"), std::string::npos);
    }
};

NEARSIDE_TEST(ObsidianMarkdownTest)

#include "obsidian_markdown_test.moc"
