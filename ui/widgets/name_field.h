#pragma once

#include <QLineEdit>
#include <QPointer>

namespace nearside {

/// Appears over a name, to type another. Enter, or leaving the field, reports it; Esc, or a blank, keeps the old one.
class NameField : public QLineEdit {
    Q_OBJECT

public:
    NameField(const QString& accessibleName, QWidget* parent);

    void open(const QRect& place, const QString& name);
    void finishTyping();

signals:
    void edited(const std::string& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool isOpen_ = false;
    QPointer<QWidget> focusBefore_;
};

} // namespace nearside
