#include "core/formats/drawio/table_budget.h"

namespace nearside::drawio {
namespace {

std::size_t unpaidBlanksOf(const TableBody& table)
{
    std::size_t texts = 0;
    table.forEachPart([&](const Label& label, std::size_t) { texts += label.empty() ? 0 : 1; });
    const std::size_t blanks = table.partCount() - texts;
    return blanks - std::min(blanks, texts * TableBudget::blanksPerText);
}

} // namespace

RealTables TableBudget::spendOn(const Page& page, Notes& notes)
{
    RealTables real;
    for (const Slot slot : page.backToFront()) {
        const Element& element = page.elements[slot];
        const auto* table = element.as<TableBody>();
        if (!table)
            continue;
        if (table->frame.rotation != 0) {
            notes.add("Tables that are turned, written as drawings", element.id);
        } else if (const std::size_t cost = unpaidBlanksOf(*table); cost > left_) {
            notes.add("Tables past the limit of " + std::to_string(spareBlanks) + " blank cells, written as drawings",
                      element.id);
        } else {
            left_ -= cost;
            real.insert(element.id);
        }
    }
    return real;
}

} // namespace nearside::drawio
