#include "app/command.h"
#include "app/editor.h"
#include "app/printable.h"
#include "core/base/error.h"

#include <QGuiApplication>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <clocale>
#include <csignal>
#include <filesystem>
#include <iostream>

namespace nearside {
namespace {

struct Command {
    const char* name;
    const char* summary;
    Run (*declare)(CLI::App&);
};

constexpr auto commands = std::to_array<Command>({
    {"check", "Report what is wrong with each file", declareCheck},
    {"diff", "Say what differs between two versions of a diagram", declareDiff},
    {"export", "Convert a diagram, or make a picture of it", declareExport},
    {"info", "Summarise a diagram, or list its elements", declareInfo},
    {"layout", "Arrange the connected shapes of a diagram", declareLayout},
    {"merge", "Merge two versions of a diagram, as a driver for git", declareMerge},
    {"pick", "Say what a click at a point would hit, best first", declarePick},
    {"solid", "Describe a solid, cut it, or draw its figure", declareSolid},
    {"update", "Bring a diagram in line with Mermaid or DOT text", declareUpdate},
});

/// Commands need Qt's fonts, but no display.
int runWithoutDisplay(const Run& run, char* programName)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    int count = 1;
    // Qt would warn of a missing runtime folder, which no command uses, and of each font that lacks a script.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            complain(message.toStdString());
    });
    const QGuiApplication application(count, &programName);
    std::setlocale(LC_NUMERIC, "C");
    const int status = run();
    if (!std::cout.flush())
        throw Error{"standard output cannot be written"};
    return status;
}

/// The arguments as CLI11 takes them: last first, and with -0.5 for -.5, which it would take for an option.
std::vector<std::string> argumentsToParse(int argc, char** argv)
{
    std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
    for (std::string& argument : arguments)
        if (argument.starts_with("-.") && std::isdigit(static_cast<unsigned char>(argument[2])))
            argument.insert(1, "0");
    return arguments;
}

/// A file that doesn't exist yet is a new diagram, but a bare word is more likely a mistyped command.
std::string objectionToFile(const std::string& argument)
{
    std::error_code ignored;
    if (argument.find_first_of("./") != std::string::npos || std::filesystem::exists(argument, ignored))
        return {};
    return inQuotes(argument) + " is neither a command nor a file";
}

int runProgram(int argc, char** argv)
{
    // A write past the limit on a file's size then fails like any other, where it would end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const PrintableStream output(std::cout);
    const PrintableStream errors(std::cerr);

    CLI::App program("Nearside, a vector diagram editor. With no command, it opens the editor.", "nearside");
    program.set_version_flag("--version", "nearside " NEARSIDE_VERSION);
    program.require_subcommand(0, 1);
    std::vector<std::string> files;
    const CLI::Option* given =
        program.add_option("FILE", files, "Diagrams to open, each in its own window")->check(objectionToFile);
    std::vector<std::pair<const CLI::App*, Run>> declared;
    for (const Command& command : commands) {
        CLI::App* parser = program.add_subcommand(command.name, command.summary);
        parser->preparse_callback([=](std::size_t) {
            if (*given)
                throw CLI::ValidationError(inQuotes(command.name) + " must come before its files");
        });
        declared.emplace_back(parser, command.declare(*parser));
    }

    try {
        program.parse(argumentsToParse(argc, argv));
        for (const auto& [parser, run] : declared)
            if (parser->parsed())
                return runWithoutDisplay(run, argv[0]);
        return runEditor(files, argv[0]);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        complain(error.what() + std::string(" (see --help)"));
        return 2;
    } catch (const Error& error) {
        complain(error.what());
    } catch (const std::bad_alloc&) {
        complain("there is not enough memory");
    }
    return 1;
}

} // namespace
} // namespace nearside

int main(int argc, char** argv)
{
    return nearside::runProgram(argc, argv);
}
