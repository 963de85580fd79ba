#pragma once

#include "core/routing/elbow.h"
#include "core/routing/spread.h"

#include <random>

namespace nearside::testing {

/// Boxes and the connectors between them, routed and spread as a scene does it.
struct Layout {
    std::vector<Rect> boxes;
    std::vector<std::array<std::size_t, 2>> links;

    /// Twelve boxes at least `gap` apart in a square of that `size`, and as many connectors.
    static Layout random(unsigned seed, double gap, double size)
    {
        std::mt19937 generator(seed);
        const auto between = [&](double low, double high) {
            return low + static_cast<double>(generator() % static_cast<unsigned>(high - low));
        };
        Layout layout;
        while (layout.boxes.size() < 12) {
            const Point corner{between(0, size), between(0, size)};
            const Rect box = Rect::between(corner, corner + Vector{between(60, 160), between(40, 90)});
            if (std::ranges::none_of(layout.boxes, [&](const Rect& other) { return other.grown(gap).intersects(box); }))
                layout.boxes.push_back(box);
        }
        for (std::size_t from = 0; from < 12; ++from)
            layout.links.push_back({from, (from + 1 + generator() % 11) % 12});
        return layout;
    }

    [[nodiscard]] auto obstacles() const
    {
        return [this](const Rect& area) {
            std::vector<Rect> found;
            std::ranges::copy_if(boxes, std::back_inserter(found),
                                 [&](const Rect& box) { return box.intersects(area); });
            return found;
        };
    }

    [[nodiscard]] ElbowRoute route(const Terminal& start, const Terminal& end, const Polyline& waypoints = {}) const
    {
        return routeElbow({start, end, waypoints, obstacles()});
    }

    [[nodiscard]] std::vector<Polyline> rawRoutes() const
    {
        std::vector<Polyline> routes;
        routes.reserve(links.size());
        for (const auto [from, to] : links)
            routes.push_back(route({boxes[from], {}, true}, {boxes[to], {}, true}).points);
        return routes;
    }

    [[nodiscard]] std::vector<Polyline> spread(const std::vector<Polyline>& raw, bool neighboursReversed = false) const
    {
        const auto rawRoute = [&](std::size_t i) {
            return RawRoute{raw[i],
                            std::string_view("abcdefghijklmnopqrstuvwxyz").substr(i, 1),
                            {boxes[links[i][0]], boxes[links[i][1]]}};
        };
        std::vector<Polyline> routes;
        for (std::size_t i = 0; i < raw.size(); ++i) {
            std::vector<RawRoute> neighbours;
            for (std::size_t j = 0; j < raw.size(); ++j)
                if (j != i && Rect::bounding(raw[i]).grown(spreadReach).intersects(Rect::bounding(raw[j])))
                    neighbours.push_back(rawRoute(j));
            if (neighboursReversed)
                std::ranges::reverse(neighbours);
            routes.push_back(spreadRoute(rawRoute(i), neighbours, obstacles()));
        }
        return routes;
    }
};

} // namespace nearside::testing
