#pragma once

#include "core/tex/vocabulary.h"

namespace nearside::tex {

/// Adds all that stands for one character or one function's name, and the Unicode spelling of each character.
void addSymbols(Vocabulary& words);

} // namespace nearside::tex
