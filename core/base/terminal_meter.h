#pragma once

#include "core/base/progress.h"

#include <cstdio>
#include <string>
#include <thread>

namespace nearside {

/// While it lives, it shows how far this thread's job has come, on one line that it wipes at the end.
/// It writes nothing for a quick job, or to anything but a terminal.
class TerminalMeter {
public:
    explicit TerminalMeter(std::string activity, std::FILE* terminal = stderr);

private:
    void show(const std::stop_token& ended) const;

    std::string activity_;
    std::FILE* terminal_;
    Progress progress_;
    ProgressScope scope_{progress_};
    std::jthread display_;
};

} // namespace nearside
