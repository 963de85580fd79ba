#include "core/formats/drawio/placeholders.h"

#include "core/base/number.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

namespace nearside::drawio {
namespace {

using Synonym = std::pair<std::string_view, std::string_view>;

constexpr auto namedDateFormats = std::to_array<Synonym>({
    {"", "ddd mmm dd yyyy HH:MM:ss"},
    {"default", "ddd mmm dd yyyy HH:MM:ss"},
    {"shortDate", "m/d/yy"},
    {"mediumDate", "mmm d, yyyy"},
    {"longDate", "mmmm d, yyyy"},
    {"fullDate", "dddd, mmmm d, yyyy"},
    {"shortTime", "h:MM TT"},
    {"mediumTime", "h:MM:ss TT"},
    {"longTime", "h:MM:ss TT Z"},
    {"isoDate", "yyyy-mm-dd"},
    {"isoTime", "HH:MM:ss"},
    {"isoDateTime", "yyyy-mm-dd'T'HH:MM:ss"},
    {"isoUtcDateTime", "UTC:yyyy-mm-dd'T'HH:MM:ss'Z'"},
});

/// `field` is one letter, perhaps repeated.
QString dateField(const QDateTime& moment, const QString& field)
{
    const auto asQt = [&](const QString& format) { return QLocale::c().toString(moment, format); };
    const auto padded = [](int number, qsizetype digits) {
        return QString::number(number).rightJustified(digits, '0');
    };
    const int day = moment.date().day();
    const int minutesAhead = moment.offsetFromUtc() / 60;
    switch (field.front().unicode()) {
    case 'm': return asQt(field.toUpper());
    case 'M': return asQt(field.toLower());
    case 'h': return padded((moment.time().hour() + 11) % 12 + 1, field.size());
    case 't': return asQt("ap").left(field.size());
    case 'T': return asQt("AP").left(field.size());
    case 'l': return asQt("zzz");
    case 'L': return asQt("zzz").left(2);
    case 'Z': return moment.timeZoneAbbreviation();
    case 'o': return (minutesAhead < 0 ? "-" : "+") + padded(std::abs(minutesAhead / 60 * 100 + minutesAhead % 60), 4);
    case 'S': return std::array{"th", "st", "nd", "rd"}[day % 10 > 3 || day / 10 == 1 ? 0 : day % 10];
    default: return asQt(field);
    }
}

std::optional<std::string> timeValue(std::string_view name)
{
    constexpr std::string_view formatted = "date{";
    if (name.starts_with(formatted))
        return formatDate(QDateTime::currentDateTime(),
                          name.substr(formatted.size(), name.size() - formatted.size() - 1));
    if (name != "date" && name != "time" && name != "timestamp")
        return std::nullopt;
    const QLocale locale = QLocale::system();
    const QString date = locale.dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy");
    const QString time = locale.timeFormat(QLocale::ShortFormat);
    const QString format = name == "date" ? date : name == "time" ? time : QString(date + ", " + time);
    return locale.toString(QDateTime::currentDateTime(), format).toStdString();
}

/// For "width", "height" and "length", and the same with a unit, as in "width_mm".
std::optional<std::string> sizeValue(std::string_view name, const Cell& cell, std::optional<double> length)
{
    const std::string_view quantity = takeUntil(name, '_');
    std::optional<double> pixels;
    if (quantity == "length" && length)
        pixels = std::round(*length);
    else if (cell.isVertex() && (quantity == "width" || quantity == "height"))
        pixels = quantity == "width" ? cell.geometry.size.x : cell.geometry.size.y;
    if (!pixels)
        return std::nullopt;
    constexpr double pixelsPerInch = 100; // In draw.io.
    const double inches = *pixels / pixelsPerInch;
    const double size = name == "in" ? inches : name == "mm" ? inches * 25.4 : name == "m" ? inches * 0.0254 : *pixels;
    return formatNumber(roundToDecimals(size, name == "m" ? 3 : 2));
}

/// For "page", "pagenumber" and "pagecount", and sums such as "pagenumber+1".
std::optional<std::string> pageValue(std::string_view name, const Context& context)
{
    if (name == "page")
        return context.pageName;
    const std::string_view word = name.substr(0, name.find_first_of("+-"));
    const std::string_view rest = name.substr(word.size());
    const auto amount = rest.empty() ? std::optional(0.0) : parseNumber(rest.substr(1));
    if (!amount || (word != "pagenumber" && word != "pagecount"))
        return std::nullopt;
    const auto number = static_cast<double>(word == "pagecount" ? context.pageCount : context.pageNumber);
    return formatNumber(rest.starts_with('-') ? number - *amount : number + *amount);
}

std::optional<std::string> placeholderValue(std::string_view name, const Cell& cell, std::optional<double> length,
                                            Context& context)
{
    if (name == "id")
        return cell.id;
    for (const Cell* holder = &cell; holder; holder = holder->parent)
        if (const auto value = holder->wrapper ? holder->wrapper->attribute(name) : std::nullopt)
            return std::string(*value);
    if (auto value = sizeValue(name, cell, length))
        return value;
    if (auto value = pageValue(name, context))
        return value;
    if (auto value = timeValue(name)) {
        context.notes.add("Date and time placeholders, fixed at this moment");
        return value;
    }
    if (const auto found = context.variables.find(name); found != context.variables.end())
        return found->second;
    context.notes.add("Placeholders that the file has no value for", name);
    return std::nullopt;
}

bool isPlaceholderName(std::string_view name)
{
    if (name.starts_with("date{"))
        return name.ends_with('}');
    return !name.empty() && name != "label" && name != "tooltip" &&
           name.find_first_of("{}^ \"'=;") == std::string_view::npos;
}

} // namespace

std::string withPlaceholdersFilled(const Cell& cell, std::optional<double> length, Context& context)
{
    std::string_view rest = cell.value();
    if (!cell.wrapper || cell.wrapper->attribute("placeholders") != "1")
        return std::string(rest);
    if (const auto whole = cell.wrapper->attribute("placeholder"))
        return placeholderValue(*whole, cell, length, context).value_or("");

    std::string text;
    while (rest.find('%') != std::string_view::npos) {
        text += takeUntil(rest, '%');
        const bool escaped = rest.starts_with('%'); // "%%name%" shows as "%name%".
        const std::size_t start = escaped ? 1 : 0;
        const std::size_t end = rest.find('%', start);
        const std::string_view name = rest.substr(start, end - start);
        if (end == std::string_view::npos || !isPlaceholderName(name)) {
            text += '%';
            continue;
        }
        const auto value = escaped ? std::nullopt : placeholderValue(name, cell, length, context);
        if (value)
            context.unpacker.charge(value->size());
        text += value ? *value : '%' + std::string(name) + '%';
        rest.remove_prefix(end + 1);
    }
    return text += rest;
}

std::string formatDate(const QDateTime& moment, std::string_view format)
{
    if (const auto* named = std::ranges::find(namedDateFormats, format, &Synonym::first);
        named != namedDateFormats.end())
        format = named->second;
    constexpr std::string_view utc = "UTC:";
    const QDateTime shown = format.starts_with(utc) ? moment.toUTC() : moment;
    format.remove_prefix(format.starts_with(utc) ? utc.size() : 0);

    static const QRegularExpression fieldOrQuote(
        "d{1,4}|m{1,4}|yyyy|yy|hh?|HH?|MM?|ss?|tt?|TT?|[lLoSZ]|\"[^\"]*\"|'[^']*'");
    const QString whole = QString::fromUtf8(format);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : fieldOrQuote.globalMatch(whole)) {
        const QString found = match.captured();
        text += whole.sliced(done, match.capturedStart() - done);
        text += found.front().isLetter() ? dateField(shown, found) : found.sliced(1).chopped(1);
        done = match.capturedEnd();
    }
    return text.append(whole.sliced(done)).toStdString();
}

} // namespace nearside::drawio
