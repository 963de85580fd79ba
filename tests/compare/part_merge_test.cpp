#include "core/document/row_index.h"
#include "tests/compare/parts.h"

using namespace nearside;
using namespace nearside::testing;

class PartMergeTest : public QObject {
    Q_OBJECT

    static void bothWays(const std::string& base, const std::string& one, const std::string& other,
                         const std::string& expected, const std::string& conflict = {})
    {
        verifyBothWays(withElements(base), withElements(one), withElements(other), withElements(expected), conflict);
    }

    /// Each side's version is in the result, whole.
    static void clashes(const std::string& base, const std::string& one, const std::string& other,
                        const std::string& conflict)
    {
        verifyConflict(withElements(base), withElements(one), withElements(other), conflict);
        const Page page = merged(base, one, other).document.pages.front();
        QCOMPARE(page.elements.size(), 2U);
        QVERIFY(page.elements[0].body == withElements(one).document.pages.front().elements[0].body);
        QVERIFY(page.elements[1].body == withElements(other).document.pages.front().elements[0].body);
    }

    static std::string withFlag(std::string steps, const std::string& text, const std::string& flag)
    {
        return steps.insert(steps.find("'text':'" + text), '\'' + flag + "':true,");
    }

    static const std::vector<SequenceStep>& stepsIn(const Merge& result)
    {
        return result.document.pages.front().elements.find("s")->as<SequenceBody>()->steps;
    }

    const std::string user_ = table("h=User i=id,int n=name,text");
    const std::string talk_ = sequence("p=A>B:ask q=B>A:tell");

private slots:
    void rowsAddedAtOnePlaceAreBothKept()
    {
        verify(merged(user_, table("h=User i=id,int n=name,text e=email"), table("h=User i=id,int n=name,text g=age")),
               withElements(table("h=User i=id,int n=name,text e=email g=age")));
    }

    void aNewColumnMeetsANewRow()
    {
        bothWays(user_, table("h=User i=id,PK,int n=name,,text", "acb"),
                 table("h=User i=id,int e=email,url n=name,text"),
                 table("h=User i=id,PK,int e=email,,url n=name,,text", "acb"));
    }

    void cellsAndTheirPropertiesMergeOneByOne()
    {
        bothWays(user_, table("h=User i=key,int n=name,{'text':'text';'style':{'bold':true}}"),
                 table("h=User i=id,uuid n=name,{'text':'char';'style':{'fill':'red'}}", "ab", ",'x':50"),
                 table("h=User i=key,uuid n=name,{'text':'char';'style':{'fill':'red';'bold':true}}", "ab", ",'x':50"));
    }

    void anEditFollowsItsRowAndItsColumn()
    {
        bothWays(user_, table("h=,User n=text,name i=int,id", "ba"), table("h=User i=id,uuid n=name,text"),
                 table("h=,User n=text,name i=uuid,id", "ba"));
    }

    void oneCellChangedTwiceLeavesACopyThatDiffersOnlyThere()
    {
        const Merge result =
            merged(user_, table("h=User i=id,uuid n=name,text e=email"), table("h=User i=id,long n=nick,text"));
        VERIFY_CONTAINS(conflictsIn(result), doubleQuoted("table 't' ('User'): column 2 of row 'id': text is 'uuid' in "
                                                          "the current version and 'long' in the incoming one"));
        QCOMPARE(wordsOf(result, "t"), "User id uuid nick text email");
        QCOMPARE(wordsOf(result, "t-incoming"), "User id long nick text email");
    }

    void whatOneSideRemovedStaysIfTheOtherNeedsIt()
    {
        const std::string without = table("h=User i=id,int");
        const std::string edited = table("h=User i=id,int n=name,char");
        bothWays(user_, without, table("h=User i=key,int n=name,text"), table("h=User i=key,int"));
        bothWays(user_, without, edited, edited, "row 'name': the ");
        bothWays(user_, table("h=User i=id n=name", "a"), edited, edited, "column 2: the ");
        bothWays(user_, without, user_ + wireToRow("n"), user_ + wireToRow("n"),
                 "has connector (-50, 0) → 'User'.'name' glued to it, so it stays");
        bothWays(user_ + wireToRow("n"),
                 without + ',' + QString::fromStdString(wire("w", "t")).replace("[0,", "[-50,").toStdString(),
                 edited + wireToRow("n"), edited + wireToRow("n"), "so it is glued again");
    }

    void aMergedCellTakesInANewRowAndLosesARemovedOne()
    {
        const auto tall = [](int rows) { return "x={'text':'tall';'rowSpan':" + std::to_string(rows) + "},1 "; };
        bothWays(table("x=tall,1 y=,2 z=,3"), table(tall(2) + "y=,2 z=,3"), table("x=tall,1 n=,new y=,2 z=,3"),
                 table(tall(3) + "n=,new y=,2 z=,3"));
        bothWays(table(tall(3) + "y=,2 z=,3"), table(tall(2) + "y=,2"), table(tall(2) + "z=,3"), table("x=tall,1"));
    }

    void mergedCellsThatClash()
    {
        const std::string base = table("x=1, y=,");
        const std::string across = table("x={'text':'1';'columnSpan':2} y=,");
        clashes(base, across, table("x=1,2 y=,"), "the merged cells at ");
        clashes(base, across, table("x={'text':'1';'rowSpan':2} y=,"), "the merged cells at ");
        clashes(base, across, table("x=1,{'rowSpan':2} y=,"), "the merged cells at ");
        clashes(table("x=1 y=2"), table("x=1"), table("y=2"), "removed every row");
    }

    void rowsWithNoIdsAreKnownByTheirWords()
    {
        const auto words = [](const std::string& one, const std::string& other) {
            const Merge result = merged(table("User id,int name,text", ""), table(one, ""), table(other, ""));
            return conflictsIn(result) + wordsOf(result, "t");
        };
        QCOMPARE(words("User id,int name,text email", "User id,int name,text age"), "User id int name text email age");
        QCOMPARE(words("User id,int name,text age", "User id,int name,text age z"), "User id int name text age z");
        QCOMPARE(words("User new id,int name,text", "User id,int name,char"), "User new id int name char");
        QCOMPARE(words("User name,text", "User id,int nick,text"), "User nick text");
        QCOMPARE(words(",User PK,id,int ,name,text", "User id,uuid name,text"), "User PK id uuid name text");
        VERIFY_CONTAINS(words("User a b name,text", "User name,text"), "with no ids to go by");
    }

    void aChangeNeverLandsOnWhatMerelyTookAPartsPlace()
    {
        const std::string base = table("k,v a,1 b,2", "");
        const std::string replaced = table("k,v a,1 z,9", "");
        for (const char* change : {"b,2,note", "b,{'text':'2';'style':{'bold':true}}", "y,8"})
            verifyConflict(withElements(base), withElements(replaced),
                           withElements(table(std::string("k,v a,1 ") + change, "")), " stays");
        const Merge rows = merged(base, replaced, table("k,v a,1 b,2,note", ""));
        VERIFY_CONTAINS(wordsOf(rows, "t"), "b 2 note");
        VERIFY_CONTAINS(wordsOf(rows, "t"), "z 9");
        QCOMPARE(conflictsIn(merged(base, replaced, table("k,v a,5 b,2", ""))), "");
        QCOMPARE(conflictsIn(merged(base, replaced, table("k,v a,5 z,9", ""))), "");

        const std::string talk = sequence("A>B:one A>B:two", "ABC");
        const Merge steps = merged(talk, sequence("A>B:one B>C:new", "ABC"), withFlag(talk, "two", "destroys"));
        VERIFY_CONTAINS(conflictsIn(steps), "so it stays");
        QCOMPARE(stepsIn(steps).size(), 3U);
        for (const SequenceStep& step : stepsIn(steps))
            QCOMPARE(step.destroys, step.label.text() == "two");
    }

    void aTitleAndAnEntitysColumnsAreKnownByTheirPlaces()
    {
        const auto entity = [](const std::string& rows) { return table(rows, "", ",'preset':'entity'"); };
        const Merge result = merged(entity("User id,int,PK"), entity("Person id,int,UK"),
                                    entity("{'text':'User';'style':{'fill':'red'}} id,int,PK boss,int,FK"));
        QCOMPARE(conflictsIn(result) + wordsOf(result, "t"), "Person id int UK boss int FK");
    }

    void aChangeFollowsItsStepToAnotherNumber()
    {
        const std::string base = sequence("1=A>B:login 2=A>B:fetch");
        const std::string changed = withFlag(base, "fetch", "activates");
        for (const std::string& renumbered : {sequence("1=A>B:hello 2=A>B:login 3=A>B:fetch"), sequence("1=A>B:fetch")})
            bothWays(base, renumbered, changed, withFlag(renumbered, "fetch", "activates"));
        bothWays(base, sequence("1=A>B:login 2=B>A:other"), changed,
                 withFlag(sequence("1=A>B:login 2=B>A:other"), "other", "activates")); // Here the numbers hold.
    }

    void glueFollowsARowWhoseIdWasDealtAgain()
    {
        const std::string base = table("User id name");
        const Merge result = merged(base, base + wireToRow(derivedId(2)), table("User new id name"));
        QCOMPARE(conflictsIn(result), "");
        const Page& page = result.document.pages.front();
        const Id row = page.elements.find("w")->as<LineBody>()->glue(End::Finish)->at<Glue::Row>()->id;
        QCOMPARE(indexOfRow(*page.elements.find("t"), row), 3U);
    }

    void aNewLineStaysOnItsRowThoughAnotherTookThatPlace()
    {
        const std::string base = table("User id name");
        const Merge result = merged(base, base + wireToRow(derivedId(2)), table("User id age"));
        QVERIFY2(conflictsIn(result).find("glued to it") != std::string::npos, conflictsIn(result).c_str());
        const Page& page = result.document.pages.front();
        const Element& user = *page.elements.find("t");
        const auto row = indexOfRow(user, *page.elements.find("w")->as<LineBody>()->glue(End::Finish));
        QCOMPARE(user.as<TableBody>()->cell({row.value(), 0}).label.text(), "name");
        QCOMPARE(user.as<TableBody>()->rows.size(), 4U);

        // A line that was there before is no news, and a renamed row keeps it.
        const std::string wire = wireToRow(derivedId(2));
        const Merge renamed = merged(base + wire, table("Person id name") + wire, table("User id nick") + wire);
        QCOMPARE(conflictsIn(renamed) + wordsOf(renamed, "t"), "Person id nick");
    }

    void aContainerGrowsRoundBothSidesRows()
    {
        const auto within = [](const std::string& rows) {
            return "{'id':'c','type':'shape','container':true,'x':-9,'y':-9,'width':300,'height':70}," + table(rows);
        };
        const Merge result = merged(within("h=User"), within("h=User a=a"), within("h=User b=b"));
        QCOMPARE(conflictsIn(result), "");
        const auto& elements = result.document.pages.front().elements;
        QVERIFY(elements.find("c")->frame()->box().encloses(elements.find("t")->frame()->box()));
    }

    void aNewRowFollowsItsTableToAnotherPage()
    {
        const auto pages = [](const std::string& first, const std::string& second) {
            return withPages(page("1", boxes("ab") + first) + ',' + page("2", boxes("cd") + second));
        };
        const std::string longer = ',' + table("h=User i=id,int n=name,text e=email");
        verifyBothWays(pages(',' + user_, ""), pages("", ',' + user_), pages(longer, ""), pages("", longer));
    }

    void messagesAddedAtOnePlaceAreBothKept()
    {
        for (const auto& [base, one, other] : {std::array{"p=A>B:ask", "p=A>B:ask x=A>C:one", "p=A>B:ask y=B>A:two"},
                                               {"1=A>B:ask", "1=A>B:ask 2=A>C:one", "1=A>B:ask 2=B>A:two"},
                                               {"A>B:ask", "A>B:ask A>C:one", "A>B:ask B>A:two"}}) {
            const Merge result = merged(sequence(base), sequence(one, "ABC"), sequence(other, "BA"));
            QCOMPARE(conflictsIn(result) + wordsOf(result, "s"), "B A C ask one two");
        }
    }

    void aParticipantStaysForANewMessage()
    {
        const std::string more = sequence("p=A>B:ask n=A>C:log", "ABC");
        bothWays(sequence("p=A>B:ask o=B>C:old", "ABC"), sequence("p=A>B:ask"),
                 sequence("p=A>B:ask o=B>C:old n=A>C:log", "ABC"), more, "has message 'A' → 'C' ('log'), so it stays");
    }

    void aBoxMergesWithChangesToItAndWithinIt()
    {
        bothWays(boxedSequence("AB"), boxedSequence("[AB]"), boxedSequence("ACBD"), boxedSequence("[ACB]D"));
        bothWays(boxedSequence("[AB]"), boxedSequence("[AB]", "'text':'Inn'"),
                 boxedSequence("[AB]", "'text':'Bar','fill':'red'"),
                 boxedSequence("[AB]", "'text':'Inn','fill':'red'"));
        bothWays(boxedSequence("[AB]C"), boxedSequence("ABC"), boxedSequence("[ABC]"), boxedSequence("[ABC]"),
                 "put participant 'C' in it, so it stays");
        bothWays(boxedSequence("[AB]"), boxedSequence("AB"), boxedSequence("[AB]", "'text':'Inn'"),
                 boxedSequence("[AB]", "'text':'Inn'"), "changed it, so it stays");
    }

    void aConditionForWhatBecameAShadeClashes()
    {
        clashes(sequence("f=opt p=A>B e=end"), sequence("f=shade p=A>B e=end"), sequence("f=opt:x p=A>B e=end"),
                "do not fit together");
    }

    void whatIsAddedBesideANewFrameStaysOutsideIt()
    {
        const std::string framed = sequence("f=alt p=A>B:ask e=end q=B>A:tell");
        bothWays(talk_, framed, sequence("m=A>A:first p=A>B:ask n=A>A:next q=B>A:tell"),
                 sequence("m=A>A:first f=alt p=A>B:ask e=end n=A>A:next q=B>A:tell"));
        bothWays(talk_, framed, sequence("p=A>B:ask g=opt q=B>A:tell h=end"),
                 sequence("f=alt p=A>B:ask e=end g=opt q=B>A:tell h=end"));
        bothWays(framed, sequence("f=alt p=A>B:ask l=else x=A>A e=end q=B>A:tell"),
                 sequence("f=alt p=A>B:ask y=B>B e=end q=B>A:tell"),
                 sequence("f=alt p=A>B:ask y=B>B l=else x=A>A e=end q=B>A:tell"));
    }

    void aFrameStaysWholeForWhatWasPutInIt()
    {
        bothWays(sequence("f=alt:ok p=A>B l=else q=B>A e=end"), sequence(""),
                 sequence("f=alt:ok p=A>B l=else q=B>A n=A>A:new e=end"), sequence("f=alt:ok l=else n=A>A:new e=end"),
                 "put message 'A' → 'A' ('new') in it, so it stays");
    }

    void aStepThatIsKeptBackKeepsItsSectionAndItsFrames()
    {
        const std::string edited = sequence("f=alt:ok a=A>B:commit g=else:fail b=A>B:undo e=end");
        bothWays(sequence("f=alt:ok a=A>B:commit g=else:fail b=A>B:rollback e=end"),
                 sequence("f=alt:ok a=A>B:commit e=end"), edited, edited, "changed it, so it stays");
        const std::string nested = sequence("f=loop g=opt b=A>B:new h=end e=end");
        bothWays(sequence("f=loop g=opt b=A>B:old h=end e=end"), sequence(""), nested, nested,
                 "changed it, so it stays");
    }

    void aFrameStaysForAStepThatWasMovedIntoIt()
    {
        bothWays(sequence("a=A>B:1 f=opt:c b=A>B:2 e=end"), sequence("f=opt:c b=A>B:2 a=A>B:1 e=end"),
                 sequence("a=A>B:1"), sequence("f=opt:c a=A>B:1 e=end"),
                 "put message 'A' → 'B' ('1') in it, so it stays");
        bothWays(sequence("f=loop g=opt a=A>B h=end e=end"), sequence("f=loop a=A>B e=end"),
                 sequence("g=opt a=A>B h=end"), sequence("a=A>B"));
    }

    void framesThatWouldCrossClash()
    {
        clashes(sequence("p=A>B q=B>A r=A>B"), sequence("f=alt:x p=A>B q=B>A e=end r=A>B"),
                sequence("p=A>B g=loop:y q=B>A r=A>B h=end"), "would pair the end of alt frame 'x' with another frame");
    }

    void framesWithNoIdsAreKnownByTheirConditions()
    {
        const Merge result = merged(sequence("alt:a A>B:1 end"), sequence("opt:b A>B:2 end alt:a A>B:1 end"),
                                    sequence("alt:a A>B:1 B>A:3 end B>A:4"));
        QCOMPARE(conflictsIn(result) + wordsOf(result, "s"), "A B b 2 a 1 3 4");
    }

    void aConflictInTheBaseMustBeSettledAlike()
    {
        const std::string one = table("h=User i=id,uuid n=name,text");
        const std::string other = table("h=User i=id,long n=name,text");
        const Reading base = saved(merged(user_, one, other).document);
        verifyConflict(base, withElements(one), withElements(other), "in conflict before");
        verify(merge(base, withElements(other), withElements(other)), withElements(other));
    }
};
NEARSIDE_TEST(PartMergeTest)
#include "part_merge_test.moc"
