#include "ui/session/dialogs.h"

#include "core/disk/disk.h"
#include "core/files/native.h"
#include "core/formats/export.h"
#include "core/formats/import.h"
#include "ui/style/shown_names.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace nearside {
namespace {

QString filterOf(std::string_view name, const QString& patterns)
{
    return QString("%1 (%2)").arg(QString::fromUtf8(name), patterns);
}

/// The formats that lose nothing, the usual one first.
std::vector<const ExportFormat*> formatsToSaveIn()
{
    std::vector<const ExportFormat*> formats;
    for (const ExportFormat& format : exportFormats())
        if (format.reopens)
            formats.insert(format.suffix == nativeSuffix ? formats.begin() : formats.end(), &format);
    return formats;
}

/// "plan" becomes "plan.nearside.json", and "plan.svg" becomes "plan.nearside.svg" whatever was `chosen`.
FilePath withSuffix(const FilePath& path, const ExportFormat& chosen)
{
    constexpr std::string_view halfSuffix = ".nearside";
    const ExportFormat* typed = exportFormatFor(path);
    if (typed && typed->reopens)
        return path;
    std::string name = path.native();
    for (const ExportFormat* format : formatsToSaveIn())
        if (typed && format->suffix.ends_with(typed->suffix))
            return name.replace(name.size() - typed->suffix.size(), std::string::npos, format->suffix);
    return name.append(name.ends_with(halfSuffix) ? chosen.suffix.substr(chosen.suffix.rfind('.')) : chosen.suffix);
}

} // namespace

std::vector<FilePath> FileDialogs::filesToOpen(const FilePath& folder) const
{
    QStringList filters;
    QStringList patterns;
    for (const ImportFormat& format : importFormats()) {
        patterns.append(QString::fromUtf8(format.patterns));
        filters.append(filterOf(format.name, patterns.back()));
    }
    filters.sort(Qt::CaseInsensitive);
    filters.prepend(tr("All diagrams (%1)").arg(patterns.join(' ')));
    filters.append(tr("All files (*)"));

    const DialogFolder start(folder);
    QFileDialog dialog(window_, tr("Open"), start.name());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(filters);
    std::vector<FilePath> files;
    if (dialog.exec() == QDialog::Accepted)
        for (const QString& chosen : dialog.selectedFiles())
            files.push_back(start.fileNamed(chosen));
    return files;
}

std::optional<Origin> FileDialogs::placeToSave(const FilePath& suggestion, const Origin& current) const
{
    const std::vector<const ExportFormat*> formats = formatsToSaveIn();
    QStringList filters;
    for (const ExportFormat* format : formats)
        filters.append(filterOf(format->name, '*' + QString::fromUtf8(format->suffix)));

    const DialogFolder start(suggestion.parent_path());
    QFileDialog dialog(window_, tr("Save As"), start.name());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Its own question would be about the name as typed, which may not be the one that is written.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.value(std::ranges::find(formats, exportFormatFor(suggestion)) - formats.begin()));
    dialog.selectFile(shownNameOf(suggestion));
    while (dialog.exec() == QDialog::Accepted) {
        const FilePath typed = start.fileNamed(dialog.selectedFiles().value(0), suggestion);
        const auto chosen = std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0);
        const FilePath path = typed == current.path && !current.imported ? typed : withSuffix(typed, *formats[chosen]);
        if (!current.imported && isSameFile(path, current.path))
            return current;
        if (mayReplace(path, current))
            return Origin{
                .path = path, .suffix = QString::fromUtf8(exportFormatFor(path)->suffix), .picture = current.picture};
    }
    return std::nullopt;
}

bool FileDialogs::mayReplace(const FilePath& path, const Origin& current) const
{
    const QString name = shownNameOf(path);
    if (isSameFile(path, current.path)) {
        std::ignore = ask(tr("“%1” was imported, and is never overwritten.").arg(name), tr("Choose another name."), {});
        return false;
    }
    return !sizeOfFile(path) || ask(tr("Replace “%1”?").arg(name), tr("What it holds now will be lost."),
                                    {{Answer::Discard, tr("&Replace")}}) == Answer::Discard;
}

FileDialogs::Answer FileDialogs::aboutUnsavedWork(const QString& name) const
{
    return ask(tr("Save the changes to “%1”?").arg(name), tr("Otherwise they will be lost."),
               {{Answer::Save, tr("&Save")}, {Answer::Discard, tr("&Discard")}});
}

FileDialogs::Answer FileDialogs::aboutChangedFile(const QString& name) const
{
    return ask(tr("“%1” has been changed by another program.").arg(name),
               tr("Save under another name to keep both versions."),
               {{Answer::SaveAs, tr("Save &As…")}, {Answer::Discard, tr("&Overwrite")}});
}

FileDialogs::Answer FileDialogs::aboutEditedPicture(const QString& name) const
{
    return ask(tr("Another program has edited the picture in “%1”.").arg(name),
               tr("Those edits are no part of the diagram, and overwriting the file erases them."),
               {{Answer::SaveAs, tr("Save &As…")}, {Answer::Discard, tr("&Overwrite")}});
}

bool FileDialogs::agreesToChangeForm(const QString& name) const
{
    return ask(tr("Replace the bare line or list in “%1” with a whole diagram?").arg(name),
               tr("A script that uses the file may no longer understand it."),
               {{Answer::Discard, tr("&Replace")}}) == Answer::Discard;
}

bool FileDialogs::agreesToDiscardRecovered() const
{
    return ask(tr("Discard the recovered work?"), tr("Any edits that you have made since go with it."),
               {{Answer::Discard, tr("&Discard")}}) == Answer::Discard;
}

FileDialogs::Answer FileDialogs::ask(const QString& question, const QString& explanation,
                                     std::initializer_list<std::pair<Answer, QString>> choices) const
{
    QMessageBox box(window_);
    box.setWindowTitle("Nearside");
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setInformativeText(explanation);
    box.setDefaultButton(box.addButton(choices.size() == 0 ? QMessageBox::Ok : QMessageBox::Cancel));
    QHash<const QAbstractButton*, Answer> answers;
    for (const auto& [answer, label] : choices) {
        const bool loses = answer == Answer::Discard;
        QPushButton* button = box.addButton(label, loses ? QMessageBox::DestructiveRole : QMessageBox::AcceptRole);
        answers.insert(button, answer);
        if (!loses)
            box.setDefaultButton(button);
    }
    box.exec();
    return answers.value(box.clickedButton(), Answer::Cancel);
}

} // namespace nearside
