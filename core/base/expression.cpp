#include "core/base/expression.h"

#include "core/base/limits.h"

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace nearside {
namespace {

/// With Latin and Russian letters in lower case, and points for decimal commas.
std::string plainSpelling(std::string_view typed)
{
    constexpr std::string_view capitals = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";
    constexpr std::string_view smalls = "абвгдежзийклмнопрстуфхцчшщъыьэюя";
    constexpr std::size_t letterBytes = 2;
    std::string plain;
    while (!typed.empty()) {
        const char first = typed.front();
        const bool mayBeCapital = first == capitals.front() && typed.size() >= letterBytes;
        if (const auto at = mayBeCapital ? capitals.find(typed.substr(0, letterBytes)) : std::string_view::npos;
            at != std::string_view::npos) {
            plain += smalls.substr(at, letterBytes);
            typed.remove_prefix(letterBytes);
            continue;
        }
        if (first >= 'A' && first <= 'Z')
            plain += static_cast<char>(first - 'A' + 'a');
        else
            plain += first == ',' ? '.' : first;
        typed.remove_prefix(1);
    }
    return plain;
}

/// True for "1,250", where the comma may as well part thousands as start the decimals.
bool hasDoubtfulComma(std::string_view typed)
{
    constexpr std::string_view digits = "0123456789";
    for (std::size_t at = typed.find(','); at != std::string_view::npos; at = typed.find(',', at + 1)) {
        const std::string_view before = typed.substr(0, at);
        const std::string_view whole = before.substr(before.find_last_not_of(digits) + 1);
        const std::size_t decimals = std::min(typed.find_first_not_of(digits, at + 1), typed.size()) - at - 1;
        if (decimals == 3 && !whole.empty() && whole.size() <= 3 && whole.front() != '0')
            return true;
    }
    return false;
}

/// Reads by recursive descent. A mistake yields NaN, which all arithmetic passes on.
class ExpressionReader {
public:
    ExpressionReader(std::string_view text, std::span<const Suffix> suffixes) : rest_(text), suffixes_(suffixes) {}

    std::optional<double> read()
    {
        const double value = sum(0);
        skipSpaces();
        return rest_.empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

private:
    double sum(int depth)
    {
        double value = product(depth);
        for (;;) {
            if (take("+"))
                value += product(depth);
            else if (takeMinus())
                value -= product(depth);
            else
                return value;
        }
    }

    double product(int depth)
    {
        double value = factor(depth);
        const Suffix* suffix = nullptr;
        for (;;) {
            if (!suffix)
                suffix = takeSuffix();
            if (take("*") || take("×"))
                value *= factor(depth);
            else if (take("/"))
                value /= factor(depth);
            else
                return suffix ? value * suffix->factor : value;
        }
    }

    double factor(int depth)
    {
        if (depth > limits::nesting)
            return NAN;
        if (takeMinus())
            return -factor(depth + 1);
        if (take("+"))
            return factor(depth + 1);
        if (!take("("))
            return withFraction(number());
        const double value = sum(depth + 1);
        return take(")") ? value : NAN;
    }

    double number()
    {
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{} || !std::isfinite(value))
            return NAN;
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    /// "2 3/8", as inches are written.
    double withFraction(double whole)
    {
        constexpr std::string_view digits = "0123456789";
        const std::size_t slash = rest_.starts_with(' ') ? rest_.find_first_not_of(digits, 1) : 0;
        if (slash < 2 || slash == std::string_view::npos || rest_[slash] != '/' || whole != std::floor(whole))
            return whole;
        skipSpaces();
        const double above = number();
        take("/");
        return whole + above / number();
    }

    /// The longest that is there, so that "mm" is not taken for "m".
    const Suffix* takeSuffix()
    {
        skipSpaces();
        const Suffix* longest = nullptr;
        for (const Suffix& suffix : suffixes_)
            if (rest_.starts_with(suffix.name) && (!longest || suffix.name.size() > longest->name.size()))
                longest = &suffix;
        if (longest)
            rest_.remove_prefix(longest->name.size());
        return longest;
    }

    bool takeMinus() { return take("-") || take("−"); }

    bool take(std::string_view sign)
    {
        skipSpaces();
        const bool found = rest_.starts_with(sign);
        if (found)
            rest_.remove_prefix(sign.size());
        return found;
    }

    void skipSpaces()
    {
        while (rest_.starts_with(' ') || rest_.starts_with('\t'))
            rest_.remove_prefix(1);
    }

    std::string_view rest_;
    std::span<const Suffix> suffixes_;
};

} // namespace

std::optional<double> evaluate(std::string_view typed, std::span<const Suffix> suffixes)
{
    if (hasDoubtfulComma(typed))
        return std::nullopt;
    return ExpressionReader(plainSpelling(typed), suffixes).read();
}

std::optional<double> evaluate(std::string_view typed)
{
    return evaluate(typed, std::array{Suffix{"°"}});
}

} // namespace nearside
