#pragma once

#include <QList>
#include <QString>

#include <utility>

class QAction;
class QWidget;

namespace nearside {

/// Shows the shortcuts of `actions` by their "category" property, and then each gesture with its meaning.
void showShortcutSheet(QWidget* window, const QList<QAction*>& actions,
                       const QList<std::pair<QString, QString>>& gestures);

} // namespace nearside
