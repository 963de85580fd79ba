#include "core/compare/loose_ids.h"
#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

/// Merges of files whose ids were dealt by position.
class MissingIdsTest : public QObject {
    Q_OBJECT

    static inline const std::string danger = level(50, ",'text':'danger'");

    static std::string withoutIds(const Document& document)
    {
        std::string contents;
        for (const Page& page : document.pages)
            for (const Slot slot : page.backToFront())
                contents += page.header.name + contentOf(page.elements[slot]) + '\n';
        return contents;
    }

    static void verifyContents(const Reading& base, const Reading& one, const Reading& other, const Reading& expected)
    {
        for (const Merge& result : {merge(base, one, other), merge(base, other, one)}) {
            QCOMPARE(conflictsIn(result), "");
            QCOMPARE(withoutIds(result.document), withoutIds(expected.document));
        }
    }

private slots:
    void aLabelLandsOnItsOwnLine()
    {
        verifyBothWays(listOf(levels({0, 50, 100})), listOf(levels({50, 100})),
                       listOf(level(0) + ',' + danger + ',' + level(100)), listOf(danger + ',' + level(100)));
    }

    void eachSidesDeletionCounts()
    {
        verifyBothWays(listOf(levels({0, 50, 100})), listOf(levels({50, 100})), listOf(levels({0, 50})),
                       listOf(level(50)));
    }

    void bothSidesAdd()
    {
        verify(merge(listOf(level(0)), listOf(levels({0, 1, 2})), listOf(levels({0, 2, 3}))),
               listOf(levels({0, 1, 2, 3})));
    }

    void anElementIsKnownByItsPositionOrItsText()
    {
        verifyBothWays(listOf(level(0) + ',' + danger), listOf(level(70, ",'text':'danger'")),
                       listOf(level(0) + ',' + level(50, ",'text':'danger','style':{'width':5}")),
                       listOf(level(70, ",'text':'danger','style':{'width':5}")));
    }

    void whatChangedPastRecognitionOnBothSidesIsAConflict()
    {
        const Reading base = listOf(levels({0, 50}));
        verifyConflict(base, listOf(levels({0, 60})), listOf(levels({0, 70})), "no id to go by");
        verifyConflict(base, listOf(levels({0, 60})), listOf(level(0)), "no id to go by");
        verifyConflict(base, listOf(levels({0, 60})), listOf(level(0) + ',' + danger), "changed it");
        verifyConflict({}, listOf(level(60)), listOf(level(70)), "no id to go by");
    }

    void equalElementsThatBothThinnedAreAConflict()
    {
        verifyConflict(listOf(levels({0, 50, 0})), listOf(levels({50, 0})), listOf(levels({0, 50})), "equals");
    }

    void idsThatASaveWroteProveNothing()
    {
        const Reading base = listOf(levels({0, 50, 100}));
        const Reading shorter = listOf(levels({50, 100}));
        const Reading labelled = listOf(level(0) + ',' + danger + ',' + level(100));
        const Reading both = listOf(danger + ',' + level(100));
        verifyContents(base, saved(shorter.document), labelled, both);
        verifyContents(base, saved(shorter.document), saved(labelled.document), both);
        verifyContents(saved(base.document), shorter, saved(labelled.document), both);
        verifyConflict(saved(base.document), saved(shorter.document), saved(labelled.document),
                       "under another element");
    }

    void savedIdsCountWhileNothingShifts()
    {
        verifyContents(saved(listOf(levels({0, 50})).document), saved(listOf(levels({0, 60})).document),
                       saved(listOf(level(0) + ',' + danger).document),
                       listOf(level(0) + ',' + level(60, ",'text':'danger'")));
    }

    void theIdsThatAFileDoesGiveStillCount()
    {
        verifyContents(listOf(level(0) + ',' + box("a")), listOf(box("a", ",'x':5")),
                       listOf(level(0) + ',' + box("a", ",'text':'Hi'")), listOf(box("a", ",'x':5,'text':'Hi'")));
    }

    void aRepeatedIdIsAsGoodAsNone()
    {
        const std::string first = box("a") + ',';
        verifyContents(withElements(first + box("a", ",'x':50")), withElements(box("a", ",'x':50,'text':'Hi'")),
                       withElements(first + box("a", ",'x':50,'locked':true")),
                       withElements(box("a", ",'x':50,'text':'Hi','locked':true")));
    }

    void anIdThatOneSideGaveIsKeptWithItsGlue()
    {
        const std::string named = level(50, ",'id':'named'") + ',' + wire("w", "named");
        verifyBothWays(listOf(levels({0, 50})), listOf(level(0) + ',' + named), listOf(danger),
                       listOf(level(50, ",'id':'named','text':'danger'") + ',' + wire("w", "named")));
    }

    void equalElementsStayOnTheirOwnPages()
    {
        const std::string second = page("B", levels({0, 50}));
        verifyContents(withPages(page("A", levels({0, 9})) + ',' + second), withPages(second),
                       withPages(page("A", levels({0, 9})) + ',' + page("B", level(0, ",'text':'x'"))),
                       withPages(page("B", level(0, ",'text':'x'"))));
    }
};
NEARSIDE_TEST(MissingIdsTest)

#include "missing_ids_test.moc"
