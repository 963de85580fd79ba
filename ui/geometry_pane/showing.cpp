#include "ui/geometry_pane/showing.h"

#include "core/figure/traits.h"

#include <QCoreApplication>

#include <numbers>

namespace nearside {
namespace {

struct Showing {
    Q_DECLARE_TR_FUNCTIONS(Showing)
};

constexpr Vector roomForSlider{200, 48};

bool lacksPlace(const plane::Value& value)
{
    if (const auto* amount = value.as<plane::Amount>())
        return !amount->place;
    if (const auto* words = value.as<plane::Words>())
        return !words->place;
    return plane::numbers.has(value.sort) || value.sort == plane::Sort::Text;
}

/// A range with round ends that holds the number.
SliderRange rangeAround(const plane::Value& value)
{
    constexpr double turn = 2 * std::numbers::pi;
    const double number = value.as<plane::Amount>()->value;
    if (value.sort == plane::Sort::Angle)
        return {std::min(std::floor(number / turn), 0.0) * turn, std::max(std::ceil(number / turn), 1.0) * turn,
                turn / 360};
    if (std::abs(number) <= SliderRange{}.most)
        return {};
    const double end = std::pow(10, std::ceil(std::log10(std::abs(number))));
    return {number < 0 ? -end : 0, end, end / 100};
}

Rect reachOfAll(const Scene& scene, const Selection& elements)
{
    Rect reach;
    for (const Slot slot : elements)
        reach = reach.united(scene.reach(slot));
    return reach;
}

} // namespace

ClearPlaces::ClearPlaces(const Scene& scene, const Rect& view) : scene_(scene)
{
    constexpr int mostInLine = 24;
    constexpr double margin = 24;
    const std::optional<Paper>& paper = scene.page().header.paper;
    const Rect area = paper && paper->area().intersects(view) ? paper->area().intersected(view) : view;
    const Point first{std::round(area.left + margin), std::round(area.top + margin)};
    for (int column = 0; column < mostInLine; ++column)
        for (int row = 0; row < mostInLine; ++row) {
            const Point corner = first + Vector{roomForSlider.x * column, roomForSlider.y * row};
            if (const Rect box = Rect::between(corner, corner + roomForSlider); free_.empty() || area.encloses(box))
                free_.push_back(box);
        }
}

/// Axes or a graph may cover the whole view. Then it is enough to keep off other numbers and texts.
Rect ClearPlaces::next()
{
    const auto isWritten = [&](Slot slot) {
        return scene_[slot].kind() == Kind::Construction && lacksPlace(scene_.valueAt({scene_[slot].id}));
    };
    const auto crowding = [&](const Rect& box) {
        const std::vector<Slot> there = scene_.unsortedIn(box.grown(-20));
        return there.empty() ? 0 : std::ranges::none_of(there, isWritten) ? 1 : 2;
    };
    std::vector<int> crowdings;
    std::ranges::transform(free_, std::back_inserter(crowdings), crowding);
    const auto best = free_.begin() + (std::ranges::min_element(crowdings) - crowdings.begin());
    const Rect box = *best;
    if (free_.size() > 1)
        free_.erase(best);
    else
        *best = box.moved({0, roomForSlider.y});
    return box;
}

void ClearPlaces::place(ConstructionBody& construction, const plane::Value& value)
{
    if (!construction.hidden && lacksPlace(value))
        construction.at = next().at({0, 0.625});
}

void hideConstructions(Editor& editor, const Selection& constructions)
{
    editor.commit(Showing::tr("Hide"), editElements(editor.scene(), constructions, [](Element& element) {
                      element.edit<ConstructionBody>().hidden = true;
                  }));
}

void showConstructions(Editor& editor, Canvas& canvas, const Selection& constructions)
{
    const Scene& scene = editor.scene();
    ClearPlaces places(scene, canvas.view().area());
    const auto show = [&](Element& element) {
        const plane::Value value = scene.valueAt({element.id});
        const bool isBare = traitsOf(element).testFlag(Trait::Slider) && value.exists();
        auto& construction = element.edit<ConstructionBody>();
        construction.hidden = false;
        if (isBare && !construction.slider)
            construction.slider = rangeAround(value);
        if (construction.at != Point{} || !lacksPlace(value))
            return;
        places.place(construction, value);
        if (construction.caption == Caption::Value) // Away from any figure, a number alone would say little.
            construction.caption = Caption::NameAndValue;
    };
    editor.commit(Showing::tr("Show"), editElements(scene, constructions, show));
    if (!reachOfAll(scene, constructions).intersects(canvas.view().area()))
        bringIntoView(canvas, scene, constructions);
}

void bringIntoView(Canvas& canvas, const Scene& scene, const Selection& elements)
{
    const Rect reach = reachOfAll(scene, elements);
    canvas.reveal(reach);
    canvas.revealWhole(reach);
}

} // namespace nearside
