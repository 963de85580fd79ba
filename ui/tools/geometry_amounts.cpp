#include "ui/tools/geometry_amounts.h"

#include "core/base/expression.h"
#include "core/base/number.h"
#include "core/constructing/enclosure.h"
#include "core/constructing/sites.h"

#include <QRegularExpression>

#include <numeric>

namespace nearside::amounts {
namespace {

using plane::Sort;

Operand number(double value)
{
    return {value, {Sort::Number, plane::Amount{value}}};
}

Operand degrees(double value)
{
    return {Recipe::call("°", {value}), {Sort::Angle, plane::Amount{toRadians(value)}}};
}

QString shownNumber(double value)
{
    return QString::fromStdString(formatNumber(value));
}

double centimetresOf(double lengthOnPage)
{
    return roundToDecimals(lengthOnPage / plane::unitsPerCentimetre, 9);
}

/// What is typed, or with nothing typed the pointer's amount, which it shows. Nothing unless it `fits`.
std::optional<double> numberOr(ToolContext& context, const QString& prompt, double pointed, bool (*fits)(double))
{
    const std::optional<double> amount = context.typed.isEmpty() ? pointed + 0.0 : context.askNumber(prompt);
    const bool isGood = amount && std::isfinite(*amount) && fits(*amount);
    context.overlay.question = {prompt, isGood};
    if (isGood)
        context.overlay.readout = shownNumber(*amount);
    return isGood ? amount : std::nullopt;
}

bool anyNumber(double /*value*/)
{
    return true;
}

/// `sorts` says which of the three are lengths, and which angles.
Operands measuresOfTriangle(ToolContext& context, const QString& prompt, const std::array<Sort, 3>& sorts)
{
    // A comma between two digits is a decimal one, unless nothing else parts the numbers.
    static const QRegularExpression gap(R"([,;]?\s+(?=[\d.,(])|;)");
    QStringList parts = context.typed.split(gap, Qt::SkipEmptyParts);
    if (parts.size() == 1)
        parts = context.typed.split(',');
    Operands measures;
    for (qsizetype i = 0; i < parts.size() && parts.size() == std::ssize(sorts); ++i) {
        const std::string text = parts[i].toStdString();
        const bool isAngle = sorts[i] == Sort::Angle;
        if (const double amount = (isAngle ? evaluate(text) : context.units().parse(text)).value_or(0); amount > 0)
            measures.push_back(isAngle ? degrees(amount) : number(centimetresOf(amount)));
    }
    context.overlay.question = {prompt, measures.size() == sorts.size(), " "};
    context.overlay.readout = prompt;
    return context.overlay.question->isAnswered ? measures : Operands{};
}

} // namespace

Operands radius(ToolContext& context, const Pointed& pointed, Before before)
{
    const double distance = before.back().point().distanceTo(pointed.at) * plane::unitsPerCentimetre;
    const std::optional<double> typed = context.askLength(ToolContext::tr("Radius"));
    // It has one decimal fewer than a length that is drawn, so that a round one is easy to hit.
    const double length = context.typed.isEmpty() ? context.rounded(distance / 10) * 10 : typed.value_or(0);
    context.overlay.question->isAnswered = length > 0;
    context.overlay.readout = context.shown(length);
    return length > 0 ? Operands{number(centimetresOf(length))} : Operands{};
}

Operands numberOfSides(ToolContext& context, const Pointed& pointed, Before before)
{
    const Line side{before[0].point(), before[1].point()};
    const double apothem = std::abs(side.vector().unit().cross(pointed.at - side.startPoint));
    const double byPointer =
        std::clamp(std::round(std::numbers::pi / std::atan2(side.length() / 2, apothem)), 3.0, 24.0);
    const auto fits = [](double count) { return count >= 3 && count <= 1000 && count == std::round(count); };
    const std::optional<double> count = numberOr(context, ToolContext::tr("Number of sides"), byPointer, fits);
    return count ? Operands{number(*count)} : Operands{};
}

Operands ratio(ToolContext& context, const Pointed& pointed, Before before)
{
    constexpr int finest = 6;
    std::array<double, 2> shares{1, 1};
    if (context.typed.isEmpty()) {
        const double t = Line{before[0].point(), before[1].point()}.nearest(pointed.at).t;
        const auto missOf = [&](double first, double second) { return std::abs(first / (first + second) - t); };
        for (int whole = 3; whole <= finest; ++whole)
            for (int first = 1; first < whole; ++first)
                if (std::gcd(first, whole) == 1 && missOf(first, whole - first) < missOf(shares[0], shares[1]))
                    shares = {static_cast<double>(first), static_cast<double>(whole - first)};
    } else {
        shares = {evaluate(context.typed.section(':', 0, 0).toStdString()).value_or(0),
                  evaluate(context.typed.section(':', 1).toStdString()).value_or(0)};
    }
    const bool fits = shares[0] != 0 && shares[1] != 0 && shares[0] + shares[1] != 0;
    context.overlay.question = {ToolContext::tr("Ratio"), fits, ":"};
    context.overlay.readout = shownNumber(shares[0]) + " : " + shownNumber(shares[1]);
    return fits ? Operands{number(shares[0]), number(shares[1])} : Operands{};
}

Operands angle(ToolContext& context, const Pointed& pointed, Before before)
{
    const Point centre = before.back().point();
    const double turn = turnBetween(before.front().pointedAt - centre, pointed.at - centre);
    const std::optional<double> amount =
        numberOr(context, ToolContext::tr("Angle"), std::round(turn / 5) * 5, anyNumber);
    context.overlay.readout += "°";
    return amount ? Operands{degrees(*amount)} : Operands{};
}

Operands factor(ToolContext& context, const Pointed& pointed, Before before)
{
    const Point centre = before.back().point();
    const Vector arm = before.front().pointedAt - centre;
    const double byPointer = roundToDecimals(arm.dot(pointed.at - centre) / arm.dot(arm), 1);
    const auto amount =
        numberOr(context, ToolContext::tr("Factor"), byPointer, [](double value) { return value != 0; });
    return amount ? Operands{number(*amount)} : Operands{};
}

Operands threeSides(ToolContext& context, const Pointed& /*pointed*/, Before /*before*/)
{
    return measuresOfTriangle(context, "AB  AC  BC", {Sort::Number, Sort::Number, Sort::Number});
}

Operands sideAngleSide(ToolContext& context, const Pointed& /*pointed*/, Before /*before*/)
{
    return measuresOfTriangle(context, "AB  ∠A  AC", {Sort::Number, Sort::Angle, Sort::Number});
}

Operands angleSideAngle(ToolContext& context, const Pointed& /*pointed*/, Before /*before*/)
{
    return measuresOfTriangle(context, "AB  ∠A  ∠B", {Sort::Number, Sort::Angle, Sort::Angle});
}

Operands reachOfAxes(ToolContext& context, const Pointed& pointed, Before before)
{
    constexpr double usual = 5;
    const Vector arm = pointed.at - before.front().point();
    const auto whole = [&](double length) {
        return arm.length() < 0.5 ? usual : std::max(1.0, std::round(std::abs(length)));
    };
    const auto across =
        numberOr(context, ToolContext::tr("Up to"), whole(arm.x), [](double value) { return value > 0; });
    return across ? Operands{number(*across), number(context.typed.isEmpty() ? whole(arm.y) : *across)} : Operands{};
}

Operands bound(ToolContext& context, const Pointed& pointed, Before before)
{
    const Operand* line = before.empty() ? pointed.axes() : &before.front();
    if (!line)
        return {};
    const Rect& range = line->axes().range;
    const auto amount = numberOr(context, ToolContext::tr("Number"),
                                 roundCoordinatesIn(line->axes(), pointed.at, pointed.reach).x, anyNumber);
    if (!amount)
        return {};
    Operand end = number(*amount);
    if (context.typed.isEmpty() && (*amount < range.left || *amount > range.right)) {
        end.recipe = *amount < range.left ? Recipe::call("-", {Recipe::call("∞", {})}) : Recipe::call("∞", {});
        context.overlay.readout = *amount < range.left ? "−∞" : "∞";
    }
    context.overlay.pins.push_back(
        plane::toPage(line->axes().placed(Point{std::clamp(*amount, range.left, range.right), 0})));
    return before.empty() ? Operands{*line, end} : Operands{end};
}

Operands abscissa(ToolContext& context, const Pointed& pointed, Before before)
{
    const plane::Axes frame{std::get<plane::Curve>(before.front().value.data).placed};
    const std::optional<Site> site = siteAt(pointed);
    const auto x = numberOr(context, "x", roundCoordinatesIn(frame, pointed.at, pointed.reach).x, anyNumber);
    if (!context.typed.isEmpty() || !site || !site->standsOut())
        return x ? Operands{number(*x)} : Operands{};
    context.overlay.snap = Snap{plane::toPage(site->point.point()), site->kind};
    context.overlay.readout.clear();
    Operand followed = number(frame.placed.inverse()(site->point.point()).x);
    followed.recipe = Recipe::call("x", {site->point.recipe});
    return {followed};
}

Operands enclosure(ToolContext& context, const Pointed& pointed, Before /*before*/)
{
    return enclosureOf(pointed, context.view);
}

} // namespace nearside::amounts
