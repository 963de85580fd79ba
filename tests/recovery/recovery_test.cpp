#include "core/files/native.h"
#include "core/recovery/recovery.h"
#include "core/recovery/work_folder.h"
#include "tests/support/elements.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/file.h>

#include <filesystem>
#include <future>

using namespace nearside;
using namespace nearside::testing;

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> state_;
    const Document saved_{{makePage({makeLine("saved", {{0, 0}, {1, 1}})})}};
    const Origin origin_{.path = "/drawings/план caf\xe9 100%.nearside.svg",
                         .title = "Title",
                         .suffix = ".nearside.svg",
                         .digest = "12-34",
                         .imported = true,
                         .form = {JsonRoot::List},
                         .picture = {1, "Second", 2.5, white},
                         .pictureIsEdited = true};

    static Change adding(const Id& id, std::string_view text = {})
    {
        Element line = labelled(makeLine(id, {{0, 0}, {1, 1}}), text);
        line.order = 1;
        Change change{"page"};
        change.add(line);
        return change;
    }

    [[nodiscard]] Journal journalWith(const Id& id) const
    {
        Journal journal(saved_, origin_, Journal::Base::Saved);
        journal.append(adding(id));
        Journal::flush();
        return journal;
    }

    /// Leaves a journal behind, and returns its folder.
    QString crashAfterAdding(const Id& id) const
    {
        std::ignore = journalWith(id);
        return abandonedWork().at(0).folder.shown();
    }

    /// The ids in the newest abandoned work, which is then given up.
    static std::string recoveredIds(const Document& saved)
    {
        auto recovered = recover(abandonedWork().at(0), saved).value();
        recovered.journal->discard();
        Journal::flush();
        std::string ids;
        for (const Element& element : recovered.reading.document.pages[0].elements.all())
            ids += (ids.empty() ? "" : " ") + element.id;
        return ids;
    }

    [[nodiscard]] bool recoversWhole() const { return recover(abandonedWork().at(0), saved_).value().complete; }

    /// Lifts this process's locks on folders, which NFS shows to no other machine.
    static void forgetLocksOnFolders()
    {
        for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd"))
            if (std::error_code closed; entry.is_directory(closed))
                ::flock(std::stoi(entry.path().filename()), LOCK_UN);
    }

    static QStringList folders()
    {
        return QDir(WorkFolder::home().shown()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    }

private slots:
    void init() { qputenv("XDG_STATE_HOME", state_.emplace().path().toLocal8Bit()); }

    void abandonedWorkComesBackWithItsOrigin()
    {
        crashAfterAdding("new");
        QCOMPARE(abandonedWork().at(0).origin, origin_);
        QCOMPARE(recoveredIds(saved_), "saved new");
        QCOMPARE(folders(), QStringList());
    }

    void onlyItsOwnerCanReadIt()
    {
        using std::filesystem::perms;
        QVERIFY(crashAfterAdding("new").startsWith(state_->path() + "/nearside/"));
        int seen = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(state_->path().toStdString())) {
            QVERIFY2((entry.status().permissions() & ~perms::owner_all) == perms::none, entry.path().c_str());
            ++seen;
        }
        QCOMPARE(seen, 7);
    }

    void aChangeToTheFileMeanwhileTakesNothingFromIt()
    {
        crashAfterAdding("new");
        QCOMPARE(recoveredIds({{makePage({makeLine("theirs", {{0, 0}, {1, 1}})})}}), "saved new");
    }

    void theFileStandsInForABaseThatWasNotCopiedYet()
    {
        QVERIFY(QFile::remove(crashAfterAdding("new") + "/base.nearside.json"));
        QCOMPARE(recoveredIds(readNative(writeNative(saved_)).document), "saved new");
    }

    void itSurvivesACrashJustAfterItsRecovery()
    {
        crashAfterAdding("new");
        QVERIFY(recover(abandonedWork().at(0), saved_));
        QCOMPARE(abandonedWork().size(), 1U);
        QCOMPARE(recoveredIds(saved_), "saved new");
    }

    void workThatWasSavedAfterAllIsDropped()
    {
        crashAfterAdding("new");
        Document saved = saved_;
        saved.apply(adding("new"));
        QVERIFY(!recover(abandonedWork().at(0), saved).value().journal);
        QCOMPARE(folders(), QStringList());
    }

    void aRunningEditorKeepsItsOwnWork()
    {
        const Journal running = journalWith("new");
        QCOMPARE(folders().size(), 1);
        QVERIFY(abandonedWork().empty());
        QVERIFY(!recover({WorkFolder::home().shown() + '/' + folders()[0], origin_}, saved_));
    }

    void anotherMachineLeavesARunningEditorsWorkAlone()
    {
        const Journal running = journalWith("new");
        forgetLocksOnFolders();
        QVERIFY(abandonedWork().empty());
        QVERIFY(!recover({WorkFolder::home().shown() + '/' + folders().at(0), origin_}, saved_));
    }

    void aJournalOfTheFirstReleaseRecoversWhole()
    {
        QVERIFY(QDir().mkpath(WorkFolder::home().shown()));
        std::filesystem::copy(sourcePath("tests/recovery/fixtures/release-0.1").toStdString(),
                              WorkFolder::home() / "unsaved-1");
        QCOMPARE(abandonedWork().at(0).origin.path.shown(), "/drawings/plan.nearside.json");
        QVERIFY(recoversWhole());
        QCOMPARE(recoveredIds(Document::blank()), "saved new");
    }

    /// The fixture was written before steps could span pages. It has a record of each sort, and a draft.
    void aJournalOfOnePageStepsRecoversWhole()
    {
        const QString fixture = sourcePath("tests/recovery/fixtures/one-page-steps");
        QVERIFY(QDir().mkpath(WorkFolder::home().shown()));
        std::filesystem::copy(fixture.toStdString(), WorkFolder::home() / "unsaved-1");
        const Recovered recovered = recover(abandonedWork().at(0), saved_).value();
        QVERIFY(recovered.complete);
        QCOMPARE(writeNative(recovered.reading.document), contentsOf(fixture + ".nearside.json"));
    }

    void aFileThatChangedIsNoWholeStandIn()
    {
        QVERIFY(QFile::remove(crashAfterAdding("new") + "/base.nearside.json"));
        QVERIFY(!recoversWhole());
    }

    void aBaseThatNoFileHoldsMustBeCopiedBeforeItCounts()
    {
        const Document large{{makePage({labelled(makeLine("a", {}), std::string(2000, 'x'))})}};
        {
            const FileSizeCap cap(1000);
            Journal(large, origin_, Journal::Base::Unsaved).append(adding("new"));
            Journal::flush();
        }
        QVERIFY(abandonedWork().empty());
    }

    void editsAreKeptWhileOnlyTheBaseHasNoRoom()
    {
        const Document large{{makePage({labelled(makeLine("a", {}), std::string(2000, 'x'))})}};
        {
            const FileSizeCap cap(1000);
            Journal journal(large, origin_, Journal::Base::Saved);
            Journal::flush();
            journal.resume(large, origin_);
            journal.append(adding("new"));
            Journal::flush();
        }
        QCOMPARE(recoveredIds(large), "a new");
    }

    void aMissedEditIsKnownThoughNoByteOfItWasWritten()
    {
        {
            Journal journal = journalWith("kept");
            const FileSizeCap cap(0);
            journal.append(adding("missed"));
            Journal::flush();
        }
        QVERIFY(!recoversWhole());
        Journal::flush();
        QVERIFY(!recoversWhole());
    }

    void aDraftHoldsUntilTheNextEdit()
    {
        for (const bool editFollows : {false, true}) {
            {
                Journal journal = journalWith("new");
                journal.setDraft(adding("early"));
                journal.setDraft(adding("pending"));
                Journal::flush();
                if (editFollows)
                    journal.append(adding("next"));
                Journal::flush();
            }
            QCOMPARE(recoveredIds(saved_), editFollows ? "saved new next" : "saved new pending");
        }
    }

    void editorsThatStartTogetherRecoverItExactlyOnce()
    {
        const auto start = [this] {
            const std::vector<AbandonedWork> found = abandonedWork();
            return found.empty() ? std::nullopt : recover(found[0], saved_);
        };
        for (int round = 0; round < 10; ++round) {
            crashAfterAdding("new");
            std::atomic<bool> done = false;
            auto onlooker = std::async(std::launch::async, [&] {
                while (!done)
                    std::ignore = abandonedWork();
            });
            auto rival = std::async(std::launch::async, start);
            std::array results{start(), rival.get()};
            done = true;
            onlooker.get();
            QVERIFY(results[0].has_value() != results[1].has_value());
            results[results[0] ? 0 : 1]->journal->discard();
            Journal::flush();
        }
    }

    void workWhoseOriginIsDamagedComesBackUntitled()
    {
        writeTo(crashAfterAdding("new") + "/origin.json", "{");
        QCOMPARE(abandonedWork().at(0).origin, Origin{});
        QCOMPARE(recoveredIds(Document::blank()), "saved new");
    }

    void workWhoseBaseIsDamagedIsSetAside()
    {
        writeTo(crashAfterAdding("new") + "/base.nearside.json", "{");
        const std::string error = errorFrom([this] { return recover(abandonedWork().at(0), saved_); });
        QVERIFY(abandonedWork().empty());
        const QString aside = WorkFolder::home().shown() + '/' + folders().at(0);
        VERIFY_CONTAINS(error, aside.toStdString());
        VERIFY_CONTAINS(contentsOf(aside + "/edits.jsonl"), "\"new\"");
    }

    void aFailedWriteIsToldAndWhatCameBeforeRecovers()
    {
        {
            Journal journal = journalWith("kept");
            {
                const FileSizeCap cap(1000);
                journal.append(adding("cut", std::string(2000, 'x')));
                Journal::flush();
            }
            VERIFY_CONTAINS(journal.failure(), "edits.jsonl: cannot be written: File too large");
            journal.append(adding("later"));
            Journal::flush();
        }
        QCOMPARE(recoveredIds(saved_), "saved kept");
    }

    /// Wherever the new journal stops, on a full disk as here or in a crash, the old one is the only one that counts.
    void aRecoveryThatStopsShortKeepsTheOldJournal()
    {
        const QString old = crashAfterAdding("new");
        for (const rlim_t room : {10, 100, 200}) {
            const auto reading = (FileSizeCap(room), recover(abandonedWork().at(0), saved_).value().reading);
            QVERIFY(reading.document.pages[0].elements.find("new"));
            QCOMPARE(abandonedWork().size(), 1U);
            QCOMPARE(abandonedWork().at(0).folder.shown(), old);
        }
    }

    void workThatWasRecoveredOnAFullDiskCanStillBeDiscarded()
    {
        crashAfterAdding("new");
        QCOMPARE((FileSizeCap(100), recoveredIds(saved_)), "saved new");
        QCOMPARE(folders(), QStringList());
    }

    void aFolderThatWasNeverFinishedIsSweptAwayInTime()
    {
        const QString folder = crashAfterAdding("new");
        QVERIFY(QFile::remove(folder + "/origin.json"));
        QVERIFY(abandonedWork().empty());
        QCOMPARE(folders().size(), 1);
        std::filesystem::last_write_time(folder.toStdString(),
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        QVERIFY(abandonedWork().empty());
        QCOMPARE(folders().size(), 0);
    }
};
NEARSIDE_TEST(RecoveryTest)

#include "recovery_test.moc"
