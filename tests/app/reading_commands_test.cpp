#include "tests/app/program.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace nearside::testing;

/// `check`, `info` and `pick`.
class ReadingCommandsTest : public QObject {
    Q_OBJECT

    Workspace here_;

    /// The ids that `pick` gives in the file "stack", best first.
    QString picked(const QString& arguments) const
    {
        const Outcome outcome = here_.nearside(("pick stack " + arguments).split(' '));
        QStringList ids;
        for (const QJsonValue hit : QJsonDocument::fromJson(outcome.out.c_str())["hits"].toArray())
            ids << hit["id"].toString();
        return outcome.status == 0 ? ids.join(' ') : QString::fromStdString(outcome.err);
    }

private slots:
    void initTestCase()
    {
        here_.write("flow", contentsOf(sourcePath("tests/files/fixtures/flowchart.nearside.json")));
        here_.write("loose.json", doubleQuoted("{'startPoint':{'element':'gone'},'endPoint':[1,1]}"));
        here_.write("broken.json", doubleQuoted("{'startPoint':\n  [0,oops]}"));
        here_.write("stack", doubleQuoted("{'format':'nearside','pages':[{'elements':["
                                          "{'id':'low','startPoint':[-2000,0],'endPoint':[100,0]},"
                                          "{'id':'twin','startPoint':[0,0],'endPoint':[100,0]},"
                                          "{'id':'high','startPoint':[0,4],'endPoint':[100,4]},"
                                          "{'id':'wide','startPoint':[0,99],'endPoint':[99,99],'style':{'width':40}},"
                                          "{'id':'buried','startPoint':[200,50],'endPoint':[400,50]},"
                                          "{'id':'box','type':'shape','x':250,'y':0,'width':100,'height':100},"
                                          "{'id':'over','startPoint':[200,55],'endPoint':[400,55]}]},"
                                          "{'elements':[{'id':'next','startPoint':[0,0],'endPoint':[0,0]}]}]}"));
    }

    void checkReportsEveryFile()
    {
        const Outcome outcome = here_.nearside({"check", "broken.json", "flow", "absent", "loose.json", "."});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.out, "flow: ok\nloose.json: opens, with warnings\n");
        VERIFY_CONTAINS(outcome.err, "nearside: broken.json: line 2, column 6: expected a finite number");
        VERIFY_CONTAINS(outcome.err, "nearside: absent: cannot be read: No such file");
        VERIFY_CONTAINS(outcome.err, "nearside: loose.json: warning: Line ends glued to nothing");
        VERIFY_CONTAINS(outcome.err, "nearside: .: cannot be read: it is a folder");
        QCOMPARE(here_.nearside({"check", "flow", "loose.json"}).status, 0);
    }

    void checkReportsAMistakeInAFormula()
    {
        here_.write("sum", doubleQuoted("[{'id':'b','type':'shape','width':90,'height':40,'text':'αx^ "
                                        "y^','spans':[{'from':0,'to':3,'math':true}]}]"));
        here_.write("words.geo", doubleQuoted("t = Text('$\\foo$')"));
        const Outcome outcome = here_.nearside({"check", "sum", "words.geo"});
        QCOMPARE(outcome.out, "sum: opens, with warnings\nwords.geo: opens, with warnings\n");
        VERIFY_CONTAINS(outcome.err, doubleQuoted("formula 'αx^', character 3: '^' lacks an argument"));
        VERIFY_CONTAINS(outcome.err, doubleQuoted("character 1: '\\foo' is not a known command"));
    }

    void aDiagramOpensUnderAnyNameOrFromAPipe()
    {
        here_.write("схема 图.png", here_.read("flow"));
        QCOMPARE(here_.nearside({"check", "схема 图.png"}).out, "схема 图.png: ok\n");
        QCOMPARE(here_.nearside({"check", "/dev/stdin"}, here_.read("flow")).out, "/dev/stdin: ok\n");
    }

    void qtSaysNothingOfFontsThatLackAScript()
    {
        here_.write("telugu", doubleQuoted("[{'id':'a','type':'shape','width':90,'height':40,'text':'తెలుగు'}]"));
        const Outcome outcome = here_.nearside({"export", "telugu", "telugu.svg"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.err, "");
    }

    void infoSummarises()
    {
        const Outcome outcome = here_.nearside({"info", "flow"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.out, "flow: 1 page\n  1. \"Page 1\": 4 elements (2 lines, 2 shapes), 2 glued ends\n");
        QCOMPARE(outcome.err, "");
        QCOMPARE(here_.nearside({"info", "flow", "--json"}).out,
                 doubleQuoted("{'pages':[{'name':'Page 1','elements':4,'glued':2}]}\n"));
    }

    void infoListsElementsWithLinesAsDrawn()
    {
        const auto rows = QByteArray::fromStdString(here_.nearside({"info", "flow", "--elements"}).out).split('\n');
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0].toStdString(),
                 doubleQuoted("{'id':'k3f9a1c2','type':'line','points':[[0,0],[120,40]],'page':1}"));
        QCOMPARE(QJsonDocument::fromJson(rows[2])["text"].toString(), "Ready?");
        const QJsonArray elbow = QJsonDocument::fromJson(rows[3])["points"].toArray();
        QVERIFY(elbow.size() > 2);
        for (qsizetype i = 1; i < elbow.size(); ++i)
            QVERIFY((elbow[i][0] == elbow[i - 1][0]) != (elbow[i][1] == elbow[i - 1][1]));
        VERIFY_CONTAINS(here_.nearside({"info", "stack", "--elements"}).out, doubleQuoted("{'id':'next',"));
    }

    void infoTellsOfGlueLabelsRowsAndMessages()
    {
        here_.write(
            "parts",
            doubleQuoted(
                "[{'id':'c','type':'shape','container':true,'width':200,'height':80,'text':'Zone'},"
                "{'id':'t','type':'table','preset':'entity','y':200,'rows':[['User'],['id','int','PK'],['age']]},"
                "{'id':'w','startPoint':{'element':'c'},'endPoint':{'element':'t'},'text':'has'},"
                "{'id':'s','type':'sequence','y':400,'participants':['A','B'],'steps':["
                "{'type':'note','from':'A'},{'from':'B','to':'A','text':'hi'},{'from':'A','to':'A'}]}]"));
        const auto lines = QByteArray::fromStdString(here_.nearside({"info", "parts", "--elements"}).out).split('\n');
        QCOMPARE(lines.size(), 5);
        const auto element = [&](int index) { return QJsonDocument::fromJson(lines[index]); };
        QCOMPARE(element(0)["container"], true);
        const QJsonValue label = element(0)["labels"][0];
        QCOMPARE(label["text"], "Zone");
        COMPARE_NEAR(label["x"].toDouble() + label["width"].toDouble() / 2, 100, 0.1);
        COMPARE_NEAR(label["y"].toDouble() + label["height"].toDouble() / 2, 40, 0.1);
        VERIFY_CONTAINS(lines[1].toStdString(), doubleQuoted("'rows':[['User'],['id','int','PK'],['age','','']]"));
        QCOMPARE(element(1)["labels"].toArray().size(), 5);
        QCOMPARE_GT(element(1)["height"].toDouble(), 0);
        VERIFY_CONTAINS(lines[2].toStdString(), doubleQuoted("'from':'c','to':'t','labels':[{'text':'has'"));
        VERIFY_CONTAINS(lines[3].toStdString(),
                        doubleQuoted("'participants':['A','B'],'messages':[{'from':1,'to':0,'text':'hi','points':"));
        const QJsonValue messages = element(3)["messages"];
        QCOMPARE(messages[0]["points"][0][1], messages[0]["points"][1][1]);
        QCOMPARE(messages[1]["points"].toArray().size(), 4);
    }

    void pickRanksAsTheCanvasDoes_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char* name, const QString& arguments, const QString& ids) {
            QTest::newRow(name) << arguments << ids;
        };
        row("the nearest wins, and a tie goes to the front", "50 1", "twin low high");
        row("the radius itself is a hit", "50 7 --radius 3", "high");
        row("the reach is round at an end", "103 7 --radius 4", "");
        row("a wide stroke reaches half its width", "50 119 --radius 1", "wide");
        row("and no further", "50 120 --radius 1", "");
        row("a fill comes after strokes, and hides what is behind", "300 50", "over box");
        row("another page, and a line of no length", "3 4 --page 2 --radius 5", "next");
        row("negative numbers", "-1e3 -5", "low");
        row("negative fractions, after an option", "--radius .6 -.5 -.5", "low twin");
    }

    void pickRanksAsTheCanvasDoes()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, ids);
        QCOMPARE(picked(arguments), ids);
    }

    void pickAnswersEachLineOfItsInput()
    {
        const std::string answers = doubleQuoted(
            "{'hits':[{'id':'low','distance':0.5}]}\n{'hits':[]}\n{'hits':[{'id':'low','distance':20}]}\n");
        for (const char* input : {"-50 -.5\n-50 20\n-50 20 30\n", "\xef\xbb\xbf-50,-.5\r\n\r\n-50\t20\r\n-50; 20; 30"})
            QCOMPARE(here_.nearside({"pick", "stack", "-"}, input).out, answers);

        const Outcome refused = here_.nearside({"pick", "stack", "-"}, "-50 20\n1,5 2\n");
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.out, "{\"hits\":[]}\n");
        VERIFY_CONTAINS(refused.err, "standard input: line 2: \"1,5\" is not a number");
    }

    void pickNamesAPageThatIsNotThere()
    {
        const Outcome outcome = here_.nearside({"pick", "stack", "0", "0", "--page", "010"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "stack: there is no page 10; the last is 2");
    }

    void aFailedWriteOfTheResultGivesStatus1()
    {
        const Outcome outcome = here_.run("sh", {"-c", "nearside info flow >/dev/full"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "standard output cannot be written");
    }
};
NEARSIDE_TEST(ReadingCommandsTest)

#include "reading_commands_test.moc"
