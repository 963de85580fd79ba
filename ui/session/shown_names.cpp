#include "ui/session/shown_names.h"

namespace nearside {
namespace {

/// `name` itself, unless just one entry of the folder is shown like it.
FilePath entryShownAs(const FilePath& name, const FilePath& folder)
{
    const QString shown = name.shown();
    if (!shown.contains(QChar::ReplacementCharacter))
        return name;
    std::vector<FilePath> alike;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder / ".", failure); entry != end(entry);
         entry.increment(failure))
        if (const FilePath candidate = entry->path().filename(); candidate.shown() == shown)
            alike.push_back(candidate);
    return alike.size() == 1 ? alike.front() : name;
}

} // namespace

FilePath fileShownAs(const QString& shown)
{
    FilePath file;
    for (const std::filesystem::path& name : FilePath(shown))
        file /= entryShownAs(name, file);
    return file;
}

std::vector<FilePath> filesShownAs(const QStringList& shown)
{
    std::vector<FilePath> files;
    std::ranges::transform(shown, std::back_inserter(files), fileShownAs);
    return files;
}

} // namespace nearside
