#include "core/tex/setting.h"

#include "core/base/error.h"
#include "core/tex/layout.h"
#include "core/tex/parser.h"

namespace nearside::tex {

Setting set(std::string_view source, Mode mode, const MeasureWords& measure)
try {
    Box box = boxOf(Parser(source).formula(), {&measure, mode == Mode::Display ? Level::Display : Level::Text});
    return std::move(static_cast<Setting&>(box));
} catch (const Refusal& refusal) {
    return {.mistake = refusal.mistake};
} catch (const Error& missingFont) {
    return {.mistake = Mistake{missingFont.what()}};
}

} // namespace nearside::tex
