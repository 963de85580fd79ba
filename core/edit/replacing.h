#pragma once

#include "core/document/document.h"
#include "core/edit/text_search.h"

namespace nearside {

/// Where a search found its text.
struct TextMatch {
    std::size_t page = 0;
    Id element;
    std::size_t label = 0; ///< Or the part of a table or a sequence.
    ByteSpan span;
    bool isHidden = false;
    bool isLocked = false;
    bool isName = false; ///< It is the whole name of a construction, which is found but never replaced.
};

/// Every label and name of a document, made ready once for search after search.
class SearchedDocument {
public:
    SearchedDocument(const Document& document, bool matchCase);

    /// By page, and then as the file has them.
    [[nodiscard]] std::vector<TextMatch> find(std::string_view query, bool wholeWords) const;

private:
    struct SearchedLabel {
        TextMatch place; ///< It lacks its span.
        SearchedText text;
        FormulaBounds formulas;
    };

    bool matchCase_;
    std::vector<SearchedLabel> labels_;
};

/// Replaces the matches, which are no names, in the order that `find` gave.
/// Boxes grow to fit, and so do their containers.
/// Free text that is left blank goes.
[[nodiscard]] ChangeList replaceMatches(const Document& document, std::span<const TextMatch> matches,
                                        std::string_view replacement);

} // namespace nearside
