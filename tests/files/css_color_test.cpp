#include "core/encoding/css_color.h"
#include "core/files/native.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class CssColorTest : public QObject {
    Q_OBJECT

    /// An empty `hex` means that the text is refused.
    static void addSpellings()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("hex");
        for (const auto& [text, hex] : {std::pair("none", "none"),
                                        {"NONE", "none"},
                                        {"transparent", "none"},
                                        {"teal", "#008080"},
                                        {"Light Blue", "#add8e6"},
                                        {"RebeccaPurple", "#663399"},
                                        {"#1aF", "#11aaff"},
                                        {"#1af8", "#11aaff88"},
                                        {" #2563EB ", "#2563eb"},
                                        {"#80ff0040", "#80ff0040"}, // Qt would take the 80 for the opacity.
                                        {"#12345600", "none"},
                                        {"#fff888000", "#ff8800"},
                                        {"#ffff80800000", "#ff8000"},
                                        {"1af", "#11aaff"},
                                        {"2563eb", "#2563eb"},
                                        {"80ff0040", "#80ff0040"},
                                        {"rgb(1, 2, 3)", "#010203"},
                                        {"RGBA(300,0,-4,0.5)", "#ff000080"},
                                        {"rgb(100% 50% none / 20%)", "#ff800033"},
                                        {"hsl(0.5turn 100% 25%)", "#008080"},
                                        {"hwb(240 20% 40%)", "#333399"},
                                        {"lab(54.29 80.8 69.89)", "#ff0000"},
                                        {"lch(29.568% 131.2 301.36)", "#0000ff"},
                                        {"oklab(100% 0 0)", "#ffffff"},
                                        {"oklch(0.628 0.2577 29.23)", "#ff0000"},
                                        {"color(srgb 0 0.2 1)", "#0033ff"},
                                        {"light-dark(rgb(1, 2, 3), red)", "#010203"},
                                        {"var(--paper, 123)", "#112233"},
                                        {"light-dark(var(--ink, navy), white)", "#000080"},
                                        {"", ""},
                                        {"#", ""},
                                        {"#12", ""},
                                        {"#12345", ""},
                                        {"#1234567", ""},
                                        {"#12g", ""},
                                        {"#12g4", ""},
                                        {"##123", ""},
                                        {"#none", ""},
                                        {"-12", ""},
                                        {"0x123456", ""},
                                        {"1234", ""},
                                        {"123456789", ""},
                                        {"bleu", ""},
                                        {"default", ""},
                                        {"rgb(1,2)", ""},
                                        {"rgb(1,2,3", ""},
                                        {"rgb(a,b,c)", ""},
                                        {"cmyk(0,0,0,1)", ""},
                                        {"var(--paper)", ""},
                                        {"light-dark(, red)", ""}})
            QTest::addRow("'%s'", text) << text << hex;
    }

private slots:
    void readsOrRefuses_data() { addSpellings(); }
    void readsOrRefuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, hex);
        const std::optional<Color> color = parseColor(text.toStdString());
        QCOMPARE(color ? color->hex() : "", hex.toStdString());
    }

    void ourJsonTakesTheSameOrSaysWhyNot_data() { addSpellings(); }
    void ourJsonTakesTheSameOrSaysWhyNot()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, hex);
        const std::string json = doubleQuoted("{'id':'a','startPoint':[0,0],'endPoint':[3,4],'style':{'fill':'" +
                                              text.toStdString() + "'}}");
        const auto fill = [&] { return readNative(json).document.pages[0].elements.find("a")->style->fill.hex(); };
        if (hex.isEmpty())
            VERIFY_CONTAINS(errorFrom(fill), "line 1, column 63: \"" + text.toStdString() + "\" is no colour");
        else
            QCOMPARE(fill(), hex.toStdString());
    }
};
NEARSIDE_TEST(CssColorTest)

#include "css_color_test.moc"
