#include "ui/tools/unfinished_formulas.h"

#include "core/tex/source.h"

#include <QRegularExpression>

namespace nearside {
namespace {

bool isSoundFormula(const QString& source)
{
    return !tex::mistakeIn(source.toStdString());
}

/// What closes each group, `\left`, environment and inner formula that is open at the end, from the innermost out.
QStringList closersOf(const QString& source)
{
    static const QRegularExpression token(R"(\\(begin|end)\{([a-zA-Z*]+)\}|\\[a-zA-Z]+|\\.|[{}$])");
    QStringList closers;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        const QString text = match.captured();
        if (text == "{")
            closers.prepend("}");
        else if (text == "$" && closers.value(0) != "$")
            closers.prepend("$");
        else if (text == "\\left")
            closers.prepend("\\right.");
        else if (match.captured(1) == "begin")
            closers.prepend("\\end{" + match.captured(2) + "}");
        else if (!closers.empty() && (text == "}" || text == "$" || text == "\\right" || match.captured(1) == "end"))
            closers.removeFirst();
    }
    return closers;
}

/// With the fewest boxes that make it sound, at the caret and after what is closed.
std::optional<QString> filledIn(const QString& before, const QString& after)
{
    static const QString box = "{\\square}";
    constexpr int mostArguments = 2;
    const QStringList closers = closersOf(before + after);
    const bool isInEmptyGroup = (before.endsWith('{') && (after.isEmpty() || after.startsWith('}'))) ||
                                (before.endsWith('$') && closers.value(0) == "$");
    const auto joined = [&](int atCaret, const QString& afterEach) {
        QString source = before + box.repeated(atCaret) + after;
        for (const QString& closer : closers)
            source += closer + afterEach;
        return source;
    };
    for (const QString& afterEach : {QString(), closers.size() == 1 ? box : QString("{}")})
        for (int atCaret = isInEmptyGroup ? 1 : 0; atCaret <= mostArguments; ++atCaret)
            if (QString source = joined(atCaret, afterEach); isSoundFormula(source))
                return source;
    return std::nullopt;
}

} // namespace

bool hasTexSigns(std::string_view source)
{
    return source.find_first_of("\\^_") != std::string_view::npos;
}

bool isSurelyFormula(std::string_view source)
{
    static const QRegularExpression commandOrPower(R"(\\[a-zA-Z]|\^)");
    return QString::fromUtf8(source).contains(commandOrPower) && !tex::mistakeIn(source);
}

bool mayBePrice(std::string_view source)
{
    static const QRegularExpression amount(R"(\A\d[\d.,]*[kKM]?(?![\d.,a-zA-Z(+])[^=]*\z)");
    return !hasTexSigns(source) && amount.match(QString::fromUtf8(source)).hasMatch();
}

bool endsWithinText(std::string_view source)
{
    static const QRegularExpression openText(R"(\\text(?:bf|it|rm)?\s*\{(?:[^{}]++|(\{(?:[^{}]++|(?1))*+\}))*+\z)");
    return openText.match(QString::fromUtf8(source)).hasMatch();
}

std::string completed(std::string_view source, std::size_t caret)
{
    // A command, and perhaps the start of its first argument, such as the name of an environment or a colour.
    static const QRegularExpression halfTyped(R"(\\[a-zA-Z]*([{\[][^{}\]\\]*)?\z)");
    if (source.size() > tex::longestSource)
        return std::string(source);
    QString before = QString::fromUtf8(source.substr(0, caret));
    const QString after = QString::fromUtf8(source.substr(caret));
    // Twice, for a command that needs another, as in `\left\lan`.
    for (int dropped = 0; dropped <= 2; ++dropped) {
        if (const std::optional<QString> whole = filledIn(before, after))
            return whole->toStdString();
        before.truncate(halfTyped.match(before).hasMatch() ? halfTyped.match(before).capturedStart() : before.size());
    }
    return std::string(source);
}

} // namespace nearside
