#include "core/formats/geogebra/latex.h"

#include "core/tex/source.h"

#include <QRegularExpression>

namespace nearside::geogebra {
namespace {

/// Ends each `\text` before the dollar signs and the line breaks in it, and starts it again after them.
QString withPlainTexts(const QString& latex)
{
    static const QRegularExpression text(R"(\\(?:text|mbox)\s*(\{((?:[^{}\\]++|\\.|(?1))*+)\}))");
    static const QRegularExpression mathematics(R"((?<!\\)\$((?:[^$\\]++|\\.)*+)\$|(\\\\|\\cr(?!\pL)|\n))");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : text.globalMatch(latex)) {
        const QString words = match.captured(2).replace(mathematics, R"(}\1\2\text{)");
        result +=
            latex.sliced(done, match.capturedStart() - done) + QString("\\text{" + words + '}').remove("\\text{}");
        done = match.capturedEnd();
    }
    return result + latex.sliced(done);
}

/// Without what only JLaTeXMath, which GeoGebra uses, knows, or in other words.
QString inCommonLatex(QString latex)
{
    static const std::vector<std::pair<QRegularExpression, QString>> rewritings{
        {QRegularExpression(R"(\\(?:tiny|scriptsize|footnotesize|small|normalsize|[lL]arge|LARGE|[hH]uge)(?!\pL))"),
         ""},
        {QRegularExpression(R"(\\(?:scalebox|rotatebox|bgcolor|colorbox)\{[^{}]*\})"), ""},
        {QRegularExpression(R"(\\fgcolor(?!\pL))"), R"(\textcolor)"},
        {QRegularExpression(R"(\\(red|green|blue|orange|purple|brown|cyan|magenta|yellow|gray|black|white)(?!\pL))"),
         R"(\textcolor{\1})"},
        {QRegularExpression(R"((?<!\\)\\[\[\]()])"), "$"},
    };
    for (const auto& [pattern, replacement] : rewritings)
        latex.replace(pattern, replacement);
    return withPlainTexts(latex);
}

/// A stretch between the dollar signs and line breaks that lie within nothing.
struct LatexPiece {
    QString text;
    bool isBetweenDollars = false;
    bool startsLine = false;
};

std::vector<LatexPiece> latexPiecesOf(const QString& latex)
{
    static const QRegularExpression token(
        R"((\{|\\begin(?!\pL)|\\left(?!\pL))|(\}|\\end(?!\pL)|\\right(?!\pL))|(\$\$?)|(\\\\(?:\s*\n)?|\\cr(?!\pL)|\n)|\\?.)",
        QRegularExpression::DotMatchesEverythingOption);
    enum Group { Opens = 1, Closes, Dollar, Break };
    std::vector<LatexPiece> pieces(1);
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(latex)) {
        depth += match.hasCaptured(Opens) ? 1 : match.hasCaptured(Closes) ? -1 : 0;
        if (depth <= 0 && (match.hasCaptured(Dollar) || match.hasCaptured(Break)))
            pieces.push_back(
                {{}, pieces.back().isBetweenDollars != match.hasCaptured(Dollar), match.hasCaptured(Break)});
        else if (!match.hasCaptured(Dollar))
            pieces.back().text += match.captured();
    }
    return pieces;
}

} // namespace

Label labelOfLatex(std::string_view latex)
{
    static const QRegularExpression command(R"(\\[A-Za-z])");
    static const QRegularExpression escaped(R"(\\([%$&#_{} ]))");
    if (latex.size() > tex::longestSource)
        return Label::plain(latex);
    const std::vector<LatexPiece> pieces = latexPiecesOf(inCommonLatex(QString::fromUtf8(latex).trimmed()));
    const bool hasDollars = std::ranges::any_of(pieces, &LatexPiece::isBetweenDollars);
    Label label;
    for (const auto& [text, isBetweenDollars, startsLine] : pieces) {
        label.append(startsLine && !label.empty() ? "\n" : "");
        if (isBetweenDollars || !hasDollars || text.contains(command))
            label.appendFormula(text.simplified().toStdString());
        else
            label.append(QString(text).replace(escaped, "\\1").toStdString());
    }
    return label;
}

} // namespace nearside::geogebra
