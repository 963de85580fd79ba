#include "core/formats/foreign/ascii_math.h"

#include "core/base/utf8.h"
#include "core/figure/tex_joining.h"
#include "core/tex/source.h"

#include <QStringList>

#include <map>
#include <vector>

namespace nearside {
namespace {

enum class AsciiRole : std::uint8_t { Sign, Function, OneArgument, TwoArguments, Opens, Closes };

struct AsciiSymbol {
    std::string tex;
    AsciiRole role = AsciiRole::Sign;
};

/// A word is the command of that name. In `a⇒b`, `b` is the TeX for `a`.
constexpr auto asciiWords = std::to_array<std::pair<AsciiRole, std::string_view>>({
    {AsciiRole::Sign,
     R"(alpha beta gamma Gamma delta Delta epsilon varepsilon zeta eta theta Theta vartheta iota kappa lambda Lambda mu )"
     R"(nu xi Xi pi Pi rho sigma Sigma tau upsilon phi Phi varphi chi psi Psi omega Omega sum prod int oint lim min max )"
     R"(in notin to cdot times div pm le ge ne approx equiv infty partial nabla aleph angle triangle square perp )"
     R"(parallel forall exists cup cap subset supset cdots vdots ddots ldots quad qquad rightarrow leftarrow Rightarrow )"
     R"(*⇒\cdot **⇒\ast ***⇒\star //⇒/ \\⇒\backslash xx⇒\times -:⇒\div @⇒\circ o+⇒\oplus ox⇒\otimes o.⇒\odot ^^⇒\wedge )"
     R"(vv⇒\vee nn⇒\cap nnn⇒\bigcap uu⇒\cup uuu⇒\bigcup !=⇒\ne <=⇒\le >=⇒\ge lt⇒< gt⇒> !in⇒\notin sub⇒\subset )"
     R"(sup⇒\supset sube⇒\subseteq supe⇒\supseteq -=⇒\equiv ~=⇒\cong ~~⇒\approx ~⇒\sim prop⇒\propto not⇒\neg )"
     R"(=>⇒\Rightarrow <=>⇒\Leftrightarrow AA⇒\forall EE⇒\exists _|_⇒\perp del⇒\partial grad⇒\nabla +-⇒\pm -+⇒\mp )"
     R"(O/⇒\emptyset oo⇒\infty /_⇒\angle /_\⇒\triangle :.⇒\therefore ...⇒\ldots |__⇒\lfloor __|⇒\rfloor |~⇒\lceil )"
     R"(~|⇒\rceil CC⇒\mathbb{C} NN⇒\mathbb{N} QQ⇒\mathbb{Q} RR⇒\mathbb{R} ZZ⇒\mathbb{Z} ->⇒\to |->⇒\mapsto )"
     R"(uarr⇒\uparrow darr⇒\downarrow rarr⇒\rightarrow larr⇒\leftarrow harr⇒\leftrightarrow rArr⇒\Rightarrow )"
     R"(lArr⇒\Leftarrow hArr⇒\Leftrightarrow and⇒\;\text{and}\; or⇒\;\text{or}\; if⇒\;\text{if}\; mod⇒\bmod )"
     R"(dx⇒dx dy⇒dy dz⇒dz dt⇒dt %⇒\% &⇒\& #⇒\# $⇒\$ \⇒\;)"},
    {AsciiRole::Function, "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh exp log ln det gcd f⇒f g⇒g"},
    {AsciiRole::OneArgument,
     R"(sqrt hat vec dot ddot tilde overline underline overbrace underbrace bar⇒\overline ul⇒\underline )"
     R"(obrace⇒\overbrace ubrace⇒\underbrace bb⇒\mathbf bbb⇒\mathbb cc⇒\mathcal abs⇒\left|#\right| )"
     R"(norm⇒\left\|#\right\| floor⇒\left\lfloor{#}\right\rfloor ceil⇒\left\lceil{#}\right\rceil cancel)"},
    {AsciiRole::TwoArguments, R"(frac overset underset stackrel⇒\overset root⇒\sqrt[#]{#} color⇒\textcolor)"},
    {AsciiRole::Opens, R"((⇒( [⇒[ {⇒\{ (:⇒\langle <<⇒\langle {:⇒.)"},
    {AsciiRole::Closes, R"x()⇒) ]⇒] }⇒\} :)⇒\rangle >>⇒\rangle :}⇒.)x"},
});

const std::map<std::string, AsciiSymbol, std::less<>>& asciiSymbols()
{
    static const auto symbols = [] {
        std::map<std::string, AsciiSymbol, std::less<>> all;
        for (const auto& [role, words] : asciiWords) {
            for (const QString& word : QString::fromUtf8(words).split(' ')) {
                const QStringList sides = word.split("⇒");
                all[sides.front().toStdString()] = {sides.value(1, '\\' + word).toStdString(), role};
            }
        }
        return all;
    }();
    return symbols;
}

/// Puts the argument in the place of the first `#`, or else after the command.
std::string withArgument(std::string command, const std::string& argument)
{
    const std::size_t gap = command.find('#');
    return gap == std::string::npos ? command + '{' + argument + '}' : command.replace(gap, 1, argument);
}

class AsciiMathReader {
public:
    explicit AsciiMathReader(std::string_view text) : rest_(text) {}

    std::optional<std::string> read()
    {
        std::string tex;
        while (!atEnd())
            appendTex(tex, takeFraction().tex);
        return isTooDeep_ || tex.empty() || tex::mistakeIn(tex) ? std::nullopt : std::optional(tex);
    }

private:
    struct Piece {
        std::string tex;
        std::string bare = tex;         ///< Without the brackets round it, as an argument shows.
        std::vector<std::string> items; ///< If it is in brackets, what lies between its commas.
    };

    bool atEnd()
    {
        rest_ = trimmed(rest_);
        return rest_.empty();
    }

    /// The longest that starts here, and how long it is.
    [[nodiscard]] std::pair<AsciiSymbol, std::size_t> symbolAhead() const
    {
        constexpr std::size_t longestName = 10;
        for (std::size_t size = std::min(longestName, rest_.size()); size > 0; --size)
            if (const auto found = asciiSymbols().find(rest_.substr(0, size)); found != asciiSymbols().end())
                return {found->second, size};
        const std::string_view number = rest_.substr(0, rest_.find_first_not_of("0123456789."));
        const std::string_view own = number.empty() ? firstCharacters(rest_, 1) : number;
        return {{std::string(own)}, own.size()};
    }

    bool take(char sign)
    {
        const bool isAhead = !atEnd() && rest_.front() == sign && symbolAhead().second == 1;
        rest_.remove_prefix(isAhead ? 1 : 0);
        return isAhead;
    }

    Piece takeFraction()
    {
        Piece piece = takeWithScripts();
        return take('/') ? Piece{"\\frac{" + piece.bare + "}{" + takeWithScripts().bare + '}'} : piece;
    }

    Piece takeWithScripts()
    {
        Piece piece = takeSimple();
        for (const char sign : {'_', '^'}) {
            if (take(sign)) {
                const std::string minus = take('-') ? "-" : "";
                const Piece script = takeSimple();
                piece = {piece.tex + sign + '{' + (minus.empty() ? script.bare : minus + script.tex) + '}'};
            }
        }
        return piece;
    }

    Piece takeSimple()
    {
        if (depth_ == tex::deepestNesting) {
            isTooDeep_ = true;
            rest_ = {};
        }
        if (atEnd())
            return {};
        if (rest_.starts_with('"') || rest_.starts_with("text("))
            return takeText();
        const auto [symbol, size] = symbolAhead();
        rest_.remove_prefix(size);
        ++depth_;
        Piece piece = takeWhatBelongsTo(symbol);
        --depth_;
        return piece;
    }

    Piece takeText()
    {
        const bool isQuoted = rest_.starts_with('"');
        rest_.remove_prefix(isQuoted ? 1 : rest_.find('(') + 1);
        const std::string words(rest_.substr(0, rest_.find(isQuoted ? '"' : ')')));
        rest_.remove_prefix(std::min(words.size() + 1, rest_.size()));
        return {"\\text{" + words + '}'};
    }

    Piece takeWhatBelongsTo(const AsciiSymbol& symbol)
    {
        std::string tex = symbol.tex;
        switch (symbol.role) {
        case AsciiRole::Opens: return takeBracketed(tex);
        case AsciiRole::Function: return {rest_.starts_with('(') ? tex + takeSimple().tex : tex};
        case AsciiRole::TwoArguments: tex = withArgument(tex, takeSimple().bare); [[fallthrough]];
        case AsciiRole::OneArgument: return {withArgument(tex, takeSimple().bare)};
        case AsciiRole::Sign:
        case AsciiRole::Closes: break;
        }
        return {tex};
    }

    /// Brackets round rows of one length, as in `[[a,b],[c,d]]`, are a matrix.
    Piece takeBracketed(const std::string& opener)
    {
        Piece whole{.items = {""}};
        std::vector<Piece> pieces;
        while (!atEnd() && symbolAhead().first.role != AsciiRole::Closes) {
            if (take(',')) {
                whole.items.emplace_back();
                whole.bare += ',';
            } else {
                appendTex(whole.items.back(), pieces.emplace_back(takeFraction()).tex);
                appendTex(whole.bare, pieces.back().tex);
            }
        }
        const auto [closer, size] = atEnd() ? std::pair(AsciiSymbol{"."}, std::size_t{}) : symbolAhead();
        rest_.remove_prefix(size);
        const auto isRow = [&](const Piece& row) {
            return !row.items.empty() && row.items.size() == pieces.front().items.size();
        };
        const bool isSet = opener == "\\{" && closer.tex == "\\}";
        if (!isSet && pieces.size() > 1 && pieces.size() == whole.items.size() && std::ranges::all_of(pieces, isRow))
            whole.bare = matrixOf(pieces);
        const bool grows = opener == "." || closer.tex == "." || whole.bare.find_first_of("\\{") != std::string::npos;
        whole.tex = (grows ? "\\left" : "") + opener;
        appendTex(whole.tex, whole.bare + (grows ? "\\right" : "") + closer.tex);
        return whole;
    }

    static std::string matrixOf(const std::vector<Piece>& rows)
    {
        std::string tex;
        for (const Piece& row : rows)
            for (const std::string& item : row.items)
                tex += (&item != &row.items.front() ? " & " : tex.empty() ? " " : " \\\\ ") + item;
        return "\\begin{matrix}" + tex + " \\end{matrix}";
    }

    std::string_view rest_;
    int depth_ = 0;
    bool isTooDeep_ = false;
};

} // namespace

std::optional<std::string> texOfAsciiMath(std::string_view text)
{
    return text.size() > tex::longestSource ? std::nullopt : AsciiMathReader(text).read();
}

} // namespace nearside
