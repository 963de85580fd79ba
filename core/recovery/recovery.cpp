#include "core/recovery/recovery.h"

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/files/native.h"
#include "core/recovery/records.h"
#include "core/recovery/work_folder.h"

#include <QDateTime>
#include <QFileInfo>

namespace nearside {
namespace {

/// A folder without an origin was being made or removed. If that was long ago, its editor died over it.
void sweepIfStale(const QString& path)
{
    constexpr int staleSeconds = 60;
    if (QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) > staleSeconds)
        if (const auto folder = WorkFolder::claim(path))
            folder->remove();
}

/// Work whose origin is damaged comes back untitled.
Origin originIn(const QString& folder)
{
    try {
        return readOrigin(readFile(WorkFolder::originFileIn(folder)));
    } catch (const Error&) {
        return {};
    }
}

Reading replayed(const WorkFolder& folder, const Document& saved)
{
    try {
        const bool copied = QFileInfo::exists(folder.baseFile());
        return replay(copied ? readNative(readFile(folder.baseFile())).document : saved, readFile(folder.editsFile()));
    } catch (const Error& error) {
        throw error.in(folder.setAside().toStdString());
    }
}

} // namespace

std::vector<AbandonedWork> abandonedWork()
{
    std::vector<AbandonedWork> found;
    for (const QString& path : WorkFolder::abandoned()) {
        if (QFileInfo::exists(WorkFolder::originFileIn(path)))
            found.push_back({path, originIn(path)});
        else
            sweepIfStale(path);
    }
    return found;
}

std::optional<Recovered> recover(const AbandonedWork& work, const Document& saved)
{
    auto folder = WorkFolder::claim(work.folder);
    if (!folder)
        return std::nullopt;
    Reading reading = replayed(*folder, saved);
    if (writeNative(reading.document) == writeNative(saved)) {
        folder->remove();
        return std::nullopt;
    }
    Journal journal(reading.document, std::move(folder));
    return Recovered{std::move(reading), std::move(journal)};
}

} // namespace nearside
