#include "core/figure/catalogue.h"
#include "core/files/picture.h"
#include "tests/drawio/samples.h"

#include <QBuffer>
#include <QImage>

using namespace nearside;
using namespace nearside::testing;

namespace {

Element boxNamed(const Id& id, const Frame& frame, std::string_view kind = "rectangle")
{
    return {id, Shared(ShapeBody{frame, std::string(kind)})};
}

Element lineBetween(const Id& id, const Glue& from, const Glue& to, Route route = Route::Straight,
                    const Polyline& waypoints = {})
{
    return {id, LineBody{{}, Routing{route, {from, to}, waypoints}}};
}

/// A page, and the same after it was written for draw.io and read again.
struct RoundTrip {
    explicit RoundTrip(const std::vector<Element>& elements, const PageHeader& header = {.name = "Page"})
        : document(documentOf(elements, header)), before(document.pages.front()), bytes(writeDrawio(document)),
          after(bytes)
    {}

    static Document documentOf(const std::vector<Element>& elements, const PageHeader& header)
    {
        DocumentBuilder builder;
        for (const Element& element : elements)
            builder.add(element);
        builder.endPage(header);
        return builder.finish().document;
    }

    /// The furthest that the element's outline, its ends or a text has moved.
    [[nodiscard]] double drift(const Id& id) const
    {
        const Slot slot = *before.page().elements.slotOf(id);
        const Rect was = before.box(slot);
        const Rect is = after.scene.box(after.slotOf(id));
        double most = std::max(was.topLeft().distanceTo(is.topLeft()), was.bottomRight().distanceTo(is.bottomRight()));
        std::size_t index = 0;
        for (const TextMark& text : before.figure(slot).texts)
            if (text.label)
                most = std::max(most, text.toPage(text.box.centre()).distanceTo(after.textBox(id, index++).centre()));
        return most;
    }

    Document document;
    Scene before;
    std::string bytes;
    Imported after;
};

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeReadsBackTurnedAnyWay()
    {
        for (const ShapeKind& kind : shapeCatalogue()) {
            for (const int turns : {0, 1, 2, 3}) {
                Element shape = boxNamed("a", {10, 20, 160, 120, turns == 2 ? 30.0 : 0, turns == 1}, kind.name);
                shape.edit<ShapeBody>().quarterTurns = turns;
                shape.setLabel(Label::plain("Name"));
                const Glue port{"a", Glue::Port{{1, 0.25}}};
                const RoundTrip trip({shape, boxNamed("b", {400, 0, 50, 50}), lineBetween("e", port, {"b"})});
                const std::string what = std::string(kind.name) + ' ' + std::to_string(turns);
                QCOMPARE(trip.after.shape("a").shape, kind.name);
                QCOMPARE(trip.after["a"].text(), "Name");
                QVERIFY2(trip.after.shape("a").frame == *shape.frame(), what.c_str());
                QVERIFY2(trip.after.routing("e").glue[0] == port, what.c_str());
                QVERIFY2(trip.drift("a") < 3, what.c_str());
                const auto was = figureOf(shape).marks;
                const auto is = figureOf(trip.after["a"]).marks;
                QCOMPARE(is.size(), was.size());
                for (std::size_t i = 0; i < was.size(); ++i)
                    for (const Path::Step& step : was[i].path.steps())
                        QVERIFY2(is[i].path.distanceTo(step.to) < 0.1, what.c_str());
                QCOMPARE(trip.after.notes(), "");
            }
        }
    }

    void textStaysText()
    {
        for (const char* text :
             {"<img src=x> &amp; \"%id%\" <<a>>", "  two  spaces\tand a tab ", "\na\n\nb\n", "x;y=z Щи 😀"}) {
            Element box = boxNamed("1", {0, 0, 100, 50});
            box.setLabel(Label::plain(text));
            QCOMPARE(RoundTrip({box}).after["1"].text(), text);
        }
        Element box = boxNamed("a", {0, 0, 100, 50});
        box.setLabel(Label::plain("bell\a"));
        box.style.edit().font = "x;shape=cloud";
        QCOMPARE(RoundTrip({box}).after.shape("a").shape, "rectangle");
    }

    void formattingAndStyleReadBack()
    {
        Element box = boxNamed("a", {0, 0, 300, 100});
        box.setLabel(Label()
                         .append("a", {.bold = false, .color = white})
                         .append("b\n", {.strikeOut = true, .script = Script::Super})
                         .append("c", {.underline = true, .fontSize = 20.5, .font = "Georgia", .align = Align::Right}));
        box.style = Style{.stroke = {1, 2, 3, 128},
                          .width = 3,
                          .dash = Dash::DashDot,
                          .fill = {},
                          .opacity = 0.5,
                          .font = "serif",
                          .bold = true};
        const RoundTrip trip({box});
        QVERIFY(trip.after["a"].extras->labels == box.extras->labels);
        Style style = *trip.after["a"].style;
        style.padding = box.style->padding;
        QVERIFY(style == *box.style);
    }

    void linesKeepTheirCourseGlueAndLabels()
    {
        for (const Route route : valuesOf<Route>()) {
            for (const Polyline& waypoints : {Polyline{}, Polyline{{200, 300}}}) {
                Element line = lineBetween("e", {"a"}, {"b"}, route, waypoints);
                line.setLabel({Label::plain("one").runs, 0.2, {0, -12}});
                line.setLabel({Label::plain("two").runs, 0.8}, 1);
                const RoundTrip trip({boxNamed("a", {0, 0, 100, 50}), boxNamed("b", {300, 150, 100, 50}, "ellipse"),
                                      line, lineBetween("f", {"a"}, {"e", Glue::Along{0.5}})});
                QCOMPARE(trip.after.routing("e").route, route);
                QCOMPARE(trip.after.routing("e").glue[1]->element, "b");
                QCOMPARE(trip.after.routing("f").glue[1]->element, "e");
                QCOMPARE(trip.after["e"].text(), "one\ntwo");
                if (route != Route::Curved)
                    QVERIFY(trip.after.routing("e").glue == line.as<LineBody>()->routing->glue);
                COMPARE_NEAR(trip.drift("e"), 0, route == Route::Curved ? 12 : 2);
                COMPARE_NEAR(trip.drift("f"), 0, route == Route::Curved ? 12 : 1);
            }
        }
    }

    void everyHeadReadsBack()
    {
        for (const Arrowhead head : valuesOf<Arrowhead>()) {
            const Element line{"e", LineBody{{{1.5, 2}, {100, 50}}},
                               Style{.startArrow = head, .endArrow = Arrowhead::Open, .arrowScale = 2}};
            const RoundTrip trip({line});
            QVERIFY(trip.after["e"].body == line.body);
            QCOMPARE(trip.after["e"].style->startArrow, head);
            QCOMPARE(trip.after["e"].style->arrowScale, 2.0);
        }
    }

    void pathsPicturesAndOutlinesReadBack()
    {
        QImage pixels(2, 2, QImage::Format_RGB32);
        pixels.fill(Qt::blue);
        QBuffer png;
        pixels.save(&png, "PNG");
        std::vector<Element> elements{
            {"picture", Shared(ImageBody{{5, 5, 80, 20, 45}, pictureFromBytes(png.data().toStdString())})},
            {"outline",
             Shared(ShapeBody{.frame = {0, 0, 100, 50}, .outline = {{Path::fromSvg("M0 0 L1 .5 L0 1 Z"), black}}})},
            {"level", Shared(PathBody{{{0, 7}, {30, 7}}})}};
        for (const bool closed : {false, true})
            for (const bool smooth : {false, true})
                elements.push_back({"path" + std::to_string(elements.size()),
                                    Shared(PathBody{{{0, 0}, {70, 10.5}, {30, 90}}, closed, smooth})});
        const RoundTrip trip(elements);
        for (const Element& element : elements)
            QVERIFY2(trip.after[element.id].body == element.body, element.id.c_str());
    }

    void aSolidGoesOutAsItsDrawing()
    {
        const Element solid{"s", Shared(SolidBody{{0, 0, 200, 200}})};
        const RoundTrip trip(
            {solid, boxNamed("b", {400, 0, 50, 50}), lineBetween("e", {"s", SolidPoint{1, 1}}, {"b"})});
        QVERIFY(!trip.after.shape("s").outline.empty());
        QCOMPARE(trip.after.routing("e").glue[0]->element, "s");
        COMPARE_NEAR(trip.drift("e"), 0, 0.01);
        const std::vector<Slot> members = trip.after.scene.membersOf("s");
        QCOMPARE(members.size(), 1U + 8);
        const Scene& scene = trip.after.scene;
        QCOMPARE(std::ranges::count(members, "A", [&](Slot slot) { return scene[slot].text(); }), 1);
    }

    void groupsAndLayersReadBack()
    {
        Element first = boxNamed("0", {10.5, 20, 30, 30});
        Element second = lineBetween("e", {"0"}, {"b"}, Route::Straight, {{60, 90}});
        first.extras = second.extras = Extras{.group = "g", .layer = "top", .locked = true};
        const PageHeader header{"A <page>", Color::rgb(0x112233), {Layer{}, Layer{"top", "Top", false, true}}};
        const RoundTrip trip({first, second, boxNamed("b", {100, 0, 30, 30})}, header);
        QVERIFY(trip.after.scene.page().header == header);
        QVERIFY(trip.after["0"].extras == first.extras && trip.after["0"].body == first.body);
        QVERIFY(trip.after["e"].extras == second.extras && trip.after["e"].body == second.body);
        QCOMPARE(writeDrawio(trip.document), trip.bytes);
    }
};
NEARSIDE_TEST(WriterTest)

#include "writer_test.moc"
