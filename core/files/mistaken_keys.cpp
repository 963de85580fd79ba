#include "core/files/mistaken_keys.h"

#include "core/base/error.h"
#include "core/document/style.h"

#include <vector>

namespace nearside {
namespace {

/// A way in which people spell one of our keys.
struct Spelling {
    std::string_view typed;
    std::string_view meant;
    bool inStyle = false;
};

/// Our own keys, which may be typed in the wrong place or case, and what other formats call them.
std::vector<Spelling> knownSpellings()
{
    std::vector<Spelling> all{
        {"color", "stroke", true},
        {"colour", "stroke", true},
        {"strokeColor", "stroke", true},
        {"lineColor", "stroke", true},
        {"borderColor", "stroke", true},
        {"strokeWidth", "width", true},
        {"lineWidth", "width", true},
        {"borderWidth", "width", true},
        {"thickness", "width", true},
        {"dashed", "dash", true},
        {"dotted", "dash", true},
        {"strokeStyle", "dash", true},
        {"lineStyle", "dash", true},
        {"strokeDasharray", "dash", true},
        {"fillColor", "fill", true},
        {"background", "fill", true},
        {"backgroundColor", "fill", true},
        {"alpha", "opacity", true},
        {"borderRadius", "cornerRadius", true},
        {"rounded", "cornerRadius", true},
        {"arrow", "endArrow", true},
        {"arrowhead", "endArrow", true},
        {"endArrowhead", "endArrow", true},
        {"startArrowhead", "startArrow", true},
        {"fontFamily", "font", true},
        {"fontColor", "textColor", true},
        {"fontWeight", "bold", true},
        {"textSize", "fontSize", true},
        {"textAlign", "align", true},
        {"label", "text"},
        {"caption", "text"},
        {"angle", "rotation"},
        {"rotate", "rotation"},
        {"left", "x"},
        {"top", "y"},
        {"via", "waypoints"},
    };
    forEachStyleField([&](std::string_view name, auto) { all.push_back({name, name, true}); });
    for (const std::string_view name : {"id", "type", "x", "y", "text", "style", "shape", "rotation", "route",
                                        "waypoints", "closed", "smooth", "sweeps", "group", "layer", "locked"})
        all.push_back({name, name});
    return all;
}

/// In lower case, with nothing between its words.
std::string plainSpelling(std::string_view key)
{
    std::string plain;
    for (const char letter : key)
        if (letter != '_' && letter != '-' && letter != ' ')
            plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return plain;
}

/// True if one letter was added, dropped or changed, or two were swapped. Short words are too alike to tell.
bool isSlipFor(std::string_view typed, std::string_view word)
{
    constexpr std::size_t shortestWord = 5;
    if (word.size() < shortestWord)
        return false;
    while (!typed.empty() && !word.empty() && typed.front() == word.front()) {
        typed.remove_prefix(1);
        word.remove_prefix(1);
    }
    while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
        typed.remove_suffix(1);
        word.remove_suffix(1);
    }
    return (typed.size() <= 1 && word.size() <= 1) ||
           (typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0]);
}

} // namespace

std::string adviceOnKey(std::string_view key, bool inStyle)
{
    static const std::vector<Spelling> spellings = knownSpellings();
    const std::string plain = plainSpelling(key);
    auto found = std::ranges::find(spellings, plain, [](const Spelling& known) { return plainSpelling(known.typed); });
    if (found == spellings.end())
        found = std::ranges::find_if(
            spellings, [&](const Spelling& known) { return isSlipFor(plain, plainSpelling(known.typed)); });
    // A key that is right as it stands belongs to another type of element.
    if (found == spellings.end() || (found->meant == key && found->inStyle == inStyle))
        return {};
    const std::string place = found->inStyle ? R"( within "style")" : inStyle ? R"( outside "style")" : "";
    return "Uses of " + inQuotes(key) + ", which has no effect (write " + inQuotes(found->meant) + place + ")";
}

} // namespace nearside
