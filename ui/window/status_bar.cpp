#include "ui/window/status_bar.h"

#include <QLabel>
#include <QToolButton>

namespace nearside {
namespace {

constexpr int messageMilliseconds = 6000;

QLabel* quietLabel(const char* name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton* barButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    button->setAccessibleName(action->iconText());
    button->setDefaultAction(action);
    return button;
}

/// With no more decimals than the zoom can show.
QString positionText(Point at, const Units& units, double zoom)
{
    const int decimals = std::max(0, static_cast<int>(std::ceil(std::log10(zoom / units.fromPage(1)))));
    return QString::fromStdString(units.text(at.x, decimals) + ", " + units.text(at.y, decimals));
}

} // namespace

StatusBar::StatusBar(WindowParts& parts, const ActionSet& actions)
{
    setSizeGripEnabled(false);
    QLabel* hint = quietLabel("hint");
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint, 1);

    QLabel* position = quietLabel("position");
    position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    position->setMinimumWidth(fontMetrics().horizontalAdvance("-0000, -0000"));
    addPermanentWidget(position);

    // The button shows the zoom, so it can't show its action's title.
    auto* zoom = new QAction(this);
    zoom->setToolTip(actions["zoom-actual"]->toolTip());
    connect(zoom, &QAction::triggered, actions["zoom-actual"], &QAction::trigger);
    QToolButton* zoomButton = barButton(zoom);
    zoomButton->setObjectName("zoom");
    zoomButton->setAccessibleName(actions["zoom-actual"]->iconText());
    zoomButton->setMinimumWidth(fontMetrics().horizontalAdvance("00000%"));
    for (QToolButton* button : {barButton(actions["grid"]), barButton(actions["zoom-out"]), zoomButton,
                                barButton(actions["zoom-in"]), barButton(actions["zoom-fit"])})
        addPermanentWidget(button);

    const auto showHint = [&parts, hint] { hint->setText(parts.toolbox.hint()); };
    const auto showZoom = [&parts, zoom] {
        const double percent = parts.canvas.view().zoom() * 100;
        zoom->setText((percent < 10 ? QString::number(percent, 'g', 2) : QString::number(percent, 'f', 0)) + '%');
    };
    const auto showPassing = [this](const QString& message) { showMessage(message, messageMilliseconds); };
    connect(&parts.toolbox, &Toolbox::toolChanged, this, showHint);
    connect(&parts.editor, &Editor::updated, this, showHint);
    connect(&parts.canvas, &Canvas::viewChanged, this, showZoom);
    connect(&parts.canvas, &Canvas::pointerMoved, this, [&parts, position](Point at) {
        position->setText(positionText(at, parts.editor.page().header.units, parts.canvas.view().zoom()));
    });
    connect(&parts.session, &Session::status, this, showPassing);
    connect(&parts.editor, &Editor::refused, this, showPassing);
    showHint();
    showZoom();
}

} // namespace nearside
