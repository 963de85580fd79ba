#include "core/formats/geogebra/texts.h"

#include "core/base/utf8.h"
#include "core/formats/script/calls.h"

#include <QRegularExpression>

namespace nearside::geogebra {
namespace {

/// Stands for a live value while LaTeX, which may enclose one, is taken out.
constexpr std::string_view valueMark = "\ufffc";
constexpr std::size_t mostValues = 40;

/// Each of LaTeX's commands for one character, and that character.
constexpr std::string_view latexSigns =
    "alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta θ kappa κ lambda λ mu μ nu ν "
    "xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Pi Π Sigma Σ "
    "Phi Φ Omega Ω cdot · times × div ÷ pm ± le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ approx ≈ sim ∼ cong ≅ equiv ≡ infty ∞ "
    "angle ∠ measuredangle ∡ triangle △ perp ⊥ parallel ∥ circ ° degree ° in ∈ to → rightarrow → Rightarrow ⇒ "
    "Leftrightarrow ⇔ sqrt √ int ∫ sum ∑ ldots … dots … sin sin cos cos tan tan cot cot ln ln log log lim lim";

QString withSigns(const QString& text)
{
    static const QRegularExpression command(R"(\\([A-Za-z]+|.))");
    static const QStringList signs = QString::fromUtf8(latexSigns).split(' ');
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
        result += text.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString name = match.captured(1);
        if (const qsizetype index = signs.indexOf(name); index % 2 == 0)
            result += signs[index + 1];
        else if (name == "\\" || name == "cr")
            result += '\n';
        else if (QString(",;: ").contains(name) || name.endsWith("quad"))
            result += ' ';
        else if (QString("%#").contains(name))
            result += name;
    }
    return result + text.sliced(done);
}

/// The words that a piece of a text's sum always comes to, if it is in quotes or asks for a name.
std::optional<std::string_view> fixedWordsOf(std::string_view piece)
{
    if (piece.size() >= 2 && piece.starts_with('"') && piece.find('"', 1) == piece.size() - 1)
        return piece.substr(1, piece.size() - 2);
    const std::optional<script::Call> call = script::callIn(piece);
    return call && call->command == "Name" ? std::optional(call->arguments.front()) : std::nullopt;
}

/// Without a command that only says how the value is to be written.
std::string_view valueIn(std::string_view piece)
{
    const std::optional<script::Call> call = script::callIn(piece);
    const bool isFormat = call && (call->command == "LaTeX" || call->command == "FormulaText" ||
                                   call->command == "FractionText" || call->command == "Text");
    return isFormat ? script::unbracketed(call->arguments.front()) : piece;
}

} // namespace

std::string withoutLatex(std::string_view latex)
{
    static const std::vector<std::pair<QRegularExpression, QString>> rewritings{
        {QRegularExpression(
             R"(\\(?:begin\{\w+\}(?:\{[lcr|]+\})?|(?:end|(?:text)?color|[hv]space)\{[^{}]*\})|\\right\.)"),
         ""},
        {QRegularExpression(R"((\\[dt]?frac\s*\{[^{}]*\}\s*)\{([^{}]*[-+ ][^{}]*)\})"), "\\1{(\\2)}"},
        {QRegularExpression(R"((\\[dt]?frac|\\sqrt|\^)\s*\{([^{}]*[^{}\s][-+ ][^{}]*)\})"), "\\1{(\\2)}"},
        {QRegularExpression(R"(\\[dt]?frac\s*(\{(?:[^{}]++|(?1))*+\})\s*)"), "\\1/"},
        {QRegularExpression(R"(\^\s*\{?\\circ\}?)"), "°"},
        {QRegularExpression(R"(\^(?:2|\{2\}))"), "²"},
        {QRegularExpression(R"(\^(?:3|\{3\}))"), "³"},
    };
    static const QRegularExpression markup("[{}$&]");
    static const QRegularExpression spaces("[ ~]+");
    QString text = QString::fromUtf8(latex);
    for (const auto& [pattern, replacement] : rewritings)
        text.replace(pattern, replacement);
    return withSigns(text).remove(markup).replace(spaces, " ").trimmed().toStdString();
}

Recipe wordsOf(std::string_view expression, Tag element, Objects& objects, Notes& notes)
{
    std::string words;
    std::vector<Recipe> values;
    for (std::string_view piece : script::piecesOf(script::unbracketed(expression), "+")) {
        piece = valueIn(script::unbracketed(piece));
        if (const std::optional<std::string_view> fixed = fixedWordsOf(piece)) {
            words += QString::fromUtf8(*fixed).remove(QChar::ObjectReplacementCharacter).remove('\r').toStdString();
            continue;
        }
        const std::optional<Recipe> value = values.size() < mostValues ? objects.recipeOf(piece) : std::nullopt;
        if (value && objects.valueOf(Recipe::call("+", {plane::Term::ofText(""), *value}))) {
            values.push_back(*value);
            words += valueMark;
        } else {
            notes.add("Values in texts that Nearside cannot work out, shown as \"?\"", piece);
            words += '?';
        }
    }
    if (element["isLaTeX"].flag()) {
        notes.add("Texts in LaTeX, shown as plain text", element.text("label"));
        words = withoutLatex(words);
    }
    const QStringList between = QString::fromStdString(words).split(QChar::ObjectReplacementCharacter);
    Recipe sum = plane::Term::ofText(between.front().toStdString());
    for (qsizetype index = 1; index < between.size(); ++index) {
        sum = Recipe::call("+", {std::move(sum), values[index - 1]});
        if (!between[index].isEmpty())
            sum = Recipe::call("+", {std::move(sum), plane::Term::ofText(between[index].toStdString())});
    }
    return sum;
}

} // namespace nearside::geogebra
