#include "core/formats/export.h"
#include "tests/session/session_user.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

#include <sys/stat.h>

using namespace nearside;
using namespace nearside::testing;

/// Something befalls the file of a diagram that has no edits, so that the window holds the only copy.
class OnlyCopyTest : public SessionFixture {
    Q_OBJECT

    using Mishap = std::function<void()>;

    void addMishaps()
    {
        QTest::addColumn<Mishap>("mishap");
        QTest::addColumn<QString>("notice");
        const auto row = [](const char* name, const char* notice, const Mishap& mishap) {
            QTest::newRow(name) << mishap << notice;
        };
        row("emptied", "emptied", [this] { writeTo(plan, ""); });
        row("cut short", "no longer opens", [this] { QFile::resize(plan, 60); });
        row("zeros", "no longer opens", [this] { writeTo(plan, std::string(300, '\0')); });
        row("a conflict", "conflict markers", [this] { writeTo(plan, "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n"); });
        row("another format", "no longer a Nearside diagram",
            [this] { writeTo(plan, exportBytes(readNative(diagramOf({"z"})).document, *exportFormatFor(".drawio"))); });
        row("deleted", "moved or deleted", [this] { QFile::remove(plan); });
        row("a pipe in its place", "moved or deleted", [this] {
            QFile::remove(plan);
            ::mkfifo(FilePath(plan).c_str(), S_IRWXU);
        });
        row("its folder moved", "moved or deleted", [this] { QDir(homeFolder()).rename("drawings", "moved"); });
    }

private slots:
    void theDiagramIsUnsavedAndJournalled_data() { addMishaps(); }

    void theDiagramIsUnsavedAndJournalled()
    {
        QFETCH(Mishap, mishap);
        QFETCH(QString, notice);
        {
            SessionUser user(plan);
            mishap();
            QVERIFY(user.comesToSay(Topic::Disk, notice.toStdString()));
            QVERIFY(user.editor.isModified());
            answers = {"Cancel"};
            QVERIFY(!user.session.confirmClose());
        }
        QFile::remove(plan);
        const SessionUser user(plan);
        QCOMPARE(user.ids(), "a");
        QCOMPARE(user.notice(Topic::Recovery), "Your unsaved work has been recovered.");
    }

    void closingAsksEvenBeforeItIsNoticed_data() { addMishaps(); }

    void closingAsksEvenBeforeItIsNoticed()
    {
        QFETCH(Mishap, mishap);
        SessionUser user(plan);
        mishap();
        answers = {"Cancel"};
        QVERIFY(!user.session.confirmClose());
        QCOMPARE(journals().size(), 1);
    }

    void openingAnotherFileAsksToo()
    {
        writeTo(path("other"), diagramOf({"z"}));
        SessionUser user(plan);
        writeTo(plan, "");
        answers = {"Save"};
        user.open(path("other"));
        QCOMPARE(idsInFile(plan), "a");
    }

    void aFolderFurtherUpThatMovesIsNoticed()
    {
        QVERIFY(QDir().mkpath(path("x/y")) && QFile::copy(plan, path("x/y/plan")));
        const SessionUser user(path("x/y/plan"));
        QTest::qWait(400); // Until the first look is over.
        QVERIFY(QDir(path("")).rename("x", "moved"));
        QVERIFY(user.comesToSay(Topic::Disk, "moved or deleted"));
    }

    void anUnreadableFileCountsAsSavedOnceItCanBeReadAgain()
    {
        const OrdinaryUser unprivileged({homeFolder(), path(""), plan});
        const SessionUser user(plan);
        QVERIFY(QFile::setPermissions(plan, {}));
        QVERIFY(user.comesToSay(Topic::Disk, "Permission denied"));
        QVERIFY(user.editor.isModified());
        QVERIFY(QFile::setPermissions(plan, QFile::ReadOwner));
        QTRY_VERIFY(!user.editor.isModified());
        QCOMPARE(journals(), QStringList());
    }

    void undoingAnEditDoesNotMakeItSaved()
    {
        SessionUser user(plan);
        user.draw("b");
        writeTo(plan, "{");
        QVERIFY(user.comesToSay(Topic::Disk, "no longer opens"));
        user.editor.undo();
        QVERIFY(user.editor.isModified());
        QCOMPARE(journals().size(), 1);
    }
};
NEARSIDE_TEST(OnlyCopyTest)

#include "only_copy_test.moc"
