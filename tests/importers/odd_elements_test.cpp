#include "core/base/error.h"
#include "core/files/native.h"
#include "tests/importers/imported.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace nearside;
using namespace nearside::testing;

/// One odd element never costs the whole file.
class OddElementsTest : public QObject {
    Q_OBJECT

    /// A sound rectangle, and then `odd` on the second line.
    static Imported drawingWith(const std::string& odd)
    {
        return Imported(
            doubleQuoted("{'type':'excalidraw','elements':[{'id':'r','type':'rectangle','width':9},\n" + odd + "]}"));
    }

    static Imported fixtureWith(const QString& name, std::string_view part, std::string_view replacement)
    {
        std::string bytes = fixture(name);
        return Imported(bytes.replace(bytes.find(part), part.size(), replacement));
    }

private slots:
    void anyValueMayBeOdd_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"sketch.excalidraw", "clipped.excalidraw", "plan.canvas", "steps.dmo", "flow.dia", "uml.dia"})
            QTest::newRow(name) << name;
    }
    void anyValueMayBeOdd()
    {
        QFETCH(const QString, name);
        // Cutting an SVG picture is too slow to repeat so often.
        const QString text = QString::fromStdString(fixture(name)).remove(QRegularExpression(".*slanted.*"));
        const QStringList awkward{"0",    "-999999999",           "1e-300", "1e999", "null", "[]", "true", "{}", "NaN",
                                  "3e12", "123456789012345678901"};
        const QRegularExpression value(
            name.endsWith(".dia")
                ? "(?<=val=\")[^\"]+"
                : "\"(?!type\"|oType\")\\w+\": ?\\K(\"[^\"\\\\]*\"|-?[\\d.]+|true|false)|\\[\\K[\\d.]+");
        const std::size_t count = readDiagram(text.toStdString()).document.pages.front().elements.size();
        int tried = 0;
        for (const auto& match : value.globalMatch(text)) {
            const QString damaged =
                QString(text).replace(match.capturedStart(), match.capturedLength(), awkward[tried++ % awkward.size()]);
            Document document;
            QCOMPARE(errorFrom([&] { document = readDiagram(damaged.toStdString()).document; }), "");
            QVERIFY(document.pages.front().elements.size() >= count / 2);
            QVERIFY(readDiagram(writeNative(document)).document == document);
        }
        QVERIFY(tried > 30);
    }

    void aNullPointIsSkipped()
    {
        const Imported file = drawingWith("{'id':'l','type':'line','y':100,'points':[[0,0],[null,null],[100,0]]}");
        QCOMPARE(file.course("l"), (Polyline{{0, 100}, {100, 100}}));
        VERIFY_CONTAINS(file.notes(), doubleQuoted("'points' holds a point that is not two numbers"));
        VERIFY_CONTAINS(file.notes(), "l, item 2 of elements");
    }

    void anElementWithNoPlaceIsLeftOut_data()
    {
        QTest::addColumn<QString>("odd");
        for (const char* odd : {"null", "7", "{'type':'ellipse','x':true}", "{'type':'ellipse','width':1e999}",
                                "{'type':'ellipse','y':NaN}", "{'type':'line','points':[[0,0],null]}",
                                "{'type':'line','x':9e8,'points':[[0,0],[9e8,0]]}"})
            QTest::newRow(odd) << odd;
    }
    void anElementWithNoPlaceIsLeftOut()
    {
        QFETCH(const QString, odd);
        const Imported file = drawingWith(odd.toStdString());
        QCOMPARE(file.page().elements.size(), 1);
        VERIFY_CONTAINS(file.notes(), "Elements left out (");
        VERIFY_CONTAINS(file.notes(), doubleQuoted("): 1 ('item 2 of elements')"));
    }

    void theLabelOfAnElementThatIsLeftOutStays()
    {
        const Imported file =
            drawingWith("{'id':'e','type':'ellipse','x':[]},{'id':'t','type':'text','containerId':'e','text':'Hi'}");
        QCOMPARE(file["t"].text(), "Hi");
    }

    void aValueOfTheWrongKindGivesWayToItsDefault()
    {
        const Imported file = drawingWith("{'id':'e','type':'ellipse','opacity':'half','x':null,'groupIds':3}");
        QCOMPARE(file["e"].style->opacity, 1);
        for (const char* key : {"opacity", "x", "groupIds"})
            VERIFY_CONTAINS(file.notes(), doubleQuoted("Values ignored ('") + key);
    }

    void whatIsDeletedInOtherWordsStaysDeleted()
    {
        QCOMPARE(drawingWith("{'type':'ellipse','isDeleted':1},{'isDeleted':'true'}").page().elements.size(), 1);
    }

    void brokenEscapesAreMended()
    {
        const Imported file =
            drawingWith("{'type':'text','text':'cut \\ud83d, \\ude00 \\ud83d\\ude00 C:\\dir \\u12\t','id':'t'}");
        QCOMPARE(file["t"].text(), "cut \uFFFD, \uFFFD 😀 C:\\dir \\u12\t");
        VERIFY_CONTAINS(file.notes(), doubleQuoted("mended: 5 ('t, line 2')"));
    }

    void aNumberThatIsNotReadMayBeAnything()
    {
        const Imported file =
            drawingWith("{'type':'ellipse','customData':[123456789012345678901,1e999,-Infinity,null,true]}");
        QCOMPARE(file.page().elements.size(), 2);
        QCOMPARE(file.notes(), "");
    }

    void aRingOfGroupsIsOpened()
    {
        const Imported file = drawingWith("{'id':'e','type':'ellipse','groupIds':['a','b','a']},"
                                          "{'type':'ellipse','groupIds':['b','a']}");
        QCOMPARE(file.page().ancestry(file["e"].extras->group), (std::vector<Id>{"a", "b"}));
        VERIFY_CONTAINS(file.notes(), "names a group twice");
        VERIFY_CONTAINS(file.notes(), "item 3 of elements");
    }

    void aRefusedPictureBecomesABox()
    {
        const Imported entities(fixture("illustrator-svg.excalidraw"));
        QCOMPARE(entities.page().elements.size(), 2);
        QCOMPARE(entities["a"].text(), "Picture");
        VERIFY_CONTAINS(entities.notes(), "a, item 1 of elements");
        // The picture's width and height become 65,536.
        VERIFY_CONTAINS(fixtureWith("sketch.excalidraw", "UgAAAAIAAAAB", "UgABAAAAAQAA").notes(), "megapixels");
    }

    void aPictureThatIsCutOffIsNamed()
    {
        const Imported file = fixtureWith("sketch.excalidraw", "4z8DAwPAfAAcAAf921adgAAAAAElFTkSuQmCC", "");
        VERIFY_CONTAINS(file.notes(), doubleQuoted("'dot'"));
    }

    void aCropThatMakesNoSenseShowsNothing()
    {
        const Imported file = fixtureWith("sketch.excalidraw", doubleQuoted("{'x': 1,"), doubleQuoted("{'x': null,"));
        QCOMPARE(file["half"].kind(), Kind::Shape);
        VERIFY_CONTAINS(file.notes(), "half, item 15 of elements");
    }

    void aCanvasOpensWhateverItsFirstNodeIs()
    {
        const Imported file(doubleQuoted("{'nodes':[null,{'id':'a','type':'text'},{'id':'b','type':'text','x':0,'y':0,"
                                         "'width':90,'height':40,'text':42}],'edges':[{'id':'e','fromNode':'a'}]}"));
        QCOMPARE(file.page().elements.size(), 1);
        QCOMPARE(file["b"].text(), "42");
        VERIFY_CONTAINS(file.notes(), doubleQuoted("('x' is missing): 1 ('a, item 2 of nodes')"));
        VERIFY_CONTAINS(file.notes(), "e, item 1 of edges");
    }

    void aDiaObjectIsRepairedOrLeftOut()
    {
        const Imported colour = fixtureWith("flow.dia", "#ffff0080", "yellowish");
        QCOMPARE(colour["ask"].style->fill, white);
        VERIFY_CONTAINS(colour.notes(), doubleQuoted("is not a colour): 1 ('ask, line "));

        const Imported point = fixtureWith("flow.dia", "5.08,1.27", "nan,1.27");
        QVERIFY(!point.page().elements.find("zigzag"));
        VERIFY_CONTAINS(point.notes(), "zigzag, line 23");

        const Imported text = fixtureWith("flow.dia", "#Hi#", "#R&D &#xD83D;\x01 &lt;#");
        QCOMPARE(text["caption"].text(), "R&D \uFFFD\uFFFD <");
        VERIFY_CONTAINS(text.notes(), doubleQuoted("mended: 3 ('line 19')"));
    }

    void aDamagedPictureInDiaBecomesABox()
    {
        const Imported file =
            fixtureWith("start-gap.dia", doubleQuoted("Standard - Box' version='0' id='O0'>"),
                        "Standard - Image\" id='O0'><attribute name='pixbuf'><composite>"
                        "<attribute name='data'><data>AAAA</data></attribute></composite></attribute>");
        QCOMPARE(file["O0"].text(), "Picture");
        VERIFY_CONTAINS(file.notes(), "O0, line 4");
    }
};

NEARSIDE_TEST(OddElementsTest)

#include "odd_elements_test.moc"
