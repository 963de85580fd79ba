#pragma once

#include "core/document/page.h"

#include <functional>

// The keys of a page for its units, paper, grid, guides and look.
namespace nearside {

class JsonValue;
class JsonWriter;

inline constexpr int versionWithPageSetup = 2;

inline constexpr auto pageSetupKeys =
    std::to_array<std::string_view>({"lengthUnit", "drawingScale", "paperSize", "paperMargins", "gridKind",
                                     "gridSpacing", "gridPrinted", "uprightGuides", "levelGuides", "blackAndWhite"});

/// False, with `value` unread, if `key` is none of them.
bool readSetupField(PageHeader& header, std::string_view key, JsonValue& value);

/// Writes each that differs from its default. `startField` writes a key, and returns where its value goes.
void writeSetupFields(const PageHeader& header, const std::function<JsonWriter&(std::string_view key)>& startField);
/// The same into an object that is open.
void writeSetupFields(const PageHeader& header, JsonWriter& writer);

} // namespace nearside
