#include "core/text/font.h"

#include <QFont>
#include <QStringList>

namespace nearside {
namespace {

std::string familyFor(const std::string& name)
{
    if (name.empty() || equalIgnoringCase(name, "sans-serif"))
        return "Liberation Sans";
    if (equalIgnoringCase(name, "serif"))
        return "Liberation Serif";
    return equalIgnoringCase(name, "monospace") ? "Liberation Mono" : name;
}

} // namespace

Typeface typefaceOf(const Style& style, const TextFormat& format)
{
    return {familyFor(format.font.value_or(style.font)), format.bold.value_or(style.bold),
            format.italic.value_or(style.italic)};
}

double fontSizeOf(const Style& style, const TextFormat& format)
{
    constexpr double scriptSize = 0.7;
    return format.fontSize.value_or(style.fontSize) * (format.script == Script::Normal ? 1 : scriptSize);
}

QFont fontOf(const Typeface& face, int pixelSize)
{
    QFont font(QStringList{QString::fromStdString(face.family), "Liberation Sans"});
    font.setPixelSize(std::max(pixelSize, 1));
    font.setBold(face.bold);
    font.setItalic(face.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont fontOf(const Style& style, const TextFormat& format, double zoom)
{
    constexpr double largest = 10'000;
    const double size = std::min(format.fontSize.value_or(style.fontSize) * zoom, largest);
    QFont font = fontOf(typefaceOf(style, format), qRound(size));
    font.setUnderline(format.underline);
    font.setStrikeOut(format.strikeOut);
    return font;
}

} // namespace nearside
