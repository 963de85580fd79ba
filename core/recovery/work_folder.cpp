#include "core/recovery/work_folder.h"

#include "core/base/error.h"
#include "core/document/id.h"
#include "core/files/disk.h"

#include <QDateTime>
#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>

namespace nearside {

FolderLock::FolderLock(const QString& folder, IfHeld ifHeld)
    : descriptor_(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC)),
      mine_(descriptor_ >= 0 && ::flock(descriptor_, ifHeld == IfHeld::Wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0)
{}

FolderLock::~FolderLock()
{
    if (descriptor_ >= 0)
        ::close(descriptor_);
}

QString WorkFolder::home()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(state) ? state : QDir::homePath() + "/.local/state") + "/nearside";
}

QStringList WorkFolder::abandoned()
{
    // Trying a lock takes it for a moment. Everyone takes turns, so that nobody mistakes that for a living holder.
    const FolderLock turn(home(), FolderLock::IfHeld::Wait);
    QStringList paths;
    for (const QFileInfo& folder : QDir(home()).entryInfoList({"unsaved-*"}, QDir::Dirs, QDir::Name | QDir::Reversed))
        if (FolderLock(folder.filePath(), FolderLock::IfHeld::GiveUp).isMine())
            paths.append(folder.filePath());
    return paths;
}

std::unique_ptr<WorkFolder> WorkFolder::create()
{
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    const QString path = home() + "/unsaved-" + QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz-") +
                         QString::fromStdString(randomId());
    const bool made =
        QDir().mkpath(home()) && QFile::setPermissions(home(), ownerOnly) && QDir().mkdir(path, ownerOnly);
    auto folder = made ? claim(path) : nullptr;
    if (!folder)
        throw Error{"no folder can be made and locked there: " + qt_error_string().toStdString()}.in(
            home().toStdString());
    syncFolder(QFileInfo(home()).path());
    syncFolder(home());
    return folder;
}

std::unique_ptr<WorkFolder> WorkFolder::claim(const QString& path)
{
    const FolderLock turn(home(), FolderLock::IfHeld::Wait);
    auto folder = std::make_unique<WorkFolder>(path);
    return folder->lock_.isMine() && QFileInfo::exists(path) ? std::move(folder) : nullptr;
}

void WorkFolder::succeed(const WorkFolder& other) const
{
    if (std::rename(QFile::encodeName(other.originFile()).constData(), QFile::encodeName(originFile()).constData()) !=
        0)
        throw Error{"cannot be written: " + qt_error_string().toStdString()}.in(originFile().toStdString());
    syncFolder(path_);
    other.remove();
}

void WorkFolder::remove() const
{
    QFile::remove(originFile());
    QDir(path_).removeRecursively();
}

QString WorkFolder::setAside() const
{
    const QString aside = home() + "/damaged-" + QFileInfo(path_).fileName();
    return QDir().rename(path_, aside) ? aside : path_;
}

} // namespace nearside
