#include "app/command.h"
#include "app/export_warnings.h"
#include "app/overwriting.h"
#include "core/base/error.h"
#include "core/base/terminal_meter.h"
#include "core/disk/disk.h"
#include "core/document/document_builder.h"
#include "core/edit/true_points.h"
#include "core/encoding/css_color.h"
#include "core/files/native.h"
#include "core/formats/export.h"

namespace nearside {
namespace {

struct ExportArguments {
    std::string input;
    std::string output;
    std::optional<int> page;
    std::optional<std::string> background;
    std::optional<double> dpi;
    std::optional<std::string> paper;
    bool landscape = false;
    bool fit = false;
    bool tile = false;
    bool force = false;
    ExportOptions options;
};

std::string checkColorName(const std::string& text)
{
    return parseColor(text) ? "" : inQuotes(text) + " is no colour, such as #ffcc00, white or none";
}

std::string checkPaperName(const std::string& text)
{
    return valueNamed<PaperName>(text) ? "" : inQuotes(text) + " is not one of: " + listOfNames<PaperName>();
}

/// Takes the arguments about size on paper into the options. Each of them suits only one format.
void takeSizeArguments(ExportArguments& arguments, const ExportFormat& format)
{
    const auto refuseUnless = [&](std::string_view suffix, bool isGiven, const std::string& option) {
        if (isGiven && !format.suffix.ends_with(suffix))
            throw CLI::ValidationError(option, "OUT must end in " + std::string(suffix));
    };
    refuseUnless(".png", arguments.dpi.has_value(), "--dpi");
    refuseUnless(".pdf", arguments.paper.has_value(), "--paper");
    refuseUnless(".pdf", arguments.fit, "--fit");
    refuseUnless(".pdf", arguments.tile, "--tile");
    ExportOptions& options = arguments.options;
    if (arguments.dpi)
        options.scale = *arguments.dpi / unitsPerInch;
    if (arguments.paper)
        options.paper = paperNamed(*valueNamed<PaperName>(*arguments.paper)).turned(arguments.landscape);
    if (arguments.fit || arguments.tile)
        options.fit = arguments.fit ? PaperFit::OneSheet : PaperFit::Tiles;
}

int runExport(ExportArguments arguments)
{
    const ExportFormat& format = *exportFormatFor(arguments.output);
    takeSizeArguments(arguments, format);
    const Reading reading = loadWithWarnings(arguments.input);
    ExportOptions& options = arguments.options;
    if (arguments.page)
        options.page = pageIndex(reading, *arguments.page, arguments.input);
    if (arguments.background)
        options.background = parseColor(*arguments.background);
    // Writing a diagram over itself is saving it, so a bare list stays one.
    if (isSameFile(arguments.input, arguments.output))
        options.form = reading.form;
    // To open a file that Nearside wrote and save it makes no diff, not even to correct a point.
    options.keepsPoints = format.shows == Shows::Data && keepsPoints(reading.document) &&
                          sizeOfFile(arguments.input) > 0U &&
                          readFile(arguments.input) == writeInNearestForm(reading.document, reading.form);
    const auto check = [&](std::string_view bytes) {
        if (!arguments.force)
            refuseToDestroy(arguments.input, reading, arguments.output, bytes);
    };

    const ExportReport report = [&] {
        const TerminalMeter meter("exporting");
        return exportDiagram(reading.document, arguments.output, options, check);
    }();
    warnOfExport(report, reading.document, options, arguments.input, arguments.output);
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
    CLI::Option* scale = command.add_option("--scale", arguments->options.scale, "Pixels to a unit; 1 unless given")
                             ->type_name("S")
                             ->check(numberFrom(1e-9, 1e9))
                             ->excludes(width);
    command.add_option("--dpi", arguments->dpi, "A PNG's pixels to the inch; 96 unless given")
        ->type_name("N")
        ->check(numberFrom(1, 9600))
        ->excludes(width, scale);
    CLI::Option* paper =
        command.add_option("--paper", arguments->paper, "A PDF's paper, one of: " + listOfNames<PaperName>())
            ->type_name("NAME")
            ->check(checkPaperName)
            ->excludes(width, scale);
    command.add_flag("--landscape", arguments->landscape, "Turn that paper on its side")->needs(paper);
    CLI::Option* fit = command.add_flag("--fit", arguments->fit, "Fit each page of a PDF to one sheet of its paper");
    command.add_flag("--tile", arguments->tile, "Spread each page of a PDF over as many sheets as it takes")
        ->excludes(fit);
    command.add_option("--background", arguments->background, "A colour, or none; otherwise the page's, or white")
        ->type_name("COLOR")
        ->check(checkColorName);
    command.add_flag("--black-and-white", arguments->options.blackAndWhite,
                     "Black lines, and hatching in place of colour, as for an exam paper");
    command.add_flag("--whole", arguments->options.whole, "Also put in what does not show, such as hidden layers");
    command.add_flag("--force", arguments->force, "Replace OUT even if it is a source");
    return [arguments] { return runExport(*arguments); };
}

} // namespace nearside
