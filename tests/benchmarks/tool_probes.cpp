#include "tests/benchmarks/tool_probes.h"

#include "core/constructing/workbench.h"
#include "tests/benchmarks/our_view.h"
#include "tests/benchmarks/timing.h"

namespace nearside::bench {
namespace {

/// A drawing in view, and a hand on the pointer.
struct Desk {
    explicit Desk(const Workload& workload) : elements(elementsOf(workload)), view(elements)
    {
        view.open();
        middle = view.editor().scene().reach().centre();
        view.lookAt(middle, 1);
        view.paint();
    }

    /// The mean over places that are spread evenly round the middle. `showed` says if a step did what was meant.
    double secondsForAStep(const auto& showed, const std::string& otherwise)
    {
        constexpr int steps = 200;
        constexpr double goldenAngle = 137.5;
        int shown = 0;
        const double seconds = typicalSecondsFor([&](int /*index*/) {
            for (int step = 1; step <= steps; ++step) {
                view.point(QEvent::MouseMove, middle + Vector::atDegrees(step * goldenAngle) * (30 * std::sqrt(step)));
                view.paint();
                shown += showed(view.toolbox().context().overlay) ? 1 : 0;
            }
        });
        require(shown > 0, otherwise);
        return seconds / steps;
    }

    std::vector<Element> elements;
    OurView view;
    Point middle;
};

} // namespace

double snapStep(const Workload& workload)
{
    Desk desk(workload);
    desk.view.toolbox().setTool(Tool::Line);
    desk.view.point(QEvent::MouseButtonPress, desk.middle);
    return desk.secondsForAStep([](const Overlay& overlay) { return overlay.snap && !overlay.snap->aids.empty(); },
                                "found no aid");
}

double trimPreview(const Workload& workload)
{
    Desk desk(workload);
    desk.view.toolbox().setTool(Tool::Trim);
    return desk.secondsForAStep([](const Overlay& overlay) { return !overlay.doomed.empty(); }, "showed no piece");
}

double cornerStep(const Workload& workload)
{
    Desk desk(workload);
    Editor& editor = desk.view.editor();
    const Point corner = desk.middle;
    const auto line = [&](Vector from, Vector to) { return Element{.body = LineBody{{corner + from, corner + to}}}; };
    editor.add("Partition", {line({0, 0}, {0, 300}), line({-150, 0}, {-150, 300})});
    editor.add("Wall", {line({-300, 0}, {0, 0})});
    const Element partition = editor.scene()[static_cast<Slot>(desk.elements.size() + 1)];
    return medianOf([&](int index) {
        const double seconds = secondsFor([&] {
            desk.view.point(QEvent::MouseButtonPress, corner);
            desk.view.point(QEvent::MouseMove, corner + Vector::atDegrees(200 + index % 100) * 80);
            desk.view.paint();
        });
        require(*editor.page().elements.find(partition.id) != partition, "pulled no joint");
        editor.settle();
        desk.view.point(QEvent::MouseButtonRelease, corner);
        desk.view.paint();
        return seconds;
    });
}

double constructionStep(const Workload& workload)
{
    Desk desk(workload);
    Editor& editor = desk.view.editor();
    const Point middle{editor.scene().reach().left - 2000, desk.middle.y};
    Workbench bench(editor.scene());
    const Id dragged = bench.addFreePoint(middle).id;
    Id last = dragged;
    for (int row = 0; row < 20; ++row) {
        for (int column = 0; column < 25; ++column) { // A centimetre apart, where names have most to look out for.
            const Point offset{(row % 2 == 0 ? column : 24 - column) - 12.5, row - 9.5};
            const Id point = bench.add(Recipe::call("+", {dragged, plane::Term::of(offset)})).id;
            bench.add(Recipe::call("Segment", {std::exchange(last, point), point}));
        }
    }
    editor.commit("Construct", bench.change());
    desk.view.lookAt(middle, 1);
    desk.view.paint();
    desk.view.point(QEvent::MouseButtonPress, middle);
    return medianOf([&](int index) {
        const plane::Value before = editor.scene().valueAt({last});
        const double seconds = secondsFor([&] {
            desk.view.point(QEvent::MouseMove, middle + Vector::atDegrees(index * 25) * 80);
            desk.view.paint();
        });
        require(editor.scene().valueAt({last}) != before, "moved no dependant");
        return seconds;
    });
}

} // namespace nearside::bench
