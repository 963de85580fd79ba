#include "ui/inspector/page_setup_dialog.h"

#include "core/base/number.h"
#include "core/edit/pages.h"
#include "core/render/sheet.h"
#include "ui/editor/editor.h"
#include "ui/style/plain_label.h"
#include "ui/widgets/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace nearside {
namespace {

/// In the order of the dialog's list, which ends with a size of one's own.
std::vector<std::optional<Paper>> listedPapers()
{
    std::vector<std::optional<Paper>> papers{std::nullopt};
    for (const PaperName name : valuesOf<PaperName>())
        for (const bool landscape : {true, false})
            papers.emplace_back(paperNamed(name).turned(landscape));
    return papers;
}

LengthUnit naturalUnitFor(const PageHeader& header)
{
    if (header.paper && standardNameOf(*header.paper) == PaperName::Letter)
        return LengthUnit::In;
    return header.paper || header.units.scale != 1 ? LengthUnit::Cm : LengthUnit::Px;
}

bool hasNaturalSpacing(const PageHeader& header)
{
    return qFuzzyCompare(header.grid.spacing, naturalSpacing(header.grid.kind, header.units));
}

} // namespace

PageSetupDialog::PageSetupDialog(QWidget* parent, const PageHeader& header, const Rect& drawing)
    : QDialog(parent), original_(header), drawing_(drawing), header_(header),
      unitFollows_(header.units == Units{} && !header.paper), form_(new QFormLayout(this)), paper_(new QComboBox),
      scale_(new QComboBox), unit_(new QComboBox), gridKind_(new QComboBox),
      gridPrinted_(new QCheckBox(tr("Pri&nt the grid"))), message_(plainLabel())
{
    setWindowTitle(tr("Page Setup"));
    form_->setVerticalSpacing(8);
    addPaperRows();
    addUnitRows();
    addMarginRows();
    addGridRows();
    addLookRow();

    message_->setAccessibleName(tr("Problem"));
    message_->setAlignment(Qt::AlignTop);
    message_->setMinimumSize(fontMetrics().averageCharWidth() * 50, fontMetrics().lineSpacing() * 2);
    form_->addRow(message_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    okButton_ = buttons->button(QDialogButtonBox::Ok);
    form_->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showHeader();
    paper_->setFocus();
}

void PageSetupDialog::ask(QWidget* parent, Editor& editor)
{
    editor.settle();
    const Scene& scene = editor.scene();
    const Id page = editor.page().id;
    PageSetupDialog dialog(parent, editor.page().header, paintedBounds(scene, scene.unsortedIn(scene.reach())));
    // The file may be reloaded meanwhile, and another page come into view.
    if (dialog.exec() == Accepted && editor.page().id == page)
        editor.commit(tr("Page Setup"),
                      editHeader(editor.page(), [&](PageHeader& header) { header.setUpLike(dialog.header()); }));
}

QString PageSetupDialog::summaryOf(const PageHeader& header)
{
    QStringList parts;
    if (const auto name = header.paper ? standardNameOf(*header.paper) : std::nullopt)
        parts << QString::fromUtf8(nameOf(*name));
    else if (header.paper)
        parts << tr("Paper");
    if (header.units.scale != 1)
        parts << QString::fromStdString(scaleText(header.units.scale));
    if (header.units.unit != LengthUnit::Px)
        parts << QString::fromUtf8(nameOf(header.units.unit));
    return parts.join(", ");
}

void PageSetupDialog::addRow(const QString& title, std::initializer_list<QWidget*> fields)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* field : fields)
        row->addWidget(field, 1);
    auto* label = new QLabel(title);
    QWidget* first = *fields.begin();
    label->setBuddy(first);
    if (first->accessibleName().isEmpty())
        first->setAccessibleName(QString(title).remove('&'));
    form_->addRow(label, row);
}

NumberField* PageSetupDialog::millimetreField(const QString& name, const QString& tag, double least,
                                              const std::function<double*()>& place)
{
    auto* field = new NumberField({.range = {millimetres.toPage(least), millimetres.toPage(Paper::mostSide)},
                                   .step = millimetres.toPage(1),
                                   .tag = tag,
                                   .quantity = NumberField::Quantity::Length});
    field->setAccessibleName(name);
    field->setToolTip(name);
    connect(field, &NumberField::edited, this, [this, place](double length) {
        if (double* amount = place())
            change([&] { *amount = roundToDecimals(millimetres.fromPage(length), 4); });
    });
    displays_.emplace_back([this, field, place] {
        field->setPageUnits({header_.units.unit == LengthUnit::In ? LengthUnit::In : LengthUnit::Mm});
        if (const double* amount = place())
            field->display(millimetres.toPage(*amount));
    });
    return field;
}

void PageSetupDialog::addPaperRows()
{
    const auto papers = listedPapers();
    for (const std::optional<Paper>& paper : papers)
        paper_->addItem(paper ? (paper->isLandscape() ? tr("%1 landscape") : tr("%1 portrait"))
                                    .arg(QString::fromUtf8(nameOf(*standardNameOf(*paper))))
                              : tr("None: an endless canvas"));
    paper_->addItem(tr("Other size"));
    paper_->setCurrentIndex(static_cast<int>(std::ranges::find(papers, header_.paper) - papers.begin()));
    connect(paper_, &QComboBox::currentIndexChanged, this, &PageSetupDialog::choosePaper);
    addRow(tr("&Paper"), {paper_});

    const auto side = [this](const QString& name, const QString& tag, double Paper::* length) {
        NumberField* field = millimetreField(name, tag, Paper::leastSide, [this, length] {
            return header_.paper ? &(*header_.paper.*length) : nullptr;
        });
        field->display(millimetres.toPage(Paper{}.*length));
        displays_.emplace_back([this, field] { field->setEnabled(paper_->currentIndex() == paper_->count() - 1); });
        return field;
    };
    addRow(tr("Si&ze"), {side(tr("Paper width"), tr("W", "width"), &Paper::width),
                         side(tr("Paper height"), tr("H", "height"), &Paper::height)});
}

void PageSetupDialog::choosePaper(int index)
{
    const auto papers = listedPapers();
    change([&] {
        header_.paper = index < std::ssize(papers) ? papers[static_cast<std::size_t>(index)]
                                                   : std::optional(header_.paper.value_or(Paper{}));
    });
}

void PageSetupDialog::addUnitRows()
{
    scale_->setEditable(true);
    scale_->setInsertPolicy(QComboBox::NoInsert);
    scale_->setCompleter(nullptr); // It would make "2:1" of a typed "2".
    scale_->addItems({"5:1", "2:1", "1:1", "1:2", "1:5", "1:10", "1:20", "1:50", "1:100", "1:200", "1:500"});
    const QString shownScale = QString::fromStdString(scaleText(header_.units.scale));
    scale_->setCurrentIndex(scale_->findText(shownScale));
    scale_->setEditText(shownScale);
    connect(scale_, &QComboBox::editTextChanged, this, [this](const QString& text) {
        change([&] { header_.units.scale = parseScale(text.toStdString()).value_or(header_.units.scale); });
    });
    addRow(tr("&Scale"), {scale_});

    // By `LengthUnit`.
    unit_->addItems({tr("Pixels"), tr("Millimetres"), tr("Centimetres"), tr("Metres"), tr("Inches"), tr("Points")});
    connect(unit_, &QComboBox::activated, this, [this](int index) {
        unitFollows_ = false;
        change([&] { header_.units.unit = static_cast<LengthUnit>(index); });
    });
    displays_.emplace_back([this] { unit_->setCurrentIndex(static_cast<int>(header_.units.unit)); });
    addRow(tr("&Unit"), {unit_});
}

void PageSetupDialog::addMarginRows()
{
    const auto margin = [this](const QString& name, const QString& tag, double Margins::* width) {
        NumberField* field = millimetreField(name, tag, 0, [this, width] { return &(header_.margins.*width); });
        displays_.emplace_back([this, field] { field->setEnabled(header_.paper.has_value()); });
        return field;
    };
    addRow(tr("&Margins"),
           {margin(tr("Left margin"), "←", &Margins::left), margin(tr("Right margin"), "→", &Margins::right)});
    addRow({}, {margin(tr("Top margin"), "↑", &Margins::top), margin(tr("Bottom margin"), "↓", &Margins::bottom)});
}

void PageSetupDialog::addGridRows()
{
    gridKind_->addItems({tr("Squared"), tr("Dotted"), tr("Isometric"), tr("Millimetre")}); // By `GridKind`.
    gridKind_->setCurrentIndex(static_cast<int>(header_.grid.kind));
    connect(gridKind_, &QComboBox::currentIndexChanged, this,
            [this](int index) { change([&] { header_.grid.kind = static_cast<GridKind>(index); }); });

    auto* spacing = new NumberField(
        {.range = {PageGrid::leastSpacing, PageGrid::mostSpacing}, .quantity = NumberField::Quantity::Length});
    spacing->setAccessibleName(tr("Grid spacing"));
    spacing->setToolTip(spacing->accessibleName());
    connect(spacing, &NumberField::edited, this, [this](double length) {
        header_.grid.spacing = length;
        showHeader();
    });
    displays_.emplace_back([this, spacing] {
        spacing->setPageUnits(header_.units);
        spacing->display(header_.grid.spacing);
    });
    addRow(tr("&Grid"), {gridKind_, spacing});

    gridPrinted_->setAccessibleName(gridPrinted_->text().remove('&'));
    gridPrinted_->setChecked(header_.grid.printed);
    connect(gridPrinted_, &QCheckBox::toggled, this, [this](bool printed) { header_.grid.printed = printed; });
    addRow({}, {gridPrinted_});
}

void PageSetupDialog::addLookRow()
{
    auto* tick = new QCheckBox(tr("&Black and white"));
    tick->setAccessibleName(tick->text().remove('&'));
    tick->setToolTip(tr("Black lines, and hatching in place of colour"));
    tick->setChecked(header_.blackAndWhite);
    connect(tick, &QCheckBox::toggled, this, [this](bool ticked) { header_.blackAndWhite = ticked; });
    addRow(tr("Look"), {tick});
}

void PageSetupDialog::change(const std::function<void()>& edit)
{
    const bool spacingFollows = hasNaturalSpacing(header_);
    edit();
    if (unitFollows_)
        header_.units.unit = naturalUnitFor(header_);
    if (spacingFollows && !hasNaturalSpacing(header_))
        header_.grid.spacing = naturalSpacing(header_.grid.kind, header_.units);
    showHeader();
}

void PageSetupDialog::showHeader()
{
    for (const auto& display : displays_)
        display();
    const QString fault = problem();
    okButton_->setEnabled(fault.isEmpty());
    message_->setForegroundRole(fault.isEmpty() ? QPalette::PlaceholderText : QPalette::BrightText);
    message_->setText(fault.isEmpty() ? remark() : fault);
}

QString PageSetupDialog::problem() const
{
    if (!parseScale(scale_->currentText().toStdString()))
        return tr("Type a scale such as 1:50, 50 or 2:1.");
    if (header_.paper && header_.margins != Margins{0, 0, 0, 0} &&
        header_.margins.within(*header_.paper) == header_.paper->area())
        return tr("The margins leave no room on the paper.");
    return {};
}

QString PageSetupDialog::remark() const
{
    if (header_.paper && overflowsPaper(drawing_, *header_.paper))
        return tr("The drawing overflows this paper.");
    if (!drawing_.empty() && header_.units.scale != original_.units.scale)
        return tr("What is drawn keeps its size on paper, so its lengths will read differently.");
    return {};
}

} // namespace nearside
