#pragma once

#include "core/document/change_list.h"

namespace nearside {

/// A whole diagram. A copy is a cheap snapshot that another thread may read.
struct Document {
    std::vector<Page> pages; ///< One or more, in their order.
    std::string unknown;

    /// One empty page.
    [[nodiscard]] static Document blank();

    [[nodiscard]] std::optional<std::size_t> indexOf(const Id& page) const;
    void apply(const Change& change);
    /// The page `alreadyChanged` has taken its change by another way, and is only moved into its order.
    void apply(const ChangeList& changes, const Id& alreadyChanged = {});

    bool operator==(const Document&) const = default;
};

/// "Page 1" for index 0.
[[nodiscard]] std::string defaultPageName(std::size_t index);

} // namespace nearside
