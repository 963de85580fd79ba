#include "core/document/label.h"

#include <algorithm>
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
    if (empty() || format.math || runs.back().format != format)
        runs.push_back({.format = format});
    runs.back().text += text;
    return *this;
}

Label& Label::appendFormula(std::string_view source, TextFormat format)
{
    format.math = true;
    return append(source, format);
}

Label& Label::append(const Label& other)
{
    for (const TextRun& run : other.runs)
        append(run.text, run.format);
    return *this;
}

void Label::editFormats(const std::function<void(TextFormat&)>& edit)
{
    for (TextRun& run : std::exchange(runs, {})) {
        edit(run.format);
        append(run.text, run.format);
    }
}

bool Label::hasFormula() const
{
    return std::ranges::any_of(runs, [](const TextRun& run) { return run.format.math; });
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
    editFormats([](TextFormat& format) { format.unknown.clear(); });
}

} // namespace nearside
