#include "core/base/error.h"
#include "tests/benchmarks/table.h"

#include <QApplication>
#include <QCommandLineParser>

#include <clocale>
#include <iostream>

namespace nearside::bench {
namespace {

std::vector<std::size_t> sizesIn(const QString& list)
{
    std::vector<std::size_t> sizes;
    for (const QString& word : list.split(',')) {
        bool isNumber = false;
        sizes.push_back(word.toUInt(&isNumber));
        if (!isNumber)
            throw Error{inQuotes(word.toStdString()) + " is no number of elements"};
    }
    return sizes;
}

/// A word names one row, or else all whose names begin with it. With no words it is every row.
std::vector<Row> rowsNamed(const QStringList& words)
{
    std::vector<Row> rows;
    for (const QString& each : words.empty() ? QStringList{""} : words) {
        const std::string word = each.toStdString();
        const bool exact = std::ranges::count(allRows(), word, &Row::name) > 0;
        const std::size_t before = rows.size();
        std::ranges::copy_if(allRows(), std::back_inserter(rows),
                             [&](const Row& row) { return exact ? row.name == word : row.name.starts_with(word); });
        if (rows.size() == before)
            throw Error{"no row is named " + inQuotes(word) + " (see --help)"};
    }
    return rows;
}

QString listOf(auto&& names)
{
    QStringList list;
    for (const std::string& name : names)
        list << name.c_str();
    return list.join(", ");
}

int runBenchmark()
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Measures Nearside beside its baselines.");
    parser.addHelpOption();
    parser.addPositionalArgument(
        "rows", "Names, or their beginnings: " + listOf(allRows() | std::views::transform(&Row::name)), "[ROW...]");
    parser.addOptions({
        {"sizes", "Numbers of elements, with commas between.", "list", "10000,100000,1000000"},
        {"shrink", "Divide the sizes of the tenfold rows, which are their own, by this.", "number", "1"},
        {"drawing", "In place of each row's own: " + listOf(drawingNames()), "name"},
        {"probe", "Print one cost of the first row and size, measured in this process: ours or baseline.", "side"},
    });
    parser.process(QCoreApplication::arguments());

    const std::vector<std::size_t> sizes = sizesIn(parser.value("sizes"));
    std::vector<Row> rows = rowsNamed(parser.positionalArguments());
    if (parser.isSet("drawing"))
        for (Row& row : rows)
            row.drawing = parser.value("drawing").toStdString();
    if (!parser.isSet("probe"))
        return printTables(rows, sizes, std::max<std::size_t>(sizesIn(parser.value("shrink")).front(), 1)) ? 0 : 1;

    const Row& row = rows.front();
    const Probe& probe = parser.value("probe") == "baseline" && row.baseline.probe ? row.baseline.probe : row.ours;
    std::cout << probe({row.drawing, sizes.front()}) << '\n';
    return 0;
}

} // namespace
} // namespace nearside::bench

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    try {
        return nearside::bench::runBenchmark();
    } catch (const nearside::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
