#include "core/base/limits.h"
#include "core/edit/manipulation.h"
#include "core/edit/pages.h"
#include "tests/recovery/transcript.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// Makes steps that span pages. It applies their changes to a document one by one, which gives what to expect.
class RandomSteps {
public:
    explicit RandomSteps(unsigned seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    /// Leaves `document` as the step should.
    ChangeList next(Document& document)
    {
        std::vector<Change> step;
        for (std::size_t count = 2 + below(4); count > 0; --count) {
            for (const Change& change : oneEdit(document)) {
                document.apply(change);
                step.push_back(change);
            }
        }
        return ChangeList(std::move(step));
    }

private:
    double number() { return static_cast<double>(below(600)); }
    Id freshId() { return derivedId(random_()); }

    ChangeList oneEdit(const Document& document)
    {
        const std::size_t index = below(document.pages.size());
        const Page& page = document.pages[index];
        switch (below(12)) {
        case 0: return addPage(document, index, freshId());
        case 1: return duplicatePage(document, index, freshId());
        case 2:
        case 3: return removePage(document, index);
        case 4: return movePage(document, index, below(document.pages.size()));
        case 5: return editHeader(page, [this](PageHeader& header) { header.name = freshId(); });
        default: return editOfElements(Scene(page));
        }
    }

    Change editOfElements(const Scene& scene)
    {
        const Element box = makeBox(freshId(), {number(), number(), 80, 40});
        if (scene.page().elements.empty())
            return addElements(scene, {box});
        const std::vector<Slot> all = scene.page().backToFront();
        const Slot any = all[below(all.size())];
        switch (below(3)) {
        case 0: return removeElements(scene, {any});
        case 1: return moveBy(scene, {any}, {number(), number()});
        default: return addElements(scene, {box, makeConnector(freshId(), box.id, scene[any].id)});
        }
    }

    std::mt19937 random_;
};

Document threeEmptyPages()
{
    return readNative(doubleQuoted("{'format':'nearside','version':1,'pages':[{},{},{}]}")).document;
}

} // namespace

/// Steps that span pages, through the editor and its journal.
class StepsTest : public QObject {
    Q_OBJECT

    /// Does one thing at random, and notes what the document should be in any new state of the history.
    static void act(Editor& editor, RandomSteps& steps, std::map<History::State, Document>& expected)
    {
        const std::size_t choice = steps.below(10);
        if (choice < 2) {
            editor.undo();
        } else if (choice < 3) {
            editor.redo();
        } else if (choice < 4) {
            editor.showPage(steps.below(editor.document().pages.size()));
        } else {
            Document document = editor.document();
            if (choice < 6)
                editor.commitMore("Step", steps.next(document));
            else
                editor.commit("Step", steps.next(document));
            const auto known = expected.emplace(editor.history().state(), document).first;
            QVERIFY(known->second == document);
        }
    }

    static void verifyScene(const Editor& editor)
    {
        QVERIFY(editor.page() == editor.document().pages.at(editor.pageIndex()));
        QTRY_VERIFY(!editor.scene().lags());
        QCOMPARE(differenceFromFresh(editor.scene()), "");
    }

    static ChangeList addingToEveryPage(const Document& document, const Id& prefix, const Element& element = {})
    {
        std::vector<Change> changes;
        for (const Page& page : document.pages) {
            Element copy = element;
            copy.id = prefix + page.id;
            changes.push_back(addElements(Scene(page), {copy}));
        }
        return ChangeList(std::move(changes));
    }

private slots:
    void theDocumentTheSceneAndTheJournalAgree()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Editor editor;
            editor.open(threeEmptyPages());
            const Transcript transcript(editor);
            RandomSteps steps(seed);
            std::map<History::State, Document> expected{{editor.history().state(), editor.document()}};
            const auto verifyState = [&] {
                QVERIFY2(editor.document() == expected.at(editor.history().state()), transcript.text.c_str());
                verifyScene(editor);
            };
            const auto verifyJournal = [&] {
                const Reading reading = transcript.replayed(transcript.text);
                QVERIFY2(reading.notes.empty(), transcript.text.c_str());
                QCOMPARE(writeNative(reading.document), writeNative(editor.document()));
            };
            for (int count = 0; count < 30; ++count) {
                act(editor, steps, expected);
                verifyState();
            }
            verifyJournal();
            for (; editor.history().nextUndo(); verifyState())
                editor.undo();
            verifyJournal();
            for (; editor.history().nextRedo(); verifyState())
                editor.redo();
            verifyJournal();
            VERIFY_CONTAINS(transcript.text, "\n[{");
        }
    }

    void aJournalCutAtAnyByteGivesAllOfAStepOrNone()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Editor editor;
            editor.open(threeEmptyPages());
            const Transcript transcript(editor);
            RandomSteps steps(seed);
            std::map<std::size_t, std::string> fileFromLength{{0, transcript.base}};
            for (int count = 0; count < 4; ++count) {
                Document document = editor.document();
                if (count == 3)
                    editor.undo();
                else
                    editor.commit("Step", steps.next(document));
                fileFromLength[transcript.text.size() - 1] = writeNative(editor.document());
            }
            VERIFY_CONTAINS(transcript.text, "\n[{");
            for (std::size_t length = transcript.text.find('\n'); length < transcript.text.size(); ++length) {
                const Reading reading = transcript.replayed(transcript.text.substr(0, length));
                QCOMPARE(writeNative(reading.document), std::prev(fileFromLength.upper_bound(length))->second);
                QVERIFY(reading.notes.empty());
            }
        }
    }

    void aStepWhoseLastChangeIsDamagedIsLeftOutWhole()
    {
        Editor editor;
        editor.open(threeEmptyPages());
        Transcript transcript(editor);
        editor.commit("Step", addingToEveryPage(editor.document(), "lost"));
        editor.commit("Step", addingToEveryPage(editor.document(), "kept"));
        transcript.text.replace(transcript.text.find("lost2"), 5, "\\ost2");
        const Reading reading = transcript.replayed(transcript.text);
        for (const Page& page : reading.document.pages)
            QCOMPARE(namesOf(page, page.backToFront()), "kept" + page.id);
        VERIFY_CONTAINS(reading.notes.lines().at(0), "Damaged records");
    }

    void aStepHoldsKeysNestedAsDeeplyAsAFileDoes()
    {
        constexpr std::size_t depth = limits::nesting - 5; // A file holds an element at its fifth level.
        Element deep = makeLine({}, {{0, 0}, {1, 1}});
        deep.extras.edit().unknown = "\"x\":" + std::string(depth, '[') + std::string(depth, ']');
        Editor editor;
        editor.open(threeEmptyPages());
        const Transcript transcript(editor);
        editor.commit("Step", addingToEveryPage(editor.document(), "deep", deep));
        QCOMPARE(writeNative(transcript.replayed(transcript.text).document), writeNative(editor.document()));
    }

    void theLongestStepReplaysAndALongerOneIsDamage()
    {
        Document full;
        std::vector<Change> changes;
        for (std::size_t index = 0; index < limits::pages; ++index) {
            const PageHeader header{.name = "New", .order = static_cast<double>(index)};
            const Page& old = full.pages.emplace_back(Page{std::to_string(index), {.order = header.order}});
            changes.push_back({old.id, Edit<PageHeader>{old.header, std::nullopt}});
            changes.push_back({"new" + old.id, Edit<PageHeader>{std::nullopt, header}});
        }
        Editor editor;
        editor.open(full);
        Transcript transcript(editor);
        editor.commit("Replace", ChangeList(std::move(changes)));
        QCOMPARE(editor.page().id, "new0");
        QCOMPARE(writeNative(transcript.replayed(transcript.text).document), writeNative(editor.document()));

        transcript.text.insert(transcript.text.rfind(']'), doubleQuoted(",{'page':'new0'}"));
        const Reading reading = transcript.replayed(transcript.text);
        QCOMPARE(reading.document.pages.at(0).header.name, "");
        VERIFY_CONTAINS(reading.notes.lines().at(0), "Damaged records");
    }
};
NEARSIDE_TEST(StepsTest)

#include "steps_test.moc"
