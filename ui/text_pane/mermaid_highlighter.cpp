#include "ui/text_pane/mermaid_highlighter.h"

#include "ui/style/theme.h"

#include <QRegularExpression>

#include <array>

namespace nearside {
namespace {

constexpr qsizetype longestColouredLine = 2000;

struct TokenLook {
    const char* pattern; ///< With no groups that capture.
    QRgb light;
    QRgb dark;
};

/// Of two that start at one place, the first wins.
constexpr auto tokenLooks = std::to_array<TokenLook>({
    // Comments, and the fences of front matter.
    {R"(%%.*|^---\s*$)", 0x64707f, 0x98a1b0},
    // Keywords.
    {R"(^\s*(?:(?:flowchart|graph|direction)\b(?:\s+(?:T[BD]|BT|LR|RL)\b)?|(?:sequenceDiagram|classDiagram(?:-v2)?)"
     R"(|stateDiagram(?:-v2)?|erDiagram|mindmap|subgraph|end|classDef|class|linkStyle|style|click|namespace|state|title)"
     R"(|[Nn]ote(?: (?:over|for|left of|right of))?|participant|actor|box|create|destroy|(?:de)?activate|autonumber)"
     R"(|loop|alt|else|opt|par|and|critical|option|break|rect)(?=[\s:]|$)))",
     0x7c3aed, 0xc4b5fd},
    // Links and relations.
    {R"(\[\*\]|(?:\|[|o]|\}[|o])(?:--|\.\.)(?:[|o][|{])|(?:<\||<<|[<*]|\b[ox])?(?:-\.+-?|\.+-|--+|==+|\.\.|~~~+|-(?=[>)]|x\b)))"
     R"((?:\|>|>>|[>*)]|[ox]\b)?|&|:::)",
     0x2563eb, 0x7fb0ff},
    // Words that are drawn.
    {R"("[^"]*"?|\|[^|]*\||\[[^\]]*\]+|\([^)]*\)+|\{[^}]*\}+|:\s.*)", 0x15803d, 0x86d9a4},
});

const QRegularExpression& anyToken()
{
    static const QRegularExpression expression = [] {
        QStringList groups;
        for (const TokenLook& look : tokenLooks)
            groups << '(' + QString::fromLatin1(look.pattern) + ')';
        return QRegularExpression(groups.join('|'));
    }();
    return expression;
}

} // namespace

void MermaidHighlighter::suit(const QPalette& palette)
{
    if (std::exchange(isDark_, isDark(palette)) != isDark(palette))
        rehighlight();
}

void MermaidHighlighter::highlightBlock(const QString& line)
{
    for (const QRegularExpressionMatch& token : anyToken().globalMatch(line.left(longestColouredLine))) {
        const TokenLook& look = tokenLooks[token.lastCapturedIndex() - 1];
        setFormat(static_cast<int>(token.capturedStart()), static_cast<int>(token.capturedLength()),
                  QColor(isDark_ ? look.dark : look.light));
    }
}

} // namespace nearside
