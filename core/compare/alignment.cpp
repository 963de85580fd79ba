#include "core/compare/alignment.h"

#include "core/base/error.h"
#include "core/compare/matching.h"
#include "core/compare/part_alignment.h"

namespace nearside {
namespace {

/// One branch, and how it answers to the base.
struct Branch {
    Branch(const Reading& base, const Reading& own, const std::string& prefix)
        : reading(own), document(own.document), loose(looseIdsOf(base, own)),
          pages(pairPages(document.pages, base.document.pages, traitsFor(loose)))
    {
        for (std::size_t i = 0; i < document.pages.size(); ++i)
            document.pages[i].id = pages.pairs[i] ? std::to_string(*pages.pairs[i]) : prefix + std::to_string(i);
    }

    const Reading& reading;
    Document document;
    LooseIds loose;
    PairedPages pages;
    ElementMatches elements;
};

/// One element, in each version that has it.
struct Identity {
    Versions<Element> versions;
    Id page;
    Id id; ///< What all of them are to be called.
};
using Version = const Element* Versions<Element>::*;

class Aligner {
public:
    Aligner(const Reading& base, const Reading& ours, const Reading& theirs)
        : baseReading_(base), base_(base.document), ours_(base, ours, "ours"), theirs_(base, theirs, "theirs"),
          loose_(ours_.loose)
    {
        loose_.ids.insert(theirs_.loose.ids.begin(), theirs_.loose.ids.end());
        for (std::size_t i = 0; i < base_.pages.size(); ++i)
            base_.pages[i].id = std::to_string(i);
    }

    AlignedVersions align()
    {
        joinNewPages();
        Renaming baseIds;
        if (!loose_.ids.empty()) {
            findIdentities();
            chooseIds();
            doubtElements();
            baseIds = renamingOf(&Versions<Element>::base);
            const Renaming ourIds = renamingOf(&Versions<Element>::ours);
            const Renaming theirIds = renamingOf(&Versions<Element>::theirs);
            renameElements(base_, baseIds);
            renameElements(ours_.document, ourIds);
            renameElements(theirs_.document, theirIds);
        }
        std::ranges::move(alignParts(std::array{&base_, &ours_.document, &theirs_.document}),
                          std::back_inserter(doubts_));
        doubtPages(ours_, theirs_);
        doubtPages(theirs_, ours_);
        return {std::move(base_), std::move(ours_.document), std::move(theirs_.document), std::move(baseIds),
                std::move(doubts_)};
    }

private:
    /// Gives a page that both sides added one id.
    void joinNewPages()
    {
        const auto newPagesOf = [](const Branch& side) {
            std::vector<Page> pages;
            for (std::size_t i = 0; i < side.document.pages.size(); ++i)
                if (!side.pages.pairs[i])
                    pages.push_back(side.document.pages[i]);
            return pages;
        };
        const std::vector<Page> ourPages = newPagesOf(ours_);
        PagePairs twins = pairNewPages(newPagesOf(theirs_), ourPages, traitsFor(loose_));
        const bool areBare = ours_.reading.form.isBare() && theirs_.reading.form.isBare();
        if (areBare && base_.pages.empty())
            twins[0] = 0;
        std::size_t next = 0;
        for (std::size_t i = 0; i < theirs_.document.pages.size(); ++i)
            if (const auto twin = theirs_.pages.pairs[i] ? std::nullopt : twins[next++])
                theirs_.document.pages[i].id = ourPages[*twin].id;
    }

    /// Matches what theirs added with what ours added.
    [[nodiscard]] Renaming matchAdditions() const
    {
        const auto additionsOf = [](const Branch& side) {
            std::vector<Page> pages;
            for (const Page& page : side.document.pages) {
                Page& additions = pages.emplace_back(Page{.id = page.id, .header = page.header});
                for (const Element& element : page.elements.all())
                    if (!side.elements.oldIds.contains(element.id))
                        additions.elements.put(element);
            }
            return pages;
        };
        std::unordered_map<Id, std::optional<std::size_t>> ourPages;
        for (std::size_t i = 0; i < ours_.document.pages.size(); ++i)
            ourPages[ours_.document.pages[i].id] = i;
        PagePairs pairs;
        for (const Page& page : theirs_.document.pages)
            pairs.push_back(ourPages[page.id]);
        return matchElements(additionsOf(theirs_), additionsOf(ours_), pairs, loose_).oldIds;
    }

    void findIdentities()
    {
        for (Branch* side : {&ours_, &theirs_})
            side->elements = matchElements(side->document.pages, base_.pages, side->pages.pairs, side->loose);
        const Renaming sharedAdditions = matchAdditions();

        using Indices = std::unordered_map<Id, std::size_t>;
        Indices inBase;
        Indices inOurs;
        const auto addAll = [&](const Document& document, Version version, Indices* indices, auto knownAs) {
            for (const Page& page : document.pages) {
                for (const Element& element : page.elements.all()) {
                    const std::size_t index = knownAs(element.id).value_or(identities_.size());
                    if (index == identities_.size())
                        identities_.push_back({.page = page.id});
                    identities_[index].versions.*version = &element;
                    if (indices)
                        indices->emplace(element.id, index);
                }
            }
        };
        const auto through = [](const Renaming& matches, const Indices& indices, const Id& id) {
            return matches.contains(id) ? std::optional(indices.at(matches.at(id))) : std::nullopt;
        };
        addAll(base_, &Versions<Element>::base, &inBase, [](const Id&) { return std::optional<std::size_t>(); });
        addAll(ours_.document, &Versions<Element>::ours, &inOurs,
               [&](const Id& id) { return through(ours_.elements.oldIds, inBase, id); });
        addAll(theirs_.document, &Versions<Element>::theirs, nullptr, [&](const Id& id) {
            const auto old = through(theirs_.elements.oldIds, inBase, id);
            return old ? old : through(sharedAdditions, inOurs, id);
        });
    }

    /// Ids that a file holds come before those that were only dealt in reading it, and ours before theirs.
    void chooseIds()
    {
        const std::array<std::pair<Version, const Reading*>, 3> files{{{&Versions<Element>::ours, &ours_.reading},
                                                                       {&Versions<Element>::theirs, &theirs_.reading},
                                                                       {&Versions<Element>::base, &baseReading_}}};
        std::unordered_set<Id> taken;
        for (const bool dealtToo : {false, true})
            for (const auto& [version, file] : files)
                for (Identity& identity : identities_)
                    if (const Element* element = identity.versions.*version;
                        element && identity.id.empty() &&
                        (dealtToo || file->hasOwnIds || !loose_.contains(element->id)) &&
                        taken.insert(element->id).second)
                        identity.id = element->id;
        std::uint64_t seed = 0;
        for (Identity& identity : identities_)
            while (identity.id.empty())
                if (Id id = derivedId(seed++); !taken.contains(id))
                    identity.id = std::move(id);
    }

    [[nodiscard]] Renaming renamingOf(Version version) const
    {
        Renaming renaming;
        for (const Identity& identity : identities_)
            if (const Element* element = identity.versions.*version; element && element->id != identity.id)
                renaming.emplace(element->id, identity.id);
        return renaming;
    }

    void doubt(const Identity& identity, std::string_view cause)
    {
        Element element = *identity.versions.any();
        element.id = identity.id;
        doubts_.push_back({identity.page, {Part::Element, identity.id}, titleOf(element) + ": " + std::string(cause)});
    }

    void doubtElements()
    {
        doubtAdditions();
        const bool differ = ours_.reading.document != theirs_.reading.document;
        for (const Identity& identity : identities_) {
            const auto [base, ours, theirs] = identity.versions;
            if (!base)
                continue;
            if (differ && ours_.elements.thinnedTwins.contains(base->id) &&
                theirs_.elements.thinnedTwins.contains(base->id))
                doubt(identity, "it had equals with no ids, and each side changed or removed one, perhaps the same");
            if (differ && (isUnsure(ours_, *base, ours, theirs) || isUnsure(theirs_, *base, theirs, ours)))
                doubt(identity, "one side has it under another element's id, and the other changed or removed it");
            if (ours && theirs && ours->id != theirs->id && !loose_.contains(ours->id) && !loose_.contains(theirs->id))
                doubt(identity, disagreement("id", inQuotes(ours->id), inQuotes(theirs->id)));
        }
    }

    /// Either the side's ids were dealt again, or it moved one element to just where an equal one was.
    static bool isUnsure(const Branch& side, const Element& base, const Element* own, const Element* other)
    {
        return side.loose.dealtAgain && own && own->id != base.id && (!other || !isAlike(*other, base));
    }

    /// An element that changed past recognition seems to be removed, and another added. That gives the right result,
    /// unless the other side seems to have removed it too.
    void doubtAdditions()
    {
        std::map<Kind, bool> lostByBoth; // True if one of them had a loose id.
        std::array<bool, 2> addedAlone{};
        for (const Identity& identity : identities_) {
            const auto [base, ours, theirs] = identity.versions;
            if (base && !ours && !theirs)
                lostByBoth[base->kind()] |= loose_.contains(base->id);
            if (!base && (!ours || !theirs))
                addedAlone[ours ? 0 : 1] = true;
        }
        for (const Identity& identity : identities_) {
            const auto [base, ours, theirs] = identity.versions;
            if (base || (ours && theirs))
                continue;
            const bool isLoose = loose_.contains(identity.versions.any()->id);
            const auto lost = lostByBoth.find(identity.versions.any()->kind());
            if ((lost != lostByBoth.end() && (lost->second || isLoose)) ||
                (base_.pages.empty() && isLoose && addedAlone[0] && addedAlone[1]))
                doubt(identity, std::string(ours ? "the current" : "the incoming") +
                                    " version has it, and with no id to go by it may be new, or a version of one that "
                                    "the other side changed or removed; it stays");
        }
    }

    /// What belongs to a page, and not to its elements, goes astray if the other side's page was taken for another.
    void doubtPages(const Branch& side, const Branch& other)
    {
        std::unordered_map<Id, const Page*> others;
        for (const Page& page : other.document.pages)
            others[page.id] = &page;
        for (const std::size_t index : side.pages.unsure) {
            const Page& old = base_.pages[*side.pages.pairs[index]];
            const Page* changed = others[old.id];
            const auto isNew = [&](const Element& element) {
                return !old.elements.find(element.id) && !side.document.pages[index].elements.find(element.id);
            };
            if (changed && changed->header.name != side.document.pages[index].header.name &&
                (fieldsOf(changed->header) != fieldsOf(old.header) || changed->header.layers != old.header.layers ||
                 std::ranges::any_of(changed->elements.all(), isNew)))
                doubts_.push_back({old.id,
                                   {Part::Page},
                                   "one side either renamed " + titleOf(old.header) + " or moved its elements to " +
                                       titleOf(side.document.pages[index].header) +
                                       ", and the other side's changes to it follow them"});
        }
    }

    const Reading& baseReading_;
    Document base_;
    Branch ours_;
    Branch theirs_;
    LooseIds loose_; ///< On either side.
    std::vector<Identity> identities_;
    std::vector<Doubt> doubts_;
};

} // namespace

AlignedVersions align(const Reading& base, const Reading& ours, const Reading& theirs)
{
    return Aligner(base, ours, theirs).align();
}

} // namespace nearside
