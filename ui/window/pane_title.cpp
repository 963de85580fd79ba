#include "ui/window/pane_title.h"

#include "ui/style/icons.h"

#include <QAction>
#include <QHBoxLayout>

namespace nearside {
namespace {

constexpr int titleButtonSide = 24;

QToolButton* titleButton()
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({20, 20});
    return button;
}

} // namespace

PaneTitle::PaneTitle(const QString& name) : row_(new QHBoxLayout(this)), name_(titleButton())
{
    row_->setContentsMargins(4, 1, 0, 1);
    row_->setSpacing(0);
    name_->setText(name);
    name_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    name_->setMinimumHeight(titleButtonSide);
    row_->addWidget(name_);
    row_->addStretch();
}

QToolButton& PaneTitle::addButton(const QString& iconName, QAction& action)
{
    QToolButton* button = titleButton();
    button->setIcon(icon(iconName));
    button->setFixedSize(titleButtonSide, titleButtonSide);
    bindButton(*button, action);
    row_->addWidget(button);
    return *button;
}

void bindButton(QToolButton& button, QAction& action)
{
    const auto describe = [&button, &action] {
        button.setToolTip(action.toolTip());
        button.setAccessibleName(action.toolTip());
    };
    describe();
    QObject::connect(&action, &QAction::changed, &button, describe);
    QObject::connect(&button, &QToolButton::clicked, &action, &QAction::trigger);
}

} // namespace nearside
