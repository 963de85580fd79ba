#include "core/figure/label_placement.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class JsonCanvasTest : public QObject {
    Q_OBJECT

    static Imported plan() { return Imported(fixture("plan.canvas")); }

    static TextFormat formatOf(const Element& card, std::string_view text)
    {
        const std::vector<TextRun>& runs = card.extras->labels.at(0).runs;
        return runs.at(std::ranges::find(runs, text, &TextRun::text) - runs.begin()).format;
    }

private slots:
    void markdownBecomesFormattedText()
    {
        const Element card = plan()["idea"];
        QCOMPARE(card.text(), "Plan\n \nWe must ship v2\nby May\n \n1. one\n2. two\n    ☑ List<T> & more");
        QVERIFY(formatOf(card, "Plan").fontSize > card.style->fontSize);
        QCOMPARE(formatOf(card, "must").bold, true);
        QCOMPARE(formatOf(card, "v2").font, "monospace");
        QVERIFY(formatOf(card, "May").underline);
        QVERIFY(formatOf(card, "more").strikeOut);
    }

    void markdownPastTheNestingLimitStaysAsTyped()
    {
        const std::string text = std::string(10'000, '>') + " deep";
        const Imported file(doubleQuoted("{'nodes':[{'id':'a','type':'text','x':0,'y':0,'width':9,'height':9,'text':'" +
                                         text + "'}]}"));
        QCOMPARE(file["a"].text(), text);
        VERIFY_CONTAINS(file.notes(), "nested too deeply");
    }

    void textShrinksToFitItsCard()
    {
        const Imported file = plan();
        QVERIFY(file["tight"].style->fontSize < file["idea"].style->fontSize);
        QCOMPARE(frameFittingText(file["tight"]), (Frame{400, 200, 120, 60}));
        VERIFY_CONTAINS(file.notes(), "Texts made smaller to fit their cards: 1");
    }

    void groupsCarryAndColoursAreKept()
    {
        const Imported file = plan();
        QVERIFY(file.shape("team").container);
        QCOMPARE(file["team"].text(), "Équipe");
        QCOMPARE(file["team"].style->stroke.hex(), "#08b94e");
        QCOMPARE(file["idea"].style->stroke.hex(), "#336699");
    }

    void aGroupLiesBehindWhatItHolds()
    {
        const Imported file(doubleQuoted("{'nodes':[{'id':'card','type':'text','x':2,'y':2,'width':5,'height':5},"
                                         "{'id':'inner','type':'group','x':1,'y':1,'width':7,'height':7},"
                                         "{'id':'outer','type':'group','x':0,'y':0,'width':9,'height':9}]}"));
        QVERIFY(file["outer"].order < file["inner"].order);
        QVERIFY(file["inner"].order < file["card"].order);
    }

    void aFileIsOnlyNamed()
    {
        const Imported file = plan();
        QCOMPARE(file["notes"].text(), "notes/minutes.md#June");
        QCOMPARE(file.shape("notes").original, "file");
        VERIFY_CONTAINS(file.notes(), "Files and web pages drawn as named boxes: 1");
    }

    void edgesJoinTheSidesThatTheyName()
    {
        const Imported file = plan();
        QCOMPARE(file.ends("e1"), "idea>notes");
        QCOMPARE(file.course("e1").front(), (Point{300, 150}));
        QCOMPARE(file.course("e1").back(), (Point{400, 30}));
        QCOMPARE(file["e1"].text(), "see");
        QCOMPARE(file["e1"].style->endArrow, Arrowhead::Arrow);
        QCOMPARE(file["e2"].style->startArrow, Arrowhead::Arrow);
        QCOMPARE(file["e2"].style->endArrow, Arrowhead::None);
    }

    void anEdgeToNowhereEndsBesideItsNode()
    {
        const Imported file = plan();
        QCOMPARE(file.ends("e3"), "tight>");
        QCOMPARE(file.course("e3").back(), (Point{580, 230}));
        VERIFY_CONTAINS(file.notes(), "set free: 1");
    }

    void anEmptyCanvasOpens()
    {
        for (const char* json :
             {"{}", " {\r\n}\n", "{'nodes':[]}", "{'edges':[]}", "{'nodes':[],'edges':[],'metadata':{}}"})
            QCOMPARE(Imported(doubleQuoted(json)).page().elements.size(), 0);
    }

    void aLongWordIsBrokenRatherThanShrunk()
    {
        const Imported file(
            doubleQuoted("{'nodes':[{'id':'a','type':'text','x':0,'y':0,'width':150,'height':200,'text':'" +
                         std::string(40, 'x') + "'}]}"));
        QCOMPARE(file["a"].style->fontSize, 16);
        QVERIFY(figureOf(file["a"]).bounds().width() < 153);
    }
};

NEARSIDE_TEST(JsonCanvasTest)

#include "json_canvas_test.moc"
