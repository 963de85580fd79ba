#include "core/compare/versions.h"

namespace nearside {

MergedFields mergeFields(const Fields& base, const Fields& ours, const Fields& theirs)
{
    MergedFields merged{ours, theirs};
    for (const FieldName& name : differingFields(ours, theirs)) {
        const std::string_view old = textOf(base, name);
        if (old == textOf(ours, name))
            merged.ours[name] = textOf(theirs, name);
        else if (old == textOf(theirs, name))
            merged.theirs[name] = textOf(ours, name);
        else
            merged.disputes += (merged.disputes.empty() ? "" : ", ") + keyToShow(name) + " is " +
                               valueToShow(ours, name) + " in ours and " + valueToShow(theirs, name) + " in theirs";
    }
    std::erase_if(merged.ours, [](const auto& field) { return field.second.empty(); });
    std::erase_if(merged.theirs, [](const auto& field) { return field.second.empty(); });
    return merged;
}

} // namespace nearside
