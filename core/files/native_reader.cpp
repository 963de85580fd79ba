#include "core/base/json_reader.h"
#include "core/base/number.h"
#include "core/base/progress.h"
#include "core/files/element_json.h"
#include "core/files/format_version.h"
#include "core/files/native.h"
#include "core/files/page_json.h"
#include "core/files/version_1_keys.h"

namespace nearside {
namespace {

/// Keys under which a script may have put its list of elements.
constexpr auto listKeys = std::to_array<std::string_view>({"lines", "elements", "shapes", "segments"});

bool isWholeDiagram(JsonValue& top)
{
    return top.isObject() && equalIgnoringCase(top.peek("format").value_or(""), "nearside");
}

class NativeReader {
public:
    NativeReader(DocumentBuilder::Origin origin, Notes notes) : builder_(origin)
    {
        builder_.notes() = std::move(notes);
    }

    Reading readBare(JsonValue json)
    {
        JsonForm form;
        if (json.isArray()) {
            form = readList(json);
        } else if (const auto start = json.peek("startPoint"); start || json.peek("endPoint")) {
            form = {.root = JsonRoot::BareLine, .endsAsPairs = start == "["};
            addElement(json);
        } else {
            return readListUnderKey(json);
        }
        Reading reading = finish();
        reading.form = form;
        return reading;
    }

    Reading readDocument(JsonValue json)
    {
        // The version comes first wherever it stands, since newer pages may well not read.
        const auto version = parseNumber(json.peek("version").value_or(""));
        if (version > formatVersion)
            json.fail("the file has version " + formatNumber(*version) + ", which is newer than this Nearside reads (" +
                      std::to_string(formatVersion) + "); update Nearside to open it");
        // Looking for them is a pass over the whole text, which a file of version 1 is spared.
        const bool sharesPictures = version.value_or(formatVersion) >= versionWithSharedPictures;
        if (sharesPictures)
            json.readAhead("sharedPictures", [&](JsonValue table) { elements_.pictures().readTable(table); });
        bool hasPages = false;
        json.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "format") {
                value.string();
            } else if (key == "version") {
                value.integer(1, formatVersion);
            } else if (key == "pages") {
                hasPages = true;
                value.forEachItem([&](JsonValue page) { readPage(page); });
            } else if (key != "sharedPictures" || !sharesPictures) {
                value.keepIn(unknown_, key);
            }
        });
        if (!hasPages)
            json.fail(R"(the diagram has no "pages")");
        return finish();
    }

private:
    Reading finish()
    {
        Reading reading = builder_.finish();
        reading.document.unknown = std::move(unknown_);
        return reading;
    }

    /// The builder would refuse too, but only after it had spent the time and the memory.
    static void checkElementCount(JsonValue& list)
    {
        checkCount(list.countIfPast(limits::elements), limits::elements, "elements");
    }

    JsonForm readList(JsonValue json)
    {
        checkElementCount(json);
        bool hasPairs = false;
        json.forEachItem([&](JsonValue item) {
            const auto start = item.isObject() ? item.peek("startPoint") : std::nullopt;
            hasPairs = hasPairs || start == "[";
            if (!start && !(item.isObject() && item.peek("type")))
                item.fail("this is JSON, but no diagram: a list must hold lines, with a startPoint and an endPoint");
            addElement(item);
        });
        return {.root = JsonRoot::List, .endsAsPairs = hasPairs};
    }

    /// That is a script's own format, which saving could not keep, so it counts as imported.
    Reading readListUnderKey(JsonValue json)
    {
        bool hasList = false;
        json.forEachField([&](std::string_view key, JsonValue value) {
            const auto isKey = [&](std::string_view listKey) { return equalIgnoringCase(key, listKey); };
            if (value.isArray() && std::ranges::any_of(listKeys, isKey)) {
                hasList = true;
                readList(value);
            } else {
                value.skip();
            }
        });
        if (!hasList)
            json.fail(R"(this is JSON, but no diagram: it has neither "format": "nearside" nor a line's "startPoint")");
        Reading reading = finish();
        reading.imported = true;
        return reading;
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
        builder_.add(elements_.read(json));
    }

    DocumentBuilder builder_;
    ElementReader elements_{builder_};
    std::string unknown_;
    std::size_t pageCount_ = 0;
};

Reading readAsItIs(std::string_view bytes, const Notes& notes = {})
{
    Reading reading;
    JsonValue::parse(bytes, [&](JsonValue top) {
        using Origin = DocumentBuilder::Origin;
        reading = isWholeDiagram(top) ? NativeReader(Origin::Native, notes).readDocument(top)
                                      : NativeReader(Origin::BareLines, notes).readBare(top);
    });
    return reading;
}

/// Nothing if that does not mend it.
std::optional<Reading> readWithKeysRenamed(std::string_view bytes)
{
    try {
        Notes notes;
        const std::optional<std::string> renamed = withClashingKeysRenamed(bytes, notes);
        return renamed ? std::optional(readAsItIs(*renamed, notes)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // Its line and column would be those of another text.
    }
}

} // namespace

Reading readNative(std::string_view bytes)
{
    try {
        return readAsItIs(bytes);
    } catch (const Error&) {
        if (std::optional<Reading> reading = readWithKeysRenamed(bytes))
            return std::move(*reading);
        throw;
    }
}

} // namespace nearside
