#include "core/formats/geogebra/texts.h"

#include "core/base/utf8.h"
#include "core/figure/math_text.h"
#include "core/formats/foreign/ascii_math.h"
#include "core/formats/geogebra/latex.h"
#include "core/formats/script/calls.h"
#include "core/plane/spelling.h"

#include <QRegularExpression>

namespace nearside::geogebra {
namespace {

constexpr std::size_t mostValues = 40;

/// Stands for a live value while the LaTeX round it is read, which may drop it. Like a number, it has a digit first.
std::string valueMark(std::size_t index)
{
    return "0\ufffc" + std::to_string(index) + "\ufffc";
}

/// The words that a piece of a text's sum always comes to, if it is in quotes or asks for a name.
std::optional<std::string_view> fixedWordsOf(std::string_view piece)
{
    if (piece.size() >= 2 && piece.starts_with('"') && piece.find('"', 1) == piece.size() - 1)
        return piece.substr(1, piece.size() - 2);
    const std::optional<script::Call> call = script::callIn(piece);
    return call && call->command == "Name" ? std::optional(call->arguments.front()) : std::nullopt;
}

/// Gathers a text's words, with a `valueMark` for each live value.
struct TextGatherer {
    /// `command` is the one that says how the piece is written, if any does.
    void add(std::string_view piece, std::string_view command)
    {
        if (const std::optional<script::Call> call = script::callIn(piece); call && writesValue(call->command)) {
            command = call->command;
            piece = script::unbracketed(call->arguments.front());
        }
        if (const std::optional<std::string_view> fixed = fixedWordsOf(piece)) {
            words += QString::fromUtf8(*fixed).remove(QChar::ObjectReplacementCharacter).remove('\r').toStdString();
            return;
        }
        std::optional<Recipe> value = values.size() < mostValues ? objects.recipeOf(piece) : std::nullopt;
        if (value && isLatex && command == "FractionText" && objects.valueOf(Recipe::call("FractionText", {*value})))
            value = Recipe::call("FractionText", {*value});
        if (const std::optional<std::string> formula = formulaOf(value)) {
            notes.add("Functions in texts, fixed as they were", piece);
            words += *formula;
        } else if (value && canBeWritten(*value)) {
            words += valueMark(values.size());
            values.push_back(*value);
        } else {
            notes.add("Values in texts that Nearside cannot work out, shown as \"?\"", piece);
            words += '?';
        }
    }

    /// False for such as a line, whose equation would make the whole text undefined.
    [[nodiscard]] bool canBeWritten(const Recipe& value) const
    {
        const std::optional<plane::Value> text = objects.valueOf(Recipe::call("+", {plane::Term::ofText(""), value}));
        return text && (text->exists() || !objects.valueOf(value).value_or(plane::Value{}).exists());
    }

    [[nodiscard]] std::optional<std::string> formulaOf(const std::optional<Recipe>& function) const
    {
        const plane::Value value = objects.valueOf(function).value_or(plane::Value{});
        const auto* graph = value.as<plane::Curve>();
        if (!graph || value.sort != plane::Sort::Function)
            return std::nullopt;
        const std::string typed = plane::spelled(graph->y.term("x"), {}, objects.view.decimals);
        return isLatex ? texOfAsciiMath(typed) : typed; // Terms are spelled much as AsciiMath is.
    }

    Objects& objects;
    Notes& notes;
    bool isLatex = false;
    std::string words;
    std::vector<Recipe> values;
};

} // namespace

bool writesValue(std::string_view command)
{
    return command == "Text" || command == "LaTeX" || command == "FormulaText" || command == "FractionText";
}

Recipe wordsOf(std::string_view expression, std::string_view command, Tag element, Objects& objects, Notes& notes)
{
    const bool isValue = !command.empty() && command != "Text";
    TextGatherer text{objects, notes, element["isLaTeX"].flag("val", isValue)};
    expression = script::unbracketed(expression);
    for (const std::string_view piece : isValue ? std::vector{expression} : script::piecesOf(expression, "+"))
        text.add(script::unbracketed(piece), command);
    const std::string words = wordsOfLabel(text.isLatex ? labelOfLatex(text.words) : Label::plain(text.words));
    static const QRegularExpression mark(R"(0\x{fffc}(\d+)\x{fffc})");
    const QString marked = QString::fromStdString(words).replace(R"(\\n)", "\n");
    const QStringList between = marked.split(mark);
    Recipe sum = plane::Term::ofText(between.front().toStdString());
    for (qsizetype index = 0; const QRegularExpressionMatch& match : mark.globalMatch(marked)) {
        sum = Recipe::call("+", {std::move(sum), text.values.at(match.captured(1).toUInt())});
        if (const QString& after = between[++index]; !after.isEmpty())
            sum = Recipe::call("+", {std::move(sum), plane::Term::ofText(after.toStdString())});
    }
    return sum;
}

} // namespace nearside::geogebra
