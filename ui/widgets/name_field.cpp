#include "ui/widgets/name_field.h"

#include "ui/widgets/widgets.h"

#include <QKeyEvent>

namespace nearside {

NameField::NameField(const QString& accessibleName, QWidget* parent) : QLineEdit(parent)
{
    setAccessibleName(accessibleName);
    setAutoFillBackground(true);
    keepControlKeys(this);
    hide();
}

void NameField::open(const QRect& place, const QString& name)
{
    isOpen_ = true;
    focusBefore_ = window()->focusWidget();
    setText(name);
    selectAll();
    setGeometry(place);
    show();
    raise();
    setFocus();
}

void NameField::finishTyping()
{
    if (!std::exchange(isOpen_, false))
        return;
    if (hasFocus() && focusBefore_)
        focusBefore_->setFocus();
    hide();
    if (isModified() && !text().simplified().isEmpty())
        emit edited(text().simplified().toStdString());
}

void NameField::keyPressEvent(QKeyEvent* event)
{
    const int key = pressedKey(*event);
    if (key == Qt::Key_Escape)
        setModified(false);
    if (key == Qt::Key_Escape || key == Qt::Key_Return)
        finishTyping();
    else
        QLineEdit::keyPressEvent(event);
}

void NameField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finishTyping();
}

} // namespace nearside
