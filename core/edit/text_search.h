#pragma once

#include "core/document/label.h"

#include <span>

namespace nearside {

/// Some bytes of a text.
struct ByteSpan {
    std::size_t start = 0;
    std::size_t end = 0;
};

/// A text as a search compares it: whatever its spacing or the way its accents are encoded, and unless case is to
/// match, whatever its case and with "₁" for "1".
class SearchedText {
public:
    SearchedText(std::string_view text, bool matchCase);

    /// Where `query` is in the text as it was given, in order. No two overlap, and none splits a letter.
    /// A space at either end of the query also matches that end of the text.
    [[nodiscard]] std::vector<ByteSpan> find(const SearchedText& query, bool wholeWords) const;

private:
    /// What is known of a byte of `folded_`, or of its end.
    struct Origin {
        std::uint32_t offset = 0; ///< Of its letter in the text.
        bool startsLetter = false;
        bool isInWord = false;
    };

    std::string folded_;
    std::vector<Origin> origins_;
};

/// Tells which matches in a label's text leave its formulas whole. Such a match lies outside them or within one, and
/// takes a command such as `\angle` entirely or not at all.
class FormulaBounds {
public:
    explicit FormulaBounds(const Label& label);

    [[nodiscard]] bool allow(ByteSpan match) const;

private:
    std::vector<std::size_t> edges_; ///< Where each formula starts and ends.
    std::vector<ByteSpan> commands_;
};

/// Each replacement takes the format of the first letter that it replaces. `spans` are in order, do not overlap, and
/// are such as `FormulaBounds` allow. In the replacement, `$…$` is a formula, or within a formula, its source.
[[nodiscard]] Label withReplaced(Label label, std::span<const ByteSpan> spans, std::string_view replacement);

} // namespace nearside
