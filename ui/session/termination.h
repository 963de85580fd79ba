#pragma once

#include <functional>

namespace nearside {

/// Has the event loop call `keepWork` when the user logs out, and before SIGTERM, SIGHUP or SIGINT ends the program.
/// Call it once, when there is an application.
void beforeTermination(const std::function<void()>& keepWork);

} // namespace nearside
