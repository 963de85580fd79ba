#include "core/files/kinds/parts.h"

#include "core/files/label_json.h"

namespace nearside {

bool CompoundFrameReader::read(std::string_view key, JsonValue value)
{
    if (key == "x")
        frame.x = value.number();
    else if (key == "y")
        frame.y = value.number();
    else if (key == "width")
        chosenSize.x = value.number(0);
    else if (key == "height")
        chosenSize.y = value.number(0);
    else
        return false;
    return true;
}

void writeCompoundFrame(JsonWriter& writer, const Frame& frame, Vector chosenSize)
{
    writer.field("x", frame.x).field("y", frame.y);
    writer.fieldUnless("width", chosenSize.x).fieldUnless("height", chosenSize.y);
}

Label readPart(JsonValue json, std::string& unknown, const std::function<bool(std::string_view, JsonValue)>& readOwn)
{
    LabelReader label;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "text" || key == "spans")
            label.read(key, value);
        else if (!readOwn(key, value))
            value.keepIn(unknown, key);
    });
    return label.finish();
}

} // namespace nearside
