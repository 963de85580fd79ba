#include "core/edit/pages.h"
#include "tests/tools/driver.h"

#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

/// What the editor does with a step that spans pages.
class PageStepsTest : public QObject {
    Q_OBJECT

    /// Pages "A" to "D". Each has one box, whose id is the page's too.
    static void openFourPages(Editor& editor)
    {
        Document document;
        for (const char* id : {"A", "B", "C", "D"}) {
            Page page = makePage({makeBox(id, {0, 0, 100, 60})});
            page.id = page.header.name = id;
            page.header.order = static_cast<double>(document.pages.size());
            document.pages.push_back(page);
        }
        editor.open(document);
    }

    /// Moves the box of each page whose name is among these letters.
    static ChangeList shifting(const Editor& editor, std::string_view pages, double distance)
    {
        std::vector<Change> changes;
        for (const char letter : pages) {
            const Page& page = editor.document().pages[editor.document().indexOf(Id{letter}).value()];
            Element box = page.elements[0];
            box.setFrame({box.frame()->x + distance, 0, 100, 60});
            changes.emplace_back(Change{page.id}).replace(page.elements[0], box);
        }
        return ChangeList(std::move(changes));
    }

    static std::vector<double> places(const Editor& editor)
    {
        std::vector<double> all;
        all.reserve(editor.document().pages.size());
        for (const Page& page : editor.document().pages)
            all.push_back(page.elements[0].frame()->x);
        return all;
    }

private slots:
    void thePageInViewStaysIfItIsChanged()
    {
        Editor editor;
        openFourPages(editor);
        editor.showPage(1);
        editor.selectAll();
        const QSignalSpy shown(&editor, &Editor::pageShown);
        editor.commit("Shift", shifting(editor, "ABC", 10));
        QCOMPARE(places(editor), (std::vector<double>{10, 10, 10, 0}));
        QCOMPARE(editor.selected()->frame()->x, 10);
        QCOMPARE(shown.size(), 0);

        editor.showPage(2);
        editor.undo();
        QCOMPARE(places(editor), (std::vector<double>{0, 0, 0, 0}));
        QCOMPARE(editor.page().id, "C");
        QVERIFY(!editor.isModified());
        editor.redo();
        QCOMPARE(editor.page().elements[0].frame()->x, 10);
        QCOMPARE(shown.size(), 1);
    }

    void fromAnotherPageUndoAndRedoGoWhereTheStepWasMade()
    {
        Editor editor;
        openFourPages(editor);
        editor.showPage(1);
        editor.selectAll();
        editor.commit("Shift", shifting(editor, "ABC", 10));
        for (const auto travel : {&Editor::undo, &Editor::redo}) {
            editor.showPage(3);
            (editor.*travel)();
            QCOMPARE(idsOf(editor.page(), editor.selection()), std::vector<Id>{"B"});
        }
    }

    void aStepThatPassesOverThePageInViewShowsItsFirstPageAlone()
    {
        Editor editor;
        openFourPages(editor);
        const QSignalSpy shown(&editor, &Editor::pageShown);
        editor.commit("Shift", shifting(editor, "CBD", 10), std::vector<Id>{"C"});
        QCOMPARE(idsOf(editor.page(), editor.selection()), std::vector<Id>{"C"});
        QCOMPARE(shown.size(), 1);
    }

    void ifOneChangeIsRefusedNoneIsMade()
    {
        Editor editor;
        openFourPages(editor);
        const Document before = editor.document();
        const QSignalSpy refused(&editor, &Editor::refused);
        ChangeList tooFar = shifting(editor, "AB", 10);
        tooFar.append(shifting(editor, "D", 2e9));
        editor.commit("Shift", tooFar);
        QCOMPARE(refused.size(), 1);

        ChangeList everyPage;
        for (std::size_t index = 0; index < before.pages.size(); ++index)
            everyPage.append(removePage(before, index));
        editor.commit("Delete", everyPage);
        QCOMPARE(refused.size(), 2);
        QVERIFY(editor.document() == before && editor.page() == before.pages[0]);
        QVERIFY(!editor.history().nextUndo());
    }

    void aStepGrowsOverMorePagesUntilItCancelsOut()
    {
        Editor editor;
        openFourPages(editor);
        editor.commitMore("Shift", shifting(editor, "AB", 10));
        editor.commitMore("Shift", shifting(editor, "AC", 5));
        QCOMPARE(places(editor), (std::vector<double>{15, 10, 5, 0}));
        editor.commitMore("Shift", shifting(editor, "AB", -10));
        QCOMPARE(editor.history().nextUndo()->changes.size(), 2U);
        editor.commitMore("Shift", shifting(editor, "CA", -5));
        QVERIFY(!editor.history().nextUndo() && !editor.isModified());
    }

    /// Each new page halves a gap between two order keys, and a double has only 53 bits.
    void pagesKeepTheirPlacesWhenTheirKeysRunOut()
    {
        Editor editor;
        openFourPages(editor);
        editor.showPage(1);
        for (std::size_t index = 1; index < 120; ++index) {
            const Document before = editor.document();
            editor.commit("Add", addPage(before, index, "New"));
            QCOMPARE(editor.pageIndex(), index + 1);
            editor.undo();
            QVERIFY(editor.document() == before);
            QCOMPARE(editor.pageIndex(), index);
            editor.redo();
        }
        for (int count = 0; count < 120; ++count) {
            editor.showPage(3);
            const Id moved = editor.page().id;
            editor.commit("Move", movePage(editor.document(), 3, 2));
            QCOMPARE(editor.document().pages[2].id, moved);
            QCOMPARE(editor.pageIndex(), 2U);
        }
        QCOMPARE(editor.document().pages.back().id, "D");
    }
};

NEARSIDE_TEST(PageStepsTest)
#include "page_steps_test.moc"
