#include "core/compare/versions.h"

namespace nearside {

std::string disagreement(std::string_view what, std::string_view ours, std::string_view theirs)
{
    return std::string(what) + " is " + std::string(ours) + " in the current version and " + std::string(theirs) +
           " in the incoming one";
}

MergedFields mergeFields(const FieldTexts& base, const FieldTexts& ours, const FieldTexts& theirs,
                         const FieldKeys& unsettled)
{
    MergedFields merged{ours, theirs};
    for (const FieldName& name : differingFields(ours, theirs)) {
        const std::string key = (name.ofStyle ? "style." : "") + name.key;
        const bool isKnown = !unsettled.contains(key) && !unsettled.contains(everyField);
        const std::string_view old = textOf(base, name);
        if (isKnown && old == textOf(ours, name)) {
            merged.ours[name] = textOf(theirs, name);
        } else if (isKnown && old == textOf(theirs, name)) {
            merged.theirs[name] = textOf(ours, name);
        } else {
            merged.disputed.insert(key);
            merged.disputes += (merged.disputes.empty() ? "" : ", ") +
                               disagreement(keyToShow(name), valueToShow(ours, name), valueToShow(theirs, name));
        }
    }
    std::erase_if(merged.ours, [](const auto& field) { return field.second.empty(); });
    std::erase_if(merged.theirs, [](const auto& field) { return field.second.empty(); });
    return merged;
}

} // namespace nearside
