#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaIsTakenWholeFromOneSide()
    {
        const std::string formula = ",'text':'x^2','spans':[{'from':0,'to':3,'math':true}]";
        const Reading base = withElements(box("a", ",'text':'x^2'"));
        verifyBothWays(base, withElements(box("a", formula)), withElements(box("a", ",'text':'x^2','x':5")),
                       withElements(box("a", formula + ",'x':5")));
        verifyConflict(base, withElements(box("a", formula)), withElements(box("a", ",'text':'so x^2'")),
                       "'$x^2$' (formula) in the");
    }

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
               "shape 'c': the incoming version has it elsewhere in the order");
    }

    void neighboursSwappedOppositeWaysAreAConflict()
    {
        verify(merged(boxes("abc"), boxes("bac"), boxes("acb")), withElements(boxes("bac")), "in the order");
    }

    void theFurtherOfTwoMovesForwardCounts()
    {
        verify(merged(boxes("abcde"), boxes("bcade"), boxes("bcdea")), withElements(boxes("bcdea")));
    }

    void whatBothAddedKeepsItsNeighboursAndMustHaveOnePlace()
    {
        verify(merged(boxes("a"), boxes("ax"), boxes("ayx")), withElements(boxes("ayx")));
        verify(merged(boxes("a"), boxes("xa"), boxes("ax")), withElements(boxes("xa")), "in the order");
    }

    void aDisputedFieldKeepsBothVersions()
    {
        verify(merged(box("a"), box("a", ",'x':1,'y':7"), box("a", ",'x':2")),
               withElements(box("a", ",'x':1,'y':7") + ',' + box("a-incoming", ",'x':2,'y':7")),
               "page 'P': shape 'a': x is 1 in the current version and 2 in the incoming one; the incoming one is now "
               "shape 'a-incoming' on the layer 'Incoming (merge conflicts)'");
    }

    void spansDoNotLandOnAnotherText()
    {
        const Merge result = merged(box("a", ",'text':'one two'"), box("a", ",'text':'zero one two'"),
                                    box("a", ",'text':'one two','spans':[{'from':0,'to':3,'bold':true}]"));
        QCOMPARE(result.conflicts.size(), 1U);
        QCOMPARE(result.document.pages[0].elements.find("a")->extras->labels[0].runs.size(), 1U);
        QCOMPARE(result.document.pages[0].elements.find("a-incoming")->text(), "one two");
    }

    void whatOneRemovedAndTheOtherChangedStays()
    {
        verify(merged(box("a"), "", box("a", ",'x':2")), withElements(box("a", ",'x':2")),
               "the current version removed it and the incoming one changed it");
    }

    void whatOneRemovedAndTheOtherGluedToStays()
    {
        const std::string glued = box("a") + ',' + wire("w", "a");
        verify(merged(box("a"), glued, ""), withElements(glued),
               "the incoming version removed it and the current one has line 'w' glued to it");
    }

    void aCopyOfSomethingHiddenStaysHidden()
    {
        const auto saying = [](const std::string& text) {
            return withElements(box("a", ",'layer':'h','text':'" + text + "'"),
                                "'layers':[{'id':'h','visible':false}],");
        };
        const Page page = merge(saying("old"), saying("ours"), saying("theirs"), "conflicts").document.pages[0];
        QCOMPARE(page.elements.size(), 2U);
        for (const Element& element : page.elements.all())
            QVERIFY(!page.layerOf(element).visible);
    }

    void aBoxThatStaysKeepsItsConnectors()
    {
        const std::string moved = box("a", ",'x':600") + ',' + wire("w", "a");
        for (const std::string remover : {"{'id':'w','startPoint':[0,0],'endPoint':[4,4]}", ""}) {
            verifyBothWays(withElements(box("a") + ',' + wire("w", "a")), withElements(remover), withElements(moved),
                           withElements(moved), "line 'w'");
        }
    }

    void aConnectorThatWasGluedElsewhereStaysThere()
    {
        const std::string moved = box("a", ",'x':600") + ',' + box("b") + ',';
        verifyBothWays(withElements(boxes("ab") + ',' + wire("w", "a")), withElements(box("b") + ',' + wire("w", "b")),
                       withElements(moved + wire("w", "a")), withElements(moved + wire("w", "b")), "changed it");
    }

    void aRemovedLayerStaysForWhatTheOtherPutOnIt()
    {
        const std::string layers = "'layers':[{},{'id':'L','name':'Notes'}],";
        const Reading theirs = withElements(box("a") + ',' + box("b", ",'layer':'L'"), layers);
        verify(merge(withElements(box("a"), layers), withElements(box("a")), theirs), theirs, "layer 'Notes'");
    }

    void groupsNeverComeToHoldEachOther()
    {
        const std::string members = box("a", ",'group':'g'") + ',' + box("b", ",'group':'h'");
        const Reading ours = withElements(members, "'groups':[{'id':'g','parent':'h'}],");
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
               withPages(page("B / C", box("a"))), "name is 'B' in the current version and 'C' in the incoming one");
    }

    void aFileThatBothAddedNeedsNoBase()
    {
        verify(merge({}, withElements(boxes("ab")), withElements(boxes("ac"))), withElements(boxes("abc")));
    }
};
NEARSIDE_TEST(MergeTest)

#include "merge_test.moc"
