#include "core/text/text_estimate.h"

#include "core/base/cache.h"
#include "core/text/formulas.h"

#include <QChar>

#include <unicode/utf8.h>

#include <cmath>
#include <utility>

namespace nearside {
namespace {

/// How far a character moves the pen, in font sizes.
struct Advance {
    double likely = 0; ///< In Liberation Sans, which has the widths of Arial and Helvetica.
    double atMost = 0; ///< Allows for fonts as wide as DejaVu Sans Bold.
};

constexpr auto asciiAdvances = [] {
    // From the space to the tilde.
    constexpr auto hundredths = std::to_array<std::uint8_t>(
        {28, 28, 35, 56, 56, 89, 67, 19, 33,  33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
         56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
         67, 78, 72, 67, 61, 72, 67, 94, 67,  67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
         56, 22, 22, 50, 22, 83, 56, 56, 56,  56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58});
    std::array<Advance, 0x80> table{};
    for (std::size_t code = 0; code < table.size(); ++code) {
        const bool narrow =
            (code >= 'a' && code <= 'z' && code != 'm' && code != 'w') || (code >= ',' && code <= ';') || code == ' ';
        table[code] = {code >= ' ' && code <= '~' ? hundredths[code - ' '] / 100.0 : 0, narrow ? 0.72 : 1.12};
    }
    table['\t'] = {4 * table[' '].likely, 2.5}; // A tab is drawn as four spaces.
    return table;
}();

/// Beyond ASCII: most alphabets, and then scripts whose characters are about square.
constexpr Advance letterAdvance{0.56, 1.2};
constexpr Advance squareAdvance{1, 1.5};

/// For the character that starts with `byte`. Any of three or four bytes may be square, which spares decoding it.
double advanceAtMost(char byte)
{
    const auto code = static_cast<unsigned char>(byte);
    if (code < asciiAdvances.size())
        return asciiAdvances[code].atMost;
    return code < 0xe0 ? letterAdvance.atMost : squareAdvance.atMost;
}

/// Arrows, pictographs, and from U+2E80 on mostly Chinese, Japanese, Korean and emoji.
bool isSquare(char32_t character)
{
    return character >= 0x2e80 || (character >= 0x2190 && character <= 0x21ff) ||
           (character >= 0x2600 && character <= 0x27bf);
}

/// The likely widths of characters in one font and size. A font that we don't know counts as Liberation Sans.
class LikelyFont {
public:
    LikelyFont(const Style& style, const TextFormat& format) : size_(fontSizeOf(style, format))
    {
        const std::string& name = format.font ? *format.font : style.font;
        monospace_ = equalIgnoringCase(name, "monospace");
        stretch_ = (format.bold.value_or(style.bold) ? 1.07 : 1) * (equalIgnoringCase(name, "serif") ? 0.9 : 1);
    }

    [[nodiscard]] double widthOf(char32_t character) const
    {
        constexpr double monospaceAdvance = 0.6;
        const bool ascii = character < asciiAdvances.size();
        if (!ascii && (QChar::isMark(character) || QChar::category(character) == QChar::Other_Format))
            return 0;
        if (isSquare(character))
            return squareAdvance.likely * size_;
        const double advance = ascii ? asciiAdvances[character].likely : letterAdvance.likely;
        if (monospace_ && advance > 0)
            return monospaceAdvance * (character == '\t' ? 4 : 1) * size_;
        return advance * stretch_ * size_;
    }

private:
    double size_;
    bool monospace_ = false;
    double stretch_ = 1; ///< How much wider than Liberation Sans it is, on average.
};

/// A formula is laid out, since its font is the same everywhere. Only words that it leaves to other fonts are guessed.
FormulaRoom estimateOfFormula(const TextRun& run, const Style& style, tex::Mode mode, double Advance::* estimate)
{
    const bool atMost = estimate == &Advance::atMost;
    const auto measure = [&](const tex::Words& words) {
        const Label text{{runOf(words)}};
        return atMost ? textSizeAtMost(text, {}).x : likelyWidth(text, {});
    };
    constexpr std::size_t budget = std::size_t{32} << 20;
    static Cache<std::string, Rect> boxes(budget);
    const std::string key = std::string{static_cast<char>(mode), static_cast<char>(atMost)} + run.text;
    const Rect box = boxes.get(key, [&] {
        constexpr std::size_t bytesPerEntry = 128;
        const tex::Setting setting = settingOf(run.text, mode, measure);
        return std::pair(Rect{0, -setting.height, setting.width, setting.depth}, key.size() + bytesPerEntry);
    });
    const double size = fontSizeOf(style, run.format);
    return roomFor(Transform::scaling(size, size)(box), size);
}

/// Some characters of a line.
struct Stretch {
    double width = 0;
    double fontSize = 0; ///< The largest.
    FormulaRoom tallest;

    void add(const Stretch& more)
    {
        width += more.width;
        fontSize = std::max(fontSize, more.fontSize);
        tallest.makeAsTallAs(more.tallest);
    }
};

/// Calls `visit(character, stretch)` for each character of the label. A formula counts as one letter.
void forEachLikelyCharacter(const Label& label, const Style& style, auto visit)
{
    for (const TextRun& run : label.runs) {
        const LikelyFont font(style, run.format);
        const double fontSize = run.format.fontSize.value_or(style.fontSize);
        if (run.format.math) {
            const FormulaRoom room = estimateOfFormula(run, style, modeOfFormulasIn(label), &Advance::likely);
            visit(U'x', Stretch{room.width, fontSize, room});
            continue;
        }
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(run.text.data());
        for (std::size_t at = 0; at < run.text.size();) {
            UChar32 code = 0;
            U8_NEXT_OR_FFFD(bytes, at, run.text.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
            const auto character = static_cast<char32_t>(code);
            visit(character, Stretch{font.widthOf(character), fontSize});
        }
    }
}

/// Wraps where a typesetter most likely would, and adds up the heights of the lines.
class LikelyLines {
public:
    LikelyLines(const Style& style, double room) : style_(style), room_(room) {}

    void add(char32_t character, const Stretch& size)
    {
        if (character == '\n') {
            endWord();
            endLine();
            return;
        }
        const bool space = character == ' ' || character == '\t'; // It may hang past the end of its line.
        if (isSquare(character))
            endWord();
        if (!space)
            makeRoomFor(size.width);
        word_.add(size);
        if (space || character == '-' || character == '/' || isSquare(character))
            endWord();
    }

    double finish()
    {
        endWord();
        endLine();
        return height_;
    }

private:
    void makeRoomFor(double width)
    {
        if (line_.width > 0 && line_.width + word_.width + width > room_)
            endLine();
        if (style_.breakWords && word_.width > 0 && word_.width + width > room_) {
            endWord();
            endLine();
        }
    }

    void endWord() { line_.add(std::exchange(word_, {})); }

    void endLine()
    {
        height_ += (line_.fontSize > 0 ? line_.fontSize : style_.fontSize) * style_.lineSpacing;
        height_ += line_.tallest.above + line_.tallest.below;
        line_ = {};
    }

    const Style& style_;
    double room_;
    double height_ = 0;
    Stretch line_; ///< Without the word that is being read, which may yet go to the next line.
    Stretch word_;
};

/// Wraps as a typesetter would, but with wider characters and fewer places to break, so it needs no fewer lines.
class LineCounter {
public:
    explicit LineCounter(double room) : room_(room) {}

    void add(char byte, double fontSize)
    {
        if (byte == '\n') {
            endWord();
            startLine();
            return;
        }
        if (!startsCharacter(byte))
            return;
        const bool ideograph = static_cast<unsigned char>(byte) >= 0xe5 && static_cast<unsigned char>(byte) <= 0xe9;
        const bool clings = std::string_view(" !),./:;?]}").find(byte) != std::string_view::npos;
        if ((afterSpace_ && !clings) || (afterIdeograph_ && ideograph))
            endWord();
        afterSpace_ = byte == ' ';
        afterIdeograph_ = ideograph;
        word_ += advanceAtMost(byte) * fontSize;
        ++letters_;
    }

    void addFormula(double width)
    {
        add('x', 0);
        word_ += width;
    }

    /// The widest line, and the number of lines.
    Vector finish()
    {
        endWord();
        return {widest_, lines_};
    }

private:
    void startLine()
    {
        ++lines_;
        line_ = 0;
    }

    void endWord()
    {
        if (line_ > 0 && word_ > 0 && line_ + word_ > room_)
            startLine();
        // A word that is too long may be broken. Any two of its lines in a row then hold more than `room_`.
        if (word_ > room_)
            lines_ += std::min(letters_ - 1, std::floor(2 * word_ / std::max(room_, 1e-9)));
        line_ += word_;
        widest_ = std::max(widest_, line_);
        word_ = letters_ = 0;
    }

    double room_;
    double lines_ = 1;
    double widest_ = 0;
    double line_ = 0;
    double word_ = 0;
    double letters_ = 0;
    bool afterSpace_ = false;
    bool afterIdeograph_ = false;
};

} // namespace

Vector textSizeAtMost(const Label& label, const Style& style, const TextRoom& room)
{
    LineCounter counter(room.wrap ? room.width : std::numeric_limits<double>::infinity());
    double forFormulas = 0;
    for (const TextRun& run : label.runs) {
        if (run.format.math) {
            const FormulaRoom formula = estimateOfFormula(run, style, modeOfFormulasIn(label), &Advance::atMost);
            counter.addFormula(formula.width);
            forFormulas += formula.above + formula.below;
        } else {
            for (const char byte : run.text)
                counter.add(byte, run.format.fontSize.value_or(style.fontSize));
        }
    }
    const auto [width, lines] = counter.finish();
    return {std::max(width, room.width),
            lines * std::max(largestFontSize(label, style), style.fontSize) * style.lineSpacing + forFormulas};
}

double likelyWidth(const Label& label, const Style& style)
{
    double widest = 0;
    double line = 0;
    forEachLikelyCharacter(label, style, [&](char32_t character, const Stretch& size) {
        line = character == '\n' ? 0 : line + size.width;
        widest = std::max(widest, line);
    });
    return widest;
}

double likelyWidth(std::string_view text, const Style& style)
{
    return likelyWidth(Label::plain(text), style);
}

double likelyWidth(char32_t character, const Style& style)
{
    return LikelyFont(style, {}).widthOf(character);
}

double likelyHeight(const Label& label, const Style& style, double width)
{
    LikelyLines lines(style, width);
    forEachLikelyCharacter(label, style, [&](auto... character) { lines.add(character...); });
    return lines.finish();
}

} // namespace nearside
