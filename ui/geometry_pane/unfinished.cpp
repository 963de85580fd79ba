#include "ui/geometry_pane/unfinished.h"

#include "ui/style/core_text.h"

#include <QRegularExpression>

#include <ranges>

namespace nearside {
namespace {

/// What the last line of a text has begun and not ended.
struct Openings {
    QList<qsizetype> brackets; ///< Their positions, the innermost last.
    bool text = false;
    bool comment = false;
};

Openings openingsOf(const QString& typed)
{
    Openings open;
    for (qsizetype at = typed.lastIndexOf('\n') + 1; at < typed.size() && !open.comment; ++at) {
        const QChar letter = typed[at];
        open.text = open.text != (letter == '"');
        if (open.text)
            continue;
        open.comment = letter == '#';
        if (letter == '(' || letter == '[')
            open.brackets << at;
        else if ((letter == ')' || letter == ']') && !open.brackets.empty())
            open.brackets.removeLast();
    }
    return open;
}

bool continuesName(QChar letter)
{
    return letter.isLetter() || letter.isDigit() || letter == '_' || letter == '\'';
}

} // namespace

QString wordAtEnd(const QString& text)
{
    if (const Openings open = openingsOf(text); open.text || open.comment)
        return {};
    const auto run = std::find_if_not(text.rbegin(), text.rend(), continuesName).base();
    return text.sliced(std::find_if(run, text.end(), [](QChar letter) { return letter.isLetter(); }) - text.begin());
}

QString wordAtStart(const QString& text)
{
    return text.left(std::max<qsizetype>(std::ranges::find_if_not(text, continuesName) - text.begin(), 1));
}

QString withBracketsClosed(const QString& text)
{
    const Openings open = openingsOf(text);
    QString closed = text;
    if (!open.text && !open.comment)
        for (const qsizetype bracket : open.brackets | std::views::reverse)
            closed += text[bracket] == '(' ? ')' : ']';
    return closed;
}

bool mayYetBeMended(const QString& text, qsizetype mistake)
{
    static const QRegularExpression startOfDefinition(R"(^\s*[^\s(=]+\s*(\(\s*\p{Ll}?\s*\)?\s*)?$)");
    if (mistake >= text.size() - wordAtEnd(text).size() || text.sliced(mistake).trimmed().isEmpty())
        return true;
    const Openings open = openingsOf(text);
    // A command's arguments cannot be judged before they are all there. Nor can "A(1", which is to be a point.
    const auto opensMistake = [&](qsizetype bracket) {
        return mistake >= bracket - wordAtEnd(text.left(bracket)).size() && mistake <= bracket;
    };
    return open.text || std::ranges::any_of(open.brackets, opensMistake) || startOfDefinition.match(text).hasMatch();
}

QString textOf(const plane::Usage& usage)
{
    return QString::fromUtf8(usage.command) + argumentsText('(' + QString::fromUtf8(usage.arguments) + ')');
}

QStringList usagesAtEnd(const QString& text)
{
    QStringList found;
    for (QList<qsizetype> brackets = openingsOf(text).brackets; found.empty() && !brackets.empty();) {
        const auto command = plane::commandNamed(wordAtEnd(text.left(brackets.takeLast())).toStdString());
        for (const plane::Usage& usage : plane::usages())
            if (usage.command == command)
                found << textOf(usage);
    }
    return found;
}

} // namespace nearside
