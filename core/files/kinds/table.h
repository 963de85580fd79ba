#pragma once

#include "core/files/kinds/parts.h"

namespace nearside {

class TableReader {
public:
    bool read(std::string_view key, JsonValue value);
    [[nodiscard]] TableBody finish(const JsonValue& element);

private:
    CompoundFrameReader place_;
    TableBody table_;
};

void writeFields(JsonWriter& writer, const TableBody& table, const Shorthand& shorthand);
[[nodiscard]] int versionFor(const TableBody& table);

} // namespace nearside
