#include "core/figure/catalogue.h"
#include "core/figure/parts.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/graph/looks.h"
#include "tests/dot/graphs.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDirIterator>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// Makes graphs of all that a page can hold, with text that would be markup if it were written as it stands.
class GraphMaker {
public:
    explicit GraphMaker(unsigned seed) : random_(seed) {}

    Graph graph()
    {
        Graph made{.title = below(3) == 0 ? label() : Label{}, .hints = {.direction = any<Direction>()}};
        const std::size_t groups = below(4);
        for (std::size_t index = 0, count = groups + 1 + below(6); index < count; ++index) {
            GraphNode node{index < groups ? usualGroup({}) : below(4) == 0 ? table() : shape()};
            node.element.id = words(false) + std::to_string(index);
            if (!node.element.isCompound() && below(5) > 0)
                node.element.setLabel(label());
            if (std::min(index, groups) > 0 && below(2) == 0)
                node.parent = below(std::min(index, groups));
            made.nodes.push_back(std::move(node));
        }
        for (std::size_t count = below(8); count > 0; --count)
            made.edges.push_back({edge(), endIn(made), endIn(made)});
        return made;
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Enum>
    Enum any()
    {
        return valuesOf<Enum>()[below(valuesOf<Enum>().size())];
    }

    std::string words(bool ofLabel = true)
    {
        static const std::vector<std::string> pieces{"a",       "node", " ",  "  ", "\"",  "<b>", "&amp;", "&", "{|}",
                                                     "é",       "下",   "->", ";",  "]",   "#",   "//",    "1", ".",
                                                     "cluster", ":",    "+",  "\\", "\\N", "\\n", "\n",    "\t"};
        constexpr std::size_t onlyOfLabels = 5;
        std::string text;
        for (std::size_t count = 1 + below(3); count > 0; --count)
            text += pieces[below(pieces.size() - (ofLabel ? 0 : onlyOfLabels))];
        return text;
    }

    Label label()
    {
        static const std::vector<TextFormat> formats{{},
                                                     {},
                                                     {},
                                                     {},
                                                     {.italic = true},
                                                     {.underline = true, .color = black},
                                                     {.fontSize = 20, .font = "serif"},
                                                     {.align = Align::Right}};
        Label made;
        for (const std::string& text : {words(), std::string("x"), words()})
            made.append(text, formats[below(formats.size())]);
        return made;
    }

    Element shape()
    {
        const ShapeKind& kind = shapeCatalogue()[below(shapeCatalogue().size())];
        Element made =
            below(6) == 0 ? usualNote({}) : usualNode({}, kind.role == ShapeRole::Container ? "rectangle" : kind.name);
        if (below(3) == 0 && !isFreeText(made))
            made.style.edit().fill = Color::rgb(static_cast<std::uint32_t>(random_()));
        return made;
    }

    Element table()
    {
        TableBody body{.preset = any<TablePreset>()};
        body.columns.resize(body.preset == TablePreset::Class ? 1 : 3);
        body.rows.resize(2 + below(3));
        body.editCell({}, [&](TableCell& title) { title = {.label = label(), .columnSpan = body.columns.size()}; });
        for (std::size_t part = body.columns.size(); part < body.partCount(); ++part)
            body.setLabelOfPart(part, below(3) == 0 ? Label{} : label());
        Element made = usualTableNode({}, std::move(body));
        fitToParts(made);
        return made;
    }

    Element edge()
    {
        Element made = below(6) == 0 ? usualNoteEdge() : usualEdge();
        made.style.edit().endArrow = any<Arrowhead>();
        made.style.edit().startArrow = below(2) == 0 ? Arrowhead::None : any<Arrowhead>();
        made.style.edit().dash = below(2) == 0 ? Dash::Solid : Dash::Dotted;
        for (const LabelSpot spot : {LabelSpot::Usual, LabelSpot::Start, LabelSpot::End}) {
            Label text = below(3) == 0 ? label() : Label{};
            text.spot = spot;
            made.setLabel(text, made.labelCount());
        }
        return made;
    }

    GraphEnd endIn(const Graph& graph)
    {
        const std::size_t node = below(graph.nodes.size());
        if (const auto* body = graph.nodes[node].element.as<TableBody>(); body && below(2) == 0)
            return {node, Glue::Row{body->rows[below(body->rows.size())]->id}};
        return {node};
    }

    std::mt19937 random_;
};

/// What must come back, a line for each thing, in an order that does not depend on the graph's.
QStringList factsOf(const Graph& graph)
{
    std::vector<std::string> facts{"title " + graph.title.text(), "runs " + std::string(nameOf(graph.hints.direction))};
    const auto common = [](const Element& element) {
        return isInvisible(element) ? " invisible"
                                    : ' ' + std::string(nameOf(element.extras->textRole)) + " says " + element.text();
    };
    for (const GraphNode& node : graph.nodes) {
        const Element& element = node.element;
        std::string fact =
            element.id + " in " + (node.parent ? graph.nodes[*node.parent].element.id : "") + common(element);
        if (const auto* table = element.as<TableBody>())
            fact += ' ' + std::string(nameOf(table->preset)) + ' ' + cellsOf(*table);
        else
            fact += isContainer(element) ? " group"
                                         : ' ' + element.as<ShapeBody>()->shape + ' ' + element.style->fill.hex();
        facts.push_back(fact);
    }
    const auto endOf = [&](const GraphEnd& end, Arrowhead head) {
        const Element& node = graph.nodes[end.node].element;
        std::string text = node.id + ' ' + std::string(nameOf(head));
        if (const auto* row = std::get_if<Glue::Row>(&end.spot)) {
            const auto& rows = node.as<TableBody>()->rows;
            text += " row " +
                    std::to_string(std::ranges::find(rows, row->id, [](auto& one) { return one->id; }) - rows.begin());
        }
        return text;
    };
    for (const GraphEdge& edge : graph.edges) {
        const Style& style = *edge.element.style;
        facts.push_back(endOf(edge.from, style.startArrow) + " to " + endOf(edge.to, style.endArrow) + ' ' +
                        std::string(nameOf(style.dash)) + common(edge.element));
    }
    QStringList lines;
    std::ranges::transform(facts, std::back_inserter(lines), &QString::fromStdString);
    lines.sort();
    return lines;
}

std::string dotOf(const Graph& graph)
{
    Notes notes;
    return writeDot(graph, notes);
}

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

private slots:
    void textIsPlain()
    {
        const DotGraph read("digraph { rankdir=LR node [shape=box] a -> b [label=\"two words\"] b -> c [style=dashed] "
                            "subgraph cluster_g { label=G c [shape=diamond label=\"c?\"] } }");
        QCOMPARE(dotOf(read.graph), doubleQuoted("digraph {\n"
                                                 "  graph [rankdir=LR];\n"
                                                 "  node [fontname=Helvetica, shape=box];\n"
                                                 "  edge [fontname=Helvetica];\n\n"
                                                 "  a;\n"
                                                 "  b;\n"
                                                 "  subgraph cluster_g {\n"
                                                 "    graph [label=G, labeljust=l, fontname='Helvetica Bold'];\n"
                                                 "    c [label='c?', shape=diamond];\n"
                                                 "  }\n\n"
                                                 "  a -> b [label='two words'];\n"
                                                 "  b -> c [style=dashed];\n"
                                                 "}\n"));
    }

    void aFormulaIsItsSourceBetweenDollarSigns()
    {
        DotGraph read("digraph { a }");
        read.graph.nodes.front().element.setLabel(Label::plain("at ").appendFormula("\\nu\n+1").appendFormula("x"));
        QCOMPARE(DotGraph(dotOf(read.graph)).graph.nodes.front().element.text(), "at $\\nu +1$$x$");
    }

    void anyGraphComesBack()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Graph graph = GraphMaker(seed).graph();
            const DotGraph read(dotOf(graph));
            QCOMPARE(factsOf(read.graph), factsOf(graph));
            QCOMPARE(read.notes(), "");
        }
    }

    void graphvizAcceptsAnyGraph()
    {
        for (unsigned seed = 0; seed < 30; ++seed) {
            Graph graph = GraphMaker(seed).graph();
            // Graphviz 2.42 mixes up the attributes of an edge that has a port and runs within a rank. Only clusters
            // make one run so.
            if (std::ranges::any_of(graph.nodes, isContainer, &GraphNode::element))
                for (GraphEdge& edge : graph.edges)
                    edge.from.spot = edge.to.spot = {};
            const std::string complaints = askGraphviz(dotOf(graph), "svg").complaints;
            QVERIFY2(complaints.empty(), (complaints + dotOf(graph)).c_str());
        }
    }

    void longTextAndOddNamesAreAccepted()
    {
        const std::string words = QByteArray("é\\\" &\n").repeated(2000).toStdString() + std::string(17'000, 'x');
        Graph graph{.nodes = {{usualNode("a\\")}, {usualNode("a_")}, {usualNode("")}},
                    .hints = {.direction = Direction::Right}};
        graph.nodes[0].element.setLabel(Label::plain(words));
        graph.nodes[1].element.setLabel(Label().append(words, {.bold = true}));
        const DotGraph read(dotOf(graph));
        QCOMPARE(read.graph.nodes.size(), 3);
        QCOMPARE(read.graph.nodes[0].element.text(), words);
        QCOMPARE(read.graph.nodes[1].element.text(), words);
        QCOMPARE(askGraphviz(dotOf(graph), "canon").complaints, std::string());
    }

    void whatIsInvisibleHasNoWords()
    {
        const std::string text =
            dotOf(DotGraph("digraph { node [style=invis] a [label=secret] b [shape=record label=\"<p>secret|x\"] "
                           "a -> b:p [style=invis label=secret] }")
                      .graph);
        QVERIFY2(text.find("secret") == std::string::npos, text.c_str());
        QCOMPARE(askGraphviz(text).complaints, "");
        QVERIFY(isInvisible(DotGraph(text).edge(0)));
    }

    void aSequenceIsRefused()
    {
        VERIFY_CONTAINS(errorFrom([] { dotOf({.kind = GraphKind::Sequence}); }), "export this one as Mermaid");
    }

    void anExportHoldsWhatIsShownOfEveryPage()
    {
        Document document = readDiagram("digraph { a -> b } digraph { c } graph { d }").document;
        document.pages[1].header.layers.front().visible = false;
        document.pages[2].elements.put({"stroke", LineBody{{{0, -50}, {9, -50}}}});
        ExportReport report;
        const std::string text = exportBytes(document, *exportFormatFor(".dot"), {}, &report);
        Notes notes;
        QCOMPARE(graphsInDot(text, notes).size(), 2);
        QCOMPARE(report.leftOut.hiddenLayers, 1);
        VERIFY_CONTAINS(report.notes.lines().at(0), "no part of a graph, left out: 1");
        QCOMPARE(graphsInDot(exportBytes(document, *exportFormatFor(".dot"), {.whole = true}), notes).size(), 3);
    }

    void corpusComesBackThroughAPage()
    {
        if (!QFile::exists(corpusPath("text")))
            QSKIP("There is no corpus here");
        for (QDirIterator files(corpusPath("text"), {"*.dot"}); files.hasNext();) {
            const std::string source = contentsOf(files.next());
            const std::string text = exportBytes(readDiagram(source).document, *exportFormatFor(".gv"));
            Graph again = DotGraph(text).graph;
            const Graph first = DotGraph(source).graph;
            again.hints.direction = first.hints.direction; // A page does not store it.
            QCOMPARE(factsOf(again), factsOf(first));
            QCOMPARE(askGraphviz(text, "canon").complaints, "");
        }
    }
};
NEARSIDE_TEST(WriterTest)

#include "writer_test.moc"
