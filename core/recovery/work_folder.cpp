#include "core/recovery/work_folder.h"

#include "core/base/error.h"
#include "core/document/id.h"
#include "core/files/disk.h"

#include <QDateTime>
#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace nearside {

QString WorkFolder::home()
{
    const QString state = qEnvironmentVariable("XDG_STATE_HOME");
    return (QDir::isAbsolutePath(state) ? state : QDir::homePath() + "/.local/state") + "/nearside";
}

QStringList WorkFolder::all()
{
    QStringList paths;
    for (const QFileInfo& folder : QDir(home()).entryInfoList({"unsaved-*"}, QDir::Dirs, QDir::Name | QDir::Reversed))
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
    auto folder = std::make_unique<WorkFolder>(path);
    return folder->locked_ && QFileInfo::exists(path) ? std::move(folder) : nullptr;
}

WorkFolder::WorkFolder(QString path)
    : path_(std::move(path)), descriptor_(::open(QFile::encodeName(path_).constData(), O_RDONLY | O_CLOEXEC)),
      locked_(descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0)
{}

WorkFolder::~WorkFolder()
{
    if (descriptor_ >= 0)
        ::close(descriptor_);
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
