#include "core/scene/sharing.h"

#include "core/routing/side_sharing.h"

namespace nearside {
namespace {

/// More ends than this take no notice of each other, or one edit would reroute a whole hub.
constexpr std::size_t mostSharers = 16;

bool floatsFreely(const LineBody& line, End end)
{
    return line.glue(end) && line.glue(end)->floats() && line.routing->waypoints.empty();
}

/// `own`, and those of the `dependents` that are lines on visible layers, each once and from back to front.
std::vector<Slot> linesAmong(const Page& page, std::span<const Slot> dependents, Slot own)
{
    std::vector<Slot> lines;
    std::ranges::unique_copy(dependents, std::back_inserter(lines));
    std::erase_if(lines, [&](Slot slot) {
        const Element& element = page.elements[slot];
        return slot != own && (element.kind() != Kind::Line || !page.layerOf(element).visible);
    });
    page.sortBackToFront(lines);
    return lines;
}

Rank rankOf(const Page& page, const Backlinks& dependents, Slot slot)
{
    const LineBody& line = *page.elements[slot].as<LineBody>();
    if (!floatsFreely(line, End::Start) || !floatsFreely(line, End::Finish))
        return {};
    const Id& from = line.glue(End::Start)->element;
    const Id& to = line.glue(End::Finish)->element;
    if (line.routing->route == Route::Elbow && from != to) // Spreading keeps these apart.
        return {};
    const auto candidates = std::ranges::min({dependents.to(from), dependents.to(to)}, {}, std::ranges::size);
    if (candidates.size() < 2 || candidates.size() > mostSharers)
        return {};
    std::vector<Slot> parallel = linesAmong(page, candidates, slot);
    std::erase_if(parallel, [&](Slot each) {
        const Routing& other = *page.elements[each].as<LineBody>()->routing;
        return !other.waypoints.empty() || !std::ranges::is_permutation(other.glue, line.routing->glue);
    });
    // What is left of one connector is right of another that runs the other way.
    if (to < from)
        std::ranges::reverse(parallel);
    return {static_cast<std::uint8_t>(std::ranges::find(parallel, slot) - parallel.begin()),
            static_cast<std::uint8_t>(parallel.size())};
}

/// For an end that is glued to the shape in `frame`. None if it claims no side, or if that depends on another's course.
std::optional<SideClaim> claimOf(const Page& page, const LineBody& line, End end, const Frame& frame)
{
    const auto at = [](Point point, bool mayChoose = false) { return SideClaim{Rect::around(point, 0), mayChoose}; };
    if (const auto* port = line.glue(end)->at<Glue::Port>())
        return at(frame.at(port->fraction));
    if (!line.glue(end)->floats())
        return std::nullopt;
    if (const Polyline& waypoints = line.routing->waypoints; !waypoints.empty())
        return at(end == End::Start ? waypoints.front() : waypoints.back());
    const bool isElbow = line.routing->route == Route::Elbow;
    const std::optional<Glue>& far = line.glue(opposite(end));
    if (!far)
        return at(line.point(opposite(end)), isElbow);
    if (far->element == line.glue(end)->element) // A loop goes round the top right corner.
        return at(frame.bounds().at(end == End::Start ? Point{1, 0.5} : Point{0.5, 0}));
    const Element* target = page.elements.find(far->element);
    if (!target || !target->frame())
        return std::nullopt;
    // A straight line that slants leaves near a corner, and is in nobody's way.
    const Rect own = frame.bounds();
    const Rect other = target->frame()->bounds();
    const bool slants =
        (own.right < other.left || other.right < own.left) && (own.bottom < other.top || other.bottom < own.top);
    return slants && line.routing->route == Route::Straight ? std::nullopt : std::optional(SideClaim{other, isElbow});
}

SideLoads loadsAt(const Page& page, const Backlinks& dependents, Slot slot, End end)
{
    const LineBody& line = *page.elements[slot].as<LineBody>();
    if (line.routing->route != Route::Elbow || !floatsFreely(line, end))
        return {};
    const Id& id = line.glue(end)->element;
    const std::span<const Slot> sharers = dependents.to(id);
    const Element* shape = sharers.size() > 1 && sharers.size() <= mostSharers ? page.elements.find(id) : nullptr;
    if (!shape || !shape->frame())
        return {};
    std::vector<SideClaim> claims;
    std::optional<std::size_t> own;
    for (const Slot sharer : linesAmong(page, sharers, slot)) {
        const LineBody& other = *page.elements[sharer].as<LineBody>();
        for (const End otherEnd : bothEnds) {
            const bool endsHere = other.glue(otherEnd) && other.glue(otherEnd)->element == id;
            if (const auto claim = endsHere ? claimOf(page, other, otherEnd, *shape->frame()) : std::nullopt) {
                own = sharer == slot && otherEnd == end ? claims.size() : own;
                claims.push_back(*claim);
            }
        }
    }
    return own ? loadsMetBy(shape->frame()->bounds(), claims, *own) : SideLoads{};
}

} // namespace

Sharing sharingOf(const Page& page, const Backlinks& dependents, Slot line)
{
    return {rankOf(page, dependents, line),
            {loadsAt(page, dependents, line, End::Start), loadsAt(page, dependents, line, End::Finish)}};
}

void addSharersWith(std::vector<Slot>& lines, const Page& page, const Backlinks& dependents, const Element& element)
{
    const auto addThoseAtEndsOf = [&](const Element& connector) {
        const auto* line = connector.as<LineBody>();
        for (const End end : bothEnds)
            if (line && line->glue(end))
                if (const auto sharers = dependents.to(line->glue(end)->element); sharers.size() <= mostSharers)
                    lines.insert(lines.end(), sharers.begin(), sharers.end());
    };
    addThoseAtEndsOf(element);
    for (const Slot dependent : dependents.to(element.id))
        addThoseAtEndsOf(page.elements[dependent]);
}

} // namespace nearside
