#include "core/formats/foreign/web_color.h"

#include "core/base/utf8.h"
#include "core/encoding/css_color.h"

namespace nearside {

Color webColor(std::string_view text, Color fallback, Notes& notes)
{
    text = trimmed(text);
    if (text.empty())
        return fallback;
    if (const auto color = parseColor(text))
        return *color;
    notes.add("Colours not understood, left as the default", text);
    return fallback;
}

} // namespace nearside
