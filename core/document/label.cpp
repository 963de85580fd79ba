#include "core/document/label.h"

#include <utility>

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

void Label::dropUnknownKeys()
{
    unknown.clear();
    // Runs that differed only in such keys are joined.
    for (TextRun& run : std::exchange(runs, {})) {
        run.format.unknown.clear();
        append(run.text, run.format);
    }
}

} // namespace nearside
