#pragma once

#include "core/disk/file_path.h"

namespace nearside {

/// Gives the open file the owners, the mode, the ACL and the other extended attributes of `original`. Where the system
/// refuses one of those, the open file is left with fewer rights, so that nobody gains access.
void copyPermissions(const FilePath& original, int descriptor);

} // namespace nearside
