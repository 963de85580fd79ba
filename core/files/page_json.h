#pragma once

#include "core/document/page.h"

namespace nearside {

class JsonValue;
class JsonWriter;

[[nodiscard]] Layer readLayer(JsonValue json);
[[nodiscard]] Group readGroup(JsonValue json);
/// Takes in a field of a page that is neither its groups nor its elements.
void readHeaderField(PageHeader& header, std::string_view key, JsonValue value);

void writeJson(JsonWriter& writer, const Layer& layer);
void writeJson(JsonWriter& writer, const Group& group);

/// The groups that hold something, by id, so that their lines keep their places in a diff.
[[nodiscard]] std::vector<const Group*> groupsInUse(const Page& page);

} // namespace nearside
