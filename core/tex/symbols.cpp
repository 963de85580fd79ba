#include "core/tex/symbols.h"

#include "core/base/utf8.h"

#include <array>

namespace nearside::tex {
namespace {

struct SymbolRow {
    Role role;
    Limits limits;
    std::string_view pairs; ///< A token and its character, and so on, with spaces between them all.
};

// A character that is typed as itself is written for LaTeX as the first token here that has it.
constexpr auto symbolRows = std::to_array<SymbolRow>({
    {Role::Ordinary, Limits::Never, R"(
        \alpha α  \beta β  \gamma γ  \delta δ  \epsilon ϵ  \varepsilon ε  \zeta ζ  \eta η  \theta θ  \vartheta ϑ
        \iota ι  \kappa κ  \varkappa ϰ  \lambda λ  \mu μ  \nu ν  \xi ξ  \pi π  \varpi ϖ  \rho ρ  \varrho ϱ  \sigma σ
        \varsigma ς  \tau τ  \upsilon υ  \phi ϕ  \varphi φ  \chi χ  \psi ψ  \omega ω  \Gamma Γ  \Delta Δ  \Theta Θ
        \Lambda Λ  \Xi Ξ  \Pi Π  \Sigma Σ  \Upsilon Υ  \Phi Φ  \Psi Ψ  \Omega Ω  \varDelta 𝛥
        \angle ∠  \measuredangle ∡  \sphericalangle ∢  \triangle △  \square □  \Box □  \blacksquare ■  \lozenge ◊
        \infty ∞  \partial ∂  \nabla ∇  \forall ∀  \exists ∃  \nexists ∄  \neg ¬  \lnot ¬  \emptyset ∅  \varnothing ⌀
        \complement ∁  \top ⊤  \bot ⊥  \aleph ℵ  \hbar ℏ  \ell ℓ  \wp ℘  \Re ℜ  \Im ℑ  \imath 𝚤  \jmath 𝚥  \prime ′
        \checkmark ✓  \clubsuit ♣  \diamondsuit ♢  \heartsuit ♡  \spadesuit ♠  \flat ♭  \natural ♮  \sharp ♯
        | |  \vert |  \| ‖  \Vert ‖  / /  \backslash \  . .  @ @  " ”  ` ‘  \% %  \$ $  \# #  \& &  \_ _)"},
    {Role::Binary, Limits::Never, R"(
        + +  - −  * ∗  \ast ∗  \pm ±  \mp ∓  \times ×  \div ÷  \cdot ⋅  \circ ◦  \bullet ∙  \star ⋆  \diamond ⋄
        \cap ∩  \cup ∪  \uplus ⊎  \sqcap ⊓  \sqcup ⊔  \setminus ∖  \wedge ∧  \land ∧  \vee ∨  \lor ∨  \veebar ⊻
        \oplus ⊕  \ominus ⊖  \otimes ⊗  \oslash ⊘  \odot ⊙  \dagger †  \ddagger ‡  \ltimes ⋉  \rtimes ⋊
        \bigtriangleup △  \bigtriangledown ▽  \triangleleft ◁  \triangleright ▷  \bigcirc ◯)"},
    {Role::Relation, Limits::Never, R"(
        = =  < <  > >  : :  \neq ≠  \ne ≠  \leq ≤  \le ≤  \geq ≥  \ge ≥  \leqslant ⩽  \geqslant ⩾  \ll ≪  \gg ≫
        \nless ≮  \ngtr ≯  \nleq ≰  \ngeq ≱  \lesssim ≲  \gtrsim ≳  \prec ≺  \succ ≻  \preceq ⪯  \succeq ⪰
        \approx ≈  \sim ∼  \nsim ≁  \backsim ∽  \simeq ≃  \cong ≅  \ncong ≇  \equiv ≡  \doteq ≐  \triangleq ≜
        \asymp ≍  \propto ∝  \perp ⟂  \parallel ∥  \nparallel ∦  \mid ∣  \nmid ∤  \frown ⌢  \smile ⌣  \bowtie ⋈
        \in ∈  \notin ∉  \ni ∋  \subset ⊂  \supset ⊃  \subseteq ⊆  \supseteq ⊇  \subsetneq ⊊  \supsetneq ⊋
        \nsubseteq ⊈  \nsupseteq ⊉  \sqsubseteq ⊑  \sqsupseteq ⊒  \vdash ⊢  \dashv ⊣  \models ⊨
        \therefore ∴  \because ∵  \to →  \rightarrow →  \leftarrow ←  \gets ←  \leftrightarrow ↔  \uparrow ↑
        \downarrow ↓  \updownarrow ↕  \Rightarrow ⇒  \Leftarrow ⇐  \Leftrightarrow ⇔  \Uparrow ⇑  \Downarrow ⇓
        \longrightarrow ⟶  \longleftarrow ⟵  \longleftrightarrow ⟷  \Longrightarrow ⟹  \Longleftarrow ⟸
        \Longleftrightarrow ⟺  \mapsto ↦  \longmapsto ⟼  \nearrow ↗  \searrow ↘  \swarrow ↙  \nwarrow ↖
        \hookrightarrow ↪  \hookleftarrow ↩  \twoheadrightarrow ↠  \rightleftharpoons ⇌  \rightleftarrows ⇄
        \leftrightarrows ⇆  \Updownarrow ⇕
        \upuparrows ⇈  \rightsquigarrow ⇝  \nrightarrow ↛  \nRightarrow ⇏  \nLeftrightarrow ⇎)"},
    {Role::Open, Limits::Never, R"(( (  [ [  \lbrack [  \{ {  \lbrace {  \langle ⟨  \lfloor ⌊  \lceil ⌈  \lvert |
        \lVert ‖)"},
    {Role::Close, Limits::Never, R"() )  ] ]  \rbrack ]  \} }  \rbrace }  \rangle ⟩  \rfloor ⌋  \rceil ⌉  \rvert |
        \rVert ‖  ! !  ? ?)"},
    {Role::Punctuation, Limits::Never, R"(, ,  ; ;)"},
    {Role::Inner, Limits::Never, R"(\vdots ⋮  \ddots ⋱)"},
    {Role::Operator, Limits::Never, R"(\int ∫  \iint ∬  \iiint ∭  \oint ∮)"},
    {Role::Operator, Limits::InDisplay, R"(
        \sum ∑  \prod ∏  \coprod ∐  \bigcap ⋂  \bigcup ⋃  \bigsqcup ⨆  \bigwedge ⋀  \bigvee ⋁  \bigoplus ⨁
        \bigotimes ⨂  \bigodot ⨀)"},
});

constexpr std::string_view functions = R"(
    \sin \cos \tan \cot \sec \csc \arcsin \arccos \arctan \sinh \cosh \tanh \coth \exp \log \ln \lg \arg \deg \dim \hom
    \ker)";
constexpr std::string_view functionsWithLimits = R"(\lim \liminf \limsup \max \min \sup \inf \det \gcd \Pr)";

std::vector<std::string_view> wordsIn(std::string_view text)
{
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(" \n")));
    return words;
}

void addFunctions(Vocabulary& words, std::string_view names, Limits limits)
{
    for (const std::string_view token : wordsIn(names)) {
        std::string name(token.substr(1));
        if (name.starts_with("lim") && name != "lim")
            name.insert(3, "\u2009");
        words.meanings[token] = means::Ready{{Text{name}, Role::Operator, limits}};
    }
}

} // namespace

void addSymbols(Vocabulary& words)
{
    for (const auto& [role, limits, pairs] : symbolRows) {
        const std::vector<std::string_view> parts = wordsIn(pairs);
        for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
            words.meanings[parts[i]] = means::Ready{{Symbol{firstCodeIn(parts[i + 1])}, role, limits}};
            if (parts[i + 1].size() > 1)
                words.shorthands.try_emplace(parts[i + 1], parts[i]);
        }
    }
    constexpr std::string_view plain = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    for (std::size_t i = 0; i < plain.size(); ++i)
        words.meanings[plain.substr(i, 1)] = means::Ready{{Symbol{static_cast<char32_t>(plain[i])}}};
    addFunctions(words, functions, Limits::Never);
    addFunctions(words, functionsWithLimits, Limits::InDisplay);
}

} // namespace nearside::tex
