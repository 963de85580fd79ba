#pragma once

#include "core/formats/drawio/html_tag.h"

#include <unordered_map>

namespace nearside::drawio {

/// Gives the items of one `<ul>` or `<ol>` their bullets or numbers.
class HtmlList {
public:
    /// `depth` counts the lists round it. `itemCount` matters only if it counts down.
    HtmlList(const HtmlTag& tag, std::size_t depth, int itemCount);

    /// What stands before the next item, such as "iv. ".
    [[nodiscard]] std::string markerFor(const HtmlTag& item);

private:
    std::string kind_; ///< As CSS names it.
    int step_;
    std::int64_t next_;
};

/// The number of items in each list of `html`, by how much of the text is left after the list's opening tag.
[[nodiscard]] std::unordered_map<std::size_t, int> countListItems(std::string_view html);

} // namespace nearside::drawio
