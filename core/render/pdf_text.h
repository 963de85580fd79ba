#pragma once

#include <string>

namespace nearside {

/// Makes the text of a PDF that Qt wrote copy and search as it was typed. Where characters share a glyph, Qt names the
/// lowest: a tab for a space, a radical for an ideograph. It also names Arabic letters by their joining forms.
void mendPdfText(std::string& pdf);

} // namespace nearside
