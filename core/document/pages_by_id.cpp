#include "core/document/pages_by_id.h"

#include "core/document/change_list.h"

namespace nearside {

PagesById::PagesById(std::vector<Page> pages)
{
    for (Page& page : pages)
        add(std::move(page));
}

Page* PagesById::find(const Id& id)
{
    const auto found = places_.find(id);
    return found == places_.end() ? nullptr : &*found->second;
}

void PagesById::apply(const Change& change)
{
    Page* page = find(change.page);
    if (!removesPage(change))
        change.applyTo(page ? *page : add({.id = change.page}));
    else if (page)
        pages_.erase(places_.extract(change.page).mapped());
}

std::vector<Page> PagesById::takeInOrder()
{
    pages_.sort([](const Page& a, const Page& b) { return a.header.order < b.header.order; });
    return {std::move_iterator(pages_.begin()), std::move_iterator(pages_.end())};
}

Page& PagesById::add(Page page)
{
    const auto place = pages_.insert(pages_.end(), std::move(page));
    places_.emplace(place->id, place);
    return *place;
}

} // namespace nearside
