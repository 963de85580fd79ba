#include "core/formats/export.h"
#include "core/formats/import.h"
#include "ui/editor/editor.h"
#include "ui/session/loading.h"
#include "ui/session/notice_bar.h"
#include "ui/session/session.h"
#include "ui/session/shown_names.h"

#include <QFileInfo>

namespace nearside {
namespace {

struct PageInView {
    Id id;
    std::string name;
    std::size_t index = 0;
};

/// The page with the same name, or else the one nearest to the same place. It takes over the id, by which the canvas
/// remembers where the user was looking.
const Page& counterpartOf(const PageInView& shown, Loaded& loaded)
{
    std::vector<Page>& pages = loaded.reading.document.pages;
    Page& inPlace = pages[std::min(shown.index, pages.size() - 1)];
    const auto named = std::ranges::find(pages, shown.name, [](const Page& page) { return page.header.name; });
    Page& counterpart = inPlace.header.name == shown.name || named == pages.end() ? inPlace : *named;
    if (loaded.journal) // It has written the ids down already.
        return counterpart;
    if (const auto holder = std::ranges::find(pages, shown.id, &Page::id); holder != pages.end())
        holder->id = counterpart.id;
    counterpart.id = shown.id;
    return counterpart;
}

} // namespace

void Session::open(const FilePath& path)
{
    const QFileInfo file(path.shown());
    openWith(file.fileName(), [path = file.absoluteFilePath()] { return loadOrRecover(path, IfMissing::Fail); });
}

void Session::openOrCreate(const FilePath& path)
{
    const QFileInfo file(path.shown());
    const ExportFormat* format = exportFormatFor(path);
    const IfMissing ifMissing = format && format->reopens ? IfMissing::StartEmpty : IfMissing::Fail;
    openWith(file.fileName(), [=, path = file.absoluteFilePath()] { return loadOrRecover(path, ifMissing); });
}

void Session::openCopy(std::string_view bytes, const QString& title)
{
    openWith(title, [bytes = std::string(bytes), title] { return Loaded{readDiagram(bytes), {.title = title}}; });
}

void Session::recoverUntitled(const FilePath& work)
{
    openWith(tr("unsaved work"), [work] { return loadAbandoned(work.shown()); });
}

std::vector<FilePath> Session::askFilesToOpen() const
{
    return filesShownAs(dialogs_.filesToOpen(usualFolder()));
}

void Session::openWith(const QString& name, const std::function<Loaded()>& read)
{
    worker_.whenIdle([=, this] { load(tr("Opening %1…").arg(name), Purpose::Open, read); });
}

void Session::load(const QString& label, Purpose purpose, const std::function<Loaded()>& read)
{
    const PageInView shown{editor_.page().id, editor_.page().header.name, editor_.pageIndex()};
    const auto work = [=, this, state = editor_.history().state()]() -> Worker::Sequel {
        const ProgressScope reading(0, 0.85);
        const auto loaded = std::make_shared<Loaded>(read());
        reportProgress(1);
        loaded->scene.emplace(purpose == Purpose::Open ? loaded->reading.document.pages.front()
                                                       : counterpartOf(shown, *loaded));
        return [=, this] { offer(std::move(*loaded), purpose, state); };
    };
    const auto failed = [this, purpose](const QString& cause) {
        if (purpose == Purpose::Reload)
            bar_->post(Topic::Disk, {tr("The file has changed on disk, and no longer opens. %1").arg(cause)});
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
    if (purpose == Purpose::Open ? settleUnsavedWork() : givenUp || !hasEdits())
        take(std::move(loaded), purpose);
    else if (purpose == Purpose::Reload)
        announceChangeOnDisk();
}

void Session::take(Loaded loaded, Purpose purpose)
{
    if (purpose == Purpose::Open)
        editor_.open(std::move(loaded.reading.document), std::move(loaded.scene));
    else
        editor_.reload(std::move(loaded.reading.document), std::move(*loaded.scene));
    originState_ = editor_.history().state();
    if (loaded.journal) {
        originState_.reset();
        editor_.setSavedState(std::nullopt);
        safekeeper_.adopt(std::move(*loaded.journal));
    }
    setOrigin(loaded.origin);

    bar_->withdraw(Topic::Notes);
    showNotes(loaded.reading.notes);
    if (loaded.journal)
        announceRecovery();
    if (!loaded.trouble.isEmpty())
        showError(tr("Some unsaved work was found damaged, and set aside. %1").arg(loaded.trouble));
    if (purpose == Purpose::Open && !origin_.digest.empty())
        rememberFile();
    if (purpose == Purpose::Reload)
        emit status(tr("Reloaded %1, which changed on disk").arg(displayName()));
}

void Session::announceRecovery()
{
    const auto discard = [this] {
        editor_.settle();
        if (dialogs_.agreesToDiscardRecovered())
            discardEdits();
    };
    bar_->post(Topic::Recovery, {tr("Your unsaved work has been recovered."),
                                 {{tr("Save"), [this] { save(); }}, {tr("Discard"), discard}}});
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
