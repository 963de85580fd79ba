#include "ui/export/export_dialog.h"

#include "core/render/qt_values.h"
#include "core/render/sheet.h"
#include "ui/export/export_sizing.h"
#include "ui/export/paper_words.h"
#include "ui/export/sheet_preview.h"
#include "ui/style/core_text.h"
#include "ui/style/plain_label.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace nearside {
ExportDialog::ExportDialog(QWidget* parent, Document document, std::size_t page, std::vector<Id> selection,
                           QString suggestedPath, QString sourcePath)
    : QDialog(parent), document_(std::move(document)), page_(page), selection_(std::move(selection)),
      suggestedPath_(std::move(suggestedPath)), sourcePath_(std::move(sourcePath)), preview_(new SheetPreview),
      problem_(plainLabel()), bar_(new QProgressBar)
{
    setWindowTitle(tr("Export"));
    buildForm();
    problem_->setAccessibleName(tr("Problem"));
    bar_->setAccessibleName(tr("Exporting"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    cancelButton_ = buttons->button(QDialogButtonBox::Cancel);
    exportButton_ = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);

    auto* side = new QVBoxLayout;
    side->addLayout(form_);
    side->addWidget(problem_);
    side->addStretch();
    side->addWidget(bar_);
    side->addWidget(buttons);
    auto* whole = new QHBoxLayout(this);
    whole->setSpacing(14);
    whole->addWidget(preview_, 1);
    whole->addLayout(side);
    exportButton_->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::chooseFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(preview_, &SheetPreview::areaChanged, this, &ExportDialog::showSize);
    barTicker_.callOnTimeout(this, [this] { bar_->setValue(qRound(progress_->fraction * bar_->maximum())); });
    connect(&writing_, &QFutureWatcherBase::finished, this, &ExportDialog::showOutcome);
    setBusy(false);
    showScope();
}

void ExportDialog::buildForm()
{
    const QSettings settings;
    scope_ = new QComboBox;
    scope_->addItem(tr("This page"), static_cast<int>(Scope::Page));
    if (!selection_.empty())
        scope_->addItem(tr("Selection"), static_cast<int>(Scope::Selection));
    if (document_.pages.size() > 1)
        scope_->addItem(tr("All %1 pages").arg(document_.pages.size()), static_cast<int>(Scope::AllPages));

    format_ = new QComboBox;
    // A second suffix for the same writer gets no entry, but may be typed.
    for (const ExportFormat& format : exportFormats())
        if (&*std::ranges::find(exportFormats(), format.write, &ExportFormat::write) == &format)
            format_->addItem(tr("%1 (%2)").arg(coreText(format.name), QString::fromUtf8(format.suffix)),
                             QString::fromUtf8(format.suffix));
    format_->setCurrentIndex(std::max(0, format_->findData(settings.value("export/format"))));

    backdrop_ = new QComboBox;
    backdrop_->addItems({tr("As the page"), tr("Transparent"), tr("Colour…")}); // By `Backdrop`.
    blackAndWhite_ = PaperWords::makeBlackAndWhiteTick();
    size_ = plainLabel();
    size_->setAccessibleName(tr("Size"));
    warning_ = plainLabel();
    warning_->setAccessibleName(tr("Warning"));
    warning_->setForegroundRole(QPalette::BrightText);

    // It is not remembered: what was meant for one reader must not go to the next.
    whole_ = new QCheckBox(tr("&Include what doesn't show"));
    whole_->setAccessibleName(whole_->text().remove('&'));
    whole_->setToolTip(tr("Hidden layers, and in a picture that reopens, the other pages and covered text"));
    leftOut_ = plainLabel();
    leftOut_->setAccessibleName(tr("Left out"));

    form_ = new QFormLayout;
    form_->setVerticalSpacing(8);
    for (const auto& [title, field] : {std::pair<QString, QWidget*>{tr("&What"), scope_},
                                       {tr("&Format"), format_},
                                       {tr("&Background"), backdrop_}}) {
        field->setAccessibleName(QString(title).remove('&'));
        form_->addRow(title, field);
    }
    form_->addRow(QString(), blackAndWhite_);
    sizing_ = new ExportSizing(*form_, this);
    form_->addRow(QString(), size_);
    form_->addRow(warning_);
    form_->addRow(whole_);
    form_->addRow(leftOut_);

    connect(scope_, &QComboBox::currentIndexChanged, this, &ExportDialog::showScope);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showScope);
    connect(whole_, &QCheckBox::toggled, this, &ExportDialog::showScope);
    connect(blackAndWhite_, &QCheckBox::clicked, this, [this](bool ticked) {
        wantsBlackAndWhite_ = ticked;
        showScope();
    });
    connect(sizing_, &ExportSizing::scaleChanged, this, &ExportDialog::showChoices);
    connect(sizing_, &ExportSizing::paperChanged, this, &ExportDialog::showScope);
    connect(backdrop_, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoices);
    connect(backdrop_, &QComboBox::activated, this, &ExportDialog::chooseBackdrop);
}

ExportDialog::Scope ExportDialog::scope() const
{
    return static_cast<Scope>(scope_->currentData().toInt());
}

const ExportFormat& ExportDialog::format() const
{
    return *exportFormatFor(format_->currentData().toString());
}

const Page& ExportDialog::shownPage() const
{
    return document_.pages[scope() == Scope::AllPages ? 0 : page_];
}

ExportOptions ExportDialog::options() const
{
    ExportOptions options{.blackAndWhite = blackAndWhite_->isChecked(), .whole = whole_->isChecked()};
    sizing_->fillIn(options);
    if (scope() != Scope::AllPages)
        options.page = page_;
    if (scope() == Scope::Selection)
        options.only = selection_;
    if (const auto backdrop = static_cast<Backdrop>(backdrop_->currentIndex()); backdrop != Backdrop::Page)
        options.background = backdrop == Backdrop::Chosen ? chosenColor_ : Color{};
    return options;
}

QString ExportDialog::sizeText() const
{
    if (preview_->area().empty() || format().shows == Shows::Data)
        return {};
    if (const std::optional<Pagination>& pagination = preview_->pagination())
        return scope() == Scope::AllPages ? tr("The first page: %1").arg(PaperWords::summaryOf(*pagination))
                                          : PaperWords::summaryOf(*pagination);
    const Vector size = pixelSizeOf(preview_->area(), options().scale);
    const auto both = [&](double factor) {
        return tr("%L1 × %L2").arg(size.x * factor, 0, 'f', 0).arg(size.y * factor, 0, 'f', 0);
    };
    constexpr double millimetresPerUnit = 25.4 / 96;
    QString text = format().isForPrint ? tr("%1 mm").arg(both(millimetresPerUnit)) : tr("%1 pixels").arg(both(1));
    if (scope() != Scope::AllPages)
        return text;
    return (jobsFor(QString::fromUtf8(format().suffix)).size() > 1 ? tr("A file for each page.\nThe first is %1.")
                                                                   : tr("The first page is %1."))
        .arg(text);
}

QString ExportDialog::leftOutText() const
{
    if (!whole_->isEnabled() || whole_->isChecked())
        return {};
    const auto hasHiddenLayer = [](const Page& page) {
        return !std::ranges::all_of(page.header.layers, &Layer::visible);
    };
    QStringList sentences;
    if (scope() == Scope::AllPages ? std::ranges::any_of(document_.pages, hasHiddenLayer) : hasHiddenLayer(shownPage()))
        sentences << tr("Hidden layers are left out.");
    if (format().reopens && scope() == Scope::Page && document_.pages.size() > 1)
        sentences << tr("The other pages are left out.");
    return sentences.join('\n');
}

/// There is no choice where the pages have the look already, or the format cannot have it.
void ExportDialog::showLook()
{
    const auto hasLook = [](const Page& page) { return page.header.blackAndWhite; };
    const bool isGiven =
        scope() == Scope::AllPages ? std::ranges::all_of(document_.pages, hasLook) : hasLook(shownPage());
    blackAndWhite_->setEnabled(format().showsLook() && !isGiven);
    blackAndWhite_->setChecked(format().showsLook() && (isGiven || wantsBlackAndWhite_));
}

Page ExportDialog::pageAsWritten() const
{
    Page page = shownPage();
    page.header.blackAndWhite = format().showsLook() && (page.header.blackAndWhite || blackAndWhite_->isChecked());
    return page;
}

void ExportDialog::showScope()
{
    showLook();
    Page page = pageAsWritten();
    if (whole_->isChecked() && !format().reopens)
        for (Layer& layer : page.header.layers)
            layer.visible = true;
    const auto hasPaper = [](const Page& each) { return each.header.paper.has_value(); };
    sizing_->showFor(format(), scope() == Scope::AllPages ? std::ranges::any_of(document_.pages, hasPaper)
                                                          : scope() == Scope::Page && hasPaper(page));
    preview_->showPage(page, options(), format().shows == Shows::EveryPage);
    showChoices();
}

void ExportDialog::showChoices()
{
    const bool isPicture = format().shows != Shows::Data;
    backdrop_->setEnabled(isPicture);
    whole_->setEnabled(isPicture || !format().reopens || scope() == Scope::Selection);
    leftOut_->setText(leftOutText());
    preview_->setBackground(backgroundOf(pageAsWritten(), isPicture ? options().background : std::nullopt));
    showSize();
    problem_->clear();
}

void ExportDialog::showSize()
{
    size_->setText(sizeText());
    const bool overflows = preview_->pagination() && preview_->pagination()->overflows;
    warning_->setText(overflows ? PaperWords::overflowOf(shownPage().header.name) : QString());
    form_->setRowVisible(warning_, overflows);
}

void ExportDialog::chooseBackdrop()
{
    if (static_cast<Backdrop>(backdrop_->currentIndex()) != Backdrop::Chosen)
        return;
    if (const QColor color = QColorDialog::getColor(toQt(chosenColor_), this, tr("Background")); color.isValid())
        chosenColor_ = Color::rgb(color.rgb());
    showChoices();
}

void ExportDialog::setBusy(bool busy)
{
    constexpr int millisecondsPerTick = 50;
    bar_->setValue(0);
    bar_->setVisible(busy);
    exportButton_->setEnabled(!busy);
    if (busy)
        barTicker_.start(millisecondsPerTick);
    else
        barTicker_.stop();
}

void ExportDialog::reject()
{
    progress_->cancelled = true;
    QDialog::reject();
}

} // namespace nearside
