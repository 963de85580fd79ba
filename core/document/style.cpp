#include "core/document/style.h"

namespace nearside {
namespace {

consteval bool exactlyNumbersHaveRanges()
{
    bool sound = true;
    forEachStyleProperty([&]<class Field>(std::string_view, Field Style::*, const StyleRules& rules) {
        sound = sound && std::is_same_v<Field, double> == (rules.range.least < rules.range.most);
    });
    return sound;
}
static_assert(exactlyNumbersHaveRanges());

} // namespace

Range rangeOf(double Style::* field)
{
    return rulesOf(field).range;
}

} // namespace nearside
