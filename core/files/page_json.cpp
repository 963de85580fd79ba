#include "core/files/page_json.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"

#include <unordered_set>

namespace nearside {

Layer readLayer(JsonValue json)
{
    Layer layer;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            layer.id = value.name();
        else if (key == "name")
            layer.name = value.string();
        else if (key == "visible")
            layer.visible = value.boolean();
        else if (key == "locked")
            layer.locked = value.boolean();
        else
            value.keepIn(layer.unknown, key);
    });
    return layer;
}

Group readGroup(JsonValue json)
{
    Group group;
    json.forEachField([&](std::string_view key, JsonValue value) {
        if (key == "id")
            group.id = value.name();
        else if (key == "parent")
            group.parent = value.name();
        else if (key == "rotation")
            group.rotation = value.number();
        else
            value.keepIn(group.unknown, key);
    });
    return group;
}

void readHeaderField(PageHeader& header, std::string_view key, JsonValue value)
{
    if (key == "name")
        header.name = value.name();
    else if (key == "background")
        header.background = readColor(value);
    else if (key == "layers")
        header.layers = value.list(readLayer);
    else if (!readSetupField(header, key, value))
        value.keepIn(header.unknown, key);
}

void writeJson(JsonWriter& writer, const Layer& layer)
{
    writer.beginObject().fieldUnless("id", layer.id).fieldUnless("name", layer.name);
    writer.fieldUnless("visible", layer.visible, true).fieldUnless("locked", layer.locked);
    writer.raw(layer.unknown).endObject();
}

void writeJson(JsonWriter& writer, const Group& group)
{
    writer.beginObject().field("id", group.id).fieldUnless("parent", group.parent);
    writer.fieldUnless("rotation", group.rotation).raw(group.unknown).endObject();
}

std::vector<const Group*> groupsInUse(const Page& page)
{
    if (page.groups.empty())
        return {};
    std::unordered_set<const Group*> used;
    for (const Element& element : page.elements.all())
        for (const Group* group = page.groups.find(element.extras->group); group && used.insert(group).second;)
            group = page.groups.find(group->parent);
    std::vector<const Group*> sorted(used.begin(), used.end());
    std::ranges::sort(sorted, {}, &Group::id);
    return sorted;
}

} // namespace nearside
