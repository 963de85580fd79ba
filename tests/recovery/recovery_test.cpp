#include "core/files/native.h"
#include "core/recovery/recovery.h"
#include "core/recovery/work_folder.h"
#include "tests/support/elements.h"
#include "tests/support/obstacles.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>
#include <future>

using namespace nearside;
using namespace nearside::testing;

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> state_;
    const Document saved_{{makePage({makeLine("saved", {{0, 0}, {1, 1}})})}};
    const Origin origin_{"/drawings/план.nearside.svg", "Title", ".nearside.svg", "12-34", true};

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
        Journal journal(saved_, origin_);
        journal.append(adding(id));
        Journal::flush();
        return journal;
    }

    /// Leaves a journal behind, and returns its folder.
    QString crashAfterAdding(const Id& id) const
    {
        std::ignore = journalWith(id);
        return abandonedWork().at(0).folder;
    }

    /// The ids in the newest abandoned work, which is then given up.
    static std::string recoveredIds(const Document& saved)
    {
        auto recovered = recover(abandonedWork().at(0), saved).value();
        recovered.journal.discard();
        Journal::flush();
        std::string ids;
        for (const Element& element : recovered.reading.document.pages[0].elements.all())
            ids += (ids.empty() ? "" : " ") + element.id;
        return ids;
    }

    static QStringList folders() { return QDir(WorkFolder::home()).entryList(QDir::Dirs | QDir::NoDotAndDotDot); }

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
        QCOMPARE(seen, 5);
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
        QVERIFY(!recover(abandonedWork().at(0), saved));
        QCOMPARE(folders(), QStringList());
    }

    void aRunningEditorKeepsItsOwnWork()
    {
        const Journal running = journalWith("new");
        QCOMPARE(folders().size(), 1);
        QVERIFY(abandonedWork().empty());
        QVERIFY(!recover({WorkFolder::home() + '/' + folders()[0], origin_}, saved_));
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
            results[results[0] ? 0 : 1]->journal.discard();
            Journal::flush();
        }
    }

    void workWhoseOriginIsDamagedComesBackUntitled()
    {
        writeTo(WorkFolder::originFileIn(crashAfterAdding("new")), "{");
        QCOMPARE(abandonedWork().at(0).origin, Origin{});
        QCOMPARE(recoveredIds(Document::blank()), "saved new");
    }

    void workWhoseBaseIsDamagedIsSetAside()
    {
        writeTo(crashAfterAdding("new") + "/base.nearside.json", "{");
        const std::string error = errorFrom([this] { return recover(abandonedWork().at(0), saved_); });
        QVERIFY(abandonedWork().empty());
        const QString aside = WorkFolder::home() + '/' + folders().at(0);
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
            QCOMPARE(abandonedWork().at(0).folder, old);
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
        QVERIFY(QFile::remove(WorkFolder::originFileIn(folder)));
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
