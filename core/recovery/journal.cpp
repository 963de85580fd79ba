#include "core/recovery/journal.h"

#include "core/recovery/journal_files.h"

#include <QThreadPool>

#include <future>

namespace nearside {
namespace {

/// Runs its tasks one at a time, in their order.
struct TaskQueue : QThreadPool {
    TaskQueue() { setMaxThreadCount(1); }
};

/// A task goes at most from `edits` to `bases` and back.
struct Queues {
    TaskQueue edits;
    TaskQueue bases;

    /// Qt calls `exit` when the display goes away.
    ~Queues()
    {
        for (TaskQueue* queue : {&edits, &bases, &edits})
            queue->waitForDone();
    }
};

Queues& queues()
{
    static Queues both;
    return both;
}

void queueCopyOfBase(const std::shared_ptr<JournalFiles>& files)
{
    queues().bases.start([files] {
        if (files->copyBase())
            queues().edits.start([files] { files->becomeCurrent(); });
    });
}

void withdrawAndRemove(const std::shared_ptr<JournalFiles>& files)
{
    files->withdraw();
    queues().bases.start([files] { files->remove(); });
}

} // namespace

Journal::Journal(Document base, Origin origin, Base sort)
    : files_(std::make_shared<JournalFiles>(std::move(base), std::move(origin)))
{
    queues().edits.start([files = files_, sort] {
        files->create(nullptr);
        if (sort == Base::Saved)
            files->becomeCurrent();
        queueCopyOfBase(files);
    });
}

Journal::Journal(Document base, std::unique_ptr<WorkFolder> abandoned, bool complete)
    : files_(std::make_shared<JournalFiles>(std::move(base), std::nullopt))
{
    queues().edits.start([files = files_, complete, predecessor = std::shared_ptr(std::move(abandoned))] {
        files->create(predecessor, complete);
        queueCopyOfBase(files);
    });
    flush();
}

void Journal::append(ChangeList changes)
{
    if (files_->enqueue(std::move(changes)))
        queues().edits.start([files = files_] { files->writeWaiting(); });
}

void Journal::setDraft(Change draft)
{
    if (files_->enqueueDraft(std::move(draft)))
        queues().edits.start([files = files_] { files->writeWaiting(); });
}

void Journal::setOrigin(Origin origin)
{
    queues().edits.start([files = files_, origin = std::move(origin)] { files->setOrigin(origin); });
}

void Journal::restart(Document base, Origin origin)
{
    queues().edits.start([files = files_] { files->markIncomplete(); });
    moveToNewFiles(std::move(base), std::move(origin));
}

void Journal::moveToNewFiles(Document base, Origin origin)
{
    const auto old = std::exchange(files_, std::make_shared<JournalFiles>(std::move(base), std::move(origin)));
    queues().edits.start([old, files = files_] {
        std::shared_ptr<WorkFolder> predecessor = old->handOver();
        if (!old->isCurrent())
            withdrawAndRemove(old);
        files->create(std::move(predecessor));
        queueCopyOfBase(files);
    });
}

void Journal::discard()
{
    queues().edits.start([files = files_] { withdrawAndRemove(files); });
}

std::string Journal::failure() const
{
    return files_->failure();
}

void Journal::resume(const Document& now, const Origin& origin)
{
    // If only the copy of the base failed, the edits are safe in their file, so just try that copy again.
    if (files_->mayRetryBase())
        queueCopyOfBase(files_);
    else
        moveToNewFiles(now, origin);
}

bool Journal::isSound() const
{
    return files_->isSound();
}

void Journal::inspect()
{
    queues().edits.start([files = files_] { files->checkPresence(); });
}

void Journal::flush()
{
    // To wait for the queues to empty would be to wait for as long as edits keep coming.
    const auto passed = std::make_shared<std::promise<void>>();
    const std::future<void> done = passed->get_future();
    queues().edits.start(
        [passed] { queues().bases.start([passed] { queues().edits.start([passed] { passed->set_value(); }); }); });
    done.wait();
}

} // namespace nearside
