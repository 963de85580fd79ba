#include "core/compare/traces.h"

#include "core/edit/plans.h"

namespace nearside {
namespace {

/// The one that changed. If both did, the same one whichever side is ours.
template <class Value>
Value changedOf(const Value& base, const Value& ours, const Value& theirs)
{
    return ours == base ? theirs : theirs == base ? ours : std::max(ours, theirs);
}

/// Character by character, since each part of a digest is about another part of the element.
std::string mergedDigest(const std::string& base, const std::string& ours, const std::string& theirs)
{
    std::string digest = changedOf(base, ours, theirs);
    if (ours.size() == base.size() && theirs.size() == base.size())
        for (std::size_t i = 0; i < base.size(); ++i)
            digest[i] = changedOf(base[i], ours[i], theirs[i]);
    return digest;
}

/// Null unless exactly one plan is left to take, and it was made for the merged route and ends.
const RoutePlan* mergedPlan(const Routing& merged, const Versions<LineBody>& line)
{
    const RoutePlan none;
    const RoutePlan& old = line.base ? line.base->routing->plan : none;
    for (const auto& [side, other] : {std::pair(line.ours, line.theirs), {line.theirs, line.ours}}) {
        const Routing& own = *side->routing;
        if ((other->routing->plan == old || other->routing->plan == own.plan) && own.route == merged.route &&
            own.glue == merged.glue && own.waypoints == merged.waypoints)
            return &own.plan;
    }
    return nullptr;
}

} // namespace

Element withoutTraces(Element element)
{
    dropPlan(element);
    if (element.extras.allocated()) {
        element.extras.edit().textRole = TextRole::Plain;
        element.extras.edit().fromText.clear();
    }
    return element;
}

Element withMergedTraces(Element merged, const Versions<Element>& element)
{
    const auto& [base, ours, theirs] = element;
    Extras extras = *merged.extras;
    extras.textRole = changedOf(base->extras->textRole, ours->extras->textRole, theirs->extras->textRole);
    extras.fromText = mergedDigest(base->extras->fromText, ours->extras->fromText, theirs->extras->fromText);
    if (extras != *merged.extras)
        merged.extras = std::move(extras);
    if (const auto* line = merged.as<LineBody>())
        if (const RoutePlan* plan = mergedPlan(*line->routing, element.of(std::mem_fn(&Element::as<LineBody>)));
            plan && !plan->empty())
            merged.edit<LineBody>().routing.edit().plan = *plan;
    return merged;
}

} // namespace nearside
