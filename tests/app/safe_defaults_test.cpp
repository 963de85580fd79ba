#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QFile>

using namespace nearside;
using namespace nearside::testing;

/// What the commands refuse, withhold and escape unless they are told otherwise.
class SafeDefaultsTest : public QObject {
    Q_OBJECT

    std::optional<Workspace> here_;

    static std::string pageOfBox(const std::string& id, const std::string& more = {})
    {
        return "{" + more + "'elements':[{'id':'" + id + "','type':'shape','x':0,'y':0,'width':90,'height':40}]}";
    }

    void writeDiagram(const QString& name, const std::string& pages) const
    {
        here_->write(name, doubleQuoted("{'format':'nearside','version':1,'pages':[" + pages + "]}"));
    }

    /// The command, whose last word names its output, must leave that alone, and then work with --force.
    void verifyNeedsForce(const QStringList& command) const
    {
        const std::string old = here_->read(command.back());
        const Outcome outcome = here_->nearside(command);
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "--force");
        QVERIFY(here_->read(command.back()) == old);
        QCOMPARE(here_->nearside(command + QStringList{"--force"}).status, 0);
        QVERIFY(here_->read(command.back()) != old);
    }

    void verifyWorksTwice(const QStringList& command) const
    {
        for (int time = 0; time < 2; ++time)
            QCOMPARE(here_->nearside(command).status, 0);
    }

private slots:
    void init()
    {
        here_.emplace();
        writeDiagram("two.nearside.json",
                     pageOfBox("a", "'layers':[{},{'id':'h','visible':false}],") + ',' + pageOfBox("b"));
    }

    void aSourceIsNotCutDownInPlace()
    {
        QCOMPARE(here_->nearside({"export", "two.nearside.json", "p.nearside.svg", "--whole"}).status, 0);
        verifyWorksTwice({"export", "p.nearside.svg", "p.nearside.svg", "--whole", "--page", "2"});
        verifyWorksTwice({"export", "two.nearside.json", "two.nearside.json"});
        verifyNeedsForce({"export", "--page", "2", "p.nearside.svg", "p.nearside.svg"});
        QVERIFY(QFile::link("two.nearside.json", here_->path("link.svg")));
        verifyNeedsForce({"export", "two.nearside.json", "link.svg"});
    }

    void aBareListStaysOneOnlyInPlace()
    {
        const std::string row = doubleQuoted("{'startPoint':[0,0],'endPoint':[3,4]}");
        here_->write("list.json", '[' + row + ']');
        QCOMPARE(here_->nearside({"export", "list.json", "list.json"}).status, 0);
        QCOMPARE(here_->read("list.json"), "[\n  " + row + "\n]\n");
        QCOMPARE(here_->nearside({"export", "list.json", "whole.json"}).status, 0);
        VERIFY_CONTAINS(here_->read("whole.json"), "pages");
    }

    void oneDiagramDoesNotReplaceAnother()
    {
        writeDiagram("other.nearside.json", pageOfBox("c"));
        verifyNeedsForce({"export", "two.nearside.json", "other.nearside.json"});
        verifyWorksTwice({"export", "two.nearside.json", "other.nearside.json", "--page", "2"});
        here_->write("other.nearside.json", "<<<<<<< ours\n");
        verifyNeedsForce({"export", "two.nearside.json", "other.nearside.json"});
    }

    void listsWithNoIdsAreToldApartByTheirLines()
    {
        here_->write("a.nearside.json", R"([{"startPoint":[0,0],"endPoint":[1,0]}])");
        here_->write("b.nearside.json", R"([{"startPoint":[5,5],"endPoint":[9,9]}])");
        verifyNeedsForce({"export", "a.nearside.json", "b.nearside.json"});
        here_->write("a.nearside.json",
                     R"([{"startPoint":[7,7],"endPoint":[2,0]},{"startPoint":[0,0],"endPoint":[1,0]}])");
        verifyWorksTwice({"export", "a.nearside.json", "b.nearside.json"});
        verifyWorksTwice({"export", "a.nearside.json", "a.nearside.json"});
        QVERIFY(here_->read("a.nearside.json").starts_with('['));
        here_->write("c.nearside.json", R"([{"startPoint":[5,5],"endPoint":[9,9]}])");
        verifyNeedsForce({"export", "c.nearside.json", "b.nearside.json"});
    }

    void anotherEditorsDiagramIsNotReplaced()
    {
        here_->write("plan.drawio", R"(<mxfile host="Electron"><diagram name="P"/></mxfile>)");
        verifyNeedsForce({"export", "two.nearside.json", "plan.drawio"});
        verifyWorksTwice({"export", "two.nearside.json", "plan.drawio", "--page", "2"});
        here_->write("sketch.json", R"({"type":"excalidraw","version":2,"elements":[]})");
        verifyNeedsForce({"export", "two.nearside.json", "sketch.json"});
        here_->write("plan.svg", R"(<svg content="&lt;mxfile&gt;&lt;diagram/&gt;&lt;/mxfile&gt;"/>)");
        verifyNeedsForce({"export", "two.nearside.json", "plan.svg"});
    }

    void aFigureDoesNotReplaceItsPoints()
    {
        here_->write("points.json", "[[0,0,0],[1,0,0],[0,1,0],[0,0,1]]");
        verifyWorksTwice({"solid", "points.json", "--figure", "figure.nearside.json"});
        verifyNeedsForce({"solid", "points.json", "--figure", "points.json"});
        verifyNeedsForce({"solid", "cube", "--figure", "two.nearside.json"});
    }

    void oneLineSaysWhatWasLeftOut()
    {
        QCOMPARE(here_->nearside({"export", "two.nearside.json", "a.nearside.png"}).err,
                 "nearside: two.nearside.json: warning: this is page 1 of 2; --page picks another; "
                 "left out 1 other page, 1 hidden layer; --whole puts that in\n");
        QCOMPARE(here_->nearside({"export", "two.nearside.json", "a.drawio"}).err,
                 "nearside: two.nearside.json: warning: left out 1 hidden layer; --whole puts that in\n");
        QCOMPARE(here_->nearside({"export", "two.nearside.json", "a.nearside.png", "--whole"}).err, "");
        QCOMPARE(here_->nearside({"export", "two.nearside.json", "a.json"}).err, "");
    }

    void nothingThatSteersATerminalIsPrinted()
    {
        const QString name = "\x1b[2J.json";
        writeDiagram(name, pageOfBox("a", R"('name':'\u009b31m \u202e \u007f Щ',)"));
        const std::string spelled = R"(\u009b31m \u202e \u007f Щ)";
        VERIFY_CONTAINS(here_->nearside({"info", name}).out, spelled);
        VERIFY_CONTAINS(here_->nearside({"info", name, "--json"}).out, spelled);
        VERIFY_CONTAINS(here_->nearside({"diff", "/dev/null", name}).out, spelled);
        QCOMPARE(here_->nearside({"check", name}).out, "\\u001b[2J.json: ok\n");
        VERIFY_CONTAINS(here_->nearside({"check", "no\n" + name}).err, "no\\n\\u001b[2J.json: cannot be read");
    }

    void namesAreBytes()
    {
        const Outcome outcome = here_->run("sh", {"-ec", R"sh(
            name=$(printf 'caf\351'); mkdir "$name"; cp two.nearside.json "$name/$name.json"; cd "$name"
            echo '[[0,0,0],[1,0,0],[0,1,0],[0,0,1]]' > "$name.txt"
            nearside check "$name.json"
            nearside export "$name.json" "$name.svg"
            nearside solid "$name.txt" --figure "$name.png" > /dev/null
            nearside merge "$name.json" "$name.json" "$name.json"
            echo *; cd ..; rm -r "$name")sh"});
        QVERIFY2(outcome.status == 0, outcome.err.c_str());
        QCOMPARE(outcome.out, "caf\xe9.json: ok\ncaf\xe9.json caf\xe9.png caf\xe9.svg caf\xe9.txt\n");
    }

    void aGluedEndIsWrittenWhereItIsDrawn()
    {
        const auto write = [&](const QString& name, const std::string& height, const std::string& more) {
            writeDiagram(name, "{'elements':[{'id':'rail','startPoint':[0," + height + "],'endPoint':[90," + height +
                                   "]}" + more + "]}");
        };
        const std::string tap =
            ",{'id':'tap','startPoint':[0,99],'endPoint':{'element':'rail','along':0.5,'x':45,'y':1}}";
        write("base.json", "1", "");
        write("ours.json", "1", tap);
        write("theirs.json", "7", "");
        QCOMPARE(here_->nearside({"merge", "base.json", "ours.json", "theirs.json"}).status, 0);
        VERIFY_CONTAINS(here_->read("ours.json"), R"("x":45,"y":7})");

        write("moved.json", "30", tap);
        QCOMPARE(here_->nearside({"export", "moved.json", "true.nearside.json"}).status, 0);
        VERIFY_CONTAINS(here_->read("true.nearside.json"), R"("x":45,"y":30})");
    }

    void textThatSomebodyWroteOrEditedIsNotReplacedButAnExportIs()
    {
        for (const auto& [name, written] : {std::pair<QString, std::string>{"out.mmd", "graph TD; a-->b\n"},
                                            {"out.dot", "digraph { a -> b }\n"},
                                            {"out.gv", "// To be drawn\n"}}) {
            here_->write(name, written);
            verifyNeedsForce({"export", "two.nearside.json", name});
            writeDiagram("other.nearside.json", pageOfBox("z"));
            verifyWorksTwice({"export", "other.nearside.json", name});
            here_->write(name, QByteArray::fromStdString(here_->read(name)).replace("\n", "\r\n").toStdString());
            verifyWorksTwice({"export", "two.nearside.json", name});
            here_->write(name, QByteArray::fromStdString(here_->read(name)).replace(" a", " edited").toStdString());
            verifyNeedsForce({"export", "two.nearside.json", name});
        }
        here_->write("own.mmd", "graph TD; a-->b\n");
        verifyNeedsForce({"export", "own.mmd", "own.mmd"});
        here_->write("own.geo", "A = (1, 2)\n");
        verifyNeedsForce({"export", "two.nearside.json", "own.geo"});
        verifyWorksTwice({"export", "own.geo", "out.geo"});
        here_->write("paper.tex", "\\documentclass{article}\n");
        verifyNeedsForce({"export", "own.geo", "paper.tex"});
        verifyWorksTwice({"export", "own.geo", "figure.tex"});
    }
};

NEARSIDE_TEST(SafeDefaultsTest)

#include "safe_defaults_test.moc"
