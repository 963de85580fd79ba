#include "tests/session/session_user.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"
#include "ui/session/loading.h"

#include <QProcess>

#include <csignal>
#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// A line that the editor printed.
struct Deed {
    QByteArray word;
    qint64 millisecondsToLive = 0;
    std::string digest;
};

/// A kill comes some milliseconds after the editor first tells a word.
struct KillingMoment {
    const char* word;
    int least;
    int most;
    const char* editsPerSave;
};

constexpr auto killingMoments = std::to_array<KillingMoment>({
    {"edited", 1200, 1800, "1000000"}, // The journal alone must hold more than a second's work.
    {"started", 0, 150, "3"},          // While that work is being recovered.
    {"saving", 0, 60, "3"},
    {"saved", 0, 400, "3"},
});

/// All that a real editor did, until it was killed a while after it first told `word`. Empty if it died or hung.
std::vector<Deed> killedAfter(const QByteArray& word, std::chrono::milliseconds wait, const QStringList& arguments)
{
    QProcess editor;
    editor.start(QCoreApplication::applicationDirPath() + "/editor_to_kill", arguments);
    while (!editor.peek(editor.bytesAvailable()).contains(word))
        if (!editor.waitForReadyRead(120'000))
            return {};
    if (editor.waitForFinished(static_cast<int>(wait.count())))
        return {};
    const qint64 death = std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    editor.kill();
    editor.waitForFinished(-1);
    std::vector<Deed> deeds;
    while (editor.canReadLine()) {
        const QByteArrayList words = editor.readLine().trimmed().split(' ');
        deeds.push_back({words[0], death - words[1].toLongLong(), words[2].toStdString()});
    }
    return deeds;
}

/// The digests that the file may have: that of the last save to be finished, or of one begun since.
std::vector<std::string> versionsOfFile(const std::string& before, const std::vector<Deed>& deeds)
{
    std::vector<std::string> versions{before};
    std::size_t lastFinished = 0;
    std::deque<std::size_t> begun;
    for (const Deed& deed : deeds) {
        if (deed.word == "saved") {
            lastFinished = begun.front();
            begun.pop_front();
            continue;
        }
        // A save that waits its turn writes the document as it is by then.
        versions.push_back(deed.digest);
        if (deed.word == "saving")
            begun.push_back(versions.size() - 1);
    }
    return {versions.begin() + static_cast<int>(lastFinished), versions.end()};
}

/// How long before the kill the first edit was made that `digest` lacks. Nothing if the editor never had that state.
std::optional<qint64> millisecondsLost(const std::string& digest, const std::string& atStart,
                                       const std::vector<Deed>& deeds)
{
    qint64 lost = 0;
    for (const Deed& deed : deeds | std::views::reverse) {
        if (deed.word != "edited")
            continue;
        if (deed.digest == digest)
            return lost;
        lost = deed.millisecondsToLive;
    }
    return digest == atStart ? std::optional(lost) : std::nullopt;
}

} // namespace

class KillTest : public SessionFixture {
    Q_OBJECT

private slots:
    /// Each editor goes on from the work of the last. `NEARSIDE_KILLS` says how many there are.
    void aKillAtAnyMomentLeavesAWholeFileAndCostsUnderASecond()
    {
        const int kills = qEnvironmentVariable("NEARSIDE_KILLS", "8").toInt();
        QStringList ids;
        for (int i = 0; i < 500; ++i)
            ids.append(QString::number(i));
        writeTo(plan, diagramOf(ids));
        std::string file = digestOfFile(plan);
        std::string work = file;

        std::mt19937 random(7);
        qint64 mostLost = 0;
        QHash<QByteArray, int> told;
        int duringSaves = 0;
        for (int round = 0; round < kills; ++round) {
            const auto& [word, least, most, editsPerSave] = killingMoments[round % killingMoments.size()];
            const std::chrono::milliseconds wait(least + random() % (most - least));
            const auto deeds = killedAfter(word, wait, {plan, QString::number(round), editsPerSave});
            QVERIFY2(!deeds.empty(), "the editor ended by itself, or waits for an answer");
            for (const Deed& deed : deeds) {
                ++told[deed.word];
                QVERIFY(deed.word != "opened" || deed.digest == work);
            }
            duringSaves +=
                std::ranges::count(deeds, "saving", &Deed::word) > std::ranges::count(deeds, "saved", &Deed::word);

            const std::vector<std::string> versions = versionsOfFile(file, deeds);
            file = digestOfFile(plan);
            QVERIFY2(std::ranges::count(versions, file) > 0, "the file is no whole version, or an old one");

            Loaded loaded = loadOrRecover(plan, IfMissing::Fail);
            QVERIFY(loaded.trouble.isEmpty() && loaded.reading.notes.empty());
            const std::string recovered = digestOf(writeNative(loaded.reading.document));
            const auto lost = millisecondsLost(recovered, std::exchange(work, recovered), deeds);
            QVERIFY2(lost, "the recovered work never was");
            QCOMPARE_LT(*lost, 1000);
            mostLost = std::max(mostLost, *lost);
        }
        qInfo("%d kills, %d of them during a save, after %d edits and %d saves. At most the last %lld ms were lost.",
              kills, duringSaves, told["edited"], told["saved"], mostLost);
        QVERIFY(told["edited"] > 0 && told["saved"] > 0);
    }

    void aSignalToEndLosesNothing_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("SIGINT") << SIGINT;
    }

    void aSignalToEndLosesNothing()
    {
        QFETCH(int, number);
        QProcess editor;
        editor.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        editor.start(QCoreApplication::applicationDirPath() + "/editor_to_kill", {plan, "0", "0"});
        while (!editor.peek(editor.bytesAvailable()).contains("waiting"))
            QVERIFY(editor.waitForReadyRead(120'000));
        ::kill(static_cast<pid_t>(editor.processId()), number);
        QVERIFY(editor.waitForFinished(120'000));
        QCOMPARE(editor.exitStatus(), QProcess::CrashExit);
        QCOMPARE(SessionUser(plan).ids(), "a typed");
    }
};
NEARSIDE_TEST(KillTest)

#include "kill_test.moc"
