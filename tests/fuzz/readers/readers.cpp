#include "tests/fuzz/readers/readers.h"

#include "core/base/error.h"
#include "core/base/utf8.h"
#include "core/compare/conflict_layer.h"
#include "core/compare/merge.h"
#include "core/document/solid_element.h"
#include "core/figure/parts.h"
#include "core/files/native.h"
#include "core/formats/dia/dia.h"
#include "core/formats/diagramo/diagramo.h"
#include "core/formats/dot/dot.h"
#include "core/formats/drawio/drawio.h"
#include "core/formats/excalidraw/excalidraw.h"
#include "core/formats/geogebra/geogebra.h"
#include "core/formats/import.h"
#include "core/formats/jsoncanvas/jsoncanvas.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/formats/pictures.h"
#include "core/formats/script/script.h"
#include "core/formats/solids/point_set.h"
#include "core/formats/table_text.h"
#include "core/recovery/origin.h"
#include "core/recovery/records.h"
#include "core/solid/mesh.h"
#include "core/tex/source.h"
#include "core/text/text_estimate.h"

#include <QString>

namespace nearside::testing {
namespace {

void require(bool holds, const std::string& fault)
{
    if (!holds)
        throw std::logic_error(fault);
}

void checkSurvivesSaving(const Document& document)
{
    const std::string saved = writeNative(document);
    const Reading again = readNative(saved);
    // A key that looks like a slip is kept, so the advice on it comes again.
    const auto isAdvice = [](const std::string& note) { return note.starts_with("Uses of "); };
    require(std::ranges::all_of(again.notes.lines(), isAdvice), "the saved diagram needs repairs:\n" + saved);
    require(writeNative(again.document) == saved, "a second save gives other bytes than:\n" + saved);
    for (std::size_t index = 0; index < document.pages.size(); ++index) {
        for (Element element : document.pages[index].elements.all()) {
            const Element* twin = again.document.pages.at(index).elements.find(element.id);
            element.order = twin ? twin->order : 0;
            require(twin && *twin == element, "element " + element.id + " is another after a save:\n" + saved);
        }
    }
}

template <Reading (*read)(std::string_view)>
bool opens(std::string_view bytes)
{
    Document document;
    try {
        document = read(bytes).document;
    } catch (const Error&) {
        return false;
    }
    checkSurvivesSaving(document);
    // Drawing a page routes its lines and lays out its text, and carrying it takes out what cannot be seen.
    (void)exportBytes(document, *exportFormatFor(".nearside.svg"));
    return true;
}

Reading readSolidFigure(std::string_view bytes)
{
    const PointSet set = readPointSet(bytes);
    std::optional<Hull> convex = set.faces.empty() ? std::nullopt : surveyMesh(set.points, set.faces).convex;
    const Hull hull = convex ? std::move(*convex) : hullOf(set.points, defaultTolerance);
    (void)classify(hull.solid, defaultTolerance);
    DocumentBuilder builder;
    builder.add(solidElement(textbookSolid(hull, set.names, defaultTolerance)));
    builder.endPage({});
    return builder.finish();
}

/// What we write of each graph must be read again, with as many nodes and edges.
template <auto graphsIn, auto write, auto read>
Reading readAndWrite(std::string_view bytes)
{
    Notes notes;
    for (const Graph& graph : graphsIn(bytes, notes)) {
        const std::string text = write(graph, notes);
        try {
            const Graph again = graphsIn(text, notes).at(0);
            require(again.nodes.size() == graph.nodes.size() && again.edges.size() == graph.edges.size(),
                    "another graph is read from:\n" + text);
        } catch (const Error& error) {
            throw std::logic_error(error.what() + (", in what was written:\n" + text));
        }
    }
    return read(bytes);
}

/// The script that we write of a construction must be read again.
template <auto read>
Reading readAndWriteScript(std::string_view bytes)
{
    Reading reading = read(bytes);
    const std::string text = writeScript(reading.document.pages.front(), reading.notes);
    try {
        (void)readScript(text);
    } catch (const Error& error) {
        throw std::logic_error(error.what() + (", in what was written:\n" + text));
    }
    return reading;
}

/// As a dropped file, and then its text as a paste.
Reading readTables(std::string_view bytes)
{
    DocumentBuilder builder;
    const auto add = [&](TableBody body) {
        Element table{.body = Shared(std::move(body))};
        fitToParts(table);
        builder.add(std::move(table));
    };
    add(tableFromFile(bytes));
    const std::string text = QString::fromUtf8(QByteArrayView(bytes)).toStdString();
    add(tableFromCopiedCells(text));
    if (std::optional<TableBody> pasted = tableFromText(text))
        add(std::move(*pasted));
    builder.endPage({});
    return builder.finish();
}

Reading readJournal(std::string_view bytes)
{
    static const Reading base = readNative(R"([{"id":"a","type":"shape","width":90,"height":40,"group":"g"},
        {"id":"b","startPoint":{"element":"a"},"endPoint":[200,9]}])");
    // Its last line stands for the journal's other two files as well.
    const std::string_view last = bytes.substr(trimmed(bytes).rfind('\n') + 1);
    std::string journal(bytes);
    addDraft(journal, last);
    try {
        const Origin origin = readOrigin(last);
        require(writeOrigin(readOrigin(writeOrigin(origin))) == writeOrigin(origin), "an origin changes when written");
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): most lines are no origin.
    }
    return replay(base.document, journal);
}

void checkDisputesSurviveWriting(const Layer& layer)
{
    const Disputes disputes = disputesListedOn(layer);
    PageHeader header;
    require(disputesListedOn(addConflictLayer(header, "again", disputes)) == disputes,
            "disputes change when written: " + layer.unknown);
}

/// `base` with its conflicts settled, and every stroke in that colour.
Reading settledWithStroke(const Reading& base, Color stroke)
{
    Reading side = base;
    for (std::size_t index = 0; index < side.document.pages.size(); ++index) {
        Page& page = side.document.pages[index];
        for (Layer& layer : page.header.layers)
            if (isConflictLayer(layer))
                layer.name = "Settled";
        for (Element element : base.document.pages[index].elements.all()) {
            element.style.edit().stroke = stroke;
            page.elements.put(std::move(element));
        }
    }
    return side;
}

/// A merge reads the `disputes` of its base, when neither side has that layer of conflicts.
Reading mergeOverDisputes(std::string_view bytes)
{
    const Reading base = readNative(bytes);
    try {
        for (const Page& page : base.document.pages)
            std::ranges::for_each(page.header.layers, checkDisputesSurviveWriting);
        return {merge(base, settledWithStroke(base, black), settledWithStroke(base, white)).document};
    } catch (const Error& error) {
        throw std::logic_error(std::string("a diagram that opens cannot be merged: ") + error.what());
    }
}

/// What LaTeX is given must be a formula to us too, and the estimate of a formula's size must hold it.
bool acceptsFormula(std::string_view source)
{
    const std::optional<std::string> latex = tex::forLatex(source);
    if (const std::optional<tex::Mistake> mistake = tex::mistakeIn(source))
        require(!latex && mistake->from <= mistake->to && mistake->to <= source.size(), "a mistake has no place");
    if (latex) {
        const std::optional<tex::Mistake> mistake = tex::mistakeIn(*latex);
        const bool outgrewLimit = mistake && mistake->cause.starts_with("the formula is ");
        require(!mistake || outgrewLimit, "we refuse what we wrote for LaTeX: " + *latex);
        require(latex->find("^^") == std::string::npos && latex->find('\n') == std::string::npos,
                "TeX would read something else in: " + *latex);
    }
    const Label label = Label().appendFormula(QString::fromUtf8(QByteArrayView(source)).toStdString());
    const Vector size = layOutText(label, {})->size;
    require(size.x >= 0 && size.y > 0 && size.y <= textSizeAtMost(label, {}).y + 1,
            "a formula is higher than its estimate");
    return latex.has_value();
}

constexpr auto readers = std::to_array<FuzzedReader>({
    {"native", opens<readNative>},
    {"drawio", opens<readDrawio>},
    {"excalidraw", opens<readExcalidraw>},
    {"obsidian", opens<readExcalidrawNote>},
    {"canvas", opens<readJsonCanvas>},
    {"dia", opens<readDia>},
    {"diagramo", opens<readDiagramo>},
    {"dot", opens<readAndWrite<graphsInDot, writeDot, readDot>>},
    {"mermaid", opens<readAndWrite<graphsInMermaid, writeMermaid, readMermaid>>},
    {"script", opens<readAndWriteScript<readScript>>},
    {"geogebra", opens<readAndWriteScript<readGeogebra>>},
    {"formula", acceptsFormula},
    {"solids", opens<readSolidFigure>},
    {"tables", opens<readTables>},
    {"journal", opens<readJournal>},
    {"disputes", opens<mergeOverDisputes>},
    {"pictures", opens<readDiagram>}, // Through the choice of a reader, so that every format's quick look runs too.
});

} // namespace

std::span<const FuzzedReader> fuzzedReaders()
{
    return readers;
}

} // namespace nearside::testing
