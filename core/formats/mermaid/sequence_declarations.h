#pragma once

#include "core/formats/mermaid/sequence_builder.h"

// How a sequence diagram declares its participants, and the pieces that its other statements share with that.
namespace nearside::mermaid {

/// In any letter case. Only an ASCII letter makes it the start of a longer word, since Chinese needs no space after it.
bool takeSequenceKeyword(Scanner& in, std::string_view keyword);
/// Takes the colour that starts here, if one does: a name, or a function such as `rgb(0, 0, 255)`.
std::optional<Color> takeAreaColor(Scanner& in);
/// A participant's name that is all the rest of its statement.
std::string_view takeLastName(Scanner& in);
/// The rest of the statement. Every text wraps when it is long, so what a text says about that is passed over.
Label takeSequenceText(Scanner& in, Notes& notes);

/// Reads a `participant`, an `actor` or a `destroy`. False if none starts here.
bool readDeclaration(Scanner& in, Notes& notes, SequenceBuilder& built, bool isCreated = false);

} // namespace nearside::mermaid
