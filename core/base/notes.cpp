#include "core/base/notes.h"

#include "core/base/error.h"

#include <algorithm>

namespace nearside {
namespace {

constexpr std::size_t examplesShown = 3;

} // namespace

void Notes::add(std::string_view kind, std::string_view example)
{
    auto entry = std::ranges::find(entries_, kind, &Entry::kind);
    if (entry == entries_.end())
        entry = entries_.insert(entry, {.kind = std::string(kind)});
    ++entry->count;
    if (!example.empty() && entry->examples.size() <= examplesShown &&
        std::ranges::count(entry->examples, example) == 0)
        entry->examples.emplace_back(example);
}

std::vector<std::string> Notes::lines() const
{
    std::vector<std::string> result;
    for (const Entry& entry : entries_) {
        std::string line = entry.kind + ": " + std::to_string(entry.count);
        for (std::size_t i = 0; i < entry.examples.size(); ++i)
            line.append(i == 0 ? " (" : ", ").append(i < examplesShown ? inQuotes(entry.examples[i]) : "…");
        result.push_back(entry.examples.empty() ? line : line + ')');
    }
    return result;
}

} // namespace nearside
