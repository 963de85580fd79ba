#include "ui/session/session.h"

#include "core/recovery/recovery.h"
#include "ui/editor/editor.h"
#include "ui/session/notice_bar.h"
#include "ui/style/shown_names.h"

#include <QSettings>

namespace nearside {
namespace {

constexpr auto recentFilesKey = "recentFiles";
constexpr int recentFilesKept = 10;

/// "plan" for "plan.nearside.json" and "plan.drawio.svg", but "plan.v2" for "plan.v2.dia".
FilePath stemOf(const FilePath& path)
{
    const std::filesystem::path name = path.stem();
    const std::filesystem::path inner = name.extension();
    return inner == ".nearside" || inner == ".drawio" || inner == ".excalidraw" ? name.stem() : name;
}

} // namespace

Session::Session(Editor& editor, QWidget* window)
    : editor_(editor), bar_(new NoticeBar(window)), dialogs_(window),
      safekeeper_(editor, [this] { return worker_.isWriting(); }), worker_(*bar_)
{
    connect(&watcher_, &FileWatcher::touched, this, [this] { worker_.whenIdle([this] { lookAtDisk(); }); });
    connect(&worker_, &Worker::cancelled, this, &Session::noteCancelled);
    connect(&safekeeper_, &Safekeeper::failed, this, [this](const QString& cause) {
        bar_->post(Topic::Journal, {tr("Your edits would not survive a crash, so save often. %1").arg(cause)});
    });
    connect(&safekeeper_, &Safekeeper::resumed, this, [this] { bar_->withdraw(Topic::Journal); });
}

std::vector<FilePath> Session::abandonedUntitled()
{
    std::vector<FilePath> folders;
    for (const AbandonedWork& work : abandonedWork())
        if (work.origin.path.empty())
            folders.emplace_back(work.folder);
    return folders;
}

std::vector<FilePath> Session::abandonedFiles()
{
    std::vector<FilePath> paths;
    for (const AbandonedWork& work : abandonedWork())
        if (!work.origin.path.empty())
            paths.emplace_back(work.origin.path);
    return paths;
}

void Session::work(const QString& label, std::function<Worker::Sequel()> job)
{
    worker_.whenIdle([this, label, job = std::move(job)] {
        worker_.start({label, job, [this](const QString& cause) { showError(cause); }});
    });
}

bool Session::isPristine() const
{
    return origin_.path.empty() && !editor_.isModified() && !editor_.history().nextRedo() && !worker_.isBusy();
}

QString Session::displayName() const
{
    if (!origin_.path.empty())
        return shownNameOf(origin_.path);
    return origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

FilePath Session::suggestedPath() const
{
    return usualFolder() / (origin_.path.empty() ? FilePath(displayName().replace('/', '-')) : stemOf(origin_.path));
}

FilePath Session::usualFolder() const
{
    std::error_code failure;
    const std::vector<FilePath> recent = recentFiles();
    for (const FilePath& file : {origin_.path, recent.empty() ? FilePath() : recent.front()})
        if (std::filesystem::is_directory(file.parent_path(), failure))
            return file.parent_path();
    return std::filesystem::current_path(failure);
}

std::vector<FilePath> Session::recentFiles()
{
    std::vector<FilePath> files;
    std::ranges::transform(QSettings().value(recentFilesKey).toStringList(), std::back_inserter(files), pathFromText);
    return files;
}

void Session::clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

void Session::rememberFile() const
{
    QStringList files = QStringList{pathAsText(origin_.path)} + QSettings().value(recentFilesKey).toStringList();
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
