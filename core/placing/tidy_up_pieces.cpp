#include "core/placing/tidy_up_pieces.h"

#include "core/document/references.h"
#include "core/edit/connectors.h"
#include "core/edit/making_room.h"
#include "core/edit/manipulation.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/placing/nesting.h"
#include "core/scene/spatial_index.h"

#include <map>

namespace nearside::tidy {
namespace {

/// A shape with no connector belongs to a geometric figure if one of its strokes comes this near.
constexpr double figureReach = 8;
/// What shows of a connector beside its label, at both ends together.
constexpr double lineRoundLabel = 44;

Rect boxWithCaptions(const Element& element)
{
    Rect box = element.frame()->bounds();
    if (element.isCompound() || isFreeText(element))
        return box;
    for (const Label& label : element.extras->labels)
        if (const Rect text = likelyBoxOf(label, *element.style, placeOf(label, element)); !box.contains(text.centre()))
            box = box.united(
                {std::floor(text.left), std::floor(text.top), std::ceil(text.right), std::ceil(text.bottom)});
    return box;
}

class Surveyor {
public:
    Surveyor(const Scene& scene, const Selection& selection, const Id& entered)
        : scene_(scene), page_(scene.page()), entered_(entered), holders_(page_.elements.slotLimit()),
          pieceOf_(holders_.size()), holdsChosen_(holders_.size())
    {
        for (const Slot slot : page_.elements.usedSlots())
            if (scene[slot].frame() || !followsShapes(scene[slot]))
                (scene[slot].frame() ? framed_ : strokes_).push_back(slot);
        chosen_ = withoutHidden(scene, selection.empty() ? framed_ : withContents(scene, selection));
        strokeIndex_ = SpatialIndex(static_cast<Slot>(strokes_.size()), [&](Slot i) {
            return scene[strokes_[i]].extras->group.empty() ? scene.box(strokes_[i]) : Rect{};
        });
        findHolders();
    }

    Survey survey() &&
    {
        // From the largest down, so that whatever holds or carries an element has its piece already.
        std::ranges::stable_sort(framed_, [&](Slot a, Slot b) {
            return areaOf(a) != areaOf(b) ? areaOf(a) > areaOf(b) : page_.isBehind(a, b);
        });
        for (const Slot slot : framed_)
            add(slot);
        const Rect chosen = boxOf(scene_, chosen_);
        const Rect surroundings = chosen.grown(chosen.width() + chosen.height());
        for (const Slot slot : strokes_)
            if (!chosen.empty() && (surroundings.intersects(scene_.box(slot)) || !scene_[slot].extras->group.empty()))
                add(slot);
        for (const Slot slot : page_.elements.usedSlots())
            if (scene_[slot].kind() == Kind::Line && !scene_.isHidden(slot))
                noteConnector(scene_[slot]);
        return std::move(survey_);
    }

private:
    [[nodiscard]] double areaOf(Slot slot) const { return scene_.box(slot).width() * scene_.box(slot).height(); }

    void findHolders()
    {
        const auto containers = containersOf(page_, framed_);
        for (std::size_t i = 0; i < framed_.size(); ++i)
            if (containers[i])
                holders_[framed_[i]] = framed_[*containers[i]];
        if (std::ranges::any_of(framed_, [&](Slot slot) { return isContainer(scene_[slot]); }))
            for (const Slot slot : strokes_)
                if (const std::vector<Slot> round = containersRound(scene_, scene_.box(slot)); !round.empty())
                    holders_[slot] = round.front();
        for (const Slot slot : chosen_)
            for (auto holder = holders_[slot]; holder && !holdsChosen_[*holder]; holder = holders_[*holder])
                holdsChosen_[*holder] = true;
    }

    [[nodiscard]] bool isConnected(Slot slot) const
    {
        return std::ranges::any_of(scene_.dependentsOf(scene_[slot].id), [&](Slot other) {
            return scene_[other].kind() == Kind::Line && actsAsConnector(scene_[other]);
        });
    }

    [[nodiscard]] bool isGeometry(Slot slot) const
    {
        if (!scene_[slot].frame() || scene_[slot].kind() == Kind::Solid)
            return true;
        if (isContainer(scene_[slot]) || isConnected(slot))
            return false;
        const Rect near = scene_.box(slot).grown(figureReach);
        const auto passesNear = [&](Slot index) {
            for (const Polyline& figure : scene_.outline(strokes_[index]).flattened())
                for (std::size_t i = 1; i < figure.size(); ++i)
                    if (Line{figure[i - 1], figure[i]}.spanIn(near))
                        return true;
            return false;
        };
        return !scene_.dependentsOf(scene_[slot].id).empty() ||
               std::ranges::any_of(strokeIndex_.meeting(near), passesNear);
    }

    [[nodiscard]] Freedom freedomOf(Slot slot, bool isGrouped) const
    {
        if (scene_.isHidden(slot) || (isGrouped ? !scene_[slot].frame() : isGeometry(slot)))
            return Freedom::Scenery;
        if (!includes(chosen_, slot) && !holdsChosen_[slot])
            return Freedom::Obstacle;
        if (page_.isLocked(scene_[slot]))
            return Freedom::Locked;
        return includes(chosen_, slot) ? Freedom::Moves : Freedom::Grows;
    }

    /// The piece of the shape that a loose text or picture lies on, as its label or its icon.
    [[nodiscard]] std::optional<std::size_t> bearerOf(Slot slot) const
    {
        constexpr std::size_t mostSearched = 64;
        if ((!isFreeText(scene_[slot]) && scene_[slot].kind() != Kind::Image) || isConnected(slot))
            return std::nullopt;
        const Rect box = scene_.box(slot);
        for (const Slot other : selectionOf(scene_.unsortedIfFew(Rect::around(box.centre(), 0), mostSearched)))
            if (pieceOf_[other] && scene_[other].kind() == Kind::Shape && !isContainer(scene_[other]) &&
                !isFreeText(scene_[other]) && scene_.box(other).encloses(box) && page_.isBehind(other, slot))
                return pieceOf_[other];
        return std::nullopt;
    }

    void add(Slot slot)
    {
        const Element& element = scene_[slot];
        const Id group = outermostGroup(page_, element, entered_);
        const std::optional<std::size_t> parent = holders_[slot] ? pieceOf_[*holders_[slot]] : std::nullopt;
        std::vector<Piece>& pieces = survey_.arrangement.pieces;
        const auto grouped = pieceOfGroup_.find(group);
        if (parent && !pieces[*parent].isOpen) {
            join(slot, *parent);
            // Two things that each move as one share this element, so neither can move.
            if (const std::size_t other = group.empty() ? *parent : pieceOfGroup_.emplace(group, *parent).first->second;
                other != *parent) {
                pin(*parent);
                pin(other);
            }
        } else if (grouped != pieceOfGroup_.end()) {
            join(slot, grouped->second);
            if (pieces[grouped->second].parent != parent)
                pin(grouped->second, Freedom::Scenery);
        } else if (const auto bearer = group.empty() && element.frame() ? bearerOf(slot) : std::nullopt) {
            join(slot, *bearer);
        } else if (parent || !scene_.isHidden(slot) || !group.empty()) {
            start(slot, parent, group);
        }
    }

    void start(Slot slot, std::optional<std::size_t> parent, const Id& group)
    {
        const Element& element = scene_[slot];
        Piece piece{.freedom = freedomOf(slot, !group.empty()), .parent = parent, .isContainer = isContainer(element)};
        piece.isOpen = holdsChosen_[slot] && group.empty() && element.frame()->rotation == 0 && piece.isInOrder();
        if (piece.isOpen)
            piece.room = roomFor(Rect::around({}, 0), element);
        else if (piece.freedom == Freedom::Grows)
            piece.freedom = Freedom::Obstacle;
        if (!group.empty())
            pieceOfGroup_[group] = survey_.elements.size();
        survey_.arrangement.pieces.push_back(piece);
        survey_.elements.emplace_back();
        join(slot, survey_.elements.size() - 1);
    }

    void join(Slot slot, std::size_t index)
    {
        pieceOf_[slot] = index;
        survey_.elements[index].push_back(slot);
        Piece& piece = survey_.arrangement.pieces[index];
        const Rect frame = scene_.box(slot);
        piece.frame = piece.frame.united(frame);
        piece.box = piece.box.united(scene_[slot].frame() && !piece.isOpen ? boxWithCaptions(scene_[slot]) : frame);
        if (page_.isLocked(scene_[slot]))
            pin(index);
    }

    void pin(std::size_t index, Freedom most = Freedom::Locked)
    {
        Freedom& freedom = survey_.arrangement.pieces[index].freedom;
        freedom = std::max(freedom, most);
    }

    void notePlan(const Polyline& plan, std::size_t from, std::size_t to)
    {
        std::vector<Piece>& pieces = survey_.arrangement.pieces;
        const auto endsOn = [&](const Piece& piece, Point end) {
            return piece.box.grown(figureReach).contains(end) && !piece.frame.grown(-1).contains(end) &&
                   (piece.box != piece.frame || piece.frame.grown(1).contains(end));
        };
        if (plan.empty() || !endsOn(pieces[from], plan.front()) || !endsOn(pieces[to], plan.back()))
            return;
        for (const std::size_t end : {from, to})
            for (std::optional piece = end; piece && !pieces[*piece].isAsLaidOut; piece = pieces[*piece].parent)
                pieces[*piece].isAsLaidOut = true;
    }

    void noteConnector(const Element& line)
    {
        const auto pieceAt = [&](End end) {
            const std::optional<Glue>& glue = line.as<LineBody>()->glue(end);
            return glue ? pieceOf_[*page_.elements.slotOf(glue->element)] : std::nullopt;
        };
        if (!pieceAt(End::Start) || !pieceAt(End::Finish))
            return;
        notePlan(line.as<LineBody>()->routing->plan.points, *pieceAt(End::Start), *pieceAt(End::Finish));
        if (line.extras->labels.empty())
            return;
        Vector room{lineRoundLabel, lineRoundLabel};
        for (const Label& label : line.extras->labels) {
            const Rect text = likelyBoxOf(label, *line.style, placeAround({}, *line.style));
            room = room + Vector{std::ceil(text.width()), std::ceil(text.height())};
        }
        survey_.arrangement.links.push_back({*pieceAt(End::Start), *pieceAt(End::Finish), room});
    }

    const Scene& scene_;
    const Page& page_;
    const Id& entered_;
    std::vector<Slot> framed_;
    std::vector<Slot> strokes_;
    SpatialIndex strokeIndex_; ///< Those in no group, by index in `strokes_`.
    Selection chosen_;
    std::vector<std::optional<Slot>> holders_; ///< By slot, as are the next two.
    std::vector<std::optional<std::size_t>> pieceOf_;
    std::vector<bool> holdsChosen_;
    std::map<Id, std::size_t> pieceOfGroup_;
    Survey survey_;
};

} // namespace

bool followsShapes(const Element& element)
{
    return hasReferences(element) && (element.kind() != Kind::Line || actsAsConnector(element) ||
                                      (referenceAt(element, 0) && referenceAt(element, 1)));
}

Survey surveyOf(const Scene& scene, const Selection& selection, const Id& entered)
{
    return Surveyor(scene, selection, entered).survey();
}

} // namespace nearside::tidy
