#include "tests/recovery/random_edits.h"
#include "tests/session/workbench.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"
#include "ui/session/versions.h"

using namespace nearside;
using namespace nearside::testing;

class ReloadTest : public SessionFixture {
    Q_OBJECT

    static std::string bytesOf(const Workbench& bench) { return writeNative(bench.editor.document()); }

    [[nodiscard]] bool reloadsAs(const Workbench& bench, const std::string& bytes) const
    {
        writeTo(plan, bytes);
        return QTest::qWaitFor([&] { return bytesOf(bench) == bytes; }, 15'000);
    }

private slots:
    void undoBringsBackWhatAnOlderCopyReplaced()
    {
        Workbench bench(plan);
        bench.draw("b");
        bench.save();
        QVERIFY(reloadsAs(bench, diagramOf({"a"})));
        QVERIFY(!bench.editor.isModified());
        bench.editor.undo();
        QCOMPARE(bench.ids(), "a b");
        QVERIFY(bench.editor.isModified());
        bench.editor.redo();
        QVERIFY(!bench.editor.isModified());
        QCOMPARE(journals(), QStringList());
        bench.editor.undo();
        bench.save();
        QCOMPARE(idsInFile(plan), "a b");
    }

    void discardingMineCanBeUndone()
    {
        Workbench bench(plan);
        bench.draw("mine");
        writeTo(plan, diagramOf({"theirs"}));
        QVERIFY(bench.comesToSay(Topic::Disk, "you have unsaved edits"));
        bench.choose("Discard Mine and Reload");
        QCOMPARE(bench.ids(), "theirs");
        bench.editor.undo();
        QCOMPARE(bench.ids(), "a mine");
        bench.editor.undo();
        QCOMPARE(bench.ids(), "a");
        QVERIFY(bench.editor.isModified());
    }

    void everyStateComesBackByUndoAndRedoAndThroughTheJournal()
    {
        const std::string other = contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json"));
        for (unsigned seed = 0; seed < 4; ++seed) {
            writeTo(plan, diagramOf({"a"}));
            std::optional<Workbench> bench(std::in_place, plan);
            Editor& editor = bench->editor;
            std::map<History::State, std::string> states{{0, bytesOf(*bench)}};
            RandomEdits edits(editor, seed);
            for (const std::string& version : {other, diagramOf({"z", "a"})}) {
                for (int count = 0; count < 25; ++count) {
                    edits.makeOne();
                    states.emplace(editor.history().state(), bytesOf(*bench));
                }
                bench->save();
                QVERIFY(reloadsAs(*bench, version));
                states.emplace(editor.history().state(), version);
            }
            for (; editor.history().nextUndo(); editor.undo())
                QCOMPARE(bytesOf(*bench), states.at(editor.history().state()));
            QCOMPARE(bench->ids(), "a");
            for (; editor.history().nextRedo(); editor.redo())
                QCOMPARE(bytesOf(*bench), states.at(editor.history().state()));

            for (unsigned count = 0; count <= seed * 10; ++count)
                editor.undo();
            bench->draw("last");
            const std::string work = bytesOf(*bench);
            bench.emplace(plan);
            QCOMPARE(bytesOf(*bench), work);
            QCOMPARE(bench->notice(Topic::Recovery), "Your unsaved work has been recovered.");
            bench->save();
            QCOMPARE(journals(), QStringList());
        }
    }

    void endlessReloadsKeepTheFirstVersionAndTheLatest()
    {
        Editor editor;
        editor.add("Draw", {makeLine("mine", {})});
        for (int count = 0; count < 100; ++count) {
            const Document version = readNative(diagramOf({QString::number(count)})).document;
            editor.reload(version, Scene(version.pages.front()));
        }
        editor.undo();
        QVERIFY(editor.page().elements.find("98"));
        for (int count = 1; count < History::mostReloadsInARow; ++count)
            editor.undo();
        QVERIFY(editor.page().elements.find("mine"));
    }

    void versionsShareWhatDidNotChange()
    {
        QStringList ids;
        for (int i = 0; i < 1000; ++i)
            ids.append(QString::number(i));
        const Document old = readNative(diagramOf(ids)).document;
        ids.back() = "changed";
        Document document = readNative(diagramOf(ids)).document;
        shareUnchanged(document, old);
        QCOMPARE(writeNative(document), diagramOf(ids));
        QCOMPARE(document.pages[0].elements.find("0"), old.pages[0].elements.find("0"));
    }
};
NEARSIDE_TEST(ReloadTest)

#include "reload_test.moc"
