#include "core/edit/repeat.h"

#include "core/edit/clipboard.h"
#include "core/edit/manipulation.h"

namespace nearside {
namespace {

bool isUpsideDown(const Frame& frame)
{
    return frame.rotation > 90 && frame.rotation < 270;
}

/// Half a turn and both flips leave the outline as it is, and turn only the text.
void keepTextUpright(Change& mirroring)
{
    for (auto& [before, after] : mirroring.elements) {
        if (!after->frame() || !isUpsideDown(*after->frame()) || isUpsideDown(*before->frame()))
            continue;
        Frame frame = *after->frame();
        frame.rotation = normalDegrees(frame.rotation + 180);
        frame.flipX = !frame.flipX;
        frame.flipY = !frame.flipY;
        after->setFrame(frame);
    }
}

} // namespace

Transform reflectionIn(const Line& axis)
{
    const auto [x, y] = axis.vector();
    const double square = x * x + y * y;
    const double cosine = (x * x - y * y) / square;
    const double sine = 2 * x * y / square;
    Transform reflection{{cosine, sine}, {sine, -cosine}};
    reflection.offset = axis.startPoint - reflection(axis.startPoint);
    return reflection;
}

std::vector<Transform> stepsInRow(Vector step, std::size_t count)
{
    std::vector<Transform> steps;
    for (std::size_t i = 1; i < count; ++i)
        steps.push_back(Transform::translation(step * static_cast<double>(i)));
    return steps;
}

std::vector<Transform> stepsRound(Point centre, double degrees, std::size_t count)
{
    std::vector<Transform> steps;
    for (std::size_t i = 1; i < count; ++i)
        steps.push_back(Transform::rotation(degrees * static_cast<double>(i), centre));
    return steps;
}

Change addCopies(const Scene& scene, const Selection& selection, std::span<const Transform> transforms,
                 const Destination& destination)
{
    const Scene original(copyOf(scene, withContents(scene, selection)), Pace::Brisk);
    const Manipulation manipulation(original, selectionOf(original.page().backToFront()));
    Change change{scene.page().id};
    for (const Transform& transform : transforms) {
        Change moving = manipulation.by(transform);
        if (transform.determinant() < 0)
            keepTextUpright(moving);
        Page moved = original.page();
        moving.applyTo(moved);
        Change pasting = paste(scene, moved, {}, destination);
        const auto inFront = static_cast<double>(change.elements.size());
        for (Edit<Element>& edit : pasting.elements) {
            edit.after->order += inFront;
            change.elements.push_back(std::move(edit));
        }
        std::ranges::move(pasting.groups, std::back_inserter(change.groups));
    }
    return change;
}

} // namespace nearside
