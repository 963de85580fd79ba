#pragma once

#include "core/disk/file_path.h"
#include "core/document/document_builder.h"

// A command does not destroy a source. Each of these throws an `Error` that says why, and names --force.
namespace nearside {

/// For the figure of a solid. `input` is its file of points, if it has one.
void refuseToReplaceSource(const FilePath& input, const FilePath& output);

/// `bytes` are to go to `output`, and were exported from `source`, which is what `input` holds.
void refuseToDestroy(const FilePath& input, const Reading& source, const FilePath& output, std::string_view bytes);

} // namespace nearside
