#include "core/edit/manipulation.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QApplication>

using namespace nearside;
using namespace nearside::testing;

/// Diagrams of boxes and arrows, from the empty window on. A typed label counts as one gesture with the Enter that ends
/// it, which is the "\r" at its end.
class TidyDiagramsTest : public QObject {
    Q_OBJECT

    static QString textOf(const Element& element) { return QString::fromStdString(element.text()); }

    /// Such as "A > B: label", in the order of drawing.
    static QStringList arrowsOf(User& user)
    {
        QStringList arrows;
        for (const Element& element : user.elements()) {
            if (const auto* line = element.as<LineBody>()) {
                const auto nameAt = [&](End end) {
                    return line->glue(end) ? textOf(*user.editor().page().elements.find(line->glue(end)->element)) : "";
                };
                arrows << nameAt(End::Start) + " > " + nameAt(End::Finish) +
                              (element.text().empty() ? "" : ": " + textOf(element));
            }
        }
        return arrows;
    }

    /// The boxes that overlap another, or that a connector runs through.
    static QStringList struckBoxes(User& user)
    {
        const Scene& scene = user.editor().scene();
        QStringList struck;
        for (const Slot slot : scene.page().backToFront()) {
            const auto* shape = scene[slot].as<ShapeBody>();
            if (!shape || shape->shape == "container")
                continue;
            const Rect inside = scene.box(slot).grown(shape->shape == "diamond" ? -20 : -1);
            for (const Slot other : scene.page().backToFront()) {
                const Polyline route = scene.course(other).points;
                bool strikes = other != slot && scene[other].frame() && scene.box(other).intersects(inside) &&
                               !scene.box(other).encloses(scene.box(slot).grown(10));
                for (std::size_t i = 1; i < route.size(); ++i)
                    strikes = strikes || inside.intersects(Rect::between(route[i - 1], route[i]));
                if (strikes)
                    struck << textOf(scene[slot]);
            }
        }
        return struck;
    }

    /// A user can point only at what is on the screen.
    static Point inView(User& user, Point point)
    {
        return user.canvas().view().area().contains(point) ? point : throw std::runtime_error("that is out of view");
    }

    static User& clickOn(User& user, std::string_view text) { return user.click(inView(user, user.centreOf(text))); }

    static void labelBetween(User& user, std::string_view from, std::string_view to, const QString& label)
    {
        user.doubleClick(inView(user, Line{user.centreOf(from), user.centreOf(to)}.pointAt(0.5))).type(label + '\r');
    }

    static void wrapRow(User& user, std::string_view first, std::string_view last, const QString& title)
    {
        user.drag(inView(user, user.centreOf(first) - Vector{75, 42}),
                  inView(user, user.centreOf(last) + Vector{75, 42}));
        user.press("Ctrl+Alt+G").type(title + '\r');
    }

    /// Two gestures: J, and the name that is typed into its list.
    static User& connectTo(User& user, const QString& name)
    {
        user.press("J");
        if (!QApplication::activePopupWidget())
            throw std::runtime_error("no list has opened");
        user.type(name + '\r');
        QCoreApplication::processEvents();
        // With no window manager, nothing makes a window active again after its popup.
        user.window().activateWindow();
        if (!QTest::qWaitForWindowActive(&user.window()))
            throw std::runtime_error("the window is not active");
        return user;
    }

private slots:
    void aFlowchartWithADiamondAndALoopTakesAtMost20Gestures()
    {
        User user;
        user.press("Ctrl+Down").type("Start");
        user.press("Ctrl+Down").type("Read input\r");
        user.press("D").press("Ctrl+Down").type("Valid?");
        user.press("Ctrl+Down").type("Save");
        user.press("Ctrl+Down").type("End");
        clickOn(user, "Valid?").press("Ctrl+Right").type("Report error\r");
        connectTo(user, "read").type("retry\r");
        QCOMPARE(user.gestures(), 17);

        QCOMPARE(arrowsOf(user),
                 (QStringList{"Start > Read input", "Read input > Valid?", "Valid? > Save", "Save > End",
                              "Valid? > Report error", "Report error > Read input: retry"}));
        QCOMPARE(user.elements().size(), 12U);
        for (const Element& element : user.elements())
            if (const auto* shape = element.as<ShapeBody>())
                QCOMPARE(shape->shape, element.text() == "Valid?" ? "diamond" : "rectangle");
        QCOMPARE(struckBoxes(user), QStringList());
    }

    void twelveServicesInThreeContainersTakeAtMost60Gestures()
    {
        User user;
        for (const char* name : {"Web", "CDN", "Gateway", "Auth"})
            user.press("Ctrl+Right").type(name);
        user.press("Alt+Left").press("Ctrl+Down").type("Orders");
        user.press("Ctrl+Right").type("Billing").press("Ctrl+Down").type("Ledger");
        clickOn(user, "Orders").press("Ctrl+Down").type("Orders DB");
        user.press("Alt+Up").press("Ctrl+Left").type("Catalog\r").press("Ctrl+Left").type("Search");
        user.press("Ctrl+Down").type("Index");
        clickOn(user, "Catalog").press("Ctrl+Down").type("Cache\r").press("Ctrl+Left").type("fills\r");
        clickOn(user, "Auth").press("Ctrl+Down").type("token\r");
        connectTo(clickOn(user, "Gateway"), "cat").type("browse\r");
        labelBetween(user, "Web", "CDN", "TLS");
        labelBetween(user, "Gateway", "Auth", "JWT");
        labelBetween(user, "Orders", "Orders DB", "SQL");
        labelBetween(user, "Billing", "Ledger", "entries");
        labelBetween(user, "Search", "Index", "query");
        wrapRow(user, "Web", "Auth", "Edge");
        wrapRow(user, "Search", "Billing", "Services");
        wrapRow(user, "Index", "Ledger", "Data");
        QCOMPARE(user.gestures(), 56);

        QCOMPARE(arrowsOf(user),
                 (QStringList{"Web > CDN: TLS", "CDN > Gateway", "Gateway > Auth: JWT", "Gateway > Orders",
                              "Orders > Billing", "Billing > Ledger: entries", "Orders > Orders DB: SQL",
                              "Orders > Catalog", "Catalog > Search", "Search > Index: query", "Catalog > Cache",
                              "Cache > Index: fills", "Auth > Billing: token", "Gateway > Catalog: browse"}));
        QCOMPARE(user.elements().size(), 12U + 3 + 14);
        const Scene& scene = user.editor().scene();
        const auto shapesIn = [&](std::string_view title) {
            QStringList names;
            for (const Slot slot : withContents(scene, {user.labelled(title)}))
                if (scene[slot].frame() && scene[slot].text() != title)
                    names << textOf(scene[slot]);
            names.sort();
            return names.join(", ");
        };
        QCOMPARE(shapesIn("Edge"), "Auth, CDN, Gateway, Web");
        QCOMPARE(shapesIn("Services"), "Billing, Catalog, Orders, Search");
        QCOMPARE(shapesIn("Data"), "Cache, Index, Ledger, Orders DB");
        QVERIFY(scene.box(user.labelled("Edge")).bottom + 30 <= scene.box(user.labelled("Services")).top);
        QVERIFY(scene.box(user.labelled("Services")).bottom + 30 <= scene.box(user.labelled("Data")).top);
        QCOMPARE(struckBoxes(user), QStringList());
    }

    void shapesAreReachedAndConnectedInTheOrderOfTaking()
    {
        User user;
        user.press("Ctrl+Right").type("A").press("Ctrl+Right").type("B").press("Ctrl+Down").type("C\r").press("Esc");
        user.press("Alt+Up");
        QCOMPARE(user.editor().selected()->text(), "C");
        user.press("Alt+Shift+Left").press("J").type("back\r");
        QCOMPARE(arrowsOf(user), (QStringList{"A > B", "B > C", "C > A: back"}));
        connectTo(clickOn(user, "B"), "b").type("again\r");
        QCOMPARE(arrowsOf(user).back(), "B > B: again");
    }

    void undoAfterReplacingTakesBackTheReplacement()
    {
        User user;
        user.press("Ctrl+Right")
            .type("order\r")
            .press("Ctrl+H")
            .type("order")
            .press("Tab")
            .type("sale")
            .press("Ctrl+Return");
        QCOMPARE(user.elements().front().text(), "sale");
        QCOMPARE(user.press("Ctrl+Z").elements().front().text(), "order");
    }

    void deleteClosesAGapAndCutDoesNot()
    {
        User user;
        user.press("Ctrl+Right").type("A").press("Ctrl+Right").type("B").press("Ctrl+Right").type("C");
        user.press("Alt+Left").press("Del");
        QCOMPARE(arrowsOf(user), QStringList{"A > C"});
        user.press("Ctrl+Z").press("Ctrl+X");
        QCOMPARE(arrowsOf(user), (QStringList{"A > ", " > C"}));
    }

    void aPasteLandsAtThePointerAndTheNextStepsAside()
    {
        User user;
        user.press("R").click({100, 100}).press("Ctrl+C").hover({400, 300});
        const auto centreAfter = [&](const QString& keys) {
            return user.press(keys).editor().selectionFrame().centre();
        };
        QCOMPARE(centreAfter("Ctrl+V"), (Point{400, 300}));
        QCOMPARE(centreAfter("Ctrl+V"), (Point{540, 300}));
        QCOMPARE(centreAfter("Ctrl+D"), (Point{560, 320}));
        QCOMPARE(centreAfter("Ctrl+Alt+V"), (Point{240, 100}));
        user.press("Ctrl+A").press("Del");
        QCOMPARE(centreAfter("Ctrl+Alt+V"), (Point{100, 100}));
    }
};
NEARSIDE_TEST(TidyDiagramsTest)

#include "tidy_diagrams_test.moc"
