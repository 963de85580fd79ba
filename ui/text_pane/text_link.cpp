#include "ui/text_pane/text_link.h"

#include "core/document/wording.h"
#include "core/figure/outline.h"
#include "core/formats/dot/dot.h"
#include "core/formats/mermaid/mermaid.h"
#include "core/graph/page_graph.h"
#include "ui/text_pane/text_patch.h"
#include "ui/text_pane/text_places.h"

#include <QScopedValueRollback>

#include <cctype>

namespace nearside {
namespace {

constexpr std::size_t mostEarlierTexts = 200;

/// True if a connector has a new plan. A drag leaves plans alone, or moves them as they are.
bool wasLaidOutAnew(const Page& before, const Page& after)
{
    const auto spanOfPlan = [](const Element* element) {
        const LineBody* line = element ? element->as<LineBody>() : nullptr;
        return line && !line->routing->plan.empty()
                   ? line->routing->plan.points.back() - line->routing->plan.points.front()
                   : Vector{};
    };
    return std::ranges::any_of(after.elements.all(), [&](const Element& element) {
        const Vector span = spanOfPlan(&element);
        return span != Vector{} && (span - spanOfPlan(before.elements.find(element.id))).length() > 1;
    });
}

/// With what only the text knows: the directions of its groups, and the kind of an empty page.
Graph inTermsOf(Graph shown, const TypedPage& typed, Direction direction)
{
    const Graph& said = typed.graph;
    if (shown.nodes.empty() && said.kind != GraphKind::Sequence && said.kind != GraphKind::MindMap)
        shown.kind = said.kind;
    shown.hints.direction = direction;
    std::unordered_map<Id, std::optional<Direction>> directions;
    for (std::size_t node = 0; node < said.nodes.size(); ++node)
        directions.emplace(typed.ids[node], said.nodes[node].direction);
    for (GraphNode& node : shown.nodes)
        node.direction = directions[node.element.id];
    return shown;
}

std::size_t sizeOf(const Graph& graph)
{
    std::size_t size = graph.edges.size();
    for (const GraphNode& node : graph.nodes)
        size += 1 + (node.element.isCompound() ? node.element.labelCount() / 4 : 0);
    return size;
}

/// True if the one difference is another letter at the end of a word, just before the cursor.
bool lengthensWord(std::string_view before, std::string_view after, std::size_t cursor)
{
    const auto isLetter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; };
    return cursor >= 2 && cursor <= after.size() && std::ranges::all_of(after.substr(cursor - 2, 2), isLetter) &&
           std::string(after).erase(cursor - 1, 1) == before;
}

Rect areaOfArrivals(const Change& change)
{
    Rect area;
    for (const auto& [before, after] : change.elements)
        if (after && after->frame() &&
            (!before || (!after->isCompound() && joinedLabelsOf(*before) != joinedLabelsOf(*after))))
            area = area.united(boxOf(*after));
    return area;
}

} // namespace

TextLink::TextLink(Editor& editor) : editor_(editor)
{
    connect(&editor, &Editor::changed, this, &TextLink::followPage);
    connect(&editor, &Editor::pageShown, this, &TextLink::followPage);
    connect(&editor, &Editor::opened, this, [this] {
        sheets_.clear();
        sheet_ = &sheets_[{}];
        earlier_.clear();
    });
}

void TextLink::setActive(bool active)
{
    if (std::exchange(isActive_, active) != active)
        followPage();
}

std::optional<Graph> TextLink::readText()
{
    fault_.reset();
    try {
        std::optional<Graph> graph = text().size() <= mostBytes ? std::optional(graphSaidBy(text())) : std::nullopt;
        if (graph && sizeOf(*graph) <= mostNodesAndEdges)
            return graph;
        fault_ = {0, tr("This is too much to draw as you type. Save it as a file, and open that.")};
    } catch (const MermaidError& error) {
        fault_ = {error.offset(), QString::fromUtf8(error.what())};
        if (isDot(text()))
            fault_->message = tr("This is DOT. Paste it on the drawing, and it shows here as Mermaid.");
    } catch (const Error& error) {
        fault_ = {0, QString::fromUtf8(error.what())};
    }
    return std::nullopt;
}

void TextLink::type(std::string text, std::size_t cursor, bool continuesLine)
{
    if (isTooLarge_)
        return;
    if (!runStart_) {
        runStart_ = sheet_->state;
        remember();
    }
    if (!continuesLine || !lineStart_) {
        lineStart_ = sheet_->typed;
        textAtLineStart_ = sheet_->soundText;
    }
    sheet_->text = std::move(text);
    try {
        // One letter short of a keyword such as "subgraph" was a node, and must not stay until the block is closed.
        if (std::optional<Graph> graph = readText())
            draw(std::move(*graph), sheet_->text, cursor);
        else if (lengthensWord(sheet_->soundText, sheet_->text, cursor))
            draw(lineStart_->graph, textAtLineStart_, cursor);
    } catch (const Error& error) {
        fault_ = {0, QString::fromUtf8(error.what())};
    }
}

void TextLink::draw(Graph said, const std::string& saidBy, std::size_t cursor)
{
    const auto isOnOtherPage = [this](const Id& id) {
        return std::ranges::any_of(editor_.document().pages, [&](const Page& page) {
            return page.id != editor_.page().id && (page.elements.find(id) || page.groups.find(id));
        });
    };
    TypedPage typed =
        typedUpdate({lineStart_->page, editor_.destination().layer, isOnOtherPage, true}, *lineStart_, std::move(said));
    const Change change = changeBetween(committedPage(), typed.page);
    if (!editor_.accepts(change)) {
        fault_ = {0, tr("The drawing cannot take this change.")};
        return;
    }
    const bool isAllNew = lineStart_->page.elements.empty() || typed.graph.hints.direction != graph().hints.direction;
    sheet_->typed = std::move(typed);
    sheet_->soundText = saidBy;
    edges_.reset();
    retold_.reset();
    if (!change.empty()) {
        const QScopedValueRollback drawing(isDrawing_, true);
        const QString name = tr("Type Text");
        if (runHasDrawn())
            editor_.commitMore(name, change, idsAt(cursor));
        else
            editor_.commit(name, change, idsAt(cursor));
    }
    sheet_->typed.page = committedPage();
    sheet_->state = editor_.history().state();
    if (isAllNew && !change.empty())
        emit drewAll();
    else if (const Rect area = areaOfArrivals(change); !area.empty())
        emit drew(area);
}

void TextLink::remember()
{
    earlier_[sheet_->state] = {sheet_->typed.page.id, sheet_->soundText, sheet_->typed.ids, graph().hints.direction};
    if (earlier_.size() > mostEarlierTexts)
        earlier_.erase(earlier_.begin());
}

void TextLink::followPage()
{
    if (isDrawing_)
        return;
    endRun();
    lineStart_.reset();
    edges_.reset();
    if (!isActive_)
        return;
    const Page& page = committedPage();
    const bool isOtherPage = sheet_->typed.page.id != page.id;
    const History::State state = editor_.history().state();
    if (sheet_->state != state)
        remember();
    if (isOtherPage)
        retold_.reset();
    sheet_ = &sheets_[page.id];
    Graph shown = page.elements.size() <= mostElements ? graphOf(page) : Graph{};
    const bool wasTooLarge =
        std::exchange(isTooLarge_, page.elements.size() > mostElements || sizeOf(shown) > mostNodesAndEdges);
    std::optional<PageText> following;
    if (isTooLarge_) {
        *sheet_ = {.typed = {.page = {.id = page.id}}};
        retold_.reset();
    } else {
        following = textFollowing(page, std::move(shown));
        sheet_->typed.page = page;
    }
    sheet_->state = state;
    if (following)
        adopt(std::move(*following));
    if (following || isOtherPage || wasTooLarge != isTooLarge_) {
        std::ignore = readText();
        emit rewritten();
    }
}

/// Nothing if the text need not change.
std::optional<PageText> TextLink::textFollowing(const Page& page, Graph shown)
{
    const TypedPage& typed = sheet_->typed;
    const Direction said = graph().hints.direction;
    const auto earlier = earlier_.find(editor_.history().state());
    const bool isKnown =
        earlier != earlier_.end() && earlier->second.page == page.id && earlier->first != sheet_->state;
    Direction direction = isKnown ? earlier->second.direction : said;
    if (!isKnown && (sheet_->soundText.empty() || wasLaidOutAnew(typed.page, page)))
        direction = shown.hints.direction;
    if (shown.nodes.empty() && graph().nodes.empty() && !isKnown)
        return std::nullopt;

    NodeNames names = namesIn(graph(), typed.ids);
    const PageText was = retold_ ? std::move(*retold_) : textOf(inTermsOf(graphOf(typed.page), typed, said), names);
    names.merge(namesIn(was.graph, was.ids));
    retold_ = textOf(inTermsOf(std::move(shown), typed, direction), names);
    if (retold_->text == was.text && retold_->ids == was.ids)
        return std::nullopt;
    if (!isKnown)
        return patched({sheet_->soundText, graph(), typed.ids}, was, *retold_);
    retold_.reset();
    return PageText{earlier->second.text, graphSaidBy(earlier->second.text), earlier->second.ids};
}

void TextLink::adopt(PageText text)
{
    sheet_->text = withUnfinishedLines(text.text, sheet_->soundText, sheet_->text);
    sheet_->soundText = std::move(text.text);
    sheet_->typed.graph = std::move(text.graph);
    sheet_->typed.ids = std::move(text.ids);
}

const std::vector<EdgeOnPage>& TextLink::edges()
{
    if (!edges_)
        edges_ = edgesOn(sheet_->typed);
    return *edges_;
}

std::vector<Id> TextLink::idsAt(std::size_t cursor)
{
    const std::optional<Mentioned> mentioned = mentionedAt(graph(), text(), cursor);
    if (!mentioned)
        return {};
    if (mentioned->what == Mentioned::What::Edge)
        return {edges()[mentioned->index].id};
    return {sheet_->typed.ids[mentioned->what == Mentioned::What::Node ? mentioned->index : 0]};
}

void TextLink::selectAt(std::size_t cursor)
{
    if (text() != sheet_->soundText || isTooLarge_)
        return;
    if (const Selection selection = selectionOf(editor_.page(), idsAt(cursor)); selection.size() == 1)
        editor_.selectWithin(selection.front());
    else if (!editor_.selection().empty())
        editor_.select({});
    const std::optional<Mentioned> mentioned = mentionedAt(graph(), text(), cursor);
    if (mentioned && mentioned->what == Mentioned::What::Part)
        editor_.selectParts(PartSelection{mentioned->index, mentioned->index});
}

std::vector<TextRange> TextLink::placesOfSelection()
{
    if (text() != sheet_->soundText || editor_.selection().empty())
        return {};
    if (const auto parts = editor_.selectedParts(); parts && parts->cursor < graph().parts.size())
        return {graph().parts[parts->cursor]};
    const auto isSelected = [&](const Id& id) {
        const std::optional<Slot> slot = editor_.page().elements.slotOf(id);
        return slot && includes(editor_.selection(), *slot);
    };
    std::vector<TextRange> places;
    for (std::size_t node = 0; node < graph().nodes.size(); ++node)
        if (isSelected(sheet_->typed.ids[node]))
            std::ranges::copy(graph().nodes[node].mentions, std::back_inserter(places));
    if (std::ranges::any_of(editor_.selection(), [&](Slot slot) { return editor_.scene()[slot].kind() == Kind::Line; }))
        for (std::size_t edge = 0; edge < graph().edges.size(); ++edge)
            if (isSelected(edges()[edge].id))
                places.push_back(graph().edges[edge].mention);
    return places;
}

} // namespace nearside
