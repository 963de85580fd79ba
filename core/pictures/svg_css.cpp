#include "core/pictures/svg_css.h"

#include "core/base/notes.h"

#include <QRegularExpression>

namespace nearside {
namespace {

QString withEachMatchReplaced(const QString& text, const QRegularExpression& pattern, const auto& replacement)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replacement(match);
        done = match.capturedEnd();
    }
    return done == 0 ? text : result + text.sliced(done);
}

/// Visits each style sheet, and each attribute that may hold CSS.
void forEachCss(SvgNode& root, const auto& visit)
{
    forEachSvgNode(root, [&](SvgNode& node) {
        for (auto attribute = node.attributes.begin(); attribute != node.attributes.end(); ++attribute)
            if (attribute.key() != svgLink)
                visit(attribute.value());
        if (node.name == "style")
            for (SvgNode& sheet : node.children)
                visit(sheet.text);
    });
}

} // namespace

QString siftedCss(const QString& css, Notes& notes)
{
    if (!css.contains('(') && !css.contains('@') && !css.contains("/*") && !css.contains("-inkscape-"))
        return css;
    static const QRegularExpression unwanted(
        R"re((?is)url\(\s*+(?:"([^"]*+)"|'([^']*+)'|([^)]*+))\s*+\)?|/\*.*?(?:\*/|\z))re"
        R"re(|@import(?:[^;"']++|"[^"]*+"|'[^']*+')*+;?|-inkscape-[^;}]*+;?)re");
    static const QRegularExpression within("(?i)\\A(#|data:(application/)?(x-)?font)");
    return withEachMatchReplaced(css, unwanted, [&](const QRegularExpressionMatch& match) -> QString {
        if (match.lastCapturedIndex() == 0)
            return {};
        const QString address = match.captured(match.lastCapturedIndex());
        if (address.contains(within))
            return match.captured();
        notes.add("Links out of an SVG picture, not followed", address.toStdString());
        return "none";
    });
}

QList<std::pair<QString, QString>> declarationsIn(const QString& style)
{
    QList<std::pair<QString, QString>> declarations;
    for (const QString& part : style.split(';'))
        if (const qsizetype colon = part.indexOf(':'); colon > 0)
            declarations.emplace_back(part.first(colon).trimmed(), part.sliced(colon + 1).trimmed());
    return declarations;
}

QString propertyOf(const SvgNode& element, const QString& name)
{
    QString value = element.attributes.value(name).trimmed();
    for (const auto& declaration : declarationsIn(element.attributes.value("style")))
        if (declaration.first.compare(name, Qt::CaseInsensitive) == 0)
            value = declaration.second;
    return value;
}

void resolveCssVariables(SvgNode& root)
{
    static const QRegularExpression definition(R"re((?<![\w-])(--[\w-]++)\s*+:([^;{}]{1,200}+))re");
    static const QRegularExpression use(R"re(var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]++|\([^()]*+\))*+))?\))re");
    // A value may use another variable. The rounds are few, so that nested variables cannot blow up the text.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        QHash<QString, QSet<QString>> values;
        bool used = false;
        forEachCss(root, [&](const QString& css) {
            if (!css.contains("--"))
                return;
            used = used || css.contains("var(");
            for (const QRegularExpressionMatch& match : definition.globalMatch(css))
                values[match.captured(1)] += match.captured(2).trimmed();
        });
        if (!used)
            return;
        forEachCss(root, [&](QString& css) {
            css = withEachMatchReplaced(css, use, [&](const QRegularExpressionMatch& match) {
                const QSet<QString> known = values.value(match.captured(1));
                if (known.size() == 1 && !known.begin()->contains("var("))
                    return *known.begin();
                return known.empty() && match.hasCaptured(2) ? match.captured(2).trimmed() : match.captured();
            });
        });
    }
}

CssSelectors::CssSelectors(const SvgNode& root)
{
    static const QRegularExpression word(R"re([#.[]\s*+(?:[\w\x{80}-\x{10ffff}-]|\\.)++)re");
    forEachSvgNode(root, [&](const SvgNode& node) {
        if (node.name == "style")
            for (const SvgNode& sheet : node.children)
                for (const QRegularExpressionMatch& match : word.globalMatch(sheet.text))
                    words_ += match.captured().remove('\\').remove(' ');
    });
}

} // namespace nearside
