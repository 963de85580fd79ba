#include "core/formats/export.h"
#include "core/formats/import.h"
#include "ui/editor/editor.h"
#include "ui/session/loading.h"
#include "ui/session/notice_bar.h"
#include "ui/session/saved_form.h"
#include "ui/session/session.h"
#include "ui/session/versions.h"
#include "ui/style/shown_names.h"

namespace nearside {
namespace {

/// With no "." or "..". Where ".." leads depends on the links before it, so only the system can say.
FilePath absolutePathOf(const FilePath& path)
{
    std::error_code failure;
    const std::filesystem::path whole = std::filesystem::absolute(path, failure);
    if (failure)
        return path;
    if (std::ranges::count(whole, std::filesystem::path("..")) == 0)
        return whole.lexically_normal();
    const std::filesystem::path folder = std::filesystem::canonical(whole.parent_path(), failure);
    return failure ? whole : folder / whole.filename();
}

/// Returns the index of the page to show in place of `old.pages[shown]`.
std::size_t fitToOldVersion(Loaded& loaded, const Document& old, std::size_t shown)
{
    Document& document = loaded.reading.document;
    shareUnchanged(document, old);
    // The journal has recorded the pages' ids, so they must not change.
    if (loaded.journal)
        return findPageAgain(document, old.pages[shown].header.name, shown);
    return takeOverPageId(document, old, shown);
}

} // namespace

void Session::open(const FilePath& path)
{
    openWith(shownNameOf(path), [path = absolutePathOf(path)] { return loadOrRecover(path, IfMissing::Fail); });
}

void Session::openOrCreate(const FilePath& path)
{
    const ExportFormat* format = exportFormatFor(path);
    const IfMissing ifMissing = format && format->reopens ? IfMissing::StartEmpty : IfMissing::Fail;
    openWith(shownNameOf(path), [=, path = absolutePathOf(path)] { return loadOrRecover(path, ifMissing); });
}

void Session::openCopy(std::string_view bytes, const QString& title)
{
    openWith(title, [bytes = std::string(bytes), title] { return Loaded{readDiagram(bytes), {.title = title}}; });
}

void Session::recoverUntitled(const FilePath& work)
{
    openWith(tr("unsaved work"), [work] { return loadAbandoned(work); });
}

std::vector<FilePath> Session::askFilesToOpen() const
{
    return dialogs_.filesToOpen(usualFolder());
}

void Session::openWith(const QString& name, const std::function<Loaded()>& read)
{
    worker_.whenIdle([=, this] { load(tr("Opening %1…").arg(name), Purpose::Open, read); });
}

void Session::load(const QString& label, Purpose purpose, const std::function<Loaded()>& read)
{
    const auto work = [=, this, old = editor_.document(), shown = editor_.pageIndex(),
                       state = editor_.history().state()]() -> Worker::Sequel {
        const ProgressScope reading(0, 0.85);
        const auto loaded = std::make_shared<Loaded>(read());
        reportProgress(1);
        const std::size_t page = purpose == Purpose::Open ? 0 : fitToOldVersion(*loaded, old, shown);
        loaded->scene.emplace(loaded->reading.document.pages[page]);
        return [=, this] { offer(std::move(*loaded), purpose, state); };
    };
    const auto failed = [this, purpose](const QString& cause) {
        if (purpose == Purpose::Reload)
            announceOnlyCopy(tr("The file has changed on disk, and no longer opens. %1").arg(cause));
        else
            showError(cause);
    };
    worker_.start({label, work, failed});
}

/// Editing goes on during a load, so only now is it known what the new document would replace.
void Session::offer(Loaded loaded, Purpose purpose, History::State stateWhenAsked)
{
    editor_.settle();
    const bool givenUp = purpose == Purpose::Revert && editor_.history().state() == stateWhenAsked;
    const bool wasOurs = !origin_.imported && !origin_.digest.empty();
    if (purpose == Purpose::Reload && wasOurs && loaded.origin.imported)
        announceChangeOnDisk(tr("The file has changed on disk, and is no longer a Nearside diagram."));
    else if (purpose == Purpose::Open ? settleUnsavedWork() : givenUp || !hasEdits())
        take(std::move(loaded), purpose);
    else if (purpose == Purpose::Reload)
        announceChangeOnDisk(tr("The file has changed on disk, and you have unsaved edits."));
}

void Session::take(Loaded loaded, Purpose purpose)
{
    if (purpose == Purpose::Open)
        editor_.open(std::move(loaded.reading.document), std::move(loaded.scene));
    else
        editor_.reload(std::move(loaded.reading.document), std::move(*loaded.scene));
    originState_ = editor_.history().state();
    if (loaded.journal || loaded.isOnlyCopy) {
        originState_.reset();
        editor_.setSavedState(std::nullopt);
    }
    if (loaded.journal)
        safekeeper_.adopt(std::move(*loaded.journal));
    setOrigin(loaded.origin);

    bar_->withdraw(Topic::Notes);
    showNotes(loaded.reading.notes);
    if (loaded.journal)
        announceRecovery(loaded.lacksEdits);
    else if (loaded.lacksEdits)
        bar_->post(Topic::Recovery, {tr("Some unsaved edits were not kept, and could not be recovered.")});
    if (!loaded.trouble.isEmpty())
        showError(tr("Some unsaved work was found damaged, and set aside. %1").arg(loaded.trouble));
    if (purpose == Purpose::Open && !origin_.digest.empty())
        rememberFile();
    if (purpose == Purpose::Reload)
        emit status(tr("Reloaded %1, which changed on disk. Undo brings back the version before").arg(displayName()));
}

void Session::announceRecovery(bool lacksEdits)
{
    const auto discard = [this] {
        editor_.settle();
        if (dialogs_.agreesToDiscardRecovered())
            discardEdits();
    };
    const QString text = lacksEdits ? tr("Part of your unsaved work has been recovered. Some edits may be missing.")
                                    : tr("Your unsaved work has been recovered.");
    bar_->post(Topic::Recovery, {text, {{tr("Save"), [this] { save(); }}, {tr("Discard"), discard}}});
}

void Session::discardEdits()
{
    editor_.settle();
    worker_.whenIdle([this] {
        load(tr("Opening %1…").arg(displayName()), Purpose::Revert,
             [path = origin_.path] { return loadOrRecover(path, IfMissing::StartEmpty); });
    });
}

} // namespace nearside
