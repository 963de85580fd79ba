#include "core/edit/elements.h"
#include "core/figure/traits.h"
#include "tests/edit/edited.h"

using namespace nearside;
using namespace nearside::testing;

class StylesTest : public QObject {
    Q_OBJECT

    const Style source_{.width = 5, .fill = black, .endArrow = Arrowhead::Bar, .wrap = false, .unknown = "'a':1"};

private slots:
    void pastingTakesWhatMeansSomethingToTheSource()
    {
        Style fromLine;
        pasteStyle(makeLine("line", {}, source_), fromLine);
        QVERIFY(fromLine == (Style{.width = 5, .endArrow = Arrowhead::Bar}));
        Style fromBox;
        pasteStyle(makeBox("box", {}, source_), fromBox);
        QVERIFY(fromBox == (Style{.width = 5, .fill = black}));
    }

    void aBoxGrowsOnlyForAPropertyThatSizesText()
    {
        const auto growsFor = [](const std::function<void(Style&)>& edit) {
            Edited scene({labelled(makeBox("box", {0, 0, 200, 10}), "Too tall for its box")});
            scene.apply(restyle(scene, scene.all(), edit));
            return scene.frame("box").height > 10;
        };
        QVERIFY(growsFor([](Style& style) { style.bold = true; }));
        QVERIFY(growsFor([](Style& style) { style.textWidth = 50; }));
        QVERIFY(!growsFor([](Style& style) { style.textColor = black; }));
    }

    void traitsFollowTheKindAndItsForm()
    {
        const Element line = makeLine("line", {});
        QCOMPARE(traitsOf(line), Trait::Opacity | Trait::Stroke | Trait::Arrowheads | Trait::Route);
        QCOMPARE(traitsOf(labelled(line, "text")), traitsOf(line) | Trait::Font | Trait::Paragraphs);
        QCOMPARE(traitsOf(makePolygon("path", {{0, 0}, {9, 0}, {0, 9}})),
                 Trait::Opacity | Trait::Stroke | Trait::Fill | Trait::Corners);
        QVERIFY(traitsOf(makeBox("box", {})).testFlag(Trait::Corners));
        QVERIFY(!traitsOf(makeShape("round", "ellipse", {})).testFlag(Trait::Corners));
        QVERIFY(!traitsOf(makeShape("free", "text", {})).testFlag(Trait::Fill));
    }
};
NEARSIDE_TEST(StylesTest)

#include "styles_test.moc"
