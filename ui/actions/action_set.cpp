#include "ui/actions/action_set.h"

#include "ui/style/icons.h"
#include "ui/style/keys.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace nearside {

QString plainTitle(QString title)
{
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return title.remove(marks);
}

ActionSet::ActionSet(WindowParts& parts) : parts_(parts)
{
    for (const ToolKind& kind : toolKinds()) {
        QAction* action = make(kind.name, ToolContext::tr(kind.title), kind.shortcut);
        action->setCheckable(true);
        if (kind.geometry)
            action->setProperty("keywords", "geometry " + plainTitle(Commands::tr("&Geometry")));
        connect(action, &QAction::triggered, this, [this, &kind] {
            parts_.toolbox.setTool(kind.tool);
            parts_.canvas.setFocus();
        });
    }
    for (const auto table : {fileCommands, editCommands, insertCommands, arrangeCommands, tableCommands,
                             sequenceCommands, connectorCommands, viewCommands, helpCommands}) {
        for (const Command& command : table()) {
            QAction* action = make(command.name, Commands::tr(command.title), command.shortcuts);
            action->setCheckable(command.checked != nullptr);
            action->setProperty("keywords", QString::fromUtf8(command.keywords));
            connect(action, &QAction::triggered, this, [this, &command, action] { run(command, action->iconText()); });
            commands_.emplace_back(&command, action);
        }
    }
    connect(&parts.editor, &Editor::updated, this, &ActionSet::refresh);
    connect(&parts.toolbox, &Toolbox::toolChanged, this, &ActionSet::refresh);
    refresh();
}

QAction* ActionSet::make(const char* name, const QString& title, const char* shortcuts)
{
    auto* action = new QAction(icon(name), title, this);
    action->setIconText(plainTitle(title));
    if (*shortcuts) {
        action->setShortcuts(QKeySequence::listFromString(shortcuts));
        action->setToolTip(action->iconText() + "  (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    }
    add(name, action);
    return action;
}

void ActionSet::add(const QString& name, QAction* action)
{
    action->setObjectName(name);
    byName_[name] = action;
}

void ActionSet::run(const Command& command, const QString& title)
{
    if (const auto* onCanvas = std::get_if<Command::InMidGesture>(&command.perform)) {
        (*onCanvas)(parts_.canvas);
    } else {
        // That may change what is selected.
        parts_.editor.settle();
        if (!command.enabled(parts_))
            return;
        if (const auto* makeEdit = std::get_if<Command::MakeEdit>(&command.perform))
            parts_.editor.commit(title, (*makeEdit)(parts_.editor));
        else
            std::get<Command::Act>(command.perform)(parts_);
    }
    refresh();
}

void ActionSet::refresh()
{
    for (const ToolKind& kind : toolKinds())
        (*this)[kind.name]->setChecked(kind.tool == parts_.toolbox.tool());
    for (const auto& [command, action] : commands_) {
        action->setEnabled(command->enabled(parts_));
        if (command->checked)
            action->setChecked(command->checked(parts_));
    }
    const History& history = parts_.editor.history();
    nameStep("undo", history.nextUndo(), Commands::tr("&Undo"), Commands::tr("&Undo %1"));
    nameStep("redo", history.nextRedo(), Commands::tr("&Redo"), Commands::tr("&Redo %1"));
}

void ActionSet::nameStep(const char* name, const History::Step* step, const QString& plain, const QString& named) const
{
    (*this)[name]->setText(step ? named.arg(QString::fromStdString(step->name)) : plain);
}

bool ActionSet::triggerByPlace(const QKeyEvent& event) const
{
    const Qt::Key key = latinKey(event.key());
    if (key == event.key())
        return false;
    const auto match = std::ranges::find_if(byName_, [&](const auto& entry) {
        return entry.second->shortcuts().contains(QKeyCombination(event.modifiers(), key));
    });
    if (match != byName_.end())
        match->second->trigger();
    return match != byName_.end();
}

} // namespace nearside
