#include "core/edit/replacing.h"

#include "core/base/utf8.h"
#include "core/edit/containers.h"
#include "core/figure/outline.h"

namespace nearside {
namespace {

/// "A_1" is drawn as "A₁", and either finds it.
std::string withoutSubscriptMarks(std::string_view name)
{
    std::string bare(name);
    std::erase_if(bare, [](char byte) { return byte == '_' || byte == '{' || byte == '}'; });
    return bare;
}

std::string_view constructionNameOf(const Element& element)
{
    const auto* construction = element.as<ConstructionBody>();
    return construction ? construction->name : std::string_view();
}

/// Takes from `matches` those at its start that have the same value of `field`.
std::span<const TextMatch> takeAlike(std::span<const TextMatch>& matches, auto field)
{
    const auto other =
        std::ranges::find_if(matches, [&](const TextMatch& match) { return match.*field != matches.front().*field; });
    const std::span<const TextMatch> alike(matches.begin(), other);
    matches = matches.subspan(alike.size());
    return alike;
}

Element withMatchesReplaced(Element element, std::span<const TextMatch> matches, std::string_view replacement)
{
    element.editLabels([&](Label& label, std::size_t index) {
        if (matches.empty() || matches.front().label != index)
            return;
        std::vector<ByteSpan> spans;
        std::ranges::transform(takeAlike(matches, &TextMatch::label), std::back_inserter(spans), &TextMatch::span);
        label = withReplaced(label, spans, replacement);
    });
    fitToText(element);
    return element;
}

Change replaceOnPage(const Page& page, std::span<const TextMatch> matches, std::string_view replacement)
{
    Change change{page.id};
    std::vector<Id> blank;
    bool resizes = false;
    while (!matches.empty()) {
        const Element& before = *page.elements.find(matches.front().element);
        Element after = withMatchesReplaced(before, takeAlike(matches, &TextMatch::element), replacement);
        resizes = resizes || (before.frame() && *before.frame() != *after.frame());
        if (isFreeText(after) && trimmed(after.text()).empty())
            blank.push_back(after.id);
        change.replace(before, std::move(after));
    }
    // Only these need a scene, which takes far longer to make than all the rest.
    if (!blank.empty()) {
        Page replaced = page;
        change.applyTo(replaced);
        change.append(removeElements(Scene(replaced, Pace::Brisk), selectionOf(replaced, blank)));
    }
    if (resizes && std::ranges::any_of(page.elements.all(), isContainer))
        growContainers(change, page, Scene(page, Pace::Brisk));
    return change;
}

} // namespace

SearchedDocument::SearchedDocument(const Document& document, bool matchCase) : matchCase_(matchCase)
{
    for (std::size_t index = 0; const Page& page : document.pages) {
        std::vector<Slot> written;
        for (const Slot slot : page.elements.usedSlots())
            if (page.elements[slot].labelCount() > 0 || !constructionNameOf(page.elements[slot]).empty())
                written.push_back(slot);
        page.sortBackToFront(written);
        for (const Slot slot : written) {
            const Element& element = page.elements[slot];
            const auto add = [&](const Label& label, std::size_t number, bool isName) {
                const bool isHidden = !page.layerOf(element).visible;
                labels_.push_back({{index, element.id, number, {}, isHidden, page.isLocked(element), isName},
                                   SearchedText(label.text(), matchCase),
                                   FormulaBounds(label)});
            };
            element.forEachLabel([&](const Label& label, std::size_t number) { add(label, number, false); });
            if (const std::string_view name = constructionNameOf(element); !name.empty())
                add(Label::plain(withoutSubscriptMarks(name)), element.labelCount(), true);
        }
        ++index;
    }
}

std::vector<TextMatch> SearchedDocument::find(std::string_view query, bool wholeWords) const
{
    const SearchedText wanted(query, matchCase_);
    const SearchedText wantedName(withoutSubscriptMarks(query), matchCase_);
    std::vector<TextMatch> matches;
    for (const auto& [place, text, formulas] : labels_)
        for (const ByteSpan span : place.isName ? text.find(wantedName, true) : text.find(wanted, wholeWords))
            if (formulas.allow(span))
                matches.emplace_back(place).span = span;
    return matches;
}

ChangeList replaceMatches(const Document& document, std::span<const TextMatch> matches, std::string_view replacement)
{
    std::vector<Change> changes;
    while (!matches.empty()) {
        const Page& page = document.pages[matches.front().page];
        changes.push_back(replaceOnPage(page, takeAlike(matches, &TextMatch::page), replacement));
    }
    return ChangeList(std::move(changes));
}

} // namespace nearside
