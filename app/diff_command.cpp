#include "app/command.h"
#include "core/compare/diff.h"

#include <iostream>

namespace nearside {

Run declareDiff(CLI::App& command)
{
    const auto* before = command.add_option("OLD", "A diagram, or an empty file")->required();
    const auto* after = command.add_option("NEW", "A diagram, or an empty file")->required();
    return [=] {
        const Reading old = loadVersion(before->as<std::string>());
        std::string place;
        for (const Difference& difference : differencesBetween(old, loadVersion(after->as<std::string>()))) {
            if (std::exchange(place, difference.place) != difference.place && !place.empty())
                std::cout << "on " << place << ":\n";
            std::cout << (place.empty() ? "" : "  ") << nameOf(difference.verb) << ' ' << difference.subject
                      << (difference.detail.empty() ? "" : ": ") << difference.detail << '\n';
        }
        return 0;
    };
}

} // namespace nearside
