#include "core/files/native.h"
#include "core/recovery/origin.h"
#include "core/recovery/records.h"
#include "tests/recovery/random_edits.h"
#include "tests/recovery/transcript.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

using namespace nearside;
using namespace nearside::testing;

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsReplayToTheSameFile()
    {
        const Document everything =
            readNative(contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json"))).document;
        for (unsigned seed = 0; seed < 30; ++seed) {
            Editor editor;
            if (seed % 2 == 0)
                editor.open(everything);
            RandomEdits edits(editor, seed);
            // As after a save: the keys are no longer those that reading the file gives, and undo reaches behind it.
            for (unsigned count = 0; count < seed; ++count)
                edits.makeOne();
            const Transcript transcript(editor);
            for (unsigned count = 0; count < seed % 5; ++count)
                editor.undo();
            for (int count = 0; count < 60; ++count)
                edits.makeOne();
            const Reading reading = transcript.replayed(transcript.text);
            QVERIFY2(reading.notes.empty(), transcript.text.c_str());
            QCOMPARE(writeNative(reading.document), writeNative(editor.document()));
        }
    }

    void aPagesSetupIsReplayed()
    {
        Editor editor;
        const Transcript transcript(editor);
        editor.commit("Set up", editHeader(editor.page(), [](PageHeader& header) {
                          header.units = {LengthUnit::Cm, 50};
                          header.paper = Paper{};
                          header.margins.left = 20;
                          header.grid = {GridKind::Dotted, 7, true};
                          header.guides = {{1}, {2, 3}};
                      }));
        QVERIFY(transcript.replayed(transcript.text).document.pages[0].header == editor.page().header);
    }

    void aJournalTornAnywhereGivesItsWholeRecords()
    {
        Editor editor;
        const Transcript transcript(editor);
        std::map<std::size_t, std::string> fileFromLength{{0, transcript.base}};
        for (const char* text : {"one", "два", "三"}) {
            editor.add("Add", {labelled(newShape("ellipse", {}), text)});
            fileFromLength[transcript.text.size() - 1] = writeNative(editor.document());
        }
        for (std::size_t length = 0; length < transcript.text.size(); ++length) {
            const std::string& expected = std::prev(fileFromLength.upper_bound(length))->second;
            const Reading reading = transcript.replayed(transcript.text.substr(0, length));
            QCOMPARE(writeNative(reading.document), expected);
            QVERIFY(reading.notes.empty());
        }
    }

    void zerosThatAPowerCutLeftAreIgnored()
    {
        Editor editor;
        const Transcript transcript(editor);
        editor.add("Add", {makeLine("a", {{0, 0}, {1, 1}})});
        QCOMPARE(writeNative(transcript.replayed(transcript.text + std::string(4096, '\0')).document),
                 writeNative(editor.document()));
    }

    void aDamagedRecordIsLeftOutWithANote()
    {
        Editor editor;
        Transcript transcript(editor);
        for (const char* id : {"first", "second", "third"})
            editor.add("Add", {makeLine(id, {{0, 0}, {1, 1}})});
        transcript.text.replace(transcript.text.find("second"), 10, 10, '\0');
        const Reading reading = transcript.replayed(transcript.text);
        const Page& page = reading.document.pages[0];
        QVERIFY(page.elements.find("first") && page.elements.find("third"));
        QCOMPARE(page.elements.size(), 2U);
        VERIFY_CONTAINS(reading.notes.lines().at(0), "Damaged records");
    }

    void editsOnAnotherBaseStillMakeASoundFile()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Editor editor;
            RandomEdits edits(editor, seed);
            for (int count = 0; count < 40; ++count)
                edits.makeOne();
            const Transcript transcript(editor);
            for (int count = 0; count < 40; ++count)
                edits.makeOne();
            editor.add("Add", {makeLine("last", {{0, 0}, {1, 1}})});
            const std::string file = writeNative(replay(Document::blank(), transcript.text).document);
            VERIFY_CONTAINS(file, "\"last\"");
            QVERIFY(readNative(file).notes.empty());
        }
    }

    void aRecordIsAsLargeAsItsEditAndNoLarger()
    {
        std::vector<Element> lines;
        lines.reserve(2000);
        for (int i = 0; i < 2000; ++i)
            lines.push_back(makeLine(std::to_string(i), {{0, 0}, {1, 1}}));
        Editor editor;
        editor.open({{makePage(lines)}});
        editor.add("Add", {somePicture(100'000)});
        const Transcript transcript(editor);
        editor.commit("Move", moveBy(editor.scene(), editor.selection(), {5, 5}));
        editor.commit("Move", moveBy(editor.scene(), {7}, {5, 5}));
        QCOMPARE(std::ranges::count(transcript.text, '\n'), 3);
        QCOMPARE_LT(transcript.text.size(), 500U);
    }

    void aDraftThatAnEditFollowedIsStale()
    {
        Editor editor;
        Transcript transcript(editor);
        const std::string draft =
            draftRecord(addElements(editor.scene(), {makeLine("draft", {})}, {}), transcript.text.size());
        std::string torn = transcript.text + "{";
        addDraft(torn, draft);
        QVERIFY(transcript.replayed(torn).document.pages[0].elements.find("draft"));
        editor.add("Add", {makeLine("edit", {})});
        addDraft(transcript.text, draft);
        QCOMPARE(writeNative(transcript.replayed(transcript.text).document), writeNative(editor.document()));
    }

    void aPictureStaysMirrored()
    {
        Editor editor;
        editor.add("Add", {somePicture()});
        const Transcript transcript(editor);
        editor.commit("Flip", Manipulation(editor.scene(), editor.selection()).by(Transform::scaling(-1, 1)));
        editor.commit("Move", moveBy(editor.scene(), editor.selection(), {5, 5}));
        QVERIFY(editor.selected()->frame()->flipX);
        QCOMPARE(writeNative(transcript.replayed(transcript.text).document), writeNative(editor.document()));
    }

    void eachFormKeepsItsNumber()
    {
        for (const auto& [number, json] : {std::pair("1", "{'startPoint':{'x':0,'y':0},'endPoint':{'x':3,'y':4}}"),
                                           {"2", "[]"},
                                           {"3", "{'startPoint':[0,0],'endPoint':[3,4]}"},
                                           {"4", "[{'startPoint':[0,0],'endPoint':[3,4]}]"}}) {
            const Origin origin{.form = readNative(doubleQuoted(json)).form};
            VERIFY_CONTAINS(writeOrigin(origin), doubleQuoted("'form':") + number);
            QVERIFY(readOrigin(writeOrigin(origin)) == origin);
        }
    }
};
NEARSIDE_TEST(RecordsTest)

#include "records_test.moc"
