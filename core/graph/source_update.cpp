#include "core/graph/source_update.h"

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/document/document_builder.h"
#include "core/graph/origin.h"
#include "core/graph/pairing.h"
#include "core/graph/source_plan.h"

#include <map>
#include <unordered_map>

namespace nearside {
namespace {

/// A name that more pages than this have says nothing about which is meant.
constexpr std::size_t mostPagesToAName = 64;

/// What a node or an element is known by: its name, and its name with its words.
std::array<std::string, 2> cluesTo(const Element& element)
{
    const std::string name = nameIn(element.id);
    return {name, name + '\n' + element.text()};
}

Pairs pairPages(std::span<const Graph> graphs, const Document& document)
{
    std::unordered_map<std::string, std::vector<std::size_t>> pagesWith;
    for (std::size_t page = 0; page < document.pages.size() && document.pages.size() + graphs.size() > 2; ++page)
        for (const Element& element : document.pages[page].elements.all())
            if (element.frame())
                for (const std::string& clue : cluesTo(element))
                    pagesWith[clue].push_back(page);
    // The most clues first, and of equals, the page that is nearest to the graph's own number.
    std::vector<std::tuple<std::ptrdiff_t, std::size_t, std::size_t, std::size_t>> claims;
    for (std::size_t graph = 0; graph < graphs.size(); ++graph) {
        std::map<std::size_t, std::ptrdiff_t> votes;
        for (const GraphNode& node : graphs[graph].nodes)
            for (const std::string& clue : cluesTo(node.element))
                if (const auto found = pagesWith.find(clue);
                    found != pagesWith.end() && found->second.size() <= mostPagesToAName)
                    for (const std::size_t page : found->second)
                        ++votes[page];
        for (const auto& [page, count] : votes)
            claims.emplace_back(-count, std::max(page, graph) - std::min(page, graph), graph, page);
    }
    std::ranges::sort(claims);
    Pairs pairs(graphs.size(), document.pages.size());
    for (const auto& [count, distance, graph, page] : claims)
        if (!pairs.otherOf(graph) && !pairs.ownOf(page))
            pairs.join(graph, page);
    // Among pages that text made, one that was drawn by hand is not taken over.
    const bool anyHasMarks = std::ranges::any_of(document.pages, hasMarksOfText);
    pairs.joinBy([](std::size_t) { return "page"; },
                 [&](std::size_t index) {
                     const Page& page = document.pages[index];
                     return !anyHasMarks || page.elements.empty() || hasMarksOfText(page) ? "page" : "";
                 });
    return pairs;
}

Page& addPageFor(Document& document, const Graph& graph)
{
    checkCount(document.pages.size() + 1, limits::pages, "pages");
    Page page{.id = randomId()};
    const std::string title = graph.title.text();
    page.header.name = title.empty() ? defaultPageName(document.pages.size()) : title.substr(0, title.find('\n'));
    page.header.background = graph.background;
    page.header.order = document.pages.back().header.order + 1;
    return document.pages.emplace_back(std::move(page));
}

/// The hindmost layer that is in sight and not locked, or else the base layer.
Id openLayerOf(const Page& page)
{
    const auto& layers = page.header.layers;
    const auto open = std::ranges::find_if(layers, [](const Layer& layer) { return layer.visible && !layer.locked; });
    return open == layers.end() ? Id{} : open->id;
}

bool changesOnlyMarks(const Change& change)
{
    return std::ranges::all_of(change.elements, [](Edit<Element> edit) {
        if (edit.before && edit.after)
            edit.after->extras.edit().fromText = edit.before->extras->fromText;
        return edit.before == edit.after;
    });
}

} // namespace

Document updatedFromSource(Document document, std::span<const Graph> graphs, const SourceLanguage& language)
{
    const bool byMarks = std::ranges::any_of(document.pages, hasMarksOfText);
    const Pairs pages = pairPages(graphs, document);
    std::unordered_map<Id, Id> owners; // The page that has each id.
    const auto noteIdsOf = [&](const Page& page) {
        for (const Element& element : page.elements.all())
            owners.emplace(element.id, page.id);
        for (const Group& group : page.groups.all())
            owners.emplace(group.id, page.id);
    };
    std::ranges::for_each(document.pages, noteIdsOf);
    for (std::size_t index = 0; index < graphs.size(); ++index) {
        const ProgressScope step = stepOf(index, graphs.size());
        const Graph& graph = graphs[index];
        Page& page = pages.otherOf(index) ? document.pages[*pages.otherOf(index)] : addPageFor(document, graph);
        const UpdateTarget target{page, openLayerOf(page), [&](const Id& id) {
                                      const auto owner = owners.find(id);
                                      return owner != owners.end() && owner->second != page.id;
                                  }};
        Page result = updated(target, graph, planFor(page, graph, language, byMarks)).page;
        // A file in which nothing else changes is not rewritten for the sake of its marks.
        if (!changesOnlyMarks(changeBetween(page, result))) {
            page = std::move(result);
            noteIdsOf(page);
        }
    }
    return document;
}

} // namespace nearside
