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

class Measurer {
public:
    /// The cells for the sizes, and the one for the goal.
    QStringList cellsOf(const Row& row, std::span<const std::size_t> sizes)
    {
        QStringList cells;
        QString goal = row.goal ? spelledShare(row.goal->share).remove(".0") : QString();
        for (const std::size_t size : sizes) {
            const std::size_t count = row.drawing.empty() ? 0 : size;
            if (count > row.largest || (count == 0 && size != sizes.front())) {
                cells << QString();
                continue;
            }
            const double ours = leastCost(row, "ours", count);
            const double share =
                ours / leastCost(row, row.baseline.probe ? "baseline" : "ours", row.baseline.countFor(count));
            cells << spelledShare(share) + " (" + spelled(ours, row.measure) + ')';
            if (row.goal && row.goal->count == count)
                goal += share <= row.goal->share ? ": met" : ": missed";
        }
        return cells << goal;
    }

private:
    /// Whatever else the machine does can only add to a cost, so this takes the least of a few runs.
    double leastCost(const Row& row, const QString& side, std::size_t count)
    {
        constexpr int mostRuns = 5;
        constexpr double patience = 1.5;
        QStringList arguments{row.name.c_str(), "--probe", side, "--sizes", QString::number(count)};
        if (!row.drawing.empty())
            arguments << "--drawing" << row.drawing.c_str();
        if (const auto known = costs_.find(arguments); known != costs_.end())
            return known->second;
        double least = std::numeric_limits<double>::infinity();
        double spent = 0;
        for (int run = 0; run < (row.measure == Measure::Bytes ? 1 : mostRuns) && spent < patience; ++run)
            spent += secondsFor([&] { least = std::min(least, runProbe(arguments)); });
        return costs_[arguments] = least;
    }

    std::map<QStringList, double> costs_;
};

} // namespace

bool printTable(std::span<const Row> rows, std::span<const std::size_t> sizes)
{
    QStringList heads{"Work", "Against"};
    for (const std::size_t size : sizes)
        heads << spelled(size);
    printCells(heads << "Goal");
    printCells(QStringList(heads.size(), "---"));

    Measurer measurer;
    bool allRan = true;
    for (const Row& row : rows) {
        if (const char* program = row.baseline.program; program && QStandardPaths::findExecutable(program).isEmpty())
            continue;
        try {
            printCells(QStringList{row.title.c_str(), row.baseline.title.c_str()} + measurer.cellsOf(row, sizes));
        } catch (const Error& error) {
            std::cerr << error.what() << '\n';
            allRan = false;
        }
    }
    return allRan;
}

} // namespace nearside::bench
