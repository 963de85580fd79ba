#include "core/plane/parser.h"

#include "core/base/utf8.h"
#include "core/plane/term_reader.h"

namespace nearside::plane {
namespace {

constexpr std::size_t longestName = 100;

/// What stands before a statement's term.
struct Head {
    std::size_t size = 0; ///< In tokens.
    std::string name;
    std::string variable; ///< In `f(t) =`.
    char coordinate = 0;  ///< In `y =` or `x =`.
};

bool isReserved(std::string_view name)
{
    constexpr std::array words{"x", "y", "in", "deg", "π", "true", "false", "xAxis", "yAxis"};
    return std::ranges::count(words, name) > 0 || name.size() > longestName;
}

/// True for `A(1, 2)` or `P_1(1; 2)`: one letter, and then a pair in brackets that end the statement.
bool namesPair(std::span<const Token> tokens)
{
    const std::string& name = tokens[0].text;
    if (characterCount(name.substr(0, name.find_first_of("0123456789_'"))) != 1 || isReserved(name))
        return false;
    int depth = 0;
    bool isPair = false;
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        depth += tokens[i].is("(") ? 1 : tokens[i].is(")") ? -1 : 0;
        isPair = isPair || (depth == 1 && (tokens[i].is(",") || tokens[i].is(";")));
        if (depth == 0)
            return isPair && (i + 2 == tokens.size() || tokens[i + 1].isWord("in"));
    }
    return isPair;
}

Head headOf(std::span<const Token> tokens)
{
    const auto at = [&](std::size_t index) -> const Token& { return tokens[std::min(index, tokens.size() - 1)]; };
    const auto isCoordinate = [&](std::size_t index) {
        return (at(index).isWord("x") || at(index).isWord("y")) && at(index + 1).is("=");
    };
    if (at(0).kind != Token::Kind::Word)
        return {};
    const std::string& name = at(0).text;
    if (isCoordinate(0))
        return {.size = 2, .coordinate = name[0]};
    if (at(1).is(":") && isCoordinate(2))
        return {.size = 4, .name = name, .coordinate = at(2).text[0]};
    if (at(1).is("=") || at(1).is(":"))
        return {2, name};
    if (at(1).is("(") && at(2).kind == Token::Kind::Word && at(3).is(")") && at(4).is("="))
        return {5, name == "y" ? "" : name, at(2).text};
    return at(1).is("(") && namesPair(tokens) ? Head{1, name} : Head{};
}

} // namespace

Statement parseStatement(std::string_view text, const Scope& scope)
{
    std::vector<Token> tokens = tokensOf(text);
    const Head head = headOf(tokens);
    if (isReserved(head.name))
        throw Mistake(tokens.front().offset, inQuotes(head.name) + " cannot be a name");
    tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(head.size));
    Statement statement = readTerm(std::move(tokens), scope, head.variable.empty() ? "x" : head.variable);
    statement.name = head.name;
    statement.isEquation = head.coordinate == 'y';

    Term& core = statement.term.core();
    const bool hasVariable = core.contains([](const Term& term) { return term.form == Term::Form::Variable; });
    if (head.coordinate == 'x')
        core = Term::call("Line", {Term::call(",", {core, Term::of(0)}), Term::call("yAxis")});
    else if ((statement.isEquation || !head.variable.empty()) && !hasVariable && !core.calls("Function"))
        core = Term::call("Function", {core});
    return statement;
}

Statement parseTerm(std::string_view text, const Scope& scope)
{
    return readTerm(tokensOf(text), scope);
}

std::string nameGivenBy(std::string_view text)
{
    try {
        return headOf(tokensOf(text)).name;
    } catch (const Mistake& mistake) {
        return mistake.offset > 0 ? nameGivenBy(text.substr(0, mistake.offset)) : "";
    }
}

std::optional<std::string> asName(std::string_view typed)
{
    try {
        const std::vector<Token> tokens = tokensOf(typed);
        const bool isOneWord = tokens.size() == 2 && tokens[0].kind == Token::Kind::Word &&
                               typed.find_first_of("#;") == std::string_view::npos;
        return isOneWord && !isReserved(tokens[0].text) ? std::optional(tokens[0].text) : std::nullopt;
    } catch (const Mistake&) {
        return std::nullopt;
    }
}

} // namespace nearside::plane
