#include "core/formats/text_stamp.h"
#include "tests/construction_files/opened.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

class ScriptWriterTest : public QObject {
    Q_OBJECT

    static std::string rewritten(const std::string& script) { return scriptOf(readDiagram(script).document); }

    static Document diagramOf(const std::string& elements)
    {
        return readDiagram(doubleQuoted("{'format':'nearside','version':2,'pages':[{'layers':[{'id':''},{'id':'h',"
                                        "'name':'Answers','visible':false}],'elements':[" +
                                        elements + "]}]}"))
            .document;
    }

    /// Statements on earlier points, some in axes, with looks here and there.
    static std::string randomScript(std::mt19937& random)
    {
        const QStringList points{"(%4, %5)",
                                 "Midpoint(%1, %2)",
                                 "%1 + (%4, %5)",
                                 "Rotate(%1, %4°, %2)",
                                 "Point(Circle(%1, %2), 0.3)",
                                 "Intersect(Circle(%1, %2), Line(%1, %3), 2)",
                                 "Point(Function(x^2 - x(%1), -2, 2), 0.7)",
                                 "Vertex(Polygon(%1, %2, 5), 4)"};
        const QStringList others{"Segment(%1, %2)",    "Circle(%1, 2)",        "Angle(%1, %2, %3)",
                                 "Polygon(%1, %2, 4)", "Vector(%1, %2)",       "Distance(%1, %2)",
                                 "Slider(%4, 9)",      "Text(\"a\" + %1, %2)", "Line(%1, %2)",
                                 "Axes(-3, 3, -3, 3)", "Brace(%1, %2)",        "Axes(0, 3, 0, 3, 2, 0.5)"};
        const QStringList looks{"SetColor(%1, \"teal\")", "SetVisibleInView(%1, 1, false)", "SetLabelMode(%1, 1)",
                                "SetCaption(%1, \"x\")",  "SetLineThickness(%1, 5)",        "SetFilling(%1, 0.3)"};
        const auto anyOf = [&](const QStringList& list) { return list[static_cast<int>(random() % list.size())]; };
        QString script = "P0 = (0.1, 0.7)\nP1 = (4, 1)\nP2 = (1.3, 3)\n";
        for (int n = 3; n < 12; ++n) {
            QString lines = QString("P%1 = ").arg(n) + anyOf(points);
            lines += QString("\nq%1 = ").arg(n) + anyOf(others);
            lines += '\n' + anyOf(looks).arg('q' + QString::number(n)) + '\n';
            const auto first = static_cast<int>(random() % n);
            for (int slot = 1; slot <= 3; ++slot)
                lines.replace('%' + QString::number(slot), 'P' + QString::number((first + slot) % n));
            for (const char* slot : {"%4", "%5"})
                lines.replace(slot, QString::number(static_cast<double>(random() % 1000) / 100 - 5));
            script += lines;
        }
        return script.toStdString();
    }

private slots:
    void writesAScriptAsItWasTyped()
    {
        QCOMPARE(rewritten(triangleScript), QString::fromStdString(triangleScript)
                                                .replace("Polygon", "poly1 = Polygon")
                                                .replace("Intersect(f, c, 1)", "IntersectAlong(f, c, 0.5007, -1)")
                                                .toStdString());
        for (const char* script : {
                 "a = Slider(0, 5, 0.5)\nα = Slider(0°, 180°, 1°)\n\nSetValue(a, 2.5)\nSetValue(α, 30°)\n",
                 "A = (0.1, -1234.5678)\nB = (2, 0)\nTicks(A, B)\n\nSetVisibleInView(A, 1, false)\n",
                 "A = (0, 0)\nB = (2, 0)\np = Polygon(A, B, 4)\nC = Vertex(p, 3)\nD = Vertex(p, 4)\n",
                 "p = Point((1, 2))\nV = Vector(p + (1, 1))\n",
                 "A = (1, 1)\nk = Axes(0, 4, 0, 4, 2)\nf(x) = 2x\nB = (1, 1)\nC = B + (1, 0) in (0, 0)\n",
             })
            QCOMPARE(rewritten(script), script);
    }

    void definitionsComeBeforeTheirUses()
    {
        Document document = readDiagram("A = (0, 0)\nB = (2, 0)\nM = Midpoint(A, B)").document;
        Page& page = document.pages.front();
        page.elements.edit(*page.elements.slotOf("M")).order = -1;
        QVERIFY(scriptOf(document).ends_with("M = Midpoint(A, B)\n"));
    }

    void readsBackTheSame()
    {
        std::mt19937 random(15);
        for (int round = 0; round < 40; ++round) {
            const std::string script = randomScript(random);
            const Opened first(script);
            const std::string written = scriptOf(first.reading.document, nullptr, {.whole = true});
            const Opened second(written);
            QVERIFY2(first.count() == second.count(), written.c_str());
            for (const Element& element : first.scene.page().elements.all()) {
                const Id& name = element.id;
                const std::string context = name + " in:\n" + written;
                QVERIFY2(first.shown(name) == second.shown(name), context.c_str());
                QVERIFY2(first.body(name).definition == second.body(name).definition, context.c_str());
                QVERIFY2(first.body(name).hidden == second.body(name).hidden, context.c_str());
                QVERIFY2(first.body(name).caption == second.body(name).caption, context.c_str());
                QVERIFY2(first.body(name).at.near(second.body(name).at, 1e-9), context.c_str());
                QVERIFY2(*element.style == *second[name].style && element.text() == second[name].text(),
                         context.c_str());
            }
        }
    }

    void textStaysText()
    {
        Document document = readDiagram("A = (0, 0)").document;
        document.pages.front().elements.edit(0).setLabel(Label::plain("\") # a\nB = (1, 1)\r<b>"));
        const Opened again(scriptOf(document));
        QCOMPARE(again.count(), 1U);
        QCOMPARE(again["A"].text(), "\") # a\nB = (1, 1) <b>");
    }

    void replacesNamesThatCannotBeTyped()
    {
        ExportReport report;
        const Document document = diagramOf("{'id':'a','type':'point','name':'90°','x':0,'y':0},"
                                            "{'id':'b','type':'point','name':'A','x':96,'y':0},"
                                            "{'id':'c','type':'point','name':'A','x':0,'y':96}");
        QCOMPARE(scriptOf(document, &report),
                 "B = (0, 0)\nA = (2.54, 0)\nC = (0, -2.54)\n\nSetCaption(B, \"90°\")\nSetCaption(C, \"A\")\n");
        VERIFY_CONTAINS(linesOf(report.notes), "cannot be typed, replaced: 2");
    }

    void fixesPlainElementsThatAreBuiltOn()
    {
        Document document = diagramOf("{'id':'l','type':'line','startPoint':{'x':0,'y':0},'endPoint':{'x':192,'y':0}},"
                                      "{'id':'s','type':'shape','x':0,'y':50,'width':90,'height':40}");
        using plane::Term;
        const ConstructionBody middle{
            .name = "M", .definition = Term::call("Midpoint", {Term::ofInput(0)}), .inputs = {Glue{"l"}}};
        document.pages.front().elements.put({.id = "m", .body = Shared(middle), .order = 9});
        ExportReport report;
        VERIFY_CONTAINS(scriptOf(document, &report), "a = Segment((0, 0), (5.08, 0))\nM = Midpoint(a)\n");
        VERIFY_CONTAINS(linesOf(report.notes), "no part of a construction, left out: 1 (\"shape\")");
    }

    void leavesOutHiddenLayers()
    {
        Document document = readDiagram("Secret = (2, 2)\nB = (4, 0)\ns = Segment(Secret, B)").document;
        Page& page = document.pages.front();
        page.header.layers.push_back({.id = "h", .visible = false});
        page.elements.edit(*page.elements.slotOf("Secret")).extras.edit().layer = "h";
        ExportReport report;
        QCOMPARE(scriptOf(document, &report), "B = (4, 0)\ns = Segment((2, 2), B)\n");
        QCOMPARE(report.leftOut.hiddenLayers, 1U);
        VERIFY_CONTAINS(scriptOf(document, nullptr, {.whole = true}), "Segment(Secret, B)");
    }

    void keepsHiddenHelpersButNoHiddenText()
    {
        QCOMPARE(rewritten("r = 2\nt = Text(\"The answer\")\nSetVisibleInView(t, 1, false)"), "r = 2\n");
    }

    void writesTheFirstPageThatHasAConstruction()
    {
        Document document = readDiagram("A = (1, 2)").document;
        document.pages.insert(document.pages.begin(), Page{.id = "first"});
        ExportReport report;
        QCOMPARE(scriptOf(document, &report), "A = (1, 2)\n");
        VERIFY_CONTAINS(linesOf(report.notes), "Further pages");
        const std::string empty = withTextStamp(scriptOf(document, nullptr, {.page = 0}), *exportFormatFor(".geo"));
        QVERIFY(hasIntactTextStamp(empty));
        QCOMPARE(Opened(empty).count(), 0U);
    }
};
NEARSIDE_TEST(ScriptWriterTest)

#include "script_writer_test.moc"
