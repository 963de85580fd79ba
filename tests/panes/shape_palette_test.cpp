#include "core/figure/catalogue.h"
#include "tests/panes/pane_user.h"
#include "ui/panes/shape_palette.h"
#include "ui/tools/compound_sorts.h"

using namespace nearside;
using namespace nearside::testing;

namespace {

struct PaletteUser {
    PaletteUser()
    {
        QObject::connect(&palette, &ShapePalette::chosen, [this](const QString& name) { chosen << name; });
        palette.resize(170, 2000);
        showActive(palette);
        palette.setFocus();
    }

    QStringList chosen;
    ShapePalette palette;
};

} // namespace

class ShapePaletteTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeCanBeClicked()
    {
        const PaletteUser user;
        QStringList names;
        for (const ShapeKind& kind : shapeCatalogue()) {
            if (findCompoundSort(kind.name))
                continue;
            clickCell(*controlIn<QListWidget>(user.palette, QString::fromUtf8(kind.section)),
                      QString::fromUtf8(kind.title));
            names << QString::fromUtf8(kind.name);
        }
        for (const CompoundSort& sort : compoundSorts()) {
            clickCell(*controlIn<QListWidget>(user.palette, "Tables and UML"), sort.title);
            names << sort.name;
        }
        QCOMPARE(user.chosen, names);
        QCOMPARE(namelessIn(user.palette), QStringList());
    }

    void enterTakesTheBestMatch()
    {
        const PaletteUser user;
        for (const char* query : {"Note", "database", "decision"}) {
            typeText(query);
            pressKey(Qt::Key_Return);
        }
        QCOMPARE(user.chosen, (QStringList{"note", "cylinder", "diamond"}));
        typeText("hexa");
        QVERIFY(labelsIn(user.palette).contains("↵ Hexagon"));
    }

    void saysWhenNothingMatches()
    {
        const PaletteUser user;
        typeText("zeppelin");
        pressKey(Qt::Key_Return);
        QCOMPARE(labelsIn(user.palette), QStringList{"No shape matches."});
        QVERIFY(user.chosen.isEmpty());
    }

    void theArrowsLeadFromTheSearchToAShape()
    {
        const PaletteUser user;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            pressKey(key);
        QCOMPARE(user.chosen, QStringList{QString::fromUtf8(shapeCatalogue()[1].name)});
    }
};

NEARSIDE_TEST(ShapePaletteTest)
#include "shape_palette_test.moc"
