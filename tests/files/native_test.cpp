#include "core/base/limits.h"
#include "core/files/native.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace nearside;
using namespace nearside::testing;

namespace {

std::string nativeFixture(const QString& name)
{
    return contentsOf(sourcePath("tests/files/fixtures/" + name + ".nearside.json"));
}

/// A diagram whose one page has these fields, on the second line of the file.
std::string pageWith(const std::string& fields)
{
    return doubleQuoted("{'format':'nearside','version':1,'pages':[{\n" + fields + "}]}");
}

/// A diagram of these elements, which start the third line of the file.
std::string diagramWith(const std::string& elements)
{
    return pageWith("'elements':[\n" + elements + "]");
}

std::string resaved(std::string_view bytes)
{
    return writeNative(readNative(bytes).document);
}

const std::string someEnds = "'startPoint':{'x':0,'y':0},'endPoint':{'x':3,'y':4}";
const std::string someBox = "'type':'shape','x':0,'y':0,'width':9,'height':9";

} // namespace

class NativeTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasWrittenSavesToTheSameBytes()
    {
        for (const char* name : {"flowchart", "version-1", "version-2"}) {
            QCOMPARE(resaved(nativeFixture(name)), nativeFixture(name));
            QVERIFY(readNative(nativeFixture(name)).notes.empty());
            QVERIFY(!readNative(nativeFixture(name)).imported);
        }
    }

    void version1OpensWhole()
    {
        const Document document = readNative(nativeFixture("version-1")).document;
        QCOMPARE(document.pages.size(), 2U);
        const Page& page = document.pages[0];
        const auto element = [&](const char* id) -> const Element& { return *page.elements.find(id); };
        QCOMPARE(page.header.background, Color::rgb(0xfefce8));
        QCOMPARE(page.layerOf(element("guide")), (Layer{"under", "Guides", false, true, R"("ofLayer":3)"}));
        QCOMPARE(page.ancestry(element("box").extras->group), (std::vector<Id>{"inner", "outer"}));
        QCOMPARE(*element("box").frame(), (Frame{10, 20, 160, 90, 15, true, true}));
        QCOMPARE(element("box").extras->labels[0].runs[3].text, "水 😀");
        // Between them, the two fixtures set every field of a style.
        const Style later = *readNative(nativeFixture("version-2")).document.pages[0].elements.find("box")->style;
        forEachStyleField([&](std::string_view name, auto field) {
            QVERIFY2(((*element("box").style).*field != Style{}.*field) != (later.*field != Style{}.*field),
                     name.data());
        });
        QCOMPARE(element("blob").as<PathBody>()->points[1], (Point{80, 180}));
        QCOMPARE(element("photo").as<ImageBody>()->picture->mimeType, "image/png");
        QCOMPARE(element("tetra").as<SolidBody>()->polyhedron->volume(), 1.0 / 6);
        QCOMPARE(element("wire").text(), "yes\n1..n");
        const auto glue = [&](const char* id, End end) { return *element(id).as<LineBody>()->glue(end); };
        QCOMPARE(glue("wire", End::Start), (Glue{"box"}));
        QCOMPARE(glue("wire", End::Finish), (Glue{"stencil", Glue::Port{{0, 0.5}}}));
        QCOMPARE(glue("branch", End::Start), (Glue{"wire", Glue::Along{0.5}}));
        QCOMPARE(glue("branch", End::Finish), (Glue{"tetra", SolidPoint{3, 3}}));
        QCOMPARE(glue("median", End::Start), (Glue{"tetra", SolidPoint{1, 2, 0.5}}));
    }

    void version2OpensWhole()
    {
        const std::string sorted = QJsonDocument::fromJson(nativeFixture("version-2").c_str()).toJson().toStdString();
        QCOMPARE(resaved(sorted), nativeFixture("version-2"));
        const Document document = readNative(sorted).document;
        const auto pictureOf = [&](int page, const char* id) {
            return &*document.pages[page].elements.find(id)->as<ImageBody>()->picture;
        };
        QCOMPARE(pictureOf(0, "first"), pictureOf(1, "second"));
        QCOMPARE(pictureOf(0, "first")->mimeType, "image/png");
        QCOMPARE(document.pages[0].elements.find("box")->extras->labels[0].runs[0].format.highlight,
                 Color::rgb(0xfde68a));
        const Element& planned = *document.pages[0].elements.find("planned");
        QCOMPARE(planned.as<LineBody>()->routing->plan, (RoutePlan{{{120, 80}, {340, 80}, {340, 200}}, 0.25}));
        QCOMPARE(planned.extras->fromText, "4e5f6a7b");
        QCOMPARE(document.pages[0].elements.find("Idle")->extras->textRole, TextRole::State);
    }

    void aFileGetsTheLowestVersionThatHoldsIt()
    {
        const auto versionWith = [](const std::string& fields) {
            return QJsonDocument::fromJson(resaved(diagramWith("{" + someBox + fields + "}")).c_str())["version"];
        };
        QCOMPARE(versionWith(",'style':{'clipText':false,'bold':true}"), 1);
        QCOMPARE(versionWith(",'text':'a','spans':[{'highlight':'red'}]"), 2);
        for (const std::string field : {"'startArrowFill':'red'", "'endArrowFill':'red'", "'textWidth':9",
                                        "'breakWords':true", "'clipText':true", "'textFlow':'columns-to-left'"})
            QCOMPARE(versionWith(",'style':{" + field + "}"), 2);
    }

    void aRepeatedPictureIsStoredOnce()
    {
        const Element photo = *readNative(nativeFixture("version-1")).document.pages[0].elements.find("photo");
        Document document = Document::blank();
        const auto placeCopy = [&](const Id& id) {
            document.pages[0].elements.put({id, Shared(ImageBody{{0, 0, 9, 9}, *photo.as<ImageBody>()->picture})});
            return QByteArray::fromStdString(writeNative(document));
        };
        QVERIFY(placeCopy("a").contains(R"("version": 1)"));
        QCOMPARE(placeCopy("b").count("data:"), 1);
        const QByteArray thrice = placeCopy("c");
        QCOMPARE(thrice.count("data:"), 1);
        QVERIFY(thrice.contains(R"("version": 2)"));
        QCOMPARE(resaved(thrice.toStdString()), thrice.toStdString());
    }

    void aBareLineOrListIsWrittenAsOne()
    {
        const std::string line = doubleQuoted("{" + someEnds + ",'mine':1}");
        const std::string mixed = doubleQuoted("{'id':'a','type':'shape','shape':'rectangle','x':0,'y':0,'width':9,"
                                               "'height':9,'group':'g','layer':'top'}");
        const std::string pairs = doubleQuoted("{'startPoint':[0,0],'endPoint':[3,4]}");
        for (const std::string& text : {line + '\n', pairs + '\n', "[\n  " + pairs + "\n]\n", std::string("[]\n"),
                                        "[\n  " + line + ",\n  " + line + ",\n  " + mixed + "\n]\n"}) {
            const Reading reading = readNative(text);
            QCOMPARE(writeBare(reading.document, reading.form).value_or(""), text);
        }
    }

    void aBareFormHoldsOnlyItsElements()
    {
        const Document two = readNative(doubleQuoted("[{" + someEnds + "},{" + someEnds + "}]")).document;
        QVERIFY(!writeBare(two, {JsonRoot::BareLine}));
        const auto holds = [&](auto edit) {
            Document edited = two;
            edit(edited.pages);
            const auto text = writeBare(edited, {JsonRoot::List});
            return text && resaved(*text) == writeNative(edited) ? "whole" : text ? "in part" : "not";
        };
        QCOMPARE(holds([](auto& pages) { pages[0].elements.erase(derivedId(0)); }), "whole");
        QCOMPARE(holds([](auto& pages) { pages[0].header.name = "Plan"; }), "not");
        QCOMPARE(holds([](auto& pages) { pages[0].header.background = white; }), "not");
        QCOMPARE(holds([](auto& pages) { pages[0].header.layers[0].visible = false; }), "not");
        QCOMPARE(holds([](auto& pages) { pages[0].header.layers.push_back({"empty"}); }), "not");
        QCOMPARE(holds([](auto& pages) { pages.emplace_back(); }), "not");
    }

    void aFormThatIsOutgrownGivesWayToTheNearest()
    {
        const std::string pairs = doubleQuoted("{'startPoint':[0,0],'endPoint':[3,4]}");
        const std::string list = "[\n  " + pairs + ",\n  " + pairs + "\n]\n";
        const JsonForm form = readNative(pairs).form;
        QCOMPARE(writeInNearestForm(readNative(pairs).document, form), pairs + '\n');
        Document two = readNative(list).document;
        QCOMPARE(writeInNearestForm(two, form), list);
        two.pages[0].header.background = white;
        QCOMPARE(writeInNearestForm(two, form), writeNative(two));
    }

    void aListUnderAKeyOpensAsAnImport()
    {
        for (const std::string key : {"lines", "elements", "Lines"}) {
            const Reading reading = readNative(doubleQuoted("{'title':{'a':1},'" + key + "':[{" + someEnds + "}]}"));
            QCOMPARE(reading.document.pages[0].elements.size(), 1U);
            QVERIFY(reading.imported);
        }
    }

    void aMistakenKeyGetsTheOneThatWasMeant()
    {
        const auto warningsOn = [](const std::string& fields) {
            std::string all;
            for (const std::string& line : readNative(doubleQuoted("{" + someEnds + ',' + fields + "}")).notes.lines())
                all += line;
            return all;
        };
        VERIFY_CONTAINS(warningsOn("'color':'red'"), R"("color", which has no effect (write "stroke" within "style"))");
        VERIFY_CONTAINS(warningsOn("'strokeWidth':5"), R"(write "width" within "style")");
        VERIFY_CONTAINS(warningsOn("'width':5"), R"(write "width" within "style")");
        VERIFY_CONTAINS(warningsOn("'style':{'Font-Size':5}"), R"(write "fontSize")");
        VERIFY_CONTAINS(warningsOn("'style':{'storke':'red'}"), R"(write "stroke")");
        VERIFY_CONTAINS(warningsOn("'style':{'text':'a'}"), R"(write "text" outside "style")");
        QCOMPARE(warningsOn("'owner':'me','ticket':7,'style':{'mine':1}"), "");
    }

    void keysInAnotherOrderAndSpacingReadTheSame()
    {
        // Qt sorts the keys and indents. It would round the long number.
        const QByteArray tidy = QByteArray::fromStdString(nativeFixture("version-1")).replace("4567890123", "");
        QCOMPARE(resaved(QJsonDocument::fromJson(tidy).toJson().toStdString()), tidy.toStdString());
        QCOMPARE(resaved(doubleQuoted("{'pages':[{'elements':[],'name':'A'}],'version':1,'format':'nearside'}")),
                 resaved(pageWith("'name':'A'")));
    }

    void byteOrderMarkCrlfAndQuotedNumbersReadTheSame()
    {
        QString text = QString::fromStdString(nativeFixture("flowchart"));
        text.replace(QRegularExpression(": ?([0-9.]+)"), ":\"\\1\"").replace("\n", "\r\n");
        VERIFY_CONTAINS(text.toStdString(), "\"1.5\"");
        QCOMPARE(resaved("\xef\xbb\xbf" + text.toStdString()), nativeFixture("flowchart"));
    }

    void defaultsAreLeftOutAndNumbersAreShort()
    {
        VERIFY_CONTAINS(resaved(diagramWith("{'id':7,'route':'straight','startPoint':[1.50,-0.0],'endPoint':"
                                            "{'x':1E2,'y':-1e9,'element':null},'locked':false,'style':{'width':2}}")),
                        R"({"id":"7","type":"line","startPoint":{"x":1.5,"y":0},"endPoint":{"x":100,"y":-1e+09}})");
    }

    void bareLinesMakeOnePage()
    {
        const Line line{{0, 0}, {3, 4}};
        for (const auto& [text, count] :
             {std::pair{line.save(), 1U}, {'[' + line.save() + ',' + line.save() + ']', 2U}}) {
            const Reading reading = readNative(text);
            QVERIFY(reading.notes.empty());
            QCOMPARE(reading.document.pages.size(), 1U);
            QCOMPARE(reading.document.pages[0].elements.size(), count);
            QCOMPARE(reading.document.pages[0].elements[0].as<LineBody>()->ends, line);
        }
        VERIFY_CONTAINS(resaved(doubleQuoted("{" + someEnds + ",'mine':[1]}")), R"("mine":[1])");
    }

    void anEndThatIsGivenTwiceTakesItsLastValue()
    {
        VERIFY_CONTAINS(resaved(diagramWith("{'id':'a'," + someBox +
                                            "},{'startPoint':{'element':'a'},'startPoint':[1,2],'endPoint':[3,4]}")),
                        R"("startPoint":{"x":1,"y":2})");
    }

    void repairedIdsAreTheSameEachTime()
    {
        const std::string text =
            diagramWith("{'id':'a'," + someBox + "},{" + someEnds + "},{'id':'a'," + someEnds + "},{'id':'" +
                        derivedId(0) + "','startPoint':{'element':'a'},'endPoint':[1,1]}");
        const Reading reading = readNative(text);
        const Page& page = reading.document.pages[0];
        QCOMPARE(page.elements.size(), 4U);
        QCOMPARE(page.elements[page.backToFront()[0]].id, "a");
        QCOMPARE(page.elements[page.backToFront()[3]].id, derivedId(0));
        QCOMPARE(reading.notes.lines().size(), 2U);
        QCOMPARE(resaved(text), writeNative(reading.document));
        QVERIFY(readNative(resaved(text)).notes.empty());
    }

    void glueFollowsAnIdThatAnEarlierPageTook()
    {
        const std::string elements =
            "'elements':[{'id':'a'," + someBox + "},{'startPoint':{'element':'a'},'endPoint':[1,1]}]";
        const Page second = readNative(pageWith(elements + "},{" + elements)).document.pages[1];
        const auto order = second.backToFront();
        QVERIFY(second.elements[order[0]].id != "a");
        QCOMPARE(second.elements[order[1]].as<LineBody>()->glue(End::Start)->element, second.elements[order[0]].id);
    }

    void repairsAreReported()
    {
        const auto noteOn = [](const std::string& text) { return readNative(text).notes.lines().at(0); };
        VERIFY_CONTAINS(noteOn(diagramWith("{'id':'l','startPoint':{'element':'gone'},'endPoint':[1,1]}")),
                        R"(set free: 1 ("gone"))");
        VERIFY_CONTAINS(noteOn(diagramWith("{'id':'a'," + someBox +
                                           "},{'id':'l','startPoint':{'element':'a','vertex':2},'endPoint':[1,1]}")),
                        "left floating");
        VERIFY_CONTAINS(noteOn(pageWith("'layers':[{'id':'a'},{'id':'a'}]")), "Layers with a repeated id");
        VERIFY_CONTAINS(noteOn(pageWith("'groups':[{'id':'a'},{'id':'a'}]")), "Groups with a missing or repeated id");
    }

    void faultsHaveAPlaceAndACause_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("message");
        const auto row = [](const char* name, const std::string& text, const std::string& message) {
            QTest::newRow(name) << doubleQuoted(text) << doubleQuoted(message);
        };
        row("other JSON", "{'name':'x'}", "line 1, column 1: this is JSON, but no diagram");
        row("other list", "[{" + someEnds + "},\n7]", "line 2, column 1: this is JSON, but no diagram");
        row("last comma", "[{" + someEnds + "}\n,\n]", "line 2, column 1: there is a comma too many");
        row("last comma of an object", "{" + someEnds + "\n, }", "line 2, column 1: there is a comma too many");
        row("unknown picture", diagramWith("{'type':'image','sharedPicture':'p'}"), "have none named 'p'");
        row("no pages", "{'format':'nearside'}", "line 1, column 1: the diagram has no 'pages'");
        row("newer", "{'pages':7,'format':'nearside','version':3}", "version 3, which is newer");
        row("type", diagramWith("{'type':'blob'}"), "line 3, column 1: the type 'blob' is not one of: line, shape");
        row("no end", diagramWith("{'startPoint':[0,0]}"), "line 3, column 1: this line has no 'endPoint'");
        row("no y", diagramWith("{'startPoint':{'x':1}}"), "line 3, column 15: 'startPoint' needs 'x' and 'y'");
        row("no width", diagramWith("{'type':'shape'}"), "line 3, column 1: this element has no 'width'");
        row("word", diagramWith("{'startPoint':['я',0]}"),
            "line 3, column 16: expected a finite number, but found 'я'");
        row("decimal comma", diagramWith("{'startPoint':['1,5',0]}"), "column 16: expected a finite number");
        row("NaN", diagramWith("{'startPoint':[NaN,0]}"), "line 3, column 16: expected a finite number");
        row("quoted infinity", diagramWith("{'startPoint':['inf',0]}"), "line 3, column 16: expected a finite number");
        row("overflow", diagramWith("{'startPoint':[1e999,0]}"), "line 3, column 16: expected a finite number");
        row("far", diagramWith("{'startPoint':[1000000001,0]}"), "line 3, column 16: expected a number from -1e+09");
        row("colour", diagramWith("{'style':{'fill':'#12'}}"), "line 3, column 18: '#12' is no colour");
        row("choice", diagramWith("{'style':{'dash':'wavy'}}"), "line 3, column 18: 'wavy' is not one of: solid");
        row("key of a waypoint", diagramWith("{'waypoints':[{'z':1}]}"), "line 3, column 20: a point here has only x");
        row("linked picture", diagramWith("{'type':'image','data':'a.png'}"), "column 24: a picture must be inside");
        row("ring of groups", pageWith("'groups':[{'id':'a','parent':'b'},{'id':'b','parent':'a'}]"), "within itself");
    }

    void faultsHaveAPlaceAndACause()
    {
        QFETCH(std::string, text);
        QFETCH(std::string, message);
        VERIFY_CONTAINS(errorFrom([&] { return readNative(text); }), message);
    }

    void aFileCutAnywhereIsRefused()
    {
        const std::string whole = nativeFixture("flowchart");
        for (std::size_t size = 1; size < whole.size() - 1; ++size)
            VERIFY_CONTAINS(errorFrom([&] { return readNative(whole.substr(0, size)); }), "the file ends too soon");
    }

    void theBuilderRefusesWhatCouldNotBeReadAgain()
    {
        const Element mirrored{"a", Shared(ShapeBody{{-limits::coordinate, 0, -1, 1}})};
        VERIFY_CONTAINS(errorFrom([&] { DocumentBuilder().add(mirrored); }), "beyond");
    }

    void aVersion1FileKeepsWhatItHadUnderANewerKey()
    {
        const std::string text = pageWith("'paperSize':'A4','elements':[{'id':'a','startPoint':[0,0],'endPoint':[1,1],"
                                          "'style':{'lineCap':'butt','dashPattern':'5,5','width':3}}]");
        const Reading reading = readNative(text);
        VERIFY_CONTAINS(reading.notes.lines().at(0), "lineCap");
        const std::string saved = writeNative(reading.document);
        VERIFY_CONTAINS(saved, doubleQuoted("{'width':3,'old-lineCap':'butt','old-dashPattern':'5,5'}"));
        VERIFY_CONTAINS(saved, doubleQuoted("'old-paperSize':'A4'"));
        QVERIFY(readNative(saved).notes.empty());

        std::string newer = text;
        newer.replace(newer.find(":1,"), 3, ":2,");
        VERIFY_CONTAINS(errorFrom([&] { (void)readNative(newer); }), "line 2");
    }

    void aVersion1SpanKeepsWhatItHadUnderANewerKey()
    {
        const Reading reading = readNative(
            pageWith("'elements':[{'id':'a','startPoint':[0,0],'endPoint':[1,1],'text':'x','spans':[{'math':'mine'}],"
                     "'labels':[{'text':'y','spans':[{'math':true,'highlight':'mine'}]}]}]"));
        const std::string saved = writeNative(reading.document);
        VERIFY_CONTAINS(saved, doubleQuoted("'to':1,'old-math':'mine'"));
        VERIFY_CONTAINS(saved, doubleQuoted("'math':true,'old-highlight':'mine'"));
    }
};
NEARSIDE_TEST(NativeTest)

#include "native_test.moc"
