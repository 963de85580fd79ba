#include "core/document/label.h"

namespace nearside {

Label Label::plain(std::string_view text)
{
    return Label().append(text);
}

Label& Label::append(std::string_view text, const TextFormat& format)
{
    if (text.empty())
        return *this;
    if (empty() || runs.back().format != format)
        runs.push_back({.format = format});
    runs.back().text += text;
    return *this;
}

std::string Label::text() const
{
    std::string whole;
    for (const TextRun& run : runs)
        whole += run.text;
    return whole;
}

} // namespace nearside
