#pragma once

#include <array>
#include <limits>
#include <optional>
#include <vector>

// Places stops along one axis, in their order, so that they keep the distances that they need.
namespace nearside::tidy {

/// Places that differ by less are the same.
inline constexpr double hair = 0.01;

struct Stop {
    double at = 0;
    /// It keeps its order and, if nothing else decides, its distance from the last such stop.
    bool isInOrder = false;
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool isPinned() const { return low == high; }
    void pin() { low = high = at; }
};

/// A distance from one stop to a later one.
struct Rule {
    std::size_t from = 0;
    std::size_t to = 0;
    double least = 0;  ///< It is never less than this,
    double needed = 0; ///< nor than this if there is room.
    /// If the stops are those of neighbours, the distance at which they would touch. The gap between them is evened.
    std::optional<double> touching;
};

class Spacing {
public:
    /// `stops` rise. A rule that does not lead to a later stop is passed over.
    Spacing(std::vector<Stop> stops, std::vector<Rule> rules);

    /// False if stops that cannot move leave no room even for the least distances.
    [[nodiscard]] bool isPossible() const;
    /// The gap that neighbours share already, or else their median one. Zero if there are no neighbours.
    [[nodiscard]] double usualGap() const;
    /// A place for each stop, with neighbours `gap` apart where that can be. With zero, no gap is evened.
    [[nodiscard]] std::vector<double> places(double gap) const;

private:
    /// From the gentlest demand to the strictest.
    using Levels = std::array<double, 3>;

    [[nodiscard]] static Levels levelsOf(const Rule& rule, double gap);
    [[nodiscard]] double lengthOf(const Rule& rule) const { return stops_[rule.to].at - stops_[rule.from].at; }
    [[nodiscard]] double gapOf(const Rule& rule) const { return lengthOf(rule) - *rule.touching; }
    void findSpans();
    [[nodiscard]] std::vector<double> stepsFor(const std::vector<double>& lengths) const;
    [[nodiscard]] double startFor(const std::vector<double>& steps) const;
    [[nodiscard]] std::vector<Levels> highestPlaces(double gap) const;
    [[nodiscard]] std::vector<double> sweep(const std::vector<double>& steps, double gap) const;

    std::vector<Stop> stops_;
    std::vector<Rule> rules_; ///< Rising by `to`.
    /// The rules whose gaps are evened. They don't overlap, so a parent keeps its place between its children.
    std::vector<Rule> spans_;
};

} // namespace nearside::tidy
