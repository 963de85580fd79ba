#pragma once

#include "core/compare/part_list.h"

// How messages name things by what people see of them.
namespace nearside {

/// The title of a table, or else the first words in its top row; or a sequence's participants. It may be empty.
[[nodiscard]] std::string headingOf(const Element& compound);
/// That for a table or a sequence, and the text of any other element.
[[nodiscard]] std::string shownWordsOf(const Element& element);

/// `"API"`, or `shape "k3f9a1c2"` for an element that shows no words.
[[nodiscard]] std::string shownNameOf(const Element& element);
/// `entity "User"`, `connector "API" → "Queue" ("publishes")`, and for anything else its `titleOf`.
[[nodiscard]] std::string shownTitleOf(const Element& element, const Page& page);
/// `"Queue"`, `"User"."id"`, or `(40, 80)` for a free end.
[[nodiscard]] std::string shownEndOf(const LineBody& line, End end, const Page& page);

/// ` (bold)`, or ` ("a" bold; "b" color "#ff0000")`, to follow the label's text. Empty for plain text.
[[nodiscard]] std::string formattingOf(const Label& label);
/// Its text in quotes, with formulas between dollar signs, and then that formatting.
[[nodiscard]] std::string shownLabelOf(const Label& label);

/// `row "email"`, by its first words, or `row 3`.
[[nodiscard]] std::string titleOfRow(const IndexedTable& table, const Id& row);
/// `column "Price"`, by its top cell, or `column 2`.
[[nodiscard]] std::string titleOfColumn(const IndexedTable& table, const Id& column);
/// `column "Price" of row "Tea"`, or just the row if there is one column.
[[nodiscard]] std::string titleOfCell(const IndexedTable& table, const Id& row, const Id& column);

/// `"Waiter"`, or its number.
[[nodiscard]] std::string nameOfParticipant(const IndexedSequence& sequence, const Id& participant);
[[nodiscard]] std::string titleOfParticipant(const IndexedSequence& sequence, const Id& participant);
/// `"Kitchen"`, its number, or `none`.
[[nodiscard]] std::string nameOfBox(const IndexedSequence& sequence, const Id& box);
[[nodiscard]] std::string titleOfBox(const IndexedSequence& sequence, const Id& box);
/// `message "Guest" → "Waiter" ("Tea, please")`, `note "Shrugs"`, `alt frame "there is tea"`.
[[nodiscard]] std::string titleOfStep(const IndexedSequence& sequence, const Id& step);

/// With the names of its inputs, and in quotes: `"Midpoint(A, B)"`.
[[nodiscard]] std::string shownDefinitionOf(const Element& construction, const Page& page);

} // namespace nearside
