#include "ui/actions/command.h"
#include "ui/command_lists/command_palette.h"
#include "ui/command_lists/shortcut_sheet.h"

#include <QFile>
#include <QMessageBox>

namespace nearside {
namespace {

/// What the canvas does that is no command.
constexpr auto gestureTable = std::to_array<std::pair<const char*, const char*>>({
    {QT_TRANSLATE_NOOP("Commands", "Click again"), QT_TRANSLATE_NOOP("Commands", "Select what lies beneath")},
    {QT_TRANSLATE_NOOP("Commands", "Shift+click"), QT_TRANSLATE_NOOP("Commands", "Add to the selection, or remove")},
    {QT_TRANSLATE_NOOP("Commands", "Double-click"), QT_TRANSLATE_NOOP("Commands", "Type, or enter a group")},
    {QT_TRANSLATE_NOOP("Commands", "Alt+drag"), QT_TRANSLATE_NOOP("Commands", "Drag out a copy")},
    {QT_TRANSLATE_NOOP("Commands", "Shift+drag"), QT_TRANSLATE_NOOP("Commands", "Keep the angle or the proportions")},
    {QT_TRANSLATE_NOOP("Commands", "Ctrl+drag"), QT_TRANSLATE_NOOP("Commands", "Suspend snapping, and tear joints")},
    {"300<90", QT_TRANSLATE_NOOP("Commands", "Type a length and an angle while drawing or moving")},
    {QT_TRANSLATE_NOOP("Commands", "Space+drag"), QT_TRANSLATE_NOOP("Commands", "Pan")},
    {QT_TRANSLATE_NOOP("Commands", "Ctrl+wheel"), QT_TRANSLATE_NOOP("Commands", "Zoom at the pointer")},
    {QT_TRANSLATE_NOOP("Commands", "Arrow keys"), QT_TRANSLATE_NOOP("Commands", "Nudge; further with Shift")},
    {"Tab", QT_TRANSLATE_NOOP("Commands", "Select the next element")},
    {"Esc", QT_TRANSLATE_NOOP("Commands", "Cancel, or step back out")},
    {"Shift+Enter", QT_TRANSLATE_NOOP("Commands", "New line in a text")},
    {"Ctrl+B", QT_TRANSLATE_NOOP("Commands", "Bold text")},
    {"Ctrl+I", QT_TRANSLATE_NOOP("Commands", "Italic text")},
    {"Ctrl+,", QT_TRANSLATE_NOOP("Commands", "Subscript")},
    {"Ctrl+.", QT_TRANSLATE_NOOP("Commands", "Superscript")},
    {"$\\frac{a}{b}$", QT_TRANSLATE_NOOP("Commands", "Formula in a text")},
    {"\\$", QT_TRANSLATE_NOOP("Commands", "Dollar sign that starts no formula")},
});

void showShortcuts(WindowParts& parts)
{
    QList<std::pair<QString, QString>> gestures;
    for (const auto& [gesture, meaning] : gestureTable)
        gestures.append({Commands::tr(gesture), Commands::tr(meaning)});
    showShortcutSheet(&parts.window, parts.window.actions(), gestures);
}

void openExample(WindowParts& parts, const QString& name, const QString& title)
{
    QFile file(":/examples/" + name + ".nearside.json");
    if (file.open(QFile::ReadOnly))
        (parts.session.isPristine() ? parts.session : parts.newWindow()).openCopy(file.readAll().toStdString(), title);
}

void showAbout(WindowParts& parts)
{
    QMessageBox::about(&parts.window, Commands::tr("About Nearside"),
                       Commands::tr("Nearside %1\n\nA diagram editor for engineers and for teachers of geometry.")
                           .arg(QCoreApplication::applicationVersion()));
}

constexpr auto helpTable = std::to_array<Command>({
    {"commands", QT_TRANSLATE_NOOP("Commands", "Find a &Command…"), "Ctrl+K", always,
     [](WindowParts& parts) { showCommandPalette(&parts.window, parts.window.actions()); }},
    {"shortcuts", QT_TRANSLATE_NOOP("Commands", "&Keyboard Shortcuts"), "F1; ?", always, showShortcuts},
    {"example-flowchart", QT_TRANSLATE_NOOP("Commands", "Example: &Flowchart"), "", always,
     [](WindowParts& parts) { openExample(parts, "flowchart", Commands::tr("Flowchart")); }},
    {"example-system", QT_TRANSLATE_NOOP("Commands", "Example: &System Diagram"), "", always,
     [](WindowParts& parts) { openExample(parts, "system", Commands::tr("System diagram")); }},
    {"example-classes", QT_TRANSLATE_NOOP("Commands", "Example: C&lass Diagram"), "", always,
     [](WindowParts& parts) { openExample(parts, "classes", Commands::tr("Class diagram")); }},
    {"example-entities", QT_TRANSLATE_NOOP("Commands", "Example: &Database Schema"), "", always,
     [](WindowParts& parts) { openExample(parts, "entities", Commands::tr("Database schema")); }},
    {"example-sequence", QT_TRANSLATE_NOOP("Commands", "Example: Se&quence"), "", always,
     [](WindowParts& parts) { openExample(parts, "sequence", Commands::tr("Sequence")); }},
    {"example-worksheet", QT_TRANSLATE_NOOP("Commands", "Example: &Geometry Worksheet"), "", always,
     [](WindowParts& parts) { openExample(parts, "worksheet", Commands::tr("Geometry worksheet")); }},
    {"example-constructions", QT_TRANSLATE_NOOP("Commands", "Example: Co&nstructions Worksheet"), "", always,
     [](WindowParts& parts) { openExample(parts, "constructions", Commands::tr("Constructions worksheet")); }},
    {"example-plan", QT_TRANSLATE_NOOP("Commands", "Example: Floor &Plan"), "", always,
     [](WindowParts& parts) { openExample(parts, "plan", Commands::tr("Floor plan")); }},
    {"about", QT_TRANSLATE_NOOP("Commands", "&About Nearside"), "", always, showAbout},
});

} // namespace

std::span<const Command> helpCommands()
{
    return helpTable;
}

} // namespace nearside
