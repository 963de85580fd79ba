// Bounds a label's size from its bytes alone, so that a page can be indexed without laying out any text.
#include "core/text/text_layout.h"

namespace nearside {
namespace {

/// In font sizes. These allow for fonts as wide as DejaVu Sans Bold.
double advanceAtMost(char byte)
{
    const auto code = static_cast<unsigned char>(byte);
    if (code >= 0x80)
        return startsCharacter(byte) ? (code < 0xe0 ? 1.2 : 1.5) : 0;
    if (byte == '\t')
        return 2.5;
    const bool narrow = (byte >= 'a' && byte <= 'z' && byte != 'm' && byte != 'w') || (byte >= ',' && byte <= ';');
    return narrow || byte == ' ' ? 0.72 : 1.12;
}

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
        // It may break within itself, and then any two lines together hold more than fits on one.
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
    for (const TextRun& run : label.runs)
        for (const char byte : run.text)
            counter.add(byte, run.format.fontSize.value_or(style.fontSize));
    const auto [width, lines] = counter.finish();
    return {std::max(width, room.width),
            lines * std::max(largestFontSize(label, style), style.fontSize) * style.lineSpacing};
}

} // namespace nearside
