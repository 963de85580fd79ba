#include "core/placing/tidy_up.h"

#include "core/base/progress.h"
#include "core/document/coordinates.h"
#include "core/placing/tidy_up_rounds.h"

#include <map>

namespace nearside {
namespace tidy {
namespace {

/// How the page between the shapes has moved along one axis.
class Drift {
public:
    void note(double from, double to) { shifts_.emplace(from, to - from); }

    [[nodiscard]] double at(double place) const
    {
        if (shifts_.empty())
            return 0;
        const auto next = shifts_.lower_bound(place);
        if (next == shifts_.begin() || next == shifts_.end())
            return (next == shifts_.end() ? std::prev(next) : next)->second;
        const auto last = std::prev(next);
        if (next->first == place || next->second == last->second)
            return next->second;
        return std::round(std::lerp(last->second, next->second, (place - last->first) / (next->first - last->first)));
    }

private:
    std::map<double, double> shifts_;
};

class Mover {
public:
    explicit Mover(const Scene& scene) : scene_(scene), change_{scene.page().id} {}

    void move(const Piece& before, const Piece& after, const std::vector<Slot>& elements)
    {
        const Vector shift = after.frame.topLeft() - before.frame.topLeft();
        if (before.isInOrder() && !before.isOpen) {
            across_.note(before.frame.centre().x, after.frame.centre().x);
            down_.note(before.frame.centre().y, after.frame.centre().y);
        }
        if (after.frame == before.frame)
            return;
        for (const Slot slot : elements) {
            Element element = transformed(scene_[slot], Transform::translation(shift));
            if (before.isOpen) {
                Frame frame = *element.frame();
                frame.width = after.frame.width();
                frame.height = after.frame.height();
                element.setFrame(tidied(frame));
            }
            shifts_[element.id] = shift;
            std::ranges::copy(scene_.dependentsOf(element.id), std::back_inserter(followers_));
            change_.replace(scene_[slot], std::move(element));
        }
    }

    Change finish() &&
    {
        for (const Slot slot : withoutLocked(scene_.page(), selectionOf(std::move(followers_))))
            if (const auto* line = scene_[slot].as<LineBody>();
                line && line->routing->hasOwnPoints() && followsShapes(scene_[slot]))
                change_.replace(scene_[slot], withPointsMoved(scene_[slot]));
        return std::move(change_);
    }

private:
    [[nodiscard]] Vector driftAt(Point point) const { return {across_.at(point.x), down_.at(point.y)}; }

    [[nodiscard]] Vector shiftOf(const std::optional<Glue>& glue) const
    {
        const auto found = glue ? shifts_.find(glue->element) : shifts_.end();
        return found == shifts_.end() ? Vector{} : found->second;
    }

    /// Waypoints keep their places among the shapes. A plan holds only if all that it runs past moved with its ends.
    [[nodiscard]] Element withPointsMoved(Element line) const
    {
        Routing& routing = line.edit<LineBody>().routing.edit();
        const Vector shift = shiftOf(routing.glue.front());
        const auto movesAlike = [&](Vector other) { return (other - shift).length() < 0.01; };
        const bool endsMoveAlike = movesAlike(shiftOf(routing.glue.back()));
        for (Point& point : routing.waypoints)
            point = tidied(point + (endsMoveAlike ? shift : driftAt(point)));
        const Rect reach = Rect::bounding(routing.plan.points);
        if (endsMoveAlike && !reach.empty() && movesAlike(driftAt(reach.centre())))
            transformTidily(routing.plan.points, Transform::translation(shift));
        else
            routing.plan = {};
        return line;
    }

    const Scene& scene_;
    Change change_;
    Drift across_;
    Drift down_;
    std::map<Id, Vector> shifts_;
    std::vector<Slot> followers_;
};

Change tidiedOnce(const Scene& scene, const Selection& selection, const Id& entered)
{
    const Survey survey = surveyOf(scene, selection, entered);
    const std::vector<Piece> placed = settled(survey.arrangement);
    Mover mover(scene);
    for (std::size_t index = 0; index < placed.size(); ++index)
        mover.move(survey.arrangement.pieces[index], placed[index], survey.elements[index]);
    return std::move(mover).finish();
}

} // namespace
} // namespace tidy

Change tidyUp(const Scene& scene, const Selection& selection, const Id& entered)
{
    // A fresh look at the result may find a little more to do, as when a shape has come away from a plain line.
    constexpr std::size_t mostLooks = 3;
    Page page = scene.page();
    Change change{page.id};
    for (std::size_t look = 0; look < mostLooks; ++look) {
        const ProgressScope stage = stepOf(look, mostLooks);
        const Change more = look == 0 ? tidy::tidiedOnce(scene, selection, entered)
                                      : tidy::tidiedOnce(Scene(page, Pace::Brisk), selection, entered);
        if (more.empty())
            break;
        more.applyTo(page);
        change.append(more);
    }
    return change;
}

} // namespace nearside
