#include "core/formats/foreign/formula_style.h"

#include "core/tex/source.h"

#include <QRegularExpression>

namespace nearside {
namespace {

std::string_view styleCommandOf(tex::Mode mode)
{
    return mode == tex::Mode::Display ? "\\displaystyle " : "\\textstyle ";
}

/// True if it names no style at its start, and has something that a display sets larger, or with limits.
bool dependsOnMode(std::string_view source)
{
    static const QRegularExpression style(R"(^\s*\\(?:display|text|script|scriptscript)style)");
    static const QRegularExpression changed(
        R"(\\(?:frac|binom|sum|prod|coprod|i+nt|oint|big(?:cap|cup|sqcup|wedge|vee|oplus|otimes|odot))"
        R"(|lim|liminf|limsup|max|min|sup|inf|mathop)(?![a-zA-Z])|\\operatorname\*|[∑∏∐∫∬∭∮⋀⋁⋂⋃⨀⨁⨂⨆])");
    const QString text = QString::fromUtf8(source);
    return !text.contains(style) && text.contains(changed);
}

} // namespace

std::string restyledFormula(std::string_view source, tex::Mode from, tex::Mode to)
{
    const bool hasCommand = source.starts_with(styleCommandOf(to));
    const std::string_view bare = source.substr(hasCommand ? styleCommandOf(to).size() : 0);
    const std::string styled = std::string(styleCommandOf(from)).append(bare);
    if (from == to || !dependsOnMode(bare) || tex::mistakeIn(styled))
        return std::string(source);
    return hasCommand ? std::string(bare) : styled;
}

} // namespace nearside
