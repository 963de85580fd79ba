#include "core/figure/math_text.h"

#include "core/base/utf8.h"
#include "core/document/dollars.h"

#include <QRegularExpression>

namespace nearside {
namespace {

const TextFormat upright{.italic = false};
const TextFormat subscript{.italic = false, .script = Script::Sub};

/// Takes the first `size` bytes off `text`, or all that there are, and returns them.
std::string_view takeFrom(std::string_view& text, std::size_t size)
{
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(taken.size());
    return taken;
}

/// Appends `text` with all upright but what stands for something: a lone letter that is no unit, or a few capitals.
void appendMathematics(Label& label, const QString& text, const TextFormat& format)
{
    static const QRegularExpression symbol(R"((?<!\pL)(?:(?<!\d )[\p{Latin}\p{Greek}]|\p{Lu}{1,4})(?!\pL))");
    TextFormat other = format;
    other.italic = format.italic.value_or(false);
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : symbol.globalMatch(text)) {
        label.append(text.mid(done, match.capturedStart() - done).toStdString(), other);
        label.append(match.captured().toStdString(), format);
        done = match.capturedEnd();
    }
    label.append(text.mid(done).toStdString(), other);
}

bool readsAsName(const Label& label)
{
    static const QRegularExpression name(R"(\A\pL'*(?:\d+|_\w+|_\{\w+\})?'*\z)");
    return label.runs.size() == 1 && label.runs.front().format == TextFormat{} &&
           name.match(QString::fromStdString(label.runs.front().text)).hasMatch();
}

} // namespace

Label withSubscriptDigits(std::string_view text)
{
    constexpr std::string_view subscriptLead = "\xe2\x82"; // U+2080 to U+2089 end in 0x80 to 0x89.
    Label label;
    while (!text.empty()) {
        const std::string_view character = takeFrom(text, firstCharacters(text, 1).size());
        const int digit = static_cast<unsigned char>(character.back()) - 0x80;
        if (character.starts_with(subscriptLead) && digit < 10)
            label.append(std::to_string(digit), subscript);
        else
            label.append(character);
    }
    return label;
}

Label labelOfName(std::string_view name)
{
    if (name.find_first_of("0123456789") == 0) // A file may call a point "90°".
        return labelOfNumbers(name);
    Label label = withSubscriptDigits(takeFrom(name, name.find_first_of("_'0123456789", 1)));
    while (!name.empty()) {
        if (name.starts_with('\'')) {
            takeFrom(name, 1);
            label.append("′", upright);
        } else if (name.starts_with("_{")) {
            takeFrom(name, 2);
            label.append(takeFrom(name, name.find('}')), subscript);
            takeFrom(name, 1);
        } else {
            takeFrom(name, name.starts_with('_') ? 1 : 0);
            label.append(takeFrom(name, name.find_first_of("_'")), subscript);
        }
    }
    return label;
}

Label labelOfNumbers(std::string_view text)
{
    Label label;
    for (std::size_t minus = text.find('-'); minus != std::string_view::npos; minus = text.find('-')) {
        label.append(takeFrom(text, minus), upright).append("−", upright);
        takeFrom(text, 1);
    }
    return label.append(text, upright);
}

Label asMathematics(const Label& label)
{
    Label result = label;
    result.runs.clear();
    if (readsAsName(label))
        return result.append(labelOfName(label.runs.front().text));
    for (const TextRun& run : label.runs) {
        if (run.format.math)
            result.append(run.text, run.format);
        else
            appendMathematics(result, QString::fromStdString(run.text), run.format);
    }
    return result;
}

Label labelOfWords(std::string_view words, const TextFormat& format)
{
    if (words.find('$') == std::string_view::npos)
        return Label().append(words, format);
    std::string text;
    for (int environments = 0; !words.empty(); words.remove_prefix(1)) {
        environments += words.starts_with("\\begin{") ? 1 : words.starts_with("\\end{") ? -1 : 0;
        text += words.front() == '\n' && environments > 0 ? R"(\\n)" : words.substr(0, 1);
    }
    return labelOfExactText(text, format);
}

std::string wordsOfLabel(Label label)
{
    for (TextRun& run : label.runs)
        if (run.format.math)
            std::ranges::replace(run.text, '\n', ' ');
    return exactTextOf(label);
}

Label labelOfFormula(std::string_view formula)
{
    static const QRegularExpression power(R"(\^(−?(?:[\d.]++|x\b))(?!\^))");
    QString text = QString::fromUtf8(formula);
    text.replace(" * ", "·").replace('-', "−").replace("sqrt(x)", "√x").replace("sqrt", "√");
    Label label;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : power.globalMatch(text)) {
        appendMathematics(label, text.mid(done, match.capturedStart() - done), {});
        appendMathematics(label, match.captured(1), {.script = Script::Super});
        done = match.capturedEnd();
    }
    appendMathematics(label, text.mid(done), {});
    return label;
}

} // namespace nearside
