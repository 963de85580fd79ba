#include "tests/benchmarks/table.h"

#include "core/base/error.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QLocale>
#include <QProcess>
#include <QStandardPaths>

#include <iostream>
#include <map>

namespace nearside::bench {
namespace {

QString spelled(std::size_t count)
{
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count));
}

/// At least two digits.
QString spelled(double number)
{
    return QString::number(number, 'f', number < 9.95 ? 1 : 0);
}

QString spelled(double cost, Measure measure)
{
    if (measure == Measure::Number)
        return QLocale(QLocale::English).toString(cost, 'f', cost == std::round(cost) ? 0 : 2);
    if (measure == Measure::Bytes)
        return spelled(cost / 1e6) + " MB";
    return cost >= 1 ? spelled(cost) + " s" : cost >= 1e-3 ? spelled(cost * 1e3) + " ms" : spelled(cost * 1e6) + " µs";
}

QString spelledShare(double share)
{
    return share < 1 ? spelled(1 / share) + "× less" : spelled(share) + "× as much";
}

void printCells(const QStringList& cells)
{
    constexpr std::array widths{36, 19};
    constexpr int otherWidth = 22;
    for (std::size_t i = 0; const QString& cell : cells) {
        std::cout << "| " << cell.leftJustified(i < widths.size() ? widths[i] : otherWidth).toStdString() << ' ';
        ++i;
    }
    std::cout << "|\n" << std::flush;
}

double runProbe(const QStringList& arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationFilePath(), arguments);
    process.waitForFinished(-1);
    bool isNumber = false;
    const double cost = process.readAllStandardOutput().trimmed().toDouble(&isNumber);
    if (!isNumber)
        throw Error{arguments.join(' ').toStdString() + " failed: " + process.readAllStandardError().toStdString()};
    return cost;
}

constexpr double patienceForAGoal = 2.5;

class Measurer {
public:
    /// The cells for the baseline, the sizes and the goal.
    QStringList cellsOf(const Row& row, std::span<const std::size_t> sizes)
    {
        QStringList cells{row.baseline.title.c_str()};
        QString goal = row.goal ? spelledShare(row.goal->share).remove(".0") : QString();
        if (row.ceiling)
            goal += ", and " + spelled(*row.ceiling, row.measure);
        for (const std::size_t size : sizes) {
            const std::size_t count = row.drawing.empty() ? 0 : size;
            if (count > row.largest || (count == 0 && size != sizes.front())) {
                cells << QString();
                continue;
            }
            const bool judged = row.goal && row.goal->count == count;
            const double patience = judged ? patienceForAGoal : 0.4;
            const double ours = leastCost(row, "ours", count, patience);
            const double share =
                ours / leastCost(row, row.baseline.probe ? "baseline" : "ours", row.baseline.countFor(count), patience);
            cells << spelledShare(share) + " (" + spelled(ours, row.measure) + ')';
            if (judged)
                goal += share <= row.goal->share && ours <= row.ceiling.value_or(ours) ? ": met" : ": missed";
        }
        return cells << goal;
    }

    QStringList cellsAtOwnSize(const Row& row, std::size_t shrink)
    {
        const std::size_t count = row.goal->count / shrink;
        const double baseline =
            leastCost(row, row.baseline.probe ? "baseline" : "ours", row.baseline.countFor(count), patienceForAGoal);
        const double all = leastCost(row, "ours", count, patienceForAGoal);
        QString goal = spelledShare(row.goal->share);
        if (row.ceiling)
            goal += ", and " + spelled(*row.ceiling, row.measure);
        if (shrink == 1)
            goal += all / baseline <= row.goal->share && all <= row.ceiling.value_or(all) ? ": met" : ": missed";
        return {count > 0 ? spelled(count) : QString(),
                row.baseline.title.c_str() + (": " + spelled(baseline, row.measure)),
                spelledShare(all / baseline) + " (" + spelled(all, row.measure) + ')', goal};
    }

private:
    /// Whatever else the machine does can only add to a cost, so this takes the least of a few runs.
    /// It starts no more once `patience` seconds are spent.
    double leastCost(const Row& row, const QString& side, std::size_t count, double patience)
    {
        constexpr int mostRuns = 5;
        QStringList arguments{row.name.c_str(), "--probe", side, "--sizes", QString::number(count)};
        if (!row.drawing.empty())
            arguments << "--drawing" << row.drawing.c_str();
        Tally& tally = tallies_[arguments];
        for (; tally.runs < (row.measure == Measure::Seconds ? mostRuns : 1) && tally.spent < patience; ++tally.runs)
            tally.spent += secondsFor([&] { tally.least = std::min(tally.least, runProbe(arguments)); });
        return tally.least;
    }

    struct Tally {
        double least = std::numeric_limits<double>::infinity();
        int runs = 0;
        double spent = 0;
    };
    std::map<QStringList, Tally> tallies_;
};

bool printTable(auto rows, const QStringList& heads, const auto& cellsOf)
{
    if (rows.empty())
        return true;
    std::cout << '\n';
    printCells(heads);
    printCells(QStringList(heads.size(), "---"));
    bool allRan = true;
    for (const Row& row : rows) {
        if (const char* program = row.baseline.program; program && QStandardPaths::findExecutable(program).isEmpty())
            continue;
        try {
            printCells(QStringList{row.title.c_str()} + cellsOf(row));
        } catch (const Error& error) {
            std::cerr << error.what() << '\n';
            allRan = false;
        }
    }
    return allRan;
}

} // namespace

bool printTables(std::span<const Row> rows, std::span<const std::size_t> sizes, std::size_t shrink)
{
    QStringList heads{"Work", "Against"};
    for (const std::size_t size : sizes)
        heads << spelled(size);
    Measurer measurer;
    const bool firstRan = printTable(rows | std::views::filter(std::not_fn(&Row::hasOwnSize)), heads << "Goal",
                                     [&](const Row& row) { return measurer.cellsOf(row, sizes); });
    return printTable(rows | std::views::filter(&Row::hasOwnSize), {"Work", "How many", "Against", "Nearside", "Goal"},
                      [&](const Row& row) { return measurer.cellsAtOwnSize(row, shrink); }) &&
           firstRan;
}

} // namespace nearside::bench
