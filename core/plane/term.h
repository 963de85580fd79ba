#pragma once

#include "core/geometry/point.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace nearside::plane {

/// A definition as a tree, such as `Midpoint(A, (2, 3))`. It names no object: it has numbered inputs.
struct Term {
    enum class Form : std::uint8_t { Number, Text, Input, Variable, Call };

    Form form = Form::Number;
    double number = 0;
    std::size_t input = 0;
    std::string word; ///< The text, the variable's letter, or the command as the table of rules spells it.
    std::vector<Term> arguments;
    std::size_t offset = 0; ///< The byte at which it was typed, for messages. Terms that differ only in this are equal.

    [[nodiscard]] static Term of(double number) { return {.number = number}; }
    [[nodiscard]] static Term of(Point point) { return call(",", {of(point.x), of(point.y)}); }
    [[nodiscard]] static Term ofInput(std::size_t index) { return {.form = Form::Input, .input = index}; }
    [[nodiscard]] static Term ofText(std::string text) { return {.form = Form::Text, .word = std::move(text)}; }
    /// Besides the commands, there are "+", "-", "*", "/", "^" and "°"; "," for a pair of coordinates; "()" for a
    /// function at a value; and "in", whose first argument counts in the coordinates that are its second.
    [[nodiscard]] static Term call(std::string_view command, std::vector<Term> arguments = {})
    {
        return {.form = Form::Call, .word = std::string(command), .arguments = std::move(arguments)};
    }

    [[nodiscard]] bool calls(std::string_view command) const { return form == Form::Call && word == command; }
    /// The coordinates, if it is a pair of bare numbers.
    [[nodiscard]] std::optional<Point> asPair() const;
    /// Itself without any `in` at its end.
    [[nodiscard]] const Term& core() const { return calls("in") ? arguments.front() : *this; }
    [[nodiscard]] Term& core() { return calls("in") ? arguments.front() : *this; }

    /// True if `test` is true for it or for any term within it.
    [[nodiscard]] bool contains(const auto& test) const
    {
        bool found = test(*this);
        for (auto argument = arguments.begin(); !found && argument != arguments.end(); ++argument)
            found = argument->contains(test);
        return found;
    }
    /// Lets `edit` change or replace each input within it.
    void editInputs(const auto& edit)
    {
        if (form == Form::Input)
            edit(*this);
        else
            for (Term& argument : arguments)
                argument.editInputs(edit);
    }
    /// True if its numbers are finite, and it is not nested too deeply to be read back.
    [[nodiscard]] bool isWithinLimits() const;

    bool operator==(const Term& other) const;
};

} // namespace nearside::plane
