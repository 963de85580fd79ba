#include "core/base/json_reader.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/files/element_json.h"
#include "core/files/native.h"
#include "core/files/page_json.h"
#include "core/files/style_json.h"

namespace nearside {
namespace {

/// True for a bare line, or a list of them, rather than a whole diagram. Fails if it is neither.
bool isBare(JsonValue& top)
{
    if (top.isArray())
        return true;
    if (equalIgnoringCase(top.peek("format").value_or(""), "nearside"))
        return false;
    if (!top.peek("startPoint") && !top.peek("endPoint"))
        top.fail(R"(this is JSON, but no diagram: it has neither "format": "nearside" nor a line's "startPoint")");
    return true;
}

class NativeReader {
public:
    explicit NativeReader(DocumentBuilder::Origin origin) : builder_(origin) {}

    Reading finish()
    {
        Reading reading = builder_.finish();
        reading.document.unknown = std::move(unknown_);
        return reading;
    }

    void readBareLines(JsonValue json)
    {
        if (!json.isArray()) {
            addElement(json);
            return;
        }
        checkElementCount(json);
        json.forEachItem([&](JsonValue item) {
            if (!item.isObject() || !(item.peek("startPoint") || item.peek("type")))
                item.fail("this is JSON, but no diagram: a list must hold lines, with a startPoint and an endPoint");
            addElement(item);
        });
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

private:
    /// The builder would refuse too, but only after it had spent the time and the memory.
    static void checkElementCount(JsonValue& list)
    {
        checkCount(list.countIfPast(limits::elements), limits::elements, "elements");
    }

    void readPage(JsonValue json)
    {
        PageHeader header{.name = defaultPageName(pageCount_++)};
        json.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "groups") {
                value.forEachItem([&](JsonValue group) { builder_.add(readGroup(group)); });
            } else if (key == "elements") {
                checkElementCount(value);
                value.forEachItem([&](JsonValue element) { addElement(element); });
            } else {
                readHeaderField(header, key, value);
            }
        });
        builder_.endPage(std::move(header));
    }

    void addElement(JsonValue json)
    {
        reportProgress(json.fractionOfText());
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

    DocumentBuilder builder_;
    std::unordered_map<std::string_view, Shared<Style>> styles_;
    std::string unknown_;
    std::size_t pageCount_ = 0;
};

} // namespace

Reading readNative(std::string_view bytes)
{
    Reading reading;
    JsonValue::parse(bytes, [&](JsonValue top) {
        const bool bare = isBare(top);
        NativeReader reader(bare ? DocumentBuilder::Origin::BareLines : DocumentBuilder::Origin::Native);
        if (bare)
            reader.readBareLines(top);
        else
            reader.readDocument(top);
        reading = reader.finish();
    });
    return reading;
}

} // namespace nearside
