#include "ui/editor/editor.h"
#include "ui/session/loading.h"
#include "ui/session/notice_bar.h"
#include "ui/session/session.h"

namespace nearside {

void Session::lookAtDisk()
{
    if (origin_.path.isEmpty())
        return;
    const auto work = [this, path = origin_.path]() -> Worker::Sequel {
        return [this, digest = digestOfFile(path)] { noteDigestOnDisk(digest); };
    };
    worker_.start({{}, work, [this](const QString& cause) { bar_->post(Topic::Disk, {cause}); }});
}

void Session::noteDigestOnDisk(const std::string& digest)
{
    if (std::exchange(digestSeen_, digest) == digest)
        return;
    if (digest == origin_.digest) {
        bar_->withdraw(Topic::Disk);
        editor_.setSavedState(originState_);
    } else if (digest.empty()) {
        markUnsaved();
        bar_->post(Topic::Disk, {tr("The file has been moved or deleted. Save the diagram to keep it."),
                                 {{tr("Save"), [this] { save(); }}}});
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
    const bool reloadMissed = !digestSeen_.empty() && digestSeen_ != origin_.digest;
    if (reloadMissed && !hasEdits())
        bar_->post(Topic::Disk, {tr("The file has changed on disk."),
                                 {{tr("Reload"), [this] { worker_.whenIdle([this] { reload(); }); }}}});
}

void Session::announceChangeOnDisk()
{
    markUnsaved();
    bar_->post(Topic::Disk, {tr("The file has changed on disk, and you have unsaved edits."),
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
