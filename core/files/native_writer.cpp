#include "core/base/json_writer.h"
#include "core/base/progress.h"
#include "core/files/element_json.h"
#include "core/files/format_version.h"
#include "core/files/native.h"
#include "core/files/page_json.h"
#include "core/files/page_setup_json.h"
#include "core/files/style_json.h"
#include "core/pictures/picture.h"

namespace nearside {
namespace {

class NativeWriter {
public:
    std::string write(const Document& document)
    {
        for (const Page& page : document.pages)
            total_ += static_cast<double>(page.elements.size());
        pictures_ = RepeatedPictures(document);
        text_ = "{\n  \"format\": \"nearside\",\n  \"version\": ";
        const std::size_t versionAt = text_.size(); // It is known only at the end.
        text_ += "?,\n";
        if (!document.unknown.empty())
            text_ += "  " + document.unknown + ",\n";
        text_ += "  \"pages\": [\n";
        for (const Page& page : document.pages) {
            text_ += "    {\n";
            writePage(page);
            text_ += &page == &document.pages.back() ? "\n    }\n" : "\n    },\n";
        }
        text_ += "  ]";
        writePictures();
        text_ += "\n}\n";
        text_.replace(versionAt, 1, std::to_string(version_));
        return std::move(text_);
    }

private:
    void writePage(const Page& page)
    {
        const PageHeader& header = page.header;
        text_ += R"(      "name": )";
        JsonWriter(text_).value(header.name);
        if (header.background.visible())
            nextField("background").value(header.background);
        std::optional<JsonWriter> field;
        writeSetupFields(header, [&](std::string_view key) -> JsonWriter& { return field.emplace(nextField(key)); });
        if (field)
            version_ = std::max(version_, versionWithPageSetup);
        if (!header.unknown.empty())
            text_ += ",\n      " + header.unknown;
        if (header.layers != PageHeader{}.layers)
            writeRows("layers", header.layers, [](JsonWriter& row, const Layer& layer) { row.value(layer); });
        if (const auto groups = groupsInUse(page); !groups.empty())
            writeRows("groups", groups, [](JsonWriter& row, const Group* group) { row.value(*group); });
        constexpr std::size_t usualRowBytes = 170;
        if (const std::size_t needed = text_.size() + page.elements.size() * usualRowBytes; needed > text_.capacity())
            text_.reserve(needed);
        writeRows("elements", page.backToFront(), [&](JsonWriter& row, Slot slot) {
            reportProgress(++written_ / total_);
            const Element& element = page.elements[slot];
            const auto* image = element.as<ImageBody>();
            version_ = std::max(version_, versionFor(element));
            writeElement(row, element, jsonOf(*element.style),
                         {.pictureName = image ? pictures_.nameOf(*image->picture) : "", .lineBreak = "\n        "});
        });
    }

    void writePictures()
    {
        if (pictures_.byName().empty())
            return;
        version_ = std::max(version_, versionWithSharedPictures);
        std::string_view before = ",\n  \"sharedPictures\": {\n    ";
        for (const auto& [name, picture] : pictures_.byName()) {
            text_ += std::exchange(before, ",\n    ");
            JsonWriter(text_).field(name, dataUrlOf(*picture));
        }
        text_ += "\n  }";
    }

    JsonWriter nextField(std::string_view key)
    {
        text_.append(",\n      \"").append(key).append("\": ");
        return JsonWriter(text_);
    }

    void writeRows(std::string_view key, const auto& items, auto writeRow)
    {
        nextField(key).beginArray();
        for (const auto& item : items) {
            text_ += &item == items.data() ? "\n        " : ",\n        ";
            JsonWriter row(text_);
            writeRow(row, item);
        }
        text_ += items.empty() ? "]" : "\n      ]";
    }

    const std::string& jsonOf(const Style& style)
    {
        std::string& json = styles_[&style];
        if (json.empty()) {
            JsonWriter(json).value(style);
            version_ = std::max(version_, versionFor(style));
        }
        return json;
    }

    std::string text_;
    int version_ = 1;
    RepeatedPictures pictures_;
    double written_ = 0; ///< Elements, of `total_`.
    double total_ = 0;
    std::unordered_map<const Style*, std::string> styles_;
};

} // namespace

std::string writeNative(const Document& document)
{
    return NativeWriter().write(document);
}

} // namespace nearside
