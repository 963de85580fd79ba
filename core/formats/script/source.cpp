#include "core/formats/script/source.h"

#include "core/base/utf8.h"
#include "core/document/document_builder.h"

#include <QStringDecoder>

namespace nearside::script {
namespace {

std::string_view withoutComment(std::string_view line)
{
    // The parser has more kinds of quotes, and sees to comments itself.
    bool isQuoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        isQuoted = isQuoted != (line[at] == '"');
        if (!isQuoted && (line.substr(at).starts_with("“") || line.substr(at).starts_with("«")))
            break;
        if (!isQuoted && line[at] == '#')
            return line.substr(0, at);
    }
    return line;
}

} // namespace

std::string plainTextOf(std::string_view bytes, Notes& notes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(QByteArrayView(bytes));
    if (decode.hasError())
        notes.add("Files with bytes that are not UTF-8, which were replaced");
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

std::vector<std::string_view> statementsIn(std::string_view text)
{
    std::vector<std::string_view> statements;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        std::string_view statement = trimmed(withoutComment(line));
        for (constexpr std::string_view noBreak = "\u00a0"; statement.starts_with(noBreak);)
            statement = trimmed(statement.substr(noBreak.size()));
        if (!statement.empty())
            statements.push_back(statement);
        checkCount(statements.size(), mostStatements, "statements");
    }
    return statements;
}

} // namespace nearside::script
