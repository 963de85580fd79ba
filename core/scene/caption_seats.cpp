#include "core/scene/caption_seats.h"

#include "core/figure/axes.h"
#include "core/figure/caption_site.h"
#include "core/figure/captions.h"
#include "core/figure/name_layout.h"
#include "core/scene/covering.h"

namespace nearside {
namespace {

// In a crowd no name can be clear, so past these numbers of elements and of captions none is looked for.
constexpr std::size_t mostNearCaption = 100;
constexpr std::size_t mostCaptionsTogether = 12;
/// Of a plain path that a caption avoids.
constexpr std::size_t mostPointsAvoided = 500;

// In font sizes, round a caption.
constexpr double surroundingsReach = 5.5;
constexpr double rivalsReach = 3.75;

/// A caption that shares the room.
struct NearbyCaption {
    Slot slot = 0;
    CaptionSite site;
    std::optional<Vector> own; ///< Where the user put it.

    /// About where it will be.
    [[nodiscard]] Point spot() const
    {
        const bool isInAngle = site.form == CaptionSite::Form::InAngle;
        return site.anchor + own.value_or(isInAngle ? site.way * (site.clearance + site.em) : Vector{});
    }
};

/// Another element, as a caption sees it.
struct NearbyOutline {
    std::vector<Polyline> figures;
    Rect bounds;
    Point middle;
};

std::optional<Existing> captionedIn(const Element& element, const Resolved& resolved)
{
    std::optional<Existing> construction = Existing::of(element, resolved);
    return construction && !construction->body.hidden && mayHaveCaption(*construction) ? construction : std::nullopt;
}

/// On the page. Nothing for what is no point.
std::optional<Point> dotOf(const Resolved& resolved)
{
    const auto* constructed = std::get_if<Constructed>(&resolved);
    const Point* point = constructed ? constructed->value.as<Point>() : nullptr;
    return point ? std::optional(plane::toPage(*point)) : std::nullopt;
}

Rect surroundingsOf(const CaptionSite& site)
{
    return Rect::around(site.anchor, site.clearance + surroundingsReach * site.em);
}

Rect inkBoxAt(Point middle, Vector size)
{
    return Rect::between(middle - size / 2, middle + size / 2);
}

/// Empty for what has no line to avoid, and for what seems to be there to hide the caption at `anchor`.
Path outlineToAvoid(const Scene& scene, Slot slot, Point anchor)
{
    const Element& element = scene[slot];
    if (const std::optional<Existing> construction = Existing::of(element, scene.resolved(slot)))
        return centreLineOf(*construction);
    const auto* path = element.as<PathBody>();
    if ((path && path->points.size() > mostPointsAvoided) || element.kind() == Kind::Solid ||
        !element.style->stroke.visible() || seemsToHide(element, Rect::around(anchor, 0)))
        return {};
    return scene.outline(slot);
}

NearbyOutline nearbyOutlineOf(const Path& path)
{
    NearbyOutline outline{path.flattened(0.3), path.hull()};
    Vector sum;
    for (const Path::Step& step : path.steps())
        sum = sum + (step.to - Point{});
    outline.middle = Point{} + sum / static_cast<double>(path.steps().size());
    return outline;
}

/// Seats the captions round one anchor, in the same order whichever of them asks.
class CaptionSeater {
public:
    CaptionSeater(const Scene& scene, Slot slot, const CaptionSite& site)
        : scene_(scene), slot_(slot), site_(site), area_(surroundingsOf(site))
    {}

    std::optional<Vector> seat()
    {
        std::vector<Slot> near = scene_.unsortedIfFew(area_, mostNearCaption);
        std::erase_if(near, [&](Slot slot) { return isFarPoint(slot); });
        scene_.page().sortBackToFront(near);
        const std::vector<NearbyCaption> captions = captionsAmong(near);
        if (captions.empty() || captions.size() > mostCaptionsTogether)
            return std::nullopt;
        gatherLines(near);
        NameLayout layout(lines_, 0.27 * site_.em);
        for (const Slot slot : near)
            if (const auto axes = Existing::of(scene_[slot], scene_.resolved(slot)); axes && axes->as<plane::Axes>())
                for (const AxisText& text : AxesLayout(*axes->as<plane::Axes>(), axes->style).texts(area_))
                    layout.reserve(text.box);
        for (const NearbyCaption& caption : captions)
            if (const std::optional<Vector> seat = place(caption, layout); caption.slot == slot_)
                return seat;
        return std::nullopt;
    }

private:
    /// A point's reach holds every seat of its name, so the index finds many that are of no concern.
    [[nodiscard]] bool isFarPoint(Slot slot) const
    {
        const std::optional<Point> dot = dotOf(scene_.resolved(slot));
        return dot && !area_.contains(*dot) && !scene_[slot].as<ConstructionBody>()->captionOffset;
    }

    /// In the order in which they are seated.
    [[nodiscard]] std::vector<NearbyCaption> captionsAmong(std::span<const Slot> near) const
    {
        const Rect rivals = Rect::around(NearbyCaption{slot_, site_}.spot(), rivalsReach * site_.em);
        std::vector<NearbyCaption> captions;
        for (const Slot slot : near) {
            const std::optional<Existing> construction = captionedIn(scene_[slot], scene_.resolved(slot));
            if (!construction)
                continue;
            const NearbyCaption caption{slot, CaptionSite::of(*construction), construction->body.captionOffset};
            if (rivals.contains(caption.spot()))
                captions.push_back(caption);
        }
        std::ranges::stable_sort(
            captions, {}, [](const NearbyCaption& caption) { return std::pair(!caption.own, caption.site.form); });
        return captions;
    }

    void gatherLines(std::span<const Slot> near)
    {
        for (const Slot slot : near) {
            if (const std::optional<Point> dot = dotOf(scene_.resolved(slot))) {
                lines_.push_back({*dot, *dot});
                continue;
            }
            const Path path = outlineToAvoid(scene_, slot, site_.anchor);
            if (!path.hull().intersects(area_))
                continue;
            for (const Polyline& figure : outlines_.emplace_back(nearbyOutlineOf(path)).figures)
                for (std::size_t i = 1; i < figure.size(); ++i)
                    if (const Line line{figure[i - 1], figure[i]}; line.spanIn(area_))
                        lines_.push_back(line);
        }
    }

    std::optional<Vector> place(const NearbyCaption& caption, NameLayout& layout) const
    {
        const Existing construction = *Existing::of(scene_[caption.slot], scene_.resolved(caption.slot));
        const Label label = captionOf(construction);
        if (label.empty())
            return std::nullopt;
        const Vector size = inkSizeOf(label, construction.style);
        if (caption.own) {
            layout.reserve(inkBoxAt(caption.spot(), size));
            return caption.own;
        }
        const CaptionSite site = facingRoom(caption.site);
        if (const Vector best = site.bestSeat(size); layout.placeIfClear(inkBoxAt(site.anchor + best, size)))
            return best;
        const std::vector<Vector> seats = site.seats(size);
        std::vector<Rect> boxes;
        boxes.reserve(seats.size());
        for (const Vector seat : seats)
            boxes.push_back(inkBoxAt(site.anchor + seat, size));
        return seats[layout.placeInOneOf(boxes)];
    }

    /// The site with its best seat outside the figure, and for a point in the widest angle between the lines there.
    [[nodiscard]] CaptionSite facingRoom(CaptionSite site) const
    {
        Vector outwards;
        for (const NearbyOutline& outline : outlines_) {
            // What lies round the anchor is likely to be its own figure, and the rest only settles a tie.
            const double weight = outline.bounds.grown(1).contains(site.anchor) ? 1 : 0.02;
            if (const double distance = outline.middle.distanceTo(site.anchor); distance > 1)
                outwards = outwards + (site.anchor - outline.middle) * (weight / distance);
        }
        if (site.form == CaptionSite::Form::Beside && outwards.dot(site.way) < -0.005)
            site.way = -site.way;
        if (site.form == CaptionSite::Form::Around)
            if (std::vector<double> spokes = spokesAt(site); !spokes.empty())
                site.way = widestOpening(std::move(spokes), outwards * 15 + site.way * 3);
        return site;
    }

    /// The directions in which lines cross a circle round the anchor, about where a caption would be.
    [[nodiscard]] std::vector<double> spokesAt(const CaptionSite& site) const
    {
        const double radius = site.clearance + 0.6 * site.em;
        std::vector<double> spokes;
        for (const Line& line : lines_) {
            if (line.startPoint == line.endPoint || !line.bounds().intersects(Rect::around(site.anchor, radius)))
                continue;
            const Vector way = line.vector().unit();
            const Vector toStart = line.startPoint - site.anchor;
            const double miss = way.cross(toStart);
            if (std::abs(miss) >= radius)
                continue;
            const double halfChord = std::sqrt(radius * radius - miss * miss);
            for (const double along : {-way.dot(toStart) - halfChord, -way.dot(toStart) + halfChord})
                if (along >= 0 && along <= line.length())
                    spokes.push_back((toStart + way * along).degrees());
        }
        return spokes;
    }

    const Scene& scene_;
    Slot slot_;
    CaptionSite site_;
    Rect area_;
    std::vector<NearbyOutline> outlines_;
    std::vector<Line> lines_; ///< The parts of those that meet `area_`.
};

/// Nothing unless it has a caption that is free to move.
std::optional<CaptionSite> siteToSeat(const Element& element, const Resolved& resolved)
{
    const std::optional<Existing> construction = captionedIn(element, resolved);
    if (!construction || construction->body.captionOffset)
        return std::nullopt;
    const CaptionSite site = CaptionSite::of(*construction);
    return site.form > CaptionSite::Form::Fixed ? std::optional(site) : std::nullopt;
}

} // namespace

Resolved seatedValueOf(const Scene& scene, Slot slot)
{
    return SeatMemory().seatedValueOf(scene, slot);
}

Resolved SeatMemory::seatedValueOf(const Scene& scene, Slot slot)
{
    Resolved resolved = scene.resolved(slot);
    const std::optional<CaptionSite> site = siteToSeat(scene[slot], resolved);
    if (!site)
        return resolved;
    std::unique_lock lock(mutex_);
    if (!seats_.contains(slot)) {
        lock.unlock();
        const std::optional<Vector> seat = CaptionSeater(scene, slot, *site).seat();
        lock.lock();
        seats_.emplace(slot, seat);
    }
    std::get<Constructed>(resolved).captionOffset = seats_.at(slot);
    return resolved;
}

Rect seatSurroundingsOf(const Element& element, const Resolved& resolved)
{
    const std::optional<CaptionSite> site = siteToSeat(element, resolved);
    return site ? surroundingsOf(*site) : Rect{};
}

} // namespace nearside
