#include "core/tex/setting.h"
#include "tests/support/test.h"

using namespace nearside;

class SourceTest : public QObject {
    Q_OBJECT

    static std::string repeated(std::string_view text, int count)
    {
        return QByteArray(text.data(), static_cast<qsizetype>(text.size())).repeated(count).toStdString();
    }

    static tex::Setting settingOf(const std::string& source)
    {
        return tex::set(source, tex::Mode::Display, [](const tex::Words&) { return 2.0; });
    }

private slots:
    void aMistakeHasItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const QByteArray& source, const QByteArray& place, const QByteArray& cause) {
            QTest::newRow(source.toPercentEncoding("\\{}^ ")) << source << place << cause;
        };
        row("a+\\foo b", "\\foo", "is not a known command");
        row("\\frac{a}", "\\frac", "lacks an argument");
        row("\\sqrt{x", "{", "is not closed");
        row("x}", "}", "is out of place");
        row("x^2^3", "^", "comes twice");
        row("\\left(x", "\\left", "is not closed");
        row("\\left x\\right)", "\\left", "needs a bracket");
        row("a&b", "&", "is out of place");
        row("\\begin{cases}a&b&c\\end{cases}", "&", "too many columns");
        row("\\begin{cases}a\\end{matrix}", "\\begin{cases}", "is not closed");
        row("\\begin{document}", "{document}", "not a known environment");
        row("\\color{sky}x", "{sky}", "not a known colour");
        row("\\hspace{999cm}", "{999cm}", "not a length");
        row("\\text{\\alpha}", "\\alpha", "needs dollar signs");
        row("x\\limits", "\\limits", "is out of place");
        row("a\x1b", "\x1b", "cannot hold");
        row("a\xc3", "\xc3", "cannot hold");

        // None of these may reach LaTeX.
        row("\\input{secret}", "\\input", "is not a known command");
        row("\\text{\\write18{ls}}", "\\write", "is not a known command");
        row("^^5cinput", "^", "lacks an argument");
        row("x$\\input y$", "$", "is out of place");
        row("\\begin{array}{@{\\input x}c}a\\end{array}", "{@{\\input x}", "columns are");
        row("\\color{red\\input x}", "{red\\input x}", "not a known colour");
        row("x\\", "\\", "is not a known command");
    }

    void aMistakeHasItsPlaceAndCause()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, place);
        QFETCH(const QByteArray, cause);
        const tex::Mistake mistake = tex::mistakeIn(source.toStdString()).value_or(tex::Mistake{});
        VERIFY_CONTAINS(mistake.cause, cause.toStdString());
        QCOMPARE(source.toStdString().substr(mistake.from, mistake.to - mistake.from), place.toStdString());
        QVERIFY(!tex::forLatex(source.toStdString()));
        QVERIFY(settingOf(source.toStdString()).mistake == mistake);
    }

    void latexGetsWhatItUnderstands_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("latex");
        const auto row = [](const char* source, const char* latex) {
            QTest::newRow(source) << source << (latex ? latex : source);
        };
        row("x_1 = \\frac{-b \\pm \\sqrt{D}}{2a} + 30^\\circ", nullptr);
        row("αb≤30°", "\\alpha b\\leq30{}^\\circ");
        row("50% \\R", "50\\% \\mathbb{R}");
        row("S_{бок}", "S_{\\text{бок}}");
        row("x^\\sqrt2", "x^{\\sqrt2}");
        row("a\n\nb", "a b");
        row("\\Large \\mathbb{R^n1}", " \\mathbb{R^{\\mathnormal{n}}{\\mathbf{1}}}");
        row("{\\vec a_1}^2", "{\\vec a_1{}}^2");
        row("\\overset a{\\color{red}=}", "\\overset a{{\\color{red}=}}");
        row("a\\\\ [b]", "\\begin{gathered}a\\\\ {}[b]\\end{gathered}");
        row("\\text{^^5c_%<}", "\\text{$\\hat{}$$\\hat{}$5c\\_\\%$<$}");
        row("\\color{#f80}x", "\\color[RGB]{255,136,0}x");
    }

    void latexGetsWhatItUnderstands()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, latex);
        QCOMPARE(tex::forLatex(source.toStdString()).value_or("a mistake"), latex.toStdString());
    }

    void aPhantomGivesNoAnswerAway()
    {
        QCOMPARE(tex::withPhantomsMasked("6\\cdot7\\phantom{<4.2\\pi\\text{да $b$}}1"),
                 "6\\cdot7\\phantom{=0.0X\\text{xx $X$}}1");
        QCOMPARE(tex::withPhantomsMasked("α=42"), "α=42");
    }

    void deepOrLongSourcesAreRefused()
    {
        const auto causeOf = [](const std::string& source) {
            return tex::mistakeIn(source).value_or(tex::Mistake{}).cause;
        };
        const auto nested = [](int depth) { return repeated("\\sqrt{", depth) + 'x' + repeated("}", depth); };
        QCOMPARE(settingOf(nested(tex::deepestNesting)).marks.empty(), false);
        VERIFY_CONTAINS(causeOf(nested(tex::deepestNesting + 1)), "too deeply");
        for (const char* opener :
             {"{", "\\sqrt", "\\left(", "\\text{", "x^{", "\\sqrt[", "\\text{$", "\\begin{matrix}", "\\substack{"})
            VERIFY_CONTAINS(causeOf(repeated(opener, 500)), "too deeply");
        QCOMPARE(causeOf(repeated("x", tex::longestSource)), "");
        VERIFY_CONTAINS(causeOf(repeated("x", tex::longestSource + 1)), "too long");
    }

    void aColourLastsToTheEndOfItsGroup()
    {
        std::vector<std::optional<Color>> colors;
        for (const tex::Mark& mark : settingOf("a{\\color{red}b\\textcolor[HTML]{0000FF}{c}d}e").marks)
            colors.push_back(mark.color);
        const Color red = Color::rgb(0xff0000);
        QVERIFY(colors == (decltype(colors){std::nullopt, red, Color::rgb(0x0000ff), red, std::nullopt}));
    }

    void lettersThatTheFontLacksAreLeftAsWords()
    {
        const tex::Setting setting = settingOf("\\text{путь тела, m}");
        QCOMPARE(setting.words.size(), 1U);
        QCOMPARE(setting.words.front().text, "путь тела");
        QCOMPARE(setting.marks.size(), 2U);
        COMPARE_NEAR(setting.marks.front().place.offset.x, 2, 1e-9);
    }

    void aBraceOfAnyLengthTakesFewMarks()
    {
        const tex::Setting setting = settingOf("\\underbrace{" + repeated("\\hspace{100em}", 500) + '}');
        COMPARE_NEAR(setting.ink.width(), 50'000, 1e-3);
        QCOMPARE(setting.marks.size(), 5U);
    }
};
NEARSIDE_TEST(SourceTest)

#include "source_test.moc"
