#include "core/files/kinds/fields.h"

namespace nearside {
namespace {

constexpr auto boxKeys = std::to_array<std::string_view>({"x", "y", "width", "height"});

} // namespace

bool FrameReader::read(std::string_view key, JsonValue value)
{
    if (const auto index = std::ranges::find(boxKeys, key) - boxKeys.begin(); index < std::ssize(boxKeys))
        box_[index] = index < 2 ? value.number() : value.number(0, 2 * limits::coordinate);
    else if (key == "rotation")
        frame_.rotation = value.number();
    else if (key == "flipX")
        frame_.flipX = value.boolean();
    else if (key == "flipY")
        frame_.flipY = value.boolean();
    else
        return false;
    return true;
}

Frame FrameReader::finish(const JsonValue& element) const
{
    for (const int size : {2, 3})
        if (!box_[size])
            element.fail("this element has no " + inQuotes(boxKeys[size]));
    return {box_[0].value_or(0), box_[1].value_or(0), *box_[2], *box_[3], frame_.rotation, frame_.flipX, frame_.flipY};
}

void writeFields(JsonWriter& writer, const Frame& frame)
{
    writer.field("x", frame.x).field("y", frame.y).field("width", frame.width).field("height", frame.height);
    writer.fieldUnless("rotation", frame.rotation).fieldUnless("flipX", frame.flipX).fieldUnless("flipY", frame.flipY);
}

} // namespace nearside
