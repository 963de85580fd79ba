#include "ui/session/loading.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/disk/disk.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "ui/session/saved_form.h"
#include "ui/style/shown_names.h"

namespace nearside {
namespace {

Loaded emptyDiagramAt(const FilePath& path)
{
    const ExportFormat* format = exportFormatFor(path);
    if (!format || !format->reopens)
        return {{Document::blank()}};
    return {{Document::blank()}, {.path = path, .suffix = QString::fromUtf8(format->suffix)}};
}

/// While the file is the version that the work began from or last saved, the file itself says best how to save it.
Origin originOfRecovered(Origin noted, const Origin& onDisk)
{
    const std::string nextDigest = std::exchange(noted.nextDigest, {});
    if (onDisk.digest.empty() || (onDisk.digest != noted.digest && onDisk.digest != nextDigest))
        return noted;
    Origin origin = onDisk;
    origin.path = noted.path;
    return origin;
}

/// Puts the first of `candidates` that has anything to recover in the place of what was loaded.
void recoverInto(Loaded& loaded, const std::vector<AbandonedWork>& candidates)
{
    for (const AbandonedWork& work : candidates) {
        try {
            auto recovered = recover(work, loaded.reading.document);
            loaded.lacksEdits = loaded.lacksEdits || (recovered && !recovered->complete);
            if (recovered && recovered->journal) {
                loaded.reading = std::move(recovered->reading);
                loaded.journal = std::move(recovered->journal);
                loaded.origin = originOfRecovered(work.origin, loaded.origin);
                return;
            }
        } catch (const Error& error) {
            loaded.trouble = QString::fromUtf8(error.what());
        }
    }
}

Loaded loadWith(const std::vector<AbandonedWork>& candidates, const FilePath& path, IfMissing ifMissing)
{
    Loaded loaded;
    try {
        const ProgressScope reading(0, candidates.empty() ? 1 : 0.4);
        loaded = loadSaved(path, ifMissing);
    } catch (const Error&) {
        loaded = emptyDiagramAt({});
        recoverInto(loaded, candidates);
        if (!loaded.journal)
            throw;
        return loaded;
    }
    const ProgressScope recovering(0.4, 1);
    recoverInto(loaded, candidates);
    return loaded;
}

} // namespace

Loaded loadSaved(const FilePath& path, IfMissing ifMissing)
{
    if (std::error_code failure;
        ifMissing == IfMissing::StartEmpty && !std::filesystem::exists(path, failure) && !failure)
        return emptyDiagramAt(path);
    const std::string bytes = readFile(path);
    try {
        Reading reading = readDiagram(bytes);
        if (!sizeOfFile(path)) // A pipe can be neither read again nor saved to.
            return {.reading = std::move(reading), .origin = {.title = shownNameOf(path)}, .isOnlyCopy = true};
        Origin origin = originOf(path, bytes, reading);
        return {std::move(reading), std::move(origin)};
    } catch (const Error& error) {
        throw error.in(path.native());
    }
}

Loaded loadOrRecover(const FilePath& path, IfMissing ifMissing)
{
    std::vector<AbandonedWork> candidates = abandonedWork();
    std::erase_if(candidates, [&](const AbandonedWork& work) { return !isSameFile(work.origin.path, path); });
    return loadWith(candidates, path, ifMissing);
}

Loaded loadAbandoned(const FilePath& folder)
{
    for (const AbandonedWork& work : abandonedWork())
        if (work.folder == folder)
            return loadWith({work}, work.origin.path, IfMissing::StartEmpty);
    return emptyDiagramAt({});
}

} // namespace nearside
