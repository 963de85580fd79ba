#include "core/compare/diff.h"
#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

/// What a layout and a text diagram leave on elements.
class TracesTest : public QObject {
    Q_OBJECT

    /// The fields of two boxes and of the line between them.
    static Reading pair(const std::string& a, const std::string& b, const std::string& line)
    {
        return withElements(box("a", a) + ',' + box("b", b) +
                            ",{'id':'ab','startPoint':{'element':'a'},'endPoint':{'element':'b'}" + line + '}');
    }

    static std::string plan(int x, int y)
    {
        return QString(",'laidOut':[[%1,%2],[%1,%3]],'laidOutText':0.3").arg(x).arg(y + 9).arg(y + 50).toStdString();
    }

private slots:
    void aPlanThatOneSideMovedMeetsTheOthersLabel()
    {
        verifyBothWays(pair("", ",'y':50", plan(0, 0)), pair(",'x':7", ",'x':7,'y':50", plan(7, 0)),
                       pair("", ",'y':50", plan(0, 0) + ",'text':'Hi'"),
                       pair(",'x':7", ",'x':7,'y':50", plan(7, 0) + ",'text':'Hi'"));
    }

    void aPlanThatBothMovedIsDropped()
    {
        verifyBothWays(pair("", ",'y':50", plan(0, 0)), pair(",'x':7", ",'x':7,'y':50", plan(7, 0)),
                       pair(",'y':5", ",'y':55", plan(0, 5)), pair(",'x':7,'y':5", ",'x':7,'y':55", ""));
    }

    void aPlanIsNotGivenToAnotherRoute()
    {
        verifyBothWays(pair("", "", ""), pair("", "", plan(0, 0)), pair("", "", ",'route':'curved'"),
                       pair("", "", ",'route':'curved'"));
    }

    void twoUpdatesFromTextCombine()
    {
        verifyBothWays(pair(",'fromText':'aaaabbbb'", "", ""),
                       pair(",'shape':'ellipse','textRole':'state','fromText':'ccccbbbb'", "", ""),
                       pair(",'text':'Hi','fromText':'aaaadddd'", "", ""),
                       pair(",'shape':'ellipse','text':'Hi','textRole':'state','fromText':'ccccdddd'", "", ""));
    }

    void aDiffCallsAPlanMovedAndKeepsQuietOnADigest()
    {
        const std::vector<Difference> found = differencesBetween(
            pair(",'fromText':'aaaa'", "", plan(0, 0)), pair(",'text':'Hi','fromText':'bbbb'", "", plan(7, 0)));
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found.front().verb, Verb::Relabelled);
        QCOMPARE(found.back().verb, Verb::Moved);
    }
};

NEARSIDE_TEST(TracesTest)
#include "traces_test.moc"
