#include "core/formats/script/calls.h"

#include "core/base/limits.h"
#include "core/base/utf8.h"

namespace nearside::script {
namespace {

/// Follows a text byte by byte.
class Brackets {
public:
    void pass(char byte)
    {
        if (byte == '"')
            isQuoted_ = !isQuoted_;
        else if (!isQuoted_ && (byte == '(' || byte == '[' || byte == '{'))
            ++depth_;
        else if (!isQuoted_ && (byte == ')' || byte == ']' || byte == '}'))
            --depth_;
    }

    [[nodiscard]] bool areClosed() const { return depth_ == 0 && !isQuoted_; }

private:
    std::ptrdiff_t depth_ = 0;
    bool isQuoted_ = false;
};

/// True if the bracket that starts the text closes at its very end.
bool isOneBracket(std::string_view text)
{
    Brackets brackets;
    for (std::size_t at = 0; at < text.size(); ++at) {
        brackets.pass(text[at]);
        if (brackets.areClosed())
            return at + 1 == text.size();
    }
    return false;
}

std::string_view insideOf(std::string_view bracket)
{
    return trimmed(bracket.substr(1, bracket.size() - 2));
}

} // namespace

std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator)
{
    std::vector<std::string_view> pieces;
    Brackets brackets;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at >= start && brackets.areClosed() && text.substr(at).starts_with(separator)) {
            pieces.push_back(trimmed(text.substr(start, at - start)));
            start = at + separator.size();
        }
        brackets.pass(text[at]);
    }
    pieces.push_back(trimmed(text.substr(start)));
    return pieces;
}

std::string_view unbracketed(std::string_view text)
{
    text = trimmed(text);
    for (int depth = 0; depth < limits::nesting && text.starts_with('(') && isOneBracket(text); ++depth) {
        if (piecesOf(insideOf(text), ",").size() > 1 || piecesOf(insideOf(text), ";").size() > 1)
            break; // They are a point's.
        text = insideOf(text);
    }
    return text;
}

std::string_view commandAtStartOf(std::string_view text)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    text = trimmed(text);
    const std::string_view word = text.substr(0, std::ranges::find_if_not(text, isLetter) - text.begin());
    const std::string_view rest = trimmed(text.substr(word.size()));
    return rest.starts_with('(') || rest.starts_with('[') ? word : std::string_view();
}

std::optional<Call> callIn(std::string_view text)
{
    const std::string_view command = commandAtStartOf(text);
    const std::string_view bracket = trimmed(trimmed(text).substr(command.size()));
    if (command.empty() || !isOneBracket(bracket))
        return std::nullopt;
    std::vector<std::string_view> arguments = piecesOf(insideOf(bracket), ";");
    return Call{command, arguments.size() > 1 ? std::move(arguments) : piecesOf(insideOf(bracket), ",")};
}

} // namespace nearside::script
