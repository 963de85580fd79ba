#pragma once

#include "core/base/notes.h"
#include "core/document/page.h"

#include <unordered_set>

namespace nearside::drawio {

/// The ids of a page's tables that are written as draw.io's own. The others are written as drawings.
using RealTables = std::unordered_set<Id>;

/// Chooses the real tables of one export. A blank cell takes no room in our files and some 400 bytes in draw.io's, so
/// a tiny diagram could make a huge one.
class TableBudget {
public:
    /// Each cell with text pays for this many blank ones of its table.
    static constexpr std::size_t blanksPerText = 3;
    /// How many more there may be, in all tables together.
    static constexpr std::size_t spareBlanks = 10'000;

    /// Notes each table that is left out, because it is too blank, or is turned as draw.io's cannot be.
    [[nodiscard]] RealTables spendOn(const Page& page, Notes& notes);

private:
    std::size_t left_ = spareBlanks;
};

} // namespace nearside::drawio
