#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

/// What a reader repaired or approximated, counted by kind, so that a thousand cases make one line.
class Notes {
public:
    /// `kind` reads well before a count, as in "Shapes drawn as plain boxes". `example` names this case.
    void add(std::string_view kind, std::string_view example = {});

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// One for each kind: `Shapes drawn as plain boxes: 12 ("router", "switch", …)`.
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    struct Entry {
        std::string kind;
        std::size_t count = 0;
        std::vector<std::string> examples;
    };
    std::vector<Entry> entries_;
};

} // namespace nearside
