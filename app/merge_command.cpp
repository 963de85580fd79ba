#include "app/command.h"
#include "core/base/error.h"
#include "core/base/number.h"
#include "core/compare/merge.h"
#include "core/compare/versions.h"
#include "core/disk/disk.h"
#include "core/edit/true_points.h"
#include "core/files/native.h"
#include "core/formats/carriers.h"

namespace nearside {
namespace {

struct MergeArguments {
    std::string base;
    std::string ours;
    std::string theirs;
    std::optional<std::string> name;
};

struct MergeInputs {
    Reading base;
    Reading ours;
    Reading theirs;
};

/// Git names its temporary files at random. So each merge's layer has an id of its own, by which a later merge tells a
/// base that git made up from one that somebody committed.
Id conflictLayerIdFor(const FilePath& ours)
{
    return derivedId(std::hash<std::string>{}(ours.filename().native()));
}

/// How a version is drawn, if it is a picture with a diagram inside. `pages` says where its pages went.
std::optional<ExportOptions> drawingOf(const Reading& version, const PagePairs& pages)
{
    if (!version.carrier)
        return std::nullopt;
    ExportOptions options = optionsOfCarrier(version);
    options.page = pages.at(options.page.value_or(0));
    return options;
}

/// Merges how the picture is drawn as three more fields, and adds any conflict to `merged`.
ExportOptions mergeDrawing(const MergeInputs& inputs, ExportOptions ours, Merge& merged)
{
    const auto base = merged.baseIsUnsettled ? std::nullopt : drawingOf(inputs.base, merged.fromBase);
    const ExportOptions theirs = drawingOf(inputs.theirs, merged.fromTheirs).value_or(base.value_or(ours));
    const auto mergeOption = [&](auto field, std::string_view name, auto shown) {
        if (base && (*base).*field == ours.*field)
            ours.*field = theirs.*field;
        else if (ours.*field != theirs.*field && (!base || (*base).*field != theirs.*field))
            merged.conflicts.push_back("the picture: " + disagreement(name, shown(ours.*field), shown(theirs.*field)));
    };
    mergeOption(&ExportOptions::scale, "its scale", [](double scale) { return formatNumber(scale); });
    mergeOption(&ExportOptions::background, "its background",
                [](std::optional<Color> color) { return color ? std::string(color->hex()) : "the page's"; });
    mergeOption(&ExportOptions::page, "what it shows", [&](std::optional<std::size_t> page) {
        return page ? titleOf(merged.document.pages[*page].header) : "a page that is gone";
    });
    return ours;
}

/// The result in the format that OURS is in. Git's temporary files have names that tell nothing.
std::string inFormatOfOurs(const MergeInputs& inputs, const Id& layerId, Merge& merged)
{
    const auto drawing = drawingOf(inputs.ours, merged.fromOurs);
    const ExportOptions options = drawing ? mergeDrawing(inputs, *drawing, merged) : ExportOptions{};
    const auto hasConflictLayer = [](const Page& page) {
        return std::ranges::any_of(page.header.layers, isConflictLayer);
    };
    Document& document = merged.document;
    if (!merged.conflicts.empty() && std::ranges::none_of(document.pages, hasConflictLayer))
        addConflictLayer(document.pages.front().header, layerId, {});

    if (drawing)
        return exportBytes(document, *exportFormatFor(std::string(inputs.ours.carrier->suffix)), options);
    return writeInNearestForm(withTruePoints(document), inputs.ours.form);
}

int runMerge(const MergeArguments& files)
{
    const MergeInputs inputs{loadVersion(files.base), loadWithWarnings(files.ours), loadWithWarnings(files.theirs)};
    const auto& [base, ours, theirs] = inputs;
    const std::string name = files.name.value_or(files.ours);
    if (ours.imported)
        throw Error{"a merge would overwrite another program's format; export it to .nearside.json first"}.in(name);
    if (ours.pictureIsEdited)
        throw Error{"another program edited the current version's picture, and a merge would erase that; nothing was "
                    "merged. Keep a copy, save the picture in Nearside, and merge again"}
            .in(name);

    const Id layerId = conflictLayerIdFor(files.ours);
    Merge merged = merge(base, ours, theirs, layerId);
    if (theirs.pictureIsEdited)
        merged.conflicts.emplace_back("the picture: another program edited the incoming version's, and the result "
                                      "has only the changes to its diagram");
    writeFile(files.ours, inFormatOfOurs(inputs, layerId, merged));
    if (merged.conflicts.empty())
        return 0;
    for (const std::string& conflict : merged.conflicts)
        complain(name + ": conflict: " + conflict);
    complain(name +
             ": in a rebase, a cherry-pick or a stash pop, \"incoming\" is the change being applied, which may be "
             "your own. Keep what you want of both versions, and then delete the layer " +
             inQuotes(conflictLayerName));
    return 1;
}

} // namespace

Run declareMerge(CLI::App& command)
{
    const auto arguments = std::make_shared<MergeArguments>();
    command.add_option("BASE", arguments->base, "The common ancestor, or an empty file")->required();
    command.add_option("OURS", arguments->ours, "The current version, which the result replaces")->required();
    command.add_option("THEIRS", arguments->theirs, "The incoming version")->required();
    command.add_option("--name", arguments->name, "What a conflict's message calls the file; OURS unless given")
        ->type_name("NAME");
    return [arguments] { return runMerge(*arguments); };
}

} // namespace nearside
