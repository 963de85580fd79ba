#pragma once

#include <QStringList>

class QAction;

/// How an action reads outside its menu.
namespace nearside {

[[nodiscard]] QString titleOf(const QAction& action);
/// The name of its menu, from its property "category".
[[nodiscard]] QString categoryOf(const QAction& action);
[[nodiscard]] QStringList keysOf(const QAction& action);
/// All that a search finds it by. Its object name gives English words in every language.
[[nodiscard]] QString wordsFor(const QAction& action);

} // namespace nearside
