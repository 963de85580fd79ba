#include "ui/editor/editor.h"
#include "ui/session/loading.h"
#include "ui/session/notice_bar.h"
#include "ui/session/session.h"

namespace nearside {

void Session::lookAtDisk()
{
    if (origin_.path.empty())
        return;
    const auto work = [this, path = origin_.path]() -> Worker::Sequel {
        return [this, digest = digestOfFile(path)] { noteDigestOnDisk(digest); };
    };
    const auto failed = [this](const QString& cause) {
        digestSeen_.reset();
        announceOnlyCopy(cause);
    };
    worker_.start({{}, work, failed});
}

/// The watcher may be late, and hears nothing of some drives.
void Session::checkFileNow()
{
    if (editor_.isModified() || isUnchangedOnDisk(origin_))
        return;
    originState_.reset(); // Or a reload could replace what the user is being asked about.
    digestSeen_.reset();
    markUnsaved();
    watcher_.watch(origin_.path);
}

void Session::noteDigestOnDisk(const std::string& digest)
{
    if (std::exchange(digestSeen_, digest) == digest)
        return;
    if (digest == origin_.digest) {
        bar_->withdraw(Topic::Disk);
        editor_.setSavedState(originState_);
    } else if (digest.empty()) {
        announceOnlyCopy(tr("The file has been moved or deleted. Save the diagram to keep it."));
    } else if (digest == digestOf({})) {
        announceOnlyCopy(tr("The file has been emptied. Save the diagram to keep it."));
    } else {
        reload();
    }
}

void Session::reload()
{
    load(tr("Reloading %1…").arg(displayName()), Purpose::Reload,
         [path = origin_.path] { return loadSaved(path, IfMissing::Fail); });
}

void Session::noteCancelled()
{
    safekeeper_.noteIfSaved();
    emit status(tr("Cancelled"));
    const bool reloadMissed = digestSeen_ && !digestSeen_->empty() && digestSeen_ != origin_.digest;
    if (reloadMissed)
        markUnsaved();
    if (reloadMissed && !hasEdits() && bar_->text(Topic::Disk).isEmpty())
        bar_->post(Topic::Disk, {tr("The file has changed on disk."),
                                 {{tr("Reload"), [this] { worker_.whenIdle([this] { reload(); }); }}}});
}

void Session::announceOnlyCopy(const QString& text)
{
    markUnsaved();
    bar_->post(Topic::Disk, {text, {{tr("Save"), [this] { save(); }}, {tr("Save As…"), [this] { saveAs(); }}}});
}

void Session::announceChangeOnDisk(const QString& text)
{
    markUnsaved();
    bar_->post(Topic::Disk, {text,
                             {{tr("Keep Mine"), [this] { bar_->withdraw(Topic::Disk); }},
                              {tr("Save Mine As…"), [this] { saveAs(); }},
                              {tr("Discard Mine and Reload"), [this] { discardEdits(); }}}});
}

/// The file no longer holds any state of the history, so no undo may clear the mark.
void Session::markUnsaved()
{
    editor_.setSavedState(std::nullopt);
    safekeeper_.follow(origin_);
}

bool Session::hasEdits() const
{
    return originState_ != editor_.history().state();
}

} // namespace nearside
