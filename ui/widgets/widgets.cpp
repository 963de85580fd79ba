#include "ui/widgets/widgets.h"

#include "ui/style/icons.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QStylePainter>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace nearside {
namespace {

class ControlKeyKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*control*/, QEvent* event) override
    {
        constexpr std::array keys{Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Home,
                                  Qt::Key_End,   Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter,
                                  Qt::Key_Space, Qt::Key_Escape, Qt::Key_F2};
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
            std::ranges::count(keys, key->key()) == 0)
            return false;
        event->accept();
        return true;
    }
};

class ElidingLabel : public QLabel {
public:
    explicit ElidingLabel(const QString& text)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
    }

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const bool fits = sizeHint().width() <= width();
        setToolTip(fits ? QString() : plainToolTip(text()));
        QStylePainter(this).drawItemText(
            contentsRect(), alignment().toInt(), palette(), isEnabled(),
            fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()), foregroundRole());
    }
};

} // namespace

QToolButton* iconButton(const QString& iconName, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFixedSize(controlSide, controlSide);
    keepControlKeys(button);
    return button;
}

QLabel* quietLabel(const QString& text)
{
    auto* label = new ElidingLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    auto* label = new ElidingLabel(text);
    QFont font;
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLineEdit* searchField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->addAction(icon("find"), QLineEdit::LeadingPosition);
    keepControlKeys(field);
    return field;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void makePopup(QFrame& frame, const QString& name)
{
    frame.setWindowFlags(Qt::Popup);
    frame.setAccessibleName(name);
    frame.setAttribute(Qt::WA_DeleteOnClose);
    frame.setAttribute(Qt::WA_NoMouseReplay);
    frame.setFrameShape(QFrame::Box);
    frame.setForegroundRole(QPalette::Dark);
}

QString plainToolTip(const QString& text)
{
    return "<span style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</span>";
}

QString withPlainAmpersands(QString text)
{
    return text.replace('&', "&&");
}

QString folded(const QString& text)
{
    // Capitals first, since only they make "ß" into "SS".
    return text.normalized(QString::NormalizationForm_KC).toUpper().toCaseFolded().simplified();
}

bool hasEveryWord(const QString& text, const QString& query)
{
    const QString whole = folded(text);
    return std::ranges::all_of(folded(query).split(' '), [&](const QString& word) { return whole.contains(word); });
}

int pressedKey(const QEvent& event)
{
    const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
    return key == Qt::Key_Enter ? Qt::Key_Return : key;
}

void keepControlKeys(QWidget* control)
{
    control->installEventFilter(new ControlKeyKeeper(control));
}

} // namespace nearside
