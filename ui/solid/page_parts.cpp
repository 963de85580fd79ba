#include "ui/solid/page_parts.h"

#include "core/solid/classify.h"
#include "ui/style/core_text.h"
#include "ui/style/plain_label.h"

#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QWheelEvent>

namespace nearside::solid_page {
namespace {

class NumberBox : public QDoubleSpinBox {
protected:
    [[nodiscard]] QString textFromValue(double value) const override
    {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(value + 0.0, 'f', QLocale::FloatingPointShortest);
    }

    void wheelEvent(QWheelEvent* event) override
    {
        if (hasFocus())
            QDoubleSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

QString titleOf(std::string_view name)
{
    const QString whole = coreText(name);
    return whole.left(1).toUpper() + whole.mid(1);
}

QString sentenceOf(std::string_view message)
{
    return titleOf(std::string(message) + '.');
}

QString measuresText(std::size_t vertices, std::size_t edges, std::size_t faces, std::optional<double> volume,
                     double area)
{
    const QString counts = QCoreApplication::translate("Solid", "%1 vertices, %2 edges, %3 faces");
    const QString sizes =
        volume ? QCoreApplication::translate("Solid", "Volume %1, area %2").arg(textOf(formatMeasure(*volume)))
               : QCoreApplication::translate("Solid", "No volume, area %1");
    return counts.arg(vertices).arg(edges).arg(faces) + '\n' + sizes.arg(textOf(formatMeasure(area)));
}

QFormLayout* formOn(QWidget* page)
{
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 2, 2, 0);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout* form, const QString& title, QWidget* field)
{
    form->addRow(title, field);
    form->labelForField(field)->setMinimumHeight(field->sizeHint().height());
}

QLabel* remark(const QString& objectName)
{
    QLabel* label = plainLabel();
    label->setObjectName(objectName);
    return label;
}

void say(QLabel* remark, const QString& text)
{
    remark->setText(text);
    remark->setHidden(text.isEmpty());
}

QDoubleSpinBox* numberBox(const QString& objectName, const QString& accessibleName, double least, double most,
                          int decimals)
{
    auto* box = new NumberBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMinimumWidth(50);
    return box;
}

void showValue(QDoubleSpinBox* box, double value)
{
    const QSignalBlocker quiet(box);
    box->setValue(value);
}

} // namespace nearside::solid_page
