#pragma once

#include <QString>

#include <optional>
#include <string_view>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QWidget;

// What the pages of the solid pane are built from.
namespace nearside::solid_page {

[[nodiscard]] inline QString textOf(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

/// Each of these translates what the core says, and gives it a capital.
[[nodiscard]] QString titleOf(std::string_view name);
[[nodiscard]] QString sentenceOf(std::string_view message);

/// The counts on one line, and the volume and area on the next.
[[nodiscard]] QString measuresText(std::size_t vertices, std::size_t edges, std::size_t faces,
                                   std::optional<double> volume, double area);

[[nodiscard]] QFormLayout* formOn(QWidget* page);
/// With its title level with the middle of the field.
void addField(QFormLayout* form, const QString& title, QWidget* field);

/// Wrapping plain text that can be selected.
[[nodiscard]] QLabel* remark(const QString& objectName);
/// Hides the label while it has nothing to say.
void say(QLabel* remark, const QString& text);

/// Shows no trailing zeros, reports a typed value once it is complete, and takes the wheel only with the focus.
[[nodiscard]] QDoubleSpinBox* numberBox(const QString& objectName, const QString& accessibleName, double least,
                                        double most, int decimals);
/// Emits nothing.
void showValue(QDoubleSpinBox* box, double value);

} // namespace nearside::solid_page
