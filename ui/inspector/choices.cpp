#include "ui/inspector/choices.h"

#include "ui/style/icons.h"
#include "ui/widgets/widgets.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <QStylePainter>
#include <QWheelEvent>

namespace nearside {

ChoiceBox::ChoiceBox(const std::vector<Choice>& choices, Face face, QSize iconSize) : face_(face)
{
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setIconSize(iconSize);
    setMaxVisibleItems(22);
    keepControlKeys(this);
    for (const Choice& choice : choices) {
        if (choice.startsGroup)
            insertSeparator(count());
        addItem(choice.icon, choice.title, QString::fromStdString(choice.name));
        setItemData(count() - 1, QSize(0, controlSide), Qt::SizeHintRole);
    }
    connect(this, &QComboBox::activated, this,
            [this](int index) { emit edited(itemData(index).toString().toStdString(), false); });
}

void ChoiceBox::display(const std::optional<std::string>& name)
{
    unlisted_ = name ? QString::fromStdString(*name) : tr("Mixed");
    setCurrentIndex(name ? findData(unlisted_) : -1);
    update();
}

void ChoiceBox::embolden(const std::vector<std::string>& names)
{
    for (int index = 0; index < count(); ++index) {
        QFont shown = font();
        shown.setBold(std::ranges::count(names, itemData(index).toString().toStdString()) > 0);
        setItemData(index, shown, Qt::FontRole);
    }
}

void ChoiceBox::showPopup()
{
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, fontMetrics().horizontalAdvance(itemText(index)));
    view()->setMinimumWidth(std::min(widest + iconSize().width() + 36, 320));
    QComboBox::showPopup();
}

QSize ChoiceBox::sizeHint() const
{
    return {52, controlSide};
}

void ChoiceBox::wheelEvent(QWheelEvent* event)
{
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

void ChoiceBox::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);

    QRect room = rect().adjusted(6, 0, -18, 0);
    painter.setClipRect(room);
    if (!option.currentIcon.isNull()) {
        const QRect box = QStyle::alignedRect(
            Qt::LeftToRight, face_ == Face::Title ? Qt::AlignVCenter : Qt::AlignCenter, iconSize(), room);
        option.currentIcon.paint(&painter, box, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
        if (face_ == Face::IconAlone)
            return;
        room.setLeft(box.right() + 6);
    }
    const bool isListed = currentIndex() >= 0;
    painter.setPen(palette().color(isListed ? QPalette::Text : QPalette::PlaceholderText));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(isListed ? currentText() : unlisted_, Qt::ElideRight, room.width()));
}

ChoiceButtons::ChoiceButtons(const std::vector<Choice>& choices)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const Choice& choice : choices) {
        QToolButton* button = iconButton({}, choice.title);
        button->setIcon(choice.icon);
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, name = choice.name] { emit edited(name, false); });
        row->addWidget(button);
        buttons_.emplace_back(choice.name, button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ChoiceButtons::display(const std::optional<std::string>& name)
{
    for (const auto& [own, button] : buttons_)
        button->setChecked(own == name);
}

Toggle::Toggle(const QString& iconName)
{
    setIcon(nearside::icon(iconName));
    setAutoRaise(true);
    setCheckable(true);
    setFixedSize(controlSide, controlSide);
    keepControlKeys(this);
    connect(this, &QToolButton::clicked, this, [this](bool on) { emit edited(on, false); });
}

void Toggle::display(std::optional<bool> on)
{
    mixed_ = !on;
    setChecked(on.value_or(false));
    setAccessibleDescription(mixed_ ? tr("Mixed") : QString());
    update();
}

void Toggle::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    if (mixed_)
        QPainter(this).fillRect(width() / 2 - 4, height() - 2, 8, 2, palette().link());
}

} // namespace nearside
