#pragma once

#include "core/base/progress.h"
#include "core/recovery/origin.h"
#include "core/recovery/work_folder.h"

#include <mutex>

namespace nearside {

/// One folder's worth of a `Journal`: the side that its two queues share, and that waits for the disk.
/// A journal is current once its folder has an origin. Until then a crash would bring back its predecessor, if any.
class JournalFiles {
public:
    /// With no origin, the predecessor's stays.
    JournalFiles(Document base, std::optional<Origin> origin) : base_(std::move(base)), origin_(std::move(origin)) {}

    // On any thread.

    /// These return true if nothing else was waiting, so that `writeWaiting` must be queued.
    bool enqueue(ChangeList step);
    bool enqueueDraft(Change draft);
    [[nodiscard]] std::string failure() const;
    [[nodiscard]] bool isCurrent() const { return isCurrent_; }
    [[nodiscard]] bool isSound() const { return isCurrent_ && hasBase_ && failure().empty(); }
    /// If all that failed is the copy of the base, this forgets the failure and returns true: queue another copy.
    bool mayRetryBase();

    // On the queue of edits.

    void create(std::shared_ptr<WorkFolder> predecessor, bool complete = true);
    void becomeCurrent();
    void setOrigin(Origin origin);
    void writeWaiting();
    /// Marks what a crash would bring back.
    void markIncomplete() const;
    /// Fails if somebody has deleted the files, as writing to them would not.
    void checkPresence();
    /// The folder that a crash would bring back, for a successor to replace. Null if there is none.
    [[nodiscard]] std::shared_ptr<WorkFolder> handOver();
    void withdraw();

    // On the queue of bases.

    /// Returns true if the copy is whole.
    bool copyBase();
    void remove();

private:
    struct Waiting {
        std::vector<ChangeList> steps;
        Change draft; ///< Follows the steps.
    };

    bool attempt(const std::function<void()>& step);
    void write(const Waiting& waiting);
    void append(std::string_view records);

    Document base_; ///< Emptied when it has been copied.
    std::optional<Origin> origin_;
    std::shared_ptr<WorkFolder> folder_;
    std::shared_ptr<WorkFolder> predecessor_;
    Descriptor edits_;
    std::size_t editsLength_ = 0;
    Progress copying_; ///< Cancelled once the journal is withdrawn.
    std::atomic<bool> hasBase_ = false;
    std::atomic<bool> isCurrent_ = false;

    mutable std::mutex mutex_; ///< Guards what follows.
    std::optional<Waiting> waiting_;
    std::string failure_;
    std::string baseFailure_;
};

} // namespace nearside
