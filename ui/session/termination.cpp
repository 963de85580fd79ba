#include "ui/session/termination.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QTimer>

#include <sys/eventfd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

namespace nearside {
namespace {

/// Keys that were pressed just before the signal may still be on their way.
constexpr std::chrono::milliseconds timeForLastKeys{50};
/// A program that hangs must still end.
constexpr unsigned secondsUntilAlarm = 30;

std::atomic<int> signalEvent = -1;
std::atomic<int> caughtSignal = 0;

void noteSignal(int number)
{
    if (caughtSignal.exchange(number) != 0)
        return;
    ::alarm(secondsUntilAlarm);
    ::eventfd_write(signalEvent, 1);
}

} // namespace

void beforeTermination(const std::function<void()>& keepWork)
{
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, qGuiApp, keepWork);
    signalEvent = ::eventfd(0, EFD_CLOEXEC);
    if (signalEvent < 0)
        return;
    auto* notifier = new QSocketNotifier(signalEvent.load(), QSocketNotifier::Read, qGuiApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qGuiApp, [notifier, keepWork] {
        notifier->setEnabled(false);
        QTimer::singleShot(timeForLastKeys, qGuiApp, [keepWork] {
            keepWork();
            const int number = caughtSignal;
            std::signal(number, SIG_DFL);
            std::raise(number);
        });
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT})
        if (std::signal(number, noteSignal) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
}

} // namespace nearside
