#include "core/formats/solids/typed_fields.h"

#include "core/base/number.h"
#include "core/base/utf8.h"

#include <cmath>

namespace nearside {
namespace {

/// The length of the minus sign that `field` starts with, if it is one that word processors write.
std::size_t typesetMinusIn(std::string_view field)
{
    return field.starts_with("−") || field.starts_with("–") ? std::string_view("−").size() : 0;
}

std::optional<double> decimalNumber(std::string_view field)
{
    const std::size_t minus = typesetMinusIn(field);
    std::string plain = (minus > 0 ? "-" : "") + std::string(field.substr(minus));
    std::ranges::replace(plain, ',', '.');
    return parseNumber(plain);
}

constexpr std::string_view rootSign = "√";

/// A decimal number, or a square root with perhaps a factor or a minus before it.
std::optional<double> rootOrDecimal(std::string_view field)
{
    const std::size_t root = field.find(rootSign);
    if (root == std::string_view::npos)
        return decimalNumber(field);
    const std::string before(field.substr(0, root));
    const bool hasFactor = before.find_first_of("0123456789") != std::string::npos;
    const auto factor = decimalNumber(hasFactor ? before : before + '1');
    const auto square = decimalNumber(field.substr(root + rootSign.size()));
    const double value = factor && square ? *factor * std::sqrt(*square) : NAN;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

Fields fieldsOf(std::string_view row, char separator)
{
    Fields fields;
    bool quoted = false;
    for (std::size_t start = 0, end = 0; end <= row.size(); ++end) {
        if (end < row.size() && row[end] == '"')
            quoted = !quoted;
        if (end < row.size() && (quoted || (row[end] != separator && (separator != ' ' || row[end] != '\t'))))
            continue;
        std::string_view field = trimmed(row.substr(start, end - start));
        if (field.size() >= 2 && field.starts_with('"') && field.ends_with('"'))
            field = trimmed(field.substr(1, field.size() - 2));
        if (!field.empty() || (separator != ' ' && !fields.empty()))
            fields.push_back(field);
        start = end + 1;
    }
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    return fields;
}

std::optional<double> typedNumber(std::string_view field)
{
    const std::size_t slash = field.find('/');
    if (slash == std::string_view::npos)
        return rootOrDecimal(field);
    const auto above = rootOrDecimal(field.substr(0, slash));
    const auto below = rootOrDecimal(field.substr(slash + 1));
    return above && below && std::isfinite(*above / *below) ? std::optional(*above / *below) : std::nullopt;
}

bool startsLikeNumber(std::string_view field)
{
    return field.find_first_of("0123456789+-.") == 0 || typesetMinusIn(field) > 0 || field.starts_with(rootSign);
}

} // namespace nearside
