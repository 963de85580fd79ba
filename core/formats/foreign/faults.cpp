#include "core/formats/foreign/faults.h"

namespace nearside {

void Faults::add(std::string_view outcome, std::string_view cause, const std::string& place)
{
    constexpr std::size_t mostKinds = 20; // Each is a line of the summary.
    std::string kind = std::string(outcome) + " (" + std::string(cause) + ')';
    if (!told_.insert(kind + place).second)
        return;
    if (kinds_.size() < mostKinds)
        kinds_.insert(kind);
    else if (!kinds_.contains(kind))
        kind = std::string(outcome) + " (for other causes)";
    notes_.add(kind, place);
}

std::string placeNamed(std::string_view id, const std::string& position)
{
    return id.empty() ? position : std::string(id) + ", " + position;
}

} // namespace nearside
