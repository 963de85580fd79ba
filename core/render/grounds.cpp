#include "core/render/grounds.h"

#include "core/render/patches.h"

namespace nearside {
namespace {

bool isBroadStroke(const CoatedPath& coated)
{
    return coated.stroke != Coat::None && coated.painted.width >= broadStrokeWidth &&
           !coated.painted.stroking.isDashed();
}

/// The paint at one point, gathered from front to back.
class PaintStack {
public:
    /// Adds the first `count` paths of the figure, and its picture.
    void addBehind(const CoatedFigure& coated, std::size_t count, Point point)
    {
        for (const Slot index : coated.pathsNear(point)) {
            const CoatedPath& each = coated.paths[index];
            const PaintedPath& painted = each.painted;
            if (index >= count || isComplete())
                continue;
            if (isBroadStroke(each) && painted.path.distanceTo(point) <= painted.width / 2)
                addBehind(painted.stroke, each.stroke);
            if (!isComplete() && painted.fill.visible() && painted.path.encloses(point))
                addBehind(painted.fill, each.fill);
        }
        if (const auto& picture = coated.figure.picture; picture && !isComplete())
            onPicture_ = picture->frame.local().contains(picture->frame.toPage().inverse()(point));
    }

    [[nodiscard]] bool isComplete() const
    {
        return onPicture_ || (!colors_.empty() && hidesWhatIsBehind(colors_.back()));
    }

    [[nodiscard]] Ground on(Color paper) const
    {
        for (const Color color : colors_ | std::views::reverse)
            paper = color.over(paper);
        return {onPicture_ ? Color{} : paper, coat_};
    }

private:
    void addBehind(Color color, Coat coat)
    {
        colors_.push_back(color);
        if (coat == Coat::Black || (coat == Coat::Ink && !blendsInto(white, color)))
            coat_ = Coat::Black;
        else if (coat == Coat::Hatched && coat_ != Coat::Black)
            coat_ = Coat::Hatched;
    }

    std::vector<Color> colors_;
    Coat coat_ = Coat::White;
    bool onPicture_ = false;
};

} // namespace

CoatedFigure::CoatedFigure(const Element& element, Figure colored, Color paper)
    : figure(std::move(colored)), paths(coatedPathsOf(element, figure, paper))
{
    figure.paths.clear();
    for (const CoatedPath& coated : paths) {
        const bool isArea = coated.painted.fill.visible() || isBroadStroke(coated);
        areas_.push_back(isArea ? coated.painted.path.hull().grown(coated.painted.width / 2) : Rect{});
    }
    if (constexpr std::size_t few = 32; areas_.size() > few)
        index_.emplace(static_cast<Slot>(areas_.size()), [this](Slot index) { return areas_[index]; });
}

std::vector<Slot> CoatedFigure::pathsNear(Point point) const
{
    std::vector<Slot> near = index_ ? index_->meeting(Rect::around(point, 0)) : std::vector<Slot>{};
    for (Slot index = 0; !index_ && index < areas_.size(); ++index)
        if (areas_[index].contains(point))
            near.push_back(index);
    std::ranges::sort(near, std::greater{});
    return near;
}

Grounds::Grounds(const Scene& scene, const DrawOptions& options)
    : scene_(scene), options_(options), paper_(scene.page().header.background.over(white))
{
    // A word that reaches into view may lie on a cell of a table that does not.
    if (constexpr double longWord = 200; !options.wanted.empty())
        options_.wanted = options.wanted.grown(std::min(longWord, options.wanted.width() / 4));
}

Ground Grounds::at(Point point, Depth depth)
{
    PaintStack stack;
    if (depth.path > 0)
        stack.addBehind(figureOf(depth.slot), depth.path, point);
    if (stack.isComplete())
        return stack.on(paper_);
    constexpr std::size_t heap = 48;
    std::vector<Slot> behind = scene_.unsortedIfFew(Rect::around(point, 0), heap);
    std::erase_if(behind, [&](Slot other) {
        return !mayHavePatches(scene_[other]) || !scene_.page().isBehind(other, depth.slot);
    });
    scene_.page().sortBackToFront(behind);
    for (const Slot other : behind | std::views::reverse)
        if (!stack.isComplete())
            stack.addBehind(figureOf(other), figureOf(other).paths.size(), point);
    return stack.on(paper_);
}

const CoatedFigure& Grounds::figureOf(Slot slot)
{
    if (const auto known = figures_.find(slot); known != figures_.end())
        return known->second;
    return figures_.try_emplace(slot, scene_[slot], figureInColor(scene_, slot, options_), paper_).first->second;
}

void Grounds::forgetIfFull()
{
    if (constexpr std::size_t most = 10'000; figures_.size() > most)
        figures_.clear();
}

} // namespace nearside
