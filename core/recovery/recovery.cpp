#include "core/recovery/recovery.h"

#include "core/base/error.h"
#include "core/disk/disk.h"
#include "core/files/native.h"
#include "core/recovery/records.h"
#include "core/recovery/work_folder.h"

namespace nearside {
namespace {

/// A folder without an origin was being made or removed. If that was long ago, its editor died over it.
void sweepIfStale(const FilePath& path)
{
    std::error_code failure;
    const auto changed = std::filesystem::last_write_time(path, failure);
    if (!failure && std::filesystem::file_time_type::clock::now() - changed > std::chrono::minutes(1))
        if (const auto folder = WorkFolder::claim(path))
            folder->remove();
}

/// Work whose origin is damaged comes back untitled.
Origin originIn(const FilePath& folder)
{
    try {
        return readOrigin(readFile(WorkFolder::originFileIn(folder)));
    } catch (const Error&) {
        return {};
    }
}

Recovered replayed(const WorkFolder& folder, const Origin& origin, const Document& saved)
{
    try {
        std::string edits = readFile(folder.editsFile());
        const bool torn = !edits.ends_with('\n');
        if (sizeOfFile(folder.draftFile()))
            addDraft(edits, readFile(folder.draftFile()));
        const bool copied = sizeOfFile(folder.baseFile()).has_value();
        Reading reading = replay(copied ? readNative(readFile(folder.baseFile())).document : saved, edits);
        const bool complete =
            !torn && !folder.isMarkedIncomplete() && reading.notes.empty() && (copied || isUnchangedOnDisk(origin));
        return {.reading = std::move(reading), .complete = complete};
    } catch (const Error& error) {
        throw error.in(folder.setAside().native());
    }
}

} // namespace

std::vector<AbandonedWork> abandonedWork()
{
    std::vector<AbandonedWork> found;
    for (const FilePath& path : WorkFolder::abandoned()) {
        if (sizeOfFile(WorkFolder::originFileIn(path)))
            found.push_back({path, originIn(path)});
        else
            sweepIfStale(path);
    }
    return found;
}

std::optional<Recovered> recover(const AbandonedWork& work, const Document& saved)
{
    auto folder = WorkFolder::claim(work.folder);
    if (!folder || !sizeOfFile(folder->originFile()))
        return std::nullopt;
    Recovered recovered = replayed(*folder, work.origin, saved);
    if (writeNative(recovered.reading.document) == writeNative(saved)) {
        folder->remove();
        return recovered;
    }
    recovered.journal.emplace(recovered.reading.document, std::move(folder), recovered.complete);
    return recovered;
}

} // namespace nearside
