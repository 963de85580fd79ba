#include "core/figure/catalogue.h"
#include "core/pictures/picture.h"
#include "tests/drawio/round_trip.h"

#include <QBuffer>
#include <QImage>

using namespace nearside;
using namespace nearside::testing;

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
                const auto was = figureOf(shape).paths;
                const auto is = figureOf(trip.after["a"]).paths;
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
        Notes notes;
        QCOMPARE(writeDrawio(trip.document, notes), trip.bytes);
        QVERIFY(notes.empty());
    }

    void textStylesAndHighlightsReadBack()
    {
        const Color glass{10, 20, 30, 128};
        for (const TextFlow flow : valuesOf<TextFlow>()) {
            Element box = boxNamed("a", {0, 0, 300, 200});
            box.setLabel(Label().append("a\u00a0", {.highlight = glass}).append("b", {.color = Color{}}));
            box.style = Style{.lineSpacing = 1.75,
                              .textColor = glass,
                              .textBackground = glass,
                              .textWidth = 90,
                              .breakWords = true,
                              .clipText = true,
                              .textFlow = flow};
            Element line{"e", LineBody{{{0, 300}, {300, 300}}}, box.style, box.extras};
            Style& lineStyle = line.style.edit();
            lineStyle.clipText = false;
            lineStyle.startArrow = lineStyle.endArrow = Arrowhead::Arrow;
            lineStyle.startArrowFill = glass;
            lineStyle.endArrowFill = white;
            const RoundTrip trip({box, line});
            for (const Element& element : {box, line}) {
                Style style = *trip.after[element.id].style;
                style.padding = element.style->padding;
                QVERIFY2(style == *element.style, element.id.c_str());
                QVERIFY(trip.after[element.id].extras->labels.front().runs == element.extras->labels.front().runs);
                COMPARE_NEAR(trip.drift(element.id), 0, 2);
            }
            QCOMPARE(trip.warnings(), "");
        }
    }

    void onlyALabelThatCutsItsLineGetsABackground()
    {
        const auto backgroundWith = [](Vector offset) {
            Element line{"e", LineBody{{{0, 0}, {200, 0}}}};
            line.setLabel({Label::plain("one").runs, 0.5, offset});
            return RoundTrip({line}, {.background = black}).after["e"].style->textBackground.hex();
        };
        QCOMPARE(backgroundWith({}), "#000000");
        QCOMPARE(backgroundWith({0, -20}), "none");
    }

    void unseenTextStaysUnseen()
    {
        Element box = boxNamed("a", {0, 0, 100, 50});
        box.setLabel(Label::plain("Answer"));
        box.style.edit().textColor = {};
        QVERIFY(!RoundTrip({box}).after["a"].style->textColor.visible());
    }

    void idsThatDrawioCannotLoadAreChanged()
    {
        for (const Id id : {"filter", "map", "length", "toSorted", "constructor", "__proto__", "null", "1e30", "a\1"}) {
            Element box = boxNamed(id, {0, 0, 50, 50});
            box.extras = Extras{.group = id, .layer = id};
            const RoundTrip trip({box, boxNamed(id + "-1", {200, 0, 50, 50}), lineBetween("e", {id}, {id + "-1"})},
                                 {.layers = {Layer{}, Layer{id}}});
            QVERIFY2(trip.bytes.find('"' + id + '"') == std::string::npos, id.c_str());
            QVERIFY(trip.after[trip.after.routing("e").glue[0]->element].body == box.body);
            VERIFY_CONTAINS(trip.warnings(), "Ids that draw.io cannot load");
            QCOMPARE(trip.after.notes(), "");
        }
    }

    void noIdIsWrittenTwice()
    {
        std::vector<Element> elements;
        for (const char* id : {"0", "1", "page-1", "g", "maps"})
            elements.emplace_back(boxNamed(id, {0, 0, 50, 50})).extras = Extras{.group = "g"};
        const RoundTrip trip(elements);
        for (const Element& element : elements) {
            QCOMPARE(QByteArray::fromStdString(trip.bytes).count((" id=\"" + element.id + '"').c_str()), 1);
            QVERIFY(trip.after[element.id].body == element.body);
        }
    }

    void aDotGoesOutAsACircle()
    {
        const Style style{.stroke = Color::rgb(0xff0000), .width = 8};
        const RoundTrip trip({{"dot", LineBody{{{300, 100}, {300, 100}}}, style},
                              {"pen", Shared(PathBody{{{5, 5}, {5, 5}}}), style},
                              lineBetween("e", {"dot", Glue::Along{0}}, {"pen"})});
        QVERIFY(trip.after.shape("dot").frame == (Frame{296, 96, 8, 8}));
        QCOMPARE(trip.after.shape("pen").shape, "ellipse");
        QVERIFY(trip.after["dot"].style->fill == style.stroke);
        QCOMPARE(trip.after.course("e"), "300,100 5,5");
        VERIFY_CONTAINS(trip.warnings(), "written as small circles: 2");
    }

    void eachLossHasAWarning()
    {
        const auto warningsFor = [](const Extras& extras) {
            Element box = boxNamed("a", {0, 0, 50, 50});
            Element other = boxNamed("b", {90, 0, 50, 50});
            box.extras = extras;
            other.extras = Extras{.group = "g"};
            return RoundTrip({box, other}).warnings();
        };
        QCOMPARE(warningsFor({{Label::plain("a")}, "g"}), "");
        VERIFY_CONTAINS(warningsFor({{Label::plain("a"), Label::plain("b")}}), "second and later labels");
        VERIFY_CONTAINS(warningsFor({{Label::plain("bell\a")}}), "control characters");
        VERIFY_CONTAINS(warningsFor({.group = "g", .layer = "top"}), "Groups on several layers");
        VERIFY_CONTAINS(warningsFor({.unknown = "\"owner\":1"}), "Keys that Nearside does not know");
        VERIFY_CONTAINS(RoundTrip({{"s", Shared(SolidBody{{0, 0, 200, 200}})}}).warnings(), "no longer turn: 1");
        const Element curve{"c", LineBody{{{0, 0}, {90, 0}}, Routing{Route::Curved, {}, {{40, 40}}}}};
        VERIFY_CONTAINS(RoundTrip({curve}).warnings(), "Curved connectors");
    }
};
NEARSIDE_TEST(WriterTest)

#include "writer_test.moc"
