#include "core/figure/tex_joining.h"

#include "core/tex/characters.h"

#include <algorithm>

namespace nearside {

void appendTex(std::string& source, std::string_view more)
{
    constexpr std::size_t longestCommand = 32;
    const auto isLetter = [](char byte) { return tex::isAsciiLetter(static_cast<unsigned char>(byte)); };
    const std::string_view tail =
        std::string_view(source).substr(source.size() - std::min(source.size(), longestCommand));
    const auto beforeName = std::find_if_not(tail.rbegin(), tail.rend(), isLetter);
    const bool endsInName = beforeName != tail.rbegin() && beforeName != tail.rend() && *beforeName == '\\';
    source.append(endsInName && !more.empty() && isLetter(more.front()) ? " " : "").append(more);
}

} // namespace nearside
