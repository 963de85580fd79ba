#include "core/figure/outline.h"
#include "core/formats/drawio/wrapping.h"
#include "tests/drawio/samples.h"

#include <QBuffer>
#include <QImage>

using namespace nearside;
using namespace nearside::testing;

class CellsTest : public QObject {
    Q_OBJECT

    static Imported styled(const std::string& style, const std::string& text = "Text")
    {
        return Imported(model(vertex("a", {10, 20, 120, 60}, style, valued(text))));
    }

private slots:
    void aBareCellHasDrawiosDefaults()
    {
        const Imported page = styled("");
        const Style& style = *page["a"].style;
        QVERIFY(page.shape("a").frame == (Frame{10, 20, 120, 60}));
        QVERIFY(style.stroke == black && style.fill == white && style.textColor == black);
        QCOMPARE(style.width, 1.0);
        QCOMPARE(style.fontSize, 12.0);
        QCOMPARE(page.notes(), "");
    }

    void shapesFindTheirCounterparts()
    {
        for (const auto& [style, name] : {std::pair("rounded=1", "rounded"),
                                          {"rhombus", "diamond"},
                                          {"text", "text"},
                                          {"text;fillColor=red", "rectangle"},
                                          {"swimlane", "container"},
                                          {"shape=mxgraph.flowchart.database", "cylinder"}})
            QCOMPARE(styled(style).shape("a").shape, name);
        QCOMPARE(styled("rounded=1")["a"].style->cornerRadius, 9.0);
        QCOMPARE(*styled("shape=hexagon").shape("a").inset, 30.0);
        QCOMPARE(*styled("shape=hexagon;fixedSize=1;size=7").shape("a").inset, 7.0);
    }

    void directionsAndFlipsTurnTheOutline()
    {
        for (const auto& [style, tip] : {std::pair("triangle", Point{130, 50}),
                                         {"triangle;direction=south", {70, 80}},
                                         {"triangle;flipH=1", {10, 50}},
                                         {"triangle;direction=south;flipV=1", {70, 20}},
                                         {"triangle;rotation=90", {70, 110}}}) {
            const Polyline corners = outlineOf(styled(style)["a"]).flattened().front();
            QVERIFY2(corners.front().near(tip, 1e-6), style);
        }
    }

    void coloursComeInEverySpelling()
    {
        for (const char* red :
             {"#F00", "red", "ff0000", "light-dark(#ff0000,#000)", "light-dark(rgb(255, 0, 0), rgb(1, 2, 3))"})
            QCOMPARE(styled(std::string("fillColor=") + red)["a"].style->fill.hex(), "#ff0000");
        QCOMPARE(styled("fillColor=none")["a"].style->fill.hex(), "none");
        QCOMPARE(styled("text;fillColor=default")["a"].style->fill.hex(), "#ffffff");
        const Imported page(
            model(vertex("p", {}, "strokeColor=blue") + vertex("a", {}, "strokeColor=inherit", "parent='p'")));
        QCOMPARE(page["a"].style->stroke.hex(), "#0000ff");
    }

    void coloursAreThoseOfCss()
    {
        for (const auto& [css, hex] : {std::pair("hsl(120,100%,75%)", "#80ff80"),
                                       {"HSLA(0.5turn 100% 25% / 50%)", "#00808080"},
                                       {"hsl(-30deg 100% 50%)", "#ff0080"},
                                       {"hwb(240 20% 40%)", "#333399"},
                                       {"rgb(100% 50% 0 / .2)", "#ff800033"},
                                       {"rgb(255 , 0 , 300)", "#ff00ff"},
                                       {"#f008", "#ff000088"},
                                       {"RebeccaPurple", "#663399"},
                                       {"transparent", "none"},
                                       {"lab(54.29 80.8 69.89)", "#ff0000"},
                                       {"lch(29.568% 131.2 301.36)", "#0000ff"},
                                       {"oklch(0.628 0.2577 29.23)", "#ff0000"},
                                       {"oklab(100% 0 0)", "#ffffff"},
                                       {"color(srgb 0 0.2 1)", "#0033ff"},
                                       {"light-dark(hsl(0, 0%, 20%), red)", "#333333"},
                                       {"var(--paper, rgb(1, 2, 3))", "#010203"}}) {
            const Imported page = styled(std::string("fillColor=") + css);
            QCOMPARE(page["a"].style->fill.hex(), hex);
            QCOMPARE(page.notes(), "");
        }
        for (const std::string wrong : {"hsl(1,2)", "rgb(1,2,3,4,5)", "rgb(a,b,c)", "cmyk(0,0,0,1)", "bleu"})
            VERIFY_CONTAINS(styled("fillColor=" + wrong).notes(), "Colours not understood");
    }

    void aNumberMayHaveAUnit() { QCOMPARE(styled("fontSize=18px")["a"].style->fontSize, 18.0); }

    void aLaneMayLackTheOutlineOfItsHeadOrBody()
    {
        const auto stroked = [](const std::string& keys) {
            Rect bounds;
            for (const PaintedPath& painted : figureOf(styled("swimlane;" + keys)["a"]).paths)
                bounds = bounds.united(painted.stroke.visible() ? painted.path.bounds() : Rect{});
            return std::pair(qRound(bounds.top), qRound(bounds.bottom));
        };
        QCOMPARE(stroked(""), std::pair(20, 80));
        QCOMPARE(stroked("swimlaneBody=0"), std::pair(20, 43));
        QCOMPARE(stroked("swimlaneHead=0"), std::pair(43, 80));
        QVERIFY(isContainer(styled("swimlane;swimlaneBody=0")["a"]));
    }

    void whatIsNotDrawnIsNoted()
    {
        for (const char* keys :
             {"textShadow=1", "swimlane;separatorColor=red", "fillStyle=dots", "indicatorShape=ellipse"})
            VERIFY_CONTAINS(styled(keys).notes(), "Effects left out: 1");
        VERIFY_CONTAINS(styled("fontFamily=Rare;fontSource=rare.css").notes(), "only an address: 1 (\"Rare\")");
    }

    void childrenLieWithinTheirParents()
    {
        const Imported page(
            model(vertex("a", {1, 2, 9, 9}, "", "parent='g'") + vertex("lane", {100, 200, 300, 300}, "swimlane") +
                  vertex("g", {10, 20, 50, 50}, "group", "parent='lane'") +
                  cellOf("port", "", "vertex='1' parent='lane'",
                         "x='1' y='0.5' width='8' height='8' relative='1'><mxPoint x='-4' y='-4' as='offset'/>")));
        QVERIFY(page.shape("a").frame == (Frame{111, 222, 9, 9}));
        QVERIFY(page.shape("port").frame == (Frame{396, 346, 8, 8}));
        QCOMPARE(page["a"].extras->group, "g");
        QCOMPARE(page["port"].extras->group, "");
        QVERIFY(isContainer(page["lane"]));
        QCOMPARE(page.scene.page().elements.size(), 3U);
    }

    void aTableThatLacksACellIsOneGroupWithItsLines()
    {
        const Imported page(
            model(vertex("t", {0, 0, 80, 20}, "shape=table;startSize=0;childLayout=tableLayout;strokeColor=red") +
                  vertex("r", {0, 0, 80, 20}, "shape=tableRow;startSize=0;fillColor=none", "parent='t'") +
                  vertex("c", {40, 0, 40, 20}, "shape=partialRectangle;top=0;left=0;bottom=0;right=0", "parent='r'")));
        QCOMPARE(page.scene.membersOf("t").size(), 3U);
        QCOMPARE(page["c"].style->stroke.hex(), "#ff0000");
        QVERIFY(page.shape("c").outline.empty());
    }

    void whatIsHiddenIsKept()
    {
        const Imported page(model("<mxCell id='back' value='Plans' parent='0' visible='0' style='locked=1'/>" +
                                  vertex("plan", {}, "", "parent='back'") +
                                  vertex("list", {0, 0, 80, 20}, "swimlane", "collapsed='1'") +
                                  vertex("item", {0, 20, 80, 20}, "", "parent='list'") + vertex("b", {200, 0, 80, 20}) +
                                  edge("e", "item", "b") + edge("f", "plan", "b")));
        const auto layerOf = [&](const char* id) { return page.scene.page().layerOf(page[id]); };
        QVERIFY(layerOf("plan") == (Layer{"back", "Plans", false, true}));
        QVERIFY(!layerOf("item").visible && !layerOf("f").visible && layerOf("e").visible);
        QCOMPARE(page.routing("e").glue[0]->element, "list");
        VERIFY_CONTAINS(page.notes(), "put on a hidden layer: 1");
    }

    void aHiddenCellIsListedWithItsLayer()
    {
        const Imported page(model(vertex("hidden", {}, "", "visible='0'") + vertex("shown", {})));
        QCOMPARE_LT(page["shown"].order, page["hidden"].order);
    }

    void bpmnSymbolsAreSolidIfSentAndMarksAreNoted()
    {
        const auto symbolOf = [](const std::string& keys) {
            return styled("shape=mxgraph.bpmn." + keys).shape("a").outline.back();
        };
        QVERIFY(symbolOf("event;outline=end;symbol=error").fill == black);
        QVERIFY(symbolOf("event;outline=catching;symbol=error").fill == Color{});
        QVERIFY(symbolOf("event;symbol=error").path != symbolOf("event;symbol=signal").path);
        QVERIFY(symbolOf("gateway2;gwType=parallel") == symbolOf("shape;background=gateway;symbol=parallelGw"));
        VERIFY_CONTAINS(styled("shape=mxgraph.bpmn.task;taskMarker=user;isLoopSub=1").notes(),
                        "marks on shapes, left out: 2");
    }

    void aShapeThatWeLackBecomesALegibleBox()
    {
        const Imported page = styled("shape=mxgraph.cisco.routers.router;fillColor=#000022");
        QCOMPARE(page.shape("a").original, "mxgraph.cisco.routers.router");
        QCOMPARE(page["a"].style->fill.hex(), "#000022");
        QVERIFY(page["a"].style->textColor == white);
        VERIFY_CONTAINS(page.notes(), "drawn as boxes: 1 (\"cisco.routers.router\")");

        const Imported picture = styled("image;image=icons/key_vault.svg", "");
        QCOMPARE(picture["a"].text(), "key vault");
        VERIFY_CONTAINS(picture.notes(), "Pictures that are not in the file");
    }

    void aStandInHidesNothingAndAPictureHasNoColour()
    {
        const std::string lacking = "shape=mxgraph.rare.thing;fillColor=#000000";
        const Imported page(model(vertex("a", {10, 10, 20, 20}) + vertex("over", {0, 0, 90, 90}, lacking) +
                                  vertex("badge", {40, 40, 10, 10}, lacking)));
        QCOMPARE_LT(page["over"].style->fill.alpha, 128);
        QVERIFY(page["badge"].style->fill == black);
        QVERIFY(styled("image;image=a.png;fillColor=#000000")["a"].style->fill != black);
    }

    void aLibraryShapeIsNotRounded()
    {
        QCOMPARE(styled("shape=mxgraph.flowchart.decision;rounded=1")["a"].style->cornerRadius, 0.0);
        QCOMPARE(styled("rhombus;rounded=1")["a"].style->cornerRadius, 10.0);
    }

    void aLaneLendsItsColourAndFadesItsBody()
    {
        const Imported page(
            model(vertex("lane", {0, 0, 99, 99}, "swimlane;fillColor=red;swimlaneFillColor=blue;opacity=20") +
                  vertex("a", {}, "fillColor=swimlane", "parent='lane'")));
        QCOMPARE(page["a"].style->fill.hex(), "#ff0000");
        QCOMPARE(page.shape("lane").outline.front().fill->hex(), "#0000ff33");
    }

    void aPackedStencilBecomesAnOutline()
    {
        const std::string stencil =
            "<shape w='10' h='20'><background><path><move x='0' y='0'/><line x='10' y='10'/></path></background>"
            "<foreground><stroke/><fillcolor color='red'/><rect x='5' w='5' h='5'/><fill/></foreground></shape>";
        const Imported page = styled("shape=stencil(" + drawio::packed(stencil) + ")");
        const auto& parts = page.shape("a").outline;
        QCOMPARE(parts.size(), 2U);
        QVERIFY(parts[0] == (OutlinePart{Path::fromSvg("M0 0 L1 .5"), Color{}}));
        QVERIFY(parts[1].path.bounds() == (Rect{0.5, 0, 1, 0.25}));
        QCOMPARE(parts[1].fill->hex(), "#ff0000");
    }

    void aPictureKeepsItsProportions()
    {
        QImage square(4, 4, QImage::Format_RGB32);
        square.fill(Qt::red);
        QBuffer png;
        square.save(&png, "PNG");
        for (const std::string prefix : {"data:image/png,", "data:image/png;base64,"}) {
            const Imported page = styled("image;image=" + prefix + png.data().toBase64().toStdString() + ";html=1");
            QCOMPARE(page["a"].as<ImageBody>()->picture->bytes, png.data().toStdString());
            QVERIFY(*page["a"].frame() == (Frame{40, 20, 60, 60}));
        }
    }

    void aFileTypedByHandIsRepaired()
    {
        const Imported page("<mxGraphModel><root>" + vertex("a", {5, 5, 9, 9}) + vertex("a", {50, 5, 9, 9}) +
                            cellOf("e", "", "edge='1' source='a' target='gone'", "><mxPoint as='targetPoint'/>") +
                            "</root></mxGraphModel>");
        QCOMPARE(page.scene.page().elements.size(), 3U);
        QVERIFY(page.routing("e").glue[0] && !page.routing("e").glue[1]);
        for (const char* note : {"repeated id", "parent is missing", "glued to nothing"})
            VERIFY_CONTAINS(page.notes(), note);
    }
};
NEARSIDE_TEST(CellsTest)

#include "cells_test.moc"
