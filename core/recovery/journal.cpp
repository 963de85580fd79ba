#include "core/recovery/journal.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/recovery/records.h"
#include "core/recovery/work_folder.h"

#include <QFile>
#include <QThreadPool>

#include <future>
#include <mutex>

namespace nearside {
namespace {

/// Runs its tasks one at a time, in their order.
struct TaskQueue : QThreadPool {
    TaskQueue() { setMaxThreadCount(1); }
};

TaskQueue& editQueue()
{
    static TaskQueue queue;
    return queue;
}

TaskQueue& baseQueue()
{
    static TaskQueue queue;
    return queue;
}

} // namespace

/// The side of a journal that its tasks share.
class Journal::Files {
public:
    void create()
    {
        folder_ = WorkFolder::create();
        edits_.setFileName(folder_->editsFile());
        if (!edits_.open(QFile::WriteOnly | QFile::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
            throw Error{edits_.errorString().toStdString()}.in(edits_.fileName().toStdString());
    }

    void succeed(std::unique_ptr<WorkFolder> abandoned)
    {
        abandoned_ = std::move(abandoned);
        attempt([&] {
            folder_->succeed(*abandoned_);
            abandoned_.reset();
        });
    }

    void write(const Origin& origin)
    {
        if (const bool withdrawn = copying_.cancelled; !withdrawn)
            writeFile(folder_->originFile(), writeOrigin(origin), Access::OwnerOnly);
    }

    void copyBase(const Document& base)
    {
        const ProgressScope scope(copying_);
        writeFile(folder_->baseFile(), writeNative(base), Access::OwnerOnly);
    }

    void appendRecords(std::string_view records) { writeAndSync(edits_.handle(), records, edits_.fileName()); }

    /// Returns true if no other change is waiting, so that a task must be started.
    bool enqueue(Change change)
    {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(change));
        return waiting_.size() == 1;
    }

    /// Changes that came while the disk was busy share one sync, so a slow disk builds no backlog.
    void appendWaiting()
    {
        std::vector<Change> changes;
        {
            const std::scoped_lock lock(mutex_);
            changes.swap(waiting_);
        }
        std::string records;
        for (const Change& change : changes)
            records += changeRecord(change);
        appendRecords(records);
    }

    void withdraw()
    {
        copying_.cancelled = true;
        if (folder_)
            QFile::remove(folder_->originFile());
    }

    void remove()
    {
        if (folder_)
            folder_->remove();
        if (abandoned_)
            abandoned_->remove();
    }

    /// Nothing is written after a failure, since a journal with a gap would recover what never was.
    void attempt(const std::function<void()>& step)
    {
        try {
            if (failure().empty())
                step();
        } catch (const std::exception& error) {
            const std::scoped_lock lock(mutex_);
            failure_ = error.what();
        }
    }

    [[nodiscard]] std::string failure() const
    {
        const std::scoped_lock lock(mutex_);
        return failure_;
    }

private:
    std::unique_ptr<WorkFolder> folder_;
    std::unique_ptr<WorkFolder> abandoned_; ///< If this failed to take its place.
    QFile edits_;
    Progress copying_;
    mutable std::mutex mutex_; ///< Guards what follows.
    std::vector<Change> waiting_;
    std::string failure_;
};

Journal::Journal(Document base, Origin origin)
{
    begin(std::move(base), std::move(origin));
}

Journal::Journal(Document base, std::unique_ptr<WorkFolder> abandoned)
{
    begin(std::move(base), std::nullopt);
    flush();
    files_->succeed(std::move(abandoned));
}

void Journal::begin(Document base, std::optional<Origin> origin)
{
    files_ = std::make_shared<Files>();
    editQueue().start([files = files_, base = std::move(base), origin = std::move(origin)] {
        files->attempt([&] {
            files->create();
            if (origin)
                files->write(*origin);
            files->appendRecords(keysRecord(base));
            baseQueue().start([files, base] { files->attempt([&] { files->copyBase(base); }); });
        });
    });
}

void Journal::append(Change change)
{
    if (failure().empty() && files_->enqueue(std::move(change)))
        editQueue().start([files = files_] { files->attempt([&] { files->appendWaiting(); }); });
}

void Journal::setOrigin(Origin origin)
{
    editQueue().start([files = files_, origin = std::move(origin)] { files->attempt([&] { files->write(origin); }); });
}

void Journal::discard()
{
    editQueue().start([files = files_] {
        files->withdraw();
        baseQueue().start([files] { files->remove(); });
    });
}

std::string Journal::failure() const
{
    return files_->failure();
}

void Journal::flush()
{
    // To wait for the queues to empty would be to wait for as long as edits keep coming.
    const auto passed = std::make_shared<std::promise<void>>();
    const std::future<void> done = passed->get_future();
    editQueue().start([passed] { baseQueue().start([passed] { passed->set_value(); }); });
    done.wait();
}

} // namespace nearside
