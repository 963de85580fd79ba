#include "core/scene/pick.h"

#include "core/figure/outline.h"

namespace nearside {
namespace {

void addStroke(Hit& hit, double distance, double reach)
{
    if (distance <= reach && (!hit.onStroke || distance < hit.distance)) {
        hit.onStroke = true;
        hit.distance = distance;
    }
}

/// A line is measured from its course, which also runs on under its arrowheads and labels.
void testLine(Hit& hit, const Figure& figure, const Course& course, Point point, double reach)
{
    const bool onArrowhead = std::ranges::any_of(figure.marks, [&](const Mark& mark) {
        return (mark.fill.visible() && mark.path.encloses(point)) || mark.path.distanceTo(point) <= mark.width / 2;
    });
    const double distance = distanceTo(course.points, point);
    addStroke(hit, distance, onArrowhead ? distance : reach);
}

void testMarks(Hit& hit, const Figure& figure, Point point, double radius)
{
    if (figure.picture)
        hit.covers = Rect{0, 0, 1, 1}.contains(figure.picture->frame.fractionOf(point)) &&
                     figure.picture->frame.bounds().contains(point);
    for (const Mark& mark : figure.marks) {
        if (mark.stroke.visible())
            addStroke(hit, mark.path.distanceTo(point), std::max(radius, mark.width / 2));
        hit.covers = hit.covers || (mark.fill.visible() && mark.path.encloses(point));
    }
}

bool paintsNothing(const Figure& figure)
{
    return !figure.picture && figure.texts.empty() && std::ranges::none_of(figure.marks, [](const Mark& mark) {
        return mark.fill.visible() || mark.stroke.visible();
    });
}

Hit test(const Scene& scene, Slot slot, Point point, double radius)
{
    const Element& element = scene[slot];
    const double reach = std::max(radius, element.style->width / 2);
    Hit hit{slot};
    if (isBareSegment(element)) {
        if (const Line& line = element.as<LineBody>()->ends; line.near(point, reach))
            addStroke(hit, line.nearest(point).distance, reach);
        return hit;
    }
    const Figure figure = scene.figure(slot);
    if (element.kind() == Kind::Line)
        testLine(hit, figure, scene.course(slot), point, reach);
    else if (paintsNothing(figure))
        addStroke(hit, outlineOf(element).distanceTo(point), radius); // Or it could never be selected again.
    else
        testMarks(hit, figure, point, radius);
    for (const TextMark& text : figure.texts) {
        if (text.box.contains(text.toPage.inverse()(point))) {
            hit.covers = true;
            hit.label = text.label;
        }
    }
    return hit;
}

} // namespace

std::vector<Hit> hitsAt(const Scene& scene, Point point, double radius, const std::function<bool(Slot)>& ignores)
{
    constexpr std::size_t mostBuried = 100;
    std::vector<Hit> hits;
    std::size_t most = std::numeric_limits<std::size_t>::max();
    std::vector<Slot> candidates = scene.unsortedIn(Rect::around(point, radius));
    std::erase_if(candidates, [&](Slot slot) { // Segments are quicker to test than to sort.
        return isBareSegment(scene[slot]) && !test(scene, slot, point, radius).onStroke;
    });
    scene.page().sortBackToFront(candidates);
    for (const Slot slot : candidates | std::views::reverse) {
        const Hit hit = test(scene, slot, point, radius);
        if ((!hit.onStroke && !hit.covers) || (ignores && ignores(slot)))
            continue;
        hits.push_back(hit);
        if (hit.covers)
            most = std::min(most, hits.size() + mostBuried);
        if (hits.size() == most)
            break;
    }
    return hits;
}

std::vector<Hit> ranked(std::vector<Hit> frontToBack)
{
    if (const auto cover = std::ranges::find_if(frontToBack, &Hit::covers); cover != frontToBack.end())
        frontToBack.erase(cover + 1, frontToBack.end());
    if (frontToBack.size() > 1)
        std::ranges::stable_sort(frontToBack, {},
                                 [](const Hit& hit) { return std::pair(!hit.onStroke, hit.distance); });
    return frontToBack;
}

} // namespace nearside
