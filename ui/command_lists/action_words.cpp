#include "ui/command_lists/action_words.h"

#include <QAction>
#include <QRegularExpression>

namespace nearside {
namespace {

QString withoutMnemonic(QString text)
{
    // Chinese menus put the mnemonic in brackets after the text.
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return text.replace(mark, R"(\1)");
}

} // namespace

QString titleOf(const QAction& action)
{
    return withoutMnemonic(action.text());
}

QString categoryOf(const QAction& action)
{
    return withoutMnemonic(action.property("category").toString());
}

QStringList keysOf(const QAction& action)
{
    QStringList keys;
    for (const QKeySequence& shortcut : action.shortcuts())
        keys << shortcut.toString(QKeySequence::NativeText);
    return keys;
}

QString wordsFor(const QAction& action)
{
    return QStringList{titleOf(action), categoryOf(action), action.objectName(), action.property("keywords").toString()}
        .join(' ');
}

} // namespace nearside
