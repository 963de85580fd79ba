#pragma once

#include "core/text/text_layout.h"

#include <QGlyphRun>
#include <QTextOption>

class QTextLayout;

// From characters to glyphs, by way of Qt.
namespace nearside {

/// Qt sizes fonts in whole pixels, so text is set with its largest font at this size, and then scaled.
inline constexpr double settingSize = 200;
/// In those pixels. Qt's fixed-point lengths end soon after.
inline constexpr double widestLine = 8e6;

/// What to do with the characters that only steer line breaks and direction, such as a soft hyphen.
enum class Invisibles : std::uint8_t { Keep, Drop };

/// Characters as they are set: a tab is four spaces, and other control characters are nothing.
class Printable {
public:
    Printable& append(std::string_view source, Invisibles invisibles);
    /// One unit of `text` that stands for so many bytes of the source.
    void appendStandIn(QChar unit, std::size_t bytes);
    /// How many bytes of the source come before that unit of `text`.
    [[nodiscard]] std::size_t byteAt(qsizetype unit) const;

    QString text;

private:
    std::vector<std::size_t> bytes_; ///< For each unit of `text`.
    std::size_t sourceSize_ = 0;
};

/// True if the letters on both sides of `position` are written joined, as in Arabic.
[[nodiscard]] bool lettersJoinAt(const QString& text, qsizetype position);

void breakLines(QTextLayout& layout, bool rightToLeft, QTextOption::WrapMode wrapping, double width);

/// Gives the span these glyphs, and their extent. `scale` is the units in one of their pixels.
void setGlyphs(TextSpan& span, const QList<QGlyphRun>& runs, double baseline, double scale);

/// The same with the glyphs of its own text.
void shape(TextSpan& span, double scale);

/// To the right, glyphs and all.
void moveSpan(TextSpan& span, double distance);

/// The least that can be cut from a span: a letter with its accents, or the letters of a ligature.
struct TextCharacter {
    TextSpan span;
    Rect ink; ///< From the start of the line's baseline. A space has no height.
};

/// In reading order, each where the span has it.
[[nodiscard]] std::vector<TextCharacter> charactersOf(const TextSpan& span);

} // namespace nearside
