#include "core/render/sheet_image.h"
#include "tests/support/elements.h"
#include "tests/support/images.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QStandardPaths>

using namespace nearside;
using namespace nearside::testing;

namespace {

Sheet sheetSaying(Label label, const Style& style = {}, const Frame& frame = {0, 0, 240, 60})
{
    Element box = makeShape("s", "text", frame, style);
    box.setLabel(std::move(label));
    return Sheet(makePage({box}));
}

Label withRedMiddle(std::string_view start, std::string_view middle, std::string_view end)
{
    return Label().append(start).append(middle, {.color = Color::rgb(0xff0000)}).append(end);
}

QImage drawnByRsvg(const Sheet& sheet)
{
    QProcess rsvg;
    rsvg.start("rsvg-convert", QStringList());
    rsvg.write(QByteArray::fromStdString(svgOf(sheet)));
    rsvg.closeWriteChannel();
    rsvg.waitForFinished(-1);
    return QImage::fromData(rsvg.readAllStandardOutput());
}

} // namespace

class TextDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void anSvgReadsAsThePngDoes()
    {
        if (QStandardPaths::findExecutable("rsvg-convert").isEmpty())
            QSKIP("rsvg-convert is not installed");
        const Style columns{.textFlow = TextFlow::ColumnsToLeft};
        std::array sheets{
            sheetSaying(withRedMiddle("ABC ", "אחד", " שתיים DEF")),
            sheetSaying(withRedMiddle("שלום ", "ABC", " DEF עולם")),
            sheetSaying(Label::plain("Server שלום עולם 123")),
            sheetSaying(withRedMiddle("שלום (עולם ", "12.5%", ") [ok]!")),
            sheetSaying(Label::plain("Daten\u00adschutz\u00adgrund\u00adverordnung"), {}, {0, 0, 110, 90}),
            sheetSaying(Label::plain("a\tb\u200bc  \u2028d\u3000"), {.align = Align::Right}),
            sheetSaying(Label::plain("0123456789"), {.clipText = true}, {0, 0, 30, 30}),
            sheetSaying(Label::plain("Order service"), columns, {0, 0, 40, 70}),
        };
        for (Sheet& sheet : sheets) {
            sheet.scale = 4;
            const QImage ours = imageOf(sheet);
            const auto blurred = [&](const QImage& image) {
                return image.scaled(ours.size() / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const int difference = differenceBetween(blurred(ours), blurred(drawnByRsvg(sheet))).most;
            QVERIFY2(difference < 90, (std::to_string(difference) + svgOf(sheet)).c_str());
        }
    }

    void anSvgSpellsOutTheHyphenThatEndsALine()
    {
        const std::string svg = svgOf(sheetSaying(Label::plain("Daten\u00adschutz\u00adgrund"), {}, {0, 0, 110, 90}));
        QVERIFY(svg.find(">Datenschutz-</text>") != std::string::npos);
    }

    void anSvgKeepsArabicJoinedAcrossFormats()
    {
        const std::string svg = svgOf(sheetSaying(withRedMiddle("م", "رح", "با")));
        QVERIFY(svg.find(">\u200dرح\u200d</text>") != std::string::npos);
    }

    void clippedTextIsNotInAnSvg()
    {
        const Style style{.verticalAlign = VerticalAlign::Top, .clipText = true};
        const std::string svg = svgOf(sheetSaying(Label::plain("Shown\n\n\nCut off"), style, {0, 0, 120, 30}));
        QVERIFY(svg.find("Shown") != std::string::npos);
        QVERIFY(svg.find("Cut") == std::string::npos);
    }

    void aHighlightLiesBehindItsLetters()
    {
        const Sheet sheet = sheetSaying(Label().append("I I", {.color = white, .highlight = black}), {.fontSize = 40});
        const QImage image = imageOf(sheet);
        const QPoint middle = image.rect().center();
        QCOMPARE(image.pixel(middle), qRgb(0, 0, 0));
        QCOMPARE(image.pixel(middle + QPoint(11, 0)), qRgb(255, 255, 255));
        QCOMPARE(image.pixel(middle + QPoint(15, 0)), qRgb(0, 0, 0));
    }

    void smallTextInAPngHasTheInkOfItsSize()
    {
        Sheet sheet = sheetSaying(Label::plain("Some words of a label"), {.textColor = black});
        const double ink = inkIn(imageOf(sheet));
        for (const double scale : {0.17, 0.08, 0.04}) {
            sheet.scale = scale;
            COMPARE_NEAR(inkIn(imageOf(sheet)) / (ink * scale * scale), 1, 0.3);
            QCOMPARE(inkIn(draftImageOf(sheet)), 0);
        }
    }
};

NEARSIDE_TEST(TextDrawingTest)

#include "text_drawing_test.moc"
