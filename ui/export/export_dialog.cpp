#include "ui/export/export_dialog.h"

#include "core/base/error.h"
#include "core/files/disk.h"
#include "core/render/qt_values.h"
#include "core/render/sheet.h"
#include "ui/export/sheet_preview.h"
#include "ui/export/worker_pool.h"
#include "ui/style/core_text.h"
#include "ui/style/plain_label.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QtConcurrentRun>

namespace nearside {
namespace {

QString suffixOf(const ExportFormat& format)
{
    return QString::fromUtf8(format.suffix);
}

QString withoutKnownSuffix(const QString& path)
{
    const ExportFormat* format = exportFormatFor(path);
    return format ? path.chopped(std::ssize(format->suffix)) : path;
}

} // namespace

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
    connect(preview_, &SheetPreview::areaChanged, this, [this] { size_->setText(sizeText()); });
    barTicker_.callOnTimeout(this, [this] { bar_->setValue(qRound(progress_->fraction * bar_->maximum())); });
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        setBusy(false);
        problem_->setText(writing_.result());
        if (writing_.result().isEmpty() && !progress_->cancelled)
            accept();
    });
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
    for (const ExportFormat& format : exportFormats())
        if (format.suffix != ".json")
            format_->addItem(tr("%1 (%2)").arg(coreText(format.name), suffixOf(format)), suffixOf(format));
    format_->setCurrentIndex(std::max(0, format_->findData(settings.value("export/format"))));

    scale_ = new QDoubleSpinBox;
    scale_->setRange(0.01, 100);
    scale_->setSingleStep(0.5);
    scale_->setSuffix(" ×");
    scale_->setValue(settings.value("export/scale", 1).toDouble());

    backdrop_ = new QComboBox;
    backdrop_->addItems({tr("As the page"), tr("Transparent"), tr("Colour…")}); // By `Backdrop`.
    size_ = plainLabel();
    size_->setAccessibleName(tr("Size"));

    form_ = new QFormLayout;
    form_->setVerticalSpacing(8);
    for (const auto& [title, field] : {std::pair<QString, QWidget*>{tr("&What"), scope_},
                                       {tr("&Format"), format_},
                                       {tr("&Background"), backdrop_},
                                       {tr("&Scale"), scale_}}) {
        field->setAccessibleName(QString(title).remove('&'));
        form_->addRow(title, field);
    }
    form_->addRow(QString(), size_);

    connect(scope_, &QComboBox::currentIndexChanged, this, &ExportDialog::showScope);
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoices);
    connect(scale_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::showChoices);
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
    ExportOptions options{.scale = scale_->value()};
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
    const Vector size = pixelSizeOf(preview_->area(), scale_->value());
    const auto both = [&](double factor) {
        return tr("%L1 × %L2").arg(size.x * factor, 0, 'f', 0).arg(size.y * factor, 0, 'f', 0);
    };
    constexpr double millimetresPerUnit = 25.4 / 96;
    QString text =
        format().shows == Shows::EveryPage ? tr("%1 mm").arg(both(millimetresPerUnit)) : tr("%1 pixels").arg(both(1));
    if (scope() != Scope::AllPages)
        return text;
    return (jobsFor(suffixOf(format())).size() > 1 ? tr("A file for each page.\nThe first is %1.")
                                                   : tr("The first page is %1."))
        .arg(text);
}

void ExportDialog::showScope()
{
    preview_->showPage(shownPage(), options().only);
    showChoices();
}

void ExportDialog::showChoices()
{
    const bool isPicture = format().shows != Shows::Data;
    scale_->setEnabled(isPicture);
    backdrop_->setEnabled(isPicture);
    preview_->setBackground((isPicture ? options().background : std::nullopt).value_or(paperOf(shownPage())));
    size_->setText(sizeText());
    problem_->clear();
}

void ExportDialog::chooseBackdrop()
{
    if (static_cast<Backdrop>(backdrop_->currentIndex()) != Backdrop::Chosen)
        return;
    if (const QColor color = QColorDialog::getColor(toQt(chosenColor_), this, tr("Background")); color.isValid())
        chosenColor_ = Color::rgb(color.rgb());
    showChoices();
}

void ExportDialog::chooseFile()
{
    const QString suffix = suffixOf(format());
    QString stem = withoutKnownSuffix(suggestedPath_);
    if (isSameFile(stem + suffix, sourcePath_))
        stem += "-export";
    // `mayReplace` asks instead, since only it knows the files' final names.
    const QString path = QFileDialog::getSaveFileName(this, tr("Export"), stem + suffix, "*" + suffix, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        exportTo(path);
}

std::vector<ExportDialog::Job> ExportDialog::jobsFor(const QString& path) const
{
    const ExportFormat& written = *exportFormatFor(path);
    if (scope() != Scope::AllPages || written.shows != Shows::OnePage || written.reopens)
        return {{path, options()}};
    std::vector<Job> jobs;
    for (std::size_t page = 0; page < document_.pages.size(); ++page) {
        jobs.emplace_back(withoutKnownSuffix(path) + "-" + QString::number(page + 1) + suffixOf(written), options());
        jobs.back().second.page = page;
    }
    return jobs;
}

bool ExportDialog::mayReplace(const std::vector<Job>& jobs)
{
    if (std::ranges::any_of(jobs, [&](const Job& job) { return isSameFile(job.first, sourcePath_); })) {
        problem_->setText(tr("That is the diagram's own file. Choose another name."));
        return false;
    }
    QStringList names;
    for (const auto& [path, options] : jobs)
        if (const QFileInfo file(path); file.exists())
            names.append(file.fileName());
    if (names.empty())
        return true;
    QMessageBox question(QMessageBox::Question, tr("Export"), tr("Replace %1?").arg(names.join(", ")),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

void ExportDialog::exportTo(QString path)
{
    // "a.png" must not quietly lose the diagram that ".nearside.png" was chosen for, but "a.pdf" is a change of mind.
    if (const ExportFormat* named = exportFormatFor(path); !named || format().suffix.ends_with(named->suffix))
        path = withoutKnownSuffix(path) + suffixOf(format());
    const std::vector<Job> jobs = jobsFor(path);
    if (!mayReplace(jobs))
        return;
    QSettings settings;
    settings.setValue("export/format", format_->currentData());
    settings.setValue("export/scale", scale_->value());
    setBusy(true);
    progress_ = std::make_shared<Progress>();
    writing_.setFuture(QtConcurrent::run(exportPool(), [document = document_, jobs, progress = progress_]() -> QString {
        try {
            const ProgressScope whole(*progress);
            for (std::size_t i = 0; i < jobs.size(); ++i) {
                const ProgressScope file = stepOf(i, jobs.size());
                exportDiagram(document, jobs[i].first, jobs[i].second);
            }
            return {};
        } catch (const Cancelled&) {
            return {};
        } catch (const Error& error) {
            return tr("Not exported: %1").arg(error.what());
        } catch (const std::bad_alloc&) {
            return tr("Not exported: there is not enough memory");
        }
    }));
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
