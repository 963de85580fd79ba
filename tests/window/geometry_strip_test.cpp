#include "tests/support/test.h"
#include "tests/window/user.h"

#include <QToolButton>

using namespace nearside;
using namespace nearside::testing;

class GeometryStripTest : public QObject {
    Q_OBJECT

private slots:
    void everyGeometryToolIsInAMenuAndHasAnIcon()
    {
        User user;
        const QList<QAction*> inMenus = user.window().actions();
        for (const ToolKind& kind : toolKinds()) {
            const auto action = std::ranges::find(inMenus, kind.name, &QAction::objectName);
            QVERIFY2(action != inMenus.end() && !(*action)->icon().isNull(), kind.name);
        }
    }

    void itShowsWithAToolOrThePaneAndKeepsTheLastToolOfEachGroup()
    {
        User user;
        const QWidget& strip = user.part("geometryStrip");
        QVERIFY(!strip.isVisible());
        user.choose("geometry-pane");
        QVERIFY(strip.isVisible());
        user.choose("geometry-pane");
        QVERIFY(!strip.isVisible());

        user.choose("geo-incircle").choose("select");
        QVERIFY(strip.isVisible());
        user.part<QToolButton>("geo-circlesMenuButton").click();
        QCOMPARE(user.parts().toolbox.tool(), toolNamed("geo-incircle"));
    }
};

NEARSIDE_TEST(GeometryStripTest)
#include "geometry_strip_test.moc"
