#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "ui/editor/editor.h"
#include "ui/session/loading.h"
#include "ui/session/notice_bar.h"
#include "ui/session/session.h"

#include <QFileInfo>

namespace nearside {
namespace {

QString suffixToSaveWith(const Origin& origin)
{
    const ExportFormat* format = exportFormatFor(origin.suffix);
    return QString::fromUtf8(format && format->reopens ? format->suffix : nativeSuffix);
}

std::string encoded(const Document& document, const Origin& target)
{
    const ProgressScope encoding(0, 0.6);
    return exportBytes(document, *exportFormatFor(suffixToSaveWith(target)));
}

/// Otherwise a crash just after the save would make it look like another program's change.
void foretell(Journal journal, Origin origin, const std::string& digest)
{
    origin.nextDigest = digest;
    journal.setOrigin(std::move(origin));
}

bool wouldLoseChanges(const Origin& target)
{
    const std::string onDisk = digestOfFile(target.path);
    return !onDisk.empty() && onDisk != target.digest;
}

} // namespace

void Session::save()
{
    editor_.settle();
    worker_.whenIdle([this] {
        if (origin_.path.isEmpty() || origin_.imported)
            saveAs();
        else
            write(origin_, Overwrite::IfUnchanged);
    });
}

void Session::saveAs()
{
    editor_.settle();
    const bool ours = !origin_.path.isEmpty() && !origin_.imported;
    const auto target =
        dialogs_.placeToSave(ours ? origin_.path : suggestedPath() + suffixToSaveWith(origin_), origin_);
    if (!target)
        return;
    worker_.whenIdle([this, target = *target] {
        if (target.path == origin_.path)
            write(origin_, Overwrite::IfUnchanged);
        else
            write(target, Overwrite::Always);
    });
}

void Session::write(const Origin& target, Overwrite overwrite)
{
    std::optional<Journal> journal;
    if (target == origin_)
        journal = safekeeper_.journal();
    const auto work = [=, this, document = editor_.document(), state = editor_.history().state()]() -> Worker::Sequel {
        const std::string bytes = encoded(document, target);
        Origin saved = target;
        saved.digest = digestOf(bytes);
        if (journal)
            foretell(*journal, target, saved.digest);
        // The journal leans on the old file until it has its own copy.
        Journal::flush();
        const ProgressScope writing(0.6, 1);
        const auto mayReplace = [&] { return overwrite == Overwrite::Always || !wouldLoseChanges(target); };
        if (!writeFileIf(mayReplace, target.path, bytes))
            return [this] { askAboutChangedFile(); };
        return [=, this] { noteSaved(saved, state); };
    };
    const auto failed = [this](const QString& cause) {
        safekeeper_.noteIfSaved();
        bar_->post(Topic::Failure, {tr("Not saved. %1").arg(cause), {{tr("Save As…"), [this] { saveAs(); }}}});
    };
    worker_.start({tr("Saving %1…").arg(QFileInfo(target.path).fileName()), work, failed, true});
}

void Session::noteSaved(const Origin& target, History::State state)
{
    originState_ = state;
    editor_.setSavedState(state);
    setOrigin(target);
    rememberFile();
    emit status(tr("Saved %1").arg(displayName()));
}

void Session::askAboutChangedFile()
{
    markUnsaved();
    const FileDialogs::Answer answer = dialogs_.aboutChangedFile(displayName());
    if (answer == FileDialogs::Answer::SaveAs)
        saveAs();
    else if (answer == FileDialogs::Answer::Discard)
        worker_.whenIdle([this] { write(origin_, Overwrite::Always); });
}

bool Session::confirmClose()
{
    editor_.settle();
    worker_.cancelReading();
    worker_.waitUntilIdle();
    if (!settleUnsavedWork())
        return false;
    watcher_.watch({});
    safekeeper_.discard();
    Journal::flush();
    return true;
}

bool Session::settleUnsavedWork()
{
    if (!editor_.isModified())
        return true;
    const FileDialogs::Answer answer = dialogs_.aboutUnsavedWork(displayName());
    if (answer == FileDialogs::Answer::Cancel)
        return false;
    if (answer == FileDialogs::Answer::Save)
        save();
    // A reload too may have begun behind the dialog.
    worker_.waitUntilIdle();
    return answer == FileDialogs::Answer::Discard || !editor_.isModified();
}

} // namespace nearside
