#include "core/base/utf8.h"
#include "core/formats/script/calls.h"
#include "core/formats/script/script.h"
#include "core/formats/script/settings.h"
#include "core/formats/script/source.h"
#include "core/plane/parser.h"

#include <QRegularExpression>

namespace nearside {
namespace {

std::string openingOf(std::string_view bytes)
{
    constexpr std::size_t size = 1 << 16;
    Notes unread;
    return script::plainTextOf(bytes.substr(0, size), unread);
}

/// True for `Circle(A, 2)` or `c = Circle(A, 2)`, however it goes on after the bracket.
bool callsKnownCommand(std::string_view statement)
{
    const auto sides = script::piecesOf(statement, "=");
    const std::string_view command = script::commandAtStartOf(sides.back());
    // A formula's `sin(` or `x(` says nothing.
    constexpr std::size_t shortestCommand = 3;
    const std::optional<std::string_view> known = plane::commandNamed(command);
    const bool isCommand = known && known->size() >= shortestCommand && known->front() <= 'Z';
    return (sides.size() == 1 || !plane::nameGivenBy(statement).empty()) && (isCommand || script::isSetting(statement));
}

/// True for `(1, 2)` or `sin x`, which need no name and use none.
bool isBarePointOrGraph(std::string_view statement)
{
    try {
        const plane::Term term = plane::parseTerm(statement).term;
        return term.calls(",") || (!term.arguments.empty() && term.contains([](const plane::Term& each) {
                   return each.form == plane::Term::Form::Variable;
               }));
    } catch (const plane::Mistake&) {
        return false;
    }
}

bool looksLikeStatement(std::string_view statement)
{
    static const QRegularExpression equation(R"(\A(?:\w+\s*:\s*)?[xy]\s*=)");
    static const QRegularExpression heading(R"(\A[^=(]*:(?!=))"); // As in "Note: …", and in YAML.
    const QString text = QString::fromUtf8(statement);
    return text.contains(equation) || callsKnownCommand(statement) || isBarePointOrGraph(statement) ||
           (!text.contains(heading) && !plane::nameGivenBy(statement).empty());
}

/// Markdown's fences, JSON, XML, PlantUML, TeX, a diagram's arrows, points in space, or no text at all.
bool hasMarksOfOtherFormat(const std::string& text)
{
    static const QRegularExpression marks(
        R"(\A\s*[\[{<@\\%]|\x00|(?m)^[ \t]*(?:```|~~~|[^"#\n]*(?:->|\{[ \t]*$)))"
        R"(|\A(?:\s++|#.*+)*+\w+'*[ \t]*=?[ \t]*\((?:[ \t]*[-+]?[\d.]+[ \t]*,){2}[ \t]*[-+]?[\d.]+[ \t]*\))");
    return marks.match(QString::fromStdString(text)).hasMatch();
}

} // namespace

bool isScript(std::string_view bytes)
{
    constexpr std::size_t firstFew = 10;
    const std::string text = openingOf(bytes);
    if (hasMarksOfOtherFormat(text))
        return false;
    std::vector<std::string_view> statements = script::statementsIn(text);
    if (statements.empty())
        return trimmed(text).starts_with("# Exported by Nearside");
    statements.resize(std::min(statements.size(), firstFew));
    // The first line may be the one with a mistake.
    return looksLikeStatement(statements.front()) ||
           std::ranges::count_if(statements, looksLikeStatement) * 2 >= std::ssize(statements);
}

bool isPlainlyScript(std::string_view bytes)
{
    const std::string text = openingOf(bytes);
    const std::vector<std::string_view> statements = script::statementsIn(text);
    return statements.size() > 1 && std::ranges::any_of(statements, callsKnownCommand) && isScript(bytes);
}

} // namespace nearside
