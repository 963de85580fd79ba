#include "app/command.h"
#include "core/base/error.h"
#include "core/base/terminal_meter.h"
#include "core/document/document_builder.h"
#include "core/files/disk.h"
#include "core/files/style_json.h"
#include "core/formats/export.h"

namespace nearside {
namespace {

struct ExportArguments {
    std::string input;
    std::string output;
    std::optional<int> page;
    std::optional<std::string> background;
    ExportOptions options;
};

std::string checkColorName(const std::string& text)
{
    return parseColor(text) ? "" : inQuotes(text) + " is no colour, such as #ffcc00, white or none";
}

int runExport(ExportArguments arguments)
{
    const Reading reading = loadWithWarnings(arguments.input);
    const QString output = QString::fromStdString(arguments.output);
    if (reading.imported && isSameFile(QString::fromStdString(arguments.input), output))
        throw Error{arguments.output + ": an imported file is never overwritten; choose another name"};
    const std::size_t pages = reading.document.pages.size();
    if (arguments.page)
        arguments.options.page = pageIndex(reading, *arguments.page, arguments.input);
    else if (const ExportFormat& format = *exportFormatFor(output);
             pages > 1 && format.shows == Shows::OnePage && !format.reopens)
        complain(arguments.input + ": warning: this is page 1 of " + std::to_string(pages) + "; --page picks another");
    if (arguments.background)
        arguments.options.background = parseColor(*arguments.background);
    const TerminalMeter meter("exporting");
    exportDiagram(reading.document, output, arguments.options);
    return 0;
}

} // namespace

Run declareExport(CLI::App& command)
{
    const auto arguments = std::make_shared<ExportArguments>();
    command.add_option("IN", arguments->input, "A diagram, in any format that the editor opens")->required();
    command.add_option("OUT", arguments->output, "Its ending chooses the format: " + exportSuffixes())
        ->required()
        ->check(exportName());
    command.add_option("--page", arguments->page, "Only this page, counting from 1")
        ->type_name("N")
        ->transform(countingNumber());
    CLI::Option* width = command.add_option("--width", arguments->options.width, "The picture's width in pixels")
                             ->type_name("PX")
                             ->transform(countingNumber());
    command.add_option("--scale", arguments->options.scale, "Pixels to a unit; 1 unless given")
        ->type_name("S")
        ->check(numberFrom(1e-9, 1e9))
        ->excludes(width);
    command.add_option("--background", arguments->background, "A colour, or none; otherwise the page's, or white")
        ->type_name("COLOR")
        ->check(checkColorName);
    return [arguments] { return runExport(*arguments); };
}

} // namespace nearside
