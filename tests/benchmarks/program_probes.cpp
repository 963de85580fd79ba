#include "tests/benchmarks/program_probes.h"

#include "core/base/error.h"
#include "core/base/number.h"
#include "core/disk/disk.h"
#include "core/files/native.h"
#include "tests/benchmarks/peer_files.h"
#include "tests/benchmarks/tenfold_files.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace nearside::bench {
namespace {

using Files = std::vector<std::pair<QString, std::string>>;

/// Runs `command` in a new folder that holds those files.
Cost costOf(const Files& files, const QStringList& command)
{
    const QTemporaryDir folder;
    for (const auto& [name, bytes] : files)
        writeFile(folder.filePath(name), bytes);
    QProcess process;
    process.setWorkingDirectory(folder.path());
    // Through GNU time, since a child of ours would start out with our own peak of memory.
    const auto run = [&] {
        process.start("time", QStringList{"--format=%M", "--output=kilobytes"} + command);
        process.waitForFinished(-1);
    };
    Cost cost;
    cost.processorSeconds = processorSecondsFor(RUSAGE_CHILDREN, [&] { cost.seconds = secondsFor(run); });
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        throw Error{command.join(' ').toStdString() + " failed: " + process.readAllStandardError().toStdString()};
    cost.bytes = parseNumber(readFile(folder.filePath("kilobytes"))).value() * 1024;
    return cost;
}

Cost costOfOurs(const Workload& workload, const QString& command, const QStringList& options = {})
{
    return costOf({{"in.json", writeNative(documentOf(elementsOf(workload)))}},
                  QStringList{besideUs("nearside"), command, "in.json"} + options);
}

Cost costOnTenfold(const Workload& workload, const QString& command, const QStringList& options = {})
{
    return costOf({{"in", tenfoldFileOf(workload)}}, QStringList{besideUs("nearside"), command, "in"} + options);
}

/// A point to a row.
std::string pointRowsOf(const Workload& workload)
{
    std::mt19937_64 random(3);
    std::normal_distribution normal;
    std::uniform_real_distribution uniform;
    std::string rows;
    for (std::size_t i = 0; i < workload.count; ++i) {
        const std::array direction{normal(random), normal(random), normal(random)};
        const double radius = workload.drawing == "sphere" ? 100 : 100 * std::cbrt(uniform(random));
        for (const double part : direction) {
            appendNumber(rows,
                         roundToDecimals(part * radius / std::hypot(direction[0], direction[1], direction[2]), 9));
            rows += ' ';
        }
        rows.back() = '\n';
    }
    return rows;
}

double secondsToFirstPaint(const QString& program)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"})
        environment.insert(name, home.path());
    // With this rule, Qt says when it hands a painted window to the screen.
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    const double seconds = secondsFor([&] {
        process.start(besideUs(program), {});
        for (QByteArray log; !log.contains("Flushing"); log += process.readAll())
            if (!process.waitForReadyRead())
                throw Error{program.toStdString() + " painted no window"};
    });
    process.kill();
    process.waitForFinished();
    return seconds;
}

} // namespace

QString besideUs(const QString& program)
{
    return QCoreApplication::applicationDirPath() + '/' + program;
}

Cost costOf(const QString& fileName, const std::string& bytes, const QStringList& command)
{
    return costOf({{fileName, bytes}}, command);
}

Cost ourCheck(const Workload& workload)
{
    return costOfOurs(workload, "check");
}

Cost ourJson(const Workload& workload)
{
    return costOfOurs(workload, "export", {"out.json"});
}

Cost ourSvg(const Workload& workload)
{
    return costOfOurs(workload, "export", {"out.svg"});
}

Cost ourPng(const Workload& workload)
{
    return costOfOurs(workload, "export", {"out.png", "--width", QString::number(pictureWidth)});
}

Cost ipePng(const Workload& workload)
{
    const QString resolution = QString::number(pictureWidth * 72 / sheetSideFor(workload.count));
    return costOf("in.ipe", ipeFileOf(workload), {"iperender", "-png", "-resolution", resolution, "in.ipe", "out.png"});
}

Cost rsvgPng(const Workload& workload)
{
    return costOf("in.svg", svgFileOf(workload),
                  {"rsvg-convert", "-b", "white", "-w", QString::number(pictureWidth), "-o", "out.png", "in.svg"});
}

Cost inkscapePng(const Workload& workload)
{
    return costOf("in.svg", svgFileOf(workload),
                  {"inkscape", "-b", "white", "-w", QString::number(pictureWidth), "-o", "out.png", "in.svg"});
}

Cost diaPng(const Workload& workload)
{
    return costOf("in.dia", diaFileOf(workload), {"dia", "-n", "-t", "cairo-png", "-e", "out.png", "in.dia"});
}

Cost tenfoldCheck(const Workload& workload)
{
    return costOnTenfold(workload, "check");
}

Cost tenfoldSvg(const Workload& workload)
{
    return costOnTenfold(workload, "export", {"out.svg", "--page", "1"});
}

Cost tenfoldPng(const Workload& workload)
{
    return costOnTenfold(workload, "export", {"out.png"});
}

Cost tenfoldPdf(const Workload& workload)
{
    return costOnTenfold(workload, "export", {"out.pdf"});
}

Cost tenfoldMerge(const Workload& workload)
{
    const std::string base = tenfoldFileOf(workload);
    constexpr std::string_view width = R"("width":)";
    const auto widenedAt = [&](std::size_t key) { return std::string(base).insert(key + width.size(), "1"); };
    return costOf({{"base", base}, {"ours", widenedAt(base.find(width))}, {"theirs", widenedAt(base.rfind(width))}},
                  {besideUs("nearside"), "merge", "base", "ours", "theirs"});
}

Cost ourHull(const Workload& workload)
{
    return costOf("in.txt", pointRowsOf(workload), {besideUs("nearside"), "solid", "in.txt"});
}

Cost qconvexHull(const Workload& workload)
{
    return costOf("in.txt", "3\n" + std::to_string(workload.count) + '\n' + pointRowsOf(workload),
                  {"qconvex", "s", "TI", "in.txt"});
}

double ourStart(const Workload& /*workload*/)
{
    return secondsToFirstPaint("nearside");
}

double emptyWindowStart(const Workload& /*workload*/)
{
    return secondsToFirstPaint("nearside_empty_window");
}

} // namespace nearside::bench
