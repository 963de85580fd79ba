#include "app/command.h"
#include "core/base/error.h"
#include "core/compare/merge.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/files/png_chunks.h"
#include "core/formats/pictures.h"

namespace nearside {
namespace {

struct MergeArguments {
    std::string base;
    std::string ours;
    std::string theirs;
    std::optional<std::string> name;
};

/// `document` in the format that `old` is in. Git's temporary files have names that tell nothing.
std::string inFormatOf(std::string_view old, const Document& document)
{
    if (!carriesDiagram(old))
        return writeNative(document);
    return isPng(old) ? writePngWithDiagram(document, {}) : writeSvgWithDiagram(document, {});
}

int runMerge(const MergeArguments& arguments)
{
    const Document base = loadVersion(arguments.base);
    const Reading ours = loadWithWarnings(arguments.ours);
    const std::string name = arguments.name.value_or(arguments.ours);
    if (ours.imported)
        throw Error{"a merge would overwrite another program's format; export it to .nearside.json first"}.in(name);
    const Merge merged = merge(base, ours.document, loadWithWarnings(arguments.theirs).document);
    const QString output = QString::fromStdString(arguments.ours);
    writeFile(output, inFormatOf(readFile(output), merged.document));
    for (const std::string& conflict : merged.conflicts)
        complain(name + ": conflict: " + conflict);
    return merged.conflicts.empty() ? 0 : 1;
}

} // namespace

Run declareMerge(CLI::App& command)
{
    const auto arguments = std::make_shared<MergeArguments>();
    command.add_option("BASE", arguments->base, "The common ancestor, or an empty file")->required();
    command.add_option("OURS", arguments->ours, "Our version, which the result replaces")->required();
    command.add_option("THEIRS", arguments->theirs, "Their version")->required();
    command.add_option("--name", arguments->name, "What a conflict's message calls the file; OURS unless given")
        ->type_name("NAME");
    return [arguments] { return runMerge(*arguments); };
}

} // namespace nearside
