#include "core/tex/literals.h"
#include "core/tex/parser.h"

#include <array>
#include <utility>

namespace nearside::tex {
namespace {

constexpr std::string_view escapedInText = "%#&_${}";

/// What TeX's text fonts make of signs, as each is added.
constexpr auto ligatures = std::to_array<std::pair<std::string_view, std::string_view>>({{"--", "–"},
                                                                                         {"–-", "—"},
                                                                                         {"`", "‘"},
                                                                                         {"'", "’"},
                                                                                         {"‘‘", "“"},
                                                                                         {"’’", "”"},
                                                                                         {"\"", "”"},
                                                                                         {"!‘", "¡"},
                                                                                         {"?‘", "¿"}});

/// How LaTeX is to be given a character of text. Its usual text fonts lack some, which mathematics then supplies.
std::string latexInText(std::string_view character)
{
    if (character.size() == 1 && escapedInText.find(character) != std::string_view::npos)
        return '\\' + std::string(character);
    if (character == "^")
        return "$\\hat{}$";
    if (character == "<" || character == ">" || character == "|")
        return '$' + std::string(character) + '$';
    constexpr std::string_view inTextFonts = "–’‘”…\u00a0";
    const auto& shorthands = vocabulary().shorthands;
    if (const auto found = shorthands.find(character);
        found != shorthands.end() && inTextFonts.find(character) == std::string_view::npos)
        return found->second == "\\sqrt" ? "$\\sqrt{}$" : '$' + std::string(found->second) + '$';
    return std::string(character);
}

Face combined(Face outer, Face inner)
{
    const bool both = outer == Face::BoldItalic || (outer == Face::Bold && inner == Face::Italic) ||
                      (outer == Face::Italic && inner == Face::Bold);
    return both ? Face::BoldItalic : inner;
}

} // namespace

void Parser::add(means::WriteText write, const Token& command, List& list)
{
    if (tokens_.peek() != "{")
        command.refuse(command.quoted() + " needs an argument in braces");
    const Face outer = std::exchange(look_.face, write.face ? combined(look_.face, *write.face) : look_.face);
    List pieces;
    addTextInBraces(pieces);
    look_.face = outer;
    list.push_back(atomOf(Group{std::move(pieces)}));
}

void Parser::addForeignLetters(List& list)
{
    tokens_.write("\\text{");
    std::string letters;
    const auto isForeign = [](const Token& token) {
        return !token.isEnd() && firstCodeIn(token.text) > '~' && !vocabulary().shorthands.contains(token.text);
    };
    while (isForeign(tokens_.peekInText()))
        letters += (look_.isMasked ? tokens_.takeAs("x") : tokens_.take()).text;
    tokens_.write("}");
    list.push_back(atomOf(Text{std::move(letters), look_.face}));
}

void Parser::addTextInBraces(List& list)
{
    const Scope scope(*this);
    const Token brace = tokens_.take();
    while (tokens_.peekInText() != "}" && !tokens_.peekInText().isEnd())
        addNextInText(list);
    close(brace, "}");
}

void Parser::addNextInText(List& list)
{
    const Token next = tokens_.peekInText();
    if (next == "{") {
        addTextInBraces(list);
    } else if (next == "$") {
        tokens_.take();
        const Look outer = std::exchange(look_, {.face = look_.face, .color = look_.color, .isMasked = look_.isMasked});
        List formula = this->list();
        look_ = outer;
        list.push_back(atomOf(Group{std::move(formula)}));
        close(next, "$");
    } else if (next.text.starts_with('\\')) {
        addCommandInText(list);
    } else {
        tokens_.takeAs(look_.isMasked && next != " " ? "x" : latexInText(next.text));
        addLetters(next == "~" ? " " : next.text, list);
    }
}

void Parser::addCommandInText(List& list)
{
    const Token command = tokens_.peekInText();
    if (command.text.size() == 2 &&
        (command == "\\ " || escapedInText.find(command.text[1]) != std::string_view::npos)) {
        addLetters(tokens_.take().text.substr(1), list);
        return;
    }
    const Meaning* meaning = meaningOf(command.text);
    const Atom* ready = readyAtomOf(command.text);
    const auto* color = std::get_if<means::UseColor>(meaning);
    if (color && !color->lasts) {
        tokens_.take();
        const Scope scope(*this);
        look_.color = takeColor(tokens_, command);
        add(means::WriteText{}, command, list);
    } else if (color || std::get_if<means::WriteText>(meaning) || std::get_if<means::LeaveSpace>(meaning) ||
               (ready && std::holds_alternative<Space>(ready->nucleus)) || command == "\\ldots") {
        addNext(list);
        if (command.text.size() > 2 && ready && tokens_.peekInText() == " ") // It only ends the command's name.
            tokens_.take();
    } else if (meaning || vocabulary().shorthands.contains(command.text)) {
        command.refuse(command.quoted() + " is mathematics, so in text it needs dollar signs");
    } else {
        refuseNext();
    }
}

void Parser::addLetters(std::string_view letters, List& list) const
{
    Text* last = list.empty() || list.back().color != look_.color ? nullptr : std::get_if<Text>(&list.back().nucleus);
    if (!last || last->face != look_.face)
        last = &std::get<Text>(list.emplace_back(atomOf(Text{{}, look_.face})).nucleus);
    last->text += letters;
    for (const auto& [typed, printed] : ligatures)
        if (last->text.ends_with(typed))
            last->text.replace(last->text.size() - typed.size(), typed.size(), printed);
}

} // namespace nearside::tex
