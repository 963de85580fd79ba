#pragma once

#include "core/recovery/journal.h"
#include "ui/session/session.h"

#include <QCoreApplication>

namespace nearside::testing {

/// Runs events, but no input, until `session` has opened or saved its file and every journal is written.
inline void waitUntilIdle(const Session& session)
{
    while (session.isBusy())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
    Journal::flush();
}

} // namespace nearside::testing
