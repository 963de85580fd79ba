#include "core/document/references.h"

#include "core/document/row_index.h"

namespace nearside {
namespace {

/// Calls `edit` with the body, if its kind can refer.
void editReferrer(Element& element, const auto& edit)
{
    element.visitToEdit([&]<class Body>(Body& body) {
        if constexpr (Body::refers)
            edit(body);
    });
}

} // namespace

std::span<const std::optional<Glue>> referencesOf(const Element& element)
{
    return element.visit([]<class Body>(const Body& body) -> std::span<const std::optional<Glue>> {
        if constexpr (Body::refers)
            return body.references();
        return {};
    });
}

const Glue* referenceAt(const Element& element, std::size_t index)
{
    const auto references = referencesOf(element);
    return index < references.size() && references[index] ? &*references[index] : nullptr;
}

bool refersTo(const Element& element, const Id& target)
{
    return refersToAny(element, [&](const Id& id) { return id == target; });
}

bool hasReferences(const Element& element)
{
    return refersToAny(element, [](const Id&) { return true; });
}

bool canGlue(const Glue& glue, const Element& target)
{
    return target.visit([&](const auto& body) { return body.has(glue); }) &&
           (!glue.at<Glue::Row>() || indexOfRow(target, glue));
}

void editReferences(Element& element, const std::function<void(Glue&)>& edit)
{
    if (!hasReferences(element)) // Its body stays shared.
        return;
    editReferrer(element, [&](auto& body) {
        for (std::optional<Glue>& glue : body.editReferences())
            if (glue)
                edit(*glue);
    });
}

Point storedPointOf(const Element& element, std::size_t index)
{
    return element.visit([&]<class Body>(const Body& body) {
        if constexpr (Body::refers)
            return body.storedPoint(index);
        return Point{};
    });
}

void setReference(Element& element, std::size_t index, Glue glue, const Element& target, Point at)
{
    // A construction cannot settle in a ring: it is undefined there.
    const bool mayFormRing =
        target.kind() != Kind::Construction && target.visit([]<class Body>(const Body&) { return Body::refers; });
    editReferrer(element, [&](auto& body) { body.setReference(index, std::move(glue), mayFormRing, at); });
}

void releaseReference(Element& element, std::size_t index, Point at)
{
    editReferrer(element, [&](auto& body) { body.releaseReference(index, at); });
}

} // namespace nearside
