#include "ui/session/loading.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/files/disk.h"
#include "core/files/png_chunks.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "core/formats/pictures.h"

#include <QFileInfo>

namespace nearside {
namespace {

QString suffixForContent(std::string_view bytes)
{
    if (!carriesDiagram(bytes))
        return {};
    return isPng(bytes) ? ".nearside.png" : ".nearside.svg";
}

Loaded emptyDiagramAt(const QString& path)
{
    const ExportFormat* format = exportFormatFor(path);
    if (!format || !format->reopens)
        return {{Document::blank()}};
    return {{Document::blank()}, {.path = path, .suffix = QString::fromUtf8(format->suffix)}};
}

/// Puts the first of `candidates` that has anything to recover in the place of what was loaded.
void recoverInto(Loaded& loaded, const std::vector<AbandonedWork>& candidates)
{
    for (const AbandonedWork& work : candidates) {
        try {
            if (auto recovered = recover(work, loaded.reading.document)) {
                loaded.reading = std::move(recovered->reading);
                loaded.journal = std::move(recovered->journal);
                const std::string onDisk = std::exchange(loaded.origin, work.origin).digest;
                if (std::exchange(loaded.origin.nextDigest, {}) == onDisk && !onDisk.empty())
                    loaded.origin.digest = onDisk;
                return;
            }
        } catch (const Error& error) {
            loaded.trouble = QString::fromUtf8(error.what());
        }
    }
}

Loaded loadWith(const std::vector<AbandonedWork>& candidates, const QString& path, IfMissing ifMissing)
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

Loaded loadSaved(const QString& path, IfMissing ifMissing)
{
    if (ifMissing == IfMissing::StartEmpty && !QFileInfo::exists(path))
        return emptyDiagramAt(path);
    const std::string bytes = readFile(path);
    try {
        Reading reading = readDiagram(bytes);
        if (const QFileInfo file(path); !file.isFile()) // A pipe can be neither read again nor saved to.
            return {std::move(reading), {.title = file.fileName()}};
        Origin origin{.path = path, .digest = digestOf(bytes), .imported = reading.imported};
        if (!origin.imported)
            origin.suffix = suffixForContent(bytes);
        return {std::move(reading), origin};
    } catch (const Error& error) {
        throw error.in(path.toStdString());
    }
}

Loaded loadOrRecover(const QString& path, IfMissing ifMissing)
{
    std::vector<AbandonedWork> candidates = abandonedWork();
    std::erase_if(candidates, [&](const AbandonedWork& work) { return !isSameFile(work.origin.path, path); });
    return loadWith(candidates, path, ifMissing);
}

Loaded loadAbandoned(const QString& folder)
{
    for (const AbandonedWork& work : abandonedWork())
        if (work.folder == folder)
            return loadWith({work}, work.origin.path, IfMissing::StartEmpty);
    return emptyDiagramAt({});
}

std::string digestOfFile(const QString& path)
{
    return QFileInfo(path).isFile() ? digestOf(readFile(path)) : std::string();
}

} // namespace nearside
