#include "ui/style/core_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <functional>

namespace nearside {
namespace {

QString translatedWhole(const QString& english)
{
    return QCoreApplication::translate("Core", qUtf8Printable(english));
}

/// `text` with what `replace` makes of each match.
QString withEachReplaced(const QString& text, const QRegularExpression& wanted,
                         const std::function<QString(const QString&)>& replace)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : wanted.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done) + replace(match.captured());
        done = match.capturedEnd();
    }
    return result + text.sliced(done);
}

/// Looks the sentence up with %1, %2 and so on for the parts that vary, and puts in what `shown` makes of those.
QString translatedAround(const QString& english, const QRegularExpression& varying,
                         const std::function<QString(const QString&)>& shown)
{
    QStringList parts;
    const QString pattern = withEachReplaced(english, varying, [&](const QString& part) {
        parts.append(part);
        return '%' + QString::number(parts.size());
    });
    static const QRegularExpression place(R"(%\d)");
    const QString translated = translatedWhole(pattern);
    if (translated == pattern)
        return english;
    return withEachReplaced(translated, place,
                            [&](const QString& number) { return shown(parts.value(number.sliced(1).toInt() - 1)); });
}

} // namespace

QString coreText(std::string_view text)
{
    static const QRegularExpression number(R"(\d+(\.\d+)?(e[-+]?\d+)?)");
    return translatedAround(QString::fromUtf8(text), number, [](const QString& same) { return same; });
}

QString mistakeText(std::string_view cause)
{
    static const QRegularExpression varying(
        R"x(^\w+(?= takes| needs| must be)|".*?"(?= |$)( → (… → )?".*?"(?= |$))*|(?<= )\(.*?\)( or \(.*?\))*)x");
    return translatedAround(QString::fromUtf8(cause), varying,
                            [](const QString& part) { return part.startsWith('(') ? argumentsText(part) : part; });
}

QString argumentsText(const QString& list)
{
    static const QRegularExpression word(R"([^(), ][^(),]*[^(), ])");
    return withEachReplaced(list, word, translatedWhole);
}

} // namespace nearside
