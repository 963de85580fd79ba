#include "app/command.h"
#include "app/export_warnings.h"
#include "app/overwriting.h"
#include "core/base/error.h"
#include "core/base/terminal_meter.h"
#include "core/disk/disk.h"
#include "core/document/document_builder.h"
#include "core/edit/upkeep.h"
#include "core/formats/carriers.h"
#include "core/graph/origin.h"
#include "core/placing/lay_out.h"

namespace nearside {
namespace {

struct LayoutArguments {
    std::string input;
    std::string output;
    std::optional<std::string> direction;
    std::optional<int> page;
    bool force = false;
};

std::string checkDirectionName(const std::string& text)
{
    return valueNamed<Direction>(text) ? "" : inQuotes(text) + " is not one of: " + listOfNames<Direction>();
}

Direction usualDirectionOf(const Page& page)
{
    return hasMarksOfText(page) ? directionOf(page) : Direction::Down;
}

void layOutPage(Document& document, std::size_t index, const std::optional<std::string>& direction)
{
    const Scene scene(document.pages[index], Pace::Brisk);
    Change change = layOut(scene, {}, direction ? *valueNamed<Direction>(*direction) : usualDirectionOf(scene.page()));
    addUpkeep(change, scene.page(), scene);
    document.apply(change);
}

int runLayout(const LayoutArguments& arguments)
{
    Reading reading = loadWithWarnings(arguments.input);
    const ExportFormat& format = *exportFormatFor(arguments.output);
    ExportOptions options;
    const std::optional<std::size_t> chosen =
        arguments.page ? std::optional(pageIndex(reading, *arguments.page, arguments.input)) : std::nullopt;
    if (format.shows == Shows::OnePage)
        options.page = chosen;
    // To lay a diagram out over itself is to save it.
    if (isSameFile(arguments.input, arguments.output) && format.reopens) {
        options = optionsOfCarrier(reading);
        options.form = reading.form;
    }

    const TerminalMeter meter("laying out");
    const std::size_t pageCount = reading.document.pages.size();
    for (std::size_t index = 0; index < pageCount; ++index) {
        const ProgressScope step = stepOf(index, pageCount + 1);
        if (chosen.value_or(index) == index)
            layOutPage(reading.document, index, arguments.direction);
    }
    const ProgressScope writing = stepOf(pageCount, pageCount + 1);
    const ExportReport report = exportDiagram(reading.document, arguments.output, options, [&](std::string_view bytes) {
        if (!arguments.force)
            refuseToDestroy(arguments.input, reading, arguments.output, bytes);
    });
    warnOfExport(report, reading.document, options, arguments.input, arguments.output);
    return 0;
}

} // namespace

Run declareLayout(CLI::App& command)
{
    const auto arguments = std::make_shared<LayoutArguments>();
    command.add_option("IN", arguments->input, "A diagram, in any format that the editor opens")->required();
    command.add_option("OUT", arguments->output, "It may be IN. Its ending chooses the format: " + exportSuffixes())
        ->required()
        ->check(exportName());
    command
        .add_option("--direction", arguments->direction,
                    "One of: " + listOfNames<Direction>() + "; otherwise down, or the way of a diagram from text")
        ->type_name("WAY")
        ->check(checkDirectionName);
    command.add_option("--page", arguments->page, "Only this page, counting from 1")
        ->type_name("N")
        ->transform(countingNumber());
    command.add_flag("--force", arguments->force, "Replace OUT even if it is a source");
    return [arguments] { return runLayout(*arguments); };
}

} // namespace nearside
