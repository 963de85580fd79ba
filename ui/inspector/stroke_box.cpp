#include "ui/inspector/stroke_box.h"

#include "core/base/number.h"
#include "ui/inspector/choices.h"
#include "ui/widgets/previews.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QVBoxLayout>

namespace nearside {
namespace {

constexpr std::array dashTitles{QT_TRANSLATE_NOOP("Choices", "Unbroken"), QT_TRANSLATE_NOOP("Choices", "Dashed"),
                                QT_TRANSLATE_NOOP("Choices", "Dotted"), QT_TRANSLATE_NOOP("Choices", "Dash and dot")};
constexpr std::array capTitles{QT_TRANSLATE_NOOP("Choices", "Round ends"), QT_TRANSLATE_NOOP("Choices", "Flat ends"),
                               QT_TRANSLATE_NOOP("Choices", "Square ends")};
constexpr std::array joinTitles{QT_TRANSLATE_NOOP("Choices", "Round corners"),
                                QT_TRANSLATE_NOOP("Choices", "Mitred corners"),
                                QT_TRANSLATE_NOOP("Choices", "Bevelled corners")};

// The names of choices, or how they start.
constexpr std::string_view ownPatternChoice = "own";
constexpr std::string_view capChoice = "cap ";
constexpr std::string_view joinChoice = "join ";

const DashPattern& suggestedPattern()
{
    static const DashPattern pattern{8, 2, 3, 2};
    return pattern;
}

std::vector<Choice> strokeChoices()
{
    std::vector<Choice> choices = choicesOf<Dash>(dashTitles, [](Dash dash) { return dashPreview(dash); });
    choices.push_back(
        {std::string(ownPatternChoice), InspectorForm::tr("Own pattern…"), dashPreview(suggestedPattern())});
    const auto addGroup = [&](std::string_view start, std::vector<Choice> group) {
        group.front().startsGroup = true;
        for (Choice& choice : group)
            choices.push_back({std::string(start) + choice.name, choice.title, choice.icon, choice.startsGroup});
    };
    addGroup(capChoice, choicesOf<LineCap>(capTitles, capPreview));
    addGroup(joinChoice, choicesOf<LineJoin>(joinTitles, joinPreview));
    return choices;
}

/// Opens a field under `anchor`, and calls `take` if a pattern is entered there.
void askForPattern(QWidget* anchor, const DashPattern& present, const std::function<void(const DashPattern&)>& take)
{
    QStringList lengths;
    for (const double length : present)
        lengths << QString::fromStdString(formatNumber(length));
    auto* popup = new QMenu(anchor);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* hint = new QLabel(InspectorForm::tr("Dashes and gaps in turn, in stroke widths"));
    hint->setFixedWidth(hint->sizeHint().width()); // A longer text must not widen it off the screen.
    hint->setWordWrap(true);
    auto* field = new QLineEdit(lengths.join(' '));
    field->setAccessibleName(InspectorForm::tr("Dash pattern"));
    auto* column = new QVBoxLayout(popup);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(hint);
    column->addWidget(field);
    QObject::connect(field, &QLineEdit::returnPressed, popup, [=] {
        const std::optional<DashPattern> pattern = parseDashPattern(field->text());
        if (!pattern)
            return hint->setText(InspectorForm::tr("Type up to %1 numbers from 0 to %2, such as 8 2 1 2")
                                     .arg(mostDashLengths)
                                     .arg(longestDash));
        popup->close();
        take(*pattern);
    });
    popup->move(anchor->mapToGlobal(anchor->rect().bottomRight()) - QPoint(column->sizeHint().width(), 0));
    // Not at once, or the Enter that chose this from the list would reach the field too.
    QTimer::singleShot(0, popup, [=] {
        popup->show();
        field->selectAll();
        field->setFocus();
    });
}

std::string dashChoiceOf(const Element& element)
{
    return std::string(element.style->dashPattern.empty() ? nameOf(element.style->dash) : ownPatternChoice);
}

void takeStrokeChoice(InspectorForm& form, QWidget* box, std::string_view choice)
{
    Inspected& inspected = form.inspected();
    const auto restyle = [&form](const QString& name, const std::function<void(Style&)>& edit) {
        form.inspected().restyle(name, Trait::Stroke, edit, false);
    };
    const auto setDashes = [restyle](Dash dash, const DashPattern& pattern) {
        restyle(InspectorForm::tr("Dash"), [&](Style& style) {
            style.dash = dash;
            style.dashPattern = pattern;
        });
    };
    if (choice.starts_with(capChoice)) {
        restyle(InspectorForm::tr("Line ends"),
                [&](Style& style) { style.lineCap = *valueNamed<LineCap>(choice.substr(capChoice.size())); });
    } else if (choice.starts_with(joinChoice)) {
        restyle(InspectorForm::tr("Line corners"),
                [&](Style& style) { style.lineJoin = *valueNamed<LineJoin>(choice.substr(joinChoice.size())); });
    } else if (choice != ownPatternChoice) {
        setDashes(*valueNamed<Dash>(choice), {});
    } else {
        inspected.survey();
        const DashPattern present =
            inspected.common(Trait::Stroke, [](const Element& element) { return element.style->dashPattern; })
                .value_or(DashPattern{});
        askForPattern(box, present.empty() ? suggestedPattern() : present,
                      [&form, setDashes](const DashPattern& typed) {
                          setDashes(Dash::Solid, typed);
                          form.refresh();
                      });
    }
}

} // namespace

void addStrokeBox(InspectorForm& form)
{
    auto* box = new ChoiceBox(strokeChoices(), ChoiceBox::Face::IconAlone, strokePreviewSize);
    const Inspected& inspected = form.inspected();
    const auto read = [box, &inspected] {
        const auto cap = inspected.common(Trait::Stroke, [](const Element& each) { return each.style->lineCap; });
        const auto join = inspected.common(Trait::Stroke, [](const Element& each) { return each.style->lineJoin; });
        const std::optional<std::string> dash = inspected.common(Trait::Stroke, dashChoiceOf);
        box->embolden({dash.value_or(""), std::string(capChoice).append(cap ? nameOf(*cap) : ""),
                       std::string(joinChoice).append(join ? nameOf(*join) : "")});
        return dash;
    };
    form.bind(box, InspectorForm::tr("Dash"), Trait::Stroke, read,
              [&form, box](const std::string& choice, bool /*more*/) { takeStrokeChoice(form, box, choice); });
    box->setToolTip(InspectorForm::tr("Dashes, ends and corners"));
}

std::optional<DashPattern> parseDashPattern(QString typed)
{
    typed = typed.simplified().replace(", ", " ");
    typed.replace(',', typed.contains(' ') ? '.' : ' ');
    DashPattern pattern;
    for (const QString& word : typed.split(' ', Qt::SkipEmptyParts)) {
        const std::optional<double> length = parseNumber(word.toStdString());
        if (!length || *length < 0 || *length > longestDash || pattern.size() == mostDashLengths)
            return std::nullopt;
        pattern.push_back(*length);
    }
    return pattern;
}

} // namespace nearside
