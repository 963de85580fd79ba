#include "core/formats/excerpt.h"
#include "tests/drawio/round_trip.h"

using namespace nearside;
using namespace nearside::testing;

class LaidOutLinesTest : public QObject {
    Q_OBJECT

    static std::vector<Element> detour(Route route)
    {
        Element line = lineBetween("e", {"a"}, {"b"}, route);
        line.edit<LineBody>().routing.edit().plan = {{{20, 60}, {20, 260}, {500, 260}, {500, 60}}, 0.3};
        line.setLabel(Label::plain("calls"));
        return {boxNamed("a", {0, 0, 120, 60}), boxNamed("b", {400, 0, 120, 60}), line};
    }

private slots:
    void aLineKeepsItsCourseAndItsLabelsPlace()
    {
        for (const Route route : valuesOf<Route>())
            COMPARE_NEAR(RoundTrip(detour(route)).drift("e"), 0, 3);
    }

    void soItDoesInAnExcerptWithoutOneOfItsShapes()
    {
        for (const Route route : valuesOf<Route>()) {
            const Scene whole(RoundTrip::documentOf(detour(route), {}).pages.front());
            const Scene part(pageWithOnly(whole, {0, 2}, [](const Layer&) { return true; }));
            for (const Point point : part.course(1).points)
                COMPARE_NEAR(distanceTo(whole.course(2).points, point), 0, 2);
            QVERIFY(part.figure(1).texts.front().bounds().centre().near(whole.figure(2).texts.front().bounds().centre(),
                                                                        2));
        }
    }
};

NEARSIDE_TEST(LaidOutLinesTest)
#include "laid_out_test.moc"
