#include "core/document/dollars.h"

#include "core/base/utf8.h"
#include "core/document/wording.h"

#include <utility>

namespace nearside {
namespace {

/// The first dollar sign from `at` on that has no backslash before it, or the text's size.
std::size_t nextDollarIn(std::string_view text, std::size_t at)
{
    while (at < text.size() && text[at] != '$')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

std::optional<DollarPair> pairOpenedAt(std::string_view text, std::size_t from)
{
    const std::string_view signs = text.substr(from).starts_with("$$") ? "$$" : "$";
    std::size_t close = nextDollarIn(text, from + signs.size());
    while (close < text.size() && !text.substr(close).starts_with(signs))
        close = nextDollarIn(text, close + 1);
    if (!text.substr(close).starts_with(signs))
        return std::nullopt;
    const DollarPair pair{from, close + signs.size(), signs.size()};
    const std::string_view source = pair.sourceIn(text);
    const bool beforeDigit = pair.to < text.size() && text[pair.to] >= '0' && text[pair.to] <= '9';
    const bool mayBePrices = trimmed(source) != source || beforeDigit || source.find('\n') != std::string_view::npos;
    if (trimmed(source).empty() || (pair.signs == 1 && mayBePrices))
        return std::nullopt;
    return pair;
}

/// Replaces the backslashes before each dollar sign of the label's plain text by `atDollar(count)` of them, and those
/// before a formula by `atFormula(count)`.
Label withBackslashes(Label label, std::size_t (*atDollar)(std::size_t), std::size_t (*atFormula)(std::size_t))
{
    for (TextRun& run : label.runs) {
        if (run.format.math)
            continue;
        std::size_t waiting = 0;
        for (const char c : std::exchange(run.text, {})) {
            if (c != '\\')
                run.text.append(c == '$' ? atDollar(waiting) : waiting, '\\').push_back(c);
            waiting = c == '\\' ? waiting + 1 : 0;
        }
        run.text.append(&run == &label.runs.back() ? waiting : atFormula(waiting), '\\');
    }
    return label;
}

} // namespace

std::vector<DollarPair> dollarPairsIn(std::string_view text)
{
    std::vector<DollarPair> pairs;
    for (std::size_t at = nextDollarIn(text, 0); at < text.size();) {
        const std::optional<DollarPair> pair = pairOpenedAt(text, at);
        if (pair)
            pairs.push_back(*pair);
        at = nextDollarIn(text, pair ? pair->to : at + 1);
    }
    return pairs;
}

Label labelWithFormulas(std::string_view text, const TextFormat& format)
{
    Label label;
    std::size_t done = 0;
    for (const DollarPair& pair : dollarPairsIn(text)) {
        label.append(text.substr(done, pair.from - done), format).appendFormula(pair.sourceIn(text), format);
        done = pair.to;
    }
    return label.append(text.substr(done), format);
}

std::string textWithDollars(const Label& label, std::string_view signs)
{
    std::string text;
    for (const TextRun& run : label.runs) {
        if (run.format.math)
            text.append(signs).append(run.text).append(signs);
        else
            text += run.text;
    }
    return text;
}

std::string exactTextOf(const Label& label)
{
    const Label bare = unformatted(label);
    if (std::string text = textWithDollars(bare); labelOfExactText(text) == bare)
        return text;
    return textWithDollars(
        withBackslashes(
            bare, [](std::size_t count) { return 2 * count + 1; }, [](std::size_t count) { return 2 * count; }),
        "$$");
}

Label labelOfExactText(std::string_view text, const TextFormat& format)
{
    const auto half = [](std::size_t count) { return count / 2; };
    return withBackslashes(labelWithFormulas(text, format), half, half);
}

} // namespace nearside
