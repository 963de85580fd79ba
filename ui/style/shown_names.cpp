#include "ui/style/shown_names.h"

#include <fcntl.h>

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

/// Any part of the name that leads nowhere stays as it is.
FilePath pathShownAs(const FilePath& shown, FilePath from)
{
    for (const std::filesystem::path& name : shown)
        from /= entryShownAs(name, from);
    return from;
}

} // namespace

QString shownNameOf(const FilePath& path)
{
    return FilePath(path.filename()).shown();
}

DialogFolder::DialogFolder(FilePath folder) : folder_(std::move(folder)), name_(folder_.shown())
{
    if (FilePath(name_) != folder_)
        opened_ = Descriptor(::open(folder_.c_str(), O_PATH | O_CLOEXEC));
    if (opened_) // Not /proc/self, since the desktop's dialog may be another process.
        name_ = QString("/proc/%1/fd/%2").arg(::getpid()).arg(opened_.number());
}

QString DialogFolder::nameOf(const FilePath& file) const
{
    return file.empty() ? QString() : FilePath(FilePath(name_) / file.filename()).shown();
}

FilePath DialogFolder::fileNamed(const QString& chosen, const FilePath& suggestion) const
{
    const bool isWithin = opened_ && chosen.startsWith(name_ + '/');
    const FilePath spelled = isWithin ? chosen.sliced(name_.size() + 1) : chosen;
    const FilePath folder = pathShownAs(spelled.parent_path(), isWithin ? folder_ : FilePath());

    std::string start = suggestion.filename().native();
    while (!start.empty() && ::isascii(start.back()))
        start.pop_back();
    const std::string shownStart = FilePath(start).shown().toStdString();
    const std::string name = spelled.filename().native();
    if (shownStart != start && name.starts_with(shownStart))
        return folder / (start + name.substr(shownStart.size()));
    return pathShownAs(name, folder);
}

} // namespace nearside
