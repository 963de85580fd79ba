#include "ui/actions/graph_text.h"

#include "core/document/references.h"
#include "core/edit/manipulation.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "ui/actions/command.h"
#include "ui/canvas/transfer.h"

#include <QClipboard>
#include <QGuiApplication>

namespace nearside {
namespace {

/// With the lines between the shapes, which nobody would think of selecting too.
Selection withLinesBetween(const Scene& scene, const Selection& shapes)
{
    const auto isOutside = [&](const Id& id) { return !includes(shapes, *scene.page().elements.slotOf(id)); };
    std::vector<Slot> all = shapes;
    for (const Slot shape : shapes)
        std::ranges::copy_if(scene.dependentsOf(scene[shape].id), std::back_inserter(all),
                             [&](Slot line) { return !refersToAny(scene[line], isOutside); });
    return selectionOf(std::move(all));
}

} // namespace

void copyAsText(WindowParts& parts, const char* fileName)
{
    const Editor& editor = parts.editor;
    const Selection chosen = withLinesBetween(editor.scene(), withContents(editor.scene(), editor.selection()));
    const ExportOptions options{.page = editor.pageIndex(), .only = idsOf(editor.page(), chosen), .alone = true};
    const QString done =
        chosen.empty() ? Commands::tr("Copied the page as text") : Commands::tr("Copied the selection as text");
    Session& session = parts.session;
    session.work(Commands::tr("Copying…"), [=, &session, document = editor.document()] {
        ExportReport report;
        const QString text =
            QString::fromStdString(exportBytes(document, *exportFormatFor(fileName), options, &report));
        return Worker::Sequel([=, &session] {
            QGuiApplication::clipboard()->setText(text);
            session.showNotes(report.notes);
            emit session.status(done);
        });
    });
}

void pasteLongText(WindowParts& parts, const QString& text, std::optional<Point> at)
{
    parts.session.work(Commands::tr("Laying out…"), [=, &parts] {
        const auto reading = std::make_shared<Reading>(readDiagram(text.toStdString()));
        return Worker::Sequel([=, &parts] {
            parts.session.showNotes(insert(parts.editor, std::move(*reading), parts.canvas.view().area(), at));
            if (hasSelection(parts))
                parts.canvas.revealWhole(parts.editor.selectionFrame().bounds());
        });
    });
}

} // namespace nearside
