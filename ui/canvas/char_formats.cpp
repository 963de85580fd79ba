#include "ui/canvas/char_formats.h"

#include "core/render/qt_values.h"
#include "core/render/surface.h"
#include "core/text/font.h"

namespace nearside {
namespace {

constexpr int originProperty = QTextFormat::UserProperty;
constexpr int sourceProperty = QTextFormat::UserProperty + 1;
/// By `Script`.
constexpr std::array scriptAlignments{QTextCharFormat::AlignNormal, QTextCharFormat::AlignSubScript,
                                      QTextCharFormat::AlignSuperScript};

} // namespace

QColor CharFormats::shown(Color color) const
{
    return toQt(dark_ ? onDark(color) : color);
}

QTextCharFormat CharFormats::charFormatOf(const TextFormat& format)
{
    QTextCharFormat result;
    result.setFont(fontOf(style_, format));
    result.setFontUnderline(format.underline);
    result.setFontStrikeOut(format.strikeOut);
    result.setVerticalAlignment(scriptAlignments[static_cast<std::size_t>(format.script)]);
    if (format.color)
        result.setForeground(shown(*format.color));
    if (format.highlight.visible())
        result.setBackground(shown(format.highlight));
    result.setProperty(originProperty, static_cast<int>(origins_.size()));
    origins_.emplace_back(format).math = false;
    return result;
}

TextFormat CharFormats::textFormatOf(const QTextCharFormat& format) const
{
    TextFormat result = origins_[std::min<std::size_t>(format.intProperty(originProperty), origins_.size() - 1)];
    const auto overriding = [](bool value, bool usual) { return value == usual ? std::nullopt : std::optional(value); };
    const QFont font = format.font().resolve(fontOf(style_));
    result.bold = overriding(font.bold(), style_.bold);
    result.italic = overriding(font.italic(), style_.italic);
    result.underline = format.fontUnderline();
    result.script = static_cast<Script>(
        (std::ranges::find(scriptAlignments, format.verticalAlignment()) - scriptAlignments.begin()) % 3);
    return result;
}

QTextCharFormat CharFormats::withSource(QTextCharFormat format, const QString& source)
{
    format.setProperty(sourceProperty, source);
    return format;
}

std::optional<TextRun> CharFormats::formulaOf(QChar character, const QTextCharFormat& format) const
{
    if (character != formulaCharacter || !format.hasProperty(sourceProperty))
        return std::nullopt;
    TextRun formula{format.stringProperty(sourceProperty).toStdString(), textFormatOf(format)};
    formula.format.math = true;
    return formula;
}

bool togglesFormat(int key)
{
    return std::ranges::count(std::array{Qt::Key_B, Qt::Key_I, Qt::Key_U, Qt::Key_Comma, Qt::Key_Period}, key) > 0;
}

QTextCharFormat toggledBy(int key, const QTextCharFormat& format)
{
    QTextCharFormat toggled;
    const auto toggleScript = [&](QTextCharFormat::VerticalAlignment script) {
        toggled.setVerticalAlignment(format.verticalAlignment() == script ? QTextCharFormat::AlignNormal : script);
    };
    switch (key) {
    case Qt::Key_B: toggled.setFontWeight(format.fontWeight() >= QFont::Bold ? QFont::Normal : QFont::Bold); break;
    case Qt::Key_I: toggled.setFontItalic(!format.fontItalic()); break;
    case Qt::Key_U: toggled.setFontUnderline(!format.fontUnderline()); break;
    case Qt::Key_Comma: toggleScript(QTextCharFormat::AlignSubScript); break;
    default: toggleScript(QTextCharFormat::AlignSuperScript); break;
    }
    return toggled;
}

} // namespace nearside
