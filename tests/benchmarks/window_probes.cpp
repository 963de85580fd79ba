#include "tests/benchmarks/window_probes.h"

#include "core/edit/pages.h"
#include "core/files/disk.h"
#include "core/recovery/journal.h"
#include "tests/benchmarks/tenfold_files.h"
#include "tests/benchmarks/timing.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <fstream>

namespace nearside::bench {
namespace {

/// A folder with the subject's file, which also takes the editor's settings and journals.
struct Home {
    explicit Home(const Subject& subject)
    {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            qputenv(name, folder.path().toUtf8());
        writeFile(file, tenfoldFileOf(subject));
    }

    QTemporaryDir folder;
    FilePath file = folder.filePath("in.nearside.json");
};

void paintUntilSharp(const Desk& desk)
{
    do {
        desk.canvas.viewport()->update();
        QCoreApplication::processEvents();
    } while (!desk.canvas.isSharp());
}

Desk& shown(MainWindow& window)
{
    window.show();
    paintUntilSharp(window.desk());
    return window.desk();
}

void openIn(const Desk& desk, const FilePath& file)
{
    desk.session.open(file);
    desk.session.waitUntilIdle();
    paintUntilSharp(desk);
}

void dragFirstElement(const Desk& desk)
{
    const Element& first = desk.editor.scene()[0];
    const Point grip = first.frame() ? first.frame()->centre() : first.as<PathBody>()->points[1];
    desk.editor.select({0});
    desk.toolbox.press({grip});
    Point pointer = grip;
    for (int step = 0; step < 3; ++step) {
        pointer = pointer + Vector{10, 20} / desk.canvas.view().zoom();
        desk.toolbox.move({pointer});
        paintUntilSharp(desk);
    }
    desk.toolbox.release({pointer});
    require(desk.editor.isModified(), "dragged nothing");
}

/// Unlike `getrusage`, this leaves out the process that started ours.
double peakBytes()
{
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:")
            status >> kilobytes;
    return kilobytes * 1024;
}

Cost costInThisProcess(const auto& work)
{
    Cost cost;
    cost.processorSeconds = processorSecondsFor(RUSAGE_SELF, [&] {
        work();
        Journal::flush();
    });
    cost.bytes = peakBytes();
    return cost;
}

} // namespace

Cost windowVisit(const Subject& subject)
{
    const Home home(subject);
    MainWindow window;
    const Desk& desk = shown(window);
    return costInThisProcess([&] {
        openIn(desk, home.file);
        goTo(desk.layers);
        dragFirstElement(desk);
        Editor& editor = desk.editor;
        editor.commit("Hide", editHeader(editor.page(), [](PageHeader& page) { page.layers.back().visible = false; }));
        paintUntilSharp(desk);
        editor.showPage(editor.document().pages.size() - 1);
        desk.pages.removePage();
        desk.pages.addPage();
        paintUntilSharp(desk);
    });
}

Cost windowRecovery(const Subject& subject)
{
    const Home home(subject);
    {
        MainWindow abandoned;
        openIn(shown(abandoned), home.file);
        dragFirstElement(abandoned.desk());
    }
    Journal::flush();
    MainWindow window;
    const Desk& desk = shown(window);
    const Cost cost = costInThisProcess([&] { openIn(desk, home.file); });
    require(desk.editor.isModified(), "recovered nothing");
    return cost;
}

} // namespace nearside::bench
