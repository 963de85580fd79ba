#include "core/base/json_reader.h"
#include "core/base/number.h"
#include "core/files/element_json.h"
#include "core/files/native.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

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

class NativeReader {
public:
    Reading read(std::string_view bytes)
    {
        JsonValue::parse(bytes, [&](JsonValue top) { readTop(top); });
        Reading reading = builder_.finish();
        reading.document.unknown = std::move(unknown_);
        return reading;
    }

private:
    void readTop(JsonValue top)
    {
        if (top.isArray()) {
            top.forEachItem([&](JsonValue item) {
                if (!item.isObject() || !(item.peek("startPoint") || item.peek("type")))
                    item.fail(
                        "this is JSON, but no diagram: a list must hold lines, with a startPoint and an endPoint");
                addElement(item);
            });
        } else if (const auto format = top.peek("format"); format && equalIgnoringCase(*format, "nearside")) {
            readDocument(top);
        } else if (top.peek("startPoint") || top.peek("endPoint")) {
            addElement(top);
        } else {
            top.fail(R"(this is JSON, but no diagram: it has neither "format": "nearside" nor a line's "startPoint")");
        }
    }

    void readDocument(JsonValue json)
    {
        // The version comes first wherever it stands, since newer pages may well not read.
        if (const auto version = parseNumber(json.peek("version").value_or("")); version > formatVersion)
            json.fail("the file has version " + formatNumber(*version) + ", which is newer than this Nearside reads (" +
                      std::to_string(formatVersion) + "); update Nearside to open it");
        bool hasPages = false;
        json.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "format") {
                value.string();
            } else if (key == "version") {
                value.integer(1, formatVersion);
            } else if (key == "pages") {
                hasPages = true;
                value.forEachItem([&](JsonValue page) { readPage(page); });
            } else {
                value.keepIn(unknown_, key);
            }
        });
        if (!hasPages)
            json.fail(R"(the diagram has no "pages")");
    }

    void readPage(JsonValue json)
    {
        PageHeader header{.name = defaultPageName(pageCount_++)};
        json.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "name")
                header.name = value.name();
            else if (key == "background")
                header.background = readColor(value);
            else if (key == "layers")
                header.layers = value.list(readLayer);
            else if (key == "groups")
                value.forEachItem([&](JsonValue group) { builder_.add(readGroup(group)); });
            else if (key == "elements")
                value.forEachItem([&](JsonValue element) { addElement(element); });
            else
                value.keepIn(header.unknown, key);
        });
        builder_.endPage(std::move(header));
    }

    void addElement(JsonValue json)
    {
        builder_.add(readElement(json, [this](JsonValue style) { return styleOf(style); }));
    }

    /// Most elements spell their style exactly as an earlier one did, and needn't have it read again.
    Shared<Style> styleOf(JsonValue json)
    {
        const std::string_view spelling = json.flatObjectText();
        if (const auto found = styles_.find(spelling); found != styles_.end())
            return found->second;
        Shared<Style> style = builder_.share(readStyle(json));
        if (!spelling.empty())
            styles_.emplace(spelling, style);
        return style;
    }

    DocumentBuilder builder_{DocumentBuilder::Origin::Native};
    std::unordered_map<std::string_view, Shared<Style>> styles_;
    std::string unknown_;
    std::size_t pageCount_ = 0;
};

} // namespace

Reading readNative(std::string_view bytes)
{
    return NativeReader().read(bytes);
}

} // namespace nearside
