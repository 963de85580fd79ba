#pragma once

#include "core/formats/tikz/nodes.h"

namespace nearside::tikz {

/// Comments that say what the picture needs in a document's preamble, and then the library that it needs, if any.
[[nodiscard]] std::string headOfPicture(const Context& context);

/// All that comes before the picture in a document whose page has that size, in centimetres.
[[nodiscard]] std::string headOfDocument(const Context& context, Vector size);

} // namespace nearside::tikz
