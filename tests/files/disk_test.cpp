#include "core/base/progress.h"
#include "core/disk/disk.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>

#include <filesystem>
#include <future>

using namespace nearside;
using namespace nearside::testing;

class DiskTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString file_;

    [[nodiscard]] QStringList entries() const
    {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    static std::string errorFromWriting(const QString& path, std::size_t bytes = 10)
    {
        return errorFrom([&] { writeFile(path, std::string(bytes, 'x')); });
    }

    void verifyUntouched() const
    {
        QCOMPARE(contentsOf(file_), "old");
        QCOMPARE(entries(), QStringList{"plan"});
    }

private slots:
    void init()
    {
        file_ = folder_.emplace().filePath("plan");
        writeTo(file_, "old");
    }

    void permissionsStay()
    {
        for (const int mode : {0600, 0640, 0666, 0751, 0464}) {
            if ((mode & 0200) == 0 && ::geteuid() != 0)
                continue;
            std::filesystem::permissions(file_.toStdString(), std::filesystem::perms(mode));
            writeFile(file_, std::to_string(mode));
            QCOMPARE(contentsOf(file_), std::to_string(mode));
            QCOMPARE(static_cast<int>(std::filesystem::status(file_.toStdString()).permissions()), mode);
        }
    }

    void theOwnerAndGroupStay()
    {
        if (::chown(qPrintable(file_), 1234, 5678) != 0)
            QSKIP("Only root can make a file that is someone else's.");
        writeFile(file_, "new");
        QCOMPARE(QFileInfo(file_).ownerId(), 1234U);
        QCOMPARE(QFileInfo(file_).groupId(), 5678U);
    }

    void aNewFileFollowsTheUmask()
    {
        const mode_t usual = ::umask(027);
        writeFile(folder_->filePath("new"), "new");
        ::umask(usual);
        QCOMPARE(static_cast<int>(std::filesystem::status(folder_->filePath("new").toStdString()).permissions()), 0640);
    }

    void linksStayAndTheirTargetIsWritten_data()
    {
        QTest::addColumn<QString>("link");
        QTest::addColumn<QString>("target");
        QTest::newRow("beside it") << "beside" << "plan";
        QTest::newRow("a chain") << "chain" << "plan";
        QTest::newRow("upwards from a linked folder") << "shortcut/up" << "plan";
        QTest::newRow("to a file that is not there yet") << "dangling" << "new";
    }

    void linksStayAndTheirTargetIsWritten()
    {
        QFETCH(QString, link);
        QFETCH(QString, target);
        const QDir folder(folder_->path());
        QVERIFY(folder.mkpath("a/b"));
        QVERIFY(QFile::link("plan", folder.filePath("beside")) && QFile::link("beside", folder.filePath("chain")));
        QVERIFY(QFile::link("a/b", folder.filePath("shortcut")) &&
                QFile::link("../../plan", folder.filePath("a/b/up")));
        QVERIFY(QFile::link("new", folder.filePath("dangling")));
        writeFile(folder.filePath(link), "new");
        QVERIFY(QFileInfo(folder.filePath(link)).isSymLink());
        QCOMPARE(contentsOf(folder.filePath(target)), "new");
    }

    void aWriteThatStopsShortLeavesTheOldFile()
    {
        const std::string error = (FileSizeCap(1000), errorFromWriting(file_, 1001));
        QCOMPARE(error, file_.toStdString() + ": cannot be written: File too large");
        verifyUntouched();
    }

    void aFullDiskLeavesTheOldFile()
    {
        // Only that thread sees the small disk, which goes when it ends.
        const auto onSmallDisk = [this]() -> std::optional<std::pair<std::string, std::string>> {
            if (::unshare(CLONE_NEWNS) != 0 || ::mount("none", "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0 ||
                ::mount("none", qPrintable(folder_->path()), "tmpfs", 0, "size=64k") != 0)
                return std::nullopt;
            writeTo(file_, "old, on the small disk");
            const std::string error = errorFromWriting(file_, 100'000);
            return std::pair(error, contentsOf(file_));
        };
        const auto outcome = std::async(std::launch::async, onSmallDisk).get();
        if (!outcome)
            QSKIP("This user may not mount a small disk.");
        QCOMPARE(outcome->first, file_.toStdString() + ": cannot be written: No space left on device");
        QCOMPARE(outcome->second, "old, on the small disk");
    }

    void aReadOnlyFolderIsNamed()
    {
        const OrdinaryUser user({folder_->path(), file_});
        QVERIFY(QFile::setPermissions(folder_->path(), QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_CONTAINS(errorFromWriting(file_), "the folder " + folder_->path().toStdString() + " is read-only");
        QVERIFY(QFile::setPermissions(folder_->path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        verifyUntouched();
    }

    void aReadOnlyFileIsNotReplaced()
    {
        const OrdinaryUser user({folder_->path(), file_});
        QVERIFY(QFile::setPermissions(file_, QFile::ReadOwner));
        VERIFY_CONTAINS(errorFromWriting(file_), "plan: cannot be written: it is read-only");
        verifyUntouched();
    }

    void aMissingFolderIsNamed()
    {
        VERIFY_CONTAINS(errorFromWriting(folder_->filePath("gone/plan")), "/gone does not exist");
    }

    void onlyAFileIsReplaced()
    {
        QCOMPARE(::mkfifo(qPrintable(folder_->filePath("pipe")), 0600), 0);
        VERIFY_CONTAINS(errorFromWriting(folder_->filePath("pipe")), "it is a device or a pipe");
        VERIFY_CONTAINS(errorFromWriting(folder_->path()), "it is a folder");
    }

    void aLastWordOfNoLeavesTheOldFile()
    {
        QVERIFY(!writeFileIf([] { return false; }, file_, "new"));
        verifyUntouched();
    }

    void cancellingLeavesTheOldFile()
    {
        Progress progress{.cancelled = true};
        const ProgressScope scope(progress);
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeFile(file_, "new"));
        verifyUntouched();
    }
};
NEARSIDE_TEST(DiskTest)

#include "disk_test.moc"
