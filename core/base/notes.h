#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace nearside {

/// What a reader repaired, approximated or advises, counted by kind, so that a thousand cases make one line.
class Notes {
public:
    /// `kind` reads well before a count, as in "Shapes drawn as plain boxes". `example` names this case.
    void add(std::string_view kind, std::string_view example = {});
    /// The same for something that was kept as it is, but may not be what its author meant.
    void advise(std::string_view kind);

    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// True if there is more than advice: the document differs from what the file said.
    [[nodiscard]] bool hasRepairs() const;
    /// One for each kind: `Shapes drawn as plain boxes: 12 ("router", "switch", …)`.
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    struct Entry {
        std::string kind;
        std::size_t count = 0;
        std::vector<std::string> examples;
        bool isAdvice = false;
    };

    Entry& countCase(std::string_view kind, bool isAdvice);

    std::vector<Entry> entries_;
};

} // namespace nearside
