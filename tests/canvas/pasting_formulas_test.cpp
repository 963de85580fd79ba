#include "core/document/dollars.h"
#include "tests/support/scenes.h"
#include "tests/support/tables.h"
#include "tests/support/test.h"
#include "ui/canvas/copied_text.h"
#include "ui/canvas/transfer.h"

#include <QMimeData>

using namespace nearside;
using namespace nearside::testing;

class PastingFormulasTest : public QObject {
    Q_OBJECT

    static constexpr Rect view{0, 0, 800, 600};

    /// Each label of what is selected, with "#" at both ends of a formula.
    static std::string labelsIn(const Editor& editor)
    {
        std::string all;
        editor.selected()->forEachLabel(
            [&](const Label& label, std::size_t) { all += '[' + textWithDollars(label, "#") + ']'; });
        return all;
    }

    static std::string pasted(Editor& editor, const QString& text)
    {
        QMimeData data;
        data.setText(text);
        insert(editor, data, view);
        return labelsIn(editor);
    }

private slots:
    void textFromElsewhereHasFormulas()
    {
        Editor editor;
        QCOMPARE(pasted(editor, "Let $x = 5$.\r\n"), "[Let #x = 5#.]");
        QCOMPARE(pasted(editor, "Costs $5 or $6"), "[Costs $5 or $6]");
        QCOMPARE(pasted(editor, "$x$\t$5\n$y^2$\t$A$1"), "[#x#][$5][#y^2#][$A$1]");
        QCOMPARE(pasted(editor, "$A(1,2)$\n$B(3,4)$\n$C(5,6)$"), "[#A(1,2)#\n#B(3,4)#\n#C(5,6)#]");
    }

    void aFormulaOfSeveralLinesFillsOneCell()
    {
        Editor editor;
        editor.add("Add", {makeTable("t", "a / b")});
        editor.selectParts(PartSelection{0, 0});
        QCOMPARE(pasted(editor, "$$a\n+b$$"), "[#a\n+b#][b]");
    }

    void textFromALabelLandsAsItWas()
    {
        Editor editor;
        insert(editor, *mimeDataOf(Label::plain("$x$ ").appendFormula("y")), view);
        QCOMPARE(labelsIn(editor), "[$x$ #y#]");
    }
};

NEARSIDE_TEST(PastingFormulasTest)

#include "pasting_formulas_test.moc"
