#include "core/formats/drawio/cell_ids.h"

#include "core/base/number.h"
#include "core/formats/drawio/wrapping.h"

namespace nearside::drawio {
namespace {

/// draw.io keeps cells by id in JavaScript arrays and objects, where these names are taken. It looks up what has no
/// id as "null".
constexpr std::string_view takenNames =
    " __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__ __proto__ at concat constructor copyWithin "
    "entries every fill filter find findIndex findLast findLastIndex flat flatMap forEach hasOwnProperty includes "
    "indexOf isPrototypeOf join keys lastIndexOf length map null pop propertyIsEnumerable push reduce reduceRight "
    "reverse shift slice some sort splice toLocaleString toReversed toSorted toSource toSpliced toString undefined "
    "unshift unwatch valueOf values watch with ";

} // namespace

bool isLoadableId(std::string_view id)
{
    // draw.io counts on from the largest id that is a number, and past this, adding 1 would soon change nothing.
    constexpr double largestNumber = 1e15;
    const bool taken = id.find(' ') == std::string_view::npos &&
                       takenNames.find(' ' + std::string(id) + ' ') != std::string_view::npos;
    return !taken && parseNumber(id).value_or(0) < largestNumber && fitForXml(id) == id;
}

Id CellIds::ofElement(const Id& id)
{
    if (isLoadableId(id))
        return id;
    const auto [entry, isNew] = renamed_.try_emplace(id);
    if (isNew)
        entry->second = fresh(id);
    return entry->second;
}

Id CellIds::ofRow(const Id& table, const Id& row)
{
    const auto [entry, isNew] = rows_.try_emplace({table, row});
    if (isNew)
        entry->second = fresh(ofElement(table) + ':' + row);
    return entry->second;
}

Id CellIds::fresh(const Id& wanted)
{
    const Id stem = fitForXml(wanted);
    Id id = stem;
    while (!isLoadableId(id) || page_.elements.slotOf(id) || !dealt_.insert(id).second)
        id = stem + '-' + std::to_string(++suffix_);
    return id;
}

} // namespace nearside::drawio
