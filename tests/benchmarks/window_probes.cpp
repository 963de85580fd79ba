#include "tests/benchmarks/window_probes.h"

#include "core/disk/disk.h"
#include "core/edit/pages.h"
#include "core/recovery/journal.h"
#include "tests/benchmarks/tenfold_files.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/sharpness.h"
#include "tests/support/waiting.h"
#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include <fstream>

namespace nearside::bench {
namespace {

/// A folder with the subject's file, which also takes the editor's settings and journals.
struct Home {
    explicit Home(const Workload& workload)
    {
        for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            qputenv(name, folder.path().toUtf8());
        writeFile(file, tenfoldFileOf(workload));
    }

    QTemporaryDir folder;
    FilePath file = folder.filePath("in.nearside.json");
};

void paintUntilSharp(const WindowParts& parts)
{
    do {
        parts.canvas.viewport()->update();
        QCoreApplication::processEvents();
    } while (!testing::isSharp(parts.canvas, parts.editor));
}

WindowParts& shown(MainWindow& window)
{
    window.show();
    paintUntilSharp(window.parts());
    return window.parts();
}

void openIn(const WindowParts& parts, const FilePath& file)
{
    parts.session.open(file);
    testing::waitUntilIdle(parts.session);
    paintUntilSharp(parts);
}

void dragFirstElement(const WindowParts& parts)
{
    const Element& first = parts.editor.scene()[0];
    const Point grip = first.frame() ? first.frame()->centre() : first.as<PathBody>()->points[1];
    parts.editor.select({0});
    parts.toolbox.press({grip});
    Point pointer = grip;
    for (int step = 0; step < 3; ++step) {
        pointer = pointer + Vector{10, 20} / parts.canvas.view().zoom();
        parts.toolbox.move({pointer});
        paintUntilSharp(parts);
    }
    parts.toolbox.release({pointer});
    require(parts.editor.isModified(), "dragged nothing");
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

Cost windowVisit(const Workload& workload)
{
    const Home home(workload);
    MainWindow window;
    const WindowParts& parts = shown(window);
    return costInThisProcess([&] {
        openIn(parts, home.file);
        goTo(parts.layers);
        dragFirstElement(parts);
        Editor& editor = parts.editor;
        editor.commit("Hide", editHeader(editor.page(), [](PageHeader& page) { page.layers.back().visible = false; }));
        paintUntilSharp(parts);
        editor.showPage(editor.document().pages.size() - 1);
        parts.pages.removePage();
        parts.pages.addPage();
        paintUntilSharp(parts);
    });
}

Cost windowRecovery(const Workload& workload)
{
    const Home home(workload);
    {
        MainWindow abandoned;
        openIn(shown(abandoned), home.file);
        dragFirstElement(abandoned.parts());
    }
    Journal::flush();
    MainWindow window;
    const WindowParts& parts = shown(window);
    const Cost cost = costInThisProcess([&] { openIn(parts, home.file); });
    require(parts.editor.isModified(), "recovered nothing");
    return cost;
}

double textKeystroke(const Workload& workload)
{
    const Home home({"glued", 1});
    MainWindow window;
    const WindowParts& parts = shown(window);
    auto& field = *window.findChild<QPlainTextEdit*>("mermaidText");
    goTo(*field.parentWidget());
    // A tree, in which every other node has a second edge from the rank above.
    QString text = "flowchart TD\n";
    for (std::size_t node = 1; node < workload.count; ++node) {
        text += QString("    n%1 --> n%2[Step %2]\n").arg((node - 1) / 3).arg(node);
        if (node % 2 == 0 && node > 3)
            text += QString("    n%1 --> n%2\n").arg((node - 1) / 3 - 1).arg(node);
    }
    field.insertPlainText(text);
    parts.canvas.zoomToFit();
    paintUntilSharp(parts);

    std::vector<double> seconds;
    for (int line = 1; line <= 5; ++line) {
        for (const QChar letter : QString("n%1 -->|next| added%1[One more step]\r").arg(line * 3)) {
            QKeyEvent key(QEvent::KeyPress, letter == '\r' ? Qt::Key_Return : Qt::Key_A, {}, letter);
            const History::State before = parts.editor.history().state();
            const double spent = secondsFor([&] {
                QCoreApplication::sendEvent(&field, &key);
                paintUntilSharp(parts);
            });
            if (parts.editor.history().state() != before)
                seconds.push_back(spent);
        }
    }
    require(parts.editor.page().elements.find("added15") != nullptr, "typed nothing");
    return quantileOf(seconds, 0.9);
}

} // namespace nearside::bench
