#include "core/edit/elements.h"

#include "core/document/validity.h"
#include "core/edit/constructions.h"
#include "core/edit/manipulation.h"
#include "core/figure/catalogue.h"
#include "core/figure/label_placement.h"
#include "core/figure/parts.h"

#include <unordered_map>

namespace nearside {
namespace {

bool setsTextAlike(const Style& a, const Style& b)
{
    bool alike = true;
    forEachStyleProperty([&](std::string_view, auto field, const StyleRules& rules) {
        alike = alike && (rules.textBox == StyleRules::TextBox::Stays || a.*field == b.*field);
    });
    return alike;
}

} // namespace

Change addElements(const Scene& scene, std::vector<Element> elements, const Destination& destination)
{
    Change change{scene.page().id};
    double order = scene.frontOrder();
    for (Element& element : elements) {
        if (element.id.empty())
            element.id = randomId();
        element.order = order++;
        if (element.extras->layer != destination.layer)
            element.extras.edit().layer = destination.layer;
        if (element.extras->group.empty() && !destination.group.empty())
            element.extras.edit().group = destination.group;
        change.add(std::move(element));
    }
    return change;
}

Change removeElements(const Scene& scene, const Selection& selection)
{
    const Page& page = scene.page();
    const Selection removed = withAllBuiltOn(scene, withoutLocked(page, selection));
    Change change{page.id};
    for (const Slot slot : removed)
        change.remove(scene[slot]);
    releaseDependents(change, scene, removed);
    return change;
}

Change editElements(const Scene& scene, const Selection& selection, const std::function<void(Element&)>& edit)
{
    Change change{scene.page().id};
    for (const Slot slot : withoutLocked(scene.page(), selection)) {
        Element element = scene[slot];
        edit(element);
        change.replace(scene[slot], std::move(element));
    }
    return change;
}

Change restyle(const Scene& scene, const Selection& selection, const std::function<void(Style&)>& edit)
{
    std::unordered_map<const Style*, Shared<Style>> edited;
    return editElements(scene, selection, [&](Element& element) {
        const Shared<Style> before = element.style;
        const auto [entry, isNew] = edited.try_emplace(&*before, before);
        if (isNew) {
            edit(entry->second.edit());
            clampToRanges(entry->second.edit());
        }
        element.style = entry->second;
        if (!setsTextAlike(*before, *element.style))
            fitToText(element);
    });
}

void pasteStyle(const Element& source, Style& style)
{
    using Pasted = StyleRules::Pasted;
    const bool isLine = source.kind() == Kind::Line || source.kind() == Kind::Dimension;
    const Pasted fromThisSort = isLine ? Pasted::FromLines : Pasted::FromOthers;
    forEachStyleProperty([&](std::string_view, auto field, const StyleRules& rules) {
        if (rules.pasted == Pasted::Always || rules.pasted == fromThisSort)
            style.*field = (*source.style).*field;
    });
}

Change setLocked(const Scene& scene, const Selection& selection, bool locked)
{
    Change change{scene.page().id};
    for (const Slot slot : selection) {
        Element element = scene[slot];
        element.extras.edit().locked = locked;
        change.replace(scene[slot], std::move(element));
    }
    return change;
}

std::vector<Id> addedBy(const Change& change)
{
    std::vector<Id> ids;
    for (const Edit<Element>& edit : change.elements)
        if (!edit.before)
            ids.push_back(edit.id());
    return ids;
}

void fitToText(Element& element)
{
    if (element.kind() == Kind::Shape && !element.extras->labels.empty())
        element.setFrame(frameFittingText(element));
    fitToParts(element);
}

void reflow(Change& resizing, const Id& text)
{
    if (const auto edit = std::ranges::find(resizing.elements, text, &Edit<Element>::id);
        edit != resizing.elements.end()) {
        edit->after->style.edit().wrap = true;
        fitToText(*edit->after);
    }
}

Element newShape(std::string_view name, Point centre, Shared<Style> style)
{
    const Vector size = findShapeKind(name)->size;
    const Frame frame = Frame::of(Rect::between(centre - size / 2, centre + size / 2));
    return {.body = ShapeBody{frame, std::string(name)}, .style = std::move(style)};
}

} // namespace nearside
