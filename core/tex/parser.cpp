#include "core/tex/parser.h"

#include "core/tex/literals.h"

#include <algorithm>
#include <array>
#include <utility>

namespace nearside::tex {
namespace {

bool endsList(const Token& token)
{
    constexpr auto closers =
        std::to_array<std::string_view>({"", "}", "$", "&", "\\\\", "\\right", "\\middle", "\\end"});
    return std::ranges::find(closers, token.text) != closers.end();
}

bool startsScript(const Token& token)
{
    return token == "^" || token == "_" || token == "'";
}

/// True if LaTeX too takes it as an argument without braces.
bool needsNoBraces(const Token& token)
{
    const Atom* atom = readyAtomOf(token.text);
    return atom && std::holds_alternative<Symbol>(atom->nucleus) && token != "[" && token != "*" &&
           (token.text.size() == 1 || atom->role == Role::Ordinary || atom->role == Role::Binary);
}

/// Also if it is in braces.
bool isAccent(const Atom& atom)
{
    if (const auto* group = std::get_if<Group>(&atom.nucleus))
        return group->list.size() == 1 && isAccent(group->list.front());
    const auto* decorated = std::get_if<Decorated>(&atom.nucleus);
    return decorated &&
           (decorated->decoration == Decoration::Accent || decorated->decoration == Decoration::WideAccent);
}

/// That of the list's one atom if it is a sign such as + or =, which keeps its spaces when it is decorated.
Role roleOfSign(const List& list)
{
    const Role role = list.size() == 1 ? list.front().role : Role::Ordinary;
    return role == Role::Binary || role == Role::Relation ? role : Role::Ordinary;
}

} // namespace

Parser::Scope::Scope(Parser& parser) : parser_(parser), outer_(parser.look_)
{
    if (parser.depth_ > deepestNesting)
        parser.tokens_.peekInText().refuse("the formula is nested too deeply");
    ++parser.depth_;
}

Parser::Scope::~Scope()
{
    parser_.look_ = outer_;
    --parser_.depth_;
}

Parser::Parser(std::string_view source, Phantoms phantoms) : tokens_(source), phantoms_(phantoms)
{
    if (source.size() > longestSource)
        throw Refusal({"the formula is too long"});
}

List Parser::list(std::string_view stop)
{
    const Scope scope(*this);
    const std::size_t start = tokens_.written();
    List atoms;
    while (!endsList(tokens_.peek()) && tokens_.peek() != stop) {
        if (const auto* divide = std::get_if<means::DivideList>(meaningOf(tokens_.peek().text))) {
            tokens_.takeAs("}{"); // amsmath refuses it in places where it takes \frac.
            Fraction fraction{std::move(atoms), list(stop), divide->isBinomial};
            tokens_.enclose(start, divide->isBinomial ? "\\binom{" : "\\frac{", "}");
            return listOf(atomOf(std::move(fraction)));
        }
        addNext(atoms);
    }
    return atoms;
}

void Parser::addNext(List& list)
{
    const Token next = tokens_.peek();
    if (next == "{") {
        list.push_back(atomOf(Group{braced()}));
    } else if (startsScript(next)) {
        addScript(list);
    } else if (const Meaning* meaning = meaningOf(next.text)) {
        const Atom* ready = readyAtomOf(next.text);
        tokens_.takeAs(ready && std::holds_alternative<Symbol>(ready->nucleus) ? latexOfSymbol(next, *ready)
                                                                               : next.text);
        std::visit([&](const auto& what) { add(what, next, list); }, *meaning);
    } else if (firstCodeIn(next.text) > '~') {
        addForeignLetters(list);
    } else {
        refuseNext();
    }
}

std::string Parser::latexOfSymbol(const Token& token, const Atom& atom) const
{
    const char32_t code = std::get<Symbol>(atom.nucleus).code;
    const bool isDigit = code >= '0' && code <= '9';
    if (look_.isMasked && atom.role == Role::Ordinary && code != '.')
        return isDigit ? "0" : "X";
    if (look_.isMasked && (atom.role == Role::Binary || atom.role == Role::Relation))
        return atom.role == Role::Binary ? "+" : "=";
    // LaTeX would print some other symbol in its place.
    const Alphabet other = standInFor(look_.alphabet, code);
    if (other == look_.alphabet)
        return std::string(token.text);
    const char* upright = other == Alphabet::Bold ? "{\\mathbf{" : "{\\mathrm{";
    return (other == Alphabet::Usual ? "{\\mathnormal{" : upright) + std::string(token.text) + "}}";
}

void Parser::addScript(List& list)
{
    if (list.empty() || list.back().role == Role::None)
        list.push_back(atomOf(Group{}));
    const Token sign = tokens_.take();
    std::optional<List>& script = sign == "_" ? list.back().subscript : list.back().superscript;
    if (script)
        sign.refuse(sign.quoted() + " comes twice on one symbol: use braces");
    if (sign != "'") {
        script = argument(sign);
        return;
    }
    // LaTeX joins primes, and a superscript after them, only if no space parts them.
    const auto nextIs = [&](std::string_view text) { return tokens_.peekInText() != " " && tokens_.peek() == text; };
    List primes{atomOf(Symbol{U'′'})};
    for (; nextIs("'"); tokens_.take())
        primes.push_back(primes.front());
    if (nextIs("^"))
        primes.push_back(atomOf(Group{argument(tokens_.take())}));
    script = std::move(primes);
}

void Parser::close(const Token& opener, std::string_view closer)
{
    if (tokens_.takeIf(closer))
        return;
    if (const Token& next = tokens_.peek(); next.isEnd() || next == "}" || next == "\\end")
        opener.refuse(opener.quoted() + " is not closed");
    refuseNext();
}

void Parser::refuseNext()
{
    const Token& next = tokens_.peek();
    const bool isKnown = endsList(next) || next == "\\hline" || meaningOf(next.text);
    next.refuse(next.quoted() + (isKnown ? " is out of place" : " is not a known command"));
}

List Parser::braced()
{
    const Token brace = tokens_.take();
    List atoms = list();
    if (atoms.size() == 1 && (atoms.front().superscript || atoms.front().subscript) && isAccent(atoms.front()))
        tokens_.write("{}"); // TeX would drop the braces, and find its script to be one too many.
    close(brace, "}");
    return atoms;
}

List Parser::argument(const Token& command)
{
    const Token first = tokens_.peek();
    if (first == "{")
        return braced();
    if (endsList(first) || startsScript(first))
        command.refuse(command.quoted() + " lacks an argument");
    const Scope scope(*this);
    const std::size_t start = tokens_.written();
    List atoms;
    addNext(atoms);
    if (!needsNoBraces(first))
        tokens_.enclose(start, "{", "}");
    return atoms;
}

List Parser::operatorArgument(const Token& command)
{
    const std::size_t start = tokens_.written();
    List atoms = argument(command);
    const bool hasOwnBraces = atoms.size() == 1 && std::holds_alternative<Group>(atoms.front().nucleus);
    // The end of a colour would come between the operator and its limits.
    if (tokens_.latex().find("\\color", start) != std::string::npos && !hasOwnBraces)
        tokens_.enclose(start, "{", "}");
    return atoms;
}

List Parser::optionalArgument()
{
    if (tokens_.peek() != "[")
        return {};
    const Token bracket = tokens_.take();
    const std::size_t start = tokens_.written();
    List atoms = list("]");
    if (tokens_.latex().find(']', start) != std::string::npos) // LaTeX would stop at it.
        tokens_.enclose(start, "{", "}");
    close(bracket, "]");
    return atoms;
}

char32_t Parser::delimiter(const Token& command)
{
    const std::optional<char32_t> code = delimiterOf(tokens_.peek().text);
    if (!code)
        command.refuse(command.quoted() + " needs a bracket after it");
    tokens_.take();
    return *code;
}

Atom Parser::atomOf(Nucleus nucleus, Role role, Limits limits) const
{
    return {std::move(nucleus), role, limits, look_.color};
}

void Parser::add(const means::Ready& ready, const Token& /*command*/, List& list) const
{
    Atom& atom = list.emplace_back(ready.atom);
    atom.color = look_.color;
    if (auto* symbol = std::get_if<Symbol>(&atom.nucleus))
        symbol->code = inAlphabet(symbol->code, standInFor(look_.alphabet, symbol->code));
}

void Parser::add(means::Dots /*dots*/, const Token& command, List& list)
{
    const Atom* next = readyAtomOf(tokens_.peek().text);
    const bool beforeSign = next && (next->role == Role::Binary || next->role == Role::Relation);
    add(std::get<means::Ready>(*meaningOf(beforeSign ? "\\cdots" : "\\ldots")), command, list);
}

void Parser::add(means::Decorate decorate, const Token& command, List& list)
{
    if (decorate.decoration == Decoration::Slash) {
        const Atom* sign = readyAtomOf(tokens_.peek().text);
        if (!sign || !std::holds_alternative<Symbol>(sign->nucleus))
            command.refuse(command.quoted() + " needs a symbol after it");
        List body;
        addNext(body);
        list.push_back(atomOf(Decorated{decorate.decoration, decorate.code, std::move(body)}, Role::Relation));
        return;
    }
    const bool masks = phantoms_ == Phantoms::Mask && decorate.decoration >= Decoration::Phantom;
    const bool wasMasked = std::exchange(look_.isMasked, look_.isMasked || masks);
    Decorated decorated{decorate.decoration, decorate.code, argument(command)};
    look_.isMasked = wasMasked;
    const bool isBrace = decorate.decoration == Decoration::BraceOver || decorate.decoration == Decoration::BraceUnder;
    list.push_back(isBrace ? atomOf(std::move(decorated), Role::Operator, Limits::Always)
                           : atomOf(std::move(decorated)));
}

void Parser::add(means::Divide divide, const Token& command, List& list)
{
    list.push_back(atomOf(Fraction{argument(command), argument(command), divide.isBinomial, divide.level}));
}

void Parser::add(means::DivideList /*divide*/, const Token& command, List& /*list*/)
{
    command.refuse(command.quoted() + " is out of place");
}

void Parser::add(means::TakeRoot /*root*/, const Token& command, List& list)
{
    list.push_back(atomOf(Root{optionalArgument(), argument(command)}));
}

void Parser::add(means::LabelArrow arrow, const Token& command, List& list)
{
    List below = optionalArgument();
    list.push_back(atomOf(LabelledArrow{arrow.code, argument(command), std::move(below)}, Role::Relation));
}

void Parser::add(means::Stack stack, const Token& command, List& list)
{
    List limit = argument(command);
    List base = operatorArgument(command);
    const Role role = command == "\\stackrel" ? Role::Relation : roleOfSign(base);
    List stacked = listOf(atomOf(Group{std::move(base)}, Role::Operator, Limits::Always));
    (stack.over ? stacked.front().superscript : stacked.front().subscript) = std::move(limit);
    list.push_back(atomOf(Group{std::move(stacked)}, role));
}

void Parser::add(means::Modulo /*modulo*/, const Token& command, List& list)
{
    list.push_back(atomOf(Space{.mus = 8, .musInDisplay = 10}, Role::None));
    list.push_back(atomOf(Symbol{'('}, Role::Open));
    list.push_back(atomOf(Text{"mod"}));
    list.push_back(atomOf(Space{.mus = 6}, Role::None));
    list.push_back(atomOf(Group{argument(command)}));
    list.push_back(atomOf(Symbol{')'}, Role::Close));
}

void Parser::add(means::NameOperator /*name*/, const Token& command, List& list)
{
    const Limits limits = tokens_.takeIf("*") ? Limits::InDisplay : Limits::Never;
    const Alphabet outer = std::exchange(look_.alphabet, Alphabet::Upright);
    list.push_back(atomOf(Group{operatorArgument(command)}, Role::Operator, limits));
    look_.alphabet = outer;
}

void Parser::add(means::GiveRole give, const Token& command, List& list)
{
    const Limits limits = give.role == Role::Operator ? Limits::InDisplay : Limits::Never;
    list.push_back(atomOf(Group{operatorArgument(command)}, give.role, limits));
}

void Parser::add(means::PlaceLimits place, const Token& command, List& list)
{
    if (list.empty() || list.back().role != Role::Operator)
        command.refuse(command.quoted() + " is out of place");
    list.back().limits = place.limits;
}

void Parser::add(means::UseAlphabet use, const Token& command, List& list)
{
    const Alphabet outer = std::exchange(look_.alphabet, use.alphabet);
    if (use.lasts)
        return;
    List atoms = argument(command);
    const Role role = use.alphabet == Alphabet::BoldItalic ? roleOfSign(atoms) : Role::Ordinary;
    list.push_back(atomOf(Group{std::move(atoms)}, role));
    look_.alphabet = outer;
}

void Parser::add(means::UseColor use, const Token& command, List& list)
{
    const std::optional<Color> outer = std::exchange(look_.color, takeColor(tokens_, command));
    if (use.lasts) {
        list.push_back(atomOf(Space{}, Role::None)); // As in LaTeX, a script after it does not go on what is before.
        return;
    }
    Group coloured{argument(command)};
    look_.color = outer;
    list.push_back(atomOf(std::move(coloured)));
}

void Parser::add(means::LeaveSpace /*leave*/, const Token& command, List& list)
{
    tokens_.takeIf("*");
    list.push_back(atomOf(Space{takeLength(tokens_, command, "{", "}")}, Role::None));
}

void Parser::add(means::DrawRule /*draw*/, const Token& command, List& list)
{
    list.push_back(atomOf(Rule{takeLength(tokens_, command, "{", "}"), takeLength(tokens_, command, "{", "}")}));
}

void Parser::add(means::SizeDelimiter sized, const Token& command, List& list)
{
    list.push_back(atomOf(Delimiter{delimiter(command), sized.size}, sized.role));
}

void Parser::add(means::Left /*left*/, const Token& command, List& list)
{
    List fenced{atomOf(Delimiter{delimiter(command)}, Role::Open)};
    std::ranges::move(this->list(), std::back_inserter(fenced));
    while (tokens_.peek() == "\\middle") {
        fenced.push_back(atomOf(Delimiter{delimiter(tokens_.take())}));
        std::ranges::move(this->list(), std::back_inserter(fenced));
    }
    const Token right = tokens_.peek();
    close(command, "\\right");
    fenced.push_back(atomOf(Delimiter{delimiter(right)}, Role::Close));
    list.push_back(atomOf(Group{std::move(fenced)}, Role::Inner));
}

} // namespace nearside::tex
