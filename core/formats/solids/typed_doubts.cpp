#include "core/formats/solids/typed_doubts.h"

#include "core/base/error.h"
#include "core/base/utf8.h"

#include <QStringList>

namespace nearside {

bool mayMarkThousands(std::string_view number, char sign)
{
    constexpr std::string_view digits = "0123456789";
    number.remove_prefix(std::min(number.size(), number.find_first_of("0123456789.,")));
    const std::size_t at = number.find_first_not_of(digits);
    return at >= 1 && at <= 3 && number.size() == at + 4 && number[at] == sign && number[0] != '0' &&
           number.find_last_not_of(digits) == at;
}

void DecimalSigns::see(std::string_view number, std::size_t line)
{
    const auto* const found = std::ranges::find_if(number, [](char c) { return c == '.' || c == ','; });
    // A comma at the end only leads on to the next number.
    if (number.end() - found < 2)
        return;
    Sign& sign = *found == '.' ? point_ : comma_;
    if (!mayMarkThousands(number, *found))
        sign.isDecimal = true;
    else if (sign.doubtful.empty())
        sign = {sign.isDecimal, number, line};
}

void DecimalSigns::check(bool hasSemicolons) const
{
    const auto refuse = [](const Sign& sign) {
        if (sign.doubtful.empty())
            return;
        std::string whole(sign.doubtful);
        whole.erase(whole.size() - 4, 1);
        throw Error{inQuotes(sign.doubtful) + " can be read in two ways; write " + whole + " for thousands, or " +
                    std::string(sign.doubtful) + "0 for decimals"}
            .in("line " + std::to_string(sign.line));
    };
    if (!comma_.isDecimal || point_.isDecimal)
        refuse(comma_);
    if (comma_.isDecimal || (hasSemicolons && !point_.isDecimal))
        refuse(point_);
}

bool namesTotals(std::string_view name)
{
    static const QStringList words =
        QString("total totals subtotal totale totaal totaux sum summe suma summa soma somma somme gesamt razem celkem "
                "toplam итого итог всего сумма разом 合计 总计 總計 合計 합계")
            .split(' ');
    return characterCount(name) > 1 && std::ranges::any_of(QString::fromUtf8(QByteArrayView(name)).toLower().split(' '),
                                                           [](const QString& word) { return words.contains(word); });
}

bool mayEndInTotals(const PointSet& set)
{
    if (set.points.size() < 3)
        return false;
    const std::string& name = set.names.back();
    const bool isWord = characterCount(name) > 2 && name.find_first_of("0123456789") == std::string::npos;
    if (!isWord && !(name.empty() && std::ranges::count_if(set.names, &std::string::empty) == 1))
        return false;
    Vector3 sum;
    for (const Point3 point : std::span(set.points).first(set.points.size() - 1))
        sum = sum + (point - Point3{});
    return set.points.back().distanceTo(Point3{} + sum) < 1e-9 * sum.length();
}

} // namespace nearside
