#include "core/edit/recut.h"

#include "core/document/coordinates.h"
#include "core/document/references.h"
#include "core/edit/constructions.h"
#include "core/edit/plans.h"
#include "core/edit/recut_labels.h"
#include "core/scene/attachment.h"
#include "core/scene/contour_places.h"
#include "core/scene/contours.h"

#include <map>

namespace nearside {
namespace {

/// An end that floats is placed on a flattened outline, and so may lie this far off a true arc.
constexpr double spotLeeway = 0.5;

constexpr std::array headFields{&Style::startArrow, &Style::endArrow}; // By `End`.
constexpr std::array headFillFields{&Style::startArrowFill, &Style::endArrowFill};

/// Shares the style if it has that value already.
template <class Value>
void setInStyle(Element& element, Value Style::* field, const Value& value)
{
    if ((*element.style).*field != value)
        element.style.edit().*field = value;
}

Point pointAtEnd(const Contour& contour, End end)
{
    return end == End::Start ? contour.start() : contour.end();
}

/// The point of `contour` that holds a reference which lies `at` that point. It may lie elsewhere, as a centre does.
std::optional<Point> spotOn(const Contour& contour, const Glue& glue, Point at)
{
    if (const Point nearest = nearestPointOn(contour, at); nearest.near(at, spotLeeway))
        return nearest;
    const auto* along = glue.at<Glue::Along>();
    return along ? std::optional(pointAtFraction(contour, along->fraction)) : std::nullopt;
}

/// One `Recut`, with its pieces made into elements.
class Replacement {
public:
    Replacement(const Scene& scene, const Recut& recut) : scene_(scene), recut_(recut)
    {
        for (const Slot slot : recut.sources)
            before_.push_back(*contourOf(scene, slot));
        const Element& leader = scene[recut.sources.front()];
        for (const Contour& piece : recut.pieces) {
            elements.push_back(elementAlong(piece, leader));
            if (leader.extras->unglued)
                elements.back().extras.edit().unglued = true;
        }
        if (!elements.empty()) {
            takeIdentity(elements.front(), leader);
            takeEnd(0, End::Start);
            takeEnd(elements.size() - 1, End::Finish);
        }
        for (std::size_t i = 0; i < before_.size(); ++i)
            handOverLabels(scene[recut.sources[i]], before_[i], recut.pieces, elements);
    }

    /// Points a reference of `element`, which is to one of the sources and lies `at` that point, at a piece instead.
    void reglue(Element& element, std::size_t index, std::size_t source, Point at) const
    {
        const Contour& old = before_[source];
        const bool staysClosed = old.closed && recut_.pieces.size() == 1 && recut_.pieces.front().closed;
        if (staysClosed && referenceAt(element, index)->floats())
            return;
        std::optional<Point> spot = spotOn(old, *referenceAt(element, index), at);
        if (spot && element.kind() == Kind::Dimension)
            spot = whereTheEndWent(*spot).value_or(*spot);
        const auto hasSpot = [&](const Contour& piece) { return spot && piece.distanceTo(*spot) <= 2 * touching; };
        const auto piece = std::ranges::find_if(recut_.pieces, hasSpot);
        const Element* holder = piece == recut_.pieces.end() ? nullptr : &elements[piece - recut_.pieces.begin()];
        // A corner that was rounded off is still a place on the outline's box.
        if (const Rect box = staysClosed ? recut_.pieces.front().bounds() : Rect{};
            !holder && element.kind() == Kind::Dimension && box.grown(touching).contains(at)) {
            const Glue::Port port{tidied(Frame::of(box).fractionOf(at))};
            setReference(element, index, {elements.front().id, port}, elements.front(), at);
        } else if (!holder || holder->id == element.id) {
            releaseReference(element, index, tidied(at));
        } else if (element.kind() == Kind::Dimension && !holder->frame()) {
            // It counts along the true sides, where a line's end counts along corners that the style has rounded.
            const Glue::Along along{
                shortFraction(fractionAtPlace(*piece, nearestPlace(*piece, *spot)), piece->length())};
            setReference(element, index, {holder->id, along}, *holder, at);
        } else {
            setReference(element, index, glueOnOutline(*holder, holder->frame() ? at : *spot), *holder, at);
        }
    }

    /// True if a line is only made shorter or longer, and so what is constructed on it can go on following it.
    [[nodiscard]] bool staysOneLine() const
    {
        return before_.size() == 1 && recut_.pieces.size() == 1 && elements.front().kind() == Kind::Line &&
               scene_[recut_.sources.front()].kind() == Kind::Line;
    }

    std::vector<Element> elements; ///< One for each piece, and then any free text. Glued ends hold their points.

private:
    /// If `point` is an end of a lone source, and has only been moved along its line, that end's new place.
    [[nodiscard]] std::optional<Point> whereTheEndWent(Point point) const
    {
        if (before_.size() != 1 || before_.front().closed || recut_.pieces.empty())
            return std::nullopt;
        const Contour& old = before_.front();
        const bool isStart = old.start().near(point, touching);
        const Segment& side = isStart ? old.segments.front() : old.segments.back();
        const Point moved = isStart ? recut_.pieces.front().start() : recut_.pieces.back().end();
        const bool isEnd = isStart || old.end().near(point, touching);
        const bool slid = side.isStraight() && side.locus().distanceTo(moved) <= touching;
        return isEnd && slid ? std::optional(moved) : std::nullopt;
    }

    void takeIdentity(Element& piece, const Element& leader) const
    {
        piece.id = leader.id;
        if (piece.kind() == leader.kind() && !leader.extras->unknown.empty())
            piece.extras.edit().unknown = leader.extras->unknown;
        // Lines have a white fill that nobody chose. It would hide what they have come to enclose.
        if (recut_.pieces.front().closed && !before_.front().closed && piece.style->fill == Style{}.fill)
            piece.style.edit().fill = {};
    }

    /// Gives an outer end the arrowhead and the glue of the old end that lay there. One that moved keeps its arrowhead.
    void takeEnd(std::size_t piece, End end)
    {
        if (recut_.pieces[piece].closed || before_.front().closed)
            return;
        const Point point = pointAtEnd(recut_.pieces[piece], end);
        for (const End old : {end, opposite(end)}) {
            for (std::size_t i = 0; i < before_.size(); ++i) {
                if (pointAtEnd(before_[i], old) != point)
                    continue;
                takeHead(elements[piece], end, scene_[recut_.sources[i]], old);
                takeGlue(elements[piece], end, scene_[recut_.sources[i]], old);
                return;
            }
        }
        takeHead(elements[piece], end, scene_[recut_.sources.front()], end);
    }

    static void takeHead(Element& piece, End end, const Element& source, End old)
    {
        const auto to = static_cast<std::size_t>(end);
        const auto from = static_cast<std::size_t>(old);
        setInStyle(piece, headFields[to], (*source.style).*headFields[from]);
        setInStyle(piece, headFillFields[to], (*source.style).*headFillFields[from]);
    }

    static void takeGlue(Element& piece, End end, const Element& source, End old)
    {
        const auto* line = source.as<LineBody>();
        if (line && line->glue(old) && piece.as<LineBody>())
            piece.edit<LineBody>().setEnd(end, piece.as<LineBody>()->point(end), line->glue(old));
    }

    const Scene& scene_;
    const Recut& recut_;
    std::vector<Contour> before_; ///< Of each source.
};

} // namespace

std::optional<Contour> plainContourOf(const Scene& scene, Slot slot)
{
    const auto* line = scene[slot].as<LineBody>();
    if (line && (line->routing->route != Route::Straight || !line->routing->waypoints.empty()))
        return std::nullopt;
    std::optional<Contour> contour = contourOf(scene, slot);
    if (!contour || (isLaidOut(scene[slot]) && contour->segments.size() > 1))
        return std::nullopt;
    std::erase_if(contour->segments, [](const Segment& side) { return side.start() == side.end(); });
    return contour->length() > touching ? std::move(contour) : std::nullopt;
}

std::optional<Contour> editableContourOf(const Scene& scene, Slot slot)
{
    return scene.page().isLocked(scene[slot]) ? std::nullopt : plainContourOf(scene, slot);
}

Point tidiedOn(const Segment& segment, Point point)
{
    const auto [start, end] = segment.chord.points();
    const Point tidy = tidied(point);
    if (!segment.isStraight())
        return tidy;
    return {start.x == end.x ? start.x : tidy.x, start.y == end.y ? start.y : tidy.y};
}

Element elementAlong(const Contour& contour, const Element& source)
{
    Element element{.id = randomId(), .style = source.style, .order = source.order};
    if (const auto circle = circleOf(contour))
        element.body = Shared(ShapeBody{tidied(Frame::of(Rect::around(circle->point, circle->radius))), "ellipse"});
    else if (contour.segments.size() == 1 && contour.segments.front().isStraight())
        element.body = LineBody{contour.segments.front().chord};
    else
        element.body = Shared(PathBody::of(contour));

    if (const Extras place{.group = source.extras->group, .layer = source.extras->layer}; place != Extras{})
        element.extras = place;
    for (std::size_t end = 0; end < headFields.size(); ++end) {
        setInStyle(element, headFields[end], Arrowhead::None);
        setInStyle(element, headFillFields[end], Color{});
    }
    if (source.frame()) // A shape's round corners are arcs of its contour.
        setInStyle(element, &Style::cornerRadius, 0.0);
    return element;
}

Change recut(const Scene& scene, std::span<const Recut> recuts)
{
    std::vector<Replacement> replacements;
    replacements.reserve(recuts.size());
    std::map<Id, std::pair<const Replacement*, std::size_t>> fates; // Of each source, with its index there.
    std::vector<Slot> dependents;
    for (const Recut& each : recuts) {
        const Replacement& replacement = replacements.emplace_back(scene, each);
        for (std::size_t i = 0; i < each.sources.size(); ++i) {
            fates[scene[each.sources[i]].id] = {&replacement, i};
            std::ranges::copy(scene.dependentsOf(scene[each.sources[i]].id), std::back_inserter(dependents));
        }
    }
    const auto repoint = [&](Element& element, std::size_t index, const Glue& glue, Point at) {
        const auto fate = fates.find(glue.element);
        if (fate != fates.end())
            fate->second.first->reglue(element, index, fate->second.second, at);
        return fate != fates.end();
    };
    const auto isReshaped = [&](const Id& id) { return fates.contains(id) && !fates[id].first->staysOneLine(); };

    Change change{scene.page().id};
    for (std::size_t i = 0; i < recuts.size(); ++i) {
        for (const Slot slot : recuts[i].sources | std::views::drop(recuts[i].pieces.empty() ? 0 : 1))
            change.remove(scene[slot]);
        for (const Element& made : replacements[i].elements) {
            Element piece = made;
            forEachReference(made, [&](const Glue& glue, std::size_t index) {
                if (const Point at = storedPointOf(made, index); !repoint(piece, index, glue, at))
                    setReference(piece, index, glue, *scene.page().elements.find(glue.element), at);
            });
            if (const Element* old = scene.page().elements.find(piece.id))
                change.replace(*old, std::move(piece));
            else
                change.add(std::move(piece));
        }
    }
    for (const Slot slot : selectionOf(std::move(dependents))) {
        if (fates.contains(scene[slot].id))
            continue;
        if (scene[slot].kind() == Kind::Construction) {
            change.replace(scene[slot], withInputsFixed(scene, slot, isReshaped));
            continue;
        }
        Element element = scene[slot];
        forEachReference(scene[slot], [&](const Glue& glue, std::size_t index) {
            repoint(element, index, glue, scene.pointOfReference(slot, index));
        });
        change.replace(scene[slot], std::move(element));
    }
    return change;
}

} // namespace nearside
