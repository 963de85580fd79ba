#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

/// Merges whose base is what git makes of two common ancestors: their merge, conflicts and all.
class CrissCrossTest : public QObject {
    Q_OBJECT

    static Reading madeUpBase(const Reading& root, const Reading& one, const Reading& other)
    {
        return saved(merge(root, one, other).document);
    }

    /// Each branch settled the conflict in its own favour, or else both did in the same way.
    static void verifyDisputeLasts(const Reading& root, const Reading& one, const Reading& other)
    {
        QVERIFY(!merge(root, one, other).conflicts.empty());
        for (const Reading& base : {madeUpBase(root, one, other), madeUpBase(root, other, one)}) {
            QVERIFY(!merge(base, one, other).conflicts.empty());
            QVERIFY(!merge(base, other, one).conflicts.empty());
            QCOMPARE(conflictsIn(merge(base, one, one)), "");
        }
    }

    static Reading boxAt(int x, const std::string& fields = {})
    {
        return withElements(box("a", ",'x':" + std::to_string(x) + fields));
    }

private slots:
    void aField()
    {
        verifyDisputeLasts(boxAt(0), boxAt(100), boxAt(200));
        verifyDisputeLasts(boxAt(0), boxAt(0, ",'style':{'width':3}"), boxAt(0, ",'style':{'width':4}"));
        verify(merge(madeUpBase(boxAt(0), boxAt(100), boxAt(200)), boxAt(100), boxAt(200)),
               withElements(box("a", ",'x':100") + ',' + box("a-incoming", ",'x':200")), "x is 100");
    }

    void aRemovalAndAnAddition()
    {
        verifyDisputeLasts(boxAt(0), boxAt(100), withElements(""));
        verifyDisputeLasts(boxAt(0), withElements(box("a") + ',' + wire("w", "a")), withElements(""));
        verifyDisputeLasts(withElements(""), boxAt(100), boxAt(200));
    }

    void elementsWithNoIds()
    {
        verifyDisputeLasts(listOf(levels({0, 50})), listOf(levels({0, 60})), listOf(levels({0, 70})));
        verifyDisputeLasts(listOf(levels({0, 50})), listOf(level(50, ",'text':'x'")),
                           listOf(level(0) + ',' + level(50, ",'text':'y'")));
    }

    void anOrder()
    {
        verifyDisputeLasts(withElements(boxes("abc")), withElements(boxes("bac")), withElements(boxes("acb")));
        const auto pages = [](std::string_view letters) {
            std::string list;
            for (const char letter : letters)
                list += (list.empty() ? "" : ",") + page({letter}, box({letter}));
            return withPages(list);
        };
        verifyDisputeLasts(pages("abc"), pages("bac"), pages("acb"));
        verifyDisputeLasts(pages("ab"), pages("a"), pages("b"));
        const auto layers = [](const std::string& list) { return withElements("", "'layers':[" + list + "],"); };
        verifyDisputeLasts(layers("{},{'id':'b'},{'id':'c'}"), layers("{'id':'b'},{},{'id':'c'}"),
                           layers("{},{'id':'c'},{'id':'b'}"));
    }

    void aPage()
    {
        const std::string first = page("First", box("a"));
        verifyDisputeLasts(withPages(first + ',' + page("Old", box("b"))), withPages(first),
                           withPages(first + ',' + page("Old", boxes("bc"))));
        verifyDisputeLasts(withPages(first), withPages(page("B", box("a"))), withPages(page("C", box("a"))));
    }

    void settings()
    {
        const auto verifySetting = [](const QString& fields, const char* old, const char* one, const char* other) {
            const auto with = [&](const char* value) {
                return withElements(box("a", ",'group':'g'"), fields.arg(value).toStdString());
            };
            verifyDisputeLasts(with(old), with(one), with(other));
        };
        verifySetting("'background':'%1',", "red", "green", "blue");
        verifySetting("'groups':[{'id':'g','rotation':%1}],", "1", "2", "3");
        verifySetting("'layers':[{}%1],", ",{'id':'L'}", "", ",{'id':'L','locked':true}");
        verifySetting("'layers':[{'mine':%1}],", "1", "2", "3");
        const auto owned = [](const std::string& owner) {
            return readNative(doubleQuoted("{'format':'nearside','owner':" + owner + ",'pages':[{}]}"));
        };
        verifyDisputeLasts(owned("1"), owned("2"), owned("3"));
    }

    void whatWasSettledAlikeMergesAsUsual()
    {
        verifyBothWays(madeUpBase(boxAt(0), boxAt(100), boxAt(200)), boxAt(200, ",'y':5"), boxAt(200, ",'text':'Hi'"),
                       boxAt(200, ",'y':5,'text':'Hi'"));
    }

    void aCommittedConflictCanBeSettledOnOneBranch()
    {
        const Reading base = madeUpBase(boxAt(0), boxAt(100), boxAt(200));
        verifyBothWays(base, boxAt(200), base, boxAt(200));
    }

    void aListOfDisputesThatWasMangledIsPassedOver()
    {
        const Reading base = withElements(box("a"), "'layers':[{},{'id':'c','name':'Incoming (merge conflicts)',"
                                                    "'disputes':[1,[2],['a','b','c'],{'x':[]}],'more':{}}],");
        verifyBothWays(base, boxAt(0), boxAt(5), boxAt(5));
    }
};
NEARSIDE_TEST(CrissCrossTest)

#include "criss_cross_test.moc"
