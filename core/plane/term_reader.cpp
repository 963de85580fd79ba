#include "core/plane/term_reader.h"

#include "core/base/utf8.h"
#include "core/plane/formula.h"

#include <unordered_map>
#include <utility>

namespace nearside::plane {
namespace {

/// Of brackets and signs within each other, and of terms in a row.
constexpr int mostLevels = 250;
/// In bytes. A longer word is not taken for names that were run together.
constexpr std::size_t longestRun = 32;

constexpr auto constants = std::to_array<std::array<std::string_view, 2>>({
    {"π", "π"},
    {"pi", "π"},
    {"Pi", "π"},
    {"e", "ℯ"},
    {"infinity", "∞"},
    {"inf", "∞"},
    {"true", "true"},
    {"false", "false"},
    {"xAxis", "xAxis"},
    {"yAxis", "yAxis"},
});

std::optional<std::string_view> constantNamed(std::string_view word)
{
    for (const auto& [typed, constant] : constants)
        if (word.size() > 2 ? equalIgnoringCase(word, typed) : word == typed)
            return constant;
    return std::nullopt;
}

/// One such as `sin`, whose argument needs no brackets.
std::optional<std::string_view> functionNamed(std::string_view word)
{
    const std::optional<std::string_view> command = commandNamed(word);
    const auto isIt = [&](const Operation& operation) { return operation.name == command && operation.arity == 1; };
    return std::ranges::any_of(operations(), isIt) ? command : std::nullopt;
}

/// False for `Intersect(x², c)`, which has the variable in it but is no function of it.
bool isArithmeticOnVariable(const Term& term)
{
    const bool isArithmetic = term.calls("()") || std::ranges::count(operations(), term.word, &Operation::name) > 0;
    return term.form == Term::Form::Variable ||
           (isArithmetic && std::ranges::any_of(term.arguments, isArithmeticOnVariable));
}

template <class... Terms>
Term callAt(std::size_t offset, std::string_view command, Terms... arguments)
{
    Term call = Term::call(command);
    call.offset = offset;
    (call.arguments.push_back(std::move(arguments)), ...);
    return call;
}

/// A negative number or angle is a number, and no operation on one.
Term negated(std::size_t offset, Term term)
{
    Term& inner = term.calls("°") ? term.arguments.front() : term;
    if (inner.form != Term::Form::Number)
        return callAt(offset, "-", std::move(term));
    inner.number = 0 - inner.number;
    return term;
}

class TermReader {
public:
    TermReader(std::vector<Token> tokens, const Scope& scope, std::string_view variable)
        : ahead_(std::move(tokens)), scope_(scope), variable_(variable)
    {
        std::ranges::reverse(ahead_);
    }

    Statement read()
    {
        Term term = expression();
        if (next().is("="))
            fail("on the left of \"=\" there can only be a name, f(x), x or y");
        if (next().kind != Token::Kind::End)
            fail(next().is(")") ? "this bracket was never opened" : "this does not belong to what comes before it");
        return {.term = std::move(term), .inputs = std::move(inputs_)};
    }

private:
    /// Counts the levels that the present term has added, for as long as it lives.
    struct Levels {
        TermReader& reader;
        int before = reader.levels_;

        void add() const
        {
            if (++reader.levels_ > mostLevels)
                reader.failAsTooDeep();
        }
        ~Levels() { reader.levels_ = before; }
    };

    [[nodiscard]] const Token& next(std::size_t ahead = 0) const
    {
        return ahead_.rbegin()[std::min(ahead, ahead_.size() - 1)];
    }
    const Token& advance()
    {
        last_ = std::move(ahead_.back());
        ahead_.pop_back();
        return last_;
    }
    bool takeIf(bool isWanted)
    {
        if (isWanted)
            advance();
        return isWanted;
    }
    bool take(std::string_view sign) { return takeIf(next().is(sign)); }
    bool takeWord(std::string_view word) { return takeIf(next().isWord(word)); }
    [[noreturn]] void fail(const std::string& cause) const { throw Mistake(next().offset, cause); }
    [[noreturn]] void failAsTooDeep() const
    {
        fail("the nesting is too deep: a term can have 100 levels, or parts in a row");
    }

    [[nodiscard]] std::optional<Sort> sortOf(const std::string& name) const
    {
        return scope_.sortOf ? scope_.sortOf(name) : std::nullopt;
    }

    Term expression()
    {
        Term term = sum();
        if (takeWord("in")) {
            const std::size_t offset = last_.offset;
            term = callAt(offset, "in", std::move(term), sum());
        }
        if (!term.isWithinLimits())
            failAsTooDeep();
        return term;
    }

    Term sum()
    {
        Term term = product();
        for (const Levels levels{*this}; next().is("+") || next().is("-"); levels.add()) {
            const Token sign = advance();
            term = callAt(sign.offset, sign.text, std::move(term), product());
        }
        return term;
    }

    /// True if a factor follows with no sign before it, as in `2x`.
    [[nodiscard]] bool hasFactorNext() const
    {
        const Token& token = next();
        if (token.kind == Token::Kind::Number) // Two numbers in a row are a slip.
            return last_.kind != Token::Kind::Number;
        return (token.kind == Token::Kind::Word && token.text != "in") || token.kind == Token::Kind::Input ||
               token.is("(") || token.is("√") || token.is("ℯ") || (token.is("|") && !isBetweenBars_);
    }

    Term product()
    {
        Term term = signedFactor();
        for (const Levels levels{*this}; next().is("*") || next().is("/") || hasFactorNext(); levels.add()) {
            const std::size_t offset = next().offset;
            const bool divides = take("/");
            if (!divides)
                take("*");
            term = callAt(offset, divides ? "/" : "*", std::move(term), signedFactor());
        }
        return term;
    }

    Term signedFactor()
    {
        const Levels levels{*this};
        levels.add();
        const std::size_t offset = next().offset;
        if (take("-"))
            return negated(offset, signedFactor());
        return take("+") ? signedFactor() : raised(primary());
    }

    Term raised(Term term)
    {
        if (take("°") || takeWord("deg"))
            term = callAt(last_.offset, "°", std::move(term));
        const std::size_t offset = next().offset;
        return take("^") ? callAt(offset, "^", std::move(term), signedFactor()) : term;
    }

    Term primary()
    {
        const Token& token = next();
        const std::size_t offset = token.offset;
        switch (token.kind) {
        case Token::Kind::Number: return Term::of(advance().number);
        case Token::Kind::Text: return Term::ofText(advance().text);
        case Token::Kind::Word: return word();
        case Token::Kind::Input: return numberedInput();
        case Token::Kind::End: fail("something is missing at the end");
        case Token::Kind::Sign: break;
        }
        if (token.is("("))
            return bracketed();
        if (take("∞") || take("ℯ"))
            return callAt(offset, last_.text);
        if (take("√"))
            return callAt(offset, "sqrt", radicand());
        if (take("∠"))
            return angleOfCorners();
        if (!take("|"))
            fail("something is missing before " + inQuotes(token.text));
        const bool wasBetweenBars = std::exchange(isBetweenBars_, true);
        Term inner = expression();
        isBetweenBars_ = wasBetweenBars;
        if (!take("|"))
            fail("a closing \"|\" is missing");
        return callAt(offset, "abs", std::move(inner));
    }

    Term radicand()
    {
        const Levels levels{*this};
        levels.add();
        return primary();
    }

    /// It may be a graph's equation.
    Term argument()
    {
        if (!next().isWord("y") || !next(1).is("="))
            return expression();
        const std::size_t offset = advance().offset;
        advance();
        return callAt(offset, "Function", expression());
    }

    /// From an opening bracket to its closing one.
    std::vector<Term> arguments()
    {
        advance();
        const bool wasBetweenBars = std::exchange(isBetweenBars_, false);
        std::vector<Term> all;
        if (!next().is(")"))
            all.push_back(argument());
        bool hasSemicolon = false;
        while (take(",") || take(";")) {
            hasSemicolon = last_.is(";");
            all.push_back(argument());
        }
        if (!take(")"))
            fail(next().kind == Token::Kind::End ? "a closing bracket is missing"
                                                 : "a comma or a closing bracket is missing here");
        isBetweenBars_ = wasBetweenBars;
        hadSemicolon_ = hasSemicolon;
        return all;
    }

    Term bracketed()
    {
        const std::size_t offset = next().offset;
        return grouped(offset, arguments());
    }

    [[nodiscard]] Term grouped(std::size_t offset, std::vector<Term> parts) const
    {
        if (parts.size() == 1)
            return std::move(parts.front());
        if (parts.size() != 2)
            throw Mistake(offset, parts.empty()
                                      ? "these brackets are empty"
                                      : "a point has two coordinates; with decimal commas, part them by a semicolon");
        const bool isPolar = hadSemicolon_ && (scope_.semicolonIsPolar || parts[1].calls("°"));
        return callAt(offset, isPolar ? "PolarPoint" : ",", std::move(parts[0]), std::move(parts[1]));
    }

    Term inputNamed(const std::string& name)
    {
        const auto [entry, isNew] = numbers_.emplace(name, inputs_.size());
        if (isNew)
            inputs_.push_back(name);
        return Term::ofInput(entry->second);
    }

    /// An object, or its value at what follows in brackets if it is a function.
    Term object(Term input, std::optional<Sort> sort)
    {
        if (!next().is("(") || (sort && !curves.has(*sort) && sort != Sort::Line))
            return input;
        const std::size_t offset = next().offset;
        return callAt(offset, "()", std::move(input), bracketed());
    }

    Term numberedInput()
    {
        const double number = next().number;
        const std::string name = number < 1e9 ? '$' + std::to_string(static_cast<int>(number)) : "";
        const std::optional<Sort> sort = sortOf(name);
        if (number < 1 || name.empty() || (scope_.sortOf && !sort))
            fail("there is no input of that number");
        advance();
        return object(sort ? inputNamed(name) : Term::ofInput(static_cast<std::size_t>(number) - 1), sort);
    }

    [[nodiscard]] bool isVariable(std::string_view name) const
    {
        return name == variable_ || name == curveVariable_ || name == "x";
    }

    Term word()
    {
        const Token token = next();
        const std::string& name = token.text;
        const std::optional<Sort> sort = isVariable(name) ? std::nullopt : sortOf(name);
        const std::optional<std::string_view> command = next(1).is("(") ? commandNamed(name) : std::nullopt;
        const bool isOwnName = sort && (curves.has(*sort) || name.size() == 1);
        if (command && !isOwnName && !constantNamed(name))
            return commandCall(*command);
        if (!isKnown(name))
            return runTogether();
        advance();
        if (sort)
            return object(inputNamed(name), sort);
        if (isVariable(name))
            return {.form = Term::Form::Variable, .word = name == curveVariable_ ? name : "x"};
        if (const auto constant = constantNamed(name))
            return callAt(token.offset, *constant);
        return functionCall(token.offset, *functionNamed(name));
    }

    /// The third argument of the `Curve` that comes next, if that is a mere name.
    [[nodiscard]] std::string variableOfCurve() const
    {
        int depth = 0;
        int commas = 0;
        for (std::size_t ahead = 1; next(ahead).kind != Token::Kind::End && (depth > 0 || ahead == 1); ++ahead) {
            const Token& token = next(ahead);
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (depth == 1 && (token.is(",") || token.is(";")) && ++commas == 2)
                return asName(next(ahead + 1).text).value_or("");
        }
        return {};
    }

    Term commandCall(std::string_view command)
    {
        Term call = callAt(next().offset, command);
        const std::string outerVariable = curveVariable_;
        if (command == "Curve")
            curveVariable_ = variableOfCurve();
        advance();
        call.arguments = arguments();
        curveVariable_ = outerVariable;
        // `x(A)` is a coordinate, but `x(x + 1)` a product.
        if (command == "x" && call.arguments.size() == 1 && isArithmeticOnVariable(call.arguments[0]))
            return callAt(call.offset, "*", Formula().term("x"), raised(std::move(call.arguments[0])));
        return call;
    }

    /// `sin 2x`, `sin²x`, or `sin^2(x)`.
    Term functionCall(std::size_t offset, std::string_view function)
    {
        std::optional<Term> power;
        if (take("^")) {
            if (next().kind != Token::Kind::Number || next().number < 0)
                fail("only a plain power can stand here; the inverse of sin is asin");
            power = primary();
        }
        const bool hasBrackets = next().is("(");
        Term operand = hasBrackets ? bracketed() : signedFactor();
        const auto startsFunction = [&] {
            return next().kind == Token::Kind::Word && functionNamed(firstNameIn(next().text));
        };
        for (const Levels levels{*this}; !hasBrackets && hasFactorNext() && !next().is("(") && !startsFunction();
             levels.add())
            operand = callAt(offset, "*", std::move(operand), signedFactor());
        Term call = callAt(offset, function, std::move(operand));
        return power ? callAt(offset, "^", std::move(call), std::move(*power)) : call;
    }

    [[nodiscard]] bool isKnown(const std::string& name) const
    {
        return isVariable(name) || sortOf(name) || constantNamed(name) || functionNamed(name);
    }

    /// The longest start of `word` that means something. Only a function may have a digit straight after it.
    [[nodiscard]] std::string firstNameIn(const std::string& word) const
    {
        for (std::size_t size = std::min(word.size(), longestRun); size > 0; --size) {
            const std::string start = word.substr(0, size);
            const bool goesOn = !startsCharacter(word[size]) || word.find_first_of("0123456789_'", size) == size;
            if (goesOn ? functionNamed(start).has_value() : isKnown(start))
                return start;
        }
        return {};
    }

    /// The names that the next word is made of, such as `a` and `x`, or `sin`, `2` and `x`.
    [[nodiscard]] std::vector<Token> namesInWord() const
    {
        std::vector<Token> parts;
        const Token& whole = next();
        const bool isCall = next(1).is("(") && whole.text.size() > 3 && whole.text[0] < 'a';
        for (std::string rest = whole.text; !rest.empty() && rest.size() <= longestRun && !isCall;) {
            const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
            const std::string name = digits > 0 ? rest.substr(0, digits) : firstNameIn(rest);
            if (name.empty())
                break;
            parts.push_back({digits > 0 ? Token::Kind::Number : Token::Kind::Word, name,
                             digits > 0 ? std::stod(name) : 0, whole.offset});
            if (rest.erase(0, name.size()).empty())
                return parts;
        }
        if (whole.text == "y")
            fail("y can only stand alone on the left, as in y = 2x + 1; for a circle, use Circle");
        if (commandNamed(whole.text))
            fail(std::string(*commandNamed(whole.text)) + " needs its arguments in brackets");
        fail(next(1).is("(") ? "there is no command or function called " + inQuotes(whole.text)
                             : "nothing is called " + inQuotes(whole.text));
    }

    /// The points that `names` are, as the arguments of `command`. Nothing if one is no point.
    std::optional<Term> onCorners(std::string_view command, std::span<const Token> names)
    {
        if (!std::ranges::all_of(names, [&](const Token& name) { return sortOf(name.text) == Sort::Point; }))
            return std::nullopt;
        Term call = callAt(advance().offset, command);
        for (const Token& name : names)
            call.arguments.push_back(inputNamed(name.text));
        return call;
    }

    /// `AB` is a segment and `ABC` a polygon, and any other names are factors.
    Term runTogether()
    {
        const std::vector<Token> names = namesInWord();
        if (std::optional<Term> figure = onCorners(names.size() == 2 ? "Segment" : "Polygon", names))
            return std::move(*figure);
        ahead_.pop_back();
        ahead_.insert(ahead_.end(), names.rbegin(), names.rend());
        return primary();
    }

    Term angleOfCorners()
    {
        std::optional<Term> angle =
            next().kind == Token::Kind::Word ? onCorners("InteriorAngle", namesInWord()) : std::nullopt;
        if (!angle)
            fail("after ∠ come three points, as in ∠ABC");
        return std::move(*angle);
    }

    std::vector<Token> ahead_; ///< The next is last, and the end is never taken.
    Token last_;
    const Scope& scope_;
    std::string variable_;
    std::string curveVariable_;
    int levels_ = 0;
    bool isBetweenBars_ = false;
    bool hadSemicolon_ = false; ///< In the brackets that were last closed.
    std::vector<std::string> inputs_;
    std::unordered_map<std::string, std::size_t> numbers_; ///< Of those.
};

} // namespace

Statement readTerm(std::vector<Token> tokens, const Scope& scope, std::string_view variable)
{
    return TermReader(std::move(tokens), scope, variable).read();
}

} // namespace nearside::plane
