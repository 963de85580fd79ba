#pragma once

#include "core/formats/geogebra/objects.h"

namespace nearside::geogebra {

/// Ways in which we might work out something, the likeliest first. The saved value tells which of them is right.
using Candidates = std::vector<Recipe>;

/// A `command`, whose outputs are asked for in turn.
class Command {
public:
    Command(std::string_view name, const std::vector<std::string_view>& inputs, Objects& objects);

    [[nodiscard]] Candidates candidatesFor(Tag output);
    /// For a later output of a command whose first was that polygon: its next side, or its next corner.
    [[nodiscard]] Candidates partsOf(const Id& polygon, Tag output);

private:
    [[nodiscard]] Candidates crossingsFor(Tag output);
    [[nodiscard]] Candidates pointsOnPathFor(Tag output) const;
    [[nodiscard]] Candidates cornersOrTheirAngles() const;
    [[nodiscard]] Recipe crossedAs(std::size_t input) const;

    Objects& objects_;
    std::string name_;
    std::vector<std::string_view> inputs_;
    std::vector<Recipe> arguments_; ///< Empty unless each input has one.
    std::size_t outputs_ = 0;       ///< How many were asked for.
    std::size_t sides_ = 0;
    std::size_t corners_ = 2; ///< A regular polygon is given the first two.
};

/// For the `exp` of an `expression`.
[[nodiscard]] Candidates candidatesForExpression(std::string_view text, Objects& objects);

} // namespace nearside::geogebra
