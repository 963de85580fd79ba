#include "core/recovery/journal_files.h"

#include "core/base/error.h"
#include "core/disk/disk.h"
#include "core/files/native.h"
#include "core/recovery/records.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace nearside {

bool JournalFiles::enqueue(ChangeList step)
{
    const std::scoped_lock lock(mutex_);
    const bool first = !waiting_;
    Waiting& waiting = first ? waiting_.emplace(Waiting{}) : *waiting_;
    waiting.steps.push_back(std::move(step));
    waiting.draft = {};
    return first;
}

bool JournalFiles::enqueueDraft(Change draft)
{
    const std::scoped_lock lock(mutex_);
    const bool first = !waiting_;
    (first ? waiting_.emplace(Waiting{}) : *waiting_).draft = std::move(draft);
    return first;
}

std::string JournalFiles::failure() const
{
    const std::scoped_lock lock(mutex_);
    return failure_.empty() ? baseFailure_ : failure_;
}

bool JournalFiles::mayRetryBase()
{
    const std::scoped_lock lock(mutex_);
    return isCurrent_ && failure_.empty() && !std::exchange(baseFailure_, {}).empty();
}

/// Nothing is written after a failure, since a journal with a gap would recover what never was.
bool JournalFiles::attempt(const std::function<void()>& step)
{
    if (const std::scoped_lock lock(mutex_); copying_.cancelled || !failure_.empty())
        return false;
    try {
        step();
        return true;
    } catch (const std::exception& error) {
        const std::scoped_lock lock(mutex_);
        failure_ = error.what();
        return false;
    }
}

void JournalFiles::create(std::shared_ptr<WorkFolder> predecessor, bool complete)
{
    predecessor_ = std::move(predecessor);
    attempt([&] {
        folder_ = WorkFolder::create();
        if (!complete)
            folder_->markIncomplete();
        edits_ = Descriptor(::open(folder_->editsFile().c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
        if (!edits_)
            throw Error{"cannot be written: " + qt_error_string().toStdString()}.in(folder_->editsFile().native());
        append(keysRecord(base_));
    });
}

void JournalFiles::becomeCurrent()
{
    if (isCurrent_)
        return;
    attempt([&] {
        if (predecessor_)
            folder_->succeed(*predecessor_);
        predecessor_.reset();
        isCurrent_ = true;
        if (origin_)
            writeFile(folder_->originFile(), writeOrigin(*origin_), Access::OwnerOnly);
    });
}

void JournalFiles::setOrigin(Origin origin)
{
    const bool wasSaved = origin_ && origin_->digest != origin.digest;
    origin_ = std::move(origin);
    if (!isCurrent_)
        return;
    if (wasSaved && !hasBase_) // The file that stood in for the base is gone.
        markIncomplete();
    attempt([&] { writeFile(folder_->originFile(), writeOrigin(*origin_), Access::OwnerOnly); });
}

/// All that came while the disk was busy shares one sync, so a slow disk builds no backlog.
void JournalFiles::writeWaiting()
{
    std::optional<Waiting> waiting;
    {
        const std::scoped_lock lock(mutex_);
        waiting.swap(waiting_);
    }
    if (!attempt([&] { write(*waiting); }) || !isCurrent_)
        markIncomplete();
}

void JournalFiles::write(const Waiting& waiting)
{
    std::string records;
    for (const ChangeList& step : waiting.steps)
        records += stepRecord(step);
    if (!records.empty())
        append(records);
    if (waiting.draft.empty())
        ::unlink(folder_->draftFile().c_str());
    else
        writeFile(folder_->draftFile(), draftRecord(waiting.draft, editsLength_), Access::OwnerOnly);
}

void JournalFiles::append(std::string_view records)
{
    writeAndSync(edits_.number(), records, folder_->editsFile());
    editsLength_ += records.size();
}

void JournalFiles::markIncomplete() const
{
    if (const auto& current = isCurrent_ ? folder_ : predecessor_; current && !copying_.cancelled)
        current->markIncomplete();
}

void JournalFiles::checkPresence()
{
    attempt([&] {
        for (const FilePath& file : {folder_->editsFile(), folder_->originFile()})
            if (isCurrent_ && !sizeOfFile(file))
                throw Error{"it has been deleted"}.in(file.native());
    });
}

std::shared_ptr<WorkFolder> JournalFiles::handOver()
{
    return isCurrent_ ? folder_ : std::exchange(predecessor_, nullptr);
}

void JournalFiles::withdraw()
{
    copying_.cancelled = true;
    for (const auto& folder : {folder_, predecessor_})
        if (folder)
            ::unlink(folder->originFile().c_str());
}

bool JournalFiles::copyBase()
{
    if (const std::scoped_lock lock(mutex_); !failure_.empty())
        return false;
    try {
        const ProgressScope scope(copying_);
        stopIfCancelled();
        writeFile(folder_->baseFile(), writeNative(base_), Access::OwnerOnly);
        base_ = {};
        hasBase_ = true;
    } catch (const std::exception& error) {
        const std::scoped_lock lock(mutex_);
        baseFailure_ = error.what();
    }
    return hasBase_;
}

void JournalFiles::remove()
{
    for (const auto& folder : {folder_, predecessor_})
        if (folder)
            folder->remove();
}

} // namespace nearside
