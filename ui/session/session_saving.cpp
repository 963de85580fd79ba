#include "core/disk/disk.h"
#include "core/edit/true_points.h"
#include "ui/editor/editor.h"
#include "ui/session/notice_bar.h"
#include "ui/session/saved_form.h"
#include "ui/session/session.h"
#include "ui/style/shown_names.h"

namespace nearside {
namespace {

/// Otherwise a crash just after the save would make it look like another program's change.
void foretell(Journal journal, Origin origin, const std::string& digest)
{
    origin.nextDigest = digest;
    journal.setOrigin(std::move(origin));
}

bool wouldLoseChanges(const Origin& target)
{
    return sizeOfFile(target.path) > 0U && digestOfFile(target.path) != target.digest;
}

/// "plan.nearside.json", or if that is taken "plan-2.nearside.json", and so on.
FilePath unusedName(const FilePath& stem, const std::string& suffix)
{
    FilePath name = stem.native() + suffix;
    for (int number = 2; sizeOfFile(name); ++number)
        name = stem.native() + '-' + std::to_string(number) + suffix;
    return name;
}

} // namespace

void Session::save()
{
    editor_.settle();
    worker_.whenIdle([this] {
        if (origin_.path.empty() || origin_.imported)
            saveAs();
        else
            saveInPlace();
    });
}

void Session::saveAs()
{
    const bool ours = !origin_.path.empty() && !origin_.imported;
    const FilePath suggestion = ours ? origin_.path : FilePath(suggestedPath().native() + suffixToSaveWith(origin_));
    askWhereToSave(suggestion, &Session::saveInPlace);
}

void Session::saveBeside(void (Session::*ifOwnFile)())
{
    askWhereToSave(unusedName(suggestedPath(), suffixToSaveWith(origin_)), ifOwnFile);
}

void Session::askWhereToSave(const FilePath& suggestion, void (Session::*ifOwnFile)())
{
    editor_.settle();
    const auto target = dialogs_.placeToSave(suggestion, origin_);
    if (!target)
        return;
    worker_.whenIdle([this, ifOwnFile, target = *target] {
        if (target.path == origin_.path)
            (this->*ifOwnFile)();
        else
            write(target, Overwrite::Always);
    });
}

void Session::saveInPlace()
{
    if (!origin_.pictureIsEdited || !isUnchangedOnDisk(origin_)) {
        write(origin_, Overwrite::IfUnchanged);
        return;
    }
    const Origin askedAbout = origin_;
    const FileDialogs::Answer answer = dialogs_.aboutEditedPicture(displayName());
    if (answer == FileDialogs::Answer::SaveAs)
        saveBeside(&Session::saveInPlace);
    else if (answer == FileDialogs::Answer::Discard)
        worker_.whenIdle([=, this] { write(askedAbout, Overwrite::IfUnchanged); });
}

void Session::saveAsWholeDiagram()
{
    Origin target = origin_;
    target.form = {};
    if (dialogs_.agreesToChangeForm(displayName()))
        worker_.whenIdle([=, this] { write(target, Overwrite::IfUnchanged); });
}

void Session::write(const Origin& target, Overwrite overwrite)
{
    std::optional<Journal> journal;
    if (target.path == origin_.path)
        journal = safekeeper_.journal();
    // To open a file and save it makes no diff, not even to correct a point.
    const bool isUntouched = !editor_.isModified() && !editor_.history().nextUndo();
    const auto work = [=, this, document = editor_.document(), state = editor_.history().state()]() -> Worker::Sequel {
        const std::optional<std::string> bytes = bytesToSave(isUntouched ? document : withTruePoints(document), target);
        if (!bytes)
            return [this] { askAboutOutgrownForm(); };
        const Origin saved = originAfterSaving(document, target, *bytes);
        if (journal)
            foretell(*journal, target, saved.digest);
        // The journal leans on the old file until it has its own copy.
        Journal::flush();
        const ProgressScope writing(0.6, 1);
        const auto mayReplace = [&] { return overwrite == Overwrite::Always || !wouldLoseChanges(target); };
        if (!writeFileIf(mayReplace, target.path, *bytes))
            return [=, this] { askAboutChangedFile(target); };
        return [=, this] { noteSaved(saved, state); };
    };
    const auto failed = [this](const QString& cause) {
        safekeeper_.noteIfSaved();
        bar_->post(Topic::Failure, {tr("Not saved. %1").arg(cause), {{tr("Save As…"), [this] { saveAs(); }}}});
    };
    worker_.start({tr("Saving %1…").arg(shownNameOf(target.path)), work, failed, true});
}

void Session::noteSaved(const Origin& target, History::State state)
{
    if (origin_.pictureIsEdited) // The note that says so is no longer true.
        bar_->withdraw(Topic::Notes);
    originState_ = state;
    editor_.setSavedState(state);
    setOrigin(target);
    rememberFile();
    emit status(tr("Saved %1").arg(displayName()));
}

void Session::askAboutChangedFile(const Origin& target)
{
    markUnsaved();
    const FileDialogs::Answer answer = dialogs_.aboutChangedFile(displayName());
    if (answer == FileDialogs::Answer::SaveAs)
        saveAs();
    else if (answer == FileDialogs::Answer::Discard)
        worker_.whenIdle([=, this] { write(target, Overwrite::Always); });
}

void Session::askAboutOutgrownForm()
{
    safekeeper_.noteIfSaved();
    bar_->post(Topic::Failure,
               {tr("The file is a bare line or list, which cannot hold this drawing. Save it under a new name.")});
    saveBeside(&Session::saveAsWholeDiagram);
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
    checkFileNow();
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

void Session::keepWork()
{
    editor_.settle();
    checkFileNow();
    worker_.waitForWriting();
    safekeeper_.flush();
}

} // namespace nearside
