#include "ui/session/worker.h"

#include "ui/session/notice_bar.h"

#include <QCoreApplication>

namespace nearside {
namespace {

constexpr std::chrono::milliseconds unnoticedWait{50};
constexpr std::chrono::milliseconds waitBeforeProgress{400};
constexpr std::chrono::milliseconds progressTick{50};

} // namespace

Worker::Worker(NoticeBar& bar) : bar_(bar)
{
    connect(&ticker_, &QTimer::timeout, this, &Worker::showProgress);
}

void Worker::start(Job job)
{
    job_ = std::move(job);
    progress_.fraction = 0;
    progress_.cancelled = false;
    running_ = std::async(std::launch::async, [this, number = jobsEnded_] {
        Sequel sequel = perform();
        const auto finishUnlessDone = [this, number] {
            if (number == jobsEnded_)
                finish();
        };
        QMetaObject::invokeMethod(this, finishUnlessDone, Qt::QueuedConnection);
        return sequel;
    });
    if (job_.label.isEmpty())
        return;
    ticker_.start(waitBeforeProgress);
    if (running_.wait_for(unnoticedWait) == std::future_status::ready)
        finish();
}

Worker::Sequel Worker::perform()
{
    const auto failure = [this](const QString& cause) { return [failed = job_.failed, cause] { failed(cause); }; };
    try {
        const ProgressScope scope(progress_);
        return job_.work();
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return failure(tr("there is not enough memory"));
    } catch (const std::exception& error) {
        return failure(QString::fromUtf8(error.what()));
    }
}

void Worker::finish()
{
    const Sequel sequel = running_.get();
    const bool wanted = std::exchange(job_, {}).writes || !progress_.cancelled;
    ++jobsEnded_;
    ticker_.stop();
    bar_.withdraw(Topic::Progress);
    if (sequel && wanted)
        sequel();
    else
        emit cancelled();
    while (!isBusy() && !waiting_.empty()) {
        const auto next = std::move(waiting_.front());
        waiting_.pop_front();
        next();
    }
}

void Worker::whenIdle(std::function<void()> next)
{
    if (isBusy())
        waiting_.push_back(std::move(next));
    else
        next();
}

void Worker::cancelReading()
{
    if (isBusy() && !job_.writes)
        progress_.cancelled = true;
}

// NOLINTNEXTLINE(readability-make-member-function-const): the job ends in one of the events.
void Worker::waitUntilIdle()
{
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

void Worker::waitForWriting() const
{
    if (isWriting())
        running_.wait();
}

void Worker::showProgress()
{
    if (ticker_.intervalAsDuration() != progressTick) {
        bar_.post(Topic::Progress, {job_.label, {{tr("Cancel"), [this] { progress_.cancelled = true; }}}});
        ticker_.start(progressTick);
    }
    bar_.setProgress(progress_.fraction);
}

} // namespace nearside
