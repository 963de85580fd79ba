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

    void draw(const QString& picture, const Edits& edits, const QStringList& options) const
    {
        here_->write("source", flowchart(edits));
        QCOMPARE(here_->nearside(QStringList{"export", "source", picture, "--whole", "--force"} + options).status, 0);
    }

    Outcome mergeFiles(const QString& suffix) const
    {
        return here_->nearside({"merge", "base" + suffix, "ours" + suffix, "theirs" + suffix});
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

    void twoBranchesThatEachAddAFieldAndAMessageMerge()
    {
        const auto commitWith = [&](const std::string& before, const std::string& word) {
            const std::string row = word.empty() ? "" : ",['" + word + "','text']";
            const std::string step = word.empty() ? "" : ",{'from':'A','to':'B','text':'" + word + "'}";
            QCOMPARE(shell(before).status, 0);
            here_->write(plan, doubleQuoted("{'format':'nearside','version':2,'pages':[{'name':'P','elements':["
                                            "{'id':'u','type':'table','preset':'entity','rows':[['User'],['id','int']" +
                                            row +
                                            "]},{'id':'s','type':'sequence','y':300,'participants':['A','B'],"
                                            "'steps':[{'from':'B','to':'A'}" +
                                            step + "]}]}]}"));
            QCOMPARE(shell("git commit -am Draw").status, 0);
        };
        commitWith("true", "");
        commitWith("git switch -c other", "email");
        commitWith("git switch main", "age");
        QCOMPARE(shell("git merge other -m Merge").status, 0);
        QCOMPARE(shell("git difftool -y -t nearside HEAD~").out,
                 doubleQuoted(plan.toStdString() + "\non page 'P':\n  added row 'email' to 'User'\n"
                                                   "  added message 'A' → 'B' ('email') to sequence 'A, B'\n"));
        VERIFY_CONTAINS(here_->nearside({"info", plan, "--elements"}).out,
                        doubleQuoted("'rows':[['User'],['id','int'],['age','text'],['email','text']]"));
    }

    void aConflictStopsGitAndLeavesAFileThatOpens()
    {
        const Outcome outcome = mergeBranches({renameStart}, {{"'Start'", "'Begin'"}});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err,
                        doubleQuoted("nearside: my plan.nearside.json: conflict: page 'Page 1': shape 'a' "
                                     "('Go'): text is 'Go' in the current version and 'Begin' in the incoming one"));
        QCOMPARE(shell("git status --porcelain").out, "UU \"my plan.nearside.json\"\n");
        const Outcome opened = here_->nearside({"info", plan, "--elements"});
        QCOMPARE(opened.err, "");
        VERIFY_CONTAINS(opened.out, "\"Go\"");
        VERIFY_CONTAINS(opened.out, "\"Begin\"");
    }

    void checkWarnsOfTheLayerOfConflicts()
    {
        QCOMPARE(mergeBranches({renameStart}, {{"'Start'", "'Begin'"}}).status, 1);
        here_->write("older",
                     flowchart({{"'elements'", "'layers':[{},{'id':'theirs','name':'Theirs (merge conflicts)'}],"
                                               "'elements'"}}));
        for (const QString& file : {plan, QString("older")}) {
            const Outcome outcome = here_->nearside({"check", file});
            QCOMPARE(outcome.out, file.toStdString() + ": opens, with warnings\n");
            VERIFY_CONTAINS(outcome.err, "(merge conflicts)\"; settle the conflicts");
        }
    }

    void aRebaseCallsTheUsersOwnChangeIncoming()
    {
        commit("git switch -c mine", {{"'Start'", "'Mine'"}});
        commit("git switch main", {renameStart});
        const Outcome outcome = shell("git switch mine && git rebase main");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, doubleQuoted("'Go' in the current version and 'Mine' in the incoming one"));
        VERIFY_CONTAINS(outcome.err, "may be your own");
        VERIFY_CONTAINS(here_->read(plan), "Incoming (merge conflicts)");
        VERIFY_CONTAINS(here_->read(plan), "Mine");
    }

    void aCrissCrossMergeKeepsBothValues()
    {
        commit("git switch -c other", {{"'Start'", "'Begin'"}});
        commit("git tag first-other; git switch main", {renameStart});
        commit("git tag first-main; git merge first-other || true", {renameStart});
        commit("git switch other; git merge first-main || true", {{"'Start'", "'Begin'"}});
        QCOMPARE(shell("git merge-base --all main other | wc -l").out, "2\n");
        QCOMPARE(shell("git merge main -m Merge").status, 1);
        VERIFY_CONTAINS(here_->read(plan), "\"Go\"");
        VERIFY_CONTAINS(here_->read(plan), "\"Begin\"");
    }

    /// Git would not even call the driver if the base that it made up were the same bytes as that commit.
    void aCrissCrossMergeStopsWhereOneSideCommittedTheConflictAsItWas()
    {
        const Edits removeLine{{"{'id':'k3f9a1c2'", "{'id':'another'"}};
        commit("git switch -c other", removeLine);
        commit("git tag first-other; git switch main", {{"'id':'k3f9a1c2'", "'id':'k3f9a1c2','locked':true"}});
        QCOMPARE(shell("git tag first-main; git merge first-other || git commit -am Keep").status, 0);
        commit("git switch other; git merge first-main || true", removeLine);
        QCOMPARE(shell("git merge main -m Merge").status, 1);
        VERIFY_CONTAINS(here_->read(plan), "\"id\":\"k3f9a1c2\"");
    }

    void aListWithNoIdsStaysOne()
    {
        const auto list = [](std::initializer_list<const char*> heights) {
            QStringList rows;
            for (const char* y : heights)
                rows << QString("  {'startPoint':{'x':0,'y':%1},'endPoint':{'x':9,'y':%1}}").arg(y);
            return doubleQuoted(("[\n" + rows.join(",\n") + "\n]\n").toStdString());
        };
        const auto commitList = [&](const std::string& before, const std::string& text) {
            QCOMPARE(shell(before).status, 0);
            here_->write(plan, text);
            QCOMPARE(shell("git commit -am Draw").status, 0);
        };
        commitList("true", list({"0", "50", "100"}));
        commitList("git switch -c other", list({"0", "50", "150"}));
        commitList("git switch main", list({"50", "100"}));
        QCOMPARE(shell("git merge other -m Merge").status, 0);
        QCOMPARE(here_->read(plan), list({"50", "150"}));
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

    void aPictureKeepsItsScaleBackgroundAndPage()
    {
        const Edits::value_type pageBefore{"'pages': [", "'pages': [{'name':'Cover'},"};
        const QStringList asBefore{"--scale", "3", "--background", "none"};
        for (const QString suffix : {".nearside.svg", ".nearside.png"}) {
            draw("base" + suffix, {}, asBefore);
            draw("ours" + suffix, {moveStart}, asBefore);
            draw("theirs" + suffix, {renameStart, pageBefore}, asBefore + QStringList{"--page", "2"});
            draw("both" + suffix, {moveStart, renameStart, pageBefore}, asBefore + QStringList{"--page", "2"});
            QCOMPARE(mergeFiles(suffix).status, 0);
            QVERIFY(here_->read("ours" + suffix) == here_->read("both" + suffix));
        }
    }

    void howAPictureIsDrawnMergesToo()
    {
        const QString suffix = ".nearside.png";
        draw("base" + suffix, {}, {});
        draw("ours" + suffix, {moveStart}, {"--background", "none"});
        draw("theirs" + suffix, {}, {"--scale", "2"});
        draw("both" + suffix, {moveStart}, {"--background", "none", "--scale", "2"});
        QCOMPARE(mergeFiles(suffix).status, 0);
        QVERIFY(here_->read("ours" + suffix) == here_->read("both" + suffix));

        draw("theirs" + suffix, {}, {"--scale", "3"});
        const Outcome outcome = mergeFiles(suffix);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "its scale is 2 in the current version and 3 in the incoming one");
    }

    void anotherProgramsEditToAPictureIsNotErased()
    {
        const QString suffix = ".nearside.svg";
        draw("base" + suffix, {}, {});
        draw("theirs" + suffix, {renameStart}, {});
        std::string edited = here_->read("base" + suffix);
        edited.insert(edited.rfind("</svg>"), "<circle r='40'/>");
        here_->write("ours" + suffix, edited);
        QCOMPARE(mergeFiles(suffix).status, 1);
        QCOMPARE(here_->read("ours" + suffix), edited);

        here_->write("theirs" + suffix, edited);
        draw("ours" + suffix, {moveStart}, {});
        const Outcome outcome = mergeFiles(suffix);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "conflict: the picture: another program edited");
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
