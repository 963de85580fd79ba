#include "tests/app/program.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

using namespace nearside::testing;

/// `diff` and `merge`, alone and under the real git, set up as the manual says.
class GitTest : public QObject {
    Q_OBJECT

    using Edits = std::vector<std::pair<std::string, std::string>>;

    static inline const QString plan = "my plan.nearside.json";
    static inline const Edits::value_type moveStart{"'x':0,'y':100", "'x':40,'y':100"};
    static inline const Edits::value_type renameStart{"'Start'", "'Go'"};

    const std::string manual_ = contentsOf(sourcePath("docs/git.md"));
    std::optional<Workspace> here_;

    static std::string flowchart(const Edits& edits = {})
    {
        std::string text = contentsOf(sourcePath("tests/files/fixtures/flowchart.nearside.json"));
        for (const auto& [old, fresh] : edits)
            text.replace(text.find(doubleQuoted(old)), old.size(), doubleQuoted(fresh));
        return text;
    }

    /// What the manual's block that opens with `fence` holds.
    std::string blockAfter(const std::string& fence) const
    {
        const std::size_t start = manual_.find(fence) + fence.size();
        return manual_.substr(start, manual_.find("```", start) - start);
    }

    Outcome shell(const std::string& script) const { return here_->run("sh", {"-ec", QString::fromStdString(script)}); }

    void commit(const std::string& before, const Edits& edits) const
    {
        QCOMPARE(shell(before).status, 0);
        here_->write(plan, flowchart(edits));
        QCOMPARE(shell("git add . && git commit -m Draw").status, 0);
    }

    Outcome mergeBranches(const Edits& ours, const Edits& theirs) const
    {
        commit("git switch -c other", theirs);
        commit("git switch main", ours);
        return shell("git merge other -m Merge");
    }

private slots:
    void init()
    {
        here_.emplace();
        commit("git init -b main; git config user.name Test; git config user.email test@test.invalid\n" +
                   blockAfter("```sh\n"),
               {});
    }

    void twoBranchesThatChangeOneLineMerge()
    {
        QCOMPARE(mergeBranches({moveStart}, {renameStart}).status, 0);
        QCOMPARE(here_->read(plan), flowchart({moveStart, renameStart}));
        QCOMPARE(shell("git status --porcelain").out, "");
    }

    void aConflictStopsGitAndLeavesAFileThatOpens()
    {
        const Outcome outcome = mergeBranches({renameStart}, {{"'Start'", "'Begin'"}});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, doubleQuoted("nearside: my plan.nearside.json: conflict: page 'Page 1': shape 'a' "
                                                  "('Go'): text is 'Go' in ours and 'Begin' in theirs"));
        QCOMPARE(shell("git status --porcelain").out, "UU \"my plan.nearside.json\"\n");
        const Outcome opened = here_->nearside({"info", plan, "--elements"});
        QCOMPARE(opened.err, "");
        VERIFY_CONTAINS(opened.out, "\"Go\"");
        VERIFY_CONTAINS(opened.out, "\"Begin\"");
    }

    void theDiffToolPrintsWhatTheManualShows()
    {
        std::string text = flowchart({moveStart, {"'Ready?'", "'Ready?','style':{'fill':'#fde68a'}"}});
        const std::size_t line = text.find("{\"id\":\"k3f9a1c2\"");
        here_->write(plan, text.erase(line, text.find('\n', line) - line));
        QCOMPARE(shell("git difftool -y -t nearside main").out, plan.toStdString() + '\n' + blockAfter("\n\n```\n"));
    }

    void aVersionThatDoesNotExistIsEmpty()
    {
        const Outcome outcome = here_->nearside({"diff", "/dev/null", plan});
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "added page \"Page 1\"\non page \"Page 1\":\n  added line");
    }

    void aPictureWithADiagramStaysOne()
    {
        here_->write("ours", flowchart({moveStart}));
        here_->write("theirs", flowchart({renameStart}));
        here_->write("both", flowchart({moveStart, renameStart}));
        for (const QString suffix : {".nearside.svg", ".nearside.png"}) {
            for (const QString name : {"ours", "both"})
                QCOMPARE(here_->nearside({"export", name, name + suffix}).status, 0);
            QCOMPARE(here_->nearside({"merge", plan, "ours" + suffix, "theirs"}).status, 0);
            QVERIFY(here_->read("ours" + suffix) == here_->read("both" + suffix));
        }
    }

    void aRefusalLeavesOursAsItWas()
    {
        here_->write("broken", "{\"format\":");
        const Outcome broken = here_->nearside({"merge", plan, plan, "broken"});
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.err, "nearside: broken: line 1");
        QCOMPARE(here_->read(plan), flowchart());

        const std::string canvas = contentsOf(sourcePath("tests/importers/fixtures/plan.canvas"));
        here_->write("foreign", canvas);
        const Outcome foreign = here_->nearside({"merge", plan, "foreign", plan});
        QCOMPARE(foreign.status, 1);
        VERIFY_CONTAINS(foreign.err, "foreign: a merge would overwrite another program's format");
        QCOMPARE(here_->read("foreign"), canvas);
    }
};
NEARSIDE_TEST(GitTest)

#include "git_test.moc"
