#include "core/disk/disk.h"
#include "core/formats/export.h"
#include "tests/session/session_user.h"
#include "tests/support/test.h"
#include "ui/style/shown_names.h"

#include <QScopeGuard>

using namespace nearside;
using namespace nearside::testing;

/// Files and folders whose names are not UTF-8.
class NamesTest : public SessionFixture {
    Q_OBJECT

    FilePath folder_;
    FilePath file_;

    [[nodiscard]] std::ptrdiff_t filesInFolder() const
    {
        return std::distance(std::filesystem::directory_iterator(folder_), {});
    }

    /// Qt could not remove what this makes, so the guard does.
    [[nodiscard]] auto latin1Folder()
    {
        folder_ = FilePath(homeFolder()) / "\xe9t\xe9";
        file_ = folder_ / "caf\xe9.nearside.json";
        std::filesystem::create_directory(folder_);
        writeFile(file_, diagramOf({"a"}));
        return qScopeGuard([this] { std::filesystem::remove_all(folder_); });
    }

private slots:
    void aFileOpensIsWatchedAndSaves()
    {
        const auto tidy = latin1Folder();
        SessionUser user(file_);
        QCOMPARE(user.ids(), "a");
        QTest::qWait(400); // Until the first look is over.
        writeFile(file_, diagramOf({"z"}));
        QTRY_COMPARE(user.ids(), "z");
        user.draw("b");
        user.save();
        QCOMPARE(idsInFile(file_), "z b");
        QCOMPARE(filesInFolder(), 1);
        QCOMPARE(Session::recentFiles(), std::vector{file_});
    }

    void workIsRecoveredFromSuchAStateFolderAndWorkingFolder()
    {
        const auto tidy = latin1Folder();
        const auto goBack =
            qScopeGuard([old = std::filesystem::current_path()] { std::filesystem::current_path(old); });
        std::filesystem::current_path(folder_);
        qputenv("XDG_STATE_HOME", folder_.c_str());
        SessionUser(file_.filename()).draw("b");
        QVERIFY(std::filesystem::is_directory(folder_ / "nearside"));
        QCOMPARE(Session::abandonedFiles(), std::vector{file_});
        QCOMPARE(SessionUser(file_).ids(), "a b");
    }

    void theDialogsStartInTheFolder()
    {
        const auto tidy = latin1Folder();
        SessionUser user(file_);
        answers = {"./copy"};
        user.saveAs();
        QCOMPARE(user.session.path().native(), (folder_ / "copy.nearside.json").native());
        answers = {"./copy.nearside.json"};
        QCOMPARE(user.session.askFilesToOpen(), std::vector{user.session.path()});
    }

    void aSuggestedNameKeepsItsBytes()
    {
        const auto tidy = latin1Folder();
        exportDiagram(readNative(diagramOf({"z"})).document, folder_ / "caf\xe8.drawio");
        SessionUser user(folder_ / "caf\xe8.drawio");
        answers = {"Save", "Save"};
        user.save();
        user.draw("b");
        user.saveAs();
        QCOMPARE(idsInFile(folder_ / "caf\xe8.nearside.json"), "z b");
        QCOMPARE(idsInFile(file_), "a");
        QCOMPARE(filesInFolder(), 3);
    }

    void aNameAsQtShowsItLeadsBackToTheFile()
    {
        const auto tidy = latin1Folder();
        QCOMPARE(DialogFolder(homeFolder()).fileNamed(file_.shown()).native(), file_.native());
    }
};
NEARSIDE_TEST(NamesTest)

#include "names_test.moc"
