#include "core/placing/lay_out.h"

#include "core/document/references.h"
#include "core/edit/making_room.h"
#include "core/figure/line_labels.h"
#include "core/figure/outline.h"
#include "core/placing/layout_scope.h"
#include "core/placing/layout_terms.h"

namespace nearside {
namespace {

/// Between what is laid out and what stays.
constexpr double clearanceOfLayout = 24;
constexpr int mostDodges = 200;

class PageArranger {
public:
    PageArranger(const Scene& scene, const Selection& selection, Direction direction)
        : scene_(scene), page_(scene.page()), scope_(layoutScopeOf(scene, selection)), change_{page_.id}
    {
        graph_.hints.direction = direction;
        for (const Movable& movable : scope_.movables)
            graph_.nodes.push_back(nodeOf(movable));
        for (const Slot slot : scope_.connectors) {
            const Element& line = lines_.emplace_back(loosened(scene[slot]));
            graph_.edges.push_back(layoutEdgeOf(line, endOf(line, End::Start), endOf(line, End::Finish)));
            graph_.edges.back().hints.upwards = leadsToParentClass(line, page_);
        }
        const auto isTopic = [&](const Movable& each) {
            return scene[each.members.front()].extras->textRole == TextRole::Topic;
        };
        if (runsSideways(direction) && std::ranges::any_of(scope_.movables, isTopic))
            spreadBothWays(graph_);
    }

    Change change()
    {
        if (graph_.nodes.size() < 2)
            return change_;
        const GraphLayout layout = layoutOf(graph_);
        Rect before;
        Rect after;
        for (std::size_t node = 0; node < graph_.nodes.size(); ++node) {
            before = before.united(scope_.movables[node].box);
            after = after.united(layout.boxes[node]);
        }
        const Vector offset = dodging(layout.bounds, withoutNoise(before.topLeft() - after.topLeft()), before);
        for (std::size_t node = 0; node < graph_.nodes.size(); ++node)
            move(scope_.movables[node], layout.boxes[node].moved(offset));
        for (std::size_t edge = 0; edge < lines_.size(); ++edge) {
            lines_[edge].edit<LineBody>().routing.edit().plan = planOf(graph_, layout, edge, offset);
            if (const Element& line = scene_[scope_.connectors[edge]]; !page_.isLocked(line))
                change_.replace(line, std::move(lines_[edge]));
        }
        makeRoom(change_, page_, scene_, {{before, before.united(after.moved(offset))}}, Neighbours::Stay);
        return std::move(change_);
    }

private:
    [[nodiscard]] LayoutNode nodeOf(const Movable& movable) const
    {
        const bool isRigidContainer = movable.main && isContainer(scene_[*movable.main]) && !movable.holdsOthers;
        LayoutNode node = movable.main && !isRigidContainer
                              ? layoutNodeOf(scene_[*movable.main])
                              : LayoutNode{.size = withoutNoise(movable.box.bottomRight() - movable.box.topLeft())};
        node.parent = movable.parent;
        return node;
    }

    [[nodiscard]] Slot targetOf(const Element& line, End end) const
    {
        return *page_.elements.slotOf(line.as<LineBody>()->glue(end)->element);
    }

    /// Without what suited the old places: its waypoints, the sides that it took, and the place of its label.
    [[nodiscard]] Element loosened(Element line) const
    {
        LineBody& body = line.edit<LineBody>();
        body.routing.edit().waypoints.clear();
        for (const End end : bothEnds)
            if (body.glue(end)->at<Glue::Port>() && scene_[targetOf(line, end)].kind() == Kind::Shape)
                body.setEnd(end, {}, Glue{body.glue(end)->element});
        const std::vector<Label>& labels = line.extras->labels;
        if (std::ranges::count_if(labels, std::not_fn(isAtAnEnd)) == 1) {
            const auto label = std::ranges::find_if_not(labels, isAtAnEnd);
            line.setLabel({.runs = label->runs, .unknown = label->unknown}, label - labels.begin());
        }
        return line;
    }

    [[nodiscard]] LayoutEnd endOf(const Element& line, End end) const
    {
        const Slot target = targetOf(line, end);
        const std::size_t node = scope_.movableOf.at(target);
        LayoutEnd result = layoutEndOf(line, end, scene_[target], node, graph_.hints.direction);
        if (scope_.movables[node].main != target)
            result.ports.clear();
        return result;
    }

    /// `offset`, or one that takes `bounds` further right or down, until it is clear of what stays.
    [[nodiscard]] Vector dodging(const Rect& bounds, Vector offset, const Rect& before) const
    {
        for (int dodge = 0; dodge < mostDodges; ++dodge) {
            const Rect box = bounds.moved(offset);
            Rect inTheWay;
            for (const Slot slot : scene_.unsortedIn(box))
                if (const Rect other = scene_.box(slot); !scope_.movableOf.contains(slot) &&
                                                         !hasReferences(scene_[slot]) && other.intersects(box) &&
                                                         !other.grown(1).encloses(before))
                    inTheWay = inTheWay.united(other);
            if (inTheWay.empty())
                break;
            const Vector past = inTheWay.grown(clearanceOfLayout).bottomRight() - box.topLeft();
            offset = offset + (past.x < past.y ? Vector{std::ceil(past.x), 0} : Vector{0, std::ceil(past.y)});
        }
        return offset;
    }

    void move(const Movable& movable, const Rect& to)
    {
        const Transform by = Transform::translation(withoutNoise(to.centre() - movable.box.centre()));
        for (const Slot slot : movable.members) {
            Element moved = transformed(scene_[slot], by);
            if (movable.holdsOthers && slot == movable.main)
                moved.setFrame(Frame::of(to));
            change_.replace(scene_[slot], std::move(moved));
            for (const Slot follower : selectionOf(scene_.dependentsOf(scene_[slot].id)))
                if (hangsLoose(follower))
                    change_.replace(scene_[follower], transformed(scene_[follower], by));
        }
    }

    /// True for a line with one free end, which keeps its direction from the shape that holds the other.
    [[nodiscard]] bool hangsLoose(Slot slot) const
    {
        const auto* line = scene_[slot].as<LineBody>();
        return line && (!line->glue(End::Start) || !line->glue(End::Finish)) && !scope_.movableOf.contains(slot) &&
               !page_.isLocked(scene_[slot]);
    }

    const Scene& scene_;
    const Page& page_;
    LayoutScope scope_;
    LayoutGraph graph_;
    std::vector<Element> lines_; ///< By edge.
    Change change_;
};

} // namespace

Change layOut(const Scene& scene, const Selection& selection, Direction direction)
{
    return PageArranger(scene, selection, direction).change();
}

} // namespace nearside
