#include "ui/session/session.h"

#include "core/recovery/recovery.h"
#include "ui/editor/editor.h"
#include "ui/session/notice_bar.h"
#include "ui/session/shown_names.h"

#include <QDir>
#include <QSettings>

namespace nearside {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int recentFilesKept = 10;

/// "plan" for "plan.nearside.json" and "plan.drawio.svg", but "plan.v2" for "plan.v2.dia".
QString stemOf(const QString& path)
{
    const QFileInfo name(QFileInfo(path).completeBaseName());
    const bool doubled = name.suffix() == "nearside" || name.suffix() == "drawio" || name.suffix() == "excalidraw";
    return doubled ? name.completeBaseName() : name.fileName();
}

} // namespace

Session::Session(Editor& editor, QWidget* window)
    : editor_(editor), bar_(new NoticeBar(window)), dialogs_(window),
      safekeeper_(editor, [this] { return worker_.isWriting(); }), worker_(*bar_)
{
    connect(&watcher_, &FileWatcher::touched, this, [this] { worker_.whenIdle([this] { lookAtDisk(); }); });
    connect(&worker_, &Worker::cancelled, this, &Session::noteCancelled);
    connect(&safekeeper_, &Safekeeper::failed, this, [this](const QString& cause) {
        showError(tr("Your edits would not survive a crash, so save often. %1").arg(cause));
    });
}

std::vector<FilePath> Session::abandonedUntitled()
{
    std::vector<FilePath> folders;
    for (const AbandonedWork& work : abandonedWork())
        if (work.origin.path.isEmpty())
            folders.emplace_back(work.folder);
    return folders;
}

std::vector<FilePath> Session::abandonedFiles()
{
    std::vector<FilePath> paths;
    for (const AbandonedWork& work : abandonedWork())
        if (!work.origin.path.isEmpty())
            paths.emplace_back(work.origin.path);
    return paths;
}

void Session::waitUntilIdle()
{
    worker_.waitUntilIdle();
    Journal::flush();
}

bool Session::isPristine() const
{
    return origin_.path.isEmpty() && !editor_.isModified() && !editor_.history().nextRedo() && !worker_.isBusy();
}

QString Session::displayName() const
{
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    return origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

QString Session::suggestedPath() const
{
    const QString stem = origin_.path.isEmpty() ? displayName().replace('/', '-') : stemOf(origin_.path);
    return QDir(usualFolder()).filePath(stem.isEmpty() ? tr("Untitled") : stem);
}

QString Session::usualFolder() const
{
    for (const QString& file : {origin_.path, QSettings().value(recentFilesKey).toStringList().value(0)})
        if (!file.isEmpty() && QFileInfo(file).dir().exists())
            return QFileInfo(file).path();
    return QDir::currentPath();
}

std::vector<FilePath> Session::recentFiles()
{
    return filesShownAs(QSettings().value(recentFilesKey).toStringList());
}

void Session::clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

void Session::rememberFile() const
{
    QStringList files = QStringList{origin_.path} + QSettings().value(recentFilesKey).toStringList();
    files.removeDuplicates();
    QSettings().setValue(recentFilesKey, files.mid(0, recentFilesKept));
}

void Session::setOrigin(const Origin& origin)
{
    origin_ = origin;
    digestSeen_ = origin.digest;
    safekeeper_.follow(origin);
    watcher_.watch(origin.path);
    for (const Topic topic : {Topic::Failure, Topic::Disk, Topic::Recovery})
        bar_->withdraw(topic);
    emit nameChanged();
}

QWidget* Session::noticeBar() const
{
    return bar_;
}

void Session::showNotes(const Notes& notes)
{
    QStringList lines;
    for (const std::string& line : notes.lines())
        lines.append(QString::fromStdString(line));
    if (!lines.isEmpty())
        bar_->post(Topic::Notes, {.text = tr("Some things were approximated or repaired."), .details = lines});
}

void Session::showError(const QString& message)
{
    bar_->post(Topic::Failure, {message});
}

} // namespace nearside
