#include "core/compare/merge.h"
#include "tests/compare/diagrams.h"

using namespace nearside;
using namespace nearside::testing;

class MergeTest : public QObject {
    Q_OBJECT

    static Merge merged(const std::string& base, const std::string& ours, const std::string& theirs)
    {
        return merge(withElements(base), withElements(ours), withElements(theirs));
    }

    /// `conflict` is a part of the only one, or empty if there must be none.
    static void verify(const Merge& result, const Document& expected, const std::string& conflict = {})
    {
        QCOMPARE(writeNative(result.document), writeNative(expected));
        QCOMPARE(result.conflicts.size(), conflict.empty() ? 0U : 1U);
        if (!conflict.empty())
            VERIFY_CONTAINS(result.conflicts.front(), doubleQuoted(conflict));
    }

private slots:
    void changesToDifferentFieldsOfOneElementCombine()
    {
        verify(merged(box("a", ",'style':{'bold':true}"), box("a", ",'x':5,'style':{'width':3}"),
                      box("a", ",'text':'Hi','mine':1,'style':{'bold':true,'fill':'red'}")),
               withElements(box("a", ",'x':5,'text':'Hi','mine':1,'style':{'width':3,'fill':'red'}")));
    }

    void bothSidesAddAndRemove()
    {
        verify(merged(boxes("abc"), boxes("bcxy"), boxes("zabw")), withElements(boxes("zbwxy")));
    }

    void bothSidesRestack()
    {
        verify(merged(boxes("abcde"), boxes("bcdea"), boxes("dabce")), withElements(boxes("dbcea")));
    }

    void oppositeRestackingIsAConflict()
    {
        verify(merged(boxes("abcde"), boxes("abdec"), boxes("cabde")), withElements(boxes("abdec")),
               "shape 'c': one side moved it forward and the other back");
    }

    void aDisputedFieldKeepsBothVersions()
    {
        verify(merged(box("a"), box("a", ",'x':1,'y':7"), box("a", ",'x':2")),
               withElements(box("a", ",'x':1,'y':7") + ',' + box("a-theirs", ",'x':2,'y':7,'layer':'theirs'"),
                            "'layers':[{},{'id':'theirs','name':'Theirs (merge conflicts)'}],"),
               "page 'P': shape 'a': x is 1 in ours and 2 in theirs; theirs is now shape 'a-theirs'");
    }

    void spansDoNotLandOnAnotherText()
    {
        const Merge result = merged(box("a", ",'text':'one two'"), box("a", ",'text':'zero one two'"),
                                    box("a", ",'text':'one two','spans':[{'from':0,'to':3,'bold':true}]"));
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(result.document.pages[0].elements.find("a")->extras->labels[0].runs.size(), 1U);
        QCOMPARE(result.document.pages[0].elements.find("a-theirs")->text(), "one two");
    }

    void whatOneRemovedAndTheOtherChangedStays()
    {
        verify(merged(box("a"), "", box("a", ",'x':2")), withElements(box("a", ",'x':2")),
               "ours removed it and theirs changed it");
    }

    void whatOneRemovedAndTheOtherGluedToStays()
    {
        const std::string glued = box("a") + ',' + wire("w", "a");
        verify(merged(box("a"), glued, ""), withElements(glued), "theirs removed it and ours has line 'w' glued to it");
    }

    void aRemovedLayerStaysForWhatTheOtherPutOnIt()
    {
        const std::string layers = "'layers':[{},{'id':'L','name':'Notes'}],";
        const Document theirs = withElements(box("a") + ',' + box("b", ",'layer':'L'"), layers);
        verify(merge(withElements(box("a"), layers), withElements(box("a")), theirs), theirs, "layer 'Notes'");
    }

    void groupsNeverComeToHoldEachOther()
    {
        const std::string members = box("a", ",'group':'g'") + ',' + box("b", ",'group':'h'");
        const Document ours = withElements(members, "'groups':[{'id':'g','parent':'h'}],");
        verify(merge(withElements(members), ours, withElements(members, "'groups':[{'id':'h','parent':'g'}],")), ours,
               "within itself");
    }

    void editsFollowAPageThatWasRenamedAndMoved()
    {
        const std::string other = page("B", boxes("b"));
        verify(merge(withPages(page("A", boxes("a")) + ',' + other), withPages(other + ',' + page("Z", boxes("a"))),
                     withPages(page("A", boxes("ax")) + ',' + other)),
               withPages(other + ',' + page("Z", boxes("ax"))));
    }

    void newPagesOfOneNameStayApart()
    {
        const std::string first = page("A", boxes("a")) + ',';
        const std::string ours = first + page("Page 2", boxes("x"));
        verify(merge(withPages(page("A", boxes("a"))), withPages(ours), withPages(first + page("Page 2", boxes("y")))),
               withPages(ours + ',' + page("Page 2", boxes("y"))));
    }

    void twoNamesForAPageAreBothKept()
    {
        verify(merge(withPages(page("A", box("a"))), withPages(page("B", box("a"))), withPages(page("C", box("a")))),
               withPages(page("B / C", box("a"))), "name is 'B' in ours and 'C' in theirs");
    }

    void aFileThatBothAddedNeedsNoBase()
    {
        verify(merge({}, withElements(boxes("ab")), withElements(boxes("ac"))), withElements(boxes("abc")));
    }
};
NEARSIDE_TEST(MergeTest)

#include "merge_test.moc"
