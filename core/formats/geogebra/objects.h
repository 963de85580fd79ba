#pragma once

#include "core/constructing/workbench.h"
#include "core/formats/geogebra/view.h"

namespace nearside::geogebra {

/// What has been made of a file so far, and the means to read an input or an expression that speaks of it.
class Objects {
public:
    explicit Objects(Tag root);

    /// The `element` with that label, which may be missing.
    [[nodiscard]] Tag savedAs(std::string_view label) const;
    /// The name that the object with that label gets.
    [[nodiscard]] std::string nameFor(std::string_view label);
    /// Lets later texts refer to `made` by that label.
    void enter(std::string_view label, const Element& made) { ids_.emplace(label, made.id); }

    /// For a label or an expression. Nothing if it uses something that we lack.
    [[nodiscard]] std::optional<Recipe> recipeOf(std::string_view text);
    /// The same for a whole statement, such as `f(t) = 2t`.
    [[nodiscard]] std::optional<Recipe> recipeOfStatement(std::string_view text);
    /// Nothing if its sorts don't fit, or a file could not hold it.
    [[nodiscard]] std::optional<plane::Value> valueOf(const std::optional<Recipe>& recipe) const;
    /// Where a `startPoint` is now.
    [[nodiscard]] std::optional<Point> placeOf(Tag startPoint);

    const View view;
    Workbench bench;

private:
    [[nodiscard]] std::optional<Recipe> parsed(decltype(plane::parseStatement)& parse, std::string_view text);

    std::unordered_map<std::string_view, Tag> saved_;
    std::unordered_map<std::string_view, Id> ids_;
};

/// `pattern` with the `arguments` in place of its `$1`, `$2` and so on. Nothing unless it uses the last and no later
/// one.
[[nodiscard]] std::optional<Recipe> filledIn(std::string_view pattern, std::span<const Recipe> arguments);

} // namespace nearside::geogebra
