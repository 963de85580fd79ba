#pragma once

#include <QList>
#include <QString>

class QAction;
class QWidget;

namespace nearside {

/// What a searchable list says of itself.
struct ListWords {
    QString name;
    QString prompt;
    QString nothingFound;
};

/// Drops a searchable list of `actions` over the window, and triggers the one that the user chooses.
void showSearchableList(QWidget* window, const QList<QAction*>& actions, const ListWords& words);
/// The same for commands.
void showCommandPalette(QWidget* window, const QList<QAction*>& actions);

} // namespace nearside
