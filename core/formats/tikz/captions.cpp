#include "core/formats/tikz/captions.h"

#include <QRegularExpression>

namespace nearside::tikz {
namespace {

/// Functions become commands, and units stay upright. Any other letter stands for something.
QString withUprightWords(QString text)
{
    static const QRegularExpression function(R"(\b(sin|cos|tan|cot|exp|ln|log|min|max)\b)");
    static const QRegularExpression word(R"((?<![\\A-Za-z])([a-z]{2,}|(?<=\d )[a-z]))");
    static const QRegularExpression gap(R"((?<=[\d}]) (?=\\mathrm|\d))");
    return text.replace(function, R"(\\1)").replace(word, R"(\mathrm{\1})").replace(gap, R"(\,)");
}

} // namespace

std::optional<std::string> formulaOfCaption(std::span<const TextSpan> spans)
{
    QString all;
    QString source;
    for (const TextSpan& span : spans) {
        if (span.formula || span.color != spans.front().color || span.face.bold)
            return std::nullopt;
        const QString text = QString::fromStdString(span.text);
        all += text + (span.rise == 0 ? "" : "/");
        if (span.rise == 0) {
            source += text;
            continue;
        }
        // A script of several spans is still one group.
        if (&span != spans.data() && (&span - 1)->rise == span.rise)
            source.chop(1);
        else
            source += span.rise > 0 ? "^{" : "_{";
        source += text + '}';
    }
    static const QRegularExpression prose(R"([^-+=<>()\[\],.;:/|!' 0-9A-Za-z\p{Greek}−′°²³·×√≈≤≥∞∠]|[a-z]{4})"
                                          R"(|[A-Z][a-z]|\pL \pL|\p{Greek}{3})");
    if (all.contains(prose))
        return std::nullopt;
    static const QRegularExpression shortScript(R"(([_^])\{([0-9A-Za-z])\}(?![0-9A-Za-z]))");
    return withUprightWords(source).replace(shortScript, R"(\1\2)").replace(u'√', R"(\surd )").toStdString();
}

} // namespace nearside::tikz
