#include "ui/style/core_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace nearside {

QString coreText(std::string_view text)
{
    static const QRegularExpression number(R"(\d+(\.\d+)?(e[-+]?\d+)?)");
    QString english = QString::fromUtf8(text);
    QString pattern;
    QStringList numbers;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(english)) {
        numbers.append(match.captured());
        pattern += english.sliced(done, match.capturedStart() - done) + '%' + QString::number(numbers.size());
        done = match.capturedEnd();
    }
    pattern += english.sliced(done);

    QString translated = QCoreApplication::translate("Core", qUtf8Printable(pattern));
    if (translated == pattern)
        return english;
    for (const QString& value : numbers)
        translated = translated.arg(value);
    return translated;
}

} // namespace nearside
