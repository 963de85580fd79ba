#include "tests/drawio/round_trip.h"

using namespace nearside;
using namespace nearside::testing;

class TidyLinesTest : public QObject {
    Q_OBJECT

    static Imported joined(const std::string& style, const std::string& more, const std::string& children = {})
    {
        return Imported(model(vertex("a", {0, 0, 80, 40}) + vertex("b", {400, 0, 80, 40}) +
                              edge("e", "a", "b", style, {}, more) + children));
    }

private slots:
    void aLabelStaysWhereDrawioHadIt() { QCOMPARE(joined("", valued("calls"))["e"].label(0).spot, LabelSpot::Fixed); }

    void aMultiplicityBelongsToItsEndIfItIsThere()
    {
        const auto spotOf = [](const std::string& text, const std::string& x) {
            return joined("endArrow=none", "",
                          cellOf("m", "edgeLabel;align=right;verticalAlign=bottom",
                                 "vertex='1' parent='e'" + valued(text), "relative='1' x='" + x + "'>"))["e"]
                .label(0)
                .spot;
        };
        QCOMPARE(spotOf("0..*", "1"), LabelSpot::End);
        QCOMPARE(spotOf("0..*", "0.6"), LabelSpot::Usual);
        QCOMPARE(spotOf("child", "1"), LabelSpot::Usual);
    }

    void linesThatMadeWayStayApartThereAndFloatHere()
    {
        const RoundTrip trip({boxNamed("a", {0, 0, 80, 80}), boxNamed("b", {400, 0, 80, 80}),
                              lineBetween("e", {"a"}, {"b"}), lineBetween("f", {"b"}, {"a"})});
        QVERIFY(trip.after.routing("e").glue[0]->floats() && trip.after.routing("f").glue[1]->floats());
        const Imported theirs(QByteArray::fromStdString(trip.bytes).replace("Floats=1", "Floats=0").toStdString());
        QVERIFY(theirs.routing("e").glue[0]->at<Glue::Port>());
        QCOMPARE(theirs.course("e"), trip.after.course("e"));
    }

    void jumpsAndLabelsThatFindTheirPlaceComeBack()
    {
        QCOMPARE(joined("jumpStyle=sharp", "")["e"].style->lineJump, LineJump::Arc);
        QCOMPARE(joined("jumpStyle=none", "")["e"].style->lineJump, LineJump::None);

        Element line = lineBetween("e", {"a"}, {"b"}, Route::Elbow);
        line.style.edit().lineJump = LineJump::Gap;
        line.extras.edit().labels = {Label::plain("has"), {.runs = {{"many"}}, .spot = LabelSpot::End}};
        const RoundTrip trip({boxNamed("a", {0, 0, 80, 40}), boxNamed("b", {400, 100, 80, 40}), line});
        QCOMPARE(trip.after["e"].style->lineJump, LineJump::Gap);
        QVERIFY(trip.after["e"].extras->labels == line.extras->labels);

        const Imported dragged(QByteArray::fromStdString(trip.bytes)
                                   .replace("<mxGeometry x=", "<mxGeometry y='30' x=")
                                   .replace("y='30' x=\"400", "x=\"400")
                                   .toStdString());
        QCOMPARE(dragged["e"].label(1).spot, LabelSpot::Usual);
    }
};
NEARSIDE_TEST(TidyLinesTest)

#include "tidy_lines_test.moc"
