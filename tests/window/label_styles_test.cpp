#include "core/edit/elements.h"
#include "tests/support/test.h"
#include "tests/window/user.h"

using namespace nearside;
using namespace nearside::testing;

class LabelStylesTest : public QObject {
    Q_OBJECT

private slots:
    void typingKeepsAHighlightAndANoBreakSpace()
    {
        User user;
        user.press("R").click({200, 200});
        const TextFormat marked{.highlight = Color::rgb(0xffff00)};
        const Label label = Label().append("250\u00a0kg", marked).append(" e");
        user.editor().commit("Label", editElements(user.editor().scene(), user.editor().selection(),
                                                   [&](Element& element) { element.setLabel(label); }));
        user.press("F2").press("End").type("ach").press("Return");
        QVERIFY(user.elements().front().extras->labels.at(0) == Label(label).append("ach"));
    }

    void aPastedStyleBringsTheWayThatTextFlows()
    {
        User user;
        user.press("R").click({200, 200});
        user.press("O").click({400, 200});
        user.editor().restyle("Flow", [](Style& style) {
            style.textWidth = 50;
            style.breakWords = style.clipText = true;
            style.textFlow = TextFlow::ColumnsToLeft;
        });
        user.press("Ctrl+Shift+C").click({200, 200}).press("Ctrl+Shift+V");
        const Style pasted = *user.elements().front().style;
        QCOMPARE(pasted.textWidth, 50);
        QVERIFY(pasted.breakWords && pasted.clipText && pasted.textFlow == TextFlow::ColumnsToLeft);
    }
};

NEARSIDE_TEST(LabelStylesTest)

#include "label_styles_test.moc"
