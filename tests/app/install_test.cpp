#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QCoreApplication>

using namespace nearside::testing;

/// What `cmake --install` leaves, used as a desktop and a shell would.
class InstallTest : public QObject {
    Q_OBJECT

    Workspace here_;

    /// What bash offers for the last word of `line`.
    QStringList completions(const QString& line) const
    {
        const QString script = "source usr/share/bash-completion/completions/nearside; COMP_WORDS=(\"$@\");"
                               "COMP_CWORD=$(($# - 1)); _nearside \"$1\" \"${@: -1}\" \"${@: -2:1}\";"
                               "printf '%s\\n' \"${COMPREPLY[@]}\"";
        const Outcome outcome = here_.run("bash", QStringList{"-c", script, "bash"} + line.split(' '));
        return QString::fromStdString(outcome.out).split('\n', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        const Outcome outcome =
            here_.run("cmake", {"--install", QCoreApplication::applicationDirPath(), "--prefix", here_.path("usr")});
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
    }

    void theProgramRuns()
    {
        VERIFY_CONTAINS(here_.run(here_.path("usr/bin/nearside"), {"solid", "cube"}).out, "8 vertices");
    }

    void theDesktopEntryIsValid()
    {
        const Outcome outcome = here_.run("desktop-file-validate", {"usr/share/applications/nearside.desktop"});
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.status, 0);
    }

    void diagramsHaveTheTypeThatTheEntryOpens()
    {
        QCOMPARE(here_.run("update-mime-database", {"usr/share/mime"}).status, 0);
        VERIFY_CONTAINS(here_.read("usr/share/mime/globs2"), "application/x-nearside+json:*.nearside.json");
        VERIFY_CONTAINS(here_.read("usr/share/applications/nearside.desktop"), "=application/x-nearside+json;");
    }

    void bashCompletesCommandsOptionsAndSolids()
    {
        QCOMPARE(completions("nearside ex"), QStringList{"export"});
        QCOMPARE(completions("nearside us"), QStringList{"usr"});
        QCOMPARE(completions("nearside --v"), QStringList{"--version"});
        QCOMPARE(completions("nearside info file --"), (QStringList{"--help", "--json", "--elements"}));
        QCOMPARE(completions("nearside solid cub"), (QStringList{"cube", "cuboid"}));
    }

    void theManualsHaveEveryCommandAndOption()
    {
        const QString manPage =
            QString::fromStdString(here_.run("zcat", {"usr/share/man/man1/nearside.1.gz"}).out).replace("\\-", "-");
        const std::string manual = here_.read("usr/share/doc/nearside/command-line.md");
        QStringList commands = completions("nearside ");
        commands.removeOne("usr");
        QVERIFY(commands.contains("merge"));
        for (const QString& command : commands) {
            for (const QString& word : completions("nearside " + command + " --") + QStringList{command}) {
                VERIFY_CONTAINS(manPage.toStdString(), word.toStdString());
                VERIFY_CONTAINS(manual, word.toStdString());
            }
        }
    }
};
NEARSIDE_TEST(InstallTest)

#include "install_test.moc"
