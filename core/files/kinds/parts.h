#pragma once

#include "core/files/kinds/fields.h"

// What the fields of tables and of sequences have in common.
namespace nearside {

/// Reads where a compound element is, and the size that it was given, if any.
class CompoundFrameReader {
public:
    bool read(std::string_view key, JsonValue value);

    Frame frame;
    Vector chosenSize;
};

void writeCompoundFrame(JsonWriter& writer, const Frame& frame, Vector chosenSize);

/// Reads the object of a part, and gives its label. `readOwn(key, value)` returns false for a field that is not the
/// part's own, and a field that is nobody's is kept in `unknown`.
Label readPart(JsonValue json, std::string& unknown, const std::function<bool(std::string_view, JsonValue)>& readOwn);

/// Writes a list with each item on a line of its own, so that an edit is a small diff.
void writeLineByLine(JsonWriter& writer, std::string_view key, const auto& items, const Shorthand& shorthand,
                     const auto& writeItem)
{
    const std::string itemBreak = shorthand.lineBreak.empty() ? "" : std::string(shorthand.lineBreak) + "  ";
    writer.key(key).beginArray();
    for (const auto& item : items)
        writeItem(writer.spaceBeforeValue(itemBreak), item);
    writer.spaceBeforeEnd(items.empty() ? "" : shorthand.lineBreak).endArray();
}

} // namespace nearside
