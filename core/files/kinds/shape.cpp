#include "core/files/kinds/shape.h"

#include "core/files/style_json.h"

namespace nearside {
namespace {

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

void writeFields(JsonWriter& writer, const ShapeBody& shape, const Shorthand& /*shorthand*/)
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

int versionFor(const ShapeBody& /*shape*/)
{
    return 1;
}

} // namespace nearside
