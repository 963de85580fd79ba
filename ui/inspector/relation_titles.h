#pragma once

#include "core/edit/relations.h"

#include <QtGlobal>

namespace nearside {

/// By `Relation`. The Style pane and the menus share them.
inline constexpr std::array<const char*, namesOf(Relation{}).size()> relationTitles{
    QT_TRANSLATE_NOOP("Commands", "Plain Arrow"),          QT_TRANSLATE_NOOP("Commands", "Association"),
    QT_TRANSLATE_NOOP("Commands", "Directed Association"), QT_TRANSLATE_NOOP("Commands", "Inheritance"),
    QT_TRANSLATE_NOOP("Commands", "Realisation"),          QT_TRANSLATE_NOOP("Commands", "Dependency"),
    QT_TRANSLATE_NOOP("Commands", "Aggregation"),          QT_TRANSLATE_NOOP("Commands", "Composition"),
    QT_TRANSLATE_NOOP("Commands", "One to One"),           QT_TRANSLATE_NOOP("Commands", "One to Zero or One"),
    QT_TRANSLATE_NOOP("Commands", "One to Many"),          QT_TRANSLATE_NOOP("Commands", "One to One or Many"),
    QT_TRANSLATE_NOOP("Commands", "Zero or One to Many"),  QT_TRANSLATE_NOOP("Commands", "Many to One"),
    QT_TRANSLATE_NOOP("Commands", "Many to Many"),
};

} // namespace nearside
