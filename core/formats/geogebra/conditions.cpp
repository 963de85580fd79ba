#include "core/formats/geogebra/conditions.h"

#include "core/base/utf8.h"
#include "core/formats/foreign/lookup.h"
#include "core/formats/script/calls.h"
#include "core/plane/values.h"

#include <QString>

namespace nearside::geogebra {
namespace {

using script::piecesOf;

constexpr int deepestCondition = 20;

/// Each says whether it holds if the left side is less than the right, the same, or more.
constexpr auto comparisons = std::to_array<Meaning<std::array<bool, 3>>>({
    {"≟", {false, true, false}},
    {"==", {false, true, false}},
    {"≠", {true, false, true}},
    {"≤", {true, true, false}},
    {"<=", {true, true, false}},
    {"≥", {false, true, true}},
    {">=", {false, true, true}},
    {"<", {true, false, false}},
    {">", {false, false, true}},
});

class Judge {
public:
    explicit Judge(Objects& objects) : objects_(objects) {}

    /// A truth is 1 or 0.
    std::optional<double> numberOf(std::string_view text, int depth)
    {
        text = script::unbracketed(text);
        if (depth > deepestCondition)
            return std::nullopt;
        for (const std::string_view sign : {"∨", "∧"})
            if (const auto terms = piecesOf(text, sign); terms.size() > 1)
                return joined(terms, sign == "∧", depth + 1);
        for (const auto& [sign, holds] : comparisons)
            if (const auto sides = piecesOf(text, sign); sides.size() > 1)
                return compared(sides, holds, depth + 1);
        if (constexpr std::string_view negation = "¬"; text.starts_with(negation)) {
            const std::optional<double> truth = numberOf(text.substr(negation.size()), depth + 1);
            return truth ? std::optional<double>(*truth == 0) : std::nullopt;
        }
        if (const Tag saved = objects_.savedAs(text); saved.text("type") == "boolean")
            return saved["value"].flag();
        if (const std::optional<double> number = objects_.savedAs(text)["value"].number())
            return number;
        const std::optional<plane::Value> value = objects_.valueOf(objects_.recipeOf(text));
        const std::optional<plane::Amount> amount = value ? plane::amountOf(*value) : std::nullopt;
        return amount ? std::optional(amount->value) : std::nullopt;
    }

private:
    std::optional<double> joined(std::span<const std::string_view> terms, bool needsAll, int depth)
    {
        std::optional<double> result = needsAll;
        for (const std::string_view term : terms) {
            const std::optional<double> truth = numberOf(term, depth);
            if (!truth)
                result.reset();
            else if ((*truth != 0) != needsAll)
                return !needsAll;
        }
        return result;
    }

    std::optional<double> compared(std::span<const std::string_view> sides, std::array<bool, 3> holds, int depth)
    {
        bool result = true;
        std::optional<double> left = numberOf(sides.front(), depth);
        for (const std::string_view side : sides.subspan(1)) {
            const std::optional<double> right = numberOf(side, depth);
            if (!left || !right)
                return std::nullopt;
            result = result && holds[std::abs(*left - *right) < 1e-8 ? 1 : *left < *right ? 0 : 2];
            left = right;
        }
        return result;
    }

    Objects& objects_;
};

/// The ends of a range, as terms. An empty one is not given.
struct Stretch {
    std::string from;
    std::string to;
};

/// For `x < 3`, `0 ≤ x ≤ a` and `(x > 0) ∧ (x < 3)`. Whether an end belongs to it makes no difference to a graph.
std::optional<Stretch> stretchOf(std::string_view condition, std::string_view variable)
{
    const std::string strict =
        QString::fromUtf8(script::unbracketed(condition)).replace("≤", "<").replace("≥", ">").remove('=').toStdString();
    Stretch stretch;
    for (const std::string_view term : piecesOf(strict, "∧")) {
        std::vector<std::string_view> rising = piecesOf(script::unbracketed(term), "<");
        if (rising.size() == 1) {
            rising = piecesOf(rising.front(), ">");
            std::ranges::reverse(rising);
        }
        const auto at = std::ranges::find(rising, variable);
        if (at == rising.end() || rising.size() == 1)
            return std::nullopt;
        if (at != rising.begin())
            stretch.from = at[-1];
        if (at + 1 != rising.end())
            stretch.to = at[1];
    }
    return stretch;
}

struct Piece {
    std::string_view formula;
    Stretch stretch;
};

/// Each case takes what the earlier ones have left, which is right if they come in rising or in falling order.
std::vector<Piece> casesOf(std::string_view formula, std::string_view variable)
{
    constexpr std::size_t mostCases = 100;
    std::vector<Piece> pieces;
    Stretch rest{"-∞", "∞"};
    for (auto call = script::callIn(formula); call && call->command == "If"; call = script::callIn(formula)) {
        const std::vector<std::string_view>& arguments = call->arguments;
        for (std::size_t index = 0; index + 1 < arguments.size(); index += 2) {
            const std::optional<Stretch> given = stretchOf(arguments[index], variable);
            if (!given || pieces.size() > mostCases)
                return {};
            const bool hasOtherwise = arguments.size() == 3 && !script::callIn(arguments.back());
            if (pieces.empty() && hasOtherwise && !given->from.empty() && !given->to.empty())
                pieces.push_back({arguments.back(), {rest.from, given->from}});
            pieces.push_back(
                {arguments[index + 1],
                 {given->from.empty() ? rest.from : given->from, given->to.empty() ? rest.to : given->to}});
            rest = given->to.empty() ? Stretch{rest.from, given->from} : Stretch{given->to, rest.to};
        }
        if (arguments.size() % 2 == 0)
            return pieces;
        formula = script::unbracketed(arguments.back());
    }
    pieces.push_back({formula, rest});
    return pieces;
}

} // namespace

std::optional<bool> truthOf(std::string_view condition, Objects& objects)
{
    const std::optional<double> truth = Judge(objects).numberOf(condition, 0);
    return truth ? std::optional(*truth != 0) : std::nullopt;
}

std::optional<std::string_view> branchTaken(std::span<const std::string_view> arguments, Objects& objects)
{
    for (; arguments.size() >= 2; arguments = arguments.subspan(2)) {
        const std::optional<bool> truth = truthOf(arguments.front(), objects);
        if (!truth || *truth)
            return truth ? std::optional(arguments[1]) : std::nullopt;
    }
    return arguments.empty() ? std::nullopt : std::optional(arguments.front());
}

std::vector<Recipe> graphsOf(std::string_view formula, std::string_view variable, Objects& objects)
{
    std::vector<Recipe> graphs;
    for (const auto& [piece, stretch] : casesOf(script::unbracketed(formula), variable)) {
        std::optional<Recipe> graph =
            objects.recipeOfStatement("f(" + std::string(variable) + ") = " + std::string(piece));
        if (stretch.from != "-∞" || stretch.to != "∞") {
            const std::optional<Recipe> from = objects.recipeOf(stretch.from);
            const std::optional<Recipe> to = objects.recipeOf(stretch.to);
            graph = graph && from && to ? std::optional(Recipe::call("Function", {*graph, *from, *to})) : std::nullopt;
        }
        if (!objects.valueOf(graph))
            return {};
        graphs.push_back(std::move(*graph));
    }
    return graphs;
}

} // namespace nearside::geogebra
