#pragma once

#include "core/document/document_builder.h"

// The text of a journal: a line of JSON for each record. The first holds keys, and each later one a step:
// a change, or a list of changes if it spans pages. A line is replayed whole or not at all, and so is its step.
namespace nearside {

/// What changes refer to and a file leaves out: the ids of pages, the order keys, and groups with no members.
[[nodiscard]] std::string keysRecord(const Document& base);

/// All that is needed to make the changes again.
[[nodiscard]] std::string stepRecord(const ChangeList& changes);

/// A change that is still being made. It holds only while the journal is `journalLength` bytes long.
[[nodiscard]] std::string draftRecord(const Change& draft, std::size_t journalLength);
/// Adds the change in `draft` to the journal, unless a later record has made it stale.
void addDraft(std::string& journal, std::string_view draft);

/// What `journal` makes of `base`, which is the journal's base as read from a file. The result is a sound document
/// even with another base. A torn last record is ignored, and any other that is damaged is left out with a note.
/// Throws `Error` if nothing sound can be made.
[[nodiscard]] Reading replay(Document base, std::string_view journal);

} // namespace nearside
