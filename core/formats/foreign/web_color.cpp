#include "core/formats/foreign/web_color.h"

#include "core/base/utf8.h"

#include <QColor>
#include <QRegularExpression>

namespace nearside {
namespace {

QColor functionalColor(const QString& text)
{
    static const QRegularExpression pattern(R"(^rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)[\s,/]*([\d.]*)\s*\)$)");
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return {};
    const auto channel = [&](int index) { return std::min(match.captured(index).toInt(), 255); };
    const double alpha = match.captured(4).isEmpty() ? 1 : std::min(match.captured(4).toDouble(), 1.0);
    return {channel(1), channel(2), channel(3), qRound(alpha * 255)};
}

} // namespace

Color webColor(std::string_view text, Color fallback, Notes& notes)
{
    text = trimmed(text);
    if (text.empty())
        return fallback;
    if (const auto color = Color::fromHex(text))
        return *color;
    const QString name = QString::fromUtf8(text).toLower();
    const QColor color = name.startsWith("rgb") ? functionalColor(name) : QColor::fromString(name);
    if (color.isValid())
        return Color::rgb(color.rgb()).faded(color.alphaF());
    notes.add("Colours not understood, left as the default", text);
    return fallback;
}

} // namespace nearside
