#pragma once

#include "core/plane/term.h"

#include <span>

namespace nearside::plane {

/// Arithmetic on one number or two. That on one ignores `b`.
struct Operation {
    std::string_view name;
    int arity = 1;
    double (*apply)(double a, double b) = nullptr;
};

[[nodiscard]] std::span<const Operation> operations();

/// A function of one number, with all else worked out. It is a flat list of steps, so however long a chain of
/// definitions led to it, it needs no recursion.
class Formula {
public:
    /// One that would be longer is not a number anywhere.
    static constexpr std::size_t mostSteps = 500;

    /// The variable itself.
    Formula() = default;
    explicit Formula(double constant) : steps_{{.constant = constant}} {}
    Formula(std::string_view operation, const Formula& a, const std::optional<Formula>& b = {});

    /// NaN where it has no value.
    double operator()(double variable) const;
    /// This function of `inner`.
    [[nodiscard]] Formula of(const Formula& inner) const;
    /// True if it is `a x + b` by its form, whatever its constants are.
    [[nodiscard]] bool isLinear() const;
    [[nodiscard]] bool isTooLong() const { return steps_.empty(); }
    [[nodiscard]] Term term(std::string_view variable) const;

    bool operator==(const Formula&) const = default;

private:
    /// With neither, it is the variable.
    struct Step {
        const Operation* operation = nullptr;
        std::optional<double> constant;

        bool operator==(const Step&) const = default;
    };

    template <class Result>
    Result fold(const auto& leaf, const auto& combine) const;

    std::vector<Step> steps_{Step{}}; ///< Operands come before their operation.
};

} // namespace nearside::plane
