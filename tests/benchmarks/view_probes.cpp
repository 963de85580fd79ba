#include "tests/benchmarks/view_probes.h"

#include "tests/benchmarks/our_view.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>

#include <malloc.h>

#include <numeric>
#include <random>

namespace nearside::bench {
namespace {

constexpr int pointsTried = 20'000;

/// A drawing, and where things lie in it.
struct Survey {
    explicit Survey(const Workload& workload) : elements(elementsOf(workload)), outwards(elements.size())
    {
        const Scene scene(documentOf(elements).pages.front());
        bounds = scene.reach();
        std::vector<double> distances;
        distances.reserve(elements.size());
        for (Slot slot = 0; slot < elements.size(); ++slot)
            distances.push_back(scene.box(slot).centre().distanceTo(bounds.centre()));
        std::iota(outwards.begin(), outwards.end(), 0);
        const auto kept = outwards.begin() + std::min<std::ptrdiff_t>(std::ssize(outwards), 1000);
        std::ranges::partial_sort(outwards, kept, {}, [&](Slot slot) { return distances[slot]; });
        outwards.erase(kept, outwards.end());
        const auto shape = std::ranges::find_if(outwards, [&](Slot slot) { return elements[slot].frame(); });
        grip = scene.box(shape == outwards.end() ? outwards.front() : *shape).centre();
    }

    void showMiddle(View& view) const
    {
        view.open();
        view.lookAt(bounds.centre(), 1);
        view.paint();
    }

    /// Each `attempt` has a zoom of its own.
    void lookAtWhole(View& view, int attempt) const
    {
        const double fitting = std::min(viewSize.width() / bounds.width(), viewSize.height() / bounds.height());
        view.lookAt(bounds.centre(), fitting * (0.99 - attempt * 1e-6));
    }

    std::vector<Element> elements;
    Rect bounds;
    std::vector<Slot> outwards; ///< The thousand nearest the middle, nearest first.
    Point grip;                 ///< On the middle shape, or else on the middle line.
};

std::vector<Point> randomPointsIn(const Rect& area)
{
    std::mt19937_64 random(2);
    std::uniform_real_distribution fraction(0.0, 1.0);
    std::vector<Point> points(pointsTried);
    std::ranges::generate(points, [&] { return area.at({fraction(random), fraction(random)}); });
    return points;
}

Vector toAndFro(int index)
{
    return Vector{30, 20} * (index % 2 == 0 ? 1 : -1);
}

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// The seconds to open the drawing, which the editor does on another thread, and then those of each step with its
/// frame: a look at the whole and at the middle, a drag, its undo, and the turns of the event loop until every route is
/// final.
std::vector<double> stepsOfAVisit(const Workload& workload)
{
    const Survey survey(workload);
    OurView view(survey.elements);
    std::vector<double> steps{secondsFor([&] { view.open(); })};
    const auto step = [&](const auto& act) {
        steps.push_back(secondsFor([&] {
            act();
            view.paintOnce();
        }));
    };
    step([&] { survey.lookAtWhole(view, 0); });
    step([&] { view.lookAt(survey.grip, 1); });
    step([&] { view.point(QEvent::MouseButtonPress, survey.grip); });
    step([&] { view.point(QEvent::MouseMove, survey.grip + Vector{60, 40}); });
    step([&] { view.point(QEvent::MouseButtonRelease, survey.grip + Vector{60, 40}); });
    require(view.editor().isModified(), "dragged nothing");
    step([&] { view.editor().undo(); });
    while (view.editor().scene().lags())
        steps.push_back(secondsFor([] { QCoreApplication::processEvents(); }));
    return steps;
}

} // namespace

double firstFrame(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    malloc_trim(0); // Like a real first frame, it gets no memory that is already mapped.
    return secondsFor([&] { survey.showMiddle(*view); });
}

double memoryHeld(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    const double before = heapBytes();
    survey.showMiddle(*view);
    return heapBytes() - before;
}

double slowPick(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    survey.showMiddle(*view);
    std::vector<double> times;
    int hits = 0;
    for (const Point point : randomPointsIn(survey.bounds))
        times.push_back(secondsFor([&] { hits += view->picks(point); }));
    require(hits > 0, "picked nothing");
    return quantileOf(times, 0.99);
}

double wholeInView(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    survey.showMiddle(*view);
    return typicalSecondsFor([&](int attempt) {
        survey.lookAtWhole(*view, attempt);
        view->paint();
    });
}

double panFrame(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    survey.showMiddle(*view);
    constexpr int frames = 100;
    const auto pan = [&] {
        for (int frame = 0; frame < frames; ++frame) {
            view->scrollBy({16, 10});
            view->paint();
        }
    };
    return secondsFor(pan) / frames;
}

double moveThousand(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    survey.showMiddle(*view);
    view->select(survey.outwards);
    view->paint();
    return typicalSecondsFor([&](int index) {
        view->moveSelection(toAndFro(index));
        view->paint();
    });
}

double selectEverything(MakeView make, const Workload& workload)
{
    const Survey survey(workload);
    const auto view = make(survey.elements);
    survey.showMiddle(*view);
    return medianOf([&](int /*index*/) {
        view->select({});
        view->paint();
        return secondsFor([&] {
            view->selectAll();
            view->paint();
        });
    });
}

double moveOne(const Workload& workload)
{
    const Survey survey(workload);
    OurView view(survey.elements);
    survey.showMiddle(view);
    view.select({survey.outwards.front()});
    return typicalSecondsFor([&](int index) {
        view.moveSelection(toAndFro(index));
        view.paint();
    });
}

double undoMove(const Workload& workload)
{
    const Survey survey(workload);
    OurView view(survey.elements);
    survey.showMiddle(view);
    view.select({survey.outwards.front()});
    return medianOf([&](int index) {
        view.moveSelection(toAndFro(index));
        view.paint();
        return secondsFor([&] {
            view.editor().undo();
            view.paint();
        });
    });
}

double dragStep(const Workload& workload)
{
    const Survey survey(workload);
    OurView view(survey.elements);
    survey.showMiddle(view);
    view.point(QEvent::MouseButtonPress, survey.grip);
    const double seconds = typicalSecondsFor([&](int step) {
        view.point(QEvent::MouseMove, survey.grip + Vector::atDegrees(step * 25) * 60);
        view.paint();
    });
    view.point(QEvent::MouseButtonRelease, survey.grip + Vector{60, 0});
    require(view.editor().isModified(), "dragged nothing");
    return seconds;
}

double longestFrame(const Workload& workload)
{
    const Survey survey(workload);
    OurView view(survey.elements);
    view.open();
    survey.lookAtWhole(view, 0);
    double longest = 0;
    bool sharp = false;
    for (int frame = 0; frame < 40 && !sharp; ++frame)
        longest = std::max(longest, secondsFor([&] { sharp = view.paintOnce(); }));
    return longest;
}

double shortVisit(const Workload& workload)
{
    const std::vector<double> steps = stepsOfAVisit(workload);
    return std::reduce(steps.begin(), steps.end());
}

double longestWait(const Workload& workload)
{
    return std::ranges::max(stepsOfAVisit(workload) | std::views::drop(1));
}

} // namespace nearside::bench
