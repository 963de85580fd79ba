#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QRegularExpression>

using namespace nearside::testing;

class MeasurementsTest : public QObject {
    Q_OBJECT

private slots:
    void infoGivesRealSizesInCentimetresAndDegrees()
    {
        const Workspace here;
        here.write("plan",
                   doubleQuoted("{'format':'nearside','version':2,'pages':[{'lengthUnit':'m','drawingScale':50,"
                                "'elements':[{'id':'door','type':'path','points':[[96,0],[0,96]],'sweeps':[90]},"
                                "{'id':'r','type':'dimension','measure':'radius','points':"
                                "[{'element':'door','along':0.5},{'element':'door','along':0}]},"
                                "{'id':'a','type':'dimension','measure':'angle','text':'half',"
                                "'points':[[0,0],[9,0],[0,0],[9,9]]}]}]}"));
        QString described = QString::fromStdString(here.nearside({"info", "plan", "--elements"}).out);
        QCOMPARE(described.remove(QRegularExpression(",.labels.:\\[[^\\]]*\\]")).toStdString(),
                 doubleQuoted("{'id':'door','type':'path','points':[[96,0],[0,96]],'sweeps':[90],'page':1}\n"
                              "{'id':'r','type':'dimension','text':'R 1.27 m','measure':'radius','value':127,"
                              "'points':[[0,0],[96,0]],'page':1}\n"
                              "{'id':'a','type':'dimension','text':'half','measure':'angle','value':45,"
                              "'points':[[0,0],[9,0],[0,0],[9,9]],'page':1}\n"));
    }
};
NEARSIDE_TEST(MeasurementsTest)

#include "measurements_test.moc"
