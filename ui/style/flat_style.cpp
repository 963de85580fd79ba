#include "ui/style/flat_style.h"

#include "ui/style/flat_parts.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace nearside {
namespace {

constexpr int controlHeight = 26;

/// A line edit within a spin box or a combo box has its parent's plate behind it.
bool isFramedField(const QStyleOption* option)
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame && frame->lineWidth > 0;
}

bool isPartOfField(const QWidget* widget)
{
    const QWidget* parent = widget ? widget->parentWidget() : nullptr;
    return qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent);
}

/// The whole bar is the groove: it has no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr qint64 shortestSlider = 28;
    const bool across = bar.orientation == Qt::Horizontal;
    const int whole = across ? bar.rect.width() : bar.rect.height();
    const qint64 range = std::max<qint64>(qint64{bar.maximum} - bar.minimum + bar.pageStep, 1);
    const int length =
        static_cast<int>(std::min<qint64>(std::max(qint64{bar.pageStep} * whole / range, shortestSlider), whole));
    const int start =
        QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, whole - length, bar.upsideDown);
    const auto span = [&](int from, int to) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  across ? QRect(from, 0, to - from, bar.rect.height())
                                         : QRect(0, from, bar.rect.width(), to - from));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return span(0, whole);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarSlider: return span(start, start + length);
    case QStyle::SC_ScrollBarAddPage: return span(start + length, whole);
    default: return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: return flat::drawPushButton(*painter, *option);
    case PE_PanelButtonTool: return flat::drawToolButton(*painter, *option);
    case PE_IndicatorCheckBox: return flat::drawCheckBox(*painter, *option);
    case PE_IndicatorItemViewItemCheck: {
        QStyleOption tick = *option; // An item's palette has dark text on a highlight.
        tick.palette.setBrush(QPalette::HighlightedText, QApplication::palette().highlightedText());
        return flat::drawCheckBox(*painter, tick);
    }
    case PE_FrameFocusRect: return flat::drawFocusRing(*painter, *option);
    case PE_PanelMenu: return flat::drawMenuPanel(*painter, *option);
    case PE_PanelItemViewItem: return flat::drawItemPanel(*painter, *option);
    case PE_IndicatorDockWidgetResizeHandle: return flat::drawDivider(*painter, *option);
    case PE_IndicatorToolBarSeparator: return flat::drawToolBarSeparator(*painter, *option);
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameDockWidget: return flat::drawFrame(*painter, *option);
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_PanelItemViewRow: return;
    case PE_PanelStatusBar:
        return flat::drawPlate(*painter, QRect(0, 0, option->rect.width(), 1), option->palette.color(QPalette::Mid),
                               Qt::transparent, 0);
    case PE_PanelLineEdit:
        if (isFramedField(option))
            return flat::drawField(*painter, *option);
        if (isPartOfField(widget))
            return;
        break;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_ToolBar: return flat::drawToolBar(*painter, *option);
    case CE_DockWidgetTitle: return flat::drawDockTitle(*painter, *option);
    case CE_TabBarTabShape: return flat::drawTab(*painter, *option);
    case CE_Splitter: return flat::drawDivider(*painter, *option);
    case CE_MenuItem: return drawMenuItem(*option, *painter, widget);
    case CE_MenuBarEmptyArea: return flat::drawMenuBarItem(*painter, *option);
    case CE_MenuBarItem:
        flat::drawMenuBarItem(*painter, *option);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): that one draws only the text
        return QCommonStyle::drawControl(element, option, painter, widget);
    case CE_ItemViewItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option)) {
            QStyleOptionViewItem washed = *item;
            washed.palette.setBrush(QPalette::HighlightedText, item->palette.text());
            return QProxyStyle::drawControl(element, &washed, painter, widget);
        }
        break;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawMenuItem(const QStyleOption& option, QPainter& painter, const QWidget* widget) const
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(&option);
    if (!item)
        return;
    if (item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty())
        return flat::drawDivider(painter, option);
    if (item->state.testFlags(State_Selected | State_Enabled))
        flat::drawPlate(painter, item->rect, selectionWash(item->palette), Qt::transparent);
    QStyleOptionMenuItem plain = *item;
    plain.state &= ~(State_Selected | State_Sunken);
    QProxyStyle::drawControl(CE_MenuItem, &plain, &painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    switch (control) {
    case CC_SpinBox: return drawSpinBox(*option, *painter, widget);
    case CC_ScrollBar:
        return flat::drawScrollBar(*painter, *option, subControlRect(control, option, SC_ScrollBarSlider, widget));
    case CC_ComboBox:
        flat::drawField(*painter, *option);
        return flat::drawChevron(*painter, subControlRect(control, option, SC_ComboBoxArrow, widget), 1,
                                 option->palette.color(QPalette::PlaceholderText));
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

/// The arrows show only while the box is in use, which keeps a pane full of numbers quiet.
void FlatStyle::drawSpinBox(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const
{
    flat::drawField(painter, option);
    if (!option.state.testFlag(State_Enabled) || !option.state.testAnyFlags(State_MouseOver | State_HasFocus))
        return;
    for (const SubControl arrow : {SC_SpinBoxUp, SC_SpinBoxDown})
        if (const QRect box = subControlRect(CC_SpinBox, &option, arrow, widget); box.isValid())
            flat::drawChevron(
                painter, box, arrow == SC_SpinBoxUp ? -1 : 1,
                option.palette.color(option.activeSubControls == arrow ? QPalette::Link : QPalette::PlaceholderText));
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect box = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_SpinBox && part == SC_SpinBoxEditField ? box.adjusted(2, 0, 0, 0) : box;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox:
    case CT_PushButton: return size.expandedTo({0, controlHeight});
    case CT_TabBarTab: return size.expandedTo({0, controlHeight + 4});
    case CT_MenuBarItem: return size + QSize(2, 4);
    case CT_MenuItem: return size + QSize(0, 3);
    case CT_ItemViewItem:
        return widget && widget->inherits("QComboBoxListView") ? size.expandedTo({0, controlHeight - 2}) : size;
    case CT_ToolButton: return size + QSize(2, 2);
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
    case PM_SmallIconSize:
    case PM_ButtonIconSize: return 20;
    case PM_ScrollBarExtent: return 10;
    case PM_ToolBarSeparatorExtent: return 9;
    case PM_DockWidgetTitleMargin:
    case PM_MenuHMargin:
    case PM_MenuVMargin: return 4;
    case PM_ToolBarItemMargin: return 3;
    case PM_ToolBarItemSpacing: return 2;
    case PM_DockWidgetSeparatorExtent: return 1; // Qt widens the grip of so thin a separator.
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* extra) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, extra);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return icon("close");
    case SP_TitleBarNormalButton: return icon("copy");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace nearside
