#pragma once

#include "ui/actions/command.h"

#include <QAction>

class QKeyEvent;

namespace nearside {

/// "Save As" for "Save &As…", and the same where a translation gives its mnemonic in brackets.
[[nodiscard]] QString plainTitle(QString title);

/// A window's actions: one for each command and each tool, kept up with the state of the window's parts.
class ActionSet : public QObject {
    Q_OBJECT

public:
    explicit ActionSet(WindowParts& parts);

    /// A new action, for its maker to connect. `shortcuts` are split by "; ".
    QAction* make(const char* name, const QString& title, const char* shortcuts);
    /// Takes in an action that no table holds.
    void add(const QString& name, QAction* action);
    /// There must be one of that name.
    [[nodiscard]] QAction* operator[](const QString& name) const { return byName_.at(name); }

    /// Brings every action's state up to date.
    void refresh();

    /// Triggers the shortcut that an English keyboard has in the place of the pressed key, if there is one.
    bool triggerByPlace(const QKeyEvent& event) const;

private:
    void run(const Command& command, const QString& title);
    void nameStep(const char* name, const History::Step* step, const QString& plain, const QString& named) const;

    WindowParts& parts_;
    std::map<QString, QAction*> byName_;
    std::vector<std::pair<const Command*, QAction*>> commands_;
};

} // namespace nearside
