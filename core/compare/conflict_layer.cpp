#include "core/compare/conflict_layer.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"

namespace nearside {
namespace {

constexpr std::string_view disputesKey = "disputes";

/// The strings in a list. People may have edited the file, so anything else is passed over.
std::vector<std::string> wordsIn(JsonValue list)
{
    std::vector<std::string> words;
    if (list.isArray()) {
        list.forEachItem([&](JsonValue item) {
            if (item.isString())
                words.emplace_back(item.string());
        });
    }
    return words;
}

} // namespace

bool isConflictLayer(const Layer& layer)
{
    return layer.name.ends_with(" (merge conflicts)");
}

const Layer& addConflictLayer(PageHeader& header, Id id, const Disputes& disputes)
{
    while (std::ranges::find(header.layers, id, &Layer::id) != header.layers.end())
        id += '+';
    Layer layer{.id = std::move(id), .name = std::string(conflictLayerName)};
    JsonWriter writer(layer.unknown);
    writer.key(disputesKey).beginArray();
    for (const auto& [matter, fields] : disputes)
        for (const std::string& field : fields)
            writer.beginArray().value(matter.part).value(matter.id).value(field).endArray();
    writer.endArray();
    return header.layers.emplace_back(std::move(layer));
}

Disputes disputesListedOn(const Layer& layer)
{
    Disputes disputes;
    const auto readRow = [&](JsonValue row) {
        const std::vector<std::string> words = wordsIn(row);
        if (const auto part = words.size() == 3 ? valueNamed<Part>(words[0]) : std::nullopt)
            disputes[{*part, words[1]}].insert(words[2]);
    };
    JsonValue::parse('{' + layer.unknown + '}', [&](JsonValue top) {
        top.forEachField([&](std::string_view key, JsonValue value) {
            if (key == disputesKey && value.isArray())
                value.forEachItem(readRow);
        });
    });
    return disputes;
}

} // namespace nearside
