#include "core/compare/matching.h"

#include "core/base/json_writer.h"
#include "core/compare/part_names.h"
#include "core/document/references.h"

namespace nearside {
namespace {

using Candidates = std::vector<const Element*>;

/// Tells an element's kind and where it is, and nothing else.
std::string positionOf(const Element& element)
{
    const Frame* frame = element.frame();
    if (!frame)
        return contentOf({.body = element.body});
    std::string position(nameOf(element.kind()));
    const Vector size = element.isCompound() ? Vector{} : Vector{frame->width, frame->height}; // Its parts size it.
    JsonWriter(position).array(std::array{frame->x, frame->y, size.x, size.y});
    return position;
}

/// The position, and the text if there is one.
std::vector<std::string> cluesTo(const Element& element)
{
    std::vector<std::string> clues{positionOf(element)};
    if (const std::string text = shownWordsOf(element); !text.empty())
        clues.push_back(std::string(nameOf(element.kind())) + ':' + text);
    return clues;
}

/// The elements before and after that have something in common.
struct Alike {
    Candidates before;
    Candidates after;
};

class ElementMatcher {
public:
    explicit ElementMatcher(const LooseIds& loose) : loose_(loose) {}

    void matchByFirmId(std::span<const Page> after, std::span<const Page> before)
    {
        std::unordered_set<std::string_view> firm;
        for (const Page& page : before)
            for (const Element& element : page.elements.all())
                if (!loose_.contains(element.id))
                    firm.insert(element.id);
        for (const Page& page : after)
            for (const Element& element : page.elements.all())
                if (firm.contains(element.id))
                    match(element, element);
    }

    /// Lines that are glued to something with a loose id come last, when it is known which that is.
    void matchByContent(const Page& after, const Page& before)
    {
        for (const bool gluedLoosely : {false, true}) {
            matchEqual(unmatchedOn(after, before, gluedLoosely));
            matchSimilar(unmatchedOn(after, before, gluedLoosely));
        }
    }

    ElementMatches matches;

private:
    void match(const Element& now, const Element& old)
    {
        matches.oldIds.emplace(now.id, old.id);
        matchedBefore_.insert(old.id);
    }

    /// Two different ids that files gave are two elements, however alike they look.
    void matchIfOneIsLoose(const Element& now, const Element& old)
    {
        if (loose_.contains(now.id) || loose_.contains(old.id))
            match(now, old);
    }

    [[nodiscard]] bool isGluedLoosely(const Element& element) const
    {
        return refersToAny(element, [&](const Id& target) { return loose_.contains(target); });
    }

    [[nodiscard]] Alike unmatchedOn(const Page& after, const Page& before, bool gluedLoosely) const
    {
        const auto among = [&](const Page& page, const auto& matched) {
            Candidates elements;
            for (const Slot slot : page.backToFront())
                if (const Element& element = page.elements[slot];
                    !matched.contains(element.id) && isGluedLoosely(element) == gluedLoosely)
                    elements.push_back(&element);
            return elements;
        };
        return {among(before, matchedBefore_), among(after, matches.oldIds)};
    }

    [[nodiscard]] Element withOldTargets(Element element) const
    {
        if (isGluedLoosely(element))
            editReferences(element, [&](Glue& glue) {
                if (const auto old = matches.oldIds.find(glue.element); old != matches.oldIds.end())
                    glue.element = old->second;
            });
        return element;
    }

    void matchEqual(const Alike& unmatched)
    {
        std::unordered_map<std::string, Alike> byContent;
        for (const Element* element : unmatched.before)
            byContent[contentOf(*element)].before.push_back(element);
        for (const Element* element : unmatched.after)
            if (const auto found = byContent.find(contentOf(withOldTargets(*element))); found != byContent.end())
                found->second.after.push_back(element);
        for (const auto& [before, after] : std::views::values(byContent)) {
            for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i)
                matchIfOneIsLoose(*after[i], *before[i]);
            if (!after.empty() && after.size() < before.size())
                matches.thinnedTwins.insert(before.front()->id);
        }
    }

    /// Two match if each shares a clue with the other, and with no third.
    void matchSimilar(const Alike& unmatched)
    {
        std::unordered_map<std::string, Alike> byClue;
        for (const Element* element : unmatched.before)
            for (std::string& clue : cluesTo(*element))
                byClue[std::move(clue)].before.push_back(element);
        for (const Element* element : unmatched.after)
            for (std::string& clue : cluesTo(withOldTargets(*element)))
                byClue[std::move(clue)].after.push_back(element);

        std::unordered_map<const Element*, const Element*> partners; // Null where there are several.
        const auto propose = [&](const Candidates& elements, const Candidates& others) {
            const Element* only = others.size() == 1 ? others.front() : nullptr;
            for (const Element* element : elements)
                if (const Element*& partner = partners.try_emplace(element, only).first->second; partner != only)
                    partner = nullptr;
        };
        for (const auto& [before, after] : std::views::values(byClue)) {
            if (!before.empty() && !after.empty()) {
                propose(before, after);
                propose(after, before);
            }
        }
        for (const Element* element : unmatched.after)
            if (const Element* old = partners[element]; old && partners[old] == element)
                matchIfOneIsLoose(*element, *old);
    }

    const LooseIds& loose_;
    std::unordered_set<Id> matchedBefore_;
};

} // namespace

ElementMatches matchElements(std::span<const Page> after, std::span<const Page> before, const PagePairs& pairs,
                             const LooseIds& loose)
{
    ElementMatcher matcher(loose);
    matcher.matchByFirmId(after, before);
    for (std::size_t i = 0; i < after.size() && !loose.ids.empty(); ++i)
        if (pairs[i])
            matcher.matchByContent(after[i], before[*pairs[i]]);
    return std::move(matcher.matches);
}

PageTraits traitsFor(const LooseIds& loose)
{
    return [&loose](const Page& page) {
        std::vector<std::string> traits;
        for (const Element& element : page.elements.all()) {
            if (!loose.contains(element.id))
                traits.push_back(element.id);
            if (!loose.ids.empty())
                traits.push_back(contentOf(element));
        }
        return traits;
    };
}

} // namespace nearside
