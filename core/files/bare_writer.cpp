#include "core/base/json_writer.h"
#include "core/document/references.h"
#include "core/files/element_json.h"
#include "core/files/native.h"
#include "core/files/page_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

/// True if the elements alone say all that there is to the diagram.
bool isJustElements(const Document& document)
{
    const Page& page = document.pages.front();
    const auto isImplied = [](const Group* group) { return *group == Group{group->id}; };
    // Reading makes a layer for each name that an element gives, in the order of their first use.
    std::vector<Layer> layers{Layer{}};
    if (page.header.layers.size() > 1)
        for (const Slot slot : page.backToFront())
            if (const Id& id = page.elements[slot].extras->layer; id != layers.back().id)
                layers.push_back({.id = id, .name = id});
    return document.pages.size() == 1 && document.unknown.empty() &&
           page.header == PageHeader{.name = defaultPageName(0), .layers = layers, .order = page.header.order} &&
           std::ranges::all_of(groupsInUse(page), isImplied);
}

std::unordered_set<Id> gluedTargetsIn(const Page& page)
{
    std::unordered_set<Id> targets;
    for (const Element& element : page.elements.all())
        forEachReference(element, [&](const Glue& glue, std::size_t) { targets.insert(glue.element); });
    return targets;
}

/// One element to a text line. An id that reading would deal out again is left out.
std::string rowsOf(const Page& page, std::string_view indent, bool endsAsPairs)
{
    const std::unordered_set<Id> targets = gluedTargetsIn(page);
    std::string text;
    std::uint64_t dealt = 0;
    for (const Slot slot : page.backToFront()) {
        const Element& element = page.elements[slot];
        const bool withoutId = element.id == derivedId(dealt) && !targets.contains(element.id);
        dealt += withoutId ? 1 : 0;
        std::string style;
        JsonWriter(style).value(*element.style);
        JsonWriter row(text.append(text.empty() ? "" : ",\n").append(indent));
        writeElement(row, element, style, {.withoutId = withoutId, .endsAsPairs = endsAsPairs});
    }
    return text;
}

} // namespace

std::optional<std::string> writeBare(const Document& document, JsonForm form)
{
    if (!form.isBare())
        return writeNative(document);
    if (!isJustElements(document))
        return std::nullopt;
    const Page& page = document.pages.front();
    if (form.root == JsonRoot::List)
        return page.elements.empty() ? "[]\n" : "[\n" + rowsOf(page, "  ", form.endsAsPairs) + "\n]\n";
    if (page.elements.size() != 1 || (*page.elements.all().begin()).kind() != Kind::Line)
        return std::nullopt;
    return rowsOf(page, "", form.endsAsPairs) + '\n';
}

std::string writeInNearestForm(const Document& document, JsonForm form)
{
    std::optional<std::string> text = writeBare(document, form);
    if (!text && form.root == JsonRoot::BareLine)
        text = writeBare(document, {.root = JsonRoot::List, .endsAsPairs = form.endsAsPairs});
    return text ? std::move(*text) : writeNative(document);
}

} // namespace nearside
