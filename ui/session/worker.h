#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <functional>
#include <future>

namespace nearside {

class NoticeBar;

/// Does one job at a time off the UI thread, and shows the progress of any that takes a while.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What is to be done on the UI thread when a job ends.
    using Sequel = std::function<void()>;
    struct Job {
        QString label; ///< For the progress notice. With none, there is no notice.
        std::function<Sequel()> work;
        std::function<void(const QString& cause)> failed; ///< In place of the sequel, if `work` throws.
        bool writes = false; ///< Its sequel follows even a late Cancel, since what is written stays written.
    };

    explicit Worker(NoticeBar& bar);

    /// Only while idle. A quick job has ended, sequel and all, when this returns, so that nothing flickers.
    void start(Job job);
    /// Calls `next` when the job and all that waited before it have ended: at once, if idle.
    void whenIdle(std::function<void()> next);
    [[nodiscard]] bool isBusy() const { return running_.valid(); }
    [[nodiscard]] bool isWriting() const { return job_.writes; }

    /// Cancels the job unless it writes.
    void cancelReading();
    /// Goes on painting meanwhile, but takes no input.
    void waitUntilIdle();
    /// Lets a job that writes run to its end, but not its sequel, which might ask a question.
    void waitForWriting() const;

signals:
    void cancelled();

private:
    [[nodiscard]] Sequel perform();
    void finish();
    void showProgress();

    NoticeBar& bar_;
    QTimer ticker_;
    std::deque<std::function<void()>> waiting_;
    Job job_;
    Progress progress_;
    unsigned jobsEnded_ = 0;
    std::future<Sequel> running_; ///< Last, since its destructor waits for the job, which uses the rest.
};

} // namespace nearside
