#include "core/base/error.h"
#include "core/disk/disk.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_sizing.h"
#include "ui/export/paper_words.h"
#include "ui/export/worker_pool.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QtConcurrentRun>

// The export dialog from its Export button on: choosing the files, and writing them.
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
    ExportOptions chosen = options();
    if (written.isForPrint && !format().isForPrint) // The scale in the dialog was for pixels.
        chosen.scale = 1;
    if (scope() != Scope::AllPages || written.shows != Shows::OnePage || (written.reopens && chosen.whole))
        return {{path, chosen}};
    std::vector<Job> jobs;
    for (std::size_t page = 0; page < document_.pages.size(); ++page) {
        jobs.emplace_back(withoutKnownSuffix(path) + "-" + QString::number(page + 1) + suffixOf(written), chosen);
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
    sizing_->remember();
    setBusy(true);
    progress_ = std::make_shared<Progress>();
    writing_.setFuture(QtConcurrent::run(
        exportPool(), [document = document_, jobs, progress = progress_] { return write(document, jobs, *progress); }));
}

ExportDialog::Outcome ExportDialog::write(const Document& document, const std::vector<Job>& jobs, Progress& progress)
{
    try {
        const ProgressScope whole(progress);
        QStringList remarks;
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const ProgressScope file = stepOf(i, jobs.size());
            const ExportReport report = exportDiagram(document, jobs[i].first, jobs[i].second);
            if (report.leftOut.unseenParts > 0)
                remarks << tr("Text and parts of pictures that cannot be seen were left out.");
            if (report.leftOut.customData)
                remarks << tr("Other programs' own data was left out.");
            for (const std::string& page : report.overflowingPages)
                remarks << PaperWords::overflowOf(page);
            for (const std::string& note : report.notes.lines())
                remarks << QString::fromStdString(note);
        }
        remarks.removeDuplicates();
        return {.remarks = remarks};
    } catch (const Cancelled&) {
        return {};
    } catch (const Error& error) {
        return {tr("Not exported: %1").arg(error.what())};
    } catch (const std::bad_alloc&) {
        return {tr("Not exported: there is not enough memory")};
    }
}

void ExportDialog::showOutcome()
{
    setBusy(false);
    auto [failure, remarks] = writing_.result();
    remarks.removeAll(warning_->text());
    if (!failure.isEmpty()) {
        problem_->setText(failure);
    } else if (!remarks.empty()) {
        problem_->setText(tr("Exported.") + '\n' + remarks.join('\n'));
        cancelButton_->setText(tr("Close"));
        cancelButton_->setDefault(true);
    } else if (!progress_->cancelled) {
        accept();
    }
}

} // namespace nearside
