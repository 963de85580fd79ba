#include "tests/importers/imported.h"
#include "tests/support/test.h"

#include <QLineF>

using namespace nearside;
using namespace nearside::testing;

/// Padding, margins and gaps. The expected places are those in the SVG that Dia exports, in centimetres.
class DiaSpacingTest : public QObject {
    Q_OBJECT

    static constexpr double centimetre = 96 / 2.54;

    static QString property(const QString& name, const QString& kind, const QString& values)
    {
        QString xml = "<attribute name='" + name + "'>";
        for (const QString& value : values.split(' '))
            xml += '<' + kind + " val='" + value + "'/>";
        return xml + "</attribute>";
    }

    static QString object(const QString& id, const QString& type, const QString& contents)
    {
        return "<object id='" + id + "' type='" + type + "'>" + contents + "</object>";
    }

    static QString frame(const QString& corner, const QString& width, const QString& height)
    {
        return property("elem_corner", "point", corner) + property("elem_width", "real", width) +
               property("elem_height", "real", height);
    }

    static QString text(const QString& baseline, Align align)
    {
        return "<attribute name='text'><composite><attribute name='string'><string>#Hello#</string></attribute>" +
               property("pos", "point", baseline) +
               property("alignment", "enum", QString::number(static_cast<int>(align))) + "</composite></attribute>";
    }

    static Imported diagram(const QString& objects)
    {
        return Imported(QString("<diagram><layer>" + objects + "</layer></diagram>").toStdString());
    }

    static Rect textBoxOf(const Element& element)
    {
        const PlacedText placed = figureOf(element).texts.at(0);
        return placed.toPage(placed.box);
    }

private slots:
    void aBoxsTextStartsAfterItsPadding()
    {
        COMPARE_NEAR(textBoxOf(Imported(fixture("box-padding.dia"))["O0"]).left, 17, 0.1);
    }

    void alignedTextKeepsItsDistance_data()
    {
        QTest::addColumn<double>("inset");
        QTest::newRow("Box") << 0.6;
        QTest::newRow("Ellipse") << 0.9;
        QTest::newRow("Diamond") << 2.88;
        QTest::newRow("Parallelogram") << 1.856;
        QTest::newRow("Terminal") << 2.7; // Only its saved place tells.
    }
    void alignedTextKeepsItsDistance()
    {
        QFETCH(const double, inset);
        const auto shapeWith = [](const QString& words) {
            return diagram(object("a", QString("Flowchart - ") + QTest::currentDataTag(),
                                  frame("0,0", "12", "5") + property("border_width", "real", "0.2") +
                                      property("padding", "real", "0.7") + words))["a"];
        };
        COMPARE_NEAR(textBoxOf(shapeWith(text("2.7,2.7", Align::Left))).left, inset * centimetre, 0.3);
        COMPARE_NEAR(textBoxOf(shapeWith(text("9.3,2.7", Align::Right))).right, (12 - inset) * centimetre, 0.3);
    }

    void freeTextHangsFromItsHandleWithItsMargin()
    {
        const Imported file = diagram(object("t", "Standard - Text",
                                             property("obj_pos", "point", "0,0") + text("0,0", Align::Left) +
                                                 property("valign", "enum", "1") + property("margin", "real", "0.5") +
                                                 property("show_background", "boolean", "true")));
        COMPARE_NEAR(textBoxOf(file["t"]).left, 0.5 * centimetre, 0.1);
        COMPARE_NEAR(textBoxOf(file["t"]).bottom, -0.5 * centimetre, 0.3);
        COMPARE_NEAR(figureOf(file["t"]).paths.at(0).path.bounds().bottom, 0, 0.1);
    }

    void aLineStartsAfterItsGap()
    {
        const Imported file(fixture("start-gap.dia"));
        QCOMPARE(file.ends("O1"), "O0>");
        COMPARE_NEAR(file.course("O1").front().x, 4 * centimetre, 0.1);
    }

    void eachKindOfLineHasItsGaps_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("points");
        QTest::addColumn<int>("lastHandle");
        QTest::addColumn<QLineF>("drawn");
        const auto row = [](const char* name, const char* type, const QString& points, int last, const QLineF& drawn) {
            QTest::newRow(name) << type << points << last << drawn;
        };
        const auto points = [](const char* name, const char* values) { return property(name, "point", values); };
        row("line", "Line", points("conn_endpoints", "2,1 10,2"), 1, {2.99, 1.12, 9.5, 1.94});
        row("centred line", "Line", points("conn_endpoints", "1,1 11,2"), 1, {3.04, 1.2, 9.45, 1.85});
        row("polyline", "PolyLine", points("poly_points", "2,1 6,0 10,2"), 2, {2, 1, 10, 2});
        row("centred polyline", "PolyLine", points("poly_points", "1,1 6,0 11,2"), 2, {3.03, 0.59, 9.49, 1.39});
        row("Bézier", "BezierLine", points("bez_points", "2,1 6,1 6,2 10,2"), 3, {3, 1, 9.5, 2});
        row("centred Bézier", "BezierLine", points("bez_points", "1,1 6,1 6,2 11,2"), 3, {3.05, 1, 9.45, 2});
        row("centred arc", "Arc", points("conn_endpoints", "1,1 11,2") + property("curve_distance", "real", "1"), 1,
            {2.05, 1.11, 9.95, 1.89});
    }
    void eachKindOfLineHasItsGaps()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, points);
        QFETCH(const int, lastHandle);
        QFETCH(const QLineF, drawn);
        const Imported file = diagram(
            object("l", "Standard - " + type,
                   points + property("absolute_start_gap", "real", "1") + property("absolute_end_gap", "real", "0.5") +
                       QString(
                           "<connections><connection handle='0' to='a'/><connection handle='%1' to='b'/></connections>")
                           .arg(lastHandle)) +
            object("a", "Standard - Box", frame("0,0", "2", "2")) +
            object("b", "Standard - Box", frame("10,1", "2", "2")));
        QCOMPARE(file.ends("l"), "a>b");
        const Polyline course = file.course("l");
        // Dia measures from the outer side of the outline, and we from its middle.
        COMPARE_NEAR(course.front().distanceTo({drawn.x1() * centimetre, drawn.y1() * centimetre}), 0, 3);
        COMPARE_NEAR(course.back().distanceTo({drawn.x2() * centimetre, drawn.y2() * centimetre}), 0, 3);
        COMPARE_NEAR(Rect::bounding(course).left, course.front().x, 0.1);
    }
};

NEARSIDE_TEST(DiaSpacingTest)

#include "dia_spacing_test.moc"
