#include "core/formats/export.h"
#include "tests/app/program.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDir>

using namespace nearside;
using namespace nearside::testing;

/// What a build script asks of `nearside export`.
class ExportScenariosTest : public QObject {
    Q_OBJECT

    Workspace here_;
    const QString diagram_ = sourcePath("tests/files/fixtures/flowchart.nearside.json");

private slots:
    void aPdfAndAPngAppearWithNoDisplay()
    {
        QVERIFY(QDir().mkpath(here_.path("the docs")));
        for (const auto& [name, start] : {std::pair("plan.pdf", "%PDF-"), {"the docs/plan.png", "\x89PNG"}}) {
            const Outcome outcome = here_.nearside({"export", diagram_, name, "--page", "1"});
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.out + outcome.err, "");
            QVERIFY(here_.read(name).starts_with(start));
        }
    }

    void twoRunsGiveTheSameBytes()
    {
        for (const ExportFormat& format : exportFormats()) {
            const QString suffix = QString::fromUtf8(format.suffix);
            if (suffix == ".pdf") // It records when it was made.
                continue;
            for (const QString name : {"first", "second"})
                QCOMPARE(here_.nearside({"export", diagram_, name + suffix}).status, 0);
            QVERIFY2(here_.read("first" + suffix) == here_.read("second" + suffix), qPrintable(suffix));
        }
    }

    void anImportedFileIsNeverOverwritten()
    {
        QCOMPARE(here_.nearside({"export", diagram_, "theirs.drawio"}).status, 0);
        const std::string theirs = here_.read("theirs.drawio") + "<!-- as they left it -->";
        here_.write("theirs.drawio", theirs);
        const Outcome outcome = here_.nearside({"export", "theirs.drawio", "./theirs.drawio"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "never overwritten");
        QCOMPARE(here_.read("theirs.drawio"), theirs);
    }

    void aWriteThatFailsHalfwayLeavesTheOldFile()
    {
        for (const QString name : {"old.svg", "old.png", "old.pdf", "old.drawio"}) {
            here_.write(name, "old");
            const Outcome outcome =
                here_.run("sh", {"-c", R"(ulimit -f 1; exec nearside export "$0" "$1")", diagram_, name});
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, name.toStdString());
            QCOMPARE(here_.read(name), "old");
            QCOMPARE(QDir(here_.path({})).entryList({'*' + name + '*'}, QDir::Files | QDir::Hidden), QStringList{name});
        }
    }
};

NEARSIDE_TEST(ExportScenariosTest)

#include "export_scenarios_test.moc"
