#include "core/plane/tokens.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/plane/evaluation.h"

#include <utility>

namespace nearside::plane {
namespace {

using Spelling = std::array<std::string_view, 2>;

/// What people type or paste, and the sign that it is.
constexpr auto signs = std::to_array<Spelling>({
    {"**", "^"}, {":=", "="}, {"+", "+"},  {"-", "-"}, {"−", "-"},  {"–", "-"}, {"*", "*"},  {"×", "*"}, {"·", "*"},
    {"⋅", "*"},  {"/", "/"},  {"÷", "/"},  {"^", "^"}, {"(", "("},  {"[", "("}, {"（", "("}, {")", ")"}, {"]", ")"},
    {"）", ")"}, {",", ","},  {"，", ","}, {";", ";"}, {"；", ";"}, {"=", "="}, {"＝", "="}, {":", ":"}, {"|", "|"},
    {"°", "°"},  {"º", "°"},  {"√", "√"},  {"∞", "∞"}, {"ℯ", "ℯ"},  {"∠", "∠"},
});
constexpr auto raisedSigns = std::to_array<Spelling>({{"⁰", "0"},
                                                      {"¹", "1"},
                                                      {"²", "2"},
                                                      {"³", "3"},
                                                      {"⁴", "4"},
                                                      {"⁵", "5"},
                                                      {"⁶", "6"},
                                                      {"⁷", "7"},
                                                      {"⁸", "8"},
                                                      {"⁹", "9"},
                                                      {"⁻", "-"}});
constexpr auto loweredDigits = std::to_array<Spelling>({{"₀", "0"},
                                                        {"₁", "1"},
                                                        {"₂", "2"},
                                                        {"₃", "3"},
                                                        {"₄", "4"},
                                                        {"₅", "5"},
                                                        {"₆", "6"},
                                                        {"₇", "7"},
                                                        {"₈", "8"},
                                                        {"₉", "9"}});
constexpr auto primes = std::to_array<Spelling>({{"'", "'"}, {"′", "'"}, {"’", "'"}, {"″", "''"}});
constexpr auto spaces = std::to_array<Spelling>({{" ", " "},
                                                 {"\t", " "},
                                                 {"\r", " "},
                                                 {"\n", " "},
                                                 {"\u00a0", " "},
                                                 {"\u2009", " "},
                                                 {"\u202f", " "},
                                                 {"\u3000", " "}});
/// Each opens a text, which the second closes.
constexpr auto quotes = std::to_array<Spelling>({{"\"", "\""}, {"“", "”"}, {"«", "»"}});

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/// Of any alphabet, or a Chinese, Japanese or Korean character. Signs lie elsewhere in Unicode, but for two.
bool isLetter(std::string_view character)
{
    const auto lead = static_cast<unsigned char>(character.empty() ? 0 : character.front());
    if (lead < 0x80)
        return character.size() == 1 && (lead | 0x20) >= 'a' && (lead | 0x20) <= 'z';
    const bool isOfScript = (lead >= 0xc3 && lead <= 0xe1) || (lead >= 0xe4 && lead <= 0xed);
    return isOfScript && character.size() == (lead < 0xe0 ? 2U : 3U) && character != "×" && character != "÷";
}

class Tokeniser {
public:
    explicit Tokeniser(std::string_view statement) : whole_(statement), rest_(statement) {}

    /// With `decimalCommas`, a comma between two digits is part of their number. Outside brackets it always is.
    std::vector<Token> read(bool decimalCommas)
    {
        for (takeAll(spaces); !rest_.empty() && rest_.front() != '#'; takeAll(spaces)) {
            start_ = whole_.size() - rest_.size();
            if (isDigit(rest_.front()) || (rest_.size() > 1 && rest_[0] == '.' && isDigit(rest_[1])))
                add(Token::Kind::Number, {}, number(decimalCommas || depth_ == 0));
            else if (isLetter(next()))
                add(Token::Kind::Word, word());
            else
                readOther();
        }
        if (!tokens_.empty() && tokens_.back().is(";")) // As programmers end a line.
            tokens_.pop_back();
        start_ = whole_.size() - rest_.size();
        add(Token::Kind::End, {});
        return std::move(tokens_);
    }

private:
    [[nodiscard]] std::string_view next() const { return firstCharacters(rest_, 1); }
    [[nodiscard]] bool hasDigitAt(std::size_t index) const { return index < rest_.size() && isDigit(rest_[index]); }

    std::string_view take(std::size_t bytes) { return std::exchange(rest_, rest_.substr(bytes)).substr(0, bytes); }
    bool take(std::string_view wanted) { return rest_.starts_with(wanted) && !take(wanted.size()).empty(); }

    /// The plain spelling of the one that comes next, or empty.
    std::string_view takeOne(std::span<const Spelling> spellings)
    {
        for (const auto& [typed, plain] : spellings)
            if (take(typed))
                return plain;
        return {};
    }

    std::string takeAll(std::span<const Spelling> spellings)
    {
        std::string all;
        for (std::string_view one = takeOne(spellings); !one.empty(); one = takeOne(spellings))
            all += one;
        return all;
    }

    std::string_view digits() { return take(std::min(rest_.find_first_not_of("0123456789"), rest_.size())); }

    void add(Token::Kind kind, std::string_view text, double number = 0)
    {
        tokens_.push_back({kind, std::string(text), number, start_});
    }

    double valueOfDigits(std::string_view text) const
    {
        if (const std::optional<double> value = parseNumber(text))
            return *value;
        throw Mistake(start_, inQuotes(text) + " is no number that can be worked with");
    }

    double number(bool decimalCommas)
    {
        std::string text(digits());
        if (take(".") || (decimalCommas && hasDigitAt(1) && take(",")))
            text.append(text.empty() ? "0." : ".").append(digits()).append("0");
        const bool hasSign = rest_.size() > 1 && (rest_[1] == '-' || rest_[1] == '+');
        if ((rest_.starts_with('e') || rest_.starts_with('E')) && hasDigitAt(hasSign ? 2 : 1)) {
            text += take(hasSign ? 2 : 1);
            text += digits();
        }
        return valueOfDigits(text);
    }

    std::string word()
    {
        std::string text;
        for (std::size_t before = std::string::npos; std::exchange(before, text.size()) != text.size();) {
            while (isLetter(next()) || hasDigitAt(0) || (rest_.starts_with('_') && !rest_.starts_with("_{")))
                text += take(rest_.starts_with('_') || hasDigitAt(0) ? 1 : next().size());
            if (const std::size_t end = rest_.starts_with("_{") ? rest_.find_first_of("}\n\"#") : 0;
                end > 0 && end < rest_.size() && rest_[end] == '}')
                text += take(end + 1);
            if (const std::string index = takeAll(loweredDigits); !index.empty())
                text += '_' + index;
            text += takeAll(primes);
        }
        return text;
    }

    std::string quoted(std::string_view closing)
    {
        std::string text;
        while (!rest_.empty()) {
            if (take("\"\""))
                text += '"';
            else if (take(closing))
                return text;
            else if (take("\\\\n"))
                text += '\n';
            else
                text += take(1);
        }
        throw Mistake(start_, "this text has no closing quote");
    }

    void readOther()
    {
        if (const std::string_view sign = takeOne(signs); !sign.empty()) {
            depth_ += sign == "(" ? 1 : sign == ")" ? -1 : 0;
            add(Token::Kind::Sign, sign);
        } else if (const std::string power = takeAll(raisedSigns); !power.empty()) {
            add(Token::Kind::Sign, "^");
            add(Token::Kind::Number, {}, valueOfDigits(power));
        } else if (const std::string_view closing = takeOne(quotes); !closing.empty()) {
            add(Token::Kind::Text, quoted(closing));
        } else if (hasDigitAt(1) && take("$")) {
            add(Token::Kind::Input, {}, valueOfDigits(digits()));
        } else {
            throw Mistake(start_, inQuotes(next()) + " has no meaning here");
        }
    }

    std::string_view whole_;
    std::string_view rest_;
    std::size_t start_ = 0; ///< Of the token that is being read.
    int depth_ = 0;         ///< Of brackets.
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> tokensOf(std::string_view statement)
{
    const std::vector<Token> tokens = Tokeniser(statement).read(false);
    // Whoever parts arguments with semicolons writes decimals with commas.
    const bool hasSemicolon = std::ranges::any_of(tokens, [](const Token& token) { return token.is(";"); });
    return hasSemicolon ? Tokeniser(statement).read(true) : tokens;
}

} // namespace nearside::plane
