#pragma once

#include "core/edit/pages.h"
#include "tests/support/elements.h"
#include "tests/support/test.h"
#include "ui/editor/editor.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

namespace nearside::testing {

/// The visible control of that accessible name, or null.
template <class Widget = QWidget>
Widget* controlIn(const QWidget& parent, const QString& name)
{
    QCoreApplication::processEvents();
    for (Widget* widget : parent.findChildren<Widget*>())
        if (widget->isVisible() && widget->accessibleName() == name)
            return widget;
    return nullptr;
}

/// The classes of the controls that the Tab key reaches, and that a screen reader could not name.
inline QStringList namelessIn(const QWidget& parent)
{
    QStringList nameless;
    for (const QWidget* widget : parent.findChildren<QWidget*>())
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
            widget->accessibleName().isEmpty())
            nameless << widget->metaObject()->className();
    return nameless;
}

inline QStringList labelsIn(const QWidget& parent)
{
    QStringList texts;
    for (const QLabel* label : parent.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts;
}

/// Keys go where a keyboard's would: to the focus, in the popup if one is open.
inline QWidget* keyboardFocus()
{
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* focus = popup && popup->focusWidget() ? popup->focusWidget() : QApplication::focusWidget();
    return focus ? focus : throw std::runtime_error("nothing has the focus");
}

inline void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(keyboardFocus(), key, modifiers);
    QCoreApplication::processEvents();
}

inline void typeText(const QString& text)
{
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, keyboardFocus(), Qt::Key_unknown, QString(letter), {});
}

inline void showActive(QWidget& window)
{
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window is not active");
}

/// A pane on the screen over an editor, worked as a user would.
template <class Pane>
struct PaneUser {
    explicit PaneUser(std::vector<Element> elements = {})
    {
        editor.open({{makePage(std::move(elements))}});
        pane.resize(290, pane.sizeHint().height());
        showActive(pane);
    }

    [[nodiscard]] const Element& operator[](const Id& id) const { return *editor.page().elements.find(id); }
    void select(const std::vector<Id>& ids) { editor.select(selectionOf(editor.page(), ids)); }
    [[nodiscard]] std::vector<Id> selected() const { return idsOf(editor.page(), editor.selection()); }

    /// Undoes everything, and tells how many steps that took.
    int undoAll()
    {
        int steps = 0;
        for (; editor.history().nextUndo(); ++steps)
            editor.undo();
        return steps;
    }

    [[nodiscard]] bool shows(const QString& name) const { return controlIn(pane, name) != nullptr; }

    template <class Widget = QWidget>
    [[nodiscard]] Widget* control(const QString& name) const
    {
        auto* widget = controlIn<Widget>(pane, name);
        return widget ? widget : throw std::runtime_error("no control " + name.toStdString());
    }

    void click(const QString& name) const { QTest::mouseClick(control(name), Qt::LeftButton); }

    /// Types over what a field holds, and stays in it.
    void startTyping(const QString& name, const QString& text) const
    {
        // With no window manager, nothing makes a window active again after its popup.
        showActive(*control(name)->window());
        control(name)->setFocus();
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText(text);
    }

    void enter(const QString& name, const QString& text) const
    {
        startTyping(name, text);
        pressKey(Qt::Key_Return);
    }

    /// Drops a list down, and takes an entry from it.
    void choose(const QString& name, const QString& entry) const
    {
        auto* box = control<QComboBox>(name);
        box->showPopup();
        box->view()->setCurrentIndex(box->model()->index(box->findText(entry), 0));
        QTest::keyClick(box->view(), Qt::Key_Return);
    }

    Editor editor;
    Pane pane{editor};
};

inline void clickCell(QListWidget& grid, const QString& title)
{
    const QListWidgetItem* item = grid.findItems(title, Qt::MatchExactly).value(0);
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualItemRect(item).center());
}

} // namespace nearside::testing
