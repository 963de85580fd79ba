#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

class PageSetupTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyIsSavedAndNeedsVersionTwo()
    {
        VERIFY_CONTAINS(writeNative(withElements("").document), "\"version\": 1");
        for (const std::string field :
             {"'lengthUnit': 'cm'", "'drawingScale': 50", "'paperSize': [297,210]", "'paperMargins': [5,5,5,20]",
              "'gridKind': 'isometric'", "'gridSpacing': 7.5", "'gridPrinted': true", "'uprightGuides': [-1,2.5]",
              "'levelGuides': [3]", "'blackAndWhite': true"}) {
            const Document document = withElements("", field + ',').document;
            QCOMPARE(document.pages[0].header.unknown, "");
            VERIFY_CONTAINS(writeNative(document), doubleQuoted(field));
            VERIFY_CONTAINS(writeNative(document), "\"version\": 2");
        }
    }

    void badValuesAreRefusedWithTheirPlace()
    {
        std::string crowd = "'levelGuides':[0";
        for (std::size_t i = 0; i < RulerGuides::most; ++i)
            crowd += ",1";
        for (const std::string& field :
             std::vector<std::string>{"'lengthUnit':'ell'", "'drawingScale':0", "'paperSize':[297]",
                                      "'paperSize':[0,1]", "'paperMargins':[1,2]", "'gridSpacing':0", crowd + ']'})
            VERIFY_CONTAINS(errorFrom([&] { withElements("", field + ','); }), "line 1, column");
    }

    void settingsAndGuidesMerge()
    {
        verifyBothWays(withElements("", "'levelGuides':[1,2],"),
                       withElements("", "'lengthUnit':'cm','levelGuides':[2,3],"),
                       withElements("", "'paperSize':[297,210],'levelGuides':[1,2,4],"),
                       withElements("", "'lengthUnit':'cm','paperSize':[297,210],'levelGuides':[2,3,4],"));
        verifyConflict(withElements(""), withElements("", "'drawingScale':50,"), withElements("", "'drawingScale':20,"),
                       "drawingScale");
    }
};
NEARSIDE_TEST(PageSetupTest)

#include "page_setup_test.moc"
