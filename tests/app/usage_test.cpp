#include "tests/app/program.h"
#include "tests/support/test.h"

using namespace nearside::testing;

class UsageTest : public QObject {
    Q_OBJECT

    Workspace here_;

private slots:
    void badUsageGivesStatus2_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--frobnicate") << "--frobnicate";
        QTest::newRow("exprot") << "\"exprot\" is neither a command nor a file";
        QTest::newRow("a.json check b.json") << "\"check\" must come before its files";
        QTest::newRow("check") << "FILE is required";
        QTest::newRow("info a b") << "not expected: b";
        QTest::newRow("info a --jsno") << "--jsno";
        QTest::newRow("pick a 1") << "give X and Y";
        QTest::newRow("pick a 1 two") << "\"two\" is not a number";
        QTest::newRow("pick a nan 1") << "\"nan\" is not a number";
        QTest::newRow("pick a 1 2 --radius -1") << "--radius";
        QTest::newRow("pick a 1 2 --page 0") << "--page";
        QTest::newRow("export a b.png --page 0") << "--page";
        QTest::newRow("export a b.png --width 1.5") << "not a whole number";
        QTest::newRow("export a b.xyz") << "must end in one of: .png";
        QTest::newRow("solid cube --figure b.xyz") << "must end in one of: .png";
        QTest::newRow("merge a b") << "THEIRS is required";
    }

    void badUsageGivesStatus2()
    {
        QFETCH(QString, cause);
        const Outcome outcome = here_.nearside(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, cause.toStdString());
    }

    void theEditorWithNoDisplaySaysSoInOneLine()
    {
        const Outcome outcome = here_.nearside({"new.nearside.json"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "needs a display");
        QCOMPARE(std::ranges::count(outcome.err, '\n'), 1);
    }

    void helpAndVersionGoToStandardOutput()
    {
        for (const auto& [arguments, part] : {std::pair<QStringList, const char*>{{"--help"}, "pick"},
                                              {{"pick", "--help"}, "--radius"},
                                              {{"--version"}, "nearside 0."}}) {
            const Outcome outcome = here_.nearside(arguments);
            QCOMPARE(outcome.status, 0);
            VERIFY_CONTAINS(outcome.out, part);
        }
    }
};
NEARSIDE_TEST(UsageTest)

#include "usage_test.moc"
