#include "core/formats/tikz/coordinates.h"

#include "core/base/number.h"
#include "core/plane/value.h"

#include <QLocale>
#include <QRegularExpression>

namespace nearside::tikz {
namespace {

/// Only Latin letters, digits, `_` and `'` mean nothing to TeX or TikZ there. Empty unless it then starts with a
/// letter.
std::string safeCoordinateName(std::string_view name)
{
    constexpr std::size_t longest = 30;
    static const QRegularExpression subscript("([₀-₉]+)");
    const QString spelled = QString::fromUtf8(name).replace(subscript, "_\\1");
    std::string safe;
    for (const QChar character : spelled.normalized(QString::NormalizationForm_KD)) {
        if (character == u'\'' || character == u'′')
            safe += '\'';
        else if (character.unicode() < 0x80 && (character.isLetterOrNumber() || character == u'_'))
            safe += character.toLatin1();
    }
    return !safe.empty() && QChar::fromLatin1(safe.front()).isLetter() ? safe.substr(0, longest) : std::string();
}

} // namespace

std::string number(double value, int decimals)
{
    // Rounded twice, or noise would send equal lengths that end in a 5 different ways. Adding zero drops the sign of
    // -0.
    const double rounded = roundToDecimals(roundToDecimals(value, 7), decimals) + 0.0;
    return QString::number(rounded, 'f', QLocale::FloatingPointShortest).toStdString();
}

std::string pair(Vector vector, int decimals)
{
    return '(' + number(vector.x, decimals) + ',' + number(vector.y, decimals) + ')';
}

Coordinates::Coordinates(Point origin, double scale)
    : fromPage_(Transform::translation(Point{} - origin).then(plane::fromPage).then(Transform::scaling(scale, scale)))
{}

void Coordinates::declare(std::string_view name, Point onPage)
{
    const std::string wanted = safeCoordinateName(name);
    std::string given = wanted;
    for (std::size_t count = names_.size() + 1; given.empty() || !names_.insert(given).second; ++count)
        given = (wanted.empty() ? "point" : wanted) + ' ' + std::to_string(count);
    const std::string place = unnamed(onPage);
    declarations_ += "  \\coordinate (" + given + ") at " + place + ";\n";
    namesByPlace_.try_emplace(place, '(' + given + ')');
}

std::string Coordinates::point(Point onPage) const
{
    const std::string place = unnamed(onPage);
    const auto named = namesByPlace_.find(place);
    return named == namesByPlace_.end() ? place : named->second;
}

std::string Coordinates::unnamed(Point onPage, int decimals) const
{
    return pair(inPicture(onPage) - Point{}, decimals);
}

std::string Coordinates::bigPoints(double units) const
{
    return number(centimetres(units) * 72 / 2.54, 2) + "bp";
}

} // namespace nearside::tikz
