#include "tests/recovery/random_edits.h"
#include "tests/session/session_user.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"
#include "ui/session/versions.h"

using namespace nearside;
using namespace nearside::testing;

class ReloadTest : public SessionFixture {
    Q_OBJECT

    static std::string bytesOf(const SessionUser& user) { return writeNative(user.editor.document()); }

    [[nodiscard]] bool reloadsAs(const SessionUser& user, const std::string& bytes) const
    {
        writeTo(plan, bytes);
        return QTest::qWaitFor([&] { return bytesOf(user) == bytes; }, 15'000);
    }

private slots:
    void undoBringsBackWhatAnOlderCopyReplaced()
    {
        SessionUser user(plan);
        user.draw("b");
        user.save();
        QVERIFY(reloadsAs(user, diagramOf({"a"})));
        QVERIFY(!user.editor.isModified());
        user.editor.undo();
        QCOMPARE(user.ids(), "a b");
        QVERIFY(user.editor.isModified());
        user.editor.redo();
        QVERIFY(!user.editor.isModified());
        QCOMPARE(journals(), QStringList());
        user.editor.undo();
        user.save();
        QCOMPARE(idsInFile(plan), "a b");
    }

    void discardingMineCanBeUndone()
    {
        SessionUser user(plan);
        user.draw("mine");
        writeTo(plan, diagramOf({"theirs"}));
        QVERIFY(user.comesToSay(Topic::Disk, "you have unsaved edits"));
        user.choose("Discard Mine and Reload");
        QCOMPARE(user.ids(), "theirs");
        user.editor.undo();
        QCOMPARE(user.ids(), "a mine");
        user.editor.undo();
        QCOMPARE(user.ids(), "a");
        QVERIFY(user.editor.isModified());
    }

    void everyStateComesBackByUndoAndRedoAndThroughTheJournal()
    {
        const std::string other = contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json"));
        for (unsigned seed = 0; seed < 4; ++seed) {
            writeTo(plan, diagramOf({"a"}));
            std::optional<SessionUser> user(std::in_place, plan);
            Editor& editor = user->editor;
            std::map<History::State, std::string> states{{0, bytesOf(*user)}};
            RandomEdits edits(editor, seed);
            for (const std::string& version : {other, diagramOf({"z", "a"})}) {
                for (int count = 0; count < 25; ++count) {
                    edits.makeOne();
                    states.emplace(editor.history().state(), bytesOf(*user));
                }
                user->save();
                QVERIFY(reloadsAs(*user, version));
                states.emplace(editor.history().state(), version);
            }
            for (; editor.history().nextUndo(); editor.undo())
                QCOMPARE(bytesOf(*user), states.at(editor.history().state()));
            QCOMPARE(user->ids(), "a");
            for (; editor.history().nextRedo(); editor.redo())
                QCOMPARE(bytesOf(*user), states.at(editor.history().state()));

            for (unsigned count = 0; count <= seed * 10; ++count)
                editor.undo();
            user->draw("last");
            const std::string work = bytesOf(*user);
            user.emplace(plan);
            QCOMPARE(bytesOf(*user), work);
            QCOMPARE(user->notice(Topic::Recovery), "Your unsaved work has been recovered.");
            user->save();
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
