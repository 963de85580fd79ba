#pragma once

#include "core/base/notes.h"
#include "core/document/document.h"
#include "core/document/json_form.h"

#include <unordered_map>
#include <unordered_set>

namespace nearside {

/// The picture that a diagram was found inside, and how it was drawn.
struct CarrierPicture {
    std::string_view suffix;         ///< Of its format, whatever the file is called.
    std::optional<std::size_t> page; ///< The index of the page that it shows, unless that is the first.
    double scale = 1;
    std::optional<Color> background; ///< Unless it is the page's own.
};

/// What every reader makes of a file's bytes.
struct Reading {
    Document document;
    Notes notes;
    bool imported = false; ///< The file is in another format, and saving must not overwrite it.
    JsonForm form;
    std::optional<CarrierPicture> carrier;
    bool hasOwnIds = true;        ///< False if some element's id is not from the file, but was dealt by its position.
    bool pictureIsEdited = false; ///< The file is a picture with its diagram inside, and another program changed it.
    std::vector<Id> repeatedIds;  ///< The file gave each to several elements, and only the first of those kept it.
};

/// Throws an `Error` that names the limit if `count` is past it.
void checkCount(std::size_t count, std::size_t limit, std::string_view things);

/// Assembles a sound document from what a reader finds, in the same way every time.
///
/// Readers may hand over ids that are missing or repeated, and references that run forwards or lead nowhere. One
/// whose target is missing is released at its stored point. Equal styles come to be shared. Numbers beyond
/// the limits throw `Error`, so whatever is built can be saved and read again.
class DocumentBuilder {
public:
    /// Only in a native diagram is a missing id worth a note: bare lines have none as a rule.
    enum class Origin { Native, BareLines, Foreign };

    explicit DocumentBuilder(Origin origin = Origin::Foreign) : origin_(origin)
    {
        reading_.imported = origin == Origin::Foreign;
    }

    /// The one copy of `style` that this document shares, with its numbers brought within their ranges.
    [[nodiscard]] Shared<Style> share(Style style);

    /// Elements come from back to front.
    void add(Element element);
    void add(Group group);
    /// Ends the page that holds all that was added since the last one.
    void endPage(PageHeader header);

    [[nodiscard]] Notes& notes() { return reading_.notes; }
    [[nodiscard]] Reading finish();

private:
    struct StyleHash {
        std::size_t operator()(const Shared<Style>& style) const;
    };

    void place(Element element);
    Id unusedId();
    void renameStrays();
    void repairReference(Element& element, std::size_t index, Glue glue);
    void repairMembership(const Extras& extras);
    void repairGroups();

    Origin origin_;
    Reading reading_;
    Page page_;
    std::vector<Element> strays_;        ///< They lack an id of their own, and wait until all ids are known.
    std::vector<Slot> referrers_;        ///< The elements that name something else.
    std::unordered_map<Id, Id> renamed_; ///< For ids that an earlier page took.
    std::unordered_set<Id> earlierIds_;
    std::unordered_set<Id> layerIds_;
    std::unordered_set<Shared<Style>, StyleHash> styles_;
    std::unordered_set<const Style*> known_; ///< The addresses of those.
    std::size_t pagesGathered_ = 0;
    std::size_t count_ = 0;
    std::uint64_t seed_ = 0;
};

} // namespace nearside
