#pragma once

#include <QList>

class QAction;
class QWidget;

namespace nearside {

/// Drops a searchable list of `actions` over the window, and triggers the one that the user chooses.
void showCommandPalette(QWidget* window, const QList<QAction*>& actions);

} // namespace nearside
