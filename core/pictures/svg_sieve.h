#pragma once

#include "core/pictures/svg_tree.h"

namespace nearside {

class Notes;

/// Leaves only the elements and attributes that bear on how the picture looks, and no link that leads out of it.
/// `innerPicture` takes an element whose link is a `data:` URL, and gives the link to keep, or nothing.
void siftSvg(SvgNode& root, Notes& notes, const std::function<QString(SvgNode& image)>& innerPicture);

} // namespace nearside
