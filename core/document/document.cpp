#include "core/document/document.h"

#include "core/document/document_builder.h"
#include "core/document/pages_by_id.h"

namespace nearside {
namespace {

/// The other pages are in order already.
void moveIntoOrder(std::vector<Page>& pages, std::vector<Page>::iterator page)
{
    const auto orderOf = [](const Page& each) { return each.header.order; };
    const auto earlier = std::ranges::upper_bound(pages.begin(), page, orderOf(*page), {}, orderOf);
    if (earlier != page)
        std::rotate(earlier, page, page + 1);
    else
        std::rotate(page, page + 1, std::ranges::lower_bound(page + 1, pages.end(), orderOf(*page), {}, orderOf));
}

} // namespace

Document Document::blank()
{
    return DocumentBuilder().finish().document;
}

std::optional<std::size_t> Document::indexOf(const Id& page) const
{
    const auto found = std::ranges::find(pages, page, &Page::id);
    return found == pages.end() ? std::nullopt : std::optional<std::size_t>(found - pages.begin());
}

void Document::apply(const Change& change)
{
    if (removesPage(change)) {
        std::erase_if(pages, [&](const Page& page) { return page.id == change.page; });
        return;
    }
    const auto index = indexOf(change.page);
    const auto page = index ? pages.begin() + *index : pages.insert(pages.end(), Page{.id = change.page});
    change.applyTo(*page);
    if (change.header)
        moveIntoOrder(pages, page);
}

void Document::apply(const ChangeList& changes, const Id& alreadyChanged)
{
    // For one change, a search is much quicker than an index of the pages.
    if (changes.size() == 1) {
        if (const Change& change = changes.front(); change.page == alreadyChanged)
            apply(Change{change.page, change.header});
        else
            apply(change);
        return;
    }
    PagesById byId(std::move(pages));
    for (const Change& change : changes)
        if (change.page != alreadyChanged)
            byId.apply(change);
    pages = byId.takeInOrder();
}

std::string defaultPageName(std::size_t index)
{
    return "Page " + std::to_string(index + 1);
}

} // namespace nearside
