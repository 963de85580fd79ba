#pragma once

#include <QString>

#include <set>
#include <string>

namespace nearside {

/// The first of `numbered(first)`, `numbered(first + 1)` and so on that is not among `names`.
template <class Numbered, class Names>
[[nodiscard]] std::string freshName(Numbered numbered, std::size_t first, const Names& names)
{
    const std::set<std::string> taken(names.begin(), names.end());
    for (std::size_t number = first;; ++number)
        if (std::string name = numbered(number).toStdString(); !taken.contains(name))
            return name;
}

} // namespace nearside
