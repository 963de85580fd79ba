#include "core/tex/vocabulary.h"

#include "core/tex/symbols.h"

#include <algorithm>
#include <array>

namespace nearside::tex {
namespace {

using namespace means;

Ready spaceOf(Space space)
{
    return {{space, Role::None}};
}

Ready switchTo(Level level)
{
    return {{LevelSwitch{level}, Role::None}};
}

/// An arrow with a thick space more on each side.
Ready spacedArrow(char32_t code)
{
    const Atom space = spaceOf({.mus = 5}).atom;
    return {{Group{{space, {Symbol{code}}, space}}, Role::Relation}};
}

Ready threeOf(char32_t dot)
{
    return {{Group{List(3, {Symbol{dot}, Role::Punctuation})}, Role::Inner}};
}

std::unordered_map<std::string_view, Meaning> commands()
{
    return {
        {"\\,", spaceOf({.mus = 3})},
        {"\\:", spaceOf({.mus = 4})},
        {"\\;", spaceOf({.mus = 5})},
        {"\\!", spaceOf({.mus = -3})},
        {"\\ ", spaceOf({1.0 / 3})},
        {"~", spaceOf({1.0 / 3})},
        {"\\enspace", spaceOf({0.5})},
        {"\\quad", spaceOf({1})},
        {"\\qquad", spaceOf({2})},
        {"\\hspace", LeaveSpace{}},
        {"\\rule", DrawRule{}},

        {"\\displaystyle", switchTo(Level::Display)},
        {"\\textstyle", switchTo(Level::Text)},
        {"\\scriptstyle", switchTo(Level::Script)},
        {"\\scriptscriptstyle", switchTo(Level::ScriptScript)},

        {"\\implies", spacedArrow(U'⟹')},
        {"\\impliedby", spacedArrow(U'⟸')},
        {"\\iff", spacedArrow(U'⟺')},
        {"\\bmod", Ready{{Text{"mod"}, Role::Relation}}},
        {"\\pmod", Modulo{}},
        {"\\colon", Ready{{Group{{spaceOf({.mus = 2}).atom, {Symbol{':'}}, spaceOf({.mus = 6}).atom}}}}},
        {"\\ldots", threeOf('.')},
        {"\\cdots", threeOf(U'⋅')},
        {"\\dots", Dots{}},

        {"\\frac", Divide{}},
        {"\\dfrac", Divide{false, Level::Display}},
        {"\\tfrac", Divide{false, Level::Text}},
        {"\\binom", Divide{true}},
        {"\\dbinom", Divide{true, Level::Display}},
        {"\\tbinom", Divide{true, Level::Text}},
        {"\\over", DivideList{false}},
        {"\\choose", DivideList{true}},
        {"\\sqrt", TakeRoot{}},

        {"\\grave", Decorate{Decoration::Accent, U'\u0300'}},
        {"\\acute", Decorate{Decoration::Accent, U'\u0301'}},
        {"\\hat", Decorate{Decoration::Accent, U'\u0302'}},
        {"\\tilde", Decorate{Decoration::Accent, U'\u0303'}},
        {"\\bar", Decorate{Decoration::Accent, U'\u0304'}},
        {"\\breve", Decorate{Decoration::Accent, U'\u0306'}},
        {"\\dot", Decorate{Decoration::Accent, U'\u0307'}},
        {"\\ddot", Decorate{Decoration::Accent, U'\u0308'}},
        {"\\mathring", Decorate{Decoration::Accent, U'\u030a'}},
        {"\\check", Decorate{Decoration::Accent, U'\u030c'}},
        {"\\vec", Decorate{Decoration::Accent, U'\u20d7'}},
        {"\\widehat", Decorate{Decoration::WideAccent, U'\u0302'}},
        {"\\widetilde", Decorate{Decoration::WideAccent, U'\u0303'}},
        {"\\overline", Decorate{Decoration::LineOver}},
        {"\\underline", Decorate{Decoration::LineUnder}},
        {"\\overrightarrow", Decorate{Decoration::ArrowOver, U'→'}},
        {"\\overleftarrow", Decorate{Decoration::ArrowOver, U'←'}},
        {"\\overleftrightarrow", Decorate{Decoration::ArrowOver, U'↔'}},
        {"\\overbrace", Decorate{Decoration::BraceOver, U'⏞'}},
        {"\\underbrace", Decorate{Decoration::BraceUnder, U'⏟'}},
        {"\\boxed", Decorate{Decoration::Frame}},
        {"\\not", Decorate{Decoration::Slash, U'\u0338'}},
        {"\\phantom", Decorate{Decoration::Phantom}},
        {"\\hphantom", Decorate{Decoration::PhantomWidth}},
        {"\\vphantom", Decorate{Decoration::PhantomHeight}},

        {"\\xrightarrow", LabelArrow{U'→'}},
        {"\\xleftarrow", LabelArrow{U'←'}},
        {"\\overset", Stack{true}},
        {"\\stackrel", Stack{true}},
        {"\\underset", Stack{false}},
        {"\\substack", Substack{}},
        {"\\limits", PlaceLimits{Limits::Always}},
        {"\\nolimits", PlaceLimits{Limits::Never}},

        {"\\operatorname", NameOperator{}},
        {"\\mathord", GiveRole{Role::Ordinary}},
        {"\\mathop", GiveRole{Role::Operator}},
        {"\\mathbin", GiveRole{Role::Binary}},
        {"\\mathrel", GiveRole{Role::Relation}},

        {"\\mathnormal", UseAlphabet{Alphabet::Usual}},
        {"\\mathit", UseAlphabet{Alphabet::Usual}},
        {"\\mathrm", UseAlphabet{Alphabet::Upright}},
        {"\\mathbf", UseAlphabet{Alphabet::Bold}},
        {"\\boldsymbol", UseAlphabet{Alphabet::BoldItalic}},
        {"\\mathcal", UseAlphabet{Alphabet::Calligraphic}},
        {"\\mathbb", UseAlphabet{Alphabet::Blackboard}},
        {"\\mathfrak", UseAlphabet{Alphabet::Fraktur}},
        {"\\mathsf", UseAlphabet{Alphabet::Sans}},
        {"\\mathtt", UseAlphabet{Alphabet::Mono}},
        {"\\cal", UseAlphabet{Alphabet::Calligraphic, true}},
        {"\\rm", UseAlphabet{Alphabet::Upright, true}},
        {"\\bf", UseAlphabet{Alphabet::Bold, true}},

        {"\\color", UseColor{true}},
        {"\\textcolor", UseColor{false}},

        {"\\text", WriteText{}},
        {"\\textrm", WriteText{Face::Roman}},
        {"\\textbf", WriteText{Face::Bold}},
        {"\\textit", WriteText{Face::Italic}},
        {"\\textsf", WriteText{Face::Sans}},
        {"\\texttt", WriteText{Face::Mono}},

        {"\\big", SizeDelimiter{1.2, Role::Ordinary}},
        {"\\bigl", SizeDelimiter{1.2, Role::Open}},
        {"\\bigm", SizeDelimiter{1.2, Role::Relation}},
        {"\\bigr", SizeDelimiter{1.2, Role::Close}},
        {"\\Big", SizeDelimiter{1.8, Role::Ordinary}},
        {"\\Bigl", SizeDelimiter{1.8, Role::Open}},
        {"\\Bigm", SizeDelimiter{1.8, Role::Relation}},
        {"\\Bigr", SizeDelimiter{1.8, Role::Close}},
        {"\\bigg", SizeDelimiter{2.4, Role::Ordinary}},
        {"\\biggl", SizeDelimiter{2.4, Role::Open}},
        {"\\biggr", SizeDelimiter{2.4, Role::Close}},
        {"\\Bigg", SizeDelimiter{3, Role::Ordinary}},
        {"\\Biggl", SizeDelimiter{3, Role::Open}},
        {"\\Biggr", SizeDelimiter{3, Role::Close}},
        {"\\left", Left{}},
        {"\\begin", Begin{}},
    };
}

constexpr auto shorthands = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"%", "\\%"},
    {"#", "\\#"},
    {"°", "{}^\\circ"},
    {"′", "'"},
    {"’", "'"},
    {"″", "''"},
    {"²", "^2"},
    {"³", "^3"},
    {"₀", "_0"},
    {"₁", "_1"},
    {"₂", "_2"},
    {"₃", "_3"},
    {"√", "\\sqrt"},
    {"·", "\\cdot"},
    {"–", "-"},
    {"∘", "\\circ"},
    {"…", "\\ldots"},
    {"⋯", "\\cdots"},
    {"⊥", "\\perp"},
    {"∆", "\\Delta"},
    {"µ", "\\mu"},
    {"\u00a0", "~"},
    {"ℂ", "\\mathbb{C}"},
    {"ℕ", "\\mathbb{N}"},
    {"ℚ", "\\mathbb{Q}"},
    {"ℝ", "\\mathbb{R}"},
    {"ℤ", "\\mathbb{Z}"},
    {"\\C", "\\mathbb{C}"},
    {"\\N", "\\mathbb{N}"},
    {"\\Q", "\\mathbb{Q}"},
    {"\\R", "\\mathbb{R}"},
    {"\\Z", "\\mathbb{Z}"},
    {"\\degree", "{}^\\circ"},
    {"\\lt", "<"},
    {"\\gt", ">"},
    {"\\>", "\\:"},
    {"\\thinspace", "\\,"},
    {"\\space", "\\ "},
    {"\\cr", "\\\\"},
    {"\\dotsb", "\\cdots"},
    {"\\dotsc", "\\ldots"},
    {"\\coloneqq", ":="},
    {"\\omicron", "o"},
    {"\\bm", "\\boldsymbol"},
    {"\\pmb", "\\boldsymbol"},
    {"\\bold", "\\mathbf"},
    {"\\Bbb", "\\mathbb"},
    {"\\emph", "\\textit"},
    {"\\fbox", "\\boxed\\text"},
    {"\\mathstrut", "\\vphantom{(}"},
    {"\\newline", "\\\\"},
    {"\\cdotp", "\\cdot"},
    {"\\AA", "Å"},
    {"\\mathscr", "\\mathcal"},
    {"\\mbox", "\\text"},
    {"\\textnormal", "\\textrm"},
    {"\\cfrac", "\\dfrac"},
    {"\\overarc", "\\overset{\\frown}"},
    {"\\wideparen", "\\overset{\\frown}"},
    {"\\mod", "\\quad\\mathrm{mod}\\,\\,"},
    {"\\sgn", "\\operatorname{sgn}"},
    {"\\cosec", "\\operatorname{cosec}"},
    {"\\arccot", "\\operatorname{arccot}"},
    {"\\sech", "\\operatorname{sech}"},
    {"\\csch", "\\operatorname{csch}"},
    {"\\arcsec", "\\operatorname{arcsec}"},
    {"\\arccsc", "\\operatorname{arccsc}"},
    {"\\tg", "\\operatorname{tg}"},
    {"\\ctg", "\\operatorname{ctg}"},
    {"\\arctg", "\\operatorname{arctg}"},
    {"\\arcctg", "\\operatorname{arcctg}"},
    {"\\sh", "\\operatorname{sh}"},
    {"\\ch", "\\operatorname{ch}"},
    {"\\th", "\\operatorname{th}"},
});

/// LaTeX passes over these within a formula.
constexpr auto withoutEffect =
    std::to_array<std::string_view>({"\\tiny", "\\scriptsize", "\\footnotesize", "\\small", "\\normalsize", "\\large",
                                     "\\Large", "\\LARGE", "\\huge", "\\Huge", "\\nonumber", "\\notag"});

/// amsmath allows ten.
constexpr std::string_view matrixColumns = "cccccccccc";
constexpr std::string_view alignedColumns = "rlrlrlrlrlrl";

constexpr auto environments = std::to_array<Environment>({
    {"matrix", GridKind::Matrix, matrixColumns},
    {"pmatrix", GridKind::Matrix, matrixColumns, '(', ')'},
    {"bmatrix", GridKind::Matrix, matrixColumns, '[', ']'},
    {"Bmatrix", GridKind::Matrix, matrixColumns, '{', '}'},
    {"vmatrix", GridKind::Matrix, matrixColumns, '|', '|'},
    {"Vmatrix", GridKind::Matrix, matrixColumns, U'‖', U'‖'},
    {"smallmatrix", GridKind::SmallMatrix, matrixColumns},
    {"array", GridKind::Array},
    {"cases", GridKind::Cases, "ll", '{'},
    {"aligned", GridKind::Aligned, alignedColumns},
    {"gathered", GridKind::Gathered, "c"},
    {"dcases", GridKind::Cases, "ll", '{', 0, "cases"},
    {"align", GridKind::Aligned, alignedColumns, 0, 0, "aligned"},
    {"align*", GridKind::Aligned, alignedColumns, 0, 0, "aligned"},
    {"split", GridKind::Aligned, alignedColumns, 0, 0, "aligned"},
    {"gather", GridKind::Gathered, "c", 0, 0, "gathered"},
    {"gather*", GridKind::Gathered, "c", 0, 0, "gathered"},
    {"equation", GridKind::Gathered, "c", 0, 0, "gathered"},
    {"equation*", GridKind::Gathered, "c", 0, 0, "gathered"},
});

} // namespace

const Vocabulary& vocabulary()
{
    static const Vocabulary whole = [] {
        Vocabulary words{commands(), {shorthands.begin(), shorthands.end()}};
        for (const std::string_view token : withoutEffect)
            words.shorthands[token] = {};
        addSymbols(words);
        return words;
    }();
    return whole;
}

const Meaning* meaningOf(std::string_view token)
{
    const auto found = vocabulary().meanings.find(token);
    return found == vocabulary().meanings.end() ? nullptr : &found->second;
}

const Atom* readyAtomOf(std::string_view token)
{
    const auto* ready = std::get_if<Ready>(meaningOf(token));
    return ready ? &ready->atom : nullptr;
}

std::optional<char32_t> delimiterOf(std::string_view token)
{
    const Atom* atom = readyAtomOf(token);
    const Symbol* symbol = atom ? std::get_if<Symbol>(&atom->nucleus) : nullptr;
    // Each character that can be one, and then what it becomes.
    constexpr std::u32string_view written = U"()[]{}⟨⟩⌊⌋⌈⌉|‖/\\↑↓↕⇑⇓<>.";
    constexpr std::u32string_view drawn = U"()[]{}⟨⟩⌊⌋⌈⌉|‖/\\↑↓↕⇑⇓⟨⟩";
    const std::size_t index = symbol ? written.find(symbol->code) : std::u32string_view::npos;
    if (index == std::u32string_view::npos)
        return std::nullopt;
    return index < drawn.size() ? drawn[index] : 0;
}

const Environment* environmentNamed(std::string_view name)
{
    const auto* found = std::ranges::find(environments, name, &Environment::name);
    return found == environments.end() ? nullptr : found;
}

} // namespace nearside::tex
