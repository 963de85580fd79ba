#include "core/base/limits.h"
#include "tests/panes/inspector_user.h"
#include "ui/panes/page_tabs.h"

#include <QContextMenuEvent>
#include <QSignalSpy>
#include <QTabBar>

using namespace nearside;
using namespace nearside::testing;

namespace {

struct TabsUser : PaneUser<PageTabs> {
    explicit TabsUser(int pages) : PaneUser({someBox()})
    {
        pane.resize(700, pane.height());
        for (int page = 1; page < pages; ++page)
            pane.addPage();
        editor.open(Document(editor.document()));
    }

    [[nodiscard]] QTabBar* bar() const { return control<QTabBar>("Pages"); }
    [[nodiscard]] QPoint middleOf(int tab) const { return bar()->tabRect(tab).center(); }

    /// The names of the pages, with a star on the one in view. The tabs must say the same.
    [[nodiscard]] QString listed() const
    {
        QStringList tabs;
        for (int tab = 0; tab < bar()->count(); ++tab)
            tabs << bar()->tabText(tab).replace("&&", "&") + (tab == bar()->currentIndex() ? "*" : "");
        QStringList pages;
        for (const Page& page : editor.document().pages)
            pages << QString::fromStdString(page.header.name) + (page.id == editor.page().id ? "*" : "");
        return tabs == pages ? pages.join(", ") : pages.join(", ") + " but " + tabs.join(", ");
    }

    void chooseFromMenu(int tab, Qt::Key mnemonic) const
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, middleOf(tab), bar()->mapToGlobal(middleOf(tab)));
        QCoreApplication::sendEvent(bar(), &event);
        QTest::keyClick(QApplication::activePopupWidget(), mnemonic);
    }
};

} // namespace

class PageTabsTest : public QObject {
    Q_OBJECT

private slots:
    void addsDuplicatesAndRemovesWithFreshNames()
    {
        TabsUser user(2);
        user.pane.duplicatePage();
        QCOMPARE(user.editor.page().elements.size(), 1U);
        QCOMPARE(user.listed(), "Page 1, Page 1 (2)*, Page 2");
        user.pane.removePage();
        QTest::mouseClick(user.bar(), Qt::LeftButton, {}, user.middleOf(0));
        user.pane.removePage();
        user.click("New page");
        QCOMPARE(user.listed(), "Page 2, Page 3*");
        QCOMPARE(user.undoAll(), 4);
        QCOMPARE(user.listed().remove('*'), "Page 1, Page 2");
        QCOMPARE(namelessIn(user.pane), QStringList());
    }

    void theLastPageStays()
    {
        TabsUser user(1);
        user.pane.removePage();
        QCOMPARE(user.listed(), "Page 1*");
        QCOMPARE(user.bar()->width(), user.bar()->tabRect(0).width());
        QVERIFY(!user.shows("All pages"));
    }

    void aDoubleClickRenamesAndTheNameStaysText()
    {
        TabsUser user(2);
        QTest::mouseClick(user.bar(), Qt::LeftButton, {}, user.middleOf(1));
        QTest::mouseDClick(user.bar(), Qt::LeftButton, {}, user.middleOf(1));
        typeText("<b>R&D %2");
        pressKey(Qt::Key_Return);
        QCOMPARE(user.bar()->tabText(1), "<b>R&&D %2");
        user.pane.duplicatePage();
        QCOMPARE(user.listed(), "Page 1, <b>R&D %2, <b>R&D %2 (2)*");
    }

    void escapeOrABlankKeepsTheName()
    {
        TabsUser user(1);
        user.pane.renamePage();
        typeText("Other");
        pressKey(Qt::Key_Escape);
        user.pane.renamePage();
        typeText("  ");
        pressKey(Qt::Key_Return);
        QVERIFY(!user.shows("Page name"));
        QCOMPARE(user.undoAll(), 0);
    }

    void aNameBeingTypedGoesToItsOwnPage()
    {
        TabsUser user(2);
        user.pane.renamePage();
        typeText("A");
        QTest::mouseClick(user.bar(), Qt::LeftButton, {}, user.middleOf(1));
        QCOMPARE(user.listed(), "A, Page 2*");
    }

    void aDragPastSeveralTabsIsOneStep()
    {
        TabsUser user(4);
        const QPoint from = user.middleOf(0);
        const QPoint to = user.middleOf(2);
        QTest::mousePress(user.bar(), Qt::LeftButton, {}, from);
        for (QPoint at = from; at.x() < to.x(); at.rx() += 4)
            QTest::mouseMove(user.bar(), at);
        QTest::mouseRelease(user.bar(), Qt::LeftButton, {}, to);
        QCOMPARE(user.listed(), "Page 2, Page 3, Page 1*, Page 4");
        QCOMPARE(user.undoAll(), 1);
        QCOMPARE(user.listed(), "Page 1*, Page 2, Page 3, Page 4");
    }

    void theMenuConcernsTheTabThatWasClicked()
    {
        const TabsUser user(3);
        user.chooseFromMenu(2, Qt::Key_E);
        QCOMPARE(user.listed(), "Page 1, Page 3*, Page 2");
        user.chooseFromMenu(0, Qt::Key_D);
        QCOMPARE(user.listed(), "Page 3*, Page 2");
    }

    void reachesEveryPageUpToTheLimitAndRefusesMore()
    {
        TabsUser user(1);
        Document document;
        for (std::size_t index = 0; index < limits::pages; ++index)
            document.pages.push_back({std::to_string(index), {.order = static_cast<double>(index)}});
        user.editor.open(document);
        user.choose("All pages", "Page 7777");
        QCOMPARE(user.editor.pageIndex(), 7776U);
        user.chooseFromMenu(user.bar()->currentIndex(), Qt::Key_I);
        QCOMPARE(user.editor.document().pages[7777].id, "7776");
        QCOMPARE(user.bar()->tabText(user.bar()->currentIndex()), "Page 7778");

        const QSignalSpy refused(&user.editor, &Editor::refused);
        user.pane.addPage();
        QCOMPARE(refused.size(), 1);
        QCOMPARE(user.editor.document().pages.size(), limits::pages);
    }
};

NEARSIDE_TEST(PageTabsTest)
#include "page_tabs_test.moc"
