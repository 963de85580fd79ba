#include "core/placing/tidy_up_spacing.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <utility>

namespace nearside::tidy {
namespace {

/// The narrowest gap that shows a connector's head and some of its line.
constexpr double narrowestGap = 30;
constexpr double endless = std::numeric_limits<double>::infinity();

} // namespace

Spacing::Spacing(std::vector<Stop> stops, std::vector<Rule> rules) : stops_(std::move(stops)), rules_(std::move(rules))
{
    std::optional<std::size_t> last;
    for (std::size_t stop = 0; stop < stops_.size(); ++stop)
        if (const auto before = stops_[stop].isInOrder ? std::exchange(last, stop) : std::nullopt)
            rules_.push_back({*before, stop});
    std::erase_if(rules_, [&](const Rule& rule) {
        return rule.from >= rule.to || (stops_[rule.from].isPinned() && stops_[rule.to].isPinned());
    });
    std::ranges::stable_sort(rules_, {}, &Rule::to);
    findSpans();
}

Spacing::Levels Spacing::levelsOf(const Rule& rule, double gap)
{
    return {rule.touching ? std::max(rule.needed, *rule.touching + gap) : rule.needed, rule.needed, rule.least};
}

/// Each stop takes the nearest of its neighbours that lie past the last span.
void Spacing::findSpans()
{
    for (const Rule& rule : rules_) {
        const bool replaces = !spans_.empty() && spans_.back().to == rule.to;
        const std::size_t earlier = spans_.size() - (replaces ? 1 : 0);
        if (!rule.touching || (earlier > 0 && rule.from < spans_[earlier - 1].to))
            continue;
        if (!replaces)
            spans_.push_back(rule);
        else if (gapOf(rule) < gapOf(spans_.back()) - hair)
            spans_.back() = rule;
    }
}

bool Spacing::isPossible() const
{
    const std::vector<Levels> highest = highestPlaces(0);
    for (std::size_t stop = 0; stop < stops_.size(); ++stop)
        if (highest[stop].back() < stops_[stop].low - hair)
            return false;
    return true;
}

double Spacing::usualGap() const
{
    if (spans_.empty())
        return 0;
    double narrowest = endless;
    for (const Rule& rule : rules_)
        if (rule.touching)
            narrowest = std::min(narrowest, std::max(gapOf(rule), narrowestGap));
    const auto isAt = [](double place, const Stop& stop) {
        return !stop.isInOrder || std::abs(place - stop.at) < hair;
    };
    if (std::ranges::equal(places(narrowest), stops_, isAt))
        return narrowest;

    std::vector<double> gaps;
    gaps.reserve(spans_.size());
    for (const Rule& span : spans_)
        gaps.push_back(std::max(gapOf(span), narrowestGap));
    std::ranges::sort(gaps);
    return std::round((gaps[(gaps.size() - 1) / 2] + gaps[gaps.size() / 2]) / 2);
}

/// For each stop in order, its distance from the last. What lies within a span is stretched with it.
std::vector<double> Spacing::stepsFor(const std::vector<double>& lengths) const
{
    std::vector<double> steps(stops_.size());
    std::optional<double> last;
    for (std::size_t stop = 0; stop < stops_.size(); ++stop)
        if (stops_[stop].isInOrder)
            steps[stop] = stops_[stop].at - std::exchange(last, stops_[stop].at).value_or(stops_[stop].at);
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        const Rule& span = spans_[i];
        const double start = stops_[span.from].at;
        const double length = lengthOf(span);
        const double wanted = lengths[i];
        if (std::abs(length - wanted) < hair)
            continue;
        double reached = 0;
        for (std::size_t stop = span.from + 1; stop < span.to; ++stop) {
            if (!stops_[stop].isInOrder)
                continue;
            const double fraction = length > 0 ? (stops_[stop].at - start) / length : 0;
            const double offset = std::min(wanted, std::round(2 * wanted * fraction) / 2);
            steps[stop] = offset - std::exchange(reached, offset);
        }
        steps[span.to] = wanted - reached;
    }
    return steps;
}

std::vector<Spacing::Levels> Spacing::highestPlaces(double gap) const
{
    std::vector<Levels> highest(stops_.size());
    for (std::size_t stop = 0; stop < stops_.size(); ++stop)
        highest[stop].fill(stops_[stop].high);
    for (const Rule& rule : rules_ | std::views::reverse) {
        const Levels distances = levelsOf(rule, gap);
        for (std::size_t level = 0; level < distances.size(); ++level)
            highest[rule.from][level] = std::min(highest[rule.from][level], highest[rule.to][level] - distances[level]);
    }
    return highest;
}

std::vector<double> Spacing::sweep(const std::vector<double>& steps, double gap) const
{
    const std::vector<Levels> highest = highestPlaces(gap);
    std::vector<double> result(stops_.size());
    auto rule = rules_.begin();
    double last = startFor(steps);
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        Levels lowest;
        lowest.fill(stops_[stop].low);
        for (; rule != rules_.end() && rule->to == stop; ++rule) {
            const Levels distances = levelsOf(*rule, gap);
            for (std::size_t level = 0; level < distances.size(); ++level)
                lowest[level] = std::max(lowest[level], result[rule->from] + distances[level]);
        }
        double place = stops_[stop].isInOrder ? last + steps[stop] : -endless;
        for (std::size_t level = 0; level < lowest.size(); ++level)
            place = std::max(std::min(place, highest[stop][level]), lowest[level]);
        result[stop] = std::min(place, highest[stop].back());
        if (stops_[stop].isInOrder)
            last = result[stop];
    }
    return result;
}

/// The first pinned stop keeps the whole in place, or with none the first of all.
double Spacing::startFor(const std::vector<double>& steps) const
{
    double length = 0;
    for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
        length += steps[stop];
        if (stops_[stop].isInOrder && stops_[stop].isPinned())
            return stops_[stop].at - length;
    }
    const auto first = std::ranges::find_if(stops_, &Stop::isInOrder);
    return first == stops_.end() ? 0 : first->at;
}

std::vector<double> Spacing::places(double gap) const
{
    std::vector<double> lengths;
    lengths.reserve(spans_.size());
    for (const Rule& span : spans_)
        lengths.push_back(gap > 0 ? levelsOf(span, gap).front() : lengthOf(span));
    const std::vector<double> tried = sweep(stepsFor(lengths), gap);

    // A span must not ask again and again for a length that it cannot have, or what lies within it would creep.
    for (std::size_t i = 0; i < spans_.size(); ++i) {
        const Rule& span = spans_[i];
        const double reached = tried[span.to] - tried[span.from];
        if (std::abs(reached - lengths[i]) < hair)
            continue;
        const bool holdsStops = std::any_of(&stops_[span.from + 1], &stops_[span.to], std::mem_fn(&Stop::isInOrder));
        const double now = lengthOf(span);
        lengths[i] = holdsStops ? now : std::clamp(reached, std::min(now, lengths[i]), std::max(now, lengths[i]));
    }
    return sweep(stepsFor(lengths), gap);
}

} // namespace nearside::tidy
