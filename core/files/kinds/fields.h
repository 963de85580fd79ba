#pragma once

#include "core/base/error.h"
#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/document/element.h"

// Each kind of element has a file here, for the fields that are its own. It holds:
//
//   a reader       Its `read` returns false for a field that it does not know, and its `finish` fails at `element` if
//                  something is missing.
//   writeFields    Writes them into an object that is open.
//   versionFor     The lowest version of the file format that can hold the body.
namespace nearside {

/// How a file spells an element, and what it may leave out.
struct Shorthand {
    std::string_view pictureName; ///< If there is one, it stands in place of an image's data.
    bool withoutId = false;       ///< A line then goes without its type too, as people write it.
    bool endsAsPairs = false;
    std::string_view lineBreak; ///< With the element's indent, before each of its parts. With none it takes one line.
};

class FrameReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] Frame finish(const JsonValue& element) const;

private:
    std::array<std::optional<double>, 4> box_;
    Frame frame_;
};

void writeFields(JsonWriter& writer, const Frame& frame);

/// What `parse` makes of a string, with any error placed at that string.
auto parseString(JsonValue json, auto parse)
{
    const std::string_view text = json.string();
    try {
        return parse(text);
    } catch (const Error& error) {
        json.fail(error.what());
    }
}

} // namespace nearside
