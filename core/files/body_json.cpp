#include "core/files/body_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/pictures/picture.h"
#include "core/files/picture_json.h"
#include "core/files/style_json.h"
#include "core/geometry/json.h"

namespace nearside {
namespace {

constexpr auto boxKeys = std::to_array<std::string_view>({"x", "y", "width", "height"});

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

OutlinePart readOutlinePart(JsonValue json)
{
    OutlinePart part;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "path")
            part.path = parseString(value, Path::fromSvg);
        else if (key == "fill")
            part.fill = readColor(value);
        else if (key == "stroke")
            part.stroke = readColor(value);
        else
            value.keepIn(part.unknown, key);
    });
    return part;
}

void writeOutlinePart(JsonWriter& writer, const OutlinePart& part)
{
    writer.beginObject().field("path", part.path.toSvg());
    if (part.fill)
        writer.field("fill", *part.fill);
    if (part.stroke)
        writer.field("stroke", *part.stroke);
    writer.raw(part.unknown).endObject();
}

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

bool ShapeReader::read(std::string_view key, JsonValue value)
{
    if (key == "shape")
        shape_.shape = value.string();
    else if (key == "inset")
        shape_.inset = value.number();
    else if (key == "quarterTurns")
        shape_.quarterTurns = value.integer(0, 3);
    else if (key == "container")
        shape_.container = value.boolean();
    else if (key == "outline")
        shape_.outline = value.list(readOutlinePart);
    else if (key == "original")
        shape_.original = value.string();
    else
        return frame_.read(key, value);
    return true;
}

ShapeBody ShapeReader::finish(const JsonValue& element)
{
    shape_.frame = frame_.finish(element);
    return std::move(shape_);
}

void writeFields(JsonWriter& writer, const ShapeBody& shape)
{
    writeFields(writer.field("shape", shape.shape), shape.frame);
    if (shape.inset)
        writer.field("inset", *shape.inset);
    writer.fieldUnless("quarterTurns", shape.quarterTurns).fieldUnless("container", shape.container);
    if (!shape.outline.empty()) {
        writer.key("outline").beginArray();
        for (const OutlinePart& part : shape.outline)
            writeOutlinePart(writer, part);
        writer.endArray();
    }
    writer.fieldUnless("original", shape.original);
}

bool PathReader::read(std::string_view key, JsonValue value)
{
    if (key == "points")
        path_.points = value.list(readPair);
    else if (key == "closed")
        path_.closed = value.boolean();
    else if (key == "smooth")
        path_.smooth = value.boolean();
    else
        return false;
    return true;
}

PathBody PathReader::finish(const JsonValue& element)
{
    if (path_.points.size() < 2)
        element.fail(R"(a path needs two or more "points")");
    return std::move(path_);
}

void writeFields(JsonWriter& writer, const PathBody& path)
{
    writePairs(writer.key("points"), path.points);
    writer.fieldUnless("closed", path.closed).fieldUnless("smooth", path.smooth);
}

bool ImageReader::read(std::string_view key, JsonValue value)
{
    if (key == "data")
        picture_ = pictures_.fromData(value);
    else if (key == "sharedPicture")
        picture_ = pictures_.fromName(value);
    else
        return frame_.read(key, value);
    return true;
}

ImageBody ImageReader::finish(const JsonValue& element)
{
    if (!picture_.allocated())
        element.fail(R"(this image has no "data")");
    return {frame_.finish(element), std::move(picture_)};
}

void writeFields(JsonWriter& writer, const ImageBody& image, std::string_view pictureName)
{
    writeFields(writer, image.frame);
    if (pictureName.empty())
        writer.field("data", dataUrlOf(*image.picture));
    else
        writer.field("sharedPicture", pictureName);
}

} // namespace nearside
