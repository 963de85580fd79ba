#include "core/figure/outline.h"
#include "tests/panes/inspector_user.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

using namespace nearside;
using namespace nearside::testing;

class InspectorStyleTest : public QObject {
    Q_OBJECT

private slots:
    void showsOnlyWhatApplies()
    {
        const Frame frame{0, 0, 80, 40};
        InspectorUser user({someBox(),
                            someLine(),
                            labelled(someLine("named"), "a"),
                            makeShape("oval", "ellipse", frame),
                            labelled(makeShape("text", "text", frame), "b"),
                            {"polygon", Shared(PathBody{{{0, 0}, {9, 0}, {9, 9}}, true})},
                            {"picture", Shared(ImageBody{frame})},
                            {"solid", Shared(SolidBody{frame})}});
        const auto shownFor = [&](const std::vector<Id>& ids) {
            user.select(ids);
            QStringList names{"Fill colour", "Dash", "End arrowhead", "Route", "Corner radius", "Font", "Wrap text"};
            names.removeIf([&](const QString& name) { return !user.shows(name); });
            return names.join(", ") + namelessIn(user.pane).join(' ');
        };
        QCOMPARE(shownFor({"box"}), "Fill colour, Dash, Corner radius, Font, Wrap text");
        QCOMPARE(shownFor({"oval"}), "Fill colour, Dash, Font, Wrap text");
        QCOMPARE(shownFor({"line"}), "Dash, End arrowhead, Route");
        QCOMPARE(shownFor({"named"}), "Dash, End arrowhead, Route, Font");
        QCOMPARE(shownFor({"text"}), "Font, Wrap text");
        QCOMPARE(shownFor({"polygon"}), "Fill colour, Dash, Corner radius");
        QCOMPARE(shownFor({"picture"}), "");
        QCOMPARE(shownFor({"solid"}), "Fill colour, Dash, Font");
        QCOMPARE(shownFor({"line", "text"}), "Dash, End arrowhead, Route, Font, Wrap text");
    }

    void needsNoMoreWidthThanTheDockHas()
    {
        InspectorUser user({someBox(), someLine()});
        user.pane.resize(290, 200);
        QVERIFY(user.shows("Font"));
        const auto* area = user.pane.findChild<QScrollArea*>();
        QVERIFY(area->verticalScrollBar()->maximum() > 0);
        QCOMPARE(area->horizontalScrollBar()->maximum(), 0);
    }

    void eachEditIsOneStep()
    {
        InspectorUser user({someBox()});
        const Document before = user.editor.document();
        user.enterColor("Fill colour", "fde047");
        user.enterColor("Stroke colour", "Teal");
        user.enter("Stroke width", "3,5");
        user.choose("Dash", "Dotted");
        user.enter("Opacity", "40 %");
        user.enter("Corner radius", "12");
        user.choose("Font", "Monospace");
        user.enter("Font size", "20");
        user.enterColor("Text colour", " #F00 ");
        user.choose("Place of the text", "Below");
        for (const char* button : {"Bold", "Italic", "Text to the right", "Text at the top", "Wrap text"})
            user.click(button);
        const Style expected{.stroke = Color::rgb(0x008080),
                             .width = 3.5,
                             .dash = Dash::Dotted,
                             .fill = Color::rgb(0xfde047),
                             .opacity = 0.4,
                             .cornerRadius = 12,
                             .font = "monospace",
                             .fontSize = 20,
                             .textColor = Color::rgb(0xff0000),
                             .bold = true,
                             .italic = true,
                             .align = Align::Right,
                             .verticalAlign = VerticalAlign::Top,
                             .textPlace = TextPlace::Below,
                             .wrap = false};
        QVERIFY(*user["box"].style == expected);
        QVERIFY(user.editor.pens().shape->fill == expected.fill);
        QCOMPARE(user.undoAll(), 15);
        QVERIFY(user.editor.document() == before);
        QCOMPARE(user.number("Stroke width"), "2");
    }

    void mixedValuesShowAsSuchUntilOneIsGiven()
    {
        InspectorUser user(
            {someBox("a"), someBox("b", {.width = 5, .dash = Dash::Dashed, .fill = black, .bold = true})});
        QCOMPARE(user.number("Stroke width"), "");
        QCOMPARE(user.number("Font size"), "14");
        QCOMPARE(user.described("Fill colour"), "Mixed");
        QCOMPARE(user.described("Stroke colour"), "#334155");
        QCOMPARE(user.described("Bold"), "Mixed");
        QCOMPARE(user.control<QComboBox>("Dash")->currentIndex(), -1);

        user.click("Bold");
        user.enter("Stroke width", "1");
        QVERIFY(*user["a"].style == (Style{.width = 1, .bold = true}));
        QVERIFY(*user["b"].style == (Style{.width = 1, .dash = Dash::Dashed, .fill = black, .bold = true}));
    }

    void oneOddLineAmongThousandsIsNoticed()
    {
        std::vector<Element> lines(5000, someLine());
        for (int index = 0; Element & line : lines)
            line.id = std::to_string(index++);
        lines[4321].style.edit().width = 9;
        const InspectorUser user(lines);
        QCOMPARE(user.number("Stroke width"), "");
        QCOMPARE(user.number("Opacity"), "100%");
    }

    void anEditReachesOnlyWhatItAppliesTo()
    {
        InspectorUser user({someBox(), someLine("line", {.fill = black})});
        QCOMPARE(user.described("Fill colour"), "#ffffff");
        user.choose("End arrowhead", "Hollow diamond");
        user.click("Elbow");
        clickCell(*user.control<QListWidget>("Colours"), "Red");
        const Color red = Color::rgb(0xdc2626);
        QVERIFY(*user["box"].style == (Style{.stroke = red, .fill = Color::rgb(0xfee2e2)}));
        QVERIFY(*user["line"].style == (Style{.stroke = red, .fill = black, .endArrow = Arrowhead::HollowDiamond}));
        QVERIFY(user["line"].as<LineBody>()->routing->route == Route::Elbow);
        QCOMPARE(user.undoAll(), 3);
    }

    void choosingWhatIsAlreadySoChangesNothing()
    {
        InspectorUser user({someBox("a"), someBox("b")});
        user.click("Text in the centre");
        user.choose("Change shape", "Rectangle");
        QVERIFY(user.control<QAbstractButton>("Text in the centre")->isChecked());
        QCOMPARE(user.undoAll(), 0);
    }

    void aSizeForTheWholeTextOverridesItsParts()
    {
        Element box = someBox();
        box.setLabel(Label().append("big ", {.fontSize = 30}).append("plain ").append("bold", {.bold = true}));
        InspectorUser user({box});
        user.enter("Font size", "14");
        QVERIFY(user["box"].extras->labels.at(0) == Label().append("big plain ").append("bold", {.bold = true}));
        user.enter("Font size", "72");
        QVERIFY(user["box"].frame()->height > 72);
    }

    void anotherKindOfShapeKeepsItsPlaceAndText()
    {
        InspectorUser user({labelled(someBox(), "Hi")});
        user.choose("Change shape", "Hexagon");
        QCOMPARE(user["box"].as<ShapeBody>()->shape, "hexagon");
        QCOMPARE(user["box"].text(), "Hi");
        QVERIFY(*user["box"].frame() == *someBox().frame());
        QVERIFY(labelsIn(user.pane).contains("Hexagon"));
    }

    void aRoundedRectangleShowsTheRadiusThatItIsDrawnWith()
    {
        const InspectorUser user({makeShape("box", "rounded", {0, 0, 100, 60})});
        QCOMPARE(user.number("Corner radius"), "10");
        user.enter("Corner radius", "0");
        QCOMPARE(user.number("Corner radius"), "0");
        QVERIFY(outlineOf(user["box"]) == outlineOf(makeShape("box", "rectangle", {0, 0, 100, 60})));
    }

    void swatchesAreChosenByKeyboard()
    {
        InspectorUser user({someBox()});
        user.control("Fill colour")->setFocus();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(user["box"].style->fill.hex(), "#93c5fd");
        user.click("Fill colour");
        user.click("No colour");
        QVERIFY(!user["box"].style->fill.visible());
        QCOMPARE(user.described("Fill colour"), "None");
    }

    void aColourIsTypedAsAFileWouldSpellIt()
    {
        InspectorUser user({someBox()});
        for (const auto& [typed, hex] : {std::pair("rgb(1, 2, 3)", "#010203"),
                                         {"hsl(120 100% 25% / 50%)", "#00800080"},
                                         {" 2563eb ", "#2563eb"},
                                         {"teal", "#008080"}}) {
            user.enterColor("Fill colour", typed);
            QCOMPARE(user["box"].style->fill.hex(), hex);
        }
    }

    void nonsenseChangesNothing()
    {
        InspectorUser user({someBox()});
        const QSignalSpy done(&user.pane, &Inspector::done);
        for (const char* text : {"wide", "-1", "1e99", "nan", "inf"}) {
            user.enter("Stroke width", text);
            QCOMPARE(user.number("Stroke width"), "2");
        }
        QCOMPARE(done.size(), 0);
        user.enterColor("Fill colour", "#12");
        QVERIFY(user.shows("Colour code"));
        pressKey(Qt::Key_Escape);
        QVERIFY(!user.shows("Colour code"));
        QCOMPARE(user.undoAll(), 0);
    }

    void aSpinIsOneStep()
    {
        InspectorUser user({someLine()});
        user.control("Stroke width")->setFocus();
        for (int turn = 0; turn < 4; ++turn)
            pressKey(Qt::Key_Up);
        QCOMPARE(user["line"].style->width, 4);
        QCOMPARE(user.undoAll(), 1);
    }

    void typingIsTakenBeforeACommandAndDroppedByEscape()
    {
        InspectorUser user({someLine()});
        const QSignalSpy done(&user.pane, &Inspector::done);
        user.startTyping("Stroke width", "7");
        user.editor.setSavedState(user.editor.history().state());
        user.editor.settle();
        QCOMPARE(user["line"].style->width, 7);

        user.startTyping("Stroke width", "9");
        pressKey(Qt::Key_Escape);
        QCOMPARE(user.number("Stroke width"), "7");
        QCOMPARE(done.size(), 1);
        user.enter("Stroke width", "8");
        QCOMPARE(done.size(), 2);
    }

    void withNothingSelectedItStylesNewElementsAndThePage()
    {
        InspectorUser user;
        user.enterColor("Fill colour", "#000");
        user.click("New lines");
        QVERIFY(!user.shows("Fill colour") && !user.shows("Route"));
        user.enter("Stroke width", "6");
        user.pane.showPen(PenSort::Connector);
        user.click("Curved");
        QVERIFY(labelsIn(user.pane).contains("New connectors"));
        const Pens& pens = user.editor.pens();
        QVERIFY(*pens.shape == Style{.fill = black});
        QVERIFY(*pens.line == Style{.width = 6});
        QVERIFY(pens.route == Route::Curved && pens.connector == Pens{}.connector);
        QVERIFY(!user.editor.isModified());

        user.enterColor("Page background", "ivory");
        QCOMPARE(user.editor.page().header.background.hex(), "#fffff0");
        QCOMPARE(user.undoAll(), 1);
    }

    void aLockedElementOffersOnlyToUnlock()
    {
        Element box = someBox();
        box.extras.edit().locked = true;
        const InspectorUser user({box});
        QVERIFY(!user.control("Bold")->isEnabled());
        user.click("Unlock");
        QVERIFY(user.control("Bold")->isEnabled() && !user.shows("Unlock"));
    }
};

NEARSIDE_TEST(InspectorStyleTest)
#include "inspector_style_test.moc"
