#pragma once

#include "core/document/units.h"

#include <cmath>

namespace nearside {

/// How a ruler is divided at some zoom. A guide lands on a tick.
struct RulerTicks {
    static constexpr int perLabel = 10;

    /// The step is 1, 2 or 5 times a power of ten of the unit.
    RulerTicks(const Units& pageUnits, double zoom) : units(pageUnits)
    {
        constexpr double leastPixels = 5.5;
        const double least = units.fromPage(leastPixels / zoom);
        const double exponent = std::ceil(std::log10(least));
        const double power = std::pow(10, exponent);
        step = power;
        for (const double smaller : {power / 2, power / 5})
            if (smaller >= least)
                step = smaller;
        decimals = std::max(0, 1 - static_cast<int>(exponent));
    }

    /// Where a tick is on the page.
    [[nodiscard]] double placeOf(double index) const { return units.toPage(index * step); }
    [[nodiscard]] double indexAt(double place) const { return units.fromPage(place) / step; }

    Units units;
    double step = 1;  ///< From one tick to the next, in the unit.
    int decimals = 0; ///< Enough to write the amount at any tick.
};

} // namespace nearside
