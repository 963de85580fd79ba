#include "core/edit/pages.h"

#include "core/edit/clipboard.h"

namespace nearside {
namespace {

/// An order key for a page that is to stand before the one now at `index`.
double orderBefore(const Document& document, std::size_t index)
{
    const auto& pages = document.pages;
    if (index == 0)
        return pages.front().header.order - 1;
    if (index == pages.size())
        return pages.back().header.order + 1;
    return (pages[index - 1].header.order + pages[index].header.order) / 2;
}

/// Gives the page of `change` its place before the one now at `index`. Each such page halves a gap between two order
/// keys. Once no number is left in the gap, the later pages take higher keys.
ChangeList placedBefore(const Document& document, std::size_t index, Change change)
{
    const auto& pages = document.pages;
    double& order = change.header->after->order;
    order = orderBefore(document, index);
    if (index == 0 || index == pages.size() ||
        (pages[index - 1].header.order < order && order < pages[index].header.order))
        return change;

    order = pages[index - 1].header.order + 1;
    double last = order;
    std::vector<Change> changes;
    changes.push_back(std::move(change));
    for (const Page& page : pages | std::views::drop(index))
        if (page.id != changes.front().page)
            changes.push_back(editHeader(page, [&](PageHeader& header) { header.order = ++last; }));
    return ChangeList(std::move(changes));
}

Change addingPage(std::string name, const Page& previous)
{
    PageHeader header{.name = std::move(name)};
    header.setUpLike(previous.header);
    return {randomId(), Edit<PageHeader>{std::nullopt, std::move(header)}};
}

} // namespace

ChangeList addPage(const Document& document, std::size_t index, std::string name)
{
    return placedBefore(document, index + 1, addingPage(std::move(name), document.pages[index]));
}

ChangeList duplicatePage(const Document& document, std::size_t index, std::string name)
{
    const Page& original = document.pages[index];
    Change change = addingPage(std::move(name), original);
    change.header->after->background = original.header.background;
    change.header->after->layers = original.header.layers;
    change.header->after->guides = original.header.guides;
    auto [elements, groups] = renewedContents(original);
    for (Element& element : elements)
        change.add(std::move(element));
    for (Group& record : groups)
        change.groups.push_back({std::nullopt, std::move(record)});
    return placedBefore(document, index + 1, std::move(change));
}

Change removePage(const Document& document, std::size_t index)
{
    const Page& page = document.pages[index];
    Change change{page.id};
    if (document.pages.size() == 1)
        return change;
    change.header = {page.header, std::nullopt};
    for (const Element& element : page.elements.all())
        change.remove(element);
    // Undo runs backwards, and should hand out slots from the back to the front.
    std::ranges::reverse(change.elements);
    for (const Group& record : page.groups.all())
        change.groups.push_back({record, std::nullopt});
    return change;
}

ChangeList movePage(const Document& document, std::size_t from, std::size_t to)
{
    if (to == from)
        return {};
    const Page& page = document.pages[from];
    return placedBefore(document, to > from ? to + 1 : to, {page.id, Edit<PageHeader>{page.header, page.header}});
}

Change editHeader(const Page& page, const std::function<void(PageHeader&)>& edit)
{
    PageHeader header = page.header;
    edit(header);
    return header == page.header ? Change{page.id} : Change{page.id, Edit<PageHeader>{page.header, std::move(header)}};
}

Change removeLayer(const Page& page, const Id& layer)
{
    if (layer.empty())
        return {page.id};
    Change change = editHeader(page, [&](PageHeader& header) {
        std::erase_if(header.layers, [&](const Layer& each) { return each.id == layer; });
    });
    for (const Element& element : page.elements.all()) {
        if (element.extras->layer == layer) {
            Element moved = element;
            moved.extras.edit().layer.clear();
            change.replace(element, std::move(moved));
        }
    }
    return change;
}

Change moveToLayer(const Scene& scene, const Selection& selection, const Id& layer)
{
    return editElements(scene, selection, [&](Element& element) { element.extras.edit().layer = layer; });
}

} // namespace nearside
