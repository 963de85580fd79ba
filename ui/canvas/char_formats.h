#pragma once

#include "core/document/label.h"

#include <QTextCharFormat>

namespace nearside {

/// Turns a label's formats into Qt's and back, with nothing lost. In Qt's text a formula is one object character, whose
/// format holds the source.
class CharFormats {
public:
    static constexpr QChar formulaCharacter = QChar::ObjectReplacementCharacter;
    /// For users of this class to set.
    static constexpr int firstFreeProperty = QTextFormat::UserProperty + 2;

    CharFormats(Style style, bool dark) : style_(std::move(style)), dark_(dark) {}

    [[nodiscard]] const Style& style() const { return style_; }
    [[nodiscard]] bool isDark() const { return dark_; }
    [[nodiscard]] QColor shown(Color color) const;

    [[nodiscard]] QTextCharFormat charFormatOf(const TextFormat& format);
    /// It is never that of a formula.
    [[nodiscard]] TextFormat textFormatOf(const QTextCharFormat& format) const;

    [[nodiscard]] static QTextCharFormat withSource(QTextCharFormat format, const QString& source);
    /// The formula that a character in that format stands for, if it is one.
    [[nodiscard]] std::optional<TextRun> formulaOf(QChar character, const QTextCharFormat& format) const;

private:
    Style style_;
    bool dark_;
    std::vector<TextFormat> origins_{1}; ///< Each character notes which of these it came from.
};

/// Whether Ctrl and that key switch a format, such as bold, on and off.
[[nodiscard]] bool togglesFormat(int key);
/// What such a key changes in text of that format.
[[nodiscard]] QTextCharFormat toggledBy(int key, const QTextCharFormat& format);

} // namespace nearside
