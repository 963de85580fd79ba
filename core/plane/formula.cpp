#include "core/plane/formula.h"

#include <algorithm>
#include <array>

namespace nearside::plane {
namespace {

/// Unlike `std::pow`, it has the odd roots of negative numbers, and no value wherever either operand has none.
double power(double base, double exponent)
{
    if (std::isnan(base) || std::isnan(exponent))
        return NAN;
    for (int root = 3; root < 20 && base < 0 && exponent != std::round(exponent); root += 2)
        if (const double times = std::round(exponent * root); std::abs(exponent * root - times) < 1e-9)
            return std::pow(-base, exponent) * std::pow(-1, times);
    return std::pow(base, exponent);
}

constexpr auto allOperations = std::to_array<Operation>({
    {"+", 2, [](double a, double b) { return a + b; }},
    {"-", 2, [](double a, double b) { return a - b; }},
    {"*", 2, [](double a, double b) { return a * b; }},
    {"/", 2, [](double a, double b) { return a / b; }},
    {"^", 2, power},
    {"-", 1, [](double a, double) { return 0 - a; }},
    {"sqrt", 1, [](double a, double) { return std::sqrt(a); }},
    {"cbrt", 1, [](double a, double) { return std::cbrt(a); }},
    {"nroot", 2, [](double a, double n) { return power(a, 1 / n); }},
    {"abs", 1, [](double a, double) { return std::abs(a); }},
    {"sgn", 1, [](double a, double) { return a == 0 ? 0 : a / std::abs(a); }},
    {"floor", 1, [](double a, double) { return std::floor(a); }},
    {"ceil", 1, [](double a, double) { return std::ceil(a); }},
    {"round", 1, [](double a, double) { return std::round(a); }},
    {"exp", 1, [](double a, double) { return std::exp(a); }},
    {"ln", 1, [](double a, double) { return std::log(a); }},
    {"lg", 1, [](double a, double) { return std::log10(a); }},
    {"ld", 1, [](double a, double) { return std::log2(a); }},
    {"log", 1, [](double a, double) { return std::log(a); }},
    {"log", 2, [](double base, double a) { return std::log(a) / std::log(base); }},
    {"sin", 1, [](double a, double) { return std::sin(a); }},
    {"cos", 1, [](double a, double) { return std::cos(a); }},
    {"tan", 1, [](double a, double) { return std::tan(a); }},
    {"cot", 1, [](double a, double) { return 1 / std::tan(a); }},
    {"sec", 1, [](double a, double) { return 1 / std::cos(a); }},
    {"csc", 1, [](double a, double) { return 1 / std::sin(a); }},
    {"asin", 1, [](double a, double) { return std::asin(a); }},
    {"acos", 1, [](double a, double) { return std::acos(a); }},
    {"atan", 1, [](double a, double) { return std::atan(a); }},
    {"atan2", 2, [](double y, double x) { return std::atan2(y, x); }},
    {"sinh", 1, [](double a, double) { return std::sinh(a); }},
    {"cosh", 1, [](double a, double) { return std::cosh(a); }},
    {"tanh", 1, [](double a, double) { return std::tanh(a); }},
    {"Min", 2, [](double a, double b) { return std::isnan(b) ? b : std::min(a, b); }},
    {"Max", 2, [](double a, double b) { return std::isnan(b) ? b : std::max(a, b); }},
    {"Mod", 2, [](double a, double b) { return a - std::abs(b) * std::floor(a / std::abs(b)); }},
    // These two cut a function off outside its range.
    {"IfAtLeast", 2, [](double a, double least) { return a >= least ? a : NAN; }},
    {"IfAtMost", 2, [](double a, double most) { return a <= most ? a : NAN; }},
});

} // namespace

std::span<const Operation> operations()
{
    return allOperations;
}

Formula::Formula(std::string_view operation, const Formula& a, const std::optional<Formula>& b) : steps_(a.steps_)
{
    if (b)
        steps_.insert(steps_.end(), b->steps_.begin(), b->steps_.end());
    steps_.push_back({&*std::ranges::find_if(
        allOperations, [&](const Operation& each) { return each.name == operation && each.arity == (b ? 2 : 1); })});
    if (a.isTooLong() || (b && b->isTooLong()) || steps_.size() > mostSteps)
        steps_ = {};
}

/// Works through the steps: `leaf(constant)` for a constant or the variable, and `combine(operation, a, b)` for the
/// rest.
template <class Result>
Result Formula::fold(const auto& leaf, const auto& combine) const
{
    thread_local std::vector<Result> stack;
    stack.clear();
    for (const Step& step : steps_) {
        if (!step.operation) {
            stack.push_back(leaf(step.constant));
            continue;
        }
        Result second{};
        if (step.operation->arity == 2) {
            second = std::move(stack.back());
            stack.pop_back();
        }
        stack.back() = combine(*step.operation, std::move(stack.back()), std::move(second));
    }
    return std::move(stack.back());
}

double Formula::operator()(double variable) const
{
    if (steps_.size() <= 1)
        return isTooLong() ? NAN : steps_.front().constant.value_or(variable);
    return fold<double>([&](const std::optional<double>& constant) { return constant.value_or(variable); },
                        [](const Operation& operation, double a, double b) { return operation.apply(a, b); });
}

Formula Formula::of(const Formula& inner) const
{
    Formula result;
    result.steps_.clear();
    for (const Step& step : steps_) {
        if (step == Step{})
            result.steps_.insert(result.steps_.end(), inner.steps_.begin(), inner.steps_.end());
        else
            result.steps_.push_back(step);
        if (inner.isTooLong() || result.steps_.size() > mostSteps) {
            result.steps_ = {};
            break;
        }
    }
    return result;
}

bool Formula::isLinear() const
{
    constexpr int higher = 2;
    const auto degreeOf = [](const Operation& operation, int a, int b) {
        if (operation.name == "+" || operation.name == "-")
            return std::max(a, b);
        if (operation.name == "*" || (operation.name == "/" && b == 0))
            return a + b;
        return a + b == 0 ? 0 : higher;
    };
    return !isTooLong() &&
           fold<int>([](const std::optional<double>& constant) { return constant ? 0 : 1; }, degreeOf) < higher;
}

Term Formula::term(std::string_view variable) const
{
    const auto leaf = [&](const std::optional<double>& constant) {
        return constant ? Term::of(*constant) : Term{.form = Term::Form::Variable, .word = std::string(variable)};
    };
    return fold<Term>(leaf, [](const Operation& operation, Term a, Term b) {
        Term call = Term::call(operation.name);
        call.arguments.push_back(std::move(a));
        if (operation.arity == 2)
            call.arguments.push_back(std::move(b));
        return call;
    });
}

} // namespace nearside::plane
