#pragma once

#include "core/document/document_builder.h"
#include "core/files/kinds/fields.h"
#include "core/files/picture_json.h"

namespace nearside {

/// Reads the elements of one JSON text, and shares between them the styles and the pictures that repeat.
class ElementReader {
public:
    /// `builder` shares the styles with its own, and is told of keys that seem to be mistakes.
    explicit ElementReader(DocumentBuilder& builder) : builder_(&builder) {}
    ElementReader() = default;

    [[nodiscard]] Element read(JsonValue json);
    [[nodiscard]] PictureReader& pictures() { return pictures_; }

private:
    template <class BodyReader>
    Element readWith(BodyReader body, JsonValue json);
    Shared<Style> styleOf(JsonValue json);
    void noteIfMistaken(std::string_view key, bool inStyle);

    DocumentBuilder* builder_ = nullptr;
    PictureReader pictures_;
    std::unordered_map<std::string_view, Shared<Style>> styles_;         ///< By their spelling.
    std::array<std::unordered_map<std::string, std::string>, 2> advice_; ///< By `inStyle`, and then by key.
};

/// `styleJson` is the element's style as written, which callers may keep for the next element that shares it.
void writeElement(JsonWriter& writer, const Element& element, std::string_view styleJson,
                  const Shorthand& shorthand = {});

} // namespace nearside
