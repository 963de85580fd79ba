#pragma once

#include <QComboBox>

// The controls of a dialog, by the names that a screen reader gives them.
namespace nearside::testing {

template <class Widget>
Widget& control(const QWidget& dialog, const QString& name)
{
    for (Widget* widget : dialog.findChildren<Widget*>())
        if (widget->accessibleName() == name)
            return *widget;
    throw std::runtime_error("no control is named " + name.toStdString());
}

inline void choose(const QWidget& dialog, const QString& name, const QString& item)
{
    auto& box = control<QComboBox>(dialog, name);
    box.setCurrentIndex(box.findText(item, Qt::MatchContains));
}

} // namespace nearside::testing
