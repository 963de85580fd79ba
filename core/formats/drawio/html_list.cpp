#include "core/formats/drawio/html_list.h"

#include "core/formats/drawio/cell_style.h"

#include <QByteArray>

#include <array>

namespace nearside::drawio {
namespace {

struct MarkerKind {
    std::string_view name;
    std::string_view type; ///< As the attribute of that name spells it.
    std::string_view bullet;
};

constexpr auto markerKinds = std::to_array<MarkerKind>({
    {"disc", "disc", "• "},
    {"circle", "circle", "◦ "},
    {"square", "square", "▪ "},
    {"none", "none"},
    {"decimal", "1"},
    {"decimal-leading-zero", "01"},
    {"lower-alpha", "a"},
    {"lower-latin", "a"},
    {"upper-alpha", "A"},
    {"upper-latin", "A"},
    {"lower-roman", "i"},
    {"upper-roman", "I"},
    {"lower-greek", "α"},
});

const MarkerKind* findMarkerKind(std::string_view word, std::string_view MarkerKind::* spelling)
{
    const auto* found = std::ranges::find(markerKinds, word, spelling);
    return found == markerKinds.end() ? nullptr : found;
}

std::string_view markerKindIn(const HtmlTag& tag, std::string_view outer)
{
    for (std::string_view words : {tag["list-style-type"], tag["list-style"]})
        while (!words.empty())
            if (const MarkerKind* kind = findMarkerKind(takeUntil(words, ' '), &MarkerKind::name))
                return kind->name;
    const MarkerKind* kind = findMarkerKind(tag["type"], &MarkerKind::type);
    return kind ? kind->name : outer;
}

/// a to z, and then aa. Each letter of `alphabet` takes `bytes`.
std::string inLetters(std::int64_t number, std::string_view alphabet, std::int64_t bytes)
{
    const std::int64_t letters = std::ssize(alphabet) / bytes;
    std::string text;
    for (; number > 0; number = (number - 1) / letters)
        text.insert(0, alphabet.substr((number - 1) % letters * bytes, bytes));
    return text;
}

std::string inRomanNumerals(std::int64_t number)
{
    constexpr std::array values{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    constexpr std::array numerals{"m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"};
    std::string text;
    for (std::size_t i = 0; i < values.size(); ++i)
        for (; number >= values[i]; number -= values[i])
            text += numerals[i];
    return text;
}

/// A number that its kind has no way to write is given in digits.
std::string itemNumber(std::int64_t number, std::string_view type)
{
    constexpr int largestRoman = 3999;
    if (type == "A" || type == "I")
        return QByteArray::fromStdString(itemNumber(number, type == "A" ? "a" : "i")).toUpper().toStdString();
    if (type == "a" && number > 0)
        return inLetters(number, "abcdefghijklmnopqrstuvwxyz", 1);
    if (type == "α" && number > 0)
        return inLetters(number, "αβγδεζηθικλμνξοπρστυφχψω", 2);
    if (type == "i" && number > 0 && number <= largestRoman)
        return inRomanNumerals(number);
    return (type == "01" && number >= 0 && number < 10 ? "0" : "") + std::to_string(number);
}

std::int64_t wholeNumberIn(std::string_view text, std::int64_t fallback)
{
    return static_cast<std::int64_t>(leadingNumber(text, static_cast<double>(fallback)));
}

} // namespace

HtmlList::HtmlList(const HtmlTag& tag, std::size_t depth, int itemCount)
    : kind_(markerKindIn(tag, tag.name == "ol" ? "decimal" : markerKinds[std::min<std::size_t>(depth, 2)].name)),
      step_(tag.has("reversed") ? -1 : 1), next_(wholeNumberIn(tag["start"], step_ < 0 ? itemCount : 1))
{}

std::string HtmlList::markerFor(const HtmlTag& item)
{
    const std::int64_t number = wholeNumberIn(item["value"], next_);
    next_ = number + step_;
    const MarkerKind& kind = *findMarkerKind(markerKindIn(item, kind_), &MarkerKind::name);
    if (kind.name == kind.type)
        return std::string(kind.bullet);
    return itemNumber(number, kind.type) + ". ";
}

std::unordered_map<std::size_t, int> countListItems(std::string_view html)
{
    std::unordered_map<std::size_t, int> counts;
    std::vector<std::size_t> open;
    for (takeUntil(html, '<'); !html.empty(); takeUntil(html, '<')) {
        const bool closing = html.starts_with('/');
        html.remove_prefix(closing ? 1 : 0);
        if (html.starts_with(' ')) // Only a "less than".
            continue;
        const HtmlTag tag = takeTag(html);
        if (tag.isOneOf(" ul ol ") && !closing)
            open.push_back(html.size());
        else if (tag.isOneOf(" ul ol ") && !open.empty())
            open.pop_back();
        else if (tag.name == "li" && !closing && !open.empty())
            ++counts[open.back()];
    }
    return counts;
}

} // namespace nearside::drawio
