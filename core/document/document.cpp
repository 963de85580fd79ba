#include "core/document/document.h"

#include "core/document/document_builder.h"

namespace nearside {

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
    if (change.header && !change.header->after) {
        std::erase_if(pages, [&](const Page& page) { return page.id == change.page; });
        return;
    }
    const auto index = indexOf(change.page);
    change.applyTo(index ? pages[*index] : pages.emplace_back(Page{.id = change.page}));
    if (change.header)
        std::ranges::stable_sort(pages, {}, [](const Page& page) { return page.header.order; });
}

std::string defaultPageName(std::size_t index)
{
    return "Page " + std::to_string(index + 1);
}

} // namespace nearside
