#include "core/plane/spelling.h"

#include "core/base/number.h"

#include <algorithm>
#include <array>

namespace nearside::plane {
namespace {

/// How tightly a term holds together, from the loosest.
enum class Hold { In, Sum, Product, Signed, Power, Degrees, Whole };

Hold holdOf(const Term& term)
{
    if (term.form != Term::Form::Call)
        return term.form == Term::Form::Number && term.number < 0 ? Hold::Signed : Hold::Whole;
    if (term.calls("°"))
        return term.arguments[0].form == Term::Form::Number && term.arguments[0].number < 0 ? Hold::Signed
                                                                                            : Hold::Degrees;
    if (term.calls("+") || term.calls("-"))
        return term.arguments.size() == 1 ? Hold::Signed : Hold::Sum;
    if (term.calls("*") || term.calls("/"))
        return Hold::Product;
    return term.calls("in") ? Hold::In : term.calls("^") ? Hold::Power : Hold::Whole;
}

class Speller {
public:
    Speller(std::span<const std::string> inputs, std::optional<int> decimals) : inputs_(inputs), decimals_(decimals) {}

    /// It gets brackets if it holds together less tightly than `needed`.
    void spell(const Term& term, Hold needed = Hold::In)
    {
        const bool needsBrackets = holdOf(term) < needed;
        text_ += needsBrackets ? "(" : "";
        switch (term.form) {
        case Term::Form::Number:
            appendNumber(text_, 0 + (decimals_ ? roundToDecimals(term.number, *decimals_) : term.number));
            break;
        case Term::Form::Text: spellText(term.word); break;
        case Term::Form::Input:
            text_ += term.input < inputs_.size() ? inputs_[term.input] : '$' + std::to_string(term.input + 1);
            break;
        case Term::Form::Variable: text_ += term.word; break;
        case Term::Form::Call: spellCall(term); break;
        }
        text_ += needsBrackets ? ")" : "";
    }

    [[nodiscard]] std::string take() { return std::move(text_); }

private:
    void spellText(std::string_view words)
    {
        text_ += '"';
        for (const char byte : words)
            text_ += byte == '"' ? "\"\"" : byte == '\n' ? "\\\\n" : std::string(1, byte);
        text_ += '"';
    }

    void spellBetween(const Term& call, std::string_view sign, Hold left, Hold right)
    {
        spell(call.arguments[0], left);
        text_ += sign;
        spell(call.arguments[1], right);
    }

    void spellList(std::span<const Term> terms)
    {
        text_ += '(';
        for (const Term& term : terms) {
            text_ += &term == terms.data() ? "" : ", ";
            spell(term);
        }
        text_ += ')';
    }

    /// As people write `2x` and `3x^2`.
    static bool needsNoSign(const Term& product)
    {
        const Term& second = product.arguments[1].calls("^") ? product.arguments[1].arguments[0] : product.arguments[1];
        return product.calls("*") && product.arguments[0].form == Term::Form::Number &&
               second.form == Term::Form::Variable && second.word == "x";
    }

    void spellCall(const Term& call)
    {
        constexpr std::array constants{"π", "ℯ", "∞", "true", "false", "xAxis", "yAxis"};
        const std::vector<Term>& arguments = call.arguments;
        if (call.calls("°")) {
            spell(arguments[0], arguments[0].form == Term::Form::Number ? Hold::Signed : Hold::Whole);
            text_ += "°";
            return;
        }
        switch (holdOf(call)) {
        case Hold::In: return spellBetween(call, " in ", Hold::Sum, Hold::Sum);
        case Hold::Sum: return spellBetween(call, ' ' + call.word + ' ', Hold::Sum, Hold::Product);
        case Hold::Product:
            return spellBetween(call, needsNoSign(call) ? "" : ' ' + call.word + ' ', Hold::Product, Hold::Signed);
        case Hold::Power: return spellBetween(call, "^", Hold::Degrees, Hold::Signed);
        case Hold::Signed: text_ += '-'; return spell(arguments[0], Hold::Signed);
        case Hold::Degrees:
        case Hold::Whole: break;
        }
        if (call.calls("()") && arguments.size() == 2 && arguments[0].form == Term::Form::Input) {
            spell(arguments[0]);
            return spellList(std::span(arguments).subspan(1));
        }
        text_ += call.calls(",") ? "" : call.calls("()") ? "ValueAt" : call.word;
        if (std::ranges::count(constants, call.word) == 0)
            spellList(arguments);
    }

    std::span<const std::string> inputs_;
    std::optional<int> decimals_;
    std::string text_;
};

} // namespace

std::string spelled(const Term& term, std::span<const std::string> inputs, std::optional<int> decimals)
{
    Speller speller(inputs, decimals);
    speller.spell(term);
    return speller.take();
}

} // namespace nearside::plane
