#include "core/base/terminal_meter.h"

#include <unistd.h>

#include <condition_variable>
#include <mutex>

namespace nearside {

TerminalMeter::TerminalMeter(std::string activity, std::FILE* terminal)
    : activity_(std::move(activity)), terminal_(terminal)
{
    if (::isatty(::fileno(terminal)))
        display_ = std::jthread([this](const std::stop_token& ended) { show(ended); });
}

void TerminalMeter::show(const std::stop_token& ended) const
{
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    const auto hasEnded = [&] { return ended.stop_requested(); };

    // The numbers only rise, so each line covers the last.
    std::string line;
    for (auto pause = 500ms; !alarm.wait_for(lock, ended, pause, hasEnded); pause = 100ms) {
        const auto percent = static_cast<int>(progress_.fraction * 100);
        line = "nearside: " + activity_ + ", " + (percent > 0 ? std::to_string(percent) + "%, " : "") +
               std::to_string((std::chrono::steady_clock::now() - began) / 1s) + " s";
        std::fprintf(terminal_, "\r%s", line.c_str());
        std::fflush(terminal_);
    }
    if (!line.empty()) {
        std::fprintf(terminal_, "\r%s\r", std::string(line.size(), ' ').c_str());
        std::fflush(terminal_);
    }
}

} // namespace nearside
