#pragma once

#include "core/document/document_builder.h"

#include <functional>

namespace nearside {

class JsonValue;
class JsonWriter;

[[nodiscard]] Element readElement(JsonValue json, const std::function<Shared<Style>(JsonValue)>& styleOf);

/// `styleJson` is the element's style as written, which callers may keep for the next element that shares it.
void writeElement(JsonWriter& writer, const Element& element, std::string_view styleJson);

} // namespace nearside
