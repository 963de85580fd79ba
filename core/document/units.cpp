#include "core/document/units.h"

#include "core/base/expression.h"
#include "core/base/number.h"
#include "core/document/coordinates.h"

#include <charconv>
#include <vector>

namespace nearside {
namespace {

double pixelsIn(LengthUnit unit)
{
    constexpr auto toTheInch = std::to_array<double>({unitsPerInch, 25.4, 2.54, 0.0254, 1, 72});
    return unitsPerInch / toTheInch.at(static_cast<std::size_t>(unit));
}

constexpr auto otherUnitNames = std::to_array<std::pair<std::string_view, LengthUnit>>({
    {"\"", LengthUnit::In},
    {"″", LengthUnit::In},
    {"inch", LengthUnit::In},
    {"inches", LengthUnit::In},
    {"пкс", LengthUnit::Px},
    {"мм", LengthUnit::Mm},
    {"см", LengthUnit::Cm},
    {"м", LengthUnit::M},
    {"дюйм", LengthUnit::In},
    {"дюйма", LengthUnit::In},
    {"дюймов", LengthUnit::In},
    {"пт", LengthUnit::Pt},
});

/// Never with an exponent, which `formatNumber` gives to 100000.
std::string plainDigits(double value, int decimals)
{
    std::array<char, 400> digits; // The greatest double has 309.
    char* const last = digits.data() + digits.size();
    return {digits.data(),
            std::to_chars(digits.data(), last, roundToDecimals(value, decimals), std::chars_format::fixed).ptr};
}

} // namespace

double Units::toPage(double amount) const
{
    const double length = amount * pixelsIn(unit) / scale;
    return tidied(length) == 0 ? length : tidied(length);
}

double Units::fromPage(double length) const
{
    return length * scale / pixelsIn(unit);
}

int Units::usualDecimals() const
{
    const auto needed = static_cast<int>(std::ceil(-std::log10(fromPage(millimetres.toPage(0.1))) - 1e-9));
    return std::max(needed, unit == LengthUnit::M || unit == LengthUnit::In ? 3 : 1);
}

std::string Units::text(double length, std::optional<int> decimals) const
{
    const std::string amount = plainDigits(fromPage(length), decimals.value_or(usualDecimals()));
    return unit == LengthUnit::Px ? amount : amount + ' ' + std::string(nameOf(unit));
}

std::optional<double> Units::parse(std::string_view typed) const
{
    std::vector<Suffix> suffixes;
    for (const LengthUnit each : valuesOf<LengthUnit>())
        suffixes.push_back({nameOf(each), pixelsIn(each) / pixelsIn(unit)});
    for (const auto& [name, each] : otherUnitNames)
        suffixes.push_back({name, pixelsIn(each) / pixelsIn(unit)});
    const auto amount = evaluate(typed, suffixes);
    if (!amount || !fitsInFile(toPage(*amount)))
        return std::nullopt;
    return tidied(toPage(tidied(*amount)));
}

std::string scaleText(double scale)
{
    constexpr int decimals = 6;
    return scale >= 1 ? "1:" + plainDigits(scale, decimals) : plainDigits(1 / scale, decimals) + ":1";
}

std::optional<double> parseScale(std::string_view typed)
{
    const std::size_t colon = typed.find_first_of(":/");
    const bool isRatio = colon != std::string_view::npos;
    const double onPaper = isRatio ? evaluate(typed.substr(0, colon), {}).value_or(0) : 1;
    const double real = evaluate(isRatio ? typed.substr(colon + 1) : typed, {}).value_or(0);
    if (onPaper <= 0 || real / onPaper < Units::leastScale || real / onPaper > Units::mostScale)
        return std::nullopt;
    return real / onPaper;
}

} // namespace nearside
