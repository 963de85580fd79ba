#include "ui/session/notice_bar.h"

#include "ui/style/icons.h"
#include "ui/style/plain_label.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace nearside {
namespace {

constexpr int detailsLeftUnfolded = 3;

/// A click leaves the keyboard with the canvas.
template <class Button>
Button* addButton(QBoxLayout* line, const QString& label)
{
    auto* button = new Button;
    button->setText(label);
    button->setAccessibleName(label);
    button->setFocusPolicy(Qt::TabFocus);
    line->addWidget(button);
    return button;
}

/// The palette has no colours for warnings. These are laid thinly over it, and so suit light and dark.
QColor accentOf(Topic topic, const QPalette& palette)
{
    if (topic == Topic::Failure || topic == Topic::Journal)
        return {0xd9, 0x3f, 0x3f};
    return topic == Topic::Disk ? QColor(0xe0, 0x9b, 0x1b) : palette.color(QPalette::Link);
}

} // namespace

class NoticeBar::Row : public QWidget {
public:
    Row(NoticeBar* bar, Topic topic, const Notice& notice) : QWidget(bar), topic_(topic), notice_(notice)
    {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(14, 5, 6, 6);
        column->setSpacing(2);
        auto* line = new QHBoxLayout;
        line->setSpacing(6);
        column->addLayout(line);
        line->addWidget(plainLabel(notice.text), 1);
        if (topic == Topic::Progress)
            addMeter(line);
        if (!notice.details.isEmpty())
            addDetails(line, column);
        for (const Notice::Choice& choice : notice.choices)
            connect(addButton<QPushButton>(line, choice.label), &QPushButton::clicked, this, choice.take);
        if (topic != Topic::Progress) {
            auto* dismiss = addButton<QToolButton>(line, NoticeBar::tr("Dismiss"));
            dismiss->setIcon(icon("close"));
            dismiss->setToolTip(dismiss->text());
            dismiss->setAutoRaise(true);
            connect(dismiss, &QToolButton::clicked, this, [bar, topic] { bar->withdraw(topic); });
        }
        setAccessibleName(notice.text);
    }

    [[nodiscard]] const Notice& notice() const { return notice_; }

    void setProgress(double fraction)
    {
        meter_->setMaximum(fraction > 0 ? 1000 : 0);
        meter_->setValue(qRound(fraction * 1000));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QColor accent = accentOf(topic_, palette());
        painter.fillRect(rect(), palette().base());
        painter.fillRect(0, 0, 3, height(), accent);
        accent.setAlphaF(0.1F);
        painter.fillRect(rect(), accent);
        painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    }

private:
    void addMeter(QBoxLayout* line)
    {
        meter_ = new QProgressBar;
        meter_->setAccessibleName(NoticeBar::tr("Progress"));
        meter_->setTextVisible(false);
        meter_->setFixedSize(180, 8);
        line->addWidget(meter_);
        line->addSpacing(6);
    }

    void addDetails(QBoxLayout* line, QBoxLayout* column)
    {
        QLabel* details = plainLabel("•  " + notice_.details.join("\n•  "));
        details->setContentsMargins(0, 0, 0, 4);
        column->addWidget(details);
        if (notice_.details.size() <= detailsLeftUnfolded)
            return;
        details->hide();
        auto* unfold = addButton<QPushButton>(line, NoticeBar::tr("Details"));
        unfold->setCheckable(true);
        connect(unfold, &QPushButton::toggled, details, &QWidget::setVisible);
    }

    Topic topic_;
    Notice notice_;
    QProgressBar* meter_ = nullptr;
};

NoticeBar::NoticeBar(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Notices"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    hide();
}

void NoticeBar::post(Topic topic, const Notice& notice)
{
    withdraw(topic);
    const auto place = rows_.begin() + static_cast<int>(topic);
    *place = new Row(this, topic, notice);
    const auto above = std::count_if(rows_.begin(), place, [](const Row* row) { return row != nullptr; });
    static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(above), *place);
    (*place)->show();
    show();
    QAccessibleEvent alert(*place, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBar::withdraw(Topic topic)
{
    Row* row = std::exchange(rows_[static_cast<int>(topic)], nullptr);
    if (!row)
        return;
    layout()->removeWidget(row);
    row->hide();
    row->deleteLater(); // One of its own buttons may be calling.
    if (layout()->count() == 0)
        hide();
}

void NoticeBar::setProgress(double fraction)
{
    if (Row* row = rows_[static_cast<int>(Topic::Progress)])
        row->setProgress(fraction);
}

QString NoticeBar::text(Topic topic) const
{
    const Row* row = rows_[static_cast<int>(topic)];
    return row ? (QStringList{row->notice().text} + row->notice().details).join('\n') : QString();
}

} // namespace nearside
