#include "core/formats/solids/typed_fields.h"

#include "core/base/number.h"
#include "core/base/utf8.h"

#include <QString>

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

/// All that may stand between a point's name and its numbers.
constexpr std::string_view betweenPieces = " \t,;|=()[]\"";

Fields piecesOf(std::string_view row)
{
    Fields pieces;
    while (!row.empty()) {
        const std::string_view piece = row.substr(0, row.find_first_of(betweenPieces));
        if (!piece.empty())
            pieces.push_back(piece);
        row.remove_prefix(std::min(row.size(), piece.size() + 1));
    }
    return pieces;
}

/// Such as `#REF!`, `#N/A`, `#DIV/0!`, `#ЗНАЧ!` or `####`: in every language, a # and then capitals.
bool isSpreadsheetError(std::string_view piece)
{
    if (!piece.starts_with('#') || characterCount(piece) < 3 || startsLikeNumber(piece.substr(1)))
        return false;
    const QString text = QString::fromUtf8(QByteArrayView(piece));
    return std::ranges::none_of(text, [](QChar letter) { return letter.isLower() || letter.digitValue() > 0; });
}

} // namespace

Fields cellsOf(std::string_view row, char separator)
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
        if (!field.empty() || separator != ' ')
            fields.push_back(field);
        start = end + 1;
    }
    while (!fields.empty() && fields.back().empty())
        fields.pop_back();
    return fields;
}

Fields fieldsOf(std::string_view row, char separator)
{
    Fields fields = cellsOf(row, separator);
    fields.erase(fields.begin(), std::ranges::find_if_not(fields, &std::string_view::empty));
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

bool readsAsTitle(std::string_view row)
{
    const Fields pieces = piecesOf(row);
    const auto words =
        std::ranges::count_if(pieces, [](auto piece) { return characterCount(piece) > 2 && !startsLikeNumber(piece); });
    const auto numbers = std::ranges::count_if(pieces, [](auto piece) { return typedNumber(piece).has_value(); });
    return std::ranges::none_of(pieces, isSpreadsheetError) &&
           (words > 0 ? words >= numbers : std::ranges::none_of(pieces, startsLikeNumber));
}

std::size_t commentIn(std::string_view row)
{
    const std::size_t hash = row.find('#');
    if (hash == std::string_view::npos)
        return hash;
    const Fields pieces = piecesOf(row.substr(hash));
    const auto isCell = [](std::string_view piece) { return startsLikeNumber(piece) || isSpreadsheetError(piece); };
    const bool cellsFollow = pieces.size() >= 3 && isCell(pieces[1]) && isCell(pieces[2]);
    const std::string_view before = row.substr(0, hash);
    // Capitals after a space may just as well be a remark, as in "0 0 1 #TOP".
    const bool standsAsCell = !trimmed(before).empty() && (!before.ends_with(' ') || pieces[0].ends_with('!'));
    return isSpreadsheetError(pieces[0]) && (cellsFollow || standsAsCell) ? std::string_view::npos : hash;
}

} // namespace nearside
