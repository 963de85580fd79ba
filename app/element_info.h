#pragma once

#include "core/base/json_writer.h"
#include "core/scene/scene.h"

namespace nearside {

/// Writes the fields that `info --elements` gives for an element, but for its page.
void describeElement(JsonWriter& writer, const Scene& scene, Slot slot);

} // namespace nearside
