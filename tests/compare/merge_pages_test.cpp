#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

class MergePagesTest : public QObject {
    Q_OBJECT

    static Reading twoPages(const std::string& first, const std::string& name, const std::string& second)
    {
        return withPages(page("First", first) + ',' + page(name, second));
    }

    const Reading base_ = twoPages(box("a"), "Old", box("b"));
    const Reading onlyFirst_ = withPages(page("First", box("a")));
    const Reading withC_ = twoPages(box("a"), "Old", boxes("bc"));

private slots:
    void aNewEmptyPageIsNotTheDeletedOneRenamed()
    {
        verify(merge(base_, twoPages(box("a"), "Fresh", ""), withC_),
               withPages(page("First", box("a")) + ',' + page("Fresh", "") + ',' + page("Old", boxes("bc"))),
               "page 'Old': the current version removed it and the incoming one changed it");
    }

    void aPageThatOneRemovedStaysWholeIfTheOtherChangedIt()
    {
        verifyBothWays(base_, onlyFirst_, withC_, withC_, "changed it");
        const Reading renamed = twoPages(box("a"), "New", box("b"));
        verifyBothWays(base_, onlyFirst_, renamed, renamed, "changed it");
    }

    void aMergeThatLeavesNoPageIsAConflict()
    {
        verify(merge(base_, onlyFirst_, withPages(page("Old", box("b")))), base_, "removed the other pages");
    }

    void anEmptiedPageTakesWhatTheOtherAdded()
    {
        verifyBothWays(base_, twoPages(box("a"), "Old", ""), withC_, twoPages(box("a"), "Old", box("c")));
    }

    void anEmptyPageCanBeRenamed()
    {
        verifyBothWays(twoPages(box("a"), "Old", ""), twoPages(box("a"), "New", ""),
                       twoPages(box("a"), "Old", box("c")), twoPages(box("a"), "New", box("c")));
    }

    void aChangeFollowsAnElementToAnotherPage()
    {
        const std::string labelled = box("b", ",'text':'Hi'");
        const Reading changed = twoPages(box("a"), "Old", labelled);
        verifyBothWays(base_, twoPages(boxes("ab"), "Old", ""), changed,
                       twoPages(box("a") + ',' + labelled, "Old", ""));
        verifyBothWays(base_, withPages(page("First", boxes("ab"))), changed,
                       withPages(page("First", box("a") + ',' + labelled)));
    }

    void aPageKeepsItsNameWhenMostOfItsElementsLeave()
    {
        verifyBothWays(twoPages(box("a"), "Old", boxes("bcd")), twoPages(boxes("abc"), "Old", box("d")),
                       twoPages(box("a"), "Old", boxes("bcde")), twoPages(boxes("abc"), "Old", boxes("de")));
    }

    void movingToAPageConflictsWithRemovingOrMovingElsewhere()
    {
        const Reading moved = twoPages(boxes("ab"), "Old", "");
        verifyBothWays(base_, moved, twoPages(box("a"), "Old", ""), moved, "shape 'b'");
        verifyConflict(base_, moved, twoPages(box("a"), "Old", box("b", ",'x':70")), "on page 'First'");
        verifyConflict(base_, withPages(page("First", boxes("ab"))), twoPages(box("a"), "Old", box("b", ",'x':70")),
                       "'b-incoming'");
    }

    void aLineWhoseTargetLeftThePageEndsWhereItWasDrawn()
    {
        const Merge result = merge(base_, twoPages(boxes("ab"), "Old", ""),
                                   twoPages(box("a"), "Old",
                                            box("b") + ",{'id':'w','startPoint':[50,9],'endPoint':"
                                                       "{'element':'b','port':[1,1]}}"));
        verify(result, twoPages(boxes("ab"), "Old", "{'id':'w','startPoint':[50,9],'endPoint':[9,9]}"), "another page");
    }

    void anAdditionToAPageThatMayHaveBeenRenamedOrEmptiedIsAConflict()
    {
        verifyConflict(base_, withPages(page("First", box("a")) + ',' + page("Old", "") + ',' + page("New", box("b"))),
                       withC_, "either renamed page 'Old' or moved its elements to page 'New'");
    }
};
NEARSIDE_TEST(MergePagesTest)

#include "merge_pages_test.moc"
