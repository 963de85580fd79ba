#include "core/compare/content_merge.h"

#include "core/base/error.h"
#include "core/compare/traces.h"
#include "core/figure/parts.h"

namespace nearside {
namespace {

void addDispute(MergedElement& merged, const std::string& key, const std::string& words)
{
    merged.disputed.insert(key);
    merged.disputes += (merged.disputes.empty() ? "" : "; ") + words;
}

MergedElement mergeOwnFields(const Versions<Element>& element, const FieldKeys& unsettled)
{
    const std::array bare{withoutTraces(*element.base), withoutTraces(*element.ours), withoutTraces(*element.theirs)};
    const MergedFields fields = mergeFields(Versions<Element>{bare.data(), &bare[1], &bare[2]}, unsettled);
    try {
        return {withMergedTraces(recordOf<Element>(fields.ours), element),
                withMergedTraces(recordOf<Element>(fields.theirs), element), fields.disputed, fields.disputes};
    } catch (const Error&) { // Such as a name for a vertex that the other side's solid lacks.
        return {*element.ours,
                *element.theirs,
                {everyField},
                "the two sides' changes do not fit together" +
                    (fields.disputes.empty() ? "" : ", and " + fields.disputes)};
    }
}

Element withPartsOf(const Element& source, Element element)
{
    if (const auto* table = source.as<TableBody>()) {
        element.edit<TableBody>().rows = table->rows;
        element.edit<TableBody>().columns = table->columns;
    } else {
        element.edit<SequenceBody>().participants = source.as<SequenceBody>()->participants;
        element.edit<SequenceBody>().steps = source.as<SequenceBody>()->steps;
        element.edit<SequenceBody>().boxes = source.as<SequenceBody>()->boxes;
    }
    fitToParts(element);
    return element;
}

Element withMergedParts(const Versions<Element>& element, const GluedRows& glued, PartConflicts& conflicts)
{
    Element merged = *element.ours;
    if (merged.kind() == Kind::Table)
        merged.body = Shared(mergeParts(element.of(std::mem_fn(&Element::as<TableBody>)), glued, conflicts));
    else
        merged.body = Shared(mergeParts(element.of(std::mem_fn(&Element::as<SequenceBody>)), conflicts));
    return merged;
}

MergedElement mergeCompound(const Versions<Element>& element, const FieldKeys& unsettled, const GluedRows& glued)
{
    const std::array bare{withoutParts(*element.base), withoutParts(*element.ours), withoutParts(*element.theirs)};
    MergedElement merged = mergeOwnFields({bare.data(), &bare[1], &bare[2]}, unsettled);
    Element ours = *element.ours;
    Element theirs = *element.theirs;
    try {
        if (unsettled.contains(partsKey) || unsettled.contains(everyField)) {
            if (withPartsOf(ours, bare[0]) != withPartsOf(theirs, bare[0]))
                throw Error{"its parts were in conflict before, and the two sides have them differently"};
        } else {
            PartConflicts conflicts;
            PartConflicts mirrored;
            const Element current = withMergedParts(element, glued, conflicts);
            theirs = conflicts.disputes.empty()
                         ? current
                         : withMergedParts({element.base, element.theirs, element.ours}, glued, mirrored);
            ours = current;
            merged.keptBack = std::move(conflicts.keptBack);
            constexpr std::size_t mostNamed = 20;
            for (const std::string& dispute : conflicts.disputes | std::views::take(mostNamed))
                addDispute(merged, partsKey, dispute);
            if (conflicts.disputes.size() > mostNamed)
                addDispute(merged, partsKey, "and " + std::to_string(conflicts.disputes.size() - mostNamed) + " more");
        }
    } catch (const Error& error) { // Each keeps its own parts.
        addDispute(merged, partsKey, error.what());
    }
    merged.ours = withPartsOf(ours, std::move(merged.ours));
    merged.theirs = withPartsOf(theirs, std::move(merged.theirs));
    return merged;
}

} // namespace

MergedElement mergeContents(const Versions<Element>& element, const FieldKeys& unsettled, const GluedRows& glued)
{
    const auto& [base, ours, theirs] = element;
    if (!base || ours->kind() != theirs->kind() || (ours->isCompound() && base->kind() != ours->kind()))
        return {
            *ours, *theirs, {everyField}, base ? "the two sides' changes do not fit together" : "both sides added it"};
    return ours->isCompound() ? mergeCompound(element, unsettled, glued) : mergeOwnFields(element, unsettled);
}

} // namespace nearside
