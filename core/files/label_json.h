#pragma once

#include "core/document/label.h"

namespace nearside {

class JsonValue;
class JsonWriter;

/// Gathers a label from fields in any order. An element holds its first label's fields among its own.
class LabelReader {
public:
    /// False if the field is not a label's.
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] Label finish();

private:
    /// Counts in code points.
    struct Span {
        int from = 0;
        int to = 0;
        TextFormat format;
    };
    static Span readSpan(JsonValue json);

    Label label_;
    std::string_view text_;
    std::vector<Span> spans_;
};

/// Reads a label that is an object of its own.
[[nodiscard]] Label readLabel(JsonValue json);

void writeLabelFields(JsonWriter& writer, const Label& label);

} // namespace nearside
