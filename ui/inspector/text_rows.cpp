#include "ui/inspector/choices.h"
#include "ui/inspector/color_button.h"
#include "ui/inspector/style_binding.h"
#include "ui/style/icons.h"

#include <QFontDatabase>

namespace nearside {
namespace {

constexpr std::array alignTitles{QT_TRANSLATE_NOOP("Choices", "Text to the left"),
                                 QT_TRANSLATE_NOOP("Choices", "Text in the centre"),
                                 QT_TRANSLATE_NOOP("Choices", "Text to the right")};

constexpr std::array verticalAlignTitles{QT_TRANSLATE_NOOP("Choices", "Text at the top"),
                                         QT_TRANSLATE_NOOP("Choices", "Text in the middle"),
                                         QT_TRANSLATE_NOOP("Choices", "Text at the bottom")};

constexpr std::array textPlaceTitles{QT_TRANSLATE_NOOP("Choices", "Inside"), QT_TRANSLATE_NOOP("Choices", "Above"),
                                     QT_TRANSLATE_NOOP("Choices", "Below"), QT_TRANSLATE_NOOP("Choices", "Left"),
                                     QT_TRANSLATE_NOOP("Choices", "Right")};

/// First the three that measure the same on every computer.
std::vector<Choice> fontChoices()
{
    std::vector<Choice> fonts{{"", InspectorForm::tr("Sans-serif")},
                              {"serif", InspectorForm::tr("Serif")},
                              {"monospace", InspectorForm::tr("Monospace")}};
    for (const QString& family : QFontDatabase::families())
        fonts.push_back({family.toStdString(), family});
    return fonts;
}

} // namespace

void addTextRows(InspectorForm& form)
{
    const auto alignIcon = [](auto align) { return icon("text-" + QString::fromUtf8(nameOf(align))); };
    const auto noIcon = [](TextPlace /*place*/) { return QIcon(); };

    form.addGap(Trait::Font);
    form.addRow(InspectorForm::tr("Text"));
    bindStyle(form, new ChoiceBox(fontChoices(), ChoiceBox::Face::Title, {0, 0}), InspectorForm::tr("Font"),
              &Style::font, &TextFormat::font);
    auto* size = new NumberField({.range = rangeOf(&Style::fontSize), .quantity = NumberField::Quantity::FontSize});
    size->setMaximumWidth(size->sizeHint().width());
    bindStyle(form, size, InspectorForm::tr("Font size"), &Style::fontSize, &TextFormat::fontSize);

    form.addRow();
    bindStyle(form, new ColorButton, InspectorForm::tr("Text colour"), &Style::textColor, &TextFormat::color);
    bindStyle(form, new Toggle("bold"), InspectorForm::tr("Bold"), &Style::bold, &TextFormat::bold);
    bindStyle(form, new Toggle("italic"), InspectorForm::tr("Italic"), &Style::italic, &TextFormat::italic);
    bindStyle(form, new ChoiceButtons(choicesOf<Align>(alignTitles, alignIcon)), InspectorForm::tr("Text alignment"),
              &Style::align, &TextFormat::align);

    form.addRow();
    bindStyle(form, new ChoiceBox(choicesOf<TextPlace>(textPlaceTitles, noIcon), ChoiceBox::Face::Title, {0, 0}),
              InspectorForm::tr("Place of the text"), &Style::textPlace);
    bindStyle(form, new Toggle("wrap"), InspectorForm::tr("Wrap text"), &Style::wrap);
    bindStyle(form, new ChoiceButtons(choicesOf<VerticalAlign>(verticalAlignTitles, alignIcon)),
              InspectorForm::tr("Vertical alignment"), &Style::verticalAlign);
    bindStyle<ChoiceButtons, VerticalAlign>(
        form, new ChoiceButtons(choicesOf<VerticalAlign>(verticalAlignTitles, alignIcon)),
        InspectorForm::tr("Alignment in cells"), &Style::verticalAlign, nullptr, Trait::Cells);
}

} // namespace nearside
