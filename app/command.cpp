#include "app/command.h"

#include "app/printable.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/base/terminal_meter.h"
#include "core/disk/disk.h"
#include "core/formats/export.h"
#include "core/formats/import.h"

#include <cmath>
#include <iostream>

namespace nearside {

Reading loadWithWarnings(const std::string& path)
{
    Reading reading = [&] {
        const TerminalMeter meter("reading");
        return loadDiagram(path);
    }();
    for (const std::string& note : reading.notes.lines())
        complain(path + ": warning: " + note);
    return reading;
}

Reading loadVersion(const std::string& path)
{
    if (path == "/dev/null" || sizeOfFile(path) == 0U)
        return {};
    return loadWithWarnings(path);
}

void complain(std::string_view message)
{
    std::cerr << "nearside: " << onOneLine(message) << '\n';
}

std::string counted(std::size_t count, const std::string& noun)
{
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

std::size_t pageIndex(const Reading& reading, int number, const std::string& path)
{
    const std::size_t count = reading.document.pages.size();
    if (number < 1 || static_cast<std::size_t>(number) > count)
        throw Error{"there is no page " + std::to_string(number) + "; the last is " + std::to_string(count)}.in(path);
    return number - 1;
}

CLI::Validator numberFrom(double least, double most)
{
    const auto check = [=](const std::string& text) -> std::string {
        const auto number = parseNumber(text);
        if (number && *number >= least && *number <= most)
            return {};
        return inQuotes(text) + " is not a number from " + formatNumber(least) + " to " + formatNumber(most);
    };
    return {check, ""};
}

CLI::Validator countingNumber()
{
    const auto respell = [](std::string& text) -> std::string {
        const double number = parseNumber(text).value_or(0);
        if (number < 1 || number > limits::coordinate || number != std::floor(number))
            return inQuotes(text) + " is not a whole number from 1 to " + formatNumber(limits::coordinate);
        text = std::to_string(static_cast<int>(number));
        return {};
    };
    return {respell, ""};
}

std::string exportSuffixes()
{
    std::string list;
    for (const ExportFormat& format : exportFormats())
        list.append(list.empty() ? "" : ", ").append(format.suffix);
    return list;
}

CLI::Validator exportName()
{
    const auto check = [](const std::string& path) -> std::string {
        if (exportFormatFor(path))
            return {};
        return inQuotes(path) + " must end in one of: " + exportSuffixes();
    };
    return {check, ""};
}

} // namespace nearside
